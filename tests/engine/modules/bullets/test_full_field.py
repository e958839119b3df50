import pytest

from engine import BulletField
from engine.modules.behaviour.steps.base import Step
from engine.modules.bullets.attack import AttackGun
from engine.modules.bullets.patterns import _Volley
from tests.game.playing import Played, write

LEVEL = """
type: Level
children:
  Field: {type: BulletField, most: 30, groups: [enemy_bullets]}
  Gun: {type: Attack, position: [320, 180], steps: [%s, wait: 0.05]}
"""
VOLLEYS = [key for key, kind in Step.members.items() if issubclass(kind, _Volley)]


@pytest.mark.parametrize("speed", ["600", "{min: 500, max: 700}"])
@pytest.mark.parametrize("is_random", [False, True])
@pytest.mark.parametrize("key", VOLLEYS)
def test_skipping_volleys_at_a_full_field_changes_no_run(
    content, tmp_path, monkeypatch, key, is_random, speed
):
    own = ("gap: 60" if is_random else "gap_at: 100") if key == "wall" else f"scatter: {10 * is_random}"
    own += {"wall": "", "spiral": ", arms: 20, shots: 2"}.get(key, ", count: 20")
    path = write(tmp_path, LEVEL % f"{key}: {{speed: {speed}, {own}}}")
    was_full = []

    def played():
        run = Played(content, path, seed=1)
        field = run.tree.find(BulletField)
        for _ in range(90):
            run.step()
            was_full.append(field.count == field.most)
        return run.tree.random.getstate(), field.positions.tolist()

    skipping = played()
    monkeypatch.setattr(AttackGun, "is_full", False)
    assert played() == skipping
    assert any(was_full)
