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
    processor = time.process_time()
    peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
    print(now, processor, peak.split()[1], flush=True)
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
        paths = os.pathsep.join(filter(None, [sys.path[0], os.environ.get("PYTHONPATH")]))
        environment = {**os.environ, "XDG_DATA_HOME": saves, "PYTHONPATH": paths}
        command = [sys.executable, "-c", PRELUDE + PROGRAMS[subject]]
        start = time.time()
        # `python -c` imports from its own folder first.
        said = subprocess.check_output(command, env=environment, cwd=saves, text=True)
    shown_at, processor, kilobytes = map(float, said.split())
    return {
        "launch_ms": (shown_at - start) * 1000,
        "processor_ms": processor * 1000,
        "peak_mb": kilobytes / 1024,
    }
