import pytest

from tests.engine.core.probes import Log


@pytest.fixture
def log():
    return Log()
