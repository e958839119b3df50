import re
import time

import numpy as np
import pytest
from click.testing import CliRunner

from engine import SceneTree
from tools import benchmark
from tools.bench import delay
from tools.bench.bullets import REACH, TARGET, Bullets, Storm
from tools.bench.chart import storm_chart
from tools.bench.frames import Play
from tools.bench.recordings import check_ending, next_actions, recorded
from tools.bench.stage import scatter
from tools.bench.storm import bullet_field


@pytest.mark.parametrize("turn", [0, 30])
def test_the_peers_bullets_go_where_the_engines_do(turn):
    storm = Storm(scatter(200), turn)
    tree = SceneTree()
    field = tree.add(bullet_field(storm))
    bullets = Bullets(storm)
    for _ in range(120):
        tree.step()
        bullets.step()
    across, down = field.velocities
    headings = (across + 1j * down) / np.hypot(across, down)
    assert pytest.approx(field.positions, abs=0.05) == bullets.points.T
    assert np.exp(1j * np.radians(bullets.angles)) == pytest.approx(headings, abs=0.001)


def test_the_peers_count_the_bullets_that_touch_the_target():
    movers = [[TARGET.x + away, TARGET.y, 0, 0] for away in (0, REACH - 1, REACH + 1)]
    assert Bullets(Storm(movers)).step() == 2


def test_subjects_take_turns_and_are_reported_as_a_median_and_a_range(monkeypatch):
    order = []
    figures = iter([9, 5, 1, 5, 2, 5])

    def measure_apart(work, subject, options):
        order.append(subject)
        return {"mean_ms": next(figures)}

    monkeypatch.setattr(benchmark, "measure_apart", measure_apart)
    result = CliRunner().invoke(benchmark.main, ["delay", "--rounds", "3"])
    assert order == ["60hz", "no-vsync"] * 3
    assert " ".join(result.output.split()) == "delay 60hz mean_ms 2 (1 to 9) no-vsync mean_ms 5"


def test_another_checkout_goes_first_and_measures_no_peer(monkeypatch, tmp_path):
    order = []

    def measure_apart(work, subject, options, checkout=None):
        order.append((subject, checkout))
        return {"frame_ms": 1}

    monkeypatch.setattr(benchmark, "measure_apart", measure_apart)
    monkeypatch.setattr(benchmark, "is_installed", lambda subject: True)
    CliRunner().invoke(benchmark.main, ["animated", "--rounds", "1", "--beside", str(tmp_path)])
    own = [(name, checkout) for name in ("engine", "engine-loop") for checkout in (tmp_path.resolve(), None)]
    assert order == [*own, ("arcade", None)]


def test_the_table_sets_each_median_beside_its_yardstick_and_marks_a_miss(monkeypatch, tmp_path):
    order = []

    def measure_apart(work, subject, options, checkout, is_free):
        order.append((work, subject, checkout, is_free))
        is_disturbed = order.count(order[-1]) == 2
        figure = 900 if is_disturbed else 10 if checkout or subject == "arcade" else 6 if is_free else 30
        return dict.fromkeys(["frame_ms", "p99_ms", "slowest_ms", "wait_ms", "processor_ms"], figure)

    monkeypatch.setattr(benchmark, "measure_apart", measure_apart)
    monkeypatch.setattr(benchmark, "is_installed", lambda subject: subject != "pygame")
    lines = CliRunner().invoke(benchmark.main, ["--table", "--beside", str(tmp_path)]).output.splitlines()
    assert order == list(dict.fromkeys(order)) * 3
    assert order[0] == ("window", "invaders_arcade", tmp_path.resolve(), True)
    assert (
        "| Seven nights: a frame | 6.0 | 10.0, older checkout | 0.60 | 0.5, **missed** | 30.0 |  |" in lines
    )
    assert "| Seven nights: 99th percentile | 6.0 |  |  | 8 ms | 30.0 |  |" in lines
    assert "| `animated` | 6.0 | 10.0, Arcade | 0.60 | 0.8 | 30.0 | 3.0 |" in lines
    assert "| `crowd` | 6.0 |  |  | 1.5 | 30.0 |  |" in lines


def test_a_recording_is_made_once_and_must_be_followed(tmp_path):
    run, replay = recorded("invaders", Play("invaders", {}, 0, 1), tmp_path)
    assert recorded("invaders", Play("invaders", {}, 0, 2), tmp_path)[1].ticks == replay.ticks == 60
    with pytest.raises(RuntimeError, match="did not follow"):
        check_ending(run, replay)
    for _ in range(replay.ticks):
        run.step(next_actions(run, replay))
    check_ending(run, replay)


def test_a_chart_needs_a_storm(tmp_path):
    result = CliRunner().invoke(benchmark.main, ["tick", "--chart", str(tmp_path / "chart.svg")])
    assert result.exit_code == 2
    assert "--chart draws only these works: storm, turned" in result.output


def test_the_chart_puts_the_fastest_first_whoever_it_is():
    def frames(**times):
        return {name: {"bullets": 10, "step_ms": 1, "frame_ms": frame} for name, frame in times.items()}

    chart = storm_chart({"storm": frames(engine=2, pygame=3), "turned": frames(engine=9, pygame=4)})
    assert re.findall("This engine|pygame-ce", chart) == [
        "This engine",
        "pygame-ce",
        "pygame-ce",
        "This engine",
    ]


@pytest.mark.parametrize("drawing", [0.001, 0.016, 0.02])
def test_a_flip_with_vsync_returns_at_the_next_refresh(monkeypatch, drawing):
    passed = [100.0]
    monkeypatch.setattr(time, "perf_counter", lambda: sum(passed))
    monkeypatch.setattr(time, "sleep", passed.append)
    delay.with_vsync(lambda: passed.append(drawing))()
    assert sum(passed) - 100 == pytest.approx(np.ceil(drawing * 60) / 60)
