"""Making a campaign with the mouse, and playing from a stage or a phase."""

import zipfile

import pytest

from engine import ContentError
from game import Content, Run
from game.studio.checking import check_all
from game.studio.editor import campaigns, file_edits
from game.studio.editor.campaigns import PartEdits, part_rows
from game.studio.editor.endings import endings_of
from game.studio.editor.model import Editor
from game.studio.editor.new_files import new_scene
from game.studio.editor.ui.playing import Playing
from tests.game.studio.editor.forms import select, write
from tests.game.studio.editor.walkthroughs import make_campaign

TRIO = "type: Campaign\nparts: [{stage: a}, {stage: a}, {stage: a}]\n"
FORK = """\
type: Campaign
parts:
  # The start
  - stage: a
  - route:
      ways:
        near: {title: Near, parts: [stage: a, stage: a]}
        far:
          title: Far
          parts:
            - card: {title: Dust}
            - stage: a
            - stage: {scene: a, title: Deep}
  - endless:
      parts:
        - stage: a
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine/levels").mkdir(parents=True)
    (tmp_path / "mine/levels/a.yaml").write_text("type: Level\n")
    return tmp_path / "mine"


def run_of(driver):
    playing = next(each.__self__ for each in driver.ui.toolbar if isinstance(each.__self__, Playing))
    return playing.playtest.run


@pytest.mark.slow
def test_a_three_stage_campaign_is_made_with_the_mouse_and_a_pack_holds_it(edit, folder, tmp_path):
    driver = edit("a")
    make_campaign(driver)
    assert [(row.kind, row.scene or row.setting("title")) for row in part_rows(driver.project)] == [
        ("card", "Trio"),
        ("stage", "trio/stage_1"),
        ("card", "Half way"),
        ("stage", "trio/stage_2"),
        ("choice", "Choose an upgrade"),
        ("stage", "trio/stage_3"),
    ]
    assert driver.project.problems == []
    driver.click("File")
    driver.click("Make a pack...")
    driver.type("Trio")
    driver.fill("Folder", str(tmp_path))
    names = zipfile.ZipFile(tmp_path / "trio.pack").namelist()
    assert {"campaigns/trio.yaml", "levels/trio/stage_3.yaml"} <= set(names)


def test_one_click_makes_a_stage_winnable_and_leaves_its_level_alone(edit, folder):
    level = "scene: levels/invaders\nchildren: {Formation: {rows: 1, columns: 1}}\n"
    (folder / "levels/one.yaml").write_text(level)
    driver = edit("a")
    write(driver, "type: Campaign\nparts:\n  - stage: one\n", "campaigns/solo")
    assert "cannot be won" in driver.project.problems[0].message
    driver.click("Make winnable")
    assert (driver.project.problems, driver.has("Make winnable")) == ([], False)
    run = Run(driver.project.content, "campaigns/solo", 1)
    while not run.is_over and run.tree.ticks < 3000:
        run.step(run.bot_actions())
    assert (run.level.result, (folder / "levels/one.yaml").read_text()) == ("won", level)


@pytest.mark.parametrize("game", ["barrage", pytest.param("haunt", marks=pytest.mark.slow)])
def test_each_game_gets_a_campaign_with_a_choice_and_no_mistakes(folder, game):
    project = Editor(folder)
    campaigns.new_campaign(project, "My tour", project.content.catalog.get(game))
    PartEdits(project).add_choice(None)
    assert (project.file.path, project.problems) == (folder / "campaigns/my_tour.yaml", [])
    with pytest.raises(ContentError, match="is not a level of"):
        PartEdits(project).add_level("levels/invaders", None)
    PartEdits(project).remove(part_rows(project)[-1])
    assert (project.unsaved, project.problems) == ([], [])


def test_a_designers_own_game_gets_stages_like_its_first(folder):
    project = Editor(folder)
    campaigns.new_campaign(project, "Tour", "levels/a")
    PartEdits(project).add_new_stage(None)
    assert [row.scene for row in part_rows(project)] == ["", "a", "tour/stage_1"]
    assert "scene: a\n" in (folder / "levels/tour/stage_1.yaml").read_text()


def test_the_parts_of_a_way_are_numbered_ordered_and_played_from(edit, folder):
    driver = edit("a")
    file = write(driver, FORK, "campaigns/fork")
    assert [row.stage for row in part_rows(driver.project) if row.scene] == [1, 2, 3, 2, 3, 4]
    far = "1.route.ways.far.parts"
    driver.drag(f"part:{far}.0", f"part:{far}.2", f"part:{far}.1")
    card = "            - card: {title: Dust}\n"
    stage = "            - stage: a\n"
    assert file.text == FORK.replace(card + stage, stage + card)
    driver.click(f"part:{far}.2")
    driver.click("Play from stage 3")
    driver.frames(3)
    run = run_of(driver)
    assert (run.level.ways, run.level.coming_stage.level.properties["title"]) == (("far",), "Deep")


def test_a_stage_is_played_from_its_row(edit, folder):
    driver = edit("a")
    write(driver, TRIO, "campaigns/trio")
    driver.click("play:2")
    assert run_of(driver).level.number == 3


def test_a_barrage_level_is_played_from_the_selected_phase(edit):
    driver = edit("barrage/new_level")
    assert not driver.has("Play from phase 1")
    select(driver, "Timeline/Phase2/Boss")
    driver.click("Play from phase 2")
    assert (run_of(driver).level.number, driver.project.unsaved) == (2, [])


def test_a_new_scene_of_type_campaign_is_saved_in_campaigns(folder):
    project = Editor(folder)
    new_scene(project, "trio", "Campaign")
    assert project.file.path == folder / "campaigns/trio.yaml"


@pytest.mark.parametrize("place", ["scenes/trio.yaml", "levels/trio.yaml", "trio.yaml"])
def test_check_reports_a_campaign_outside_campaigns(folder, place):
    (folder / place).parent.mkdir(exist_ok=True)
    (folder / place).write_text(TRIO)
    with pytest.raises(ContentError, match=r"move this file to campaigns/trio\.yaml"):
        check_all(Content(folder), (folder / place,), is_data=False)


def test_a_campaign_at_the_top_of_the_folder_moves_to_campaigns_and_back(folder):
    (folder / "trio.yaml").write_text(TRIO)
    project = Editor(folder)
    project.open(folder / "trio.yaml")
    file_edits.rename(project, folder / "trio.yaml", "trio", "campaigns")
    assert (project.file.path, project.problems) == (folder / "campaigns/trio.yaml", [])
    project.undo()
    assert (folder / "trio.yaml").read_text() == TRIO


def test_a_campaign_that_another_inherits_may_stay_in_scenes(folder):
    for name, text in (("scenes/trio", TRIO), ("campaigns/hard", "scene: trio\n")):
        (folder / name).parent.mkdir()
        (folder / f"{name}.yaml").write_text(text)
    assert check_all(Content(folder), (folder,), is_data=False) == 3


@pytest.mark.slow
def test_a_pack_is_refused_until_one_click_has_moved_a_stray_campaign(edit, folder, tmp_path):
    driver = edit("a")
    write(driver, TRIO, "scenes/trio")
    driver.click("File")
    driver.click("Make a pack...")
    driver.fill("Folder", str(tmp_path))
    driver.fill("Title", "Trio")
    assert not (tmp_path / "trio.pack").exists()
    assert driver.text.count("move this file to campaigns/trio.yaml") == 3
    driver.click("Cancel")
    driver.click("Move to campaigns/")
    assert driver.project.problems == []
    driver.click("File")
    driver.click("Make a pack...")
    driver.click("Make the pack")
    assert "campaigns/trio.yaml" in zipfile.ZipFile(tmp_path / "trio.pack").namelist()


BRICKS = """\
type: Level
children:
  Wall:
    type: Spawner
    spawns: {type: Effect, children: {Dust: {type: Particles, autoplay: true}}}
    total: 1
    delay: 0
  Rain: {type: Spawner, spawns: {type: Node2D}, interval: 9}
  Limit: {type: Timer, wait_time: 90, autostart: true}
