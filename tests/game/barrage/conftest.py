import itertools
import textwrap

import pytest

from tests.game.playing import Played, write

STAGE = "scene: barrage/stage\nchildren:\n  Timeline:\n    children:\n"


@pytest.fixture
def play(content):
    """Start the main level. Options are `phase`, `difficulty` and `seed`."""

    def play(*settings, level="levels/barrage", **options):
        return Played(content, level, *(f"barrage.{each}" for each in settings), **options)

    return play


@pytest.fixture
def timeline(tmp_path):
    """Write a level with these phases."""
    serials = itertools.count()

    def timeline(phases):
        text = STAGE + textwrap.indent(textwrap.dedent(phases).strip("\n"), " " * 6) + "\n"
        return write(tmp_path, text, f"{next(serials)}.yaml")

    return timeline


@pytest.fixture
def sky(play, timeline):
    """Start a level of one phase, with every ability and only these children."""

    def sky(*settings, children="", **options):
        level = timeline(f"Phase1: {{grants: [power, ultimate, dash], children: {{{children}}}}}")
        return play(*settings, level=level, **options)

    return sky


@pytest.fixture
def fight(play):
    """Start a phase of the main level, and wait until its boss can be hit. Returns the run and the boss."""

    def fight(phase, *settings, difficulty=0):
        run = play(*settings, phase=phase, difficulty=difficulty)
        boss = run.level.current.boss
        run.until(lambda: boss.is_target)
        return run, boss

    return fight


@pytest.fixture
def strike():
    """Land some attacks on an enemy, one a tick. Only the ultimate, which never misses, goes by its key."""

    def strike(run, foe, weapon="regular", times=1):
        combat = run.level.combat
        for _ in range(times):
            run.until(lambda: foe.is_target)
            if weapon == "ultimate":
                run.until(lambda: run.level.ship.is_ready("ultimate"))
                run.step(["ultimate"])
            else:
                (combat.fire if weapon == "regular" else combat.fire_power)(foe.global_position)
                run.step()

    return strike


@pytest.fixture
def wound():
    """Put an enemy bullet on the ship, and run the tick in which it strikes."""

    def wound(run):
        run.level.combat.enemy_bullets.spawn(*run.level.ship.global_position, 90, 1)
        run.step()

    return wound
