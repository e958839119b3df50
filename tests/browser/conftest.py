"""One browser, one built collection and one open page serve most tests, as each is slow to start."""

import pytest

from game.studio.web.build import build_site
from tools.browser import Tab, chromium, serve

DESKTOP = {"viewport": {"width": 640, "height": 388}}
"""Under the page's bar, the canvas is 640 x 360, which software GL fills quickly."""


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    return tmp_path_factory.mktemp("sites")


@pytest.fixture(scope="session")
def host(sites):
    with serve(sites) as served:
        yield served


@pytest.fixture(scope="session")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture(scope="session")
def collection(sites, host):
    build_site(sites / "any folder" / "arcade")
    return f"{host.url}/any%20folder/arcade/"


@pytest.fixture(scope="session")
def requests():
    return []


@pytest.fixture(scope="session")
def desktop(browser, requests):
    context = browser.new_context(**DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    context.on("request", lambda request: requests.append(request.url))
    return context


@pytest.fixture(scope="session")
def open_tab(desktop, collection):
    return Tab(desktop, collection)


@pytest.fixture
def tab(open_tab):
    """At the first menu."""
    open_tab.run("app.go_to_game('invaders'); app.messages.report(None)")
    yield open_tab
    errors = open_tab.errors[:]
    open_tab.errors.clear()
    assert not errors
