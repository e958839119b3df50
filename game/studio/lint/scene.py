"""Runs every warning-only check on a whole level, campaign or page."""

import contextlib
import importlib.util
from collections.abc import Iterator
from pathlib import Path

import attrs

import game.studio.lint.idle  # noqa: F401
from engine import ContentError
from engine.assets.folders import SCENE_SUFFIXES, visible_files
from engine.core.checks import run_checks
from engine.scenes.errors import Mistake, Mistakes, StrictWarning
from engine.scenes.review import add_flaws, review
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.content import Content
from game.shell.run.level import Level
from game.shell.run.players import nodes_for, takes_two
from game.studio.lint.sets import warn_of_sets
from game.studio.lint.uses import Uses


def lint(content: Content, scene: str | Path) -> list[Mistake]:
    """The warnings about a scene. Raises ContentError if it does not load."""
    packed = content.library.load(scene)
    is_whole = packed.kind.node_traits.is_page or issubclass(packed.kind, Level)
    if not is_whole or content.library.is_base_level(scene):
        return []
    _import_checks_of_games(content)
    top = packed.instantiate()
    found = Mistakes()
    # Wrong tunables are reported by themselves.
    with contextlib.suppress(ContentError):
        for section in attrs.astuple(content.tunables, recurse=False):
            add_flaws(top, run_checks(top, section), found)
    uses = Uses(top)
    # A campaign's stages have trees of their own, so their nodes cannot be judged together.
    nodes = [top] if isinstance(top, Campaign) else uses.nodes
    add_flaws(top, (flaw for node in nodes for flaw in run_checks(node, uses)), found)
    if isinstance(top, Campaign):
        _review_added_scenes(top)
    else:
        warn_of_sets(uses, found)
    return [*misplaced_campaign(content, scene), *found.warnings]


def misplaced_campaign(content: Content, scene: str | Path) -> Iterator[StrictWarning]:
    """A campaign that is elsewhere in a data folder, unless one in campaigns/ inherits from it."""
    library = content.library
    packed = library.load(scene)
    if not issubclass(packed.kind, Campaign):
        return
    origin = packed.origin
    path = origin.source.document.path
    key = next(iter(library.texts(scene)))
    roots = [root for root in content.folders.data if path and path.resolve().is_relative_to(root.resolve())]
    if not roots or "campaigns" in (key.partition("/")[0], path.parent.name):
        return
    for other in visible_files(roots[0] / "campaigns", SCENE_SUFFIXES):
        with contextlib.suppress(ContentError):
            if key in library.texts(other):
                return
    advice = f"move this file to campaigns/{path.name}"
    yield StrictWarning(origin.at, f"warning: menus and packs look for a campaign in campaigns/; {advice}")


def _review_added_scenes(campaign: Campaign) -> None:
    """The nodes that a ship or an upgrade names exist only in a stage. It must fit at least one."""
    equipment = (*campaign.ships.values(), *campaign.twists.values(), *campaign.upgrades.values())
    found: list[Mistake] = []
    for added in filter(None, (each.adds for each in equipment)):
        reviews = []
        for stage in campaign.stages:
            reviews.append(Mistakes())
            used = added if takes_two(stage.level) else nodes_for(added, 1)
            children = {**stage.level.children, "Added scene": used}
            review(attrs.evolve(stage.level, children=children), reviews[-1])
            if not reviews[-1].found:
                break
        if reviews:
            found += reviews[-1].found
    if found:
        raise ContentError(found)


def _import_checks_of_games(content: Content) -> None:
    """A shipped game's checks are in the module of its name. An app may be built without that game."""
    for name in content.catalog.games:
        if importlib.util.find_spec(module := f"{__package__}.{name}"):
            importlib.import_module(module)
