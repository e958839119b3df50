"""One pack never destroys another, and a new version finds its earlier one."""

import json
import shutil
import zipfile
from pathlib import Path

import attrs
import pytest

from game.shell.packs.details import FILE
from game.shell.packs.installing import REMOVED, install, uninstall
from game.shell.saves.profile import Profile
from game.shell.saves.replay import Replay
from game.studio.packing import make_pack
from tests.game.cli.test_packs import write
from tests.game.shell.keys import Person

LEVEL = """\
type: Level
title: {}
children:
  Script:
    type: Sequence
    steps: [{{wait: 0.1}}, {{call: {{to: ..add_points, args: {{points: {}}}}}}}, {{call: ..win}}]
"""
CASTLE = {"levels/first.yaml": LEVEL.format("Castle", 900)}
RICHER = {"levels/first.yaml": LEVEL.format("Castle", 901)}
CAVE = {"levels/first.yaml": LEVEL.format("Cave", 10)}
MOAT = {"levels/second.yaml": LEVEL.format("Moat", 1)}


def made(folder, files, title=None, author=None, has_id=True):
    """Without `has_id`, as the first release made it."""
    output = Path("made.pack")
    make_pack(write(Path(folder), files), output, title, author)
    if not has_id:
        Path(folder, FILE).unlink()
        with zipfile.ZipFile(output) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
        header = json.loads(members["pack.json"])
        del header["id"], header["has_own_title"]
        with zipfile.ZipFile(output, "w") as archive:
            for name, data in {**members, "pack.json": json.dumps(header)}.items():
                archive.writestr(name, data)
    return output


