"""A small outside game, aimed with the mouse, on a canvas of any size.

`python gallery.py FOLDER WIDTH HEIGHT` plays it in a window, and prints where each shot went.
"""

import sys
from pathlib import Path

import engine
from engine import Camera, Child, Node2D, state
from game import MOVE, Action, Content, Game, Level, mouse_at
from game.shell.app import App
from game.shell.launch import Launch
from game.shell.saves.profile import Profile

LEVEL = """
type: Gallery
children:
  Ground: {type: ColorRect, position: [-5000, -5000], size: [10000, 10000], color: "#0000ff"}
  Camera: {type: Camera, follow: ../Player}
  Player:
    type: Node2D
    position: [1000, 500]
    children:
      Body: {type: ColorRect, position: [-8, -8], size: [16, 16], color: "#ff0000"}
"""


class Gallery(Level):
    player = Child(Node2D, "Player")
    camera = Child(Camera, "Camera")
    shots: list = state(factory=list)

    def process(self, delta):
        self.player.position += (self.tree.input.axis("left", "right"), 0)
        if self.tree.input.is_just_pressed("shoot"):
            self.shots.append(self.tree.input.mouse)

    def checked_state(self):
        return tuple(self.shots)


class Bot:
    def __init__(self, level):
        self.level = level

    def decide(self):
        return ["shoot", mouse_at(self.level.player.position + (30, -600))]


def gallery(folder, **declared):
    (folder / "levels").mkdir(parents=True, exist_ok=True)
    (folder / "levels" / "gallery.yaml").write_text(LEVEL)
    declared = {"mouse": True, "actions": [MOVE, Action("shoot", "mouse_left")], **declared}
    return Content(plugins=[Game(name="gallery", nodes=[Gallery], data=folder, bot=Bot, **declared)])


def playing(content):
    app = App(content, Profile(catalog=content.catalog), Launch(1))
    app.play("levels/gallery")
    app.tree.step()
    return app


if __name__ == "__main__":
    app = playing(gallery(Path(sys.argv[1]), canvas=(int(sys.argv[2]), int(sys.argv[3]))))
    level = app.session.run.level
    engine.play(app.tree, app.content.folders, "Gallery")
    print([tuple(shot) for shot in level.shots])
