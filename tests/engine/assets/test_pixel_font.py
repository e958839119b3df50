import pytest
from PIL import Image

from engine.assets.fonts import PixelFont


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_list_of_characters_may_be_in_any_usual_encoding(tmp_path, encoding):
    Image.new("RGBA", (16, 24), "white").save(tmp_path / "pixel.png")
    (tmp_path / "pixel.txt").write_bytes("ab\r\néc\r\n".encode(encoding))
    assert PixelFont(tmp_path / "pixel.png", tmp_path / "pixel.txt").lacking("abcéz") == ["z"]
