"""A pack as a game of its own, on a phone that forbids storage, and a programmer's game."""

import itertools
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from game import Content
from game.studio.new_game import write_game
from game.studio.web.build import build_site
from tests.browser.playing import HERO, IN_PLAY, place_of, told
from tools.browser import Tab

MOON = Path(__file__).parents[1] / "fixtures" / "moon.pack"
UPRIGHT = {"width": 390, "height": 750}
SIDEWAYS = {"width": 800, "height": 360}


@pytest.fixture(scope="module")
def phone(browser, sites, host):
    build_site(sites / "moon.zip", pack=MOON)
    with zipfile.ZipFile(sites / "moon.zip") as archive:
        archive.extractall(sites / "moon")
    context = browser.new_context(viewport=UPRIGHT, has_touch=True, is_mobile=True, device_scale_factor=1.5)
    context.add_init_script(
        """for (const name of ["indexedDB", "caches"]) {
            Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
        }"""
    )
    tab = Tab(context, f"{host.url}/moon/")
    yield tab
    assert not tab.errors
    context.close()


def middle(tab, selector):
    box = tab.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_forbidden_storage_gives_a_notice(phone):
    told(phone, "forbids")


def test_a_pack_is_played_by_touch_and_leaving_returns_to_its_own_menu(phone):
    assert phone.value("app.screen.get_node('%Title').text") == phone.page.title()
    phone.run("app.screen.get_node('%Menu').buttons[0].name = 'First'")
    phone.page.touchscreen.tap(*place_of(phone, "Front/Menu/First"))
    phone.wait_until(IN_PLAY)
    assert phone.value("app.session.pack") == "moon"
    # The pack's level is lost within seconds, and nothing hurts this ship.
    phone.run("app.play('barrage', {'difficulty': 0})")
    phone.wait_until(f"{IN_PLAY} and app.game.name == 'barrage'")
    start, _ = phone.value(HERO)
    x, y = middle(phone, "#stick")
    fire = middle(phone, "#large button:text('Fire')")
    fingers = [{"x": x - 50, "y": y, "id": 0}, {"x": fire[0], "y": fire[1], "id": 1}]
    screen = phone.page.context.new_cdp_session(phone.page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    phone.wait_until(f"{HERO}.x < {start} - 4 and app.tree.input.is_held('fire')")
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone.wait_until("not app.tree.input.held")
    phone.page.tap("#small button:text('Pause')")
    phone.wait_until("app.tree.paused")
    phone.run("app.leave()")
    assert phone.value("list(app.sources.values())") == ["ui/pack_menu"]


@pytest.mark.parametrize("screen", [SIDEWAYS, UPRIGHT])
def test_no_control_covers_the_picture_or_another_and_each_pixel_is_the_screens(phone, screen):
    phone.page.set_viewport_size(screen)
    phone.run("app.play('barrage', {'difficulty': 0})")
    phone.wait_until(f"not app.starter.is_busy and {IN_PLAY} and app.game.name == 'barrage'")
    phone.page.wait_for_selector("#large button:text('Dash')")
    boxes = [each.bounding_box() for each in phone.page.locator("canvas, #stick, .touch button, nav").all()]
    assert len(boxes) >= 9
    for box in boxes:
        assert 0 <= box["x"] <= screen["width"] - box["width"]
        assert 0 <= box["y"] <= screen["height"] - box["height"]
    for one, other in itertools.combinations(boxes, 2):
        assert any(
            one[start] + one[side] <= other[start] or other[start] + other[side] <= one[start]
            for start, side in (("x", "width"), ("y", "height"))
        )
    phone.page.wait_for_function(
        "(canvas => Math.abs(canvas.width - 1.5 * canvas.clientWidth) < 1)(document.querySelector('canvas'))"
    )


def test_a_new_game_plays_and_keeps_its_saves_apart(desktop, open_tab, sites, host, tmp_path):
    write_game(Content(), tmp_path / "moth")
    installed = tmp_path / "moth" / "moth-1.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: moth\nVersion: 1\nRequires-Dist: invaders\n")
    (installed / "entry_points.txt").write_text("[invaders.games]\nmoth = moth:GAME\n")
    path = os.pathsep.join([str(tmp_path / "moth"), str(Path(__file__).parents[2])])
    command = [sys.executable, "-m", "game", "web", "moth", "-o", sites / "moth"]
    subprocess.run(command, env={**os.environ, "PYTHONPATH": path}, check=True)
    open_tab.run("app.profile.scores.submit_score('levels/moth', 5); app.profile.scores.file.save_soon()")
    open_tab.page.evaluate("invaders.saves.sync()")
    tab = Tab(desktop, f"{host.url}/moth/")
    assert tab.value("[*app.content.catalog.games, app.profile.scores.high_score('levels/moth')]") == [
        "moth",
        0,
    ]
    tab.page.keyboard.press("Enter")
    tab.wait_until(f"{IN_PLAY} > 30")
    tab.run("app.quit()")
    tab.page.wait_for_selector("#again")
    assert not tab.errors
    tab.page.close()
