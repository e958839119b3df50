"""Serves sites on loopback, and opens them in headless Chromium. For the browser's tests and benchmark."""

import contextlib
import functools
import os
import shutil
import threading
from collections.abc import Iterator
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import sync_playwright

MILLISECONDS_TO_WAIT = 300_000
"""Only a failure waits this long."""
FLAGS = ("--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-component-update")


class Host(NamedTuple):
    url: str
    sent: list[str]
    """The path of each file whose content it has sent."""


@contextlib.contextmanager
def serve(folder: Path) -> Iterator[Host]:
    """As plain a host as there is: no compression, and no headers about caching."""
    sent: list[str] = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
            if code == 200:
                sent.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield Host(f"http://127.0.0.1:{server.server_port}", sent)
        finally:
            server.shutdown()


@contextlib.contextmanager
def chromium() -> Iterator[Any]:
    """The one on PATH, or the one that the variable CHROMIUM names."""
    found = map(shutil.which, (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"))
    path = next(filter(None, found), None)
    if path is None:
        raise FileNotFoundError("this needs `chromium` on PATH, or its path in the variable CHROMIUM")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS, chromium_sandbox=not is_root)
        with contextlib.closing(browser):
            yield browser


class Tab:
    """A page with a site in it. Python that runs there has `site` and `app`."""

    def __init__(self, context: Any, url: str, with_games: bool = True) -> None:
        self.page = context.new_page()
        self.page.set_default_timeout(MILLISECONDS_TO_WAIT)
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda said: self.errors.append(said.text) if said.type == "error" else None)
        self.page.goto(url)
        self.wait_for_menu(with_games)

    def wait_for_menu(self, with_games: bool = True) -> None:
        """`with_games` also waits for those that follow the menu."""
        self.page.wait_for_selector("body:not([data-state=loading])", state="attached")
        if self.page.get_attribute("body", "data-state") != "ready":
            raise RuntimeError("\n".join([self.page.inner_text("#message"), *self.errors]))
        self.page.evaluate("invaders.python.globals.set('site', invaders.site)")
        self.run("import json; app = site.app")
        if with_games:
            self.wait_until("app.is_whole")

    def run(self, code: str) -> None:
        self.page.evaluate("code => void invaders.python.runPython(code)", code)

    def value(self, expression: str) -> Any:
        return self.page.evaluate(
            "code => JSON.parse(invaders.python.runPython(code))", f"json.dumps({expression})"
        )

    def wait_until(self, condition: str) -> None:
        check = "code => document.body.dataset.state !== 'ready' || invaders.python.runPython(code)"
        self.page.wait_for_function(check, arg=f"bool({condition})", polling=50)
        if self.page.get_attribute("body", "data-state") != "ready":
            raise RuntimeError("\n".join([self.page.inner_text("#message"), *self.errors]))

    def put_file(self, path: str, data: bytes) -> None:
        self.run(f"open({path!r}, 'wb').write(bytes.fromhex({data.hex()!r}))")
