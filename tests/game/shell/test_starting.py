"""Starting a level in steps, as it goes in a window."""

from collections import deque
from types import SimpleNamespace

import pytest

from engine.backend import chores
from engine.backend.batch import Batch
from engine.core.actions import INTERRUPT
from engine.scenes import library
from engine.tools import load_in_steps
from game import Content, Run
from game.shell.run.campaign.campaign import Campaign
from game.shell.run.content import trust_shipped_campaigns
from game.shell.run.players import for_players
from tests.game.playing import write


class Frames:
    """A window's frames, each with one tick and one step of a chore, and with no OpenGL."""

    def __init__(self, person, monkeypatch):
        self.tree = person.tree
        self.tree.display.hints.chores = deque()
        self.rehearsed = []
        self.renderer = SimpleNamespace(batch=Batch(person.app.content.folders), rehearse=self._rehearse)
        clock = (count * chores.SECONDS_A_FRAME * 0.6 for count in range(10**9))
        monkeypatch.setattr(chores, "time", SimpleNamespace(thread_time=clock.__next__))

    def _rehearse(self, tree):
        self.rehearsed.append(tree)
        yield

    def until(self, is_done):
        for count in range(2000):
            if is_done():
                return count
            self.tree.step()
            chores.do_chores(self.tree.display.hints.chores, self.renderer)
        raise AssertionError("it did not happen")

    def until_idle(self):
        self.tree.step()
        self.until(lambda: not self.tree.display.hints.chores)


@pytest.fixture
def frames(me, monkeypatch):
    return Frames(me, monkeypatch)


def test_a_level_starts_over_several_frames_and_plays_as_one_that_starts_at_once(me, frames, launch):
    me.choose("Play")
    assert me.app.session is None
    assert frames.until(lambda: me.app.session) > 3
    assert frames.rehearsed == [me.run.tree]
    other = launch()
    other.app.play("invaders")
    for person in (me, other):
        person.hold(1, "space")
    assert me.run.recording() == other.run.recording()


def test_keys_pressed_while_the_menu_fades_go_to_the_level(me, frames):
    me.choose("Play")
    me.press("down", "enter")
    me.tree.input.key("left", True)
    frames.until(lambda: me.app.session)
    me.tree.step(3)
    assert me.app.pages == []
    assert me.run.tree.input.held == ("left",)


def test_losing_focus_while_the_menu_fades_pauses_the_level_with_no_key_stuck(me, frames):
    me.choose("Play")
    me.tree.input.key("left", True)
    me.tree.step()
    me.tree.input.clear()
    me.tree.input.tap(INTERRUPT)
    frames.until(lambda: me.app.session)
    me.tree.step()
    assert me.tree.paused
    assert not me.tree.input.is_key_down("left")


def test_a_level_with_a_mistake_is_reported_and_the_menu_goes_on(me, frames, tmp_path, monkeypatch):
    reported = []
    monkeypatch.setattr(me.app.starter, "_report", reported.append)
    me.app.play(write(tmp_path, "type: Levle"))
    frames.until_idle()
    assert "did you mean `Level`" in str(reported[0])
    me.choose("Options")
    assert me.app.pages and me.app.session is None


def test_a_long_load_shows_that_it_is_going_on(launch, monkeypatch):
    me = launch("barrage", Content())
    frames = Frames(me, monkeypatch)
    label = next(node for node in me.tree.root.walk() if node.name == "Loading")
    me.app.play("campaigns/barrage_arcade")
    frames.until(lambda: label.visible)
    first = label.text
    frames.until(lambda: label.text != first)
    frames.until(lambda: me.app.session)
    assert not label.visible


@pytest.mark.parametrize(("page", "first"), [("haunt/nights", "Start"), ("ui/game/levels", "The Cottage")])
def test_a_list_opens_at_once_and_fills_as_its_scenes_load(launch, monkeypatch, page, first):
    me = launch("haunt", Content())
    frames = Frames(me, monkeypatch)
    me.app.open(page)
    own = me.buttons[1:]
    assert me.menu.focused.text == "Loading…"
    assert frames.until(lambda: "Loading…" not in me.buttons) > 3
    assert (me.menu.focused, me.buttons[-len(own) :]) == (me.menu.buttons[0], own)
    me.press("escape")
    me.app.open(page)
    assert me.menu.focused.text == first


def test_the_next_level_is_offered_once_the_levels_have_loaded(launch, monkeypatch):
    me = launch("haunt", Content())
    me.app.play("levels/haunt")
    frames = Frames(me, monkeypatch)
    me.level.win()
    frames.until(lambda: me.app.pages)
    assert not me.menu.focused.text.startswith("Next")
    frames.until(lambda: me.menu.focused.text.startswith("Next: "))


def test_another_screen_calls_a_start_off(me, frames):
    me.choose("Play")
    me.app.go_to_game("haunt")
    frames.until_idle()
    assert (me.app.session, me.app.game.name) == (None, "haunt")


def test_a_menu_loads_its_level_and_its_campaign_ahead(launch, monkeypatch):
    me = launch("haunt", Content())
    Frames(me, monkeypatch).until_idle()
    monkeypatch.setattr(me.app.content.library, "_checked", None)
    for scene in ("haunt", "campaigns/haunt_nights"):
        assert me.app.content.library.load(scene).properties["title"]


def test_the_coming_stage_is_rehearsed_on_a_card_and_nothing_is_done_during_play(me, frames):
    me.app.play("campaigns/invaders_arcade", {"ship": "arrow"})
    frames.until(lambda: me.app.session)
    frames.until_idle()
    [copy] = frames.rehearsed[-1].root.children
    me.until(lambda: me.press("enter") or me.run.stage)
    me.tree.step()
    assert copy is not me.run.stage and for_players(copy.packed, 1) == me.run.stage.packed
    assert not me.tree.display.hints.chores


@pytest.fixture
def reviewed(monkeypatch):
    """The classes of the scenes that are reviewed from now on."""
    kinds = []
    review = library.review
    monkeypatch.setattr(
        library, "review", lambda scene, *rest: kinds.append(scene.kind) or review(scene, *rest)
    )
    return kinds


def test_a_shipped_campaign_starts_unreviewed_and_plays_as_a_reviewed_one(reviewed):
    name = "campaigns/barrage_arcade"
    content = Content()
    trust_shipped_campaigns(content)
    list(load_in_steps(content.library, name))
    runs = [Run(content, name, 1)]
    assert reviewed == []
    runs.append(Run(Content(), name, 1))
    assert Campaign in reviewed
    for run in runs:
        for _ in range(200):
            run.step(run.bot_actions())
    assert runs[0].recording() == runs[1].recording()


def test_campaigns_are_trusted_only_with_no_other_folder_and_until_a_reload(tmp_path):
    own = Content(data=tmp_path)
    trust_shipped_campaigns(own)
    assert not own.library.trusted
    shipped = Content()
    assert not shipped.library.trusted
    trust_shipped_campaigns(shipped)
    assert "campaigns/haunt_nights" in shipped.library.trusted
    shipped.library.forget()
    assert not shipped.library.trusted
