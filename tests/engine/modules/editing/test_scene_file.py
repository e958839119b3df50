"""Each edit, by the lines that it changes."""

import difflib

import pytest

from engine import Color, ContentError, SceneFile

TEXT = """\
# A street
format: 1
type: Node2D
children:
  # It blinks.
  Sign:
    type: Label
    text: 'Open'   # by day
    children:
      Blink: {type: Timer, wait_time: 0.50}

  Board: {scene: ui/box}
  Show:
    type: Sequence
    steps:
      - wait: 1  # at first
      - call: ../Sign/Blink.start
      - repeat:
          do: [{free: "%Sign"}]
  Map:
    type: Node2D
    rows: |  # the walls
      ###
      #.#
connections:
  - {signal: Sign/Blink.timeout, to: Show.start}  # again
  - {signal: Show.finished, to: Board, set: {visible: false}}
"""


@pytest.fixture
def file(tmp_path, content):
    (tmp_path / "street.yaml").write_text(TEXT)
    return SceneFile(tmp_path / "street.yaml", content.library)


def changes(file):
    lines = difflib.unified_diff(TEXT.splitlines(), file.text.splitlines(), n=0)
    return [line for line in list(lines)[2:] if not line.startswith("@@")]


def test_set_keeps_the_quotes_and_the_comment(file):
    file.set("Sign", "text", "It's shut")
    assert changes(file) == ["-    text: 'Open'   # by day", "+    text: 'It''s shut'   # by day"]


def test_setting_what_is_there_is_no_edit(file):
    file.set("Sign/Blink", "wait_time", 0.5)
    assert (file.is_modified, file.can_undo) == (False, False)


def test_a_new_property_goes_above_the_children(file):
    file.set("Sign", "color", Color.parse("gold"))
    assert "# by day\n    color: gold\n    children:" in file.text


@pytest.mark.parametrize(
    "text",
    [
        "007",
        "no",
        "null",
        "a: b",
        "#1",
        "",
        " x ",
        "é\u2028\t",
        '"\\',
        "a\nb",
        " a\n\nb",
        "a \nb",
        "*a",
        "- a",
    ],
)
@pytest.mark.parametrize("node", ["Sign", "Board/Caption"])
def test_text_stays_text(tmp_path, content, node, text):
    start = "type: Node2D\nchildren:\n  Sign:\n    type: Label\n  Board: {scene: ui/box}\n"
    file = SceneFile(tmp_path / "new.yaml", text=start)
    file.set(node, "text", text)
    assert content.library.parse(file.text).instantiate().get_node(node).text == text


def test_an_override_is_written_and_reset_without_a_trace(file):
    file.set("Board/Caption", "text", "Menu")
    assert changes(file)[1:] == ["+  Board: {scene: ui/box, children: {Caption: {text: Menu}}}"]
    file.reset("Board/Caption", "text")
    assert file.text == TEXT


def test_an_override_that_needs_a_block_is_reset_without_a_trace_too(file):
    file.set("Board/Caption", "text", "word " * 30 + "end")
    assert "  Board:\n    scene: ui/box\n    children:\n      Caption:\n        text: word" in file.text
    file.reset("Board/Caption", "text")
    assert file.text == TEXT


def test_one_step_of_a_list_changes_one_line(file):
    steps = file.get("Show", "steps")
    steps[0]["wait"] = 2
    file.set("Show", "steps", [*steps, {"wait": 3}])
    assert changes(file) == [
        "-      - wait: 1  # at first",
        "+      - wait: 2  # at first",
        "+      - wait: 3",
    ]


def test_connections_and_steps_follow_a_rename(file):
    assert file.rename("Sign", "Neon") == "Neon"
    assert file.text == TEXT.replace("Sign", "Neon")


def test_a_moved_node_takes_its_comments_along_and_paths_follow(file):
    assert file.move("Sign", "Map") == "Map/Sign"
    assert "    children:\n      # It blinks.\n      Sign:\n        type: Label\n" in file.text
    assert file.text.count("# It blinks.") == file.text.count("# by day") == 1
    assert "call: ../Map/Sign/Blink.start" in file.text
    assert "{signal: Map/Sign/Blink.timeout, to: Show.start}  # again" in file.text


def test_a_reorder_only_moves_lines(file):
    file.move("Map", ".", 0)
    assert file.children() == ["Map", "Sign", "Board", "Show"]
    assert sorted(file.text.splitlines()) == sorted(TEXT.splitlines())


def test_remove_takes_the_connections_and_the_comment_above(file):
    file.remove("Sign")
    assert "children:\n  Board:" in file.text
    assert [each["signal"] for each in file.connections()] == ["Show.finished"]


def test_a_comment_that_a_blank_line_sets_apart_stays():
    start = "type: Node\nchildren:\n  A: {type: Node}\n\n  # The walls\n\n"
    file = SceneFile(
        "new.yaml", text=f"{start}  # Left\n  # of all\n  B: {{type: Node}}\n  C: {{type: Node}}\n"
    )
    file.remove("B")
    assert file.text == f"{start}  C: {{type: Node}}\n"


def test_a_removed_step_takes_its_comment_but_a_nested_step_or_a_property_does_not():
    text = "type: Sequence\n# Why\nloop: true\nsteps:\n  - wait: 1\n  # Rest\n  - wait: 2\n"
    file = SceneFile("new.yaml", text=text)
    file.reset(".", "loop")
    file.set(".", "steps", [{"repeat": {"do": [{"wait": 1}, {"wait": 2}]}}])
    assert "# Why" in file.text
    assert "# Rest" in file.text
    file.replace(text)
    file.set(".", "steps", [{"wait": 1}])
    assert file.text == text.replace("  # Rest\n  - wait: 2\n", "")


