"""Designers keep copies of released scenes, which `--data` lays over the shipped ones."""

import zipfile

import pytest

from game import SHIPPED, Content, Run
from game.shell.saves.replay import Replay
from game.studio.checking import check_all
from tests.released import files_of
from tools.games import GAMES

FIXTURES = SHIPPED / "tests" / "fixtures"
with zipfile.ZipFile(FIXTURES / "released_data.zip") as archive:
    RELEASED = {name: archive.read(name) for name in archive.namelist()}
# The first line of each names the schema, wherever that is.
CHANGED_SINCE_SECOND_RELEASE = [
    name.removesuffix(".yaml")
    for name, data in files_of("init").items()
    if name.startswith(("levels/", "scenes/", "campaigns/"))
    and data.splitlines()[1:] != (SHIPPED / "data" / name).read_bytes().splitlines()[1:]
]


def laid_over(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return Content(folder)


@pytest.fixture(scope="module")
def users(content):
    """For each shipped scene, the scenes that include it."""
    users = {}
    for folder in ("levels", "scenes", "campaigns"):
        for name in content.folders.names(folder, ".yaml"):
            for key in content.library.texts(f"{folder}/{name}"):
                users.setdefault(key, []).append(f"{folder}/{name}")
    return users


def outline(library, key):
    """What another scene can refer to: each node's path, type and groups."""
    nodes = library.load(key).instantiate().walk()
    return {(tuple(each.name for each in node.lineage()), type(node), *sorted(node.groups)) for node in nodes}


@pytest.fixture
def load_alone(content, users):
    def load_alone(folder, key, data):
        library = laid_over(folder, {f"{key}.yaml": data}).library
        assert library.texts(key)[key].strip() == data.decode().strip()
        includers = users.get(key, [])
        # With every node of the shipped scene it fits wherever that does, so one includer is enough.
        if includers and outline(library, key) >= outline(content.library, key):
            includers = [user for user in includers if user != key][:1]
        for user in includers:
            assert key in library.texts(user)

    return load_alone


@pytest.mark.parametrize("key", [name.removesuffix(".yaml") for name in RELEASED if "/" in name])
@pytest.mark.slow
def test_a_released_scene_loads_alone_and_so_does_every_scene_that_includes_it(tmp_path, load_alone, key):
    load_alone(tmp_path, key, RELEASED[f"{key}.yaml"])


@pytest.mark.parametrize("key", CHANGED_SINCE_SECOND_RELEASE)
@pytest.mark.slow
def test_a_scene_of_the_second_release_passes_check_alone(tmp_path, content, users, key):
    mine = laid_over(tmp_path, {f"{key}.yaml": files_of("init")[f"{key}.yaml"]})
    fits_everywhere = outline(mine.library, key) >= outline(content.library, key)
    checked = [key] if fits_everywhere else users[key]
    paths = tuple(mine.folders.find(*user.split("/", 1), ".yaml") for user in checked)
    assert check_all(mine, paths, is_data=False) == len(checked)


@pytest.mark.parametrize("game", GAMES)
def test_a_released_game_starts_from_its_released_scenes(tmp_path, game):
    run = Run(laid_over(tmp_path, RELEASED), game, seed=1)
    run.step(["fire"])
    assert (
        run.recorder.replay.scenes[f"levels/{game}"].strip()
        == RELEASED[f"levels/{game}.yaml"].decode().strip()
    )


@pytest.mark.slow
def test_every_scene_of_a_stored_replay_loads_alone(tmp_path, content, load_alone):
    scenes = {each for path in FIXTURES.glob("*.replay") for each in Replay.load(path).scenes.items()}
    assert len(scenes) > 40
    for index, (key, text) in enumerate(sorted(scenes)):
        # Other tests load those that are the released or the shipped text.
        known = (RELEASED.get(f"{key}.yaml", b"").decode(), content.library.texts(key)[key])
        if text.strip() not in map(str.strip, known):
            load_alone(tmp_path / str(index), key, text.encode())


def test_the_released_tunables_load_alone(tmp_path):
    content = laid_over(tmp_path, {"tunables.yaml": RELEASED["tunables.yaml"]})
    assert check_all(content, (tmp_path / "tunables.yaml",), is_data=False) == 1
    for game in GAMES:
        Run(content, game, seed=1).step(["fire"])


@pytest.mark.slow
def test_the_whole_released_data_folder_passes_check_and_every_level_starts(tmp_path):
    content = laid_over(tmp_path, RELEASED)
    assert check_all(content, (), is_data=True) >= len(RELEASED)
    # The old possessed item is in no group, so the Counter of a newer level does wait in vain.
    [warning] = content.library.warnings
    assert "lodge.yaml" in warning.at.file and "`possessed`" in warning.message
    for level in (name.removesuffix(".yaml") for name in RELEASED if name.startswith("levels/")):
        run = Run(content, level, seed=1)
        for _ in range(30):
            run.step(["fire"])
        assert run.recorder.replay.ticks == 30
