"""Kills, full disks, damage, newer versions and second copies."""

import errno
import json
import os
import signal
import subprocess
import sys

import filelock
import pytest

from game import SHIPPED
from game.shell.saves import saved_file
from game.shell.saves.profile import Profile
from tests.game.shell.keys import saved

FILES = ["scores.json", "settings.json"]
DAMAGE = {
    "empty": lambda good: b"",
    "cut off": lambda good: good[: len(good) // 2],
    "garbled": lambda good: bytes(byte * 167 % 256 for byte in good),
    "zeroed": lambda good: bytes(len(good)),
    "not an object": lambda good: b"[1]",
    "no format": lambda good: good.replace(b"format", b"formal"),
    "text for a number": lambda good: good.replace(b"50", b'"50"'),
    "out of range": lambda good: good.replace(b"50", b"-50"),
    "nested too deep": lambda good: b"[" * 100_000,
}


def keep(folder, number=50):
    profile = Profile(folder)
    profile.scores.submit_score("invaders", number)
    profile.settings.set_option("shake", number)
    profile.flush()
    return profile


def kept(profile):
    return profile.scores.high_score("invaders"), profile.settings.option("shake")


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def python(script, *arguments):
    return subprocess.Popen([sys.executable, "-c", script, *arguments], cwd=SHIPPED, stdout=subprocess.PIPE)


KILLER = """
import os, signal, sys, time, filelock
from pathlib import Path
from game.shell.saves.profile import Profile

folder = Path(sys.argv[1])
before = 0
for kill in range(50):
    reader, writer = os.pipe()
    if not (child := os.fork()):
        profile = Profile(folder)
        while True:
            profile.scores.submit_score("invaders", profile.scores.high_score("invaders") + 1)
            profile.flush()
            os.write(writer, b".")
    os.close(writer)
    with os.fdopen(reader, "rb", buffering=0) as finished:
        finished.read(1)
        time.sleep(0.004 * kill / 50)
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        saves = 1 + len(finished.readall())
    profile = Profile(folder)
    print(profile.scores.high_score("invaders") - before - saves, len(profile.notices))
    before = profile.scores.high_score("invaders")
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_50_kills_during_a_save_each_leave_the_old_or_the_new_file_whole(saves_folder):
    outcomes = python(KILLER, saves_folder).communicate()[0].decode().splitlines()
    assert len(outcomes) == 50
    # The save that was under way is there or it is not, and no launch finds damage.
    assert set(outcomes) <= {"0 0", "1 0"}
    keep(saves_folder)
    assert not list(saves_folder.rglob("*.tmp"))


def play_a_run(me):
    me.choose("Options", "Reduced flashes", "Back", "Play")
    score = me.score_above(50)
    me.leave()
    assert f"{score:06}" in me.labels
    me.quit()


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_on_a_full_or_read_only_disk_play_goes_on_with_one_notice_and_the_old_save(
    launch, saves_folder, monkeypatch, capsys, call, code
):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    keep(saves_folder)
    before = files_in(saves_folder)
    monkeypatch.setattr(os, call, fail)
    play_a_run(launch())
    assert capsys.readouterr().err == f"Cannot save in {saves_folder} ({os.strerror(code)}). Play goes on.\n"
    assert files_in(saves_folder) == before


REFUSED = """
import os, resource, signal, sys, filelock
from pathlib import Path
from game.shell.saves.profile import Profile

os.chdir(sys.argv[1])
if sys.argv[2] == "full":
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))
elif os.getuid() == 0:
    os.setuid(65534)  # Root may write anywhere.
