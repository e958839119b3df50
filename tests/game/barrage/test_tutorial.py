"""The tutorial in docs/bullets.md, followed to the letter."""

import re

from engine.modules.bullets.patterns import Step
from game import Content
from tests.game.playing import Played, follow_tutorial


def test_the_tutorial_uses_every_pattern_and_makes_a_boss_that_can_be_beaten(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = follow_tutorial("bullets.md#A new boss")
    assert set(re.findall(r"^ +- (\w+):", page, re.MULTILINE)) >= {
        name
        for name, kind in Step.members.items()
        if kind.__module__ == Step.__module__ or hasattr(kind, "bullet")
    } - {"choose"}

    run = Played(Content(tmp_path / "mine"), "levels/comet")
    run.finish(bot=True)
    assert run.level.result == "won"
    assert [each.form for each in run.events("boss_form")] == [1, 2]
    assert run.events("attack_announced")[0].text == "Find the gap"
    assert {each.kind for each in run.events("enemy_destroyed")} == {"grunt", "strong_grunt", "mid_boss"}
