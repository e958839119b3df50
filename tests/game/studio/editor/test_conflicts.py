"""Neither side of a conflict is ever dropped."""

import itertools

import pytest

from engine import ContentError, SceneFile
from engine.assets import limits
from game.shell.manifest import SHIPPED
from tests.game.studio.editor.test_files import LEVEL, leave_unsaved, make_pack, retitle, wait_for_polls

MINE = LEVEL.replace("Moon", "Unsaved").encode()
YAML = LEVEL.replace("Moon", "Theirs").encode()
THEIRS = {
    "YAML": YAML,
    "a typo": YAML + b"order: [1\n",
    "a list": b"- 1\n",
    "not text": b"\x81\x8d\x00\xff\x90",
    "too large": YAML + b"#" * limits.FILE_BYTES,
}


@pytest.fixture
def moon(tmp_path):
    path = tmp_path / "mine/levels/moon.yaml"
    path.parent.mkdir(parents=True)
    path.write_bytes(LEVEL.encode())
    return path


def copies(path):
    return [each.read_bytes() for each in sorted(path.parent.glob(f"{path.name}.conflict-*"))]


def conflict(edit, moon, theirs=YAML, title="Unsaved"):
    driver = edit("moon")
    retitle(driver, title)
    moon.write_bytes(theirs)
    wait_for_polls(driver)
    return driver


WAYS = itertools.product(["by looking", "by saving", "by recovery"], ["Keep mine", "Take theirs"])
# Every kind of change with each answer, and every way of finding it with each answer.
CASES = [(kind, *way) for kind, way in zip(sorted([*THEIRS] * 2), itertools.cycle(WAYS))]


@pytest.mark.parametrize(("kind", "found", "answer"), CASES)
def test_one_side_is_in_the_file_and_the_other_beside_it(edit, moon, tmp_path, kind, found, answer):
    theirs = THEIRS[kind]
    if found == "by looking":
        driver = conflict(edit, moon, theirs)
    elif found == "by saving":
        driver = edit("moon")
        retitle(driver)
        moon.write_bytes(theirs)
        driver.press("ctrl+s")
    else:
        leave_unsaved(tmp_path)
        moon.write_bytes(theirs)
        driver = edit()
    driver.click(answer)
    assert "is kept as moon.yaml.conflict-1" in driver.text
    driver.press("ctrl+s")
    driver.press("ctrl+q")
    assert driver.ui.is_done
    wanted = [MINE, theirs] if answer == "Keep mine" else [theirs, MINE]
    is_whole = [moon.read_bytes(), *copies(moon)] == wanted
    assert is_whole


@pytest.mark.parametrize("mended", [YAML, LEVEL.encode()])
def test_their_typo_is_named_and_their_text_shows_once_it_is_mended(edit, moon, mended):
    driver = conflict(edit, moon, THEIRS["a typo"])
    driver.click("Take theirs")
    assert ("moon.yaml:4:" in driver.text, "No mistakes" in driver.text) == (True, False)
    moon.write_bytes(mended)
    wait_for_polls(driver)
    assert (driver.project.file.contents, driver.project.problems) == (mended, [])


@pytest.mark.parametrize(("answer", "count"), [("Keep mine", 0), ("Take theirs", 1)])
def test_a_file_that_is_deleted_during_the_question(edit, moon, answer, count):
    driver = conflict(edit, moon)
    moon.unlink()
    driver.click(answer)
    driver.press("ctrl+s")
    assert (copies(moon) if count else [moon.read_bytes()]) == [MINE]
    assert not driver.has(answer)


def test_a_file_that_is_deleted_just_before_a_save_is_written_again(edit, moon):
    driver = edit("moon")
    retitle(driver)
    moon.unlink()
    driver.press("ctrl+s")
    assert moon.read_bytes() == MINE


@pytest.mark.parametrize("is_recovered", [False, True])
def test_their_encoding_need_not_hold_my_text(edit, moon, is_recovered):
    theirs = LEVEL.replace("Moon", "Lunée").encode("cp1252")
    driver = conflict(edit, moon, theirs, "月")
    if is_recovered:
        driver.ui.on_exit.pop(0)()
        driver = edit()
    driver.click("Keep mine")
    driver.press("ctrl+s")
    assert (moon.read_text(encoding="utf-8"), copies(moon)) == (LEVEL.replace("Moon", "月"), [theirs])


def test_quitting_during_the_question_keeps_both(edit, moon):
    driver = conflict(edit, moon)
    driver.ui.ask_to_close()
    driver.frames(3)
    driver.click("Don't save")
    assert (driver.ui.is_done, moon.read_bytes(), copies(moon)) == (True, YAML, [MINE])


@pytest.mark.parametrize("answer", ["Keep mine", "Take theirs"])
def test_undoing_the_answer_keeps_both(edit, moon, answer):
    driver = conflict(edit, moon)
    driver.click(answer)
    driver.press("ctrl+z")
    retitle(driver, "Third")
    driver.press("ctrl+s")
    assert set(copies(moon)) == {MINE, YAML}


