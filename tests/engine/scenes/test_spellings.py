"""Files as people type them give the same nodes as a clean file."""

import codecs

import pytest

from engine import Color, Vec2
from engine.core.properties import properties_of

pytestmark = pytest.mark.usefixtures("each_parser")

CLEAN = """\
type: Node2D
children:
  Café:
    type: Label
    text: Déjà vu – 5 €
    position: [10, 20]
  Note:
    type: Label
    text: |
      one
      two
"""
SAVED_AS = {
    "BOM": codecs.BOM_UTF8 + CLEAN.encode(),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big end first": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 with no BOM": CLEAN.encode("utf-16-le"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "trailing spaces and tabs": CLEAN.replace("\n", " \t \n"),
    "no last newline": CLEAN.rstrip(),
    "document markers": f"---\n{CLEAN}...\n",
    "a last marker": f"{CLEAN}---\n",
    "a YAML 1.1 header": f"%YAML 1.1\n---\n{CLEAN}",
    "all indented": "".join(f"    {line}\n" for line in CLEAN.splitlines()),
    "a comment after a tab": f"\t# note\n{CLEAN}",
    "tabs between words": CLEAN.replace(": ", ":\t").replace(", ", ",\t").replace("Node2D", "Node2D\t# note"),
    "a format": f"format: 1\n{CLEAN}",
    "a pair by name": CLEAN.replace("[10, 20]", "{y: 20, x: 10}"),
}


def described(root):
    return [(x.name, {key: getattr(x, key) for key in properties_of(type(x))}) for x in root.walk()]


@pytest.mark.parametrize("way", SAVED_AS)
def test_how_a_file_is_saved_makes_no_difference(desk, way):
    root = desk.build(SAVED_AS[way])
    assert [each.text for each in root.children] == ["Déjà vu – 5 €", "one\ntwo"]
    assert described(root) == described(desk.build(CLEAN))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_lines_and_columns_do_not_depend_on_the_encoding(desk, encoding):
    [mistake] = desk.mistakes("# é\r\n{type: Label, text: é, sise: 2}".encode(encoding))
    assert mistake.startswith("2:24: ")


def test_anchors_and_merge_keys_repeat_a_node_and_its_own_keys_win(desk):
    a, b, c, d = desk.build(
        "type: Node\nchildren:\n"
        "  A: &sign {type: Label, text: Hi, size: 2}\n"
        "  B: *sign\n"
        "  C: {text: Bye, <<: *sign}\n"
        "  D: {<<: [{size: 3}, *sign]}\n"
    ).children
    assert [(x.name, x.text, x.size) for x in (a, b, c, d)] == [
        ("A", "Hi", 2),
        ("B", "Hi", 2),
        ("C", "Bye", 2),
        ("D", "Hi", 3),
    ]


@pytest.mark.parametrize(
    ("key", "spellings", "value"),
    [
        ("visible", ["true", "yes", "on", "Yes", "ON", "'true'"], True),
        ("visible", ["false", "no", "off", "No", "OFF", '"false"'], False),
        ("rotation", ["1500", "'1500'", '" 1500 "', "+1500", "1500.", "1.5e3", "1_500", "01500"], 1500.0),
        ("rotation", [".5", "0.50"], 0.5),
        ("size", ["10", "10.0", "'10'", "010"], 10),
        ("color", ["gold", "Gold", "GOLD"], Color.parse("gold")),
        ("color", ["'#ff0000'", '"#FF0000"', "'#f00'", "ff0000", "'#ff0000ff'"], Color(1, 0, 0)),
        ("color", ["000000"], Color(0, 0, 0)),
        ("color", ["001e10"], Color(0, 30 / 255, 16 / 255)),
        ("align", ["center", "Center"], "center"),
        ("position", ["[1, 2]", "['1', 2.0]", "[1,2]", "\n  - 1\n  - 2"], Vec2(1, 2)),
    ],
)
def test_each_spelling_of_a_value_reads_the_same(desk, key, spellings, value):
    for spelling in spellings:
        found = getattr(desk.build(f"type: Label\n{key}: {spelling}"), key)
        assert (found, type(found)) == (value, type(value)), spelling


@pytest.mark.parametrize(
    "text", ["007", "1.10", "1e3", "0x1F", "2024-01-01", "00:30", "no", "null", ".nan", "Ready?", "日本語"]
)
def test_text_stays_as_it_was_typed(desk, text):
    assert desk.build(f"type: Label\ntext: {text}").text == text
    assert desk.build(f"{{type: Label, text: {text}}}").text == text


def test_a_node_may_have_a_name_that_looks_like_a_number_or_a_switch(desk):
    root = desk.build("type: Node\nchildren:\n  01: {type: Node}\n  No: {type: Node}")
    assert [each.name for each in root.children] == ["01", "No"]


def test_an_asset_may_be_named_with_its_suffix(desk):
    assert desk.build("type: Sprite\ntexture: hull.png").texture == "hull"
