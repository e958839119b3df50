import shutil
from pathlib import Path

import pytest

from engine import Label
from engine.backend.batch import Batch
from engine.backend.frame import QUAD
from game import SHIPPED, Content
from tests.engine.assets.made_fonts import write_font
from tests.game.cli.test_packs import write
from tests.game.shell.keys import Person

SCENE = Path("mine/scenes/s.yaml")


@pytest.fixture
def mine(invaders):
    write_font(Path("mine/assets/fonts/boxes.otf"))
    SCENE.parent.mkdir()
    return lambda lines: SCENE.write_text(f"type: Label\n{lines}", encoding="utf-8")


@pytest.mark.parametrize(
    ("lines", "size"),
    [
        ("text: VA VA\nfont: boxes\nfont_size: 10", (31, 12)),
        ("text: VA VA\nfont: boxes.otf\nfont_size: 10\nsize: 2\nwrap: 40", (28, 48)),
        ("text: 00 00\nwrap: 15", (11, 24)),
    ],
)
def test_a_label_knows_its_size_without_a_window(mine, lines, size):
    mine(lines)
    content = Content("mine")
    label = content.new_tree().add(content.library.load("s").instantiate())
    assert label.measure() == label.extent(Batch(content.folders)).size == size


def test_letters_are_drawn_on_the_fonts_baseline(mine):
    write_font(Path("mine/assets/fonts/boxes.ttf"))
    content = Content("mine")
    tree = content.new_tree()
    tree.add(Label(text="Aj", font="boxes", font_size=10, shadow=False, position=(100, 50)))
    [run] = [run for run in Batch(content.folders).collect(tree) if run.parts]
    assert [quad[:2] for quad in QUAD.iter_unpack(b"".join(run.parts))] == [(101, 52), (107, 54)]


def test_a_font_that_python_names_wrongly_is_reported_and_the_pixel_font_stands_in(mine, capsys):
    batch, label = Batch(Content("mine").folders), Label(text="A", font="boxs")
    assert label.extent(batch) == Label(text="A").extent(batch)
    assert "did you mean `boxes`?" in capsys.readouterr().err
    with pytest.raises(LookupError, match="`boxs` in fonts/"):
        label.measure()


@pytest.mark.parametrize(
    ("file", "lines", "message"),
    [
        ("a.txt", "font: boxs", "2:7: `font`: there is no file `fonts/boxs.ttf`; did you mean `boxes`?"),
        (
            "bad.ttf",
            "font: bad",
            "2:7: `font`: cannot use mine/assets/fonts/bad.ttf: it is not a valid, scalable TTF",
        ),
        (
            "bad.ttf",
            "text: A",
            "mine/assets/fonts/bad.ttf:1:1: cannot use this file: it is not a valid, scalable TTF",
        ),
        ("web.woff2", "font: web", "export mine/assets/fonts/web.woff2 as a TTF"),
        ("a.txt", "font_size: 20", "2:12: `font_size` needs a `font`; for the pixel font, use `size`"),
        ("a.txt", "font: boxes\nfont_size: 999", "3:12: `font_size`"),
    ],
)
def test_a_mistake_about_a_font_is_located(invaders, mine, file, lines, message):
    Path("mine/assets/fonts", file).write_text("not a font")
    mine(lines)
    target = "mine" if lines == "text: A" else f"--data mine {SCENE}"
    assert message in invaders(f"check {target}", status=1).output


def test_check_warns_of_letters_that_the_font_lacks(invaders, mine):
    mine("text: A jet\nfont: boxes")
    assert "2:7: warning: the font `boxes` lacks `et`" in invaders("check --data mine", SCENE).output


def test_fonts_and_music_travel_in_a_pack(invaders, mine, content, saves_folder):
    sign = "Sign: {type: Label, text: VA, font: boxes, font_size: 10}"
    hum = "Hum: {type: Music, music: hum}"
    files = {
        "levels/first.yaml": f"scene: levels/invaders\nchildren:\n  {sign}\n  {hum}",
        "assets/music/hum.ogg": (SHIPPED / "assets/music/invaders.ogg").read_bytes(),
    }
    write(Path("mine"), files)
    invaders("pack mine -o mine.pack")
    shutil.rmtree("mine")
    invaders("install mine.pack")
    me = Person.launch(content, saves_folder)
    me.app.play_pack("mine", "levels/first")
    assert me.level.get_node("Sign").measure() == (14, 12)
    assert me.tree.display.hints.folders.find("music", "hum", ".ogg").is_relative_to(saves_folder)
