"""Legends, clusters, enemies that move by themselves, and formations that come and go."""

import pytest

from game import SHIPPED
from game.invaders.formation import Formation
from game.invaders.scoring import chain_of
from tests.game.playing import Played, mistakes_in, write

DIVER = """{type: Enemy, groups: [divers], children: {
  Dive: {type: FollowPath, points: [[0, 0], [0, 280]], speed: 200, playing: false}, Sting: {type: Harm}},
  connections: [{signal: .departed, to: Dive.start}, {signal: Dive.finished, to: .come_back}]}"""
SINKER = "{type: Enemy, children: {Sink: {type: Drift, velocity: [0, 100]}}}"
FADER = "{type: Enemy, children: {S: {type: Sequence, steps: [{wait: 1}, {free: ..}]}}}"
WAVE = "{scene: invaders/wave, layout: RR, position: [300, 200]}"


def level(folder, children, connections=""):
    return write(
        folder, f"{{scene: levels/invaders, children: {{{children}}}, connections: [{connections}]}}"
    )


@pytest.fixture
def start(content, tmp_path):
    def start(children, connections="", seed=1):
        path = level(tmp_path / str(len(list(tmp_path.iterdir()))), children, connections)
        return Played(content, path, "invaders.enemies.max_bullets=0", seed=seed)

    return start


def with_diver(layout, more=""):
    return f"Formation: {{layout: {layout}, legend: {{D: {{enemy: {DIVER}, color: red}}}}, {more}}}"


def test_a_legend_gives_a_character_its_scene_and_colour(start):
    formation = start(with_diver("BDg")).level.formation
    assert formation.grid == ["BRG"]
    assert ["divers" in each.groups for each in formation.enemies.values()] == [False, True, False]


def test_a_legend_colour_is_random_by_default(start):
    run = start("Formation: {layout: xxxxxxxxxxxx, legend: {x: {enemy: {type: Enemy}}}}")
    assert len(set(run.level.formation.grid[0])) > 2


def test_clustered_colours_give_more_long_chains(start):
    def long_chains(cluster):
        grids = [
            start(f"Formation: {{cluster: {cluster}}}", seed=n).level.formation.enemies for n in range(3)
        ]
        return sum(len(chain_of(grid, cell)) >= 4 for grid in grids for cell in grid)

    assert long_chains(0.7) > 4 * long_chains(0) > 0


def test_a_diver_hurts_the_ship_without_landing_and_returns_to_its_cell(start):
    run = start(with_diver("RDR", "position: [296, 60]"))
    formation = run.level.formation
    diver = formation.enemies[0, 1]
    formation.send("divers")
    run.hold(1)
    assert diver.global_position.x == pytest.approx(320)
    assert formation.bounds.bottom == pytest.approx(67)
    run.until(lambda: not diver.is_away, seconds=4)
    assert diver.position == (24, 0)
    assert formation.position.x < 290
    assert run.level.player.lives == 2


def test_an_enemy_that_is_away_is_in_no_chain(start, shoot):
    run = start(with_diver("RDR"))
    run.level.formation.send("divers")
    run.hold(0.3)
    assert shoot(run, (0, 0)).cells == [(0, 0)]
    assert shoot(run, (0, 1)).cells == [(0, 1)]


def test_sending_a_group_that_no_enemy_is_in_is_a_mistake(content, tmp_path):
    wire = "{signal: Formation.marched, to: Formation.send, args: {group: diver}}"
    [(_, message)] = mistakes_in(content, level(tmp_path, with_diver("D"), wire))
    assert "did you mean `divers`?" in message


@pytest.mark.parametrize(("rules", "is_lost"), [(2, True), (1, False)])
def test_an_enemy_in_the_grid_lands_whatever_moved_it(content, tmp_path, monkeypatch, rules, is_lost):
    monkeypatch.setattr(content, "rules", rules)
    run = Played(content, level(tmp_path, f"Formation: {{layout: R, position: [400, 200], enemy: {SINKER}}}"))
    run.hold(1.05)
    assert not run.is_over
    run.hold(0.15)
    assert run.is_over == is_lost


def test_a_motion_on_a_formation_adds_to_the_march(start):
    plain = start("")
    drifting = start("Formation: {children: {D: {type: Drift, velocity: [0, 10]}}}")
    plain.hold(1)
    drifting.hold(1)
    assert drifting.level.formation.position == pytest.approx(plain.level.formation.position + (0, 10))


def test_a_wave_whose_enemies_are_freed_is_cleared(start):
    run = start(f"Formation: {{layout: RGB, enemy: {FADER}}}")
    run.until(lambda: run.level.number == 2, seconds=5)
    assert run.level.score == 0


def test_a_disabled_formation_is_inert(start):
    wave = "{type: Formation, layout: YY, position: [320, 230], process_mode: disabled}"
    run = start(f"Formation: {{layout: R}}, Off: {wave}", "{signal: Off.scored, to: .add_points}")
    run.hold(2, "fire")
    assert run.events("bullet_gone")
    assert run.level.score == 0


def test_an_armoured_neighbour_takes_one_hit_from_a_chain(start, shoot):
    armoured = "{enemy: {type: Enemy, children: {H: {type: Health, hits: 2}}}, color: red}"
    run = start(f"Formation: {{layout: RARB, legend: {{A: {armoured}}}}}")
    assert shoot(run, (0, 0)).cells == [(0, 0)]
    assert shoot(run, (0, 2)).cells == [(0, 1), (0, 2)]


def test_the_bot_clears_five_waves_in_order(start):
    waves = ", ".join(f"W{n}: {WAVE}" for n in range(5))
    wires = ", ".join(f"{{signal: Waves/W{n}.cleared, to: Waves.next}}" for n in range(5))
    run = start(
        f"Formation: {{remove: true}}, Waves: {{type: States, children: {{{waves}}}}}",
        f"{wires}, {{signal: Waves.finished, to: .win}}",
    )
    run.finish(bot=True)
    assert (run.level.result, run.level.score) == ("won", 5 * 40)


def test_the_bot_clears_spawned_waves_and_they_come_again_on_the_next_level(start):
    run = start(
        "Formation: {remove: true}, "
        f"Waves: {{type: Spawner, spawns: {WAVE}, interval: 1, limit: 1, total: 2}}",
        "{signal: Waves.cleared, to: .next_level}",
    )
    run.until(lambda: run.level.number == 2, bot=True)
    assert run.level.score == 2 * 40
    run.until(lambda: run.tree.find(Formation), seconds=2)


def test_a_level_needs_some_formation(content, tmp_path):
    [(_, message)] = mistakes_in(content, level(tmp_path, "Formation: {remove: true}"))
    assert "needs a Formation" in message


def test_the_waves_in_the_manual_can_be_won(content, tmp_path):
    page = (SHIPPED / "docs/invaders.md").read_text(encoding="utf-8")
    run = Played(content, write(tmp_path, page.partition("```yaml")[2].partition("```")[0]))
    run.finish(bot=True)
    assert run.level.result == "won"
