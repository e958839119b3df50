"""The tunables as slots, which write to the designer's own file."""

import functools
from typing import Any

from engine.core.properties import properties_of
from engine.scenes.document import FORMAT
from engine.scenes.tunables import keys_of
from game.studio.editor.forms.scope import Scope
from game.studio.editor.forms.shapes import ABSENT, Field, data_of
from game.studio.editor.forms.slots import Slot
from game.studio.editor.project import Project


def tuned_games(project: Project) -> list[str]:
    return list(properties_of(type(project.content.tunables)))


def tunable_slots(project: Project, game: str) -> list[Slot]:
    """Raises ContentError if the designer's file is not YAML."""
    file = project.tunables_file
    scope = Scope(project, file)
    section = getattr(project.content.tunables, game)
    slots = []
    for key, declared in keys_of(type(section)).items():
        keys = [game, *key.split(".")]
        written = file.read_key(keys)
        value = data_of(functools.reduce(getattr, keys[1:], section)) if written is None else written
        field = Field(
            keys[-1], declared.type, declared.metadata.get("doc", ""), section=".".join(keys[1:-1]) or game
        )
        store = functools.partial(_store, project, keys)
        slots.append(Slot(field, value, written is not None, scope, ".".join(keys), store))
    return sorted(slots, key=lambda slot: slot.field.section != game)


def _store(project: Project, keys: list[str], new: Any) -> None:
    file = project.tunables_file
    if new is ABSENT:
        file.delete_key(keys)
        return
    if not file.text.strip():
        file.write_key(["format"], FORMAT)
    file.write_key(keys, new)
