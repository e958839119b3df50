"""Runs every warning-only check on a whole level or page."""

import contextlib
from pathlib import Path

import attrs

import game.studio.lint.barrage
import game.studio.lint.haunt
import game.studio.lint.idle
import game.studio.lint.invaders  # noqa: F401
from engine import ContentError
from engine.core.checks import run_checks
from engine.scenes.errors import Mistake, Mistakes
from engine.scenes.review import add_flaws
from game.shell.run.content import Content
from game.studio.lint.uses import Uses


def lint(content: Content, scene: str | Path) -> list[Mistake]:
    """The warnings about a scene. Raises ContentError if it does not load."""
    packed = content.library.load(scene)
    traits = packed.kind.node_traits
    if not (traits.is_page or traits.is_level) or content.library.is_base_level(scene):
        return []
    top = packed.instantiate()
    found = Mistakes()
    # Wrong tunables are reported by themselves.
    with contextlib.suppress(ContentError):
        for section in attrs.astuple(content.tunables, recurse=False):
            add_flaws(top, run_checks(top, section), found)
    uses = Uses(top)
    add_flaws(top, (flaw for node in uses.nodes for flaw in run_checks(node, uses)), found)
    return list(found.warnings)
