"""Checks of the options and actions that a program gives a Run."""

import json
from collections.abc import Collection, Mapping
from typing import Any

from engine import ContentError, suggest
from engine.tools import Document, properties_of, split_strength
from game.shell.run.content import Content

POINTER_ACTIONS = ("@", "#", "menu_point:", "menu_click:")
"""How the actions begin that stand for the mouse: over the world, over a campaign's card, and over a Menu."""


def check_options(content: Content, options: Mapping[str, Any], owners: Mapping[str, type]) -> None:
    """`owners` has each option that the level takes, with the class whose property it is."""
    for name, value in options.items():
        if name not in owners:
            raise ValueError(f"this level has no option `{name}`{suggest(name, owners)}")
        if type(value) in (int, float):
            written = Document(json.dumps(value), name).root
            assert written is not None
            field = properties_of(owners[name])[name]
            try:
                content.library.converter.convert(written, int if field.type is bool else field.type)
            except ContentError as problem:
                raise ValueError(f"option `{name}`: {problem.mistakes[0].message}") from None


def check_actions(actions: tuple[str, ...], known: Collection[str]) -> None:
    for action in actions:
        if action in known or action.startswith(POINTER_ACTIONS):
            continue
        if split_strength(action)[0] not in known:
            raise ValueError(f"there is no action `{action}`{suggest(action, known)}")
