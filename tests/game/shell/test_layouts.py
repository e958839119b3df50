import json

import pytest

from engine.core.output import KeyCap
from game.shell.key_names import key_title

FRENCH = {
    "w": KeyCap("z", ("z",)),
    "z": KeyCap("w", ("w",)),
    "a": KeyCap("q", ("q",)),
    "q": KeyCap("a", ("a",)),
    "2": KeyCap("é", ("user_key(b)",)),
    "apostrophe": KeyCap("ù", ("user_key(30)",)),
    "m": KeyCap(",", ("comma",)),
    "backslash": KeyCap("µ", ()),
}
RUSSIAN = {"w": KeyCap("ц", ("user_key(19)",))}


def use(me, caps):
    me.tree.display.window.key_caps = caps
    me.tree.step()


@pytest.mark.parametrize(
    ("key", "caps", "title"),
    [
        ("w", FRENCH, "Z"),
        ("m", FRENCH, "Comma"),
        ("2", FRENCH, "2"),
        ("apostrophe", FRENCH, "Ù"),
        ("backslash", FRENCH, "µ"),
        ("w", RUSSIAN, "W"),
        ("user_key(b3)", RUSSIAN, "Key B3"),
    ],
)
def test_a_key_is_shown_by_a_readable_name(key, caps, title):
    assert key_title(key, caps) == title


def test_a_new_binding_keeps_its_position_on_every_layout(launch):
    me = launch()
    use(me, FRENCH)
    me.choose("Options", "Keys and buttons", "Dash (Barrage)")
    me.press("q")
    assert me.button("Dash (Barrage)").detail == "A, Pad B"
    me.quit()
    me = launch()
    for caps in (FRENCH, RUSSIAN):
        use(me, caps)
        assert me.tree.input.bindings["dash"] == ("q", "pad_b")


def test_a_binding_saved_by_what_it_types_has_its_key_alone_and_outlives_a_new_button(launch, saves_folder):
    saves_folder.mkdir(parents=True, exist_ok=True)
    (saves_folder / "settings.json").write_text(json.dumps({"format": 1, "keys": {"dash": ["q"]}}))
    me = launch()
    use(me, FRENCH)
    assert me.tree.input.bindings["dash"] == ("a",)
    assert me.tree.input.bindings["left"] == ("left", "pad_left")
    me.profile.settings.bind("dash", "pad_y")
    assert me.profile.settings.keys("dash") == ("a", "pad_y")
