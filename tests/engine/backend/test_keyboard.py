import pytest

from engine import Node
from engine.backend.keyboard import ALT, Keyboard

A, ONE, ENTER, COMMAND = ord("a"), ord("1"), 0xFF0D, 0xFFED
NAMES = {A: "A", ONE: "_1", ENTER: "RETURN", COMMAND: "LCOMMAND"}


@pytest.fixture
def keyboard(tree):
    return Keyboard(tree.input, NAMES.__getitem__)


@pytest.fixture
def events(tree):
    """Gives what has reached the tree: `+a` for a press, `-a` for a release."""
    seen = []

    class Listener(Node):
        def input(self, event):
            seen.append("-+"[event.pressed] + event.key)
            return False

    def events():
        tree.step(2)
        return " ".join(seen)

    tree.add(Listener())
    return events


def test_keys_have_the_names_that_bindings_use(keyboard, events):
    for symbol in (ONE, A, ENTER):
        keyboard.press(symbol)
    assert events() == "+1 +a +enter"


def test_a_key_that_repeats_is_pressed_once(keyboard, events):
    for _ in range(3):
        keyboard.press(A)
    keyboard.release(A)
    assert events() == "+a -a"


def test_a_key_with_no_symbol_is_ignored(keyboard, events):
    keyboard.press(None)
    keyboard.release(None)
    assert events() == ""


def test_alt_and_enter_is_f11_and_not_enter(keyboard, events):
    for modifiers in (ALT, 0):
        keyboard.press(ENTER, modifiers)
        keyboard.release(ENTER)
    assert events() == "+f11 -f11 +enter -enter"


def test_a_key_let_go_under_command_does_not_stick(keyboard, events):
    keyboard.press(A)
    keyboard.press(COMMAND)
    keyboard.release(COMMAND)
    assert events() == "+a +lcommand -lcommand -a"
