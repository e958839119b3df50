"""A game from an example, the signals of a test run, and the export to the web."""

import time
import urllib.request
import webbrowser

import pytest

from game.shell.run.content import Content
from game.shell.run.run import Run
from game.shell.run.trace import Trace
from game.shell.saves.settings import Settings
from game.shell.saves.writer import BackgroundWriter
from game.studio.editor import web_export
from game.studio.editor.examples import EXAMPLES, new_game
from game.studio.editor.model import Editor
from game.studio.editor.playtest import Playtest
from game.studio.web.build import BuiltSite

BARE, BREAKOUT, *_ = EXAMPLES
NOISY = """type: Level
children:
  Fast: {type: Timer, wait_time: 0.02, autostart: true}
  Count: {type: Counter, goal: 30}
  Drop: {type: Spawner, spawns: {scene: drop}, position: [90, 40]}
connections:
  - {signal: Fast.timeout, to: Count.add, unless: {node: Count, above: {value: 29}}}
  - {signal: Count.reached, to: Drop.spawn}
"""
DROP = """type: Node2D
children:
  Fuse: {type: Sequence, steps: [{wait: 0.1}]}
"""


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda each: each.name)
def test_a_copy_of_each_example_has_its_title_and_no_mistake(example, tmp_path):
    editor = Editor(tmp_path / "mine")
    new_game(editor, example, "My Game!")
    assert (editor.file.path, editor.problems) == (tmp_path / "mine/levels/my_game.yaml", [])
    assert editor.scene.root.title == "My Game!"
    assert "--data examples" not in editor.file.text


def test_a_new_game_replaces_no_file(tmp_path):
    ball = tmp_path / "scenes/breakout/ball.yaml"
    ball.parent.mkdir(parents=True)
    mine = f"# Mine\n{(BREAKOUT.folder / 'scenes/breakout/ball.yaml').read_text()}"
    ball.write_text(mine)
    editor = Editor(tmp_path)
    new_game(editor, BREAKOUT, "Bricks")
    assert ball.read_text() == mine
    assert "had already" in editor.message
    with pytest.raises(Exception, match="is taken"):
        new_game(editor, BARE, "Bricks")


def test_the_bare_level_is_a_click_away_and_can_be_won(edit):
    driver = edit()
    driver.click("example:bare")
    driver.type("Mine")
    driver.click("Create")
    run = Run(Content(driver.project.folder), "mine", seed=1)
    for _ in range(120):
        run.step(["right"])
    assert run.level.result == "won"


@pytest.fixture
def noisy(tmp_path):
    for name, text in (("levels/noisy.yaml", NOISY), ("scenes/drop.yaml", DROP)):
        (tmp_path / "mine" / name).parent.mkdir(parents=True)
        (tmp_path / "mine" / name).write_text(text)


def test_the_log_is_the_trace_whatever_is_sought_or_played_over(noisy, tmp_path):
    editor = Editor(tmp_path / "mine")
    editor.open(editor.path_of("noisy"))
    settings = Settings(None, BackgroundWriter(), editor.say, editor.content.catalog)
    playtest = Playtest(editor.content, editor.file, 1, settings)
    for _ in range(100):
        playtest.step(())
    for tick in (10, 95, 40):
        playtest.go_to(tick)
        playtest.catch_up(60)
    for _ in range(40):
        playtest.step(())

    traced = []
    run = Run(editor.content, "noisy", 1)
    run.tree.on_signal = Trace((), lambda _, line: traced.append((run.recorder.replay.ticks, line)))
    for _ in range(80):
        run.step()
    logged = playtest.signals.emissions
    assert len(logged) > 60
    assert [
        (each.tick, {"node": each.node, "signal": each.signal, **each.arguments}) for each in logged
    ] == traced


def test_a_signal_leads_to_its_moment_and_its_node_and_noisy_ones_are_hidden(edit, noisy):
    driver = edit("noisy")
    driver.click("Play")
    driver.frames(20, seconds=0.1)
    driver.press("escape")
    assert driver.has("1 hidden")
    assert "timeout" not in driver.text

    driver.fill("Search signals", "reached")
    driver.click("Count.reached")
    assert driver.project.selection == ["Count"]
    assert driver.ui.viewport.running.root.children[0].get_node("Count").value == 30

    driver.fill("Search signals", "fuse")
    driver.click("Node2D/Fuse.finished")
    assert driver.project.selection == ["Drop"]
    driver.click("Node2D/Fuse.finished", times=2)
    assert (driver.project.file.path.name, driver.project.selection) == ("drop.yaml", ["Fuse"])

    driver.fill("Search signals", " ")
    driver.click("Signals")
    driver.click("changed")
    assert "changed" not in driver.text


def export(driver, folder):
    driver.click("File")
    driver.click("Export to the web...")
    driver.fill("Folder", str(folder))
    driver.fill("Title", "Far Side")


@pytest.mark.slow
def test_an_export_that_fails_in_its_process_says_why(edit, noisy, tmp_path):
    (tmp_path / "far_side_web").mkdir()
    (tmp_path / "far_side_web/index.html").write_text("Mine")
    driver = edit("noisy")
    export(driver, tmp_path)
    while not driver.has("Back"):
        assert "Building Far Side" in driver.text
        driver.frames(1)
        time.sleep(0.05)
    assert "is not from “invaders web”" in driver.text
    assert (tmp_path / "far_side_web/index.html").read_text() == "Mine"


def test_an_exported_site_is_served_to_the_browser(edit, noisy, tmp_path, monkeypatch):
    """A real build needs the network, and is in tests/browser."""

    class InProcess:
        def __init__(self, work, *arguments):
            self.messages = []
            work(self, *arguments)

        def send(self, message):
            self.messages.append(message)

        def receive(self):
            return self.messages

        def close(self):
            pass

    def build_site(output, pack):
        output.mkdir()
        (output / "index.html").write_text(pack.name)
        return BuiltSite("Far Side", 1, 1)

    pages = []
    monkeypatch.setattr(web_export, "build_site", build_site)
    monkeypatch.setattr(web_export, "Worker", InProcess)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    monkeypatch.setattr(webbrowser, "open", lambda address: pages.append(direct.open(address).read()))
    driver = edit("noisy")
    export(driver, tmp_path)
    # Nothing stirs the window when a build ends, so the dialog must ask for the frames that show it.
    driver.ui.dialogs.show(driver.ui.dialogs.current)
    driver.frames(1)
    assert driver.ui.wait == 0
    driver.frames(3)
    assert driver.ui.wait > 0
    driver.click("Play it in a browser")
    assert pages == [b"far_side.pack"]
    assert "It is at http://127.0.0.1:" in driver.text
