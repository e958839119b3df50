"""The second public module: what a shell or a tool needs, and a game does not."""

from engine.assets import limits
from engine.assets.files import file_stamp, remove_leftovers, retry_while_in_use, write_atomically
from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES, find_in, is_misspelt, shown, visible_files
from engine.core.actions import INTERRUPT, split_strength
from engine.core.canvas import screen_of
from engine.core.director import Director
from engine.core.immutable import Immutable
from engine.core.output import Chore, KeyCap
from engine.core.properties import Asset, Link, OneOf, Vocabulary, properties_of
from engine.core.signals import signals_of
from engine.core.snapshot import SnapshotError, TreeState, load_state, save_state
from engine.core.terminal import print_error, printable
from engine.core.tree import RULES
from engine.nodes.sub_tree import SubTree
from engine.scenes import scalars
from engine.scenes.document import Document, Mapping
from engine.scenes.errors import Location, Mistake, Mistakes, error, quoted
from engine.scenes.node_types import Scopes
from engine.scenes.preload import load_in_steps
from engine.scenes.review import add_flaws
from engine.scenes.text import read_bytes
from engine.scenes.tunables import keys_of, read_tunables, setting

__all__ = [  # noqa: RUF022
    # Hosting a tree
    "Chore", "Director", "INTERRUPT", "KeyCap", "RULES", "Scopes", "SubTree", "load_in_steps", "screen_of",
    "split_strength",
    # Snapshots
    "Immutable", "SnapshotError", "TreeState", "load_state", "save_state",
    # Declaring and inspecting properties
    "Asset", "Link", "OneOf", "Vocabulary", "properties_of", "signals_of",
    # Reading YAML into attrs classes
    "Document", "Mapping", "keys_of", "limits", "read_tunables", "scalars", "setting",
    # Errors that name a file and a line
    "Location", "Mistake", "Mistakes", "add_flaws", "error", "print_error", "printable", "quoted", "shown",
    # Finding, reading and writing files
    "SCENE_FOLDERS", "SCENE_SUFFIXES", "file_stamp", "find_in", "is_misspelt", "read_bytes",
    "remove_leftovers", "retry_while_in_use", "visible_files", "write_atomically",
]  # fmt: skip
