"""Loads and caches scenes by name or path, and checks every file that they refer to."""

import contextlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import attrs

from engine.assets import limits
from engine.assets.files import file_stamp
from engine.assets.folders import (
    SCENE_FOLDERS,
    SCENE_SUFFIXES,
    Folders,
    OutsideFolders,
    shown,
    without_suffix,
)
from engine.core.node import Node
from engine.core.packed import PackedScene
from engine.core.paths import with_article
from engine.core.properties import Asset, Link
from engine.core.tree import RULES
from engine.scenes import scalars
from engine.scenes.advice import suggest_file
from engine.scenes.asset_names import AssetNames, find_file
from engine.scenes.builder import Builder, Packed
from engine.scenes.converter import Converter, References
from engine.scenes.document import Document, Scalar, Value
from engine.scenes.errors import (
    ContentError,
    Location,
    Mistake,
    Mistakes,
    error,
    limit_error,
    quoted,
)
from engine.scenes.importer import Imported, Importer
from engine.scenes.node_types import NodeTypes
from engine.scenes.origin import Broken
from engine.scenes.review import review, size_of
from engine.scenes.sprites import Sprites

LOOSE_FILE = "file"
TEXT = "<text>"
_TOO_DEEP = "this scene and those that it includes are nested too deeply"


class _Entry(NamedTuple):
    packed: Packed
    mistakes: tuple[Mistake, ...]
    texts: dict[str, str]
    chain: int
    """The length of its longest chain of included scenes, counting itself."""

    @property
    def is_base_level(self) -> bool:
        return self.packed.kind.node_traits.is_level and next(iter(self.texts)).startswith("scenes/")


@attrs.define
class _Reading:
    key: str
    builder: Builder
    texts: dict[str, str]
    chain: int = 1
    spawned: dict[object, Packed] = attrs.field(factory=dict)


