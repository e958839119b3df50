"""The first screen's cards, which stand beside its column."""

import pytest

from tests.game.shell.keys import Person


@pytest.fixture
def me(content, saves_folder):
    person = Person.launch(content, saves_folder)
    yield person
    person.profile.flush()


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("left", "Barrage"),
        ("pad_right", "Haunt"),
        ("left left", "Barrage"),
        ("down left right", "Invaders Arcade"),
        ("left right right", "Haunt"),
        ("up", "Exit"),
        ("up down", "Barrage"),
        ("right down", "Play"),
    ],
)
def test_left_and_right_reach_the_cards_and_come_back_to_the_same_row(me, keys, text):
    me.press(*keys.split())
    assert [each for each in me.buttons if me.button(each).has_focus] == [text]


def test_holding_down_stops_at_the_last_row(me):
    me.hold(2, "down")
    assert me.button("Exit").has_focus


@pytest.mark.parametrize("title", ["Barrage", "Haunt"])
def test_a_click_in_the_corner_of_a_card_opens_its_game(me, title):
    card = me.button(title)
    me.tree.input.key("mouse_left", True, card.global_position + card.size * 0.45)
    me.tree.step()
    assert me.app.game.title == title
