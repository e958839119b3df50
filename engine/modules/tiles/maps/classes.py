"""What a class in Tiled stands for: a scene, and default values from the project's file."""

import posixpath

from engine.modules.tiles.maps.element import Element
from engine.modules.tiles.maps.files import Files
from engine.modules.tiles.maps.tiled_map import Property
from engine.modules.tiles.maps.values import TraitReader, read_properties
from engine.scenes.errors import ContentError, Location, quoted
from engine.scenes.library import Library


def class_of(element: Element) -> str:
    """The class of a tile or an object, which only Tiled 1.9 saves as `class`."""
    return element.get("class") or element.get("type")


class Classes:
    """`name` is that of the map. Tiled saves a class's default values in the project, and not in the map."""

    def __init__(self, name: str, files: Files, library: Library, traits: TraitReader) -> None:
        self.missing: dict[str, str] = {}
        """Why each class that names no scene does not."""
        self._name = name
        self._files = files
        self._library = library
        self._traits = traits
        self._scenes: set[str] = set()
        self._project = ""
        self._described: dict[str, Element] | None = None
        self._defaults: dict[str, dict[str, Property]] = {}

    def is_scene(self, name: str, at: Location) -> bool:
        if name and name not in self._scenes and name not in self.missing:
            try:
                key = self._library.scene_key(name, at)
            except ContentError as cause:
                self.missing[name] = cause.mistakes[0].message
                return False
            carried = self._library.carried
            # A scene that was written after a replay was recorded is no part of it.
            if carried is not None and key not in carried and self._traits.reads_shapes:
                self.missing[name] = "the replay has no such scene"
            else:
                self._scenes.add(name)
        return name in self._scenes

    def warn_if_missing(self, name: str, at: Location) -> None:
        if name and not self.is_scene(name, at):
            self._traits.warn(at, f"the class {quoted(name)} does nothing: {self.missing[name]}")

    def defaults(self, name: str, at: Location) -> dict[str, Property]:
        if name and name not in self._defaults:
            # Set first, so that a class that holds itself ends.
            self._defaults[name] = {}
            if described := self._classes(at).get(name):
                members = read_properties(described, self._files, self._project, self.defaults)
                self._defaults[name] = {key: each for key, each in members.items() if each.value}
        found = self._defaults.get(name, {})
        self._files.count_values(len(found), at)
        return found

    def _classes(self, at: Location) -> dict[str, Element]:
        if self._described is None:
            self._described = {}
            self._project = self._files.project_above(posixpath.dirname(self._name))
            if self._project:
                project = self._files.element(self._project, "project", at)
                self._described = {each.get("name"): each for each in project.all("class")}
        return self._described
