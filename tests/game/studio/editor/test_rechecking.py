"""The folder check repeats only what a change can affect, and finds what `invaders check` finds."""

import random

import pytest

from engine import ContentError
from game import Content
from game.studio.checking import check_all
from game.studio.editor.rechecking import Rechecker

MAP = (
    '<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">'
    '<objectgroup><object id="1" type="lamp" x="4" y="4"><point/></object></objectgroup></map>'
)
VERSIONS = {
    "scenes/lamp.yaml": [
        "type: Node2D\nchildren: {Clock: {type: Timer, autostart: true}}\n"
        "connections: [{signal: Clock.timeout, to: .queue_free}]\n",
        "type: Node2D\nchildren: {Clock: {type: Timer}}\n",
        "type: Node2D\n",
        "type: Node2D\nchildren: {Again: {scene: post}}\n",
        "type: Sprite\ntexture: dot\n",
        "type: [",
    ],
    "scenes/post.yaml": [
        "type: Node2D\nchildren: {Lamp: {scene: lamp}}\n",
        "type: Node2D\n",
        "scene: lamb\n",
    ],
    "levels/street.yaml": [
        "type: Level\nchildren: {Post: {scene: post}}\n"
        "connections: [{signal: Post/Lamp/Clock.timeout, to: .win}]\n",
        "type: Level\nchildren: {Maker: {type: Spawner, spawns: post}}\n",
        "type: Campaign\nparts: [stage: yard]\n",
    ],
    "levels/yard.yaml": ["type: Level\nchildren: {Map: {type: TileMap, map: yard}}\n", "scene: street\n"],
    "campaigns/tour.yaml": ["type: Campaign\nparts: [stage: street]\n", "scene: street\n"],
    "scenes/alone.yaml": ["type: Node\n"],
    "scenes/street.yaml": [None, "type: Node\n"],
    "assets/maps/yard.tmx": [MAP, MAP.replace("lamp", "post")],
    "assets/sprites/dot.png": [None, "no picture"],
}


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    if text is not None:
        path.write_text(text)


@pytest.fixture
def folder(tmp_path):
    for name, texts in VERSIONS.items():
        put(tmp_path / "mine" / name, texts[0])
    return tmp_path / "mine"


def checked_afresh(folder, is_whole=False):
    content = Content(folder)
    files = () if is_whole else (*sorted(folder.rglob("*.yaml")), *sorted(folder.glob("assets/*/*")))
    try:
        check_all(content, files, is_data=is_whole)
    except ContentError as problem:
        return {*problem.mistakes, *content.library.warnings}
    return set(content.library.warnings)


def test_only_a_changed_file_and_its_users_are_checked_again(folder):
    def checked(drafts):
        found = checker.mistakes(drafts)
        return sorted(path.name for path in checker.checked), sorted({each.at.file for each in found})

    checker = Rechecker(folder)
    assert checker.mistakes({}) == []
    assert checked({}) == ([], [])
    post = {folder / "scenes/post.yaml": "type: Node2D\n"}
    assert checked(post) == (["post.yaml", "street.yaml", "tour.yaml"], [str(folder / "levels/street.yaml")])
    assert checked({}) == (["post.yaml", "street.yaml", "tour.yaml"], [])
    put(folder / "scenes/new.yaml", "type: Node\n")
    assert checked({}) == (["new.yaml", "yard.tmx", "yard.yaml"], [])


@pytest.mark.parametrize("seed", [0, *(pytest.param(each, marks=pytest.mark.slow) for each in range(1, 4))])
def test_after_any_changes_it_finds_what_a_fresh_check_finds(folder, seed):
    chance = random.Random(seed)
    checker = Rechecker(folder)
    for _ in range(40 if seed else 5):
        name = chance.choice(list(VERSIONS))
        put(folder / name, chance.choice([*VERSIONS[name], VERSIONS[name][0], None]))
        assert set(checker.mistakes({})) == checked_afresh(folder)


@pytest.mark.slow
def test_a_replaced_part_breaks_and_mends_the_shipped_levels_as_in_a_fresh_check(tmp_path):
    shield = tmp_path / "scenes/invaders/shield.yaml"
    text = Content().folders.find("scenes", "invaders/shield", ".yaml").read_text()
    checker = Rechecker(tmp_path)
    put(shield, text)
    assert checker.mistakes({}) == []
    everything = len(checker.checked)
    put(shield, "type: Timer\n")
    assert set(checker.mistakes({})) == checked_afresh(tmp_path, is_whole=True) != set()
    assert len(checker.checked) < everything / 2
    assert checker.mistakes({shield: text}) == []
