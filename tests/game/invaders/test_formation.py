"""Rules 3 to 8: how the enemies move, shoot, fall and score."""

import itertools
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game import SHIPPED, Run
from game.invaders.field import FIELD
from game.invaders.nodes import Bullet, Enemy, Shield
from tests.game.playing import mistakes_in, write


def test_a_grid_of_five_by_eleven_sets_off_to_the_left(play):
    run = play()
    formation, start = run.level.formation, run.level.formation.position
    assert [len(row) for row in run.events("level_started")[0].grid] == [11] * 5
    run.hold(1)
    assert formation.position == pytest.approx(start - (7, 0))


@pytest.mark.parametrize("speed", [300, 2e3, 5640, 1e5, 1e12])
@settings(max_examples=2)
@given(gaps=st.lists(st.integers(1, 20), min_size=5, max_size=40))
def test_there_is_exactly_one_drop_per_turn_at_any_speed(play, speed, gaps):
    run = play(f"enemies.initial_speed={speed}")
    kills = itertools.cycle([is_due for gap in gaps for is_due in [False] * (gap - 1) + [True]])
    formation, top = run.level.formation, run.level.formation.position.y
    while not run.is_over:
        if next(kills) and len(formation.enemies) > 15:
            leader = max(formation.enemies, key=lambda cell: cell[1] * formation.direction)
            formation.enemies[leader].shot.emit(leader)
        run.step()
        assert formation.position.y == top + 12 * len(run.events("formation_turned"))
        assert FIELD.grown(1e-6).contains(formation.bounds[:2])
        assert formation.bounds.right <= FIELD.right + 1e-6
    turns = [turn.direction for turn in run.events("formation_turned")]
    assert len(turns) >= 15
    assert turns == (["right", "left"] * 20)[: len(turns)]


def test_it_turns_when_its_outermost_living_enemy_reaches_the_side(play, shoot):
    run = play("enemies.initial_speed=60", layout=["BRG"])
    shoot(run, (0, 0))
    run.until(lambda: run.events("formation_turned"))
    assert run.level.formation.enemies[0, 1].box.left == pytest.approx(FIELD.left)


@pytest.mark.parametrize("ticks_early", [2, 1, 0])
def test_it_drops_once_if_the_outer_column_dies_as_it_turns(play, shoot, ticks_early):
    probe, run = (play("enemies.initial_speed=60", layout=["BRG"]) for _ in range(2))
    probe.until(lambda: probe.events("formation_turned"))
    run.hold((probe.tree.ticks - ticks_early) / 60)
    top = probe.level.formation.position.y
    shoot(run, (0, 0))
    run.hold(1)
    assert [turn.direction for turn in run.events("formation_turned")] == ["right"]
    assert run.level.formation.position.y == top


@pytest.mark.parametrize("speed", [400, 1e12])
def test_enemies_crush_shields_and_win_on_reaching_the_players_row(play, speed):
    run = play(f"enemies.initial_speed={speed}")
    run.finish()
    level = run.level
    assert (level.result, level.player.lives, run.tree.find_all(Shield)) == ("lost", 3, ())
    assert 0 <= level.formation.bounds.bottom - level.player.box.top < 12


def test_speed_is_inversely_proportional_to_the_enemies_left_with_no_cap(play, shoot):
    run = play(layout=["BR" * 5 + "B", "GY" * 5 + "G"] * 2 + ["BR" * 5 + "B"])
    formation = run.level.formation
    for left in range(54, 0, -1):
        assert shoot(run, max(formation.enemies)).speed == pytest.approx(7 * 55 / left)
    start = formation.position.x
    run.step()
    assert abs(formation.position.x - start) == pytest.approx(7 * 55 / 60)


def test_only_the_lowest_living_enemy_of_a_column_shoots(play):
    run = play("player.lives=99", "enemies.longest_interval=0.3", hostile=True)
    formation, shooters = run.level.formation, []

    def check(by, cell):
        assert cell == max(each for each in formation.enemies if each[1] == cell[1])
        shooters.append(cell)

    formation.bullet_fired.connect(check)
    run.bot_plays(25)
    assert len({row for row, _ in shooters}) >= 3
    assert len({column for _, column in shooters}) >= 9


def test_enemies_shoot_at_random_intervals(play):
    run = play("player.lives=99", hostile=True)
    run.hold(20)
    gaps = [after.t - before.t for before, after in itertools.pairwise(run.events("bullet_fired"))]
    assert 0.2 <= min(gaps) < 0.5 < 0.9 < max(gaps) <= 1.22


@pytest.mark.parametrize(("settings", "most"), [((), 5), (("enemies.max_bullets=2",), 2)])
def test_enemy_bullets_reach_their_limit_and_never_pass_it(play, settings, most):
    eager = ("enemies.shortest_interval=0.001", "enemies.longest_interval=0.001", "player.lives=99")
    run, counts = play(*eager, *settings, hostile=True), set()
    for _ in range(400):
        run.step()
        counts.add(len(run.tree.find_all(Bullet)))
    assert max(counts) == most
    assert len(run.events("bullet_fired")) > 2 * most


