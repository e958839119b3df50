import itertools

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image

from engine import Rect
from engine.backend.atlas import PICTURES_KEPT, Atlas
from engine.core.canvas import Picture


@pytest.fixture
def atlas(content):
    return Atlas(content.folders, {})


@settings(max_examples=20)
@given(sizes=st.lists(st.tuples(st.integers(1, 260), st.integers(1, 260)), min_size=30, max_size=150))
@example(sizes=[(260, 260)] * 40 + [(2000, 3), (1024, 200)])
def test_sprites_of_any_size_lie_inside_their_page_and_apart(content, sizes):
    atlas = Atlas(content.folders, {})
    regions = [atlas.add(Image.new("RGBA", size)) for size in sizes]
    boxes = [(page, Rect(x, y, x + width, y + height)) for page, x, y, width, height in regions]
    assert [box.size for _, box in boxes] == sizes
    assert all(box.right <= page.size[0] and box.bottom <= page.size[1] for page, box in boxes)
    assert not any(a.overlaps(b) for (one, a), (other, b) in itertools.combinations(boxes, 2) if one is other)


def test_pictures_that_are_put_off_are_only_listed(atlas):
    picture = Picture((8, 8), ())
    with atlas.pictures_put_off() as pictures:
        atlas.picture(picture)
    assert (pictures, len(atlas.pages)) == ([picture], 1)
    assert atlas.picture(picture).width == 8


def test_only_the_pictures_used_last_are_kept(atlas):
    steady = atlas.picture(Picture((9, 9), ()))
    for width in range(1, 50):
        atlas.picture(Picture((width, 1), ()))
        assert atlas.picture(Picture((9, 9), ())) is steady
        atlas.trim()
    assert len(atlas.pages) == 1 + PICTURES_KEPT
