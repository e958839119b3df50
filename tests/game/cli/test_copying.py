import json
import re

import pytest
from click.testing import CliRunner

from game import Content, Run
from game.cli.main import main


def invaders(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def mine(tmp_path):
    assert invaders("init", tmp_path / "my games" / "één").exit_code == 0
    return tmp_path / "my games" / "één"


def test_a_fresh_copy_has_the_shipped_scenes_and_passes_check(mine, shipped_files_unchecked):
    # All but the tunables and the map are skipped, as unedited copies of what another test checks.
    assert re.fullmatch(r"No mistakes in \d files\.\n", invaders("check", "--data", mine).output)


def test_an_edit_to_the_copy_is_what_is_played(mine):
    level = mine / "levels/invaders.yaml"
    level.write_text(level.read_text().replace("rows: 5", "rows: 2"))
    assert Run(Content(mine), "invaders", seed=1).level.get_node("Formation").rows == 2


def test_init_again_brings_back_what_is_gone_and_overwrites_nothing(mine):
    (mine / "tunables.yaml").write_text("# mine")
    (mine / "levels/invaders.yaml").unlink()
    assert invaders("init", mine).output.startswith("Wrote 1 file to ")
    assert (mine / "tunables.yaml").read_text() == "# mine"
    assert (mine / "levels/invaders.yaml").is_file()


def test_every_copied_file_points_at_the_copied_schema(mine):
    firsts = {path: path.read_text(encoding="utf-8").splitlines()[0] for path in mine.rglob("*.yaml")}
    targets = {(path.parent / line.partition("$schema=")[2]).resolve() for path, line in firsts.items()}
    assert targets == {(mine / "schema.json").resolve()}
    assert "Formation" in json.loads((mine / "schema.json").read_text())["definitions"]


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").write_text("")
    result = invaders("init", tmp_path / "file" / "mine")
    assert result.exit_code == 1
    assert result.stderr.startswith(str(tmp_path / "file"))


def test_schema_prints_json_with_every_node_type(content):
    assert set(content.library.types.all()) < set(json.loads(invaders("schema").stdout)["definitions"])
