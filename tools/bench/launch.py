"""From starting Python to the first frame on screen, and the most memory used until then."""

import os
import subprocess
import sys
import tempfile
import time

from tools.bench.timing import Figures

# Each program calls `shown` when its first frame has been flipped.
PRELUDE = """
import os, time
def shown(*_):
    from pyglet import gl
    gl.glFinish()
    now = time.time()
    peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
    print(now, peak.split()[1], flush=True)
    os._exit(0)
"""
PROGRAMS = {
    "engine": """
from invaders_cli import main
from engine.backend.window import Window
Window._start_devices = shown
main()
""",
    "pyglet": """
import pyglet
window = pyglet.window.Window(1280, 720)
window.clear()
pyglet.text.Label("Play").draw()
window.flip()
shown()
""",
    "arcade": """
import arcade
window = arcade.Window(1280, 720)
window.clear()
arcade.Text("Play", 0, 0).draw()
window.flip()
shown()
""",
}


def measure(subject: str) -> Figures:
    with tempfile.TemporaryDirectory() as saves:
        environment = {**os.environ, "XDG_DATA_HOME": saves, "PYTHONPATH": sys.path[0]}
        command = [sys.executable, "-c", PRELUDE + PROGRAMS[subject]]
        start = time.time()
        shown_at, kilobytes = subprocess.check_output(command, env=environment, text=True).split()
    return {"launch_ms": (float(shown_at) - start) * 1000, "peak_mb": int(kilobytes) / 1024}
