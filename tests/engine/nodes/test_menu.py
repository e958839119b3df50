import pytest

from engine import Button, Camera, CanvasLayer, Choice, Menu, Vec2
from tests.engine.core.probes import drawn


@pytest.fixture
def pressed():
    return []


@pytest.fixture
def open_menu(tree, pressed):
    def open_menu(*rows, parent=tree.root, **properties):
        menu = Menu(position=(300, 100), **properties)
        for row in rows:
            button = menu.add_child(Button(name=row, text=row) if isinstance(row, str) else row)
            button.pressed.connect(lambda name=button.name: pressed.append(name))
        return parent.add_child(menu)

    return open_menu


def hit(tree, *keys, at=None):
    for key in keys:
        tree.input.key(key, True, at)
        tree.input.key(key, False, at)
        tree.step()


def test_the_first_button_has_focus_and_the_rest_are_in_a_column(open_menu):
    menu = open_menu("A", "B", "C", button_size=(100, 20), gap=5)
    assert [(each.has_focus, each.position.y) for each in menu.buttons] == [
        (True, 0),
        (False, 25),
        (False, 50),
    ]


@pytest.mark.parametrize(
    ("down", "up", "accept"),
    [
        ("down", "up", "enter"),
        ("s", "w", "space"),
        ("pad_down", "pad_up", "pad_a"),
        ("wheel_down", "wheel_up", "enter"),
    ],
)
def test_keys_pad_and_wheel_move_the_focus_round_and_press(tree, open_menu, pressed, down, up, accept):
    open_menu("A", "B", "C")
    hit(tree, down, accept, up, up, accept, down, accept)
    assert pressed == ["B", "C", "A"]


def test_the_mouse_focuses_what_it_is_over_and_presses_what_it_clicks(tree, open_menu, pressed):
    menu = open_menu("A", "B", "C")
    tree.input.move_mouse(menu.get_node("C").global_position)
    tree.step()
    assert (menu.focused.name, pressed) == ("C", [])
    hit(tree, "mouse_left", at=Vec2(5, 5))
    hit(tree, "mouse_right", "mouse_left", at=menu.get_node("B").global_position)
    assert pressed == ["B"]


@pytest.mark.parametrize("layer", [0, 1])
def test_a_click_lands_where_the_button_is_drawn_wherever_the_camera_is(tree, open_menu, pressed, layer):
    tree.add(Camera(position=(0, 24)))
    open_menu("A", "B", "C", parent=tree.add(CanvasLayer(layer=layer)))
    [text] = [mark for mark in drawn(tree, "text") if mark.what == "B"]
    hit(tree, "mouse_left", at=text.at)
    assert pressed == ["B"]


def test_only_the_topmost_shown_menu_takes_input(tree, open_menu, pressed):
    open_menu("Under")
    top = open_menu("Over")
    hit(tree, "enter")
    top.visible = False
    hit(tree, "enter")
    assert pressed == ["Over", "Under"]


def test_what_a_menu_takes_does_not_reach_the_game(tree, open_menu):
    tree.input.bindings = {"ui_accept": ["space"], "fire": ["space", "z"]}
    open_menu("A")
    hit(tree, "space")
    assert tree.input.held == ()
    hit(tree, "z")
    assert tree.input.held == ("fire",)


def test_moving_pressing_and_refusing_each_have_a_sound(tree, open_menu, pressed):
    open_menu("A", Button(name="Locked", disabled=True))
    hit(tree, "enter", "down", "enter")
    assert pressed == ["A"]
    assert [effect.sound for effect in tree.speaker.effects] == ["ui/accept", "ui/move", "ui/deny"]


def test_a_hidden_button_is_skipped_and_leaves_no_gap(tree, open_menu):
    menu = open_menu("A", Button(visible=False), "C")
    hit(tree, "down")
    assert (menu.focused.name, menu.focused.position.y) == ("C", 24)


