import itertools
import random

import pytest
from PIL import Image

from engine import Rect
from engine.backend.atlas import PICTURES_KEPT, Atlas
from engine.core.canvas import Picture


@pytest.fixture
def atlas(content):
    return Atlas(content.folders, {})


def test_sprites_of_any_size_lie_inside_their_page_and_apart(atlas):
    chance = random.Random(1)
    sizes = [(chance.randint(1, 260), chance.randint(1, 260)) for _ in range(150)] + [(2000, 3), (1024, 200)]
    regions = [atlas.add(Image.new("RGBA", size)) for size in sizes]
    boxes = [(page, Rect(x, y, x + width, y + height)) for page, x, y, width, height in regions]
    assert [box.size for _, box in boxes] == sizes
    assert all(box.right <= page.size[0] and box.bottom <= page.size[1] for page, box in boxes)
    assert not any(a.overlaps(b) for (one, a), (other, b) in itertools.combinations(boxes, 2) if one is other)


def test_only_the_pictures_used_last_are_kept(atlas):
    steady = atlas.picture(Picture((9, 9), ()))
    for width in range(1, 50):
        atlas.picture(Picture((width, 1), ()))
        assert atlas.picture(Picture((9, 9), ())) is steady
        atlas.trim()
    assert len(atlas.pages) == 1 + PICTURES_KEPT
