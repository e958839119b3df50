import json

import pytest

from engine import ContentError
from engine.scenes.document import Document


def test_json_may_be_indented_with_tabs(desk):
    scene = {"type": "Node2D", "children": {"A": {"type": "Node2D", "position": [10, 20]}}}
    assert desk.build(json.dumps(scene, indent="\t")).get_node("A").position == (10, 20)


def test_lines_inside_any_brackets_may_be_indented_with_tabs(desk):
    assert desk.build("type: Node2D\nposition: [\n\t10,\n\t20\n\t]\n").position == (10, 20)


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("|\n  Keys\n  \tZ fires\n", "Keys\n\tZ fires"),
        ("|- # note\n  \tKeys\n\n  \t\tZ\n  end\n", "\tKeys\n\n\t\tZ\nend"),
    ],
)
def test_a_tab_that_begins_a_line_of_text_is_kept(desk, written, text):
    assert desk.build(f"type: Label\ntext: {written}size: 2").text == text


def test_text_in_a_list_keeps_its_tabs_too():
    first, second = Document("- |\n  \ta\n- say: |\n    \tb\n", "").root.items
    assert (first.text, second.values["say"].text) == ("\ta\n", "\tb\n")


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("a:\n\tb: 1\n\tc: [1,\n\t\t2]\n\td: 2", [(2, 1), (3, 1), (5, 1)]),
        ("a: |\n\ttext", [(2, 1)]),
        ("a:\n  b: |\n    text\n  \tc: 1", [(4, 3)]),
        ("- a: |\n  \ttext", [(2, 3)]),
        ("a: [1]\nb:\n\t- 1", [(3, 1)]),
    ],
)
def test_a_tab_never_indents_a_block(text, places):
    with pytest.raises(ContentError) as raised:
        Document(text, "")
    assert [(at.line, at.column) for at, message in raised.value.mistakes if "a tab" in message] == places


def test_broken_json_is_told_its_mistake_and_not_its_tabs(desk):
    [mistake] = desk.mistakes('{\n\t"type": "Node2D"\n\t"position": [1, 2]\n}')
    assert "tab" not in mistake
