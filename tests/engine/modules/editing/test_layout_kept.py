import pytest

from engine import ContentError, SceneFile, Vec2

pytestmark = pytest.mark.usefixtures("each_parser")

TEXT = """\
# Caf\u00e9, at night
type: Node2D
children:

    Sign:   {type: Label, text: "\u00e9t\u00e9",  position: [ 1,2 ]}   # d\u00e9j\u00e0 vu
    Lamp:
        type: Node2D
"""


@pytest.fixture
def saved(tmp_path):
    def save(data, names=("A",)):
        path = tmp_path / "scene.yaml"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        file = SceneFile(path)
        file.set("/".join(names), "position", Vec2(30, -4.5))
        file.save()
        return path.read_text() if isinstance(data, str) else path.read_bytes()

    return save


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        ("", "utf-8"),
        ("\ufeff", "utf-8"),
        ("\ufeff", "utf-16-le"),
        ("\ufeff", "utf-16-be"),
        ("", "cp1252"),
        ("", "utf-16-le"),
        ("\ufeff", "utf-32-le"),
        ("\ufeff", "utf-32-be"),
    ],
)
def test_comments_layout_encoding_and_line_ends_are_kept(saved, mark, encoding, line_end):
    def typed(text):
        return (mark + text.replace("\n", line_end)).encode(encoding)

    assert saved(typed(TEXT), ["Sign"]) == typed(TEXT.replace("[ 1,2 ]", "[ 30,-4.5 ]"))
    assert saved(typed(TEXT), ["Lamp"]) == typed(TEXT + "        position: [30, -4.5]\n")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("A: {position: {y: 2, x: 1}}", "A: {position: {y: -4.5, x: 30}}"),
        ("A:\n    position:\n    - 1  # x\n    - 2", "A:\n    position:\n    - 30  # x\n    - -4.5"),
        ("A: {position: ['1', \"2\"]}", "A: {position: [30, -4.5]}"),
        ("A: {position: nowhere}", "A: {position: [30, -4.5]}"),
        (
            "A: {position: &p [1, 2]}\n  B: {position: *p}",
            "A: {position: &p [30, -4.5]}\n  B: {position: [1, 2]}",
        ),
        (
            "B: &b {type: C, position: [1, 2]}\n  A: *b",
            "B: &b {type: C, position: [1, 2]}\n  A: {<<: *b, position: [30, -4.5]}",
        ),
        ("A: {type: Label }", "A: {type: Label, position: [30, -4.5] }"),
        ("A: {}", "A: {position: [30, -4.5]}"),
        (
            "A:\n    scene: a  # b\n    z_index: 1",
            "A:\n    scene: a  # b\n    z_index: 1\n    position: [30, -4.5]",
        ),
        (
            "B: {position: &p [1, 2]}\n  A: {position: *p}",
            "B: {position: &p [1, 2]}\n  A: {position: [30, -4.5]}",
        ),
        (
            "B: &b {position: [1, 2]}\n  A: {<<: *b}",
            "B: &b {position: [1, 2]}\n  A: {<<: *b, position: [30, -4.5]}",
        ),
        ("B: {}\n\n# The end", "B: {}\n  A: {position: [30, -4.5]}\n\n# The end"),
        (
            "A:\n    rows: |\n      ##\n      ##",
            "A:\n    rows: |\n      ##\n      ##\n    position: [30, -4.5]",
        ),
    ],
)
def test_a_position_is_written_the_way_that_the_file_is(saved, before, after):
    assert saved(f"scene: a\nchildren:\n  {before}\n") == f"scene: a\nchildren:\n  {after}\n"


def test_a_node_inside_an_instance_gets_an_override(saved):
    override = "children:\n  HUD: {children: {Score: {position: [30, -4.5]}}}\n"
    assert saved("scene: base\n", ["HUD", "Score"]) == "scene: base\n" + override


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("children:\n  A: gone\n", "`A` is not a mapping in this file"),
        ("children:\n  A: {}\n  A: {}\n", "duplicate key"),
        ("children:\n  A: [", "scene.yaml:2"),
        ("- A\n", "not a scene"),
    ],
)
def test_what_cannot_be_changed_alone_is_refused_and_left_as_it_is(saved, tmp_path, text, message):
    with pytest.raises(ContentError, match=message):
        saved(text)
    assert (tmp_path / "scene.yaml").read_text() == text
