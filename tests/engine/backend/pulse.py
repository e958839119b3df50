"""A private PulseAudio server, and what comes out of its null sink."""

import contextlib
import os
import socket
import subprocess
import time

import numpy as np

RATE = 44100
PATIENCE = 30
"""Seconds. Only a failing test waits this long."""


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "still waiting"
        time.sleep(0.01)


def variables_for(folder):
    """They keep both the server and its clients away from the user's own."""
    return {
        **dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH"), str(folder)),
        "PULSE_SERVER": f"unix:{folder}/socket",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
    }


@contextlib.contextmanager
def pulse_server(folder):
    """Gives a function that returns one channel, by default the left, of all that has been played."""
    server = [
        *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no"),
        f"--load=module-null-sink rate={RATE} format=s16le norewinds=1",
        f"--load=module-native-protocol-unix socket={folder}/socket auth-anonymous=1",
    ]
    recorder = ["parec", "--device=null.monitor", f"--rate={RATE}", "--format=s16le", "--latency-msec=20"]
    recording = folder / "recording"

    def heard(channel=0):
        return np.fromfile(recording, "<i2")[channel::2]

    with _running(server, folder, subprocess.DEVNULL), recording.open("wb") as file:
        wait_until(lambda: _is_listening(folder / "socket"))
        with _running(recorder, folder, file):
            wait_until(lambda: len(heard()))
            yield heard


@contextlib.contextmanager
def _running(command, folder, output):
    environment = {**os.environ, **variables_for(folder)}
    with subprocess.Popen(command, env=environment, stdout=output, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.kill()


def _is_listening(path):
    with socket.socket(socket.AF_UNIX) as client:
        return client.connect_ex(str(path)) == 0
