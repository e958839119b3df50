"""Bytes to text, in each encoding that the manual lists."""

import subprocess
import sys

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from engine import ContentError
from engine.scenes.text import decode, encoding_of
from game import SHIPPED

WINDOWS_1252 = bytes(range(32, 256)).decode("cp1252", "ignore")
ANY_TEXT = st.text(st.characters(exclude_categories=["Cc", "Cs"]), min_size=1, max_size=12)


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), *(("\ufeff", f"utf-{form}") for form in ("8", "16-le", "16-be", "32-le", "32-be"))],
)
@given(words=ANY_TEXT)
@example(words="ÄÖÜß")
@example(words="→È")
@example(words="★ ★ ★")
def test_the_shortest_unicode_file_is_read_exactly_and_can_be_written_back(mark, encoding, words):
    text = f"{mark}a: {words}"
    data = text.encode(encoding)
    assert decode(data, "file") == text
    assert text.encode(encoding_of(data, "file")) == data


@given(words=st.text(WINDOWS_1252, min_size=1, max_size=12))
@example(words="é\n")
def test_the_shortest_windows_1252_file_is_read_exactly_unless_it_is_utf_8_too(words):
    data = f"a: {words}".encode("cp1252")
    assume("\ufffd" in data.decode("utf-8", "replace"))
    assert decode(data, "file") == f"a: {words}"


def test_text_in_another_encoding_is_refused_with_the_fix():
    with pytest.raises(ContentError, match=r"file:1:1: this is not text in UTF-8.*save it as UTF-8"):
        decode("text: 「はい」、です。".encode("shift_jis"), "file")


def test_the_shipped_files_load_without_the_slow_import():
    program = "import sys; from game.studio.checking import check_all; from game import Content\n"
    program += "check_all(Content(), (), False); sys.exit('charset_normalizer' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], cwd=SHIPPED).returncode == 0