def test_colours_are_even_and_follow_the_seed(content):
    grids = [Run(content, "levels/invaders", seed).level.formation.grid for seed in (*range(20), 0)]
    assert grids[0] == grids.pop()
    assert len(set(map(tuple, grids))) == 20
    counts = Counter("".join(itertools.chain(*grids)))
    assert set(counts) == set("BRGY")
    assert all(225 < count < 325 for count in counts.values())


def test_a_game_with_no_seed_gets_fresh_colours(content):
    first, second = (Run(content, "levels/invaders").level.formation.grid for _ in range(2))
    assert first != second


def test_each_colour_has_its_own_shape():
    names = (getattr(Enemy(), color) for color in ("blue", "red", "green", "yellow"))
    shapes = {
        Image.open(SHIPPED / f"assets/sprites/{name}.png").convert("RGBA").getchannel("A").tobytes()
        for name in names
    }
    assert len(shapes) == 4


@pytest.mark.parametrize(
    ("layout", "ships", "points"),
    [
        (["RGR", "GRG", "RGR"], 1, 10),
        (["GRG", "GRG", "GGG"], 2, 40),
        (["GGGG", "RRRR", "GGGG"], 3, 90),
        (["RRR", "RRR", "R.R"], 4, 200),
        (["RRRR"] * 4, 5, 400),
    ],
)
def test_a_chain_scores_by_fibonacci_and_shows_its_points_where_it_fell(play, shoot, layout, ships, points):
    run = play(layout=layout)
    enemy = run.level.formation.enemies[1, 1]
    at = enemy.global_position
    event = shoot(run, (1, 1))
    assert (event.hit, len(event.cells), event.points, run.level.score) == ((1, 1), ships, points, points)
    (shown,) = run.level.get_node("HUD/Points").shown
    assert shown.text == f"+{points}"
    assert shown.at.distance_to(at) < 1


@settings(max_examples=8)
@given(seed=st.integers(0, 1000), data=st.data())
def test_a_hit_takes_its_direct_neighbours_of_one_colour_and_no_more(play, shoot, seed, data):
    run = play("enemies.initial_speed=0.01", seed=seed)
    grid = run.events("level_started")[0].grid
    alive = set(itertools.product(range(5), range(11)))
    while alive:
        row, column = hit = data.draw(st.sampled_from(sorted(alive)))
        near = {(r, c) for r, c in alive if abs(r - row) + abs(c - column) <= 1}
        expected = {(r, c) for r, c in near if grid[r][c] == grid[row][column]}
        assert sorted(shoot(run, hit).cells) == sorted(expected)
        alive -= expected
        assert {enemy.cell for enemy in run.tree.find_all(Enemy)} == alive


def test_a_layout_has_gaps_fixed_colours_and_random_ones(play):
    grids = [play(layout=["B.r", " ?", "GY????"], seed=seed).level.formation.grid for seed in range(4)]
    assert {(top, middle[0] + middle[2:], low[:2]) for top, middle, low in grids} == {
        ("B.R...", ".....", "GY")
    }
    assert len({low for _, _, low in grids}) > 1


@pytest.mark.parametrize(
    ("formation", "points_at", "says"),
    [
        ("layout: |\n      BBB\n      BXB", "XB", "unknown character `X` in the layout; use B, R, G or Y"),
        ("layout: [BB, BZ]", "Z]", "unknown character `Z`"),
        ("layout: [..., ...]", "[", "this layout has no enemies"),
        ("columns: 15", "15", "it is 354 pixels wide, but the field is 352; use fewer columns"),
        ("rows: 0", "0", "`rows`"),
        ("position: [200, 280]", "[200", "it starts at or below the player's row"),
    ],
)
def test_check_explains_a_bad_formation(content, tmp_path, formation, points_at, says):
    path = write(tmp_path, f"scene: levels/invaders\nchildren:\n  Formation:\n    {formation}\n")
    ((text, message),) = mistakes_in(content, path)
    assert text.startswith(points_at)
    assert says in message


def test_enemies_grow_in_when_a_level_starts_but_show_at_once_when_reloaded(play):
    run = play()
    assert not any(enemy.growth for enemy in run.tree.find_all(Enemy))
    run.tree.paused = True
    run.level.reset_children("Formation")
    assert [enemy.growth for enemy in run.tree.find_all(Enemy)] == [1] * 55


def test_refill_puts_a_new_enemy_in_an_empty_cell_which_can_be_shot(play, shoot):
    run = play(layout=["RGB"])
    formation = run.level.formation
    shoot(run, (0, 0))
    shoot(run, (0, 1))
    formation.refill((0, 1))
    assert formation.grid == [".GB"]
    formation.refill()
    formation.refill()
    assert formation.grid == ["RGB"]
    assert list(formation.enemies) == [(0, 0), (0, 1), (0, 2)]
    shoot(run, (0, 0))
    assert formation.grid == [".GB"]


def test_refill_leaves_a_cell_that_has_marched_off_the_field(play, shoot):
    run = play(layout=["R..B"])
    formation = run.level.formation
    shoot(run, (0, 0))
    run.until(lambda: formation.direction > 0)
    formation.refill()
    assert formation.grid == ["...B"]
