"""A live preview of the selected Attack."""

import attrs

from engine import Attack, Node, Node2D, PackedScene, SceneTree, Vec2
from game.shell.catalog import NO_GAME
from game.shell.run.preview import STAGE, preview_of
from game.studio.editor.model import Editor
from game.studio.node_index import ROOT, is_under

CATCH_UP_TICKS = 90
"""After an edit, the attack restarts up to this far in, so that a drag always shows bullets."""
PLAYING_TICKS = 20 * 60
"""The preview pauses after this many ticks with no input."""
HAS_MISTAKES = "It plays once its mistakes are fixed."


class AttackPreview:
    """`tree` is None while no Attack is selected."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._attack: PackedScene[Node] | None = None
        self._followed: object = None
        self._target: Node2D | None = None
        self.tree: SceneTree | None = None
        self.ticks_left = 0
        self.starts = 0
        self.problem = ""
        """Why it does not play."""

    def follow(self) -> None:
        """Restart if the selected Attack, or the Attack above the selected node, has changed."""
        editor = self._editor
        if self._followed == (editor.version, editor.selected):
            return
        self._followed = (editor.version, editor.selected)
        node = editor.scene.nodes.get(editor.selected or ROOT)
        attack = next((each for each in node.lineage() if isinstance(each, Attack)), None) if node else None
        if attack is None or attack.packed is None:
            self._attack = None
            self.tree = None
            return
        path = editor.scene.paths[attack]
        properties = {**attack.packed.properties, "autostart": True}
        if path != ROOT:
            # Its position is relative to a parent that the preview does not have.
            properties.pop("position", None)
        packed = attrs.evolve(attack.packed, properties=properties)
        is_wrong = any(not each.is_warning and is_under(each.node or "", path) for each in editor.problems)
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
        self.tree = self._editor.content.new_tree()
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
            # It may spawn a node that needs a level.
            self.problem = f"It cannot play by itself: {cause}"
            self.ticks_left = 0

    def aim_at(self, point: Vec2) -> None:
        """Move the target."""
        assert self._target is not None
        self._target.position = STAGE.nearest(point)
