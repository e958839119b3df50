"""What needs no browser and no download. The rest is in tests/browser."""

import io
import sys
import zipfile

import pytest
from click.testing import CliRunner

from engine.backend.web.keys import KEYS as BROWSER_KEYS
from game.cli.main import main
from game.cli.site import button_actions
from game.shell.known_keys import KEYS
from game.shell.links import follow_link, link_to
from game.shell.run.run import Run
from game.shell.saves.transfer import export_saves, import_saves
from game.studio.web import runtime
from tests.game.shell.keys import Person


@pytest.fixture
def web(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path / "cache")
    return lambda *words: CliRunner().invoke(main, ["web", "-o", str(tmp_path / "site"), *map(str, words)])


def test_without_npm_it_says_what_to_install(web, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "install Node.js" in web().output
    assert not (tmp_path / "site").exists()


def test_a_failed_download_says_so_and_leaves_no_cache(web, tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "_tool", lambda name: sys.executable)
    assert "could not download Pyodide. The first build needs the network." in web().output
    assert not list((tmp_path / "cache").iterdir())


def test_somebody_elses_page_is_not_replaced(web, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("Mine")
    assert "is not from `invaders web`" in web().output
    assert (tmp_path / "site" / "index.html").read_text() == "Mine"


def test_a_bad_pack_is_refused_before_any_download(web, tmp_path):
    (tmp_path / "bad.pack").write_text("nothing")
    assert "bad.pack" in web("--pack", tmp_path / "bad.pack").output
    assert not (tmp_path / "cache").exists()


def test_a_browsers_keys_have_the_desktops_names():
    assert set(BROWSER_KEYS.values()) <= set(KEYS)


@pytest.mark.parametrize(
    "link",
    ["", "game=haunt", "level=pincer", "level=campaigns/haunt_nights", "game=invaders&daily=2026-01-02"],
)
def test_a_link_opens_what_it_was_made_from(content, link):
    app = Person.launch(content, None).app
    follow_link(app, link)
    assert link_to(app) == link
    assert not app.profile.notices


@pytest.mark.parametrize(
    "link",
    ["game=%1B[2J", "level=../levels/pincer", "level=ui/options", "daily=soon", "level=pincer&pack=moon"],
)
def test_a_link_to_nothing_leaves_the_menu_and_says_so(content, link):
    app = Person.launch(content, None).app
    follow_link(app, link)
    assert app.session is None
    assert app.profile.notices[0].endswith("which is not here.")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("type: Level", ["fire"]),
        ("{type: Level, children: {Dash: {type: ActionInput, action: dash}}}", ["fire", "dash"]),
        ("scene: levels/invaders", ["fire"]),
    ],
)
def test_a_touch_screen_has_a_button_for_each_action_that_a_level_takes(content, tmp_path, text, names):
    (tmp_path / "mine.yaml").write_text(text)
    assert [each.name for each in button_actions(Run(content, tmp_path / "mine.yaml"))] == names


def test_saves_are_exported_and_imported_whole(tmp_path):
    (tmp_path / "old" / "replays").mkdir(parents=True)
    (tmp_path / "old" / "replays" / "last.replay").write_bytes(b"run")
    import_saves(export_saves(tmp_path / "old"), tmp_path / "new")
    assert (tmp_path / "new" / "replays" / "last.replay").read_bytes() == b"run"


@pytest.mark.parametrize("names", [["scores.json", "../out"], ["scores.json", "/out"], ["holiday.jpg"]])
def test_an_import_of_anything_else_changes_nothing(tmp_path, names):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in names:
            archive.writestr(name, "{}")
    with pytest.raises(ValueError):
        import_saves(data.getvalue(), tmp_path / "saves")
    assert not (tmp_path / "saves").exists()
