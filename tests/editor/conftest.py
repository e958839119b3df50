import pytest

from tests.editor.driver import Driver


@pytest.fixture
def edit(tmp_path):
    """Opens the editor on a scene, with no window. The designer's folder is `mine`."""
    drivers = []

    def start(target=None):
        if drivers:
            drivers.pop().close()
        drivers.append(Driver(tmp_path / "mine", target))
        return drivers[0]

    yield start
    for driver in drivers:
        driver.close()
