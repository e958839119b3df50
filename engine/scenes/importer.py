"""How a module brings another program's files into a scene."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Protocol, get_args

from engine.assets.folders import Folders
from engine.core.node import Node
from engine.core.packed import PackedScene
from engine.core.properties import Asset, cached_by_class, properties_of
from engine.scenes.document import Document, Mapping, Value
from engine.scenes.errors import Location, Mistake, Mistakes

if TYPE_CHECKING:
    from engine.scenes.library import Library


class Imported(Protocol):
    """A file once it is read. It becomes the value of the property that names it."""

    @property
    def texts(self) -> Iterable[tuple[str, str]]:
        """The path and text of each file that a replay must carry."""

    @property
    def warnings(self) -> Iterable[Mistake]:
        """What is doubtful in those files."""


class Importer(Asset):
    """Marks a property as the name of a file that is read on loading and gives its node children."""

    def names(self, folders: Folders) -> list[str]:
        """The names of the files that it can read."""
        raise NotImplementedError

    def read(self, name: str, at: Location, library: "Library") -> Imported:
        """Read the file of that name, which a scene gives at `at`."""
        raise NotImplementedError

    def children(
        self,
        imported: Any,
        scene: Document,
        inherited: dict[str, PackedScene[Node]],
        include: Callable[[Value], PackedScene[Node]],
        mistakes: Mistakes,
    ) -> Mapping:
        """The nodes that a file adds or changes, written as the scene's own `children:` would be."""
        raise NotImplementedError


@cached_by_class
def importers_of(kind: type) -> dict[str, Importer]:
    """The importer of each property that has one."""
    fields = properties_of(kind).items()
    return {
        name: mark for name, field in fields for mark in get_args(field.type) if isinstance(mark, Importer)
    }


def is_imported(child: PackedScene[Node]) -> bool:
    """Whether an imported file added this node, and no scene has changed it since."""
    source = child.origin.source
    return source.document.owner is not None and "scene" in source.values
