from engine import MENU_BINDINGS, SceneTree


def held_by(tree, key):
    tree.input.key(key, True)
    tree.input.key(key, False)
    tree.step()
    return tree.input.held


def test_assigning_bindings_keeps_the_menu_keys_that_it_leaves_out():
    tree = SceneTree()
    tree.input.bindings = {"jump": ["j"], "ui_cancel": []}
    assert [held_by(tree, key) for key in ("enter", "j", "escape")] == [("ui_accept",), ("jump",), ()]


def test_a_bare_name_is_one_key():
    tree = SceneTree()
    tree.input.bindings["jump"] = "space"
    assert [held_by(tree, key) for key in ("p", "space")] == [(), ("ui_accept", "jump")]


def test_trees_share_no_bindings():
    SceneTree().input.bindings["jump"] = ["space"]
    assert "jump" not in SceneTree().input.bindings and "jump" not in MENU_BINDINGS
