"""Saving while another program has the file open. Windows then refuses to replace it."""

import os
import stat
import time
from pathlib import Path

import pytest

from engine.assets.files import write_atomically


@pytest.fixture
def path(tmp_path):
    (tmp_path / "file").write_bytes(b"the old text")
    return tmp_path / "file"


@pytest.fixture
def reader(path, monkeypatch):
    """Has the file open. Elsewhere than on Windows, the refusal is a stand-in."""
    real_replace = Path.replace

    def replace(source, target):
        if not file.closed:
            raise PermissionError(13, "Access is denied")
        return real_replace(source, target)

    if os.name != "nt":
        monkeypatch.setattr(Path, "replace", replace)
    with path.open("rb") as file:
        yield file


def test_a_file_that_is_open_for_a_moment_is_still_replaced_in_one_step(path, reader, monkeypatch):
    old = path.stat().st_ino
    monkeypatch.setattr(time, "sleep", lambda seconds: reader.close())
    write_atomically(path, b"new")
    assert path.read_bytes() == b"new"
    assert path.stat().st_ino != old


@pytest.mark.parametrize("data", [b"short", b"longer than the old text"])
def test_a_file_that_stays_open_is_saved_all_the_same(path, reader, data):
    write_atomically(path, data)
    assert path.read_bytes() == data
    assert os.listdir(path.parent) == ["file"]


def test_a_read_only_file_leaves_no_temporary_one_behind(path):
    path.chmod(stat.S_IREAD)
    try:
        write_atomically(path, b"new")
    except PermissionError:
        assert path.read_bytes() == b"the old text"
    assert os.listdir(path.parent) == ["file"]
