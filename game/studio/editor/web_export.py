"""Builds a site from the designer's folder in a background process, and serves it to this machine."""

import functools
import tempfile
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

import click

from engine import ContentError
from game.studio.editor.playtest import describe
from game.studio.editor.worker import Worker
from game.studio.packing import make_pack
from game.studio.web.build import BuiltSite, build_site

ENDED_EARLY = "The process that was building it ended early, perhaps for lack of memory."


class Order(NamedTuple):
    data: Path
    name: str
    title: str
    author: str
    outputs: tuple[Path, ...]
    """A folder, and perhaps a ZIP file too."""


class WebExport:
    """Starts at once. When it has ended, it has a `site` or a `failure`."""

    def __init__(self, order: Order) -> None:
        self.order = order
        self.site: BuiltSite | None = None
        self.failure = ""
        self.is_running = True
        self._work = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._server: ThreadingHTTPServer | None = None
        self._worker = Worker(_work, order, self._work.name)

    def collect(self) -> None:
        """Take the result if there is one, without blocking."""
        if not self.is_running:
            return
        results = self._worker.receive()
        if not results and not self._worker.has_ended:
            return
        result = results[0] if results else ENDED_EARLY
        if isinstance(result, BuiltSite):
            self.site = result
        else:
            self.failure = result
        self.close()

    def serve(self) -> str:
        """Serve the site until `close`, and return its address. A browser will not run it from a file."""
        if self._server is None:
            handler = functools.partial(_QuietHandler, directory=str(self.order.outputs[0]))
            self._server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
            threading.Thread(target=self._server.serve_forever, args=(0.1,), daemon=True).start()
        return f"http://127.0.0.1:{self._server.server_port}/"

    def close(self) -> None:
        """Stop building, and stop serving."""
        self.is_running = False
        self._worker.close()
        self._work.cleanup()
        if self._server is not None:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def _work(writer: Connection, order: Order, work: str) -> None:
    writer.send(export(order, Path(work)))


def export(order: Order, work: Path) -> BuiltSite | str:
    """Returns the site, or why there is none."""
    pack = work / f"{order.name}.pack"
    try:
        make_pack(order.data, pack, order.title, order.author, order.name)
        sites = [build_site(output, pack=pack) for output in order.outputs]
    except ContentError as problem:
        return describe(problem)
    except click.ClickException as problem:
        return f"The site was not built: {problem.message}"
    except OSError as cause:
        return f"Cannot write {cause.filename or order.outputs[0]}: {cause.strerror}."
    return sites[0]
