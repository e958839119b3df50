import pytest

from tests.engine.scenes.desk import Desk


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A small project, and the working folder, so that messages show short paths."""
    (tmp_path / "desk").mkdir()
    monkeypatch.chdir(tmp_path / "desk")
    return Desk(tmp_path / "desk")
