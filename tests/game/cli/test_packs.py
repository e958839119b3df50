"""Making, installing and playing packs."""

import json
import shutil
import stat
import zipfile
from pathlib import Path

import pytest

from game import SHIPPED
from game.invaders.nodes import Player
from game.shell.packs import archive, installing
from game.shell.saves.profile import Profile
from game.shell.saves.replay import Replay
from game.studio.packing import make_pack
from tests.game.shell.keys import Person, saved
from tests.game.shell.test_feats import clear_a_wave

LEVEL = "scene: levels/invaders\ntitle: {}\n"
HEADER = {"kind": "invaders pack", "format": 1, "name": "moon", "title": "Moon", "author": ""}
SPRITE = "assets/sprites/invaders/player.png"
QUICK = "invaders: {player: {lives: 7}, enemies: {initial_speed: 120, drop: 40, first_shot: 100}}\n"


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


@pytest.fixture(scope="module")
def moon(tmp_path_factory):
    files = {
        "levels/first.yaml": LEVEL.format("Landing"),
        "levels/invaders.yaml": (SHIPPED / "data/levels/invaders.yaml").read_bytes() + b"# Changed\n",
        "tunables.yaml": QUICK,
        SPRITE: (SHIPPED / "assets/sprites/invaders/life.png").read_bytes(),
    }
    folder = write(tmp_path_factory.mktemp("designer") / "moon", files)
    make_pack(folder, folder.with_suffix(".pack"), "Moon {fire} %s", "Zoë")
    return folder.with_suffix(".pack")


def zipped(files, method=zipfile.ZIP_DEFLATED, **header):
    with zipfile.ZipFile("made.pack", "w", method) as made:
        made.writestr("pack.json", json.dumps({**HEADER, **header}))
        for name, data in {"levels/new.yaml": LEVEL.format("New"), **files}.items():
            member = name if isinstance(name, zipfile.ZipInfo) else zipfile.ZipInfo()
            member.filename = member.filename if member is name else name
            made.writestr(member, data, method)
    return Path("made.pack")


def everything_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.name != ".lock"}


def test_a_pack_holds_only_what_differs_from_the_shipped_data(invaders, tmp_path):
    invaders("init mine")
    folder = tmp_path / "mine"
    tunables = (folder / "tunables.yaml").read_text()
    pincer = (folder / "levels/pincer.yaml").read_text()
    changes = {
        "tunables.yaml": tunables.replace("lives: 3", "lives: 4", 1),
        "levels/pincer.yaml": pincer.replace("\n", "\r\n").encode("utf-16"),
        "levels/own.yaml": LEVEL.format("Own"),
        "assets/sprites/own.psd": "layers",
        "assets/hack.py": "raise SystemExit",
    }
    write(folder, changes)
    result = invaders("pack mine -o mine.pack --author Ann")
    assert ("mine/own" in result.stdout, "hack.py is left out" in result.stderr) == (True, True)
    with zipfile.ZipFile("mine.pack") as made:
        assert made.namelist() == ["pack.json", "levels/own.yaml", "tunables.yaml"]
        wanted = {**HEADER, "name": "mine", "title": "Mine", "author": "Ann"}
        assert json.loads(made.read("pack.json")).items() >= wanted.items()
        assert json.loads(made.read("tunables.yaml")) == {"format": 1, "invaders": {"player": {"lives": 4}}}


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"levels/bad.yaml": "scene: levels/invaders\ntitel: x\n"}, "bad.yaml:2:1"),
        ({"tunables.yaml": QUICK}, "no level or campaign of its own"),
    ],
)
def test_a_folder_that_would_not_install_makes_no_pack(invaders, tmp_path, files, cause):
    write(tmp_path / "mine", files)
    assert cause in invaders("pack mine -o mine.pack", status=1).stderr
    assert not (tmp_path / "mine.pack").exists()


def test_an_installed_level_is_a_target_with_its_packs_tunables(invaders, moon):
    assert "moon/first" in invaders("install", moon).stdout
    own = invaders("simulate moon/first --seed 1 --seconds 20 --record own.replay").stdout
    shipped = invaders("simulate invaders --seed 1 --seconds 5").stdout
    assert (own.split()[0], shipped.split()[0]) == ("lost", "running")
    assert "verified" in invaders("replay own.replay --verify").stdout
    assert "did you mean `first`" in invaders("simulate moon/frist", status=2).stderr


def test_a_packs_files_and_scores_apply_only_inside_it(invaders, moon, content, saves_folder):
    invaders("install", moon)
    me = Person.launch(content, saves_folder)
    me.choose("Packs")
    assert me.button("Landing").hint == "Moon {fire} %s, by Zoë"
    me.choose(content.library.load("levels/invaders").properties["title"])
    assert me.run.tree.find(Player).lives == 7
    assert me.tree.display.hints.folders.find("sprites", "invaders/player", ".png").is_relative_to(
        saves_folder
    )
    me.score_above(0)
    me.see_result()
    score = me.level.score
    me.app.leave()
    me.choose("Play")
    assert (me.run.tree.find(Player).lives, me.tree.display.hints.folders) == (3, None)
    me.profile.flush()
    assert saved(saves_folder)["high_scores"] == {"pack:moon/invaders": score}
    best = me.profile.replays.best_path("pack:moon/invaders", score)
    me.app.watch(best)
    assert (Replay.load(best).pack, me.tree.display.hints.folders is None) == ("moon", False)


def test_a_packs_run_wins_no_medal(invaders, moon, content, saves_folder):
    invaders("install", moon)
    me = Person.launch(content, saves_folder)
    me.app.play_pack("moon", "levels/invaders")
    clear_a_wave(me)
    assert me.app.session.judge.tally.earned(["first_wave"]) == ["first_wave"]
    assert me.profile.medals.date_of("invaders", "first_wave") is None


