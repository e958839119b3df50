"""A desktop's pack, dropped on the page."""

import numpy as np
from PIL import Image

from game import SHIPPED
from game.studio.packing import make_pack
from tests.browser.playing import IN_PLAY, drop, picture

PICTURES = {
    "plain.jpg": ("RGB", {}),
    "progressive.jpg": ("RGB", {"progressive": True}),
    "grey.jpg": ("L", {}),
    "print.jpg": ("CMYK", {}),
    "filtered.png": ("RGB", {}),
    "indexed.gif": ("P", {}),
}
SIZE = (200, 160)


def corner_of(number):
    return number % 3 * SIZE[0], number // 3 * SIZE[1]


def test_a_pack_with_every_kind_of_picture_installs_while_the_page_draws_and_plays(tab, tmp_path):
    sprites = tmp_path / "album/assets/sprites"
    sprites.mkdir(parents=True)
    source = Image.open(SHIPPED / "examples/leap/cover.png").resize((50, 40)).resize(SIZE)
    level = "type: Level\nchildren:\n"
    for number, (name, (mode, options)) in enumerate(PICTURES.items()):
        source.convert(mode).save(sprites / name, **options)
        x, y = corner_of(number)
        level += f"  S{number}: {{type: Sprite, texture: {name[:-4]}, position: [{x + 100}, {y + 80}]}}\n"
    (tmp_path / "album/levels").mkdir()
    (tmp_path / "album/levels/album.yaml").write_text(level)
    make_pack(tmp_path / "album", tmp_path / "album.pack")
    # A check on the page's own thread, which holds the picture, would call this.
    tab.run("import game.shell.packs.installing as installing; read = installing._read; del installing._read")

    drop(tab, "album.pack", (tmp_path / "album.pack").read_bytes())
    tab.wait_until("app.pages and 'album' in [pack.name for pack in app.profile.packs.all()]")
    tab.run("installing._read = read")
    tab.run("from game.shell.links import follow_link; follow_link(app, 'level=album&pack=album')")
    tab.wait_until(f"not app.starter.is_busy and {IN_PLAY}")
    shown = picture(tab, "app.session.run.tree").reduce(2)
    for number, name in enumerate(PICTURES):
        x, y = corner_of(number)
        found = np.asarray(shown.crop((x, y, x + SIZE[0], y + SIZE[1])), int)
        assert abs(found - np.asarray(Image.open(sprites / name).convert("RGB"))).mean() < 3, name
    tab.run("app.leave(); installing.uninstall('album', app.profile.packs)")


def test_the_site_has_the_text_of_each_licence(collection, sites):
    text = next(sites.glob("*/arcade/files/licenses.txt")).read_text("utf-8")
    for words in (
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "NumPy Developers",
    ):
        assert words in text
    assert "TERMS AND CONDITIONS FOR USE" in text.partition("\nnumpy ")[2]
