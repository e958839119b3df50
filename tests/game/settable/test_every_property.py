"""A `set` of any property of any node type takes effect, or `check` refuses it."""

import contextlib
import inspect

import pytest

from engine import BulletField, BulletStyle, ContentError, Label, Rect, Timer
from engine.core.orders import assign
from engine.core.properties import is_start_only, properties_of
from engine.scenes.errors import StrictWarning
from game import Run
from game.haunt.hunters import Hunter
from game.invaders.formation import Formation
from game.shell.run.campaign.campaign import Campaign
from game.shell.ui.campaigns import CampaignLabel
from tests.game.settable import trial
from tests.game.settable.specimens import CONTENT, KINDS
from tests.game.settable.trial import Verdict, judge

ADVICE = "update the node in `after_set`, or declare the property with `start_only`"
TESTED_BELOW = {
    (Hunter, "opacity"),
    (CampaignLabel, "text"),
    (BulletField, "bounds"),
    (Campaign, "ending"),
    (Formation, "fire_factor"),
}
"""A specimen overwrites these, or has no use for them in the short time that it plays."""


def settable(kind):
    return [name for name in properties_of(kind) if not is_start_only(kind, name)]


def is_its_own_business(kind, name):
    """Whether no base type is tested for it, or this type declares it again or paints in its own way."""
    bases = (base for base in kind.__mro__[1:] if base in KINDS.values() and name in properties_of(base))
    base = next(bases, None)
    added = [each for each in kind.__mro__ if base is None or each not in base.__mro__]
    return base is None or any(
        name in inspect.get_annotations(each) or "paint" in vars(each) for each in added
    )


def failures(name, properties):
    apart = {each for kind, each in TESTED_BELOW if issubclass(KINDS[name], kind)}
    verdicts = {each: judge(name, each) for each in properties if each not in apart}
    return {
        each: verdict.value
        for each, verdict in verdicts.items()
        if verdict not in (Verdict.SEEN, Verdict.READ, Verdict.UNUSED)
    }


@pytest.mark.parametrize("name", KINDS)
def test_a_set_takes_effect(name):
    kind = KINDS[name]
    assert not failures(name, [each for each in settable(kind) if is_its_own_business(kind, each)]), ADVICE


@pytest.mark.slow
@pytest.mark.parametrize("name", KINDS)
def test_a_set_of_an_inherited_property_takes_effect(name):
    # The base type's own test shows that it is read. This specimen may give it no occasion.
    assert set(failures(name, settable(KINDS[name])).values()) <= {Verdict.KEPT.value}, ADVICE


@pytest.mark.parametrize(
    "name", [name for name, kind in KINDS.items() if len(settable(kind)) < len(properties_of(kind))]
)
def test_a_set_is_refused_for_each_start_only_property_and_no_other(name):
    kind = KINDS[name]
    values = ", ".join(f"{each}: null" for each in properties_of(kind))
    own = ", campaign: campaigns/haunt_nights" if name == "CampaignMenu" else ""
    CONTENT.library.warnings.clear()
    with contextlib.suppress(ContentError):
        CONTENT.library.parse(
            f"type: Node\nchildren: {{T: {{type: Timer}}, It: {{type: {name}{own}}}}}\n"
            f"connections: [{{signal: T.timeout, to: It, set: {{{values}}}}}]"
        )
    refused = [each.at for each in CONTENT.library.warnings if isinstance(each, StrictWarning)]
    names = {at.excerpt[at.column - 1 :].partition(":")[0] for at in refused}
    assert names == properties_of(kind).keys() - set(settable(kind))


@pytest.mark.parametrize("name", [name for name, kind in KINDS.items() if issubclass(kind, Hunter)])
def test_a_ghost_that_has_formed_keeps_the_opacity_that_is_set(name):
    play = trial.Play(name, {})
    play.tree.run_for(CONTENT.tunables.haunt.ghosts.forming + 0.1)
    assert play.node.opacity == 1
    assign(play.node, {"opacity": 0.4})
    play.tree.step(2)
    assert play.node.opacity == 0.4


def test_a_campaign_label_keeps_the_text_that_is_set():
    run = Run(CONTENT, "campaigns/haunt_nights", 1)
    label = run.level.add_child(CampaignLabel(text="Night ", shows="lap"))
    assign(label, {"text": "Lap "})
    run.step()
    assert label.text == "Lap 0"


def test_a_field_drops_the_bullets_outside_the_bounds_that_are_set(tree):
    field = tree.add(BulletField())
    field.spawn([50, 300], 50, 0, 0, BulletStyle())
    assign(field, {"bounds": Rect(0, 0, 100, 100)})
    tree.step(10)
    assert field.count == 1


def test_a_campaign_ends_with_the_words_that_are_set():
    tree = CONTENT.new_tree(1)
    campaign = tree.add(
        CONTENT.library.parse("{type: Campaign, parts: [stage: {type: Level}]}").instantiate()
    )
    assign(campaign, {"ending": "Home at last."})
    campaign.view.level.win()
    tree.step(2)
    assert campaign.reason == "Home at last."


def test_a_formation_fires_as_often_as_is_set():
    def shots(factor):
        play = trial.Play("Formation", {}, {"fire_factor": factor})
        play.tree.run_for(CONTENT.tunables.invaders.enemies.longest_interval + 1)
        return sum(signal == "bullet_fired" for _, _, signal, _ in play.signals)

    assert shots(10) > shots(1)


@pytest.fixture
def broken(monkeypatch):
    trial.left_alone.cache_clear()
    yield monkeypatch
    trial.left_alone.cache_clear()


def test_it_finds_a_value_that_is_kept_from_the_start(broken):
    assert judge("Timer", "wait_time") is Verdict.SEEN
    broken.setattr(Timer, "after_set", lambda self, name, before: None)
    assert judge("Timer", "wait_time") is Verdict.IGNORED


def test_it_finds_a_value_that_the_node_overwrites(broken):
    assert judge("Label", "text") is Verdict.SEEN
    trial.left_alone.cache_clear()
    broken.setattr(Label, "_processes", True)
    broken.setattr(Label, "process", lambda self, delta: self.set_text("Mine"))
    assert judge("Label", "text") is Verdict.UNDONE


@pytest.mark.parametrize(
    ("name", "property_name"),
    [
        ("Drift", "scatter"),
        ("Formation", "layout"),
        ("Formation", "cluster"),
        ("Spectre", "scatter"),
        ("PatternList", "levels"),
    ],
)
def test_it_would_find_a_start_only_property_that_was_not_declared(name, property_name):
    assert judge(name, property_name) in (Verdict.IGNORED, Verdict.KEPT)
