"""Bullets with steps of their own, and numbers that vary."""

import numpy as np
import pytest

from engine import BulletField, ContentError, Vec2
from tests.game.playing import Played, mistakes_in, write

LEVEL = """
type: Level
children:
  Mark: {type: Node2D, position: [400, 160], groups: [player]}
  Gun: {type: Attack, position: [300, 100], loop: false, difficulty: %s, steps: [%s]}
"""


@pytest.fixture
def fire(content, tmp_path):
    def fire(steps, seconds, difficulty=0, seed=1):
        path = write(tmp_path, LEVEL % (difficulty, steps), f"{abs(hash((steps, difficulty)))}.yaml")
        run = Played(content, path, seed=seed)
        run.hold(seconds + 1 / 60)
        return run.tree.find(BulletField)

    return fire


def flights(field):
    ways = (Vec2(*each) for each in field.velocities.T.tolist())
    return sorted((round(way.angle()) % 360, round(way.length())) for way in ways)


@pytest.mark.parametrize(
    ("life", "expected"),
    [
        ("aim: {}", [(0, 60)]),
        ("aim: {angle: 10}", [(10, 60)]),
        ("turn: 45", [(135, 60)]),
        ("turn: {by: -45, seconds: 0.25}", [(45, 60)]),
        ("speed: 100", [(90, 100)]),
        ("speed: {to: 0, seconds: 1}, speed: 5", [(90, 30)]),
        ("vanish: {}", []),
        ("vanish: {}, aim: {scatter: 9}, turn: 5, spiral: {aim: true, scatter: 9}", []),
        ("repeat: {times: 3, do: [turn: 10]}", [(120, 60)]),
        ("turn: 10, fan: {count: 2, spread: 40}, vanish: {}", [(80, 80), (120, 80)]),
        ("aimed: {life: [speed: 20]}", [(0, 20), (90, 60)]),
    ],
)
def test_a_bullet_does_its_steps_after_a_wait(fire, life, expected):
    steps = f"fan: {{count: 1, speed: 60, life: [wait: 1, {life}]}}"
    assert flights(fire(steps, 0.95)) == [(90, 60)]
    assert flights(fire(steps, 1.5)) == expected


def test_a_style_gives_its_life_to_every_pattern(fire):
    style = "{type: BulletStyle, life: [wait: 0.1, ring: {count: 5}, vanish: {}]}"
    assert fire(f"ring: {{count: 4, bullet: {style}}}", 0.2).count == 20


def test_a_life_acts_on_its_own_volley_alone_and_goes_with_it(fire):
    steps = "ring: {count: 9, speed: 2000, life: [wait: 99, speed: 1]}, fan: {count: 1, speed: 7}"
    field = fire(steps + ", ring: {life: [wait: 0.5, vanish: {}]}", 1.5)
    assert (flights(field), list(field.children)) == ([(90, 7)], [])


def test_runaway_bursts_meet_a_limit_and_say_so(fire, capsys):
    field = fire("ring: {count: 2000, life: [ring: {count: 2000, life: [ring: {count: 2000}]}]}", 0.1)
    assert field.count == field.most
    assert "the limit is 20,000 bullets" in capsys.readouterr().err


def test_runaway_lives_meet_a_limit_and_say_so(fire, capsys):
    volleys = "repeat: {times: 400, do: [aimed: {speed: 1, life: [wait: 9]}]}"
    assert fire(f"repeat: {{times: 3, do: [{volleys}, wait: 0.02]}}", 0.1).count == 1000
    assert "the limit is 1,000 volleys" in capsys.readouterr().err


def test_a_range_of_speeds_is_drawn_for_each_bullet_from_the_seed(fire):
    steps = "ring: {count: 200, speed: {min: 60, max: 120}}"
    first, again, other = (np.hypot(*fire(steps, 0, seed=seed).velocities) for seed in (1, 1, 2))
    assert 60 <= first.min() < 65 < 115 < first.max() <= 120
    assert first.tolist() == again.tolist() != other.tolist()


@pytest.mark.parametrize(("difficulty", "count"), [(0, 12), (2, 20), (-9, 1), (1000, 2000)])
def test_a_number_grows_with_difficulty_within_its_limits(fire, difficulty, count):
    assert fire("ring: {count: {base: 12, per_difficulty: 4}}", 0, difficulty).count == count


@pytest.mark.parametrize(
    ("steps", "points_at", "says"),
    [
        ("vanish: {}", "vanish", "put it in a pattern's `life"),
        ("ring: {life: [wait: 1, laser: {}]}", "laser", "a life cannot hold `laser`"),
        ("ring: {life: [speed: 0]}", "[speed", "stand still for ever"),
        ("ring: {count: {min: 0, max: 4}}", "0,", "must be"),
        ("ring: {count: {min: 5, max: 4}}", "4}", "below `min`"),
        ("ring: {speed: {min: 5}}", "{min", "both `min` and `max`"),
        ("ring: {speed: {min: 5, max: 90}, acceleration: 9, final_speed: 50}", "50", "`acceleration`"),
        ("laser: {warn: 0}", "0}", "0.35"),
    ],
)
def test_check_explains_a_bad_step(content, tmp_path, steps, points_at, says):
    ((text, message),) = mistakes_in(content, write(tmp_path, LEVEL % (0, steps)))
    assert text.startswith(points_at)
    assert says in message


@pytest.mark.parametrize(
    ("steps", "speeds"),
    [
        ("repeat: {times: 3, speed_step: 15, do: [fan: {count: 1, speed: 50}]}", [50, 65, 80]),
        ("repeat: {times: 3, speed_step: -40, do: [sequence: [fan: {count: 1, speed: 50}]]}", [5, 10, 50]),
        ("repeat: {times: 2, speed_step: 15, do: [fan: {count: 1, speed: {min: 50, max: 50}}]}", [50, 65]),
        ("spiral: {arms: 1, shots: 3, every: 0.05, speed: 50, speed_step: 10}", [50, 60, 70]),
        ("aimed: {count: 2, speed: 50, life: [fan: {count: 1, relative_speed: -20}]}", [30, 42, 50, 62]),
    ],
)
def test_speed_steps_from_shot_to_shot_or_follows_the_parent_bullet(fire, steps, speeds):
    assert sorted(speed for _, speed in flights(fire(steps, 0.5))) == speeds


def test_rotate_follows_the_difficulty(fire):
    steps = "repeat: {rotate: {base: 10, per_difficulty: 5}, do: [fan: {count: 1}]}"
    assert flights(fire(steps, 0.1, difficulty=2)) == [(90, 80), (110, 80)]


def test_only_a_life_has_a_relative_speed(content, tmp_path):
    path = write(tmp_path, LEVEL % (0, "fan: {relative_speed: 5}"), "relative.yaml")
    with pytest.raises(ContentError, match="in a bullet's `life`"):
        content.library.load(path)
