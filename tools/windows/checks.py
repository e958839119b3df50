"""The installed `invaders` command on Windows, held against the same command on Linux."""

import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from PIL import Image

from tools.windows.wine import ROOT, SCRIPTS, WORK, Wine, is_from_windows, windows_path

GAMES = ("invaders", "barrage", "haunt")
ON_WINDOWS = SCRIPTS / "invaders.exe"
ON_LINUX = Path(sys.executable).with_name("invaders")
RESULTS = WORK / "results"
# Barrage's is late enough for bullets that point somewhere.
SCREENSHOT_SECONDS = {"invaders": 10, "barrage": 40, "haunt": 20}
KEYS = {"Left": "left", "Right": "right", "space": "fire"}
HOLD_SECONDS = 1.5
PATIENCE = 120


def check_replays(wine: Wine) -> bool:
    """Every stored replay gives the same checksums as where it was recorded."""
    files = sorted((ROOT / "tests" / "fixtures").rglob("*.replay"))
    results = [wine.run(ON_WINDOWS, "replay", windows_path(file), "--verify") for file in files]
    return bool(results) and all(results)


def check_screenshots(wine: Wine) -> bool:
    """Each game is drawn as on Linux, pixel for pixel."""
    results = [_compare_screenshots(wine, game) for game in GAMES]
    return all(results)


def check_window(wine: Wine) -> bool:
    """Each game takes real keys in a real window, closes cleanly, and leaves a replay that Linux verifies."""
    results = [_play(wine, game) for game in GAMES]
    return all(results)


def _fresh_result(name: str) -> Path:
    RESULTS.mkdir(exist_ok=True)
    (RESULTS / name).unlink(missing_ok=True)
    return RESULTS / name


def _compare_screenshots(wine: Wine, game: str) -> bool:
    linux = _fresh_result(f"{game}-linux.png")
    windows = _fresh_result(f"{game}-windows.png")
    command = ["screenshot", game, "--bot", "--seed=1", f"--at={SCREENSHOT_SECONDS[game]}", "--output"]
    subprocess.run([ON_LINUX, *command, linux], check=True)
    if not wine.run(ON_WINDOWS, *command, windows_path(windows)):
        return False
    wanted, drawn = (np.asarray(Image.open(path).convert("RGB")) for path in (linux, windows))
    count = int((wanted != drawn).any(axis=2).sum())
    print(f"{windows}: {count} pixels differ from {linux.name}")
    return count == 0


def _play(wine: Wine, game: str) -> bool:
    replay = _fresh_result(f"{game}.replay")
    level = Path(shutil.copy(ROOT / "data" / "levels" / f"{game}.yaml", RESULTS))
    process = wine.start(
        ON_WINDOWS, "play", windows_path(level), "--seed=1", "--record", windows_path(replay)
    )
    try:
        _press_keys_and_close()
        output, _ = process.communicate(timeout=PATIENCE)
    except subprocess.SubprocessError as cause:
        wine.manage("wineserver", "--kill", check=False)
        print(f"{game}: {cause}\n{process.communicate()[0]}")
        return False
    output = "".join(filter(is_from_windows, output.splitlines(keepends=True)))
    if process.returncode != 0 or output or not replay.exists():
        print(f"{game}: wanted a silent exit and a replay, but the status is {process.returncode}\n{output}")
        return False
    taken = {action for _, *actions in json.loads(replay.read_bytes())["inputs"] for action in actions}
    if lost := set(KEYS.values()) - taken:
        print(f"{game}: these actions never reached the game: {', '.join(sorted(lost))}")
        return False
    return subprocess.run([ON_LINUX, "replay", replay, "--verify"]).returncode == 0


def _press_keys_and_close() -> None:
    window = _xdotool("search", "--sync", "--onlyvisible", "--name", "^(Invaders|Barrage|Haunt)$").split()[-1]
    _xdotool("windowfocus", "--sync", window)
    # Twice, as the first keys may come while it is still starting.
    for key in [*KEYS, *KEYS]:
        _xdotool("keydown", key)
        time.sleep(HOLD_SECONDS)
        _xdotool("keyup", key)
    _xdotool("key", "alt+F4")


def _xdotool(*arguments: str) -> str:
    return subprocess.check_output(["xdotool", *arguments], text=True, timeout=PATIENCE)