def test_one_pack_cannot_change_another(invaders, moon, content, saves_folder):
    invaders("install", moon)
    invaders("install", zipped({}, name="sun"))
    me = Person.launch(content, saves_folder)
    me.choose("Packs", "Landing")
    me.app.leave()
    me.choose("Packs", "New")
    assert me.run.tree.find(Player).lives == 3


def test_uninstalling_keeps_the_scores_and_the_replays_still_play(invaders, moon, content, saves_folder):
    invaders("install", moon)
    me = Person.launch(content, saves_folder)
    me.choose("Packs", "Landing")
    score = me.score_above(0)
    me.quit()
    invaders("uninstall Moon")
    assert everything_in(saves_folder / "packs") == {}
    me = Person.launch(content, saves_folder)
    assert "Packs" not in me.buttons
    me.app.watch(me.profile.replays.best_path("pack:moon/first", score))
    me.tree.step()
    assert (me.level.title, me.app.messages.notice) == ("Landing", "The pack moon is not installed.")
    assert "no pack named `moon`" in invaders("uninstall moon", status=1).stderr
    invaders("install", moon)
    me = Person.launch(content, saves_folder)
    me.choose("Packs")
    assert me.button("Landing").detail == str(score)


def test_a_new_version_takes_the_place_of_the_old(invaders, moon, saves_folder):
    invaders("install", moon)
    invaders("install", zipped({}, title="Moon {fire} %s", author="Zoë"))
    (pack,) = Profile(saves_folder).packs.all()
    assert ([offer.name for offer in pack.offers], len(list(pack.folder.parent.glob("files-*")))) == (
        ["new"],
        1,
    )


def test_a_dropped_file_is_installed_and_shown(moon, content, saves_folder):
    me = Person.launch(content, saves_folder)
    me.tree.display.window.dropped.extend([moon, SHIPPED / "README.md"])
    me.until(lambda: me.app.messages.problem)
    assert "Landing" in me.buttons
    assert "it is not a pack" in str(me.app.messages.problem)


def link():
    member = zipfile.ZipInfo("levels/link.yaml")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


def cut_off():
    path = zipped({})
    path.write_bytes(path.read_bytes()[:-30])
    return path


def garbled():
    path = zipped({"notes.txt": "a" * 99}, zipfile.ZIP_STORED)
    path.write_bytes(path.read_bytes().replace(b"aaaa", b"abba"))
    return path


REFUSED = {
    "cut off": cut_off,
    "damaged": garbled,
    "not a pack": lambda: Path(shutil.copy(SHIPPED / "README.md", "readme.pack")),
    "newer version": lambda: zipped({}, format=2),
    "limit of 1 MB": lambda: zipped({"notes.txt": bytes(1_000_001)}),
    "limit of 5,000 files": lambda: zipped({f"{number}.txt": "" for number in range(5000)}),
    "limit of 500 levels": lambda: zipped({f"levels/{number}.yaml": "" for number in range(500)}),
    "a pack's id": lambda: zipped({}, id=7),
    "outside itself, `../scores.json`": lambda: zipped({"../scores.json": "{}"}),
    "outside itself, `/levels": lambda: zipped({"/levels/a.yaml": ""}),
    "outside itself, `C:": lambda: zipped({"C:notes.txt": ""}),
    "outside itself, `levels\\": lambda: zipped({"levels\\..\\a.txt": ""}),
    "is a link": lambda: zipped({link(): "../../scores.json"}),
    "only data": lambda: zipped({"assets/sitecustomize.py": "print()"}),
    "same name on Windows": lambda: zipped({"levels/New.yaml": ""}),
    "name of a file on Windows": lambda: zipped({"levels/nul.yaml": ""}),
    "packs do not use": lambda: zipped({}, zipfile.ZIP_BZIP2),
    "a pack's name": lambda: zipped({}, name="../moon"),
    "a pack's title": lambda: zipped({}, title="\x1b[2J"),
    "made.pack/levels/new.yaml:1:": lambda: zipped({"levels/new.yaml": "type: !!python/name:os.system x"}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_pack_is_refused_by_its_cause_and_leaves_what_was_installed(
    invaders, moon, saves_folder, monkeypatch, content, cause
):
    monkeypatch.setattr(archive, "MAX_BYTES", 1_000_000)
    installing.install(moon, Profile(saves_folder).packs, content)
    before = everything_in(saves_folder)
    assert cause in invaders("install", REFUSED[cause](), status=1).stderr.replace(
        "pack\\levels\\", "pack/levels/"
    )
    assert everything_in(saves_folder) == before


def test_a_sheet_that_does_not_divide_makes_no_pack(invaders):
    life = (SHIPPED / "assets/sprites/invaders/life.png").read_bytes()
    write(Path("mine"), {"levels/new.yaml": LEVEL.format("New"), SPRITE: life})
    assert "does not divide into 4 frames" in invaders("pack mine -o mine.pack", status=1).output
    assert not Path("mine.pack").exists()


def test_a_pack_of_format_1_installs_and_plays(invaders):
    invaders("install", SHIPPED / "tests/fixtures/moon.pack")
    assert invaders("simulate moon/first --seed 1 --seconds 20").stdout.startswith("lost")


def test_a_damaged_index_costs_one_notice_and_can_be_uninstalled(invaders, moon, saves_folder):
    invaders("install", moon)
    (saves_folder / "packs/pack-moon.json").write_text('{"format": 1, "offers": [3]}')
    profile = Profile(saves_folder)
    assert (profile.packs.all(), profile.packs.all(), len(profile.notices)) == ([], [], 1)
    invaders("uninstall moon")
    assert everything_in(saves_folder / "packs") == {}
