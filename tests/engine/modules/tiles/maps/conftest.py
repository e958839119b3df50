import pytest

from tests.engine.modules.tiles.maps.studio import Studio


@pytest.fixture
def studio(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Studio(tmp_path)
