import pytest

from engine import Panel
from game import Content
from game.shell.ui.list_menu import ROOM_FOR_A_HINT


@pytest.mark.parametrize(
    ("text", "is_listed"),
    [
        ("scene: levels/invaders\ntitel: Mine", True),
        ("scene: haunt/house\ntitel: Mine", False),
        ("type: InvadersLevl", True),
        ("scene: levels/mine", True),
        ("scene: ../../elsewhere", True),
        ("scene: [", True),
    ],
)
def test_a_level_with_mistakes_is_listed_unless_it_is_another_games(launch, tmp_path, text, is_listed):
    (tmp_path / "own" / "levels").mkdir(parents=True)
    (tmp_path / "own" / "levels" / "mine.yaml").write_text(f"format: 1\n{text}\n")
    me = launch(content=Content(tmp_path / "own"))
    me.choose("More levels")
    assert [button.detail for button in me.menu.buttons if button.text == "mine"] == [
        "has mistakes"
    ] * is_listed


@pytest.mark.parametrize(
    ("game", "page"), [("barrage", "More levels"), ("haunt", "Houses"), ("haunt", "Records")]
)
def test_a_lists_panel_ends_just_under_its_last_row(launch, game, page):
    me = launch(game)
    me.choose(page)
    panel, back = me.front.children_of_type(Panel)[0], me.button("Back")
    assert panel.position.y + panel.size.y == back.global_position.y + back.size.y / 2 + ROOM_FOR_A_HINT


def test_an_empty_list_of_replays_starts_on_back(me):
    me.choose("Records", "Replays")
    assert me.menu.focused.text == "Back"


def test_a_list_does_not_load_the_levels_of_other_games(launch):
    content = Content()
    me = launch(content=content)
    me.choose("More levels")
    assert me.buttons == ["Mothership", "Pincer", "Back"]
    assert not any(map(content.library.is_loaded, ("levels/barrage", "levels/boss_rush", "levels/manor")))
