"""The benchmark's works do what they time. No test here looks at a time."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

PHOTOGRAPH = """
import os, sys
from PIL import ImageGrab
from tools.bench import storm

def photograph(step, draw):
    for _ in range(30):
        step()
        draw()
    ImageGrab.grab((0, 0, 960, 720), xdisplay=os.environ["DISPLAY"]).save(sys.argv[3])
    return {}

storm.time_frames = photograph
storm.measure(sys.argv[1], 100, float(sys.argv[2]))
"""
COUNT_KEYS = """
from tools.bench import delay

delay.WATCHED, delay.DRAINING = 1, 3
print(delay.measure("60hz")["keys"], len(delay.random_moments(0)))
"""


def run(display, program, *arguments):
    environment = {**os.environ, "DISPLAY": display, "ALSOFT_DRIVERS": "null"}
    command = [sys.executable, "-c", program, *map(str, arguments)]
    root = Path(__file__).parents[2]
    return subprocess.check_output(command, env=environment, cwd=root, text=True, timeout=90)


@pytest.mark.slow
def test_a_peers_shader_draws_the_storm_that_the_engine_draws(display, tmp_path):
    def bullets_of(subject):
        run(display, PHOTOGRAPH, subject, 30, tmp_path / "storm.png")
        return np.array(Image.open(tmp_path / "storm.png"))[..., 0] > 128

    ours = bullets_of("engine")
    theirs = bullets_of("pyglet")
    assert (ours & theirs).sum() > 0.85 * (ours | theirs).sum()


@pytest.mark.slow
def test_every_key_of_the_delay_work_reaches_a_tick(display):
    seen, sent = map(int, run(display, COUNT_KEYS).split())
    assert seen == sent > 10
