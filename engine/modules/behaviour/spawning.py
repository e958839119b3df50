"""Putting new nodes into the world, where they neither move nor die with what made them."""

from typing import Any, TypeVar

from engine.assets import limits
from engine.core.geometry import Vec2
from engine.core.node import Node
from engine.core.node2d import Node2D, to_local, turned_into
from engine.core.packed import PackedScene
from engine.core.rules import EFFECTS_GO_IN_THE_WORLD
from engine.modules.behaviour.motion.drift import Drift
from engine.nodes.effect import NO_EFFECT, Effect

N = TypeVar("N", bound=Node)


def world_of(node: Node) -> Node:
    """The nearest node above that holds spawns, such as a TileMap; or else the top of its scene."""
    above = list(node.lineage())
    holder = next((each for each in above if each.node_traits.holds_spawns), None)
    # A scene that is itself a moving thing cannot be the world.
    top = above[-2] if len(above) > 2 and not above[-2].node_traits.has_box else above[-1]
    return holder or top


def spawn_at(
    scene: PackedScene[N],
    source: Node,
    at: Vec2,
    parent: Node | None = None,
    turned: bool = False,
    **properties: Any,
) -> N | None:
    """Add a copy of a scene, such as an effect, to `parent` or to the level or TileMap that `source` is in.

    Its position is the global point `at` plus the scene's own. Returns None for `NO_EFFECT` or a full tree.
    With `turned`, it is turned the way that `source` faces, and so are the velocities of its Drifts.
    """
    if scene is NO_EFFECT or not source.is_inside_tree:
        return None
    if source.tree.node_count + scene.node_count > limits.NODES:
        source.tree.director.warn(
            source, f"nothing more is spawned: the limit is {limits.NODES:,} nodes at once"
        )
        return None
    node = scene.instantiate(**properties)
    if parent is None and source.tree.rules < EFFECTS_GO_IN_THE_WORLD and isinstance(node, Effect):
        is_games_own = not type(source).__module__.startswith("engine.")
        if is_games_own and source.parent is not None:
            node.position = to_local(source.parent, at)
            return source.parent.add_child(node)
    world = parent or world_of(source)
    if (
        parent is None
        and node.node_traits.lives_in is not None
        and not isinstance(world, node.node_traits.lives_in)
    ):
        world = source.tree.find(node.node_traits.lives_in) or world
    if isinstance(node, Node2D):
        if turned:
            _turn(node, source, world)
        node.position += to_local(world, at)
    return world.add_child(node)


def _turn(node: Node2D, source: Node, world: Node) -> None:
    node.position = turned_into(source, world, node.position)
    node.rotation += turned_into(source, world, Vec2(1, 0)).angle()
    for drift in node.children_of_type(Drift):
        if not drift.local:
            drift.velocity = turned_into(source, world, drift.velocity)
