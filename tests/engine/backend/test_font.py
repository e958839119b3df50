import shutil

import pytest

from engine.backend import font as fonts
from engine.backend.atlas import Atlas


@pytest.fixture
def font(content):
    fonts._system_glyph.cache_clear()
    fonts._system_fonts.clear()
    return fonts.Font(Atlas(content.folders, {}))


def ink(font, char):
    region = font.glyph(char).region
    (image,) = (image for x, y, image in region.page.uploads if (x, y) == (region.x, region.y))
    return image.getchannel("A").tobytes()


@pytest.mark.skipif(not shutil.which("fc-match"), reason="fontconfig is not installed")
def test_letters_outside_the_pixel_font_come_from_a_system_font(font):
    inks = [ink(font, char) for char in "Жщλ"]
    assert all(map(any, inks))
    assert len(set(inks)) == 3


def test_with_no_system_font_a_letter_still_takes_room_and_shows_a_mark(font, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(fonts, "USUAL_FONTS", ())
    assert any(ink(font, "Ж"))
    assert font.glyph("Ж").advance > 1


def test_an_accent_typed_as_two_characters_is_one_letter(font):
    assert font.layout("e\u0301", 0) == font.layout("\u00e9", 0)


def test_digits_are_equally_wide_so_counters_hold_still(font):
    assert len({font.glyph(digit).advance for digit in "0123456789"}) == 1


def test_text_wraps_between_words_and_inside_one_that_is_too_long(font):
    def lengths(text):
        return [len(line.glyphs) for line in font.layout(text, font.layout("00000", 0)[0].width)]

    assert lengths("00 00 000\n0") == [5, 3, 1]
    assert lengths("0" * 12) == [5, 5, 2]
