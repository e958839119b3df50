"""A private X server, and the game in a window on it."""

import contextlib
import ctypes
import json
import os
import subprocess
import sys
import time
from pathlib import Path

from PIL import ImageGrab

SCREEN = (1920, 800)
PATIENCE = 90
"""Seconds. Only a failing test waits this long."""


@contextlib.contextmanager
def x_server(*options, size=SCREEN):
    """Gives the name of a display that was free."""
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "{}x{}x24".format(*size), "-noreset"]
    server = subprocess.Popen(
        [*command, "-nolisten", "tcp", *options], pass_fds=[writer], stderr=subprocess.DEVNULL
    )
    os.close(writer)
    try:
        with open(reader) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        yield f":{number}"
    finally:
        server.terminate()
        server.wait()


class Game:
    """The `invaders` command, played with real key presses."""

    def __init__(self, display, folder, *arguments):
        self.display, self._status, self._log = display, folder / "status.json", folder / "stderr.txt"
        self._status.unlink(missing_ok=True)
        root = Path(__file__).parents[2]
        self._environment = {
            **os.environ,
            "DISPLAY": display,
            "ALSOFT_DRIVERS": "null",
            "PYGLET_AUDIO": "openal,silent",
            "PYTHONPATH": str(root),
        }
        self.xdotool("mousemove", 5, 5)
        command = [sys.executable, Path(__file__).with_name("observed.py"), self._status, *arguments]
        with self._log.open("w") as log:
            self.process = subprocess.Popen(list(map(str, command)), env=self._environment, stderr=log)

    def show(self):
        self.wait_until(lambda: self.status.get("frame", 0) > 1)
        titles = "^(Invaders|Barrage|Haunt)$"
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", titles).split()[-1]
        # At its smallest sharp size, which costs a software renderer least.
        self.xdotool("windowmove", self.window, 0, 0, "windowsize", self.window, 640, 360)
        self.focus()
        return self

    @property
    def status(self):
        return json.loads(self._status.read_text()) if self._status.exists() else {}

    @property
    def errors(self):
        return self._log.read_text()

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert self.process.poll() is None, f"the game has ended: {self.errors}"
            assert time.monotonic() < deadline, f"still waiting, with {self.status} {self.errors}"
            time.sleep(0.02)

    def wait_for(self, **wanted):
        self.wait_until(lambda: wanted.items() <= self.status.items())

    def wait_ticks(self, count, counter="frame"):
        start = self.status[counter]
        self.wait_until(lambda: self.status[counter] >= start + count)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self._environment, text=True, timeout=PATIENCE)

    def press(self, *keys):
        self.xdotool("key", *keys)

    def score_some(self):
        self.xdotool("keydown", "space")
        self.wait_until(lambda: self.status["score"] > 0)
        self.xdotool("keyup", "space")

    def focus(self):
        self.xdotool("windowfocus", "--sync", self.window)

    def lose_focus(self):
        with self._connection() as (x11, connection):
            x11.XSetInputFocus(connection, ctypes.c_ulong(0), 0, ctypes.c_ulong(0))

    def click_close_button(self):
        """Send what a window manager sends."""
        with self._connection() as (x11, connection):
            kind, request = (
                x11.XInternAtom(connection, n, 0) for n in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW")
            )
            client_message, window = 33, int(self.window)
            event = (ctypes.c_long * 24)(client_message, 0, 0, 0, window, kind, 32, request)
            x11.XSendEvent(connection, ctypes.c_ulong(window), 0, ctypes.c_long(0), event)

    def picture(self):
        """The whole screen, with the window at its top left."""
        return ImageGrab.grab(xdisplay=self.display)

    def exit_status(self):
        return self.process.wait(PATIENCE)

    def end(self):
        self.process.kill()
        self.process.wait()

    @contextlib.contextmanager
    def _connection(self):
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        connection = ctypes.c_void_p(x11.XOpenDisplay(self.display.encode()))
        yield x11, connection
        x11.XCloseDisplay(connection)
