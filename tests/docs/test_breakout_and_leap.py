"""The rules of two examples, which are YAML alone."""

import functools
from pathlib import Path

import pytest
from click.testing import CliRunner

from engine import Vec2
from game import Content, Run
from game.cli.main import main

EXAMPLES = Path(__file__).parent.parent.parent / "examples"


@functools.cache
def content_of(name):
    return Content(EXAMPLES / name)


def hold(run, seconds, *actions):
    for _ in range(round(seconds * 60)):
        run.step(actions)


def start(name):
    """Just past the title."""
    run = Run(content_of(name), f"levels/{name}", seed=1)
    hold(run, 0.05, "fire")
    hold(run, 0.05)
    return run


def group(run, name):
    return run.level.tree.nodes_in_group(name)


def lives(run):
    return run.level.get_node("Lives").value


@pytest.mark.parametrize("name", ["breakout", "leap"])
def test_check_finds_nothing(name):
    result = CliRunner().invoke(
        main, ["check", str(EXAMPLES / name / "levels"), "--data", str(EXAMPLES / name)]
    )
    assert result.output.startswith("No mistakes"), result.output


@pytest.mark.parametrize("name", ["breakout", "leap"])
def test_its_script_wins(name):
    """If a change to the game breaks this, run `python -m tools.win_scripts`."""
    folder = EXAMPLES / name
    options = ["--data", str(folder), "--seed", "1", "--inputs", str(folder / "win.yaml"), "--seconds", "300"]
    result = CliRunner().invoke(main, ["simulate", name, *options])
    assert result.stdout.startswith("won"), result.output


class TestBreakout:
    def serve(self, run):
        hold(run, 0.05)
        hold(run, 0.05, "fire")
        [ball] = group(run, "balls")
        return ball

    def test_only_one_ball_is_served(self):
        run = start("breakout")
        assert not group(run, "balls")
        assert self.serve(run) is self.serve(run)

    def test_three_misses_lose(self):
        run = start("breakout")
        for left in (2, 1, 0):
            self.serve(run).position = Vec2(150, 385)
            hold(run, 0.05)
            assert lives(run) == left
        assert run.level.result == "lost"

    @pytest.mark.parametrize(("offset", "heading"), [(-28, -150), (0, -90), (14, -60)])
    def test_the_paddle_aims_the_ball(self, offset, heading):
        run = start("breakout")
        ball = self.serve(run)
        ball.position = Vec2(320 + offset, 320)
        ball.get_node("Fly").velocity = Vec2(0, 200)
        hold(run, 0.1)
        assert ball.get_node("Fly").velocity.angle() == pytest.approx(heading)

    def catch(self, run, kind):
        capsule = content_of("breakout").library.load("scenes/breakout/capsule")
        run.level.add_child(capsule.instantiate(position=(320, 330), groups=(kind,)))
        hold(run, 0.05)

    def test_a_life_goes_only_with_the_last_ball(self):
        run = start("breakout")
        ball = self.serve(run)
        self.catch(run, "triple")
        ball.position = Vec2(150, 385)
        hold(run, 0.05)
        assert (len(group(run, "balls")), lives(run), run.level.score) == (2, 3, 50)

    def test_a_wide_paddle_lasts_15_seconds(self):
        run = start("breakout")
        self.catch(run, "wide")
        hold(run, 14.8)
        assert run.level.get_node("Paddle").size.x == 84
        hold(run, 0.3)
        assert run.level.get_node("Paddle").size.x == 56

    def test_the_ball_speeds_up_until_it_is_slowed(self):
        run = start("breakout")
        fly = self.serve(run).get_node("Fly")
        hold(run, 1)
        assert fly.time_scale > 1.01
        self.catch(run, "slow")
        assert fly.time_scale < 1.002


class TestLeap:
    def drop(self, run, at):
        [fox] = group(run, "player")
        fox.position = at
        return fox

    def test_three_falls_into_the_water_lose(self):
        run = start("leap")
        for left in (2, 1, 0):
            self.drop(run, Vec2(376, 330))
            hold(run, 1.4)
            assert lives(run) == left
        assert run.level.result == "lost"

    @pytest.mark.parametrize("count", [1, 2])
    def test_landing_on_beetles_beats_them(self, count):
        run = start("leap")
        first, *_ = beetles = group(run, "enemies")[:count]
        for beetle in beetles:
            beetle.position = first.position
        fox = self.drop(run, first.position - (6, 30))
        hold(run, 0.3)
        assert fox.get_node("Jump").velocity.y < 0
        hold(run, 1.2)
        assert (lives(run), run.level.score) == (3, 200 * count)

    def test_walking_into_a_beetle_costs_a_life(self):
        run = start("leap")
        self.drop(run, group(run, "enemies")[0].position - (24, 3))
        hold(run, 1.6)
        assert (lives(run), run.level.score) == (2, 0)

    def test_the_fox_comes_back_at_the_last_lantern(self):
        run = start("leap")
        lantern = group(run, "lanterns")[0]
        self.drop(run, lantern.position)
        hold(run, 0.1)
        self.drop(run, Vec2(376, 330))
        hold(run, 2)
        assert group(run, "player")[0].position == lantern.position + (0, 7)

    def test_the_fox_jumps_up_through_planks_and_stands_on_them(self):
        run = start("leap")
        fox = self.drop(run, Vec2(176, 295))
        hold(run, 1, "fire")
        assert fox.box.bottom == 256
