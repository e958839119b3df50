"""Bytes to text, in each encoding that the manual lists."""

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from engine import ContentError
from engine.scenes.text import decode_file

WINDOWS_1252 = bytes(range(32, 256)).decode("cp1252", "ignore")
ANY_TEXT = st.text(st.characters(exclude_categories=["Cc", "Cs"]), min_size=1, max_size=12)


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(mark, f"utf-{form}") for mark in ("", "\ufeff") for form in ("8", "16-le", "16-be", "32-le", "32-be")],
)
@given(words=ANY_TEXT)
@example(words="ÄÖÜß")
@example(words="→È")
@example(words="★ ★ ★")
def test_the_shortest_unicode_file_is_read_exactly_and_can_be_written_back(mark, encoding, words):
    text = f"{mark}a: {words}"
    data = text.encode(encoding)
    decoded = decode_file(data, "file")
    assert (decoded.text, decoded.has_bom) == (f"a: {words}", bool(mark))
    assert text.encode(decoded.encoding) == data


@given(words=st.text(WINDOWS_1252, min_size=1, max_size=12))
@example(words="é\n")
def test_the_shortest_windows_1252_file_is_read_exactly_unless_it_is_utf_8_too(words):
    data = f"a: {words}".encode("cp1252")
    assume("\ufffd" in data.decode("utf-8", "replace"))
    assert decode_file(data, "file").text == f"a: {words}"


def test_text_in_another_encoding_is_refused_with_the_fix():
    with pytest.raises(ContentError, match=r"file:1:1: this is not text in UTF-8.*save it as UTF-8"):
        decode_file("text: 「はい」、です。".encode("shift_jis"), "file")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_file_that_holds_only_a_bom_is_empty(encoding, capsys):
    assert decode_file("".encode(encoding), "file").text == ""
    assert capsys.readouterr().err == ""
