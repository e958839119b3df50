"""A person at the keys of the whole program, with no window between."""

import json

from engine import Label, Menu, Node2D
from game.shell.app import App
from game.shell.launch import Launch
from game.shell.saves.profile import Profile


def is_shown(node):
    return all(each.visible for each in node.lineage() if isinstance(each, Node2D))


def saved(folder, name="scores.json"):
    return json.loads((folder / name).read_text(encoding="utf-8"))


class Person:
    def __init__(self, app):
        self.app, self.tree, self.profile = app, app.tree, app.profile

    @classmethod
    def launch(cls, content, folder, game="invaders", seed=1, **launch):
        app = App(content, Profile(folder), Launch(seed, **launch))
        app.go_to(f"{game}/menu")
        app.tree.step()
        return cls(app)

    # What they see

    @property
    def front(self):
        return (self.app.pages or [self.app.screen])[-1]

    @property
    def menu(self):
        return next((node for node in self.front.walk() if isinstance(node, Menu)), None)

    @property
    def buttons(self):
        return [button.text for button in self.menu.buttons] if self.menu else []

    def button(self, text):
        return self.menu.buttons[self.buttons.index(text)]

    @property
    def labels(self):
        return [node.text for node in self.front.walk() if isinstance(node, Label) and is_shown(node)]

    @property
    def run(self):
        return self.app.screen.run

    @property
    def level(self):
        return self.run.level

    # What they do

    def press(self, *keys):
        for key in keys:
            self.tree.input.key(key, True)
            self.tree.input.key(key, False)
            self.tree.step()

    def hold(self, seconds, *keys):
        for key in keys:
            self.tree.input.key(key, True)
        self.tree.run_for(seconds)
        for key in keys:
            self.tree.input.key(key, False)
        self.tree.step()

    def until(self, is_done, *keys, seconds=120):
        for key in keys:
            self.tree.input.key(key, True)
        for _ in range(seconds * 60):
            if is_done():
                break
            self.tree.step()
        else:
            raise AssertionError(f"it did not happen within {seconds} seconds")
        for key in keys:
            self.tree.input.key(key, False)

    def focus(self, text, down="down"):
        button = self.button(text)
        for _ in self.buttons:
            if not button.has_focus:
                self.press(down)
        assert button.has_focus

    def choose(self, *texts):
        for text in texts:
            self.focus(text)
            self.press("enter")

    def score_above(self, points):
        self.until(lambda: self.level.score > points, "space", seconds=20)
        return self.level.score

    def see_result(self):
        self.until(lambda: self.app.pages)

    def leave(self):
        self.press("escape", "down", "enter")

    def quit(self):
        self.app.shut_down()
