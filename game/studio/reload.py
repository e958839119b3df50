"""Live reload: watches files, and patches only the nodes that changed."""

from collections.abc import Iterable
from pathlib import Path

import attrs

from engine.assets.files import file_stamp
from engine.assets.folders import DEFAULT_ASSETS, SCENE_FOLDERS, SCENE_SUFFIXES, Folders, visible_files
from engine.core.node import Node
from engine.core.node2d import CanvasLayer, Node2D
from engine.core.packed import PackedScene, connect_wires, wired_connections
from engine.core.properties import KIND_OF_SUFFIX, properties_of
from engine.core.sheet import with_sheets
from engine.modules.tiles.maps.files import projects_in
from engine.modules.tiles.maps.importer import TILED_SUFFIXES
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.campaign.parts import Stage
from game.shell.run.content import Content
from game.shell.run.players import for_players

WATCHED = (*SCENE_SUFFIXES, *KIND_OF_SUFFIX, *TILED_SUFFIXES, ".txt")


def stamps_of(folders: Folders, files: Iterable[Path]) -> dict[Path, object]:
    """The `file_stamp` of each scene and asset in some folders, and of some other files."""
    roots = [root for name in SCENE_FOLDERS for root in folders.roots(name)]
    # Watch whole asset folders, as a map's images may be anywhere in them.
    roots += [*folders.assets, DEFAULT_ASSETS]
    found = (path for root in roots for path in visible_files(root, WATCHED))
    projects = (path for root in folders.assets for path in projects_in(root.parent))
    return {path: file_stamp(path) for path in (*files, *found, *projects)}


class Watcher:
    """Finds changed files by polling, which needs no thread and works with any editor and any drive."""

    def __init__(self, folders: Folders, files: Iterable[Path]) -> None:
        self._folders = folders
        self._files = list(files)
        self._latest = stamps_of(folders, self._files)
        self._settled = self._latest

    def changes(self) -> set[Path]:
        """Files that changed and then held still for one poll, so that half a save is not read."""
        before = self._latest
        self._latest = stamps_of(self._folders, self._files)
        if self._latest != before:
            return set()
        old = self._settled
        self._settled = self._latest
        return {path for path in old.keys() | before.keys() if old.get(path) != before.get(path)}


def patch(node: Node, new: PackedScene[Node]) -> None:
    """Bring a live scene up to date. The node itself stays, and must be of the new root's type."""
    old = node.packed
    assert old is not None and old.kind is new.kind
    node.packed = new
    node._on_structure_change()
    old_values = with_sheets(old.properties)
    new_values = with_sheets(new.properties)
    if old_values != new_values:
        fresh = new.kind(**new.properties)
        for name in properties_of(new.kind):
            if old_values.get(name) != new_values.get(name):
                setattr(node, name, getattr(fresh, name))
    if list(old.children) != list(new.children):
        _rearrange(node, old, new)
    stale = []
    for name, packed in new.children.items():
        child = node._children.get(name)
        before = old.children.get(name)
        if (
            child is not None
            and before is not None
            and child.packed is not None
            # The game may have put another node there under that name.
            and child.packed.kind is packed.kind
            and _can_stay(before, packed)
        ):
            patch(child, packed)
        elif child is not None or packed != before:
            stale.append(name)
    if stale:
        new.restore(node, stale)
    if old.wires != new.wires:
        for connection in wired_connections(node):
            connection.disconnect()
        connect_wires(node)


def refresh_campaign(campaign: Campaign) -> None:
    """After a campaign is patched: update the stage that is playing, or show the current part again."""
    part = campaign.part
    view = campaign.view
    if campaign.result != "running" or campaign._index < 0:
        return
    if view is not None and isinstance(part, Stage) and part.level.kind is type(view.level):
        known = properties_of(part.level.kind)
        options = {name: each for name, each in campaign.options.items() if name in known}
        level = for_players(part.level, campaign.players)
        patch(view.level, attrs.evolve(level, properties={**level.properties, **options}))
        granted = set(map(id, campaign._granted))
        boosts = view.director.boosts
        campaign._granted = tuple(campaign._lasting_boosts())
        boosts.active = [*campaign._granted, *(each for each in boosts.active if id(each) not in granted)]
        boosts.rebase(campaign.tree.get(Content).tunables)
    else:
        campaign.number -= view is not None
        campaign._index -= 1
        campaign._advance()


def _can_stay(old: PackedScene[Node], new: PackedScene[Node]) -> bool:
    """Whether a node can be patched instead of rebuilt. Moving a container must not restart its children."""
    if old.kind is not new.kind or old.properties.get("groups") != new.properties.get("groups"):
        return False
    return with_sheets(old.properties) == with_sheets(new.properties) or new.kind in (
        Node,
        Node2D,
        CanvasLayer,
    )


def _rearrange(node: Node, old: PackedScene[Node], new: PackedScene[Node]) -> None:
    serials = {name: serial for serial, name in enumerate(new.children)}
    node._next_serial = len(serials)
    for child in node.children:
        if child.name in serials:
            child._serial = serials[child.name]
        elif child.name in old.children:
            child.free()
        else:
            child._serial = node._next_serial
            node._next_serial += 1
    node._sort_children()
    if node.is_inside_tree:
        node.tree._relink(node)
