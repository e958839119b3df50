import pytest


def pytest_pycollect_makemodule():
    pytest.importorskip("imgui_bundle", reason="the editor's extra is not installed")


@pytest.fixture
def edit(tmp_path):
    """Opens the editor on a scene, with no window. The designer's folder is `mine`.

    With no scene it draws the welcome page, which loads every game. `frames=0` saves that time.
    """
    from tests.game.studio.editor.driver import Driver

    drivers = []

    def start(target=None, **options):
        if drivers:
            drivers.pop().close()
        drivers.append(Driver(tmp_path / "mine", target, **options))
        return drivers[0]

    yield start
    for driver in drivers:
        driver.close()
