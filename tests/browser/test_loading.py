"""The first menu comes before the other games."""

import html
import json
import re
from pathlib import Path

import pytest

from tests.browser.conftest import DESKTOP
from tests.browser.playing import IN_PLAY, drop, picture, place_of, ticks
from tools.browser import Tab

MOON = Path(__file__).parents[1] / "fixtures" / "moon.pack"
CARDS = [(40, 200, 380, 620), (900, 200, 1240, 620)]


@pytest.fixture
def slow_site(browser, collection, sites):
    """Opens the collection while the download of its other games hangs. Also gives what lets that go on."""
    index = html.unescape((sites / "any folder" / "arcade" / "index.html").read_text(encoding="utf-8"))
    (games,) = json.loads(re.search(r'"games": (\[.*?\])', index)[1])
    held = []
    tabs = []

    def open_site(query=""):
        tabs.append(Tab(context, collection + query, with_games=False))
        while not held:
            ticks(tabs[0])
        return tabs[0], held[0].continue_

    with browser.new_context(**DESKTOP) as context:
        context.route(f"**/{games['url']}", lambda route: route.continue_() if held else held.append(route))
        yield open_site
        assert not tabs[0].errors


def test_the_menu_is_whole_without_the_other_games_and_a_choice_waits_for_them(slow_site):
    tab, arrive = slow_site()
    size = "__import__('os').path.getsize('/app/game/content/{}')".format
    assert tab.value(size("assets/sprites/haunt/logo.png")) == 0
    assert tab.value(size("data/scenes/barrage/menu.yaml")) == 0
    shown = picture(tab, "app.tree")
    assert all(len(shown.crop(card).getcolors(1 << 20)) > 20 for card in CARDS)
    for button in ("%Play", "%Daily", "%Arcade", "%Haunt"):
        tab.page.mouse.click(*place_of(tab, button))
        ticks(tab, 5)
    assert tab.value("[app.game.name, app.session, app.pages, app.messages.problem]") == [
        "invaders",
        None,
        [],
        None,
    ]
    arrive()
    tab.wait_until("app.game.name == 'haunt'")
    tab.run("app.play('haunt')")
    tab.wait_until(IN_PLAY)
    assert not tab.value("app.messages.notice or list(app.content.catalog.failed)")


def test_a_link_and_a_dropped_pack_wait_for_the_other_games(slow_site):
    tab, arrive = slow_site("?level=barrage")
    drop(tab, "moon.pack", MOON.read_bytes())
    ticks(tab, 30)
    assert tab.value("[app.session, app.messages.problem]") == [None, None]
    arrive()
    tab.wait_until("app.session and app.game.name == 'barrage' and app.profile.packs.all()")