BUILT = """\
type: Level
children:
  Ball:
    type: Body
    bounce: [1, 1]
    children:
      Fly: {type: Drift, velocity: [0, 9]}
      Do:
        type: Sequence
        steps:
          - set: {to: {position: [{min: 0, max: 9}, 20]}}
          - repeat:
              do:
                - wait: 1
  Wall:
    type: Spawner
    legend:
      R: {scene: brick}
  Sign:
    type: Label
    text: The ends of the paddle send the ball wide and its middle does not
    position: [320, 222]
    align: center
connections:
  - {signal: Ball.collided, to: .win}
"""


def test_what_is_built_bit_by_bit_is_laid_out_as_the_examples_are():
    file = SceneFile("new.yaml", text="type: Level\n")
    file.add(".", "Ball", "Body")
    file.add("Ball", "Fly", "Drift")
    file.set("Ball", "bounce", [1, 1])
    file.set("Ball/Fly", "velocity", [0, 9])
    file.add("Ball", "Do", "Sequence")
    jump = {"set": {"to": {"position": [{"min": 0, "max": 9}, 20]}}}
    file.set("Ball/Do", "steps", [jump])
    file.set("Ball/Do", "steps", [jump, {"repeat": {"do": []}}])
    file.set("Ball/Do", "steps", [jump, {"repeat": {"do": [{"wait": 1}]}}])
    file.add(".", "Wall", "Spawner")
    file.set("Wall", "legend", {"R": {"scene": "brick"}})
    file.add(".", "Sign", "Label")
    file.set("Sign", "text", "The ends of the paddle send the ball wide and its middle does not")
    file.set("Sign", "position", [320, 222])
    file.set("Sign", "align", "center")
    file.connect("Ball.collided", ".win")
    assert file.text == BUILT


def test_an_inherited_node_is_removed_by_an_override_and_can_come_back(file):
    file.remove("Board/Caption")
    assert "Caption: {remove: true}" in file.text
    assert "Caption" not in file.children("Board")
    file.reset("Board/Caption", "remove")
    assert file.text == TEXT


def test_a_duplicate_is_connected_as_its_original_is(file):
    assert file.duplicate("Sign") == "Sign2"
    assert all(line.startswith("+") for line in changes(file))
    assert file.connections()[-1] == {"signal": "Sign2/Blink.timeout", "to": "Show.start"}


def test_a_branch_is_pasted_with_the_connections_inside_it(file):
    file.connect("Sign/Blink.timeout", "Sign.set_text", args={"text": "Shut"})
    file.add("Map", "Twin", file.definition("Sign"))
    expected = {"signal": "Map/Twin/Blink.timeout", "to": "Map/Twin.set_text", "args": {"text": "Shut"}}
    assert file.connections()[-1] == expected


def test_an_inherited_connection_is_dropped_by_an_entry(file):
    file.disconnect("Sign/Blink.timeout", "Show.start")
    file.disconnect("Board.a", "Board.b")
    assert changes(file)[1:] == ["+  - {signal: Board.a, to: Board.b, remove: true}"]


def test_paint_changes_the_rows_that_it_touches(file):
    file.paint("Map", {(1, 1): "a", (1, 2): "b"})
    assert changes(file) == ["-      #.#", "+      #a#", "+      .b"]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda file: file.set("Sing", "text", "a"), "did you mean `Sign`"),
        (lambda file: file.set("Board/Captoin", "text", "a"), "did you mean `Caption`"),
        (lambda file: file.rename("Sign", "Map"), "already"),
        (lambda file: file.rename("Sign", "a.b"), "cannot name a node"),
        (lambda file: file.rename("Board/Caption", "A"), "comes from another scene"),
        (lambda file: file.move("Sign", "Sign/Blink"), "inside itself"),
        (lambda file: file.remove("."), "root"),
        (lambda file: file.add(".", "A", {"text": "a"}), "needs a `type`"),
        (lambda file: file.paint("Map", {(-1, 0): "#"}), "cannot paint"),
    ],
)
def test_an_edit_that_cannot_be_made_changes_nothing(file, edit, message):
    with pytest.raises(ContentError, match=message), file.together():
        file.set("Sign", "text", "Shut")
        edit(file)
    assert (file.text, file.can_undo) == (TEXT, False)


def test_a_gesture_is_one_step_of_undo(file):
    for x in range(3):
        with file.together("drag"):
            file.set("Sign", "position", [x, 0])
    assert (file.undo(), file.text, file.undo()) == (True, TEXT, False)
    assert (file.redo(), file.get("Sign", "position")) == (True, [2, 0])


def test_a_change_by_another_program_is_not_overwritten_unasked(file):
    file.set("Sign", "text", "Mine")
    file.path.write_text(TEXT + "# Theirs\n")
    assert file.is_stale
    with pytest.raises(ContentError, match="another program"):
        file.save()
    file.reload()
    assert (file.text.endswith("# Theirs\n"), file.is_modified) == (True, False)
    file.undo()
    file.save()
    assert "Mine" in file.path.read_text()


def test_mixed_line_ends_and_a_narrow_encoding_stay(tmp_path):
    path = tmp_path / "old.yaml"
    path.write_bytes(b"# Caf\xe9 au lait\r\ntype: Label\ntext: a\r\nsize: 2")
    file = SceneFile(path)
    file.set(".", "text", "é Ж")
    file.save()
    assert path.read_bytes() == b'# Caf\xe9 au lait\r\ntype: Label\ntext: "\xe9 \\u0416"\r\nsize: 2'