class Library:
    """Loads scenes from `folders` and caches them.

    A scene's key is its folder and name, as in `scenes/ui/menu` or `levels/first`. A replay gives `texts`
    by key, to be read in place of those files. Assets are then not checked.
    """

    def __init__(
        self, folders: Folders, types: NodeTypes | None = None, texts: Mapping[str, str] | None = None
    ) -> None:
        self.folders = folders
        """Where it looks for scenes and assets."""
        self.types = types or NodeTypes()
        """The node types that its scenes may name."""
        self.carried = texts
        """The texts that stand in for files, if it is a replay's library."""
        self.rules = RULES
        """The rules number that imported files are read by, which is older for an old replay."""
        self._asset_folders = folders if texts is None else None
        self.converter = Converter(References(self._asset, self._link, self._spawn, self._warn))
        """Internal: reads YAML values as the types of properties."""
        self.reported_assets: set[Path] = set()
        """Internal: the files that a scene named and could not use."""
        self.sprites = Sprites(folders, texts, self.reported_assets)
        """Internal: finds the sheet of each sprite."""
        self.assets = AssetNames(
            folders, self.sprites, self.reported_assets, self._warn, needed=texts is None
        )
        """Internal: checks the names of assets."""
        self.warnings: dict[Mistake, None] = {}
        """The warnings found while loading so far. `check` looks for more."""
        self.trusted: set[str] = set()
        """Internal: scenes that are known to pass `review`, with all that they name, until `forget`."""
        self._is_trusting = False
        self._documents: dict[Path, tuple[object, Document]] = {}
        self._imported: dict[tuple[Importer, str], Imported] = {}
        self._entries: dict[str | Path, _Entry] = {}
        self._failures: dict[str | Path, ContentError] = {}
        self._reviewed: dict[str | Path, int] = {}
        """The node count of each scene that has passed all of its checks."""
        self._reading: list[_Reading] = []
        self._spawned_nodes = 0

    def _warn(self, warning: Mistake) -> None:
        self.warnings[warning] = None

    def load(self, scene: str | Path) -> PackedScene[Node]:
        """A scene by name, as `scene:` would give it, or by the path of its file."""
        return self._load(scene).packed

    def load_part(self, part: str, whole: str | Path) -> None:
        """Internal: do the share of loading a scene that falls to one which it names."""
        if whole in self.trusted:
            self._begin_load(whole)
            self._entry(self._find_scene(part, Location(part), SCENE_FOLDERS))
        else:
            self.load(part)

    def is_loaded(self, key: str) -> bool:
        """Internal: whether `load` has a scene cached."""
        return key in self._reviewed

    def type_of(self, key: str) -> type[Node]:
        """Internal: the type of a scene's root, even if it has mistakes; Node if they hide the type."""
        self._begin_load()
        with contextlib.suppress(ContentError, RecursionError):
            kind = self._entry(key).packed.kind
            return Node if kind is Broken else kind
        return Node

    def count_nodes(self, key: str) -> int:
        """Internal: how many nodes a scene has and spawns, without the slow checks of `load`.

        One that cannot be read counts as one, and `load` tells why.
        """
        self._begin_load()
        self._spawned_nodes = 0
        size: int = 1
        with contextlib.suppress(ContentError, RecursionError):
            size = self._entry(key).packed.origin.size
        return size + self._spawned_nodes

    def parse(self, text: str) -> PackedScene[Node]:
        """A scene from YAML text."""
        entry, _ = self._checked(TEXT, lambda: self._build(LOOSE_FILE, Document(text, TEXT)))
        return entry.packed

    def texts(self, scene: str | Path) -> dict[str, str]:
        """The text of a scene and of all that it includes, by key, its own first.

        The key of an imported file or a sheet is its path from `assets/` on.
        """
        texts = self._load(scene).texts
        return {**texts, **self.sprites.carried(texts.values())}

    def is_base_level(self, scene: str | Path) -> bool:
        """Internal: whether it is a level in scenes/, which the levels that inherit from it complete."""
        return self._load(scene).is_base_level

    def forget(self) -> Callable[[], None]:
        """Look at the files again on the next load. Only those that changed are parsed.

        Returns a function that restores the cache, for when the new files have mistakes.
        """
        entries = self._entries
        self._entries = {}
        self._imported.clear()
        self.trusted.clear()
        self.warnings.clear()
        reviewed = self._reviewed
        self._reviewed = {}

        def restore() -> None:
            self._entries = entries
            self._reviewed = reviewed

        return restore

    def document(self, path: Path) -> Document:
        """A file's YAML, read again only if the file has changed."""
        stamp = file_stamp(path)
        if path not in self._documents or self._documents[path][0] != stamp:
            self._documents[path] = (stamp, Document.load(path, shown(path)))
        return self._documents[path][1]

    def key_of(self, path: Path) -> str | None:
        """The name that a scene file is loaded by, or None if no name leads to it."""
        for folder in SCENE_FOLDERS:
            for root in self.folders.roots(folder):
                if path.resolve().is_relative_to(root.resolve()):
                    name = path.resolve().relative_to(root.resolve()).with_suffix("").as_posix()
                    with contextlib.suppress(OutsideFolders):
                        found = self.folders.find(folder, name, *SCENE_SUFFIXES)
                        if found and found.resolve() == path.resolve():
                            return f"{folder}/{name}"
        return None

    def scene_key(self, name: str, at: Location) -> str:
        """Internal: the key of the scene that `scene:` means by a name. With none, raises ContentError."""
        return self._find_scene(name, at, SCENE_FOLDERS)

    def _load(self, scene: str | Path) -> _Entry:
        key = scene if isinstance(scene, Path) else self._find_scene(scene, Location(scene), SCENE_FOLDERS)
        if key not in self._reviewed:
            name = shown(key) if isinstance(key, Path) else key
            _, self._reviewed[key] = self._checked(name, lambda: self._entry(key))
        return self._entries[key]

    def _begin_load(self, scene: str | Path = "") -> None:
        self._is_trusting = scene in self.trusted
        self.assets.begin_load()
        self.sprites.begin_load()
        self._failures.clear()

    def _checked(self, name: str, read: Callable[[], _Entry]) -> tuple[_Entry, int]:
        """A scene that has no mistakes, and its node count."""
        self._begin_load(name)
        mistakes = Mistakes()
        try:
            entry = read()
            mistakes.extend(entry.mistakes)
            with mistakes:
                size = self._review(entry.packed, mistakes)
            self.sprites.end_load(entry.texts.values(), mistakes)
        except RecursionError:
            raise limit_error(Location(name), _TOO_DEEP) from None
        self.warnings.update({} if entry.is_base_level else mistakes.warnings)
        mistakes.raise_any()
        return entry, size

    def _review(self, packed: Packed, mistakes: Mistakes) -> int:
        if not self._is_trusting:
            return review(packed, mistakes, self.types.permanent, self._asset_folders)
        # Spawning goes by the full count, but a stage is not spawned.
        is_level = packed.kind.node_traits.is_level
        return packed.node_count if is_level else size_of(list(packed.instantiate().walk()), packed)

    def _entry(self, key: str | Path) -> _Entry:
        if key in self._failures:
            raise ContentError(self._failures[key].mistakes)
        if key not in self._entries:
            try:
                self._entries[key] = self._read(key)
            except ContentError as failure:
                self._failures[key] = failure
                raise
        return self._entries[key]

    def _read(self, key: str | Path) -> _Entry:
        if isinstance(key, Path):
            document = self.document(key)
            return self._build(self.key_of(key) or LOOSE_FILE, document)
        if self.carried is not None and key in self.carried:
            return self._build(key, Document(self.carried[key], f"{key}.yaml"))
        folder, _, name = key.partition("/")
        path = find_file(self.folders, Location(key), folder, name, *SCENE_SUFFIXES)
        if path is None:
            raise error(Location(key), "there is no such file")
        return self._build(key, self.document(path))

    def _build(self, key: str, document: Document) -> _Entry:
        scope = self.types.scopes.of_scene(key)
        builder = Builder(self.types, self.converter, self._include, Mistakes(), scope, self._import)
        reading = _Reading(key, builder, {key: document.text})
        mistakes = builder.mistakes
        self._reading.append(reading)
        try:
            with mistakes:
                packed = builder.scene(document)
                self.warnings.update(dict.fromkeys(mistakes.warnings))
                return _Entry(packed, tuple(mistakes.found), reading.texts, reading.chain)
        finally:
            self._reading.pop()
        mistakes.raise_any()
        raise AssertionError("a scene that fails has a mistake")

    def _key_named_by(self, value: Value) -> str:
        return self._find_scene(scalars.name(value, "the name of a scene"), value.at, SCENE_FOLDERS)

    def _include(self, value: Value) -> Packed:
        key = self._key_named_by(value)
        chain = [reading.key for reading in self._reading]
        if key in chain:
            cycle = " -> ".join([*chain[chain.index(key) :], key])
            raise error(value.at, f"these scenes include each other in a cycle: {cycle}")
        # Cached chains count too, so that the result does not depend on the order of loading.
        if len(chain) + (self._entries[key].chain if key in self._entries else 1) > limits.INCLUDES:
            raise limit_error(
                value.at, f"scenes are nested too deeply: the limit is {limits.INCLUDES} in a chain"
            )
        entry = self._entry(key)
        reading = self._reading[-1]
        if key not in reading.texts:
            reading.builder.mistakes.extend(entry.mistakes)
            reading.texts.update(entry.texts)
            reading.chain = max(reading.chain, entry.chain + 1)
        return entry.packed

    def _import(self, importer: Importer, name: str, at: Location) -> Imported:
        if (importer, name) not in self._imported:
            self._imported[importer, name] = importer.read(name, at, self)
        imported = self._imported[importer, name]
        self._reading[-1].texts.update(imported.texts)
        self.warnings.update(dict.fromkeys(imported.warnings))
        return imported

    def _find_scene(self, name: str, at: Location, folders: tuple[str, ...]) -> str:
        if self.carried is not None and name in self.carried:
            return name
        name = without_suffix(name, *SCENE_SUFFIXES)
        keys = [name] if name.partition("/")[0] in folders and "/" in name else []
        for key in (*keys, *(f"{folder}/{name}" for folder in folders)):
            if key in self._entries or (self.carried is not None and key in self.carried):
                return key
            folder, _, rest = key.partition("/")
            if find_file(self.folders, at, folder, rest, *SCENE_SUFFIXES):
                return key
        names = [each for folder in folders for each in self.assets.names(folder, *SCENE_SUFFIXES)]
        likely = [name.partition("/")[0]] if keys and name.startswith("campaigns/") else folders[:2]
        where = " or ".join(f"{folder}/" for folder in likely)
        raise error(at, f"there is no scene {quoted(name)} in {where}{suggest_file(name, names)}")

    # The converter's References

    def _link(self, value: Value, kind: Link) -> str:
        return self._find_scene(scalars.name(value, "the name of a scene"), value.at, (kind.folder,))

    def _spawn(self, value: Value, kind: type[Node]) -> PackedScene[Node]:
        """The scene that a `PackedScene` property names or holds."""
        if not self._reading:
            raise error(value.at, "a scene can only be given inside a scene")
        reading = self._reading[-1]
        key = value.text if isinstance(value, Scalar) else value
        if key not in reading.spawned:
            packed = self._include(value) if isinstance(value, Scalar) else reading.builder.root(value)
            # The size includes the nodes that it generates, so that nested grids count in full.
            size = self._reviewed.get(self._key_named_by(value)) if isinstance(value, Scalar) else None
            if size is None:
                size = self._review(packed, reading.builder.mistakes)
            self._spawned_nodes += size
            self.warnings.update(reading.builder.mistakes.warnings)
            reading.spawned[key] = attrs.evolve(packed, origin=packed.origin._replace(size=size))
        packed = reading.spawned[key]
        if not issubclass(packed.kind, kind | Broken):
            raise error(value.at, f"this must be {with_article(kind)}, but it is {with_article(packed.kind)}")
        return packed

    def _asset(self, value: Value, kind: Asset) -> str:
        return self.assets.checked(value, kind)
