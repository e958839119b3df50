"""Which theme plays where, what makes it build, and that none of it changes a run."""

import pytest

from engine import Multiplier, Music, Sound, Spawner
from game import Content
from game.haunt.nodes import Girl
from tests.game.playing import Played


@pytest.fixture(scope="module")
def content():
    return Content()


def start(content, level):
    run = Played(content, f"levels/{level}")
    run.step()
    return run


def track(run):
    return list(run.tree.speaker.tracks.values())[-1]


@pytest.mark.parametrize(
    ("level", "music"),
    [
        ("invaders_arcade/overgrowth", "invaders_tangle"),
        ("invaders_arcade/cyclone", "invaders_storm"),
        ("invaders_arcade/prism", "invaders_boss"),
        ("barrage_arcade/foundry", "barrage_foundry"),
        ("haunt_nights/farmhouse", "haunt_lodge"),
        ("invaders", "invaders"),
    ],
)
def test_a_stage_plays_its_theme(content, level, music):
    assert track(start(content, level)).music == music


@pytest.mark.parametrize("level", ["invaders_arcade/overgrowth", "barrage_arcade/foundry"])
def test_music_builds_with_the_multiplier_and_falls_with_it(content, level):
    run = start(content, level)
    [multiplier] = run.tree.find_all(Multiplier)
    at_first = track(run).intensity
    multiplier.charge(3 * multiplier.step)
    assert track(run).intensity == 0.5
    multiplier.clear()
    assert track(run).intensity == at_first < 0.5


def test_music_builds_as_the_girl_is_frightened(content):
    run = start(content, "haunt_nights/farmhouse")
    run.tree.find_all(Girl)[0].upset(25, "dark")
    assert track(run).intensity == 0.25


def test_the_grey_lady_brings_her_own_theme_and_takes_it_away(content):
    run = start(content, "haunt_nights/castle")
    run.level.get_node("House/Throne", Spawner).spawn()
    run.step()
    assert track(run).music == "haunt_lady"
    run.tree.nodes_in_group("ladies")[0].free()
    assert track(run).music == "haunt_castle"


def test_panning_and_intensity_change_no_checksum(content):
    runs = [start(content, "invaders_arcade/overgrowth") for _ in range(2)]
    pans = [set(), set()]
    for tick in range(300):
        for sound in runs[1].tree.find_all(Sound):
            sound.panning = 0
        runs[1].tree.find_all(Music)[0].set_intensity(tick / 300)
        for run, heard in zip(runs, pans, strict=True):
            run.step(["fire", "left"])
            heard.update(effect.pan for effect in run.tree.speaker.effects)
    assert runs[0].checksum() == runs[1].checksum()
    assert min(pans[0]) < -0.2
    assert pans[1] < pans[0]