@pytest.fixture
def packs(saves_folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Profile(saves_folder).packs


@pytest.fixture
def put(packs, content):
    def put(*arguments, has_id=True):
        installed = install(made(*arguments, has_id=has_id), packs, content)
        if not has_id:
            index = packs.index_of(installed.pack.name)
            fields = json.loads(index.read_bytes())
            kept = ("format", "name", "title", "author", "folder", "offers")
            index.write_text(json.dumps({key: fields[key] for key in kept}))
        return installed

    return put


def win(content, saves, pack):
    """Returns the run's replay."""
    me = Person.launch(content, saves)
    me.app.play_pack(pack, "levels/first")
    me.see_result()
    me.quit()
    return Replay.load(me.profile.replays.best_path(f"pack:{pack}/first", me.level.score))


def rows(content, saves):
    me = Person.launch(content, saves)
    me.choose("Packs")
    return {button.text: button.detail for button in me.menu.buttons[:-1]}


STRANGERS = {
    "another author": (("a/mine", CASTLE, "Keep", "Ann"), ("b/mine", RICHER, "Keep", "Bob")),
    "no title or author": (("a/mine", CASTLE), ("b/mine", RICHER)),
    "one level in common": (("a/mine", CASTLE | MOAT), ("b/mine", CAVE | MOAT)),
    "other capitals": (("a/mine", CASTLE), ("b/Mine", CAVE)),
    "one author's second": (("a/mine", CASTLE, "Hard", "Ann"), ("b/mine", RICHER, "Easy", "Ann")),
    "one author's second, with no title": (("a/mine", CASTLE, None, "Ann"), ("b/mine", CAVE, None, "Ann")),
    "one title, and no author": (("a/mine", CASTLE, "Levels"), ("b/mine", CAVE, "Levels")),
    "a friend's changes": (("a/mine", CASTLE, "Keep", "Ann"), ("a/mine", RICHER, None, "Bob")),
}
VERSIONS = {
    "more levels": (("a/mine", CASTLE), ("a/mine", MOAT)),
    "the same again": (("a/mine", CASTLE), ("b/Mine", CASTLE)),
    "a fresh copy": (("a/mine", CASTLE, "Keep", "Ann"), ("b/Mine", RICHER, "Keep", "Ann")),
    "a fresh copy, titled as its folder": (
        ("a/mine", CASTLE, "Mine", "Ann"),
        ("b/mine", CAVE, "Mine", "Ann"),
    ),
    "a new title and more levels": (("a/mine", CASTLE, "Keep", "Ann"), ("a/mine", MOAT, "Fort", "Ann")),
    "a changed level, with an author": (("a/mine", CASTLE, None, "Ann"), ("a/mine", RICHER, None, "Ann")),
    "a changed level, with a title": (("a/mine", CASTLE, "Keep"), ("a/mine", RICHER, "Keep")),
}


@pytest.mark.parametrize("has_id", [True, False])
@pytest.mark.parametrize("case", STRANGERS)
def test_another_pack_of_the_same_name_takes_another(put, packs, case, has_id):
    first, second = STRANGERS[case]
    old = put(*first, has_id=has_id).pack
    new = put(*second)
    assert new.pack.name.lower() == "mine-2"
    assert f"as {new.pack.name}. Another pack" in new.summary
    assert packs.get("mine").folder == old.folder
    assert (old.folder / "levels/first.yaml").read_text() == first[1]["levels/first.yaml"]


@pytest.mark.parametrize("has_id", [True, False])
@pytest.mark.parametrize("case", VERSIONS)
def test_a_new_version_keeps_the_name_and_says_so(put, packs, case, has_id):
    first, second = VERSIONS[case]
    old = put(*first, has_id=has_id).pack
    new = put(*second)
    assert "replaces its earlier version" in new.summary
    assert [(pack.name, pack.folder) for pack in packs.all()] == [("mine", new.pack.folder)]
    assert not old.folder.exists()


def test_each_of_two_packs_with_no_title_gets_its_own_new_version(put, packs):
    put("a/mine", CASTLE)
    put("b/mine", CAVE)
    assert put("b/mine", RICHER, "Titled now", "Bob").pack.name == "mine-2"
    assert put("a/mine", CAVE).pack.name == "mine"
    assert [pack.credit for pack in packs.all()] == ["Mine", "Titled now, by Bob (mine-2)"]


@pytest.mark.parametrize(("title", "name"), [(None, "mine"), ("Mars", "mars")])
def test_a_copy_of_a_folder_is_another_pack_once_it_has_another_name_and_title(put, title, name):
    put("mine", CASTLE, "Keep", "Ann")
    shutil.copytree("mine", "mars", copy_function=shutil.copyfile)
    assert put("mars", RICHER, title).pack.name == name


def test_a_folder_that_is_emptied_and_used_again_makes_another_pack(put):
    put("mine", CASTLE, "Keep", "Ann")
    shutil.rmtree("mine/levels")
    assert put("mine", MOAT).pack.name == "mine-2"


def test_a_folder_remembers_its_title_and_author(invaders):
    write(Path("mine"), CASTLE)
    invaders("pack mine -o one.pack --title Keep --author Zoë")
    Path("mine", FILE).write_bytes(Path("mine", FILE).read_text().encode("utf-16"))
    assert "Keep, by Zoë" in invaders("pack mine -o two.pack").stdout
    assert Path("one.pack").read_bytes() == Path("two.pack").read_bytes()
    invaders("install one.pack")
    assert "replaces its earlier version" in invaders("install two.pack").stdout


@pytest.mark.parametrize(("text", "cause"), [("{", "damaged"), ('{"format": 2}', "newer version")])
def test_details_that_cannot_be_read_are_left_alone(invaders, text, cause):
    write(Path("mine"), {**CASTLE, FILE: text})
    assert cause in invaders("pack mine -o mine.pack", status=1).stderr
    assert Path("mine", FILE).read_text() == text


@pytest.mark.parametrize("is_recorded", [True, False], ids=["today", "by the first release"])
def test_an_uninstalled_packs_scores_wait_for_it(put, packs, content, saves_folder, is_recorded):
    put("a/mine", CASTLE, has_id=is_recorded)
    win(content, saves_folder, "mine")
    uninstall("mine", packs)
    if not is_recorded:
        shutil.rmtree(saves_folder / REMOVED)
    put("b/mine", CAVE)
    assert rows(content, saves_folder) == {"Cave": "–"}
    Path("a/mine").rename("a/Mine")
    put("a/Mine", MOAT)
    assert rows(content, saves_folder) == {"Cave": "–", "Castle": "★ 900", "Moat": "–"}


@pytest.mark.parametrize("damage", ["index", "files"])
def test_installing_a_damaged_pack_again_mends_it(put, packs, content, saves_folder, damage):
    old = put("mine", CASTLE, has_id=False).pack
    win(content, saves_folder, "mine")
    if damage == "index":
        packs.index_of("mine").write_text("{")
    else:
        shutil.rmtree(old.folder)
    put("mine", CASTLE, has_id=False)
    assert (len(packs.indexes()), rows(content, saves_folder)) == (1, {"Castle": "★ 900"})


def test_a_newer_versions_index_is_not_written_over(put, packs):
    write(packs.folder, {"pack-mine.json": '{"format": 2}'})
    assert put("mine", CASTLE).pack.name == "mine-2"


@pytest.mark.parametrize("has_id", [True, False])
def test_a_replay_finds_its_pack_under_a_friends_name_for_it(packs, content, saves_folder, tmp_path, has_id):
    castle = made("a/mine", CASTLE, has_id=has_id).rename("castle.pack")
    cave = made("b/mine", CAVE, has_id=has_id)
    friends = Profile(tmp_path / "friend")
    for each, order in ((packs, (castle, cave)), (friends.packs, (cave, castle))):
        for file in order:
            install(file, each, content)
    for here, there in (("mine", "mine-2"), ("mine-2", "mine")):
        replay = win(content, saves_folder, here)
        assert packs.of_replay(replay).name == here
        friend = Person.launch(content, friends.folder)
        friend.app.view(replay, "replay")
        assert friend.tree.display.hints.folders.data[0] == friends.packs.get(there).folder


def test_a_replay_takes_no_strangers_pack_and_follows_its_own_to_a_new_id(put, packs, content, saves_folder):
    put("a/mine", CASTLE, "Keep", "Ann")
    replay = win(content, saves_folder, "mine")
    put("b/mine", RICHER, "Keep", "Ann")
    assert packs.of_replay(replay).name == "mine"
    assert packs.of_replay(attrs.evolve(replay, pack_id="abc")) is None


def test_a_pack_with_the_longest_name_installs(packs, content):
    make_pack(write(Path("mine"), CASTLE), Path("long.pack"), name="𠮷" * 80)
    for _ in range(2):
        install(Path("long.pack"), packs, content)
    assert len(packs.all()) == 1
