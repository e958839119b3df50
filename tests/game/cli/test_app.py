"""Building and starting an app, short of running PyInstaller. tests/test_wheel.py tries the app's files."""

import importlib
import io
import sys
from importlib import metadata
from pathlib import Path

import click
import numpy as np
import pytest
import soundfile
from PIL import Image

import engine
from game.cli import launcher
from game.cli.main import main
from game.shell import catalog
from game.shell.saves import profile
from game.studio.app import build
from game.studio.app.licenses import write_licenses
from game.studio.app.plan import WINDOW_ICON, plan_for


@pytest.fixture
def boxes(monkeypatch):
    """The message boxes that were shown."""
    shown = []
    monkeypatch.setattr(launcher, "show", lambda title, text, has_failed: shown.append((text, has_failed)))
    monkeypatch.setattr(main, "commands", main.commands)
    return shown


def failing(monkeypatch, problem):
    def play(*_):
        raise problem

    monkeypatch.setattr(engine, "play", play)


def without_streams(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)


@pytest.mark.parametrize("has_streams", [True, False])
@pytest.mark.parametrize(
    ("problem", "words"),
    [(engine.DisplayError("This needs OpenGL 3.3"), "OpenGL 3.3"), (KeyError("lost"), "The log is in")],
)
def test_a_failure_after_a_double_click_is_explained_in_a_box(
    boxes, monkeypatch, has_streams, problem, words
):
    failing(monkeypatch, problem)
    if not has_streams:
        without_streams(monkeypatch)
    assert launcher.run("invaders", "Invaders", []) == 1
    assert [(words in text, has_failed) for text, has_failed in boxes] == [(True, True)]


def test_a_crash_before_the_window_is_explained_too(boxes, monkeypatch):
    monkeypatch.setattr("game.cli.main.open_content", lambda *_: 1 / 0)
    assert launcher.run("invaders", "Invaders", []) == 1
    assert boxes[0][0].endswith("ZeroDivisionError: division by zero")


def test_a_clean_exit_shows_no_box_even_after_a_notice(boxes, monkeypatch):
    monkeypatch.setattr(engine, "play", lambda *_: print("A notice", file=sys.stderr))
    without_streams(monkeypatch)
    assert (launcher.run("invaders", "Invaders", []), boxes) == (0, [])


