"""Makes a campaign and a Breakout in the folder that is its argument, with the X server's mouse and keys."""

import subprocess
import sys
from pathlib import Path

from tests.game.studio.editor.driver import Driver
from tests.game.studio.editor.walkthroughs import make_breakout, make_campaign

X_NAMES = {"enter": "Return"}


class RealMouse(Driver):
    def send(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], check=True)
        self.window.window.native.dispatch_events()

    def move(self, x, y):
        left, top = self.window.window.native.get_location()
        self.send("mousemove", round(left + x), round(top + y))
        self.frames()

    def mouse(self, is_down, button=0):
        self.send("mousedown" if is_down else "mouseup", (1, 3, 2)[button])
        self.frames(1)

    def hold(self, name, is_down=True):
        self.send("keydown" if is_down else "keyup", X_NAMES.get(name, name))
        self.frames(1)

    def type(self, text):
        self.send("type", "--", text)
        # ImGui takes a frame for each key that goes down or up.
        self.frames(2 + 4 * len(text))


driver = RealMouse(Path(sys.argv[1]), window=True)
driver.send("search", "--sync", "--onlyvisible", "--name", "Invaders Editor$", "windowfocus", "--sync")
make_campaign(driver)
make_breakout(driver)
driver.close()
