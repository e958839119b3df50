import pytest

from engine import AnimatedSprite, Sprite
from tests.engine.core.probes import drawn


def frames(tree, sprite, ticks):
    shown = []
    for _ in range(ticks):
        tree.step()
        shown.append(sprite.frame)
    return shown


def test_a_sprite_draws_one_frame_of_its_sheet(tree):
    tree.add(Sprite(texture="ship", frames=4, rows=2, frame=1, row=1))
    assert [(mark.what, mark.frame, mark.at) for mark in drawn(tree)] == [("ship", 5, (0, 0))]


def test_an_uncentred_sprite_has_the_corner_of_a_frame_at_its_position(tree):
    tree.add(Sprite(texture="ship", frames=4, rows=2, centered=False))
    assert drawn(tree)[0].at == (6, 6)


def test_a_sprite_with_no_texture_draws_nothing(tree):
    tree.add(Sprite())
    assert drawn(tree) == []


@pytest.mark.parametrize(
    ("properties", "shown"),
    [
        ({"fps": 30}, [0, 1, 1, 2, 2, 3, 3, 0]),
        ({"fps": 180}, [3, 2, 1, 0]),
        ({"fps": 60, "first_frame": 1, "last_frame": 2}, [1, 2, 1, 2]),
        ({"fps": 60, "playing": False}, [0, 0]),
        ({"fps": 0}, [0, 0]),
    ],
)
def test_an_animation_loops_over_its_frames_at_its_rate(tree, properties, shown):
    assert frames(tree, tree.add(AnimatedSprite(frames=4, **properties)), len(shown)) == shown


def test_an_animation_that_does_not_loop_finishes_once_and_can_play_again(tree):
    sprite, ends = tree.add(AnimatedSprite(frames=3, fps=60, loop=False)), []
    sprite.finished.connect(lambda: ends.append(tree.ticks))
    assert frames(tree, sprite, 5) == [1, 2, 2, 2, 2]
    sprite.play()
    tree.step(5)
    assert ends == [3, 8]


def test_stop_stands_on_the_first_frame(tree):
    sprite = tree.add(AnimatedSprite(frames=4, fps=60))
    tree.step(2)
    sprite.stop()
    assert frames(tree, sprite, 2) == [0, 0]


@pytest.mark.parametrize("name", ["frame", "row", "first_frame", "last_frame"])
def test_a_frame_outside_the_sheet_is_a_flaw(name):
    assert [flaw.where for flaw in AnimatedSprite(frames=4, rows=4, **{name: 4}).flaws()] == [(name,)]
    assert list(AnimatedSprite(frames=4, rows=4, **{name: 3}).flaws()) == []
