"""The tunables as slots, which write to the designer's own file."""

import functools
from typing import Any

from engine.core.properties import properties_of
from engine.scenes.document import FORMAT
from engine.scenes.tunables import keys_of
from game.studio.editor.forms.scope import Scope
from game.studio.editor.forms.shapes import ABSENT, Field, data_of
from game.studio.editor.forms.slots import Slot
from game.studio.editor.model import Editor


def tuned_games(editor: Editor) -> list[str]:
    return list(properties_of(type(editor.content.tunables)))


def tunable_slots(editor: Editor, game: str) -> list[Slot]:
    """Raises ContentError if the designer's file is not YAML."""
    file = editor.tunables_file
    scope = Scope(editor, file)
    section = getattr(editor.content.tunables, game)
    slots = []
    for key, declared in keys_of(type(section)).items():
        keys = [game, *key.split(".")]
        written = file.read_key(keys)
        value = data_of(functools.reduce(getattr, keys[1:], section)) if written is None else written
        field = Field(
            keys[-1], declared.type, declared.metadata.get("doc", ""), section=".".join(keys[1:-1]) or game
        )
        store = functools.partial(_store, editor, keys)
        slots.append(Slot(field, value, written is not None, scope, ".".join(keys), store))
    return sorted(slots, key=lambda slot: slot.field.section != game)


def _store(editor: Editor, keys: list[str], new: Any) -> None:
    file = editor.tunables_file
    if new is ABSENT:
        file.delete_key(keys)
        return
    if not file.text.strip():
        file.write_key(["format"], FORMAT)
    file.write_key(keys, new)