def test_focus_moves_on_when_its_button_goes_and_an_empty_menu_takes_nothing(tree, open_menu):
    menu = open_menu("A", "B")
    menu.focused.queue_free()
    tree.step()
    assert menu.focused.name == "B"
    menu.focused.queue_free()
    hit(tree, "down")
    assert (menu.focused, tree.input.held) == (None, ("ui_down",))


def test_a_long_menu_scrolls_to_keep_the_focus_in_view(tree, open_menu):
    open_menu(*"ABCDE", most_shown=2)
    hit(tree, "down", "down")
    assert [mark.what for mark in drawn(tree, "text")] == ["↑", "↓", "B", "C"]
    hit(tree, "down", "down", "down")
    assert [mark.what for mark in drawn(tree, "text")] == ["↓", "A", "B"]


def test_only_the_focused_buttons_hint_shows(tree, open_menu):
    open_menu(Button(hint="first"), Button(hint="second"))
    hit(tree, "down")
    assert [mark.what for mark in drawn(tree, "text") if mark.what] == ["second"]


def test_text_too_long_for_its_button_is_cut(tree, open_menu):
    open_menu(Button(text="x" * 99), button_size=(100, 20))
    [text] = drawn(tree, "text")
    assert text.what.endswith("x…")
    assert 6 * len(text.what) <= 100


def test_a_choice_steps_round_with_left_right_and_a_press(tree, open_menu):
    choice, changes = Choice(options=("a", "b", "c")), []
    choice.changed.connect(changes.append)
    open_menu(choice)
    hit(tree, "left", "right", "right", "enter")
    assert changes == [2, 0, 1, 2]


def test_a_click_on_either_arrow_of_a_choice_steps_that_way(tree, open_menu):
    choice = Choice(options=("a", "b", "c"))
    open_menu(choice)
    [value] = [mark for mark in drawn(tree, "text") if mark.what == "◀ a ▶"]
    hit(tree, "mouse_left", at=value.at - (3, 0))
    assert choice.index == 1
    hit(tree, "mouse_left", at=value.at - (24, 0))
    assert choice.index == 0


def test_a_disabled_choice_keeps_its_value(tree, open_menu, pressed):
    choice = Choice(options=("a", "b", "c"), disabled=True)
    open_menu(choice)
    hit(tree, "right", "enter")
    assert (choice.index, pressed) == (0, [])


@pytest.mark.parametrize("properties", [{"index": 2}, {"options": ()}])
def test_a_choice_must_have_the_value_that_it_starts_on(properties):
    assert [flaw.where for flaw in Choice(**properties).flaws()] == [tuple(properties)]


def long_menu(tree):
    menu = Menu()
    menu.add_child(Choice(options=tuple("abcdefgh")))
    for _ in range(7):
        menu.add_child(Button())
    return tree.add(menu)


@pytest.mark.parametrize("key", ["down", "pad_down"])
def test_a_held_direction_repeats_after_a_delay_and_stops_at_the_end(tree, key):
    menu, reached = long_menu(tree), []
    tree.input.key(key, True)
    for seconds in (0.35, 0.2, 3):
        tree.run_for(seconds)
        reached.append(menu.buttons.index(menu.focused))
    assert reached == [1, 3, 7]


def test_a_held_direction_steps_through_values_without_going_round(tree):
    menu = long_menu(tree)
    tree.input.key("right", True)
    tree.run_for(3)
    assert menu.focused.index == 7


@pytest.mark.parametrize("end", ["release", "lost focus", "hidden"])
def test_a_direction_stops_repeating(tree, end):
    menu = long_menu(tree)
    tree.input.key("down", True)
    tree.step()
    if end == "release":
        tree.input.key("down", False)
    elif end == "lost focus":
        tree.input.clear()
    else:
        menu.visible = False
    tree.run_for(1)
    assert menu.buttons.index(menu.focused) == 1
