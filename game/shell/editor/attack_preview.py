"""The selected Attack, playing by itself as it is changed."""

import attrs

from engine import Attack, Node, Node2D, PackedScene, SceneTree, Vec2
from engine.editor.written import ROOT
from game.shell.catalog import NO_GAME
from game.shell.editor.project import Project
from game.shell.run.preview import STAGE, preview_of

CATCH_UP_TICKS = 90
"""A changed attack is shown this far in at most, so that a drag never looks at an empty stage."""
PLAYING_TICKS = 20 * 60
"""Left alone for this long, it pauses."""


class AttackPreview:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._attack: PackedScene[Node] | None = None
        self._followed: object = None
        self._target: Vec2 | None = None
        self.tree: SceneTree | None = None
        self.ticks_left = 0
        self.starts = 0

    def follow(self) -> None:
        """Start again if the selected Attack has changed, which may be one above the selected node."""
        project = self._project
        if self._followed == (project.version, project.selected):
            return
        self._followed = (project.version, project.selected)
        node = project.scene.nodes.get(project.selected or ROOT)
        attack = next((each for each in node.lineage() if isinstance(each, Attack)), None) if node else None
        packed = attack.packed if attack else None
        if packed and attack is not project.scene.root:
            # Its position is from a parent that is not here.
            properties = {name: value for name, value in packed.properties.items() if name != "position"}
            packed = attrs.evolve(packed, properties=properties)
        if packed != self._attack:
            self._attack = packed
            self.restart(min(self.tree.ticks, CATCH_UP_TICKS) if self.tree else 0)

    def restart(self, ticks: int = 0) -> None:
        self.tree = None
        self.starts += 1
        if self._attack is not None:
            awake = attrs.evolve(self._attack, properties={**self._attack.properties, "autostart": True})
            level = preview_of(awake).instantiate()
            level.manifest = NO_GAME
            level.get_node("Hint").free()
            self.tree = self._project.content.new_tree()
            self.tree.add(level)
            self.play()
            if self._target is not None:
                self.aim_at(self._target)
            self.step(ticks)

    def play(self) -> None:
        self.ticks_left = PLAYING_TICKS

    def step(self, ticks: int) -> None:
        if self.tree is not None:
            ticks = min(ticks, self.ticks_left)
            self.ticks_left -= ticks
            self.tree.step(ticks)

    def aim_at(self, point: Vec2) -> None:
        """Move the target."""
        self._target = STAGE.nearest(point)
        if self.tree is not None:
            self.tree.root.children[0].get_node("Target", Node2D).position = self._target
