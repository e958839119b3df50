import pytest

from game.shell.saves.profile import Profile
from game.shell.ui.readouts import KeyLabel
from tests.engine.core.probes import Recorder


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        (("a", "d"), "A D"),
        (("num_left", "num_right"), "Num← →"),
        (("scrolllock", "insert"), "Scrol…"),
    ],
)
def test_a_key_label_keeps_to_its_room(tree, keys, shown):
    canvas, actions = Recorder(), ("left", "right")
    for action, key in zip(actions, keys, strict=True):
        tree.get(Profile).settings.bind(action, key)
    label = tree.add(KeyLabel(actions=actions, room=canvas.text_size("123456").x))
    label.draw(canvas)
    assert label.text == shown
