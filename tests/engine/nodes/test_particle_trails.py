from types import SimpleNamespace

import pytest

from engine import Particles, SceneTree, Vec2


@pytest.mark.parametrize(("trail", "x"), [(True, 50), (False, 150)])
def test_a_trail_stays_behind_its_emitter(trail, x):
    smoke = SceneTree(1).add(Particles(position=Vec2(50, 20), speed=0, count=1, trail=trail, autoplay=True))
    smoke.position += (100, 0)
    drawn = []
    smoke.draw(SimpleNamespace(sprite=lambda texture, at, *rest: drawn.append(smoke.position + at)))
    assert drawn == [(x, 20)]
