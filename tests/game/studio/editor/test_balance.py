"""The balance button, with real background processes."""

import multiprocessing
from multiprocessing.connection import wait

import pytest

from game import Run
from game.shell.run.skill import SKILLS
from game.studio.editor.balance import Balance, outcome_of
from game.studio.editor.ui.balance_panel import axis_step
from game.studio.hooks import load_hooks, victim

BRIEF = """\
scene: levels/invaders
children:
  Clock: {type: Timer, wait_time: 200, autostart: true}
connections:
  - {signal: Clock.timeout, to: .lose, args: {reason: Time is up.}}
"""


@pytest.fixture
def me(edit, tmp_path, monkeypatch):
    """`me.balance` is the last that was started."""
    monkeypatch.setattr("game.studio.editor.balance.usable_cores", lambda: 2)
    (tmp_path / "mine" / "levels").mkdir(parents=True)
    (tmp_path / "mine" / "levels" / "brief.yaml").write_text(BRIEF)
    driver = edit("levels/brief")
    made = Balance.__init__

    def note(balance, *arguments):
        made(balance, *arguments)
        driver.balance = balance

    monkeypatch.setattr(Balance, "__init__", note)
    return driver


def start(me):
    me.click("Balance", index=0)


def finish(me):
    while me.balance.is_running:
        ends = [end for each in me.balance._workers for end in (each._pipe, each._process.sentinel)]
        assert wait(ends, 120)
        me.frames()


def test_it_plays_the_unsaved_level_at_each_skill_and_a_click_shows_that_run(me, saves_folder):
    with me.project.edit():
        me.project.file.set("Clock", "wait_time", 1.5)
    me.click("Balance")
    me.fill("Seeds", "2")
    start(me)
    finish(me)
    content, level = me.project.content, me.project.file.path
    outcomes = me.balance.outcomes
    assert outcomes == [outcome_of(content, level, skill, seed) for seed in (1, 2) for skill in SKILLS]
    assert {(each.result, each.reason, round(each.seconds, 1), each.place.y) for each in outcomes} == {
        ("lost", "Time is up.", 1.5, 326)
    }
    assert ("6 of 6 runs of brief" in me.text, me.text.count("2 of 2 lost")) == (True, 3)
    assert (multiprocessing.active_children(), list(saves_folder.rglob("*.json"))) == ([], [])

    with me.project.edit():
        me.project.file.set("Clock", "wait_time", 2)
    me.frames()
    assert "edited since" in me.text
    me.project.undo()
    me.click("Runs of expert", across=0.74, down=0.3)
    me.frames(20, 0.1)
    assert (
        me.ui.viewport.running.find_all(type(me.project.scene.root))[0].player.position == outcomes[-1].place
    )
    assert "brief, seed 2" in me.text


@pytest.mark.parametrize("way", ["cancel", "exit", "again"])
def test_its_processes_end_when_they_are_not_wanted(me, way):
    start(me)
    [worker] = multiprocessing.active_children()
    assert ("0 of 150 runs" in me.text, me.ui.wait <= 0.5) == (True, True)
    if way == "cancel":
        me.click("Cancel")
    elif way == "again":
        start(me)
    else:
        for call in me.ui.on_exit:
            call()
    assert (worker.is_alive(), me.balance.failure) == (False, "")


def test_a_process_that_dies_is_reported(me):
    start(me)
    multiprocessing.active_children()[0].kill()
    finish(me)
    assert "ended early" in me.text


def test_a_level_with_mistakes_starts_nothing(me):
    with me.project.edit():
        me.project.file.set("Formation", "bullet", "no/such/scene")
    start(me)
    assert (me.project.is_error, multiprocessing.active_children()) == (True, [])


def test_a_run_that_raises_is_an_outcome(content, monkeypatch):
    monkeypatch.setattr(Run, "bot_actions", lambda run, skill: 1 / 0)
    assert outcome_of(content, "invaders", "novice", 4)[:4] == (
        "novice",
        4,
        "crashed",
        "ZeroDivisionError: division by zero",
    )


def test_a_house_is_lost_where_the_girl_is(content):
    load_hooks(content.catalog)
    level = Run(content, "haunt").level
    assert victim(level) is level.girl


@pytest.mark.parametrize(("most", "is_clock", "step"), [(1, True, 1), (170, True, 30), (4300, False, 1000)])
def test_the_axis_has_round_steps(most, is_clock, step):
    assert axis_step(most, is_clock) == step
