"""Buttons of other heights, in groups, and side by side."""

from engine import Button, Menu, Vec2


def make(tree, **properties):
    menu = Menu(button_size=Vec2(200, 20), gap=4, **properties)
    menu.add_child(Button(text="Tall", height=40))
    menu.add_child(Button(text="Left", gap_above=10))
    menu.add_child(Button(text="Right", beside=True))
    menu.add_child(Button(text="Last"))
    return tree.add(menu)


def press(tree, menu, action):
    tree.input.tap(action)
    tree.step()
    return menu.focused.text


def test_heights_gaps_and_shared_lines_place_the_buttons(tree):
    menu = make(tree)
    assert [(each.position, each.size) for each in menu.buttons] == [
        ((0, 10), (200, 40)),
        ((-51, 54), (98, 20)),
        ((51, 54), (98, 20)),
        ((0, 78), (200, 20)),
    ]
    assert menu.foot == 88


def test_down_reaches_every_button_and_left_and_right_keep_to_a_line(tree):
    menu = make(tree)
    assert [press(tree, menu, "ui_down") for _ in range(5)] == ["Left", "Right", "Last", "Tall", "Left"]
    sideways = ("ui_left", "ui_right", "ui_right", "ui_left")
    assert [press(tree, menu, each) for each in sideways] == ["Left", "Right", "Right", "Left"]


def test_a_menu_scrolls_by_whole_lines(tree):
    menu = make(tree, most_shown=2)
    menu.focus(3)
    assert [(each.text, each.position.y) for each in menu.buttons if each.visible] == [
        ("Left", 0),
        ("Right", 0),
        ("Last", 24),
    ]
