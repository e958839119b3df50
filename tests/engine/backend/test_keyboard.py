import pytest

from engine.backend.keyboard import Keyboard

NAMES = {ord("1"): "_1", ord("a"): "A", ord("é"): "233", ord("2"): "_2", 0xFF0D: "RETURN"}


@pytest.fixture
def keyboard(tree):
    return Keyboard(tree.input, NAMES.__getitem__)


def down(tree):
    tree.step()
    return [key for key in ("1", "2", "233", "a", "enter") if tree.input.is_key_down(key)]


def test_keys_have_the_names_that_bindings_use(tree, keyboard):
    for symbol in (ord("!"), ord("a"), 0xFF0D):
        keyboard.press(symbol)
    assert down(tree) == ["1", "a", "enter"]


@pytest.mark.parametrize(("pressed", "released"), ["1!", "!1", "é2"], ids=["shift", "unshift", "French"])
def test_a_key_that_comes_up_as_another_symbol_does_not_stick(tree, keyboard, pressed, released):
    keyboard.press(ord("a"))
    keyboard.press(ord(pressed))
    keyboard.release(ord(released))
    assert down(tree) == ["a"]


def test_of_two_digits_only_the_one_let_go_is_released(tree, keyboard):
    keyboard.press(ord("1"))
    keyboard.press(ord("2"))
    keyboard.release(ord("!"))
    assert down(tree) == ["2"]
