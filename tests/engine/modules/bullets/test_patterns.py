import numpy as np
import pytest

from engine import BulletField, Node2D, ProcessMode, Rect, Vec2
from tests.game.playing import mistakes_in, write


@pytest.fixture
def field(tree):
    tree.add(Node2D(position=Vec2(300, 200), groups=("player",)))
    return tree.add(BulletField(bounds=Rect(-14, -14, 414, 414), groups=("enemy_bullets",)))


@pytest.fixture
def fire(content, tree, field, tmp_path):
    """Run the first tick of some steps, from a point that has the target straight to its right."""

    def fire(steps, loop=False):
        path = write(tmp_path, f"type: Attack\nposition: [200, 200]\nloop: {loop}\nsteps: [{steps}]")
        attack = tree.add(content.library.load(path).instantiate())
        tree.step()
        return attack

    return fire


def headings(field):
    return [round(Vec2(*velocity).angle()) % 360 for velocity in field.velocities.T]


def speeds(field):
    return np.hypot(*field.velocities).round().tolist()


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ("{ring: {count: 4}}", [90, 180, 270, 0]),
        ("{ring: {count: 2, angle: 10}}", [100, 280]),
        ("{fan: {count: 3, spread: 40}}", [70, 90, 110]),
        ("{fan: {count: 3, spread: 40, aim: true}}", [340, 0, 20]),
        ("{fan: {count: 1}}", [90]),
        ("{aimed: {}}", [0]),
        ("{aimed: {offset: [100, 50]}}", [270]),
        ("{repeat: {times: 3, rotate: 5, do: [{fan: {count: 1}}]}}", [90, 95, 100]),
    ],
)
def test_a_volley_flies_where_it_is_told(fire, field, steps, expected):
    fire(steps)
    assert headings(field) == expected


def test_an_aimed_line_gets_faster_bullet_by_bullet(fire, field):
    fire("{aimed: {count: 3, speed: 50, speed_step: 10}}")
    assert speeds(field) == [50, 60, 70]


def test_petals_slow_the_bullets_between_them(fire, field):
    fire("{ring: {count: 4, petals: 2, speed: 100}}")
    assert speeds(field) == [100, 60, 100, 60]


def test_bullets_start_at_their_distance(fire, field):
    fire("{ring: {count: 2, distance: 30}}")
    np.testing.assert_allclose(field.positions.T, [(200, 230), (200, 170)])


def test_a_spiral_turns_between_shots(tree, fire, field):
    fire("{spiral: {arms: 2, shots: 3, every: 0.1, step: 10}}")
    tree.run_for(1)
    assert headings(field) == [90, 270, 100, 280, 110, 290]


@pytest.mark.parametrize(("side", "axis", "heading"), [("top", 0, 90), ("left", 1, 0), ("right", 1, 180)])
def test_a_wall_spans_the_field_but_for_its_gap(fire, field, side, axis, heading):
    fire(f"{{wall: {{side: {side}, spacing: 10, gap: 50, gap_at: 100}}}}")
    assert field.positions[axis].tolist() == [at for at in range(0, 401, 10) if abs(at - 100) > 25]
    assert set(headings(field)) == {heading}


def test_a_random_gap_is_within_reach_of_the_target(tree, fire, field):
    fire("{wall: {spacing: 2, gap: 40, gap_within: 50}}, {wait: 0.01}", loop=True)
    middles = set()
    for _ in range(30):
        xs = np.sort(field.positions[0])
        middles.add(xs[np.diff(xs).argmax()] + np.diff(xs).max() / 2)
        field.clear()
        tree.step()
    assert len(middles) > 10
    assert 248 <= min(middles) < max(middles) <= 352


def test_together_lasts_as_long_as_its_longest_step(tree, fire, field):
    both = "{together: [{wait: 0.5}, {sequence: [{wait: 0.25}, {ring: {count: 2}}]}]}"
    fire(f"{both}, {{ring: {{count: 10}}}}")
    counts = []
    for _ in range(31):
        counts.append(field.count)
        tree.step()
    assert counts == [0] * 15 + [2] * 15 + [12]


def test_an_attack_loops_and_holds_its_place_while_it_is_stopped(tree, fire, field):
    attack = fire("{aimed: {speed: 1}}, {wait: 1}", loop=True)
    tree.step(59)
    attack.process_mode = ProcessMode.DISABLED
    tree.run_for(3)
    assert field.count == 1
    attack.process_mode = ProcessMode.INHERIT
    tree.step()
    assert field.count == 2


def test_an_announcement_is_up_until_what_it_announces(tree, fire, field):
    attack = fire("{announce: {text: Duck, seconds: 1}}, {aimed: {}}")
    tree.step(59)
    assert (attack.announcement, field.count) == ("Duck", 0)
    tree.step()
    assert (attack.announcement, field.count) == ("", 1)


@pytest.mark.parametrize(
    ("steps", "points_at", "says"),
    [
        ("{rign: {}}, {wait: 1}", "rign", "did you mean `ring`?"),
        ("{ring: {cuont: 3}}, {wait: 1}", "cuont", "did you mean `count`?"),
        ("{ring: {count: 0}}, {wait: 1}", "0", "`count`"),
        ("{ring: {bullet: bullets/orbb}}, {wait: 1}", "bullets/orbb", "did you mean `bullets/orb`?"),
        ("{ring: {bullet: barrage/grunt}}, {wait: 1}", "barrage/grunt", "BulletStyle"),
        ("{ring: {speed: 0}}, {wait: 1}", "", "would stand still for ever"),
        ("{ring: {acceleration: -5}}, {wait: 1}", "", "would stand still for ever"),
        ("{ring: {final_speed: 200}}, {wait: 1}", "200", "`acceleration` must be above 0"),
        ("{wall: {side: bottom}}, {wait: 1}", "bottom", "top, left, right"),
        ("{ring: {}}", "[", "these steps loop with no `wait`"),
        ("{repeat: {times: 501, do: [{ring: {}}]}}, {wait: 1}", "", "more than 500 volleys in one tick"),
        (
            "{repeat: {times: 30, do: [{repeat: {times: 30, do: [{ring: {}}]}}]}}, {wait: 1}",
            "",
            "500 volleys",
        ),
        ("{include: barrage/grunt}, {wait: 1}", "barrage/grunt", "Sequence"),
    ],
)
def test_check_explains_a_bad_pattern(content, tmp_path, steps, points_at, says):
    ((text, message),) = mistakes_in(content, write(tmp_path, f"type: Attack\nsteps: [{steps}]"))
    assert text.startswith(points_at)
    assert says in message
