import pytest

from engine.backend.batch import Batch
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


def test_a_huds_keys_follow_a_binding_that_is_changed_in_play(me, content):
    me.choose("Play")
    batch = Batch(content.folders)
    label = next(each for each in me.run.tree.find_all(KeyLabel) if each.actions == ("fire",))
    for _ in range(3):
        batch.collect(me.tree)
    me.profile.settings.bind("fire", "j")
    me.app.apply_settings()
    batch.collect(me.tree)
    assert label.text == "J"