def test_a_terminal_gets_the_message_and_no_box(boxes, monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    failing(monkeypatch, engine.DisplayError("No display"))
    assert (launcher.run("invaders", "Invaders", []), boxes, terminal.getvalue()) == (1, [], "No display\n")


def test_a_command_answers_in_a_box_only_where_it_has_no_streams(boxes, monkeypatch, capsys):
    assert launcher.run("moth", "Moth", ["new", "game"]) == 2
    assert "No such command 'new'" in capsys.readouterr().err
    without_streams(monkeypatch)
    assert launcher.run("moth", "Moth", ["--version"]) == 0
    assert boxes == [(f"moth, version {metadata.version('invaders')}", False)]


@pytest.mark.parametrize(("name", "command"), [("mine.pack", "install"), ("best.replay", "replay")])
def test_a_file_that_is_dropped_on_the_program_is_opened(boxes, monkeypatch, tmp_path, name, command):
    file = tmp_path / name
    file.write_text("damaged")
    assert launcher.run("invaders", "Invaders", [str(file)]) == 1
    monkeypatch.setattr(launcher, "_command", lambda _, words: print(*words) or 0)
    assert launcher.run("invaders", "Invaders", [str(file)]) == 0
    assert name in boxes[0][0]
    assert boxes[1] == (f"{command} {file}", False)


def test_a_games_app_saves_under_its_own_name(monkeypatch):
    usual = profile.user_folder()
    monkeypatch.setattr(profile, "product", profile.product)
    monkeypatch.setattr(launcher, "run", lambda *_: 0)
    with pytest.raises(SystemExit):
        launcher.launch("moth", "Moth")
    assert profile.user_folder() == usual.with_name("moth")


def test_no_message_box_reads_the_message_as_a_script_or_markup():
    message = '<b>" & quit'
    osascript, zenity, kdialog, _ = launcher.message_boxes("Moth", message, has_failed=True)
    assert osascript[-3:] == ["--", "Moth", message]
    assert "--no-markup" in zenity
    assert '&lt;b>" &amp; quit' in kdialog[-1]


@pytest.mark.parametrize(
    ("game", "cause"), [("haunt", "comes with the collection"), ("moth", "no game `moth`")]
)
def test_a_game_that_cannot_have_an_app_is_refused_with_its_cause(invaders, game, cause):
    assert cause in invaders(f"app {game}", status=2).stderr
    assert not Path("dist").exists()


def test_a_folder_that_is_not_an_app_is_never_replaced(invaders):
    Path("invaders").mkdir()
    Path("invaders/notes.txt").write_text("mine")
    assert "is not an app" in invaders("app -o .", status=2).stderr
    assert Path("invaders/notes.txt").read_text() == "mine"


def test_a_failed_build_leaves_the_earlier_one_and_nothing_else(invaders, monkeypatch):
    def fail(spec):
        raise click.ClickException("PyInstaller failed")

    monkeypatch.setattr(build, "_run_pyinstaller", fail)
    Path("dist/invaders/licenses").mkdir(parents=True)
    Path("dist/invaders/licenses/README.txt").touch()
    invaders("app", status=1)
    assert [path.name for path in sorted(Path("dist").rglob("*"))] == ["invaders", "licenses", "README.txt"]


@pytest.fixture
def moth(tmp_path, monkeypatch):
    """Installs a game with the given data folder, and returns its package."""

    def moth(data="Path(__file__).parent / 'data'", requires=""):
        site = tmp_path / "site"
        (site / "moth").mkdir(parents=True)
        source = f"from pathlib import Path\nfrom game import Game\nGAME = Game(name='moth', data={data})"
        (site / "moth/__init__.py").write_text(source)
        (site / "moth-2.dist-info").mkdir()
        (site / "moth-2.dist-info/METADATA").write_text(f"Name: moth\nVersion: 2\n{requires}")
        (site / "moth-2.dist-info/entry_points.txt").write_text(f"[{catalog.ENTRY_POINTS}]\nmoth = moth:GAME")
        monkeypatch.syspath_prepend(site)
        importlib.invalidate_caches()
        return site / "moth"

    yield moth
    sys.modules.pop("moth", None)


def test_a_games_own_icon_and_dependencies_go_into_its_app(moth, tmp_path):
    icon = moth(requires="Requires-Dist: pytest") / "data/assets/sprites/moth/icon.png"
    icon.parent.mkdir(parents=True)
    Image.new("RGB", (16, 8), "red").save(icon)
    plan = plan_for("moth")
    build.stage(plan, tmp_path)
    assert plan.files[WINDOW_ICON] == icon
    with Image.open(tmp_path / build.ICON) as large:
        assert (large.getpixel((512, 512)), large.getpixel((0, 0))[3]) == ((255, 0, 0, 255), 0)
    assert {"pytest", "pluggy", "hypothesis"} & set(plan.excludes) == {"hypothesis"}


def test_data_that_an_app_could_not_find_is_refused(moth, invaders):
    moth(data="Path(__file__).parents[2]")
    assert "move it into the game's package" in invaders("app moth", status=1).stderr


def test_each_library_brings_its_licence_and_one_with_none_is_named(tmp_path):
    stray = tmp_path / "libstray.so.1"
    folder = tmp_path / "licenses"
    unknown = write_licenses(folder, [np.__file__, soundfile.__file__, str(stray)])
    assert [Path(each).name for each in unknown] == [stray.name]
    assert {path.name for path in folder.iterdir()} == {
        "README.txt",
        "numpy",
        "pyinstaller",
        "python",
        "soundfile",
    }
    assert "libvorbis" in (folder / "soundfile/license_notes.md").read_text("utf-8")
    # libsndfile's own, which is the LGPL.
    assert "LESSER GENERAL PUBLIC" in (folder / "soundfile/COPYING").read_text("utf-8")
    assert f"numpy {np.__version__}" in (folder / "README.txt").read_text("utf-8")
