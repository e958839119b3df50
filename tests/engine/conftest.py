import pytest
import ruamel.yaml.main


@pytest.fixture
def compiled_parser():
    if ruamel.yaml.main.CParser is None:
        pytest.skip("ruamel.yaml.clib has no wheel for this system")


@pytest.fixture(params=["compiled", "pure"])
def each_parser(request, monkeypatch):
    """Runs a test with ruamel.yaml.clib, and as if it were not installed."""
    if request.param == "compiled":
        request.getfixturevalue("compiled_parser")
    else:
        monkeypatch.setattr(ruamel.yaml.main, "CParser", None)
