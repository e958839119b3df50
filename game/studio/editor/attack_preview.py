"""The selected Attack, playing by itself as it is changed."""

import attrs

from engine import Attack, Node, Node2D, PackedScene, SceneTree, Vec2
from game.shell.catalog import NO_GAME
from game.shell.run.preview import STAGE, preview_of
from game.studio.editor.project import Project
from game.studio.node_index import ROOT, is_under

CATCH_UP_TICKS = 90
"""A changed attack is shown this far in at most, so that a drag never looks at an empty stage."""
PLAYING_TICKS = 20 * 60
"""Left alone for this long, it pauses."""
HAS_MISTAKES = "It plays once its mistakes are mended."


class AttackPreview:
    """`tree` is None while no Attack is selected."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._attack: PackedScene[Node] | None = None
        self._followed: object = None
        self._target: Node2D | None = None
        self.tree: SceneTree | None = None
        self.ticks_left = 0
        self.starts = 0
        self.problem = ""
        """Why it does not play."""

    def follow(self) -> None:
        """Start again if the selected Attack has changed, which may be one above the selected node."""
        project = self._project
        if self._followed == (project.version, project.selected):
            return
        self._followed = (project.version, project.selected)
        node = project.scene.nodes.get(project.selected or ROOT)
        attack = next((each for each in node.lineage() if isinstance(each, Attack)), None) if node else None
        if attack is None or attack.packed is None:
            self._attack = self.tree = None
            return
        path = project.scene.paths[attack]
        properties = {**attack.packed.properties, "autostart": True}
        if path != ROOT:
            # That is from a parent which is not here.
            properties.pop("position", None)
        packed = attrs.evolve(attack.packed, properties=properties)
        is_wrong = any(not each.is_warning and is_under(each.node or "", path) for each in project.problems)
        if is_wrong:
            packed = PackedScene(Attack)
        if packed != self._attack:
            self._attack = packed
            self.problem = HAS_MISTAKES * is_wrong
            self.restart(min(self.tree.ticks, CATCH_UP_TICKS) if self.tree else 0)

    def restart(self, ticks: int = 0) -> None:
        assert self._attack is not None
        level = preview_of(self._attack).instantiate()
        level.manifest = NO_GAME
        level.get_node("Hint").free()
        target = level.get_node("Target", Node2D)
        if self._target is not None:
            target.position = self._target.position
        self._target = target
        self.tree = self._project.content.new_tree()
        self.tree.add(level)
        self.starts += 1
        self.play()
        self.step(ticks)

    def play(self) -> None:
        self.ticks_left = 0 if self.problem else PLAYING_TICKS

    def step(self, ticks: int) -> None:
        assert self.tree is not None
        ticks = min(ticks, self.ticks_left)
        self.ticks_left -= ticks
        try:
            self.tree.step(ticks)
        except Exception as cause:
            # It may spawn a node that cannot do without its level.
            self.problem = f"It cannot play by itself: {cause}"
            self.ticks_left = 0

    def aim_at(self, point: Vec2) -> None:
        """Move the target."""
        assert self._target is not None
        self._target.position = STAGE.nearest(point)