profile = Profile(Path("."))
profile.scores.submit_score("invaders", 75)
profile.settings.set_option("shake", 75)
profile.replays.keep(bytes(100))
profile.flush()
print(profile.scores.high_score("invaders"), len(profile.notices))
"""


@pytest.mark.skipif(not hasattr(signal, "SIGXFSZ"), reason="needs POSIX limits and permissions")
@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_a_write_that_the_system_itself_refuses_leaves_the_old_save(saves_folder, fault):
    keep(saves_folder)
    before = files_in(saves_folder)
    saves_folder.chmod(0o555 if fault == "read-only" else 0o755)
    output = python(REFUSED, saves_folder, fault).communicate()[0]
    saves_folder.chmod(0o755)
    assert (output, files_in(saves_folder)) == (b"75 1\n", before)


def test_with_a_file_for_a_data_folder_play_goes_on_with_one_notice(launch, tmp_path, capsys):
    (folder := tmp_path / "taken").write_text("mine")
    me = launch(folder=folder)
    assert me.app.messages.notice.startswith(f"Cannot save in {folder}")
    play_a_run(me)
    assert len(capsys.readouterr().err.splitlines()) == 1
    assert folder.read_text() == "mine"


def test_a_missing_data_folder_is_made_even_if_it_goes_in_mid_game(saves_folder):
    profile = keep(saves_folder)
    profile.scores.submit_score("pincer", 5)
    profile.flush()
    saves_folder.rename(saves_folder.with_name("moved"))
    profile.scores.submit_score("pincer", 60)
    profile.flush()
    assert saved(saves_folder)["high_scores"] == {"invaders": 50, "pincer": 60}
    assert not profile.notices


def test_a_score_that_could_not_be_saved_is_saved_on_leaving(launch, saves_folder):
    saves_folder.parent.mkdir()
    saves_folder.touch()
    me = launch()
    me.choose("Play")
    score = me.score_above(0)
    me.profile.flush()
    saves_folder.unlink()
    me.quit()
    assert saved(saves_folder)["high_scores"] == {"invaders": score}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_gives_way_to_the_last_good_copy_and_is_kept_aside(saves_folder, name, damage):
    keep(saves_folder)
    path = saves_folder / name
    path.write_bytes(bad := DAMAGE[damage](path.read_bytes()))
    profile = Profile(saves_folder)
    assert kept(profile) == (50, 50)
    assert list(profile.notices) == [
        f"{name} was damaged, so the last good copy is in use. The bad file is kept as {name}.damaged-1."
    ]
    assert (saves_folder / f"{name}.damaged-1").read_bytes() == bad
    assert not Profile(saves_folder).notices


def test_with_the_copy_damaged_too_it_starts_afresh_and_says_so(saves_folder):
    keep(saves_folder)
    for name in ("scores.json", "scores.json.backup", "scores.json.damaged-1"):
        (saves_folder / name).write_text(name)
    profile = Profile(saves_folder)
    assert kept(profile) == (0, 50)
    assert list(profile.notices) == [
        "scores.json was damaged, so it starts afresh. The bad file is kept as scores.json.damaged-2."
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_a_text_editor_is_not_damaged(saves_folder, encoding):
    keep(saves_folder)
    path = saves_folder / "scores.json"
    path.write_text(path.read_text().replace("50", "70"), encoding, newline="\r\n")
    profile = Profile(saves_folder)
    assert (profile.scores.high_score("invaders"), list(profile.notices)) == (70, [])


@pytest.mark.parametrize("name", [*FILES, "replays/last.replay"])
def test_a_file_from_a_newer_version_is_left_untouched_with_one_notice(launch, saves_folder, capsys, name):
    path = saves_folder / name
    path.parent.mkdir(parents=True)
    path.write_text(newer := '{"kind": "invaders replay", "format": 99, "high_scores": "changed"}')
    play_a_run(launch())
    assert path.read_text() == newer
    (notice,) = capsys.readouterr().err.splitlines()
    assert notice.startswith(f"{path.name} is from a newer version.")


def test_what_this_version_does_not_know_is_kept(saves_folder):
    saves_folder.mkdir(parents=True)
    theirs = {"format": 1, "options": {"gamma": 2}, "keys": {"jump": ["j"]}, "later": [1]}
    (saves_folder / "settings.json").write_text(json.dumps(theirs))
    keep(saves_folder)
    assert saved(saves_folder, "settings.json") == {
        **theirs,
        "options": {"gamma": 2, "shake": 50},
        "by_position": {},
    }


def test_of_two_copies_the_higher_score_survives_whichever_saves_last(saves_folder):
    first, second = Profile(saves_folder), Profile(saves_folder)
    for profile, scores in ((first, {"invaders": 900, "haunt": 5}), (second, {"invaders": 10, "pincer": 7})):
        for key, score in scores.items():
            profile.scores.submit_score(key, score)
        profile.flush()
    assert saved(saves_folder)["high_scores"] == {"invaders": 900, "haunt": 5, "pincer": 7}


RACER = """
import sys
from pathlib import Path
from game.shell.saves.profile import Profile

profile, start = Profile(Path(sys.argv[1])), int(sys.argv[2])
for score in range(start, 101, 2):
    profile.scores.submit_score("shared", score)
    profile.scores.submit_score(str(score), score)
    profile.flush()
"""


def test_two_processes_saving_at_once_lose_nothing(saves_folder):
    for racer in [python(RACER, saves_folder, start) for start in "12"]:
        racer.communicate()
    assert saved(saves_folder)["high_scores"] == {"shared": 100, **{str(n): n for n in range(1, 101)}}


def test_a_copy_that_hangs_on_to_the_lock_costs_a_notice_and_no_score(saves_folder, monkeypatch):
    monkeypatch.setattr(saved_file, "LOCK_SECONDS", 0.01)
    profile = keep(saves_folder)
    with filelock.FileLock(saves_folder / ".lock"):
        profile.scores.submit_score("invaders", 75)
        profile.flush()
    assert list(profile.notices) == [
        f"Cannot save in {saves_folder} (another copy is busy with it). Play goes on."
    ]
    profile.scores.submit_score("haunt", 1)
    profile.flush()
    assert saved(saves_folder)["high_scores"]["invaders"] == 75


def test_replays_that_a_full_disk_refused_are_saved_on_leaving(launch, saves_folder, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    me = launch(record_to=tmp_path / "mine.replay")
    with monkeypatch.context() as full_disk:
        full_disk.setattr(os, "fsync", fail)
        me.choose("Play")
        score = me.score_above(0)
        me.app.go_to("invaders/menu")
        assert me.profile.replays.paths() == []
    me.quit()
    paths = [*me.profile.replays.paths(), tmp_path / "mine.replay"]
    assert {path.stem: saved(path.parent, path.name)["score"] for path in paths} == dict.fromkeys(
        ["last", "best-invaders", "mine"], score
    )


def test_a_switch_where_an_option_needs_a_number_is_named_and_costs_no_other_setting(saves_folder):
    saves_folder.mkdir(parents=True)
    options = {"difficulty": True, "shake": 25, "fullscreen": 1}
    (saves_folder / "settings.json").write_text(json.dumps({"format": 1, "options": options}))
    profile = Profile(saves_folder)
    profile.flush()
    assert [repr(profile.settings.option(name)) for name in options] == ["1", "25", "1"]
    assert list(profile.notices) == [
        "In settings.json, `difficulty` cannot be true. It is back at 1 Regular."
    ]
