"""Putting new nodes into the world, where they neither move nor die with what made them."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from engine.assets import limits
from engine.core.geometry import Vec2
from engine.core.node import Node
from engine.core.node2d import Node2D, to_local
from engine.core.packed import PackedScene
from engine.core.paths import with_article
from engine.core.properties import Flaw
from engine.core.rules import EFFECTS_GO_IN_THE_WORLD
from engine.nodes.effect import NO_EFFECT, Effect
from engine.scenes.reach import Sender, check_each, is_found_in_play

N = TypeVar("N", bound=Node)


def world_of(node: Node) -> Node:
    """The nearest node above that holds spawns, such as a TileMap; or else the top of its scene."""
    above = list(node.lineage())
    holder = next((each for each in above if each.node_traits.holds_spawns), None)
    # A scene that is itself a moving thing cannot be the world.
    top = above[-2] if len(above) > 2 and not above[-2].node_traits.has_box else above[-1]
    return holder or top


def spawn_at(
    scene: PackedScene[N], source: Node, at: Vec2, parent: Node | None = None, **properties: Any
) -> N | None:
    """Add a copy of a scene, such as an effect, to `parent` or to the level or TileMap that `source` is in.

    Its position is the global point `at` plus the scene's own. Returns None for `NO_EFFECT` or a full tree.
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
        node.position += to_local(world, at)
    return world.add_child(node)


def parent_flaws(
    start: Node, under: str, scenes: Iterable[PackedScene[Node]], senders: Iterable[Sender] = ()
) -> Iterator[Flaw]:
    """What is wrong with spawning these scenes into the node at a path."""
    parents: list[Node] = []
    yield from check_each(start, under, parents.append, senders=senders)
    for scene in scenes if parents and not is_found_in_play(start, under) else ():
        home = scene.kind.node_traits.lives_in
        if home is not None and not isinstance(parents[0], home):
            yield Flaw(f"{with_article(scene.kind)} lives in {with_article(home)}; name one as `under`")