connections: [{signal: Limit.timeout, to: .lose}]
"""


@pytest.mark.parametrize(
    ("level", "choice", "seconds"),
    [("type: Level\n", "", 61), (BRICKS, "When all that Wall makes are gone", 5)],
    ids=["bare", "bricks"],
)
def test_a_plain_level_is_won_by_one_of_its_signals_or_by_a_clock(edit, folder, level, choice, seconds):
    (folder / "levels/a.yaml").write_text(level)
    driver = edit("a")
    write(driver, "type: Campaign\nparts:\n  - stage: a\n", "campaigns/solo")
    driver.click("Make winnable")
    if choice:
        endings = endings_of(driver.project.library.load("a"))
        assert [each.title for each in endings] == [choice, "After surviving 60 seconds"]
        driver.click(choice)
    assert (driver.project.problems, driver.has("Make winnable")) == ([], False)
    run = Run(driver.project.content, "campaigns/solo", 1)
    while not run.is_over and run.tree.time < seconds + 5:
        run.step()
    assert run.level.result == "won"


def test_a_campaign_offers_nothing_that_cannot_apply(edit, folder):
    driver = edit("a")
    write(
        driver, "type: Campaign\nparts: [{card: {title: A}}, {stage: a}, {card: {title: Z}}]\n", "campaigns/c"
    )
    driver.click("part:0")
    assert driver.has("Play from stage 1")
    assert not any(map(driver.has, ("position.x", "players", "parts.1.frames")))
    driver.click("part:2")
    assert not driver.has("Play from stage 2")
