"""The editor in its real window."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from game import Content, Run
from game.shell.packs.installing import try_out
from game.studio.checking import check_all
from tests.game.studio.editor.walkthroughs import play_breakout
from tests.window.desktop import Game, x_server

pytest.importorskip("imgui_bundle", reason="the editor's extra is not installed")
ROOT = Path(__file__).parents[2]


class Editor(Game):
    def show(self):
        self.window = self.xdotool(
            "search", "--sync", "--onlyvisible", "--name", "yaml - Invaders Editor$"
        ).split()[-1]
        self.focus()
        return self

    @property
    def title(self):
        return self.xdotool("getwindowname", self.window).strip()

    def press_until(self, key, condition):
        def press():
            if not condition():
                self.press(key)
                time.sleep(0.5)
            return condition()

        self.wait_until(press)


@pytest.fixture
def start(display, tmp_path):
    editors = []

    def start(*arguments):
        editors.append(Editor(display, tmp_path, "edit", *arguments))
        return editors[-1].show()

    yield start
    for editor in editors:
        editor.end()


def test_work_outlives_a_kill_and_the_close_button_offers_to_save_it(start, tmp_path, saves_folder):
    level = tmp_path / "mine/levels/moon.yaml"
    level.parent.mkdir(parents=True)
    level.write_text("# Mine.\nscene: levels/invaders\n")
    editor = start(level)
    # Quicker than a frame, with Ctrl let go first.
    editor.xdotool("keydown", "ctrl", "keydown", "a", "keyup", "ctrl", "keyup", "a")
    editor.press_until("Return", lambda: editor.title == "*moon.yaml - Invaders Editor")
    editor.wait_until(lambda: any(saves_folder.glob("recovery/*.json")))
    editor.end()

    editor = start("--data", tmp_path / "mine")
    assert editor.title == "*moon.yaml - Invaders Editor"
    editor.click_close_button()
    editor.press_until("Return", lambda: editor.process.poll() is not None)
    assert (editor.exit_status(), editor.errors) == (0, "")
    assert level.read_text().startswith("# Mine.\nscene: levels/invaders\nchildren:\n")
    assert not any(saves_folder.glob("recovery/*"))


@pytest.mark.slow
def test_a_new_designer_makes_plays_and_packs_a_level_of_each_game(display, tmp_path):
    environment = {**os.environ, "DISPLAY": display, "ALSOFT_DRIVERS": "null"}
    command = [sys.executable, "-m", "tests.window.new_designer", tmp_path / "mine", tmp_path]
    subprocess.run(command, env=environment, cwd=ROOT, check=True, timeout=300)
    pack = try_out(tmp_path / "first_steps.pack", Content())
    assert {offer.title for offer in pack.offers} == {"Saucer wave", "Star storm", "Small house"}
    for level, words in (
        ("saucer_wave", "arcade/saucer"),
        ("star_storm", "bullets/star"),
        ("small_house", "haunt/cat"),
    ):
        assert words in (tmp_path / f"mine/levels/{level}.yaml").read_text()
    # The middle of the scene is drawn, and not only the panels round it.
    picture = Image.open(tmp_path / "house.png")
    x, y = picture.width * 0.45, picture.height * 0.42
    assert len(picture.crop((x - 50, y - 50, x + 50, y + 50)).getcolors(10_000)) > 100


@pytest.mark.slow
@pytest.mark.usefixtures("display")
def test_a_campaign_and_a_breakout_are_made_with_the_real_mouse_and_won(tmp_path):
    folder = tmp_path / "mine"
    # The usual screen is lower than the editor's window.
    with x_server(size=(1700, 1100)) as display:
        environment = {**os.environ, "DISPLAY": display, "ALSOFT_DRIVERS": "null"}
        command = [sys.executable, "-m", "tests.window.real_mouse", folder]
        subprocess.run(command, env=environment, cwd=ROOT, check=True, timeout=300)
    assert check_all(Content(folder), (folder,), is_data=True) == 6
    assert "  - card: {title: Half way}\n" in (folder / "campaigns/trio.yaml").read_text()
    assert play_breakout(folder, follows_ball=True) == ("won", 140)
    assert play_breakout(folder, follows_ball=False)[0] == "lost"
    run = Run(Content(folder), "campaigns/trio", seed=1)
    while not run.is_over and run.tree.ticks < 20_000:
        run.step(run.bot_actions())
    assert (run.level.result, run.level.number, len(run.level.taken)) == ("won", 3, 1)