def test_undoing_what_another_program_wrote_keeps_it(edit, moon):
    driver = edit("moon")
    moon.write_bytes(YAML)
    wait_for_polls(driver)
    driver.press("ctrl+z")
    driver.press("ctrl+s")
    assert (moon.read_text(), copies(moon)) == (LEVEL, [YAML])


def test_a_second_conflict_leaves_the_first_copy(edit, moon):
    conflict(edit, moon).click("Keep mine")
    conflict(edit, moon, THEIRS["a typo"]).click("Keep mine")
    assert copies(moon) == [YAML, THEIRS["a typo"]]


def test_a_copy_of_a_shipped_scene_that_appears_meanwhile_is_a_conflict(edit, moon):
    shipped = (SHIPPED / "data/levels/pincer.yaml").read_bytes()
    driver = edit("pincer")
    retitle(driver)
    own = moon.with_name("pincer.yaml")
    own.write_bytes(THEIRS["a typo"])
    driver.press("ctrl+s")
    driver.click("Keep mine")
    assert ("title: Unsaved" in own.read_text(), copies(own)) == (True, [THEIRS["a typo"]])
    assert (SHIPPED / "data/levels/pincer.yaml").read_bytes() == shipped


def test_tunables_that_another_program_begins_are_read_with_no_question(edit, moon):
    driver = edit("moon")
    file = driver.project.tunables_file
    file.path.write_text("invaders: {enemies: {drop: 3}}\n")
    wait_for_polls(driver)
    assert (driver.project.conflicts, file.read_key(["invaders", "enemies", "drop"])) == ([], 3)


@pytest.mark.parametrize("was_typed_in", [False, True])
def test_a_field_with_the_keyboard_does_not_write_over_their_change(edit, moon, was_typed_in):
    driver = edit("moon")
    driver.click("title")
    if was_typed_in:
        driver.type("s")
        driver.press("ctrl+s")
    assert driver.io.want_text_input
    moon.write_bytes(YAML)
    wait_for_polls(driver)
    driver.click("Mistakes")
    assert driver.project.file.contents == YAML


def test_nor_does_a_number_that_is_being_typed(edit, moon):
    driver = edit("moon")
    driver.click("order", times=2)
    driver.press("ctrl+a")
    driver.type("7")
    driver.press("ctrl+s")
    moon.write_bytes(YAML + b"order: 3\n")
    wait_for_polls(driver)
    driver.press("enter")
    assert driver.project.file.contents == YAML + b"order: 3\n"


@pytest.mark.parametrize("answer", ["Keep mine", "Take theirs"])
def test_half_typed_text_is_one_side(edit, moon, answer):
    driver = edit("moon")
    driver.click("title")
    driver.press("ctrl+a")
    driver.type("Unsaved")
    moon.write_bytes(YAML)
    wait_for_polls(driver)
    driver.click(answer)
    driver.press("ctrl+s")
    assert {moon.read_bytes(), *copies(moon)} == {MINE, YAML}


def test_the_copies_are_neither_checked_nor_packed_and_the_title_is_remembered(edit, moon, tmp_path):
    driver = conflict(edit, moon, THEIRS["a typo"])
    driver.click("Keep mine")
    make_pack(driver, tmp_path)
    assert "A friend installs it" in driver.text
    driver = edit()
    driver.click("File")
    driver.click("Make a pack...")
    assert "far_side.pack" in driver.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_edit_that_would_make_a_file_too_large_to_open_is_refused(moon, encoding):
    room = (limits.FILE_BYTES - 200) // len("#".encode(encoding.replace("16", "16-le")))
    moon.write_bytes(f"{LEVEL}#{'.' * room}\n".encode(encoding))
    file = SceneFile(moon)
    with pytest.raises(ContentError, match="limit is 4 MB"):
        file.set(".", "title", "a" * 300)
    assert (file.is_modified, file.can_undo) == (False, False)


def test_a_new_file_that_is_too_large_is_not_written(tmp_path):
    with pytest.raises(ContentError, match="limit is 4 MB"):
        SceneFile(tmp_path / "new.yaml", text=LEVEL + "#" * limits.FILE_BYTES).save()
    assert not (tmp_path / "new.yaml").exists()


def test_an_edit_that_would_be_read_in_another_encoding_is_refused(moon):
    moon.write_bytes(LEVEL.replace("Moon", "é").encode("cp1252"))
    with pytest.raises(ContentError, match="misread"):
        SceneFile(moon).set(".", "title", "Ã©")


def test_typing_replaces_a_number_after_their_change(edit, moon):
    driver = edit("moon")
    moon.write_bytes(YAML + b"order: 1\n")
    wait_for_polls(driver)
    driver.click("order")
    driver.type("5")
    driver.press("enter")
    assert driver.project.file.get(".", "order") == 5
