import pytest


def pytest_pycollect_makemodule():
    pytest.importorskip("imgui_bundle", reason="the editor's extra is not installed")


@pytest.fixture
def edit(tmp_path):
    """Opens the editor on a scene, with no window. The designer's folder is `mine`."""
    from tests.editor.driver import Driver

    drivers = []

    def start(target=None):
        if drivers:
            drivers.pop().close()
        drivers.append(Driver(tmp_path / "mine", target))
        return drivers[0]

    yield start
    for driver in drivers:
        driver.close()
