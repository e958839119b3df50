import random
import shutil
import subprocess
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Folders
from engine.assets import bidi, faces
from engine.assets.fonts import OutlineFont, PixelFont, pixel_font
from engine.assets.media import BadAsset
from tests.engine.assets.made_fonts import write_font


def forget_the_system():
    for cached in (faces.system_glyph, faces._fontconfig_fonts, faces._system_face):
        cached.cache_clear()


@pytest.fixture
def font():
    forget_the_system()
    yield PixelFont(*(Folders().find("fonts", "pixel", suffix) for suffix in (".png", ".txt")))
    forget_the_system()


@pytest.fixture(params=["ttf", "otf"])
def file(request, tmp_path):
    return write_font(tmp_path / f"boxes.{request.param}")


def ink(font, char):
    return font.glyph(char).image.getchannel("A").tobytes()


def lines(font, text, wrap=0):
    return ["".join(char for char, _ in line.letters) for line in font.layout(text, wrap)]


@pytest.mark.skipif(not shutil.which("fc-match"), reason="fontconfig is not installed")
def test_letters_outside_the_pixel_font_come_from_a_system_font(font):
    inks = [ink(font, char) for char in "Жщλ"]
    assert all(map(any, inks))
    assert len(set(inks)) == 3


def test_with_no_system_font_a_letter_still_takes_room_and_shows_a_mark(font, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(faces, "FALLBACK_FONTS", ())
    assert any(ink(font, "Ж"))
    assert font.glyph("Ж").advance > 1


def test_the_system_is_asked_once_however_many_letters_are_lacking(font):
    with mock.patch("subprocess.run", wraps=subprocess.run) as run:
        font.layout("".join(map(chr, range(0x4E00, 0x4F00))) + "Жλ", 0)
    assert run.call_count == 1


def test_an_accent_typed_as_two_characters_is_one_letter(font):
    assert font.layout("e\u0301", 0) == font.layout("\u00e9", 0)


def test_digits_are_equally_wide_so_counters_hold_still(font):
    assert len({font.glyph(digit).advance for digit in "0123456789"}) == 1


def test_text_wraps_between_words_and_inside_one_that_is_too_long(font):
    room = font.measure("00000").x
    assert lines(font, "00 00 000\n0", room) == ["00 00", "000", "0"]
    assert lines(font, "0" * 12, room) == ["00000", "00000", "00"]


@settings(derandomize=True, deadline=None)
@given(st.text("iW. \n", max_size=60), st.integers(8, 80))
def test_wrapping_loses_no_letter_and_leaves_no_line_too_wide(text, room):
    font = pixel_font(Folders())
    wrapped = lines(font, text, room)
    assert "".join("".join(wrapped).split()) == "".join(text.split())
    assert all(font.measure(line.strip()).x <= room for line in wrapped)


@pytest.mark.parametrize("scale", [1, 3])
def test_a_file_gives_its_own_widths_and_line_height(file, scale):
    assert OutlineFont(file, 10 * scale).measure("VA j\nA") == (21 * scale, 24 * scale)


def test_a_letter_may_hang_below_the_line_and_to_its_left(file):
    image, advance, left, top = OutlineFont(file, 10).glyph("j")
    assert (image.size, advance, left, top) == ((3, 7), 4, -1, -5)


def test_what_a_file_lacks_comes_from_the_system_at_its_size(file):
    font = OutlineFont(file, 40)
    assert font.lacking("A Bé\tB\n") == ["B", "é"]
    assert font.glyph("B").image.height > 20


def test_a_font_of_giant_letters_is_refused(tmp_path):
    with pytest.raises(BadAsset):
        OutlineFont(write_font(tmp_path / "giant.ttf", stretch=30), 128)


def test_a_spoilt_font_draws_or_is_refused(file):
    good, chance, refused = file.read_bytes(), random.Random(1), 0
    for _ in range(150):
        data = bytearray(good[: chance.choice([len(good), len(good), chance.randrange(1, len(good))])])
        for _ in range(4):
            data[chance.randrange(len(data))] = chance.randrange(256)
        file.write_bytes(data)
        try:
            assert OutlineFont(file, 16).measure("AV jB", 30).y > 0
        except BadAsset:
            refused += 1
    assert 0 < refused < 150


HEBREW = str.maketrans("ABCDEF", "אבגדהו")


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("ABC DE!", "!ED CBA"),
        ("ABC 1,250 DE", "ED 1,250 CBA"),
        ("ABC 50%", "50% CBA"),
        ("12 ABC", "CBA 12"),
        ("AB (CD) EF", "FE (DC) BA"),
        ("AB red 5 CD.", ".DC red 5 BA"),
        ("say AB CD, now", "say DC BA, now"),
        ("go 3 AB 12 up", "go 3 12 BA up"),
        ("AB\nup!", "BA\nup!"),
    ],
)
def test_hebrew_runs_from_right_to_left_round_numbers_and_latin(font, typed, seen):
    assert "\n".join(lines(font, typed.translate(HEBREW))) == seen.translate(HEBREW)


def test_right_to_left_text_wraps_with_its_first_word_on_top(font):
    text = "AB CD".translate(HEBREW)
    assert lines(font, text, font.measure(text).x - 2) == [text[1::-1], text[:2:-1]]


@pytest.mark.parametrize(
    ("typed", "forms"),
    [
        ("مرحبا", "\ufee3\ufeae\ufea3\ufe92\ufe8e"),
        ("سلام", "\ufeb3\ufefcم"),
        ("ب\u064eب ب", "\ufe91\u064e\ufe90 ب"),
    ],
)
def test_arabic_letters_join(typed, forms):
    assert bidi.joined(typed) == forms
