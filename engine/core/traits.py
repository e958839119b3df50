from typing import NamedTuple


class Traits(NamedTuple):
    """What the tree and the loader must know about a type of node. It is a class's `node_traits`."""

    groups: tuple[str, ...] = ()
    """Groups that it joins when it enters a tree, whatever its scene says."""
    parent_groups: tuple[str, ...] = ()
    """Groups that it may put its parent in."""
    has_box: bool = False
    """Whether the tree keeps its `box` in the spatial index."""
    senses: bool = False
    """Whether the tree calls its `sense` at the end of each tick."""
    settles: bool = False
    """Internal: whether the tree calls its `settle` before it finds touches, so that solids move it."""
    holds_spawns: bool = False
    """Whether what is spawned below it becomes its child."""
    lives_in: type | None = None
    """The type that a spawned one must be a child of."""
    is_decoration: bool = False
    """Whether it and what is below it are only for looks, so that a replay's checksums pass them over."""
    is_checked_in_place: bool = False
    """Internal: whether some of its flaws show only once its scene is put in a level."""
    is_level: bool = False
    """Whether, as the root of a scene, it is the whole of what is played."""
    is_page: bool = False
    """Whether, as the root of a scene, it is a whole page of a menu."""
