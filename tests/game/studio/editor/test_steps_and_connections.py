import pytest

from engine import BulletField
from game.shell.run.content import Content
from game.studio.editor.attack_preview import AttackPreview
from game.studio.editor.forms.connections import own_connections
from game.studio.editor.forms.offers import offers_for
from tests.game.studio.editor.forms import choose, mistakes, pick, select, slide, write

ATTACK = """\
type: Attack
steps:
  - ring: {count: 8}  # first
  - wait: 1  # rest
  - fan: {}
"""
SAUCER = """\
type: Area
children:
  Look: {type: Sprite}
  Health: {type: Health}
  Count: {type: Counter}
  Do: {type: Sequence}
"""


@pytest.fixture
def driver(edit):
    return edit(frames=0)


def steps(driver, path="."):
    return driver.project.file.get(path, "steps")


def menu(driver, key, entry):
    driver.click(f"menu:{key}")
    driver.click(entry)


def test_an_attack_is_made_from_nothing_with_names_and_numbers(driver):
    file = write(driver, "type: Attack\n")
    pick(driver, "add:steps", "ring")
    driver.fill("steps.1.count", "20")
    pick(driver, "steps.1.bullet", "bullets/star")
    pick(driver, "add:steps", "wait")
    driver.fill("steps.2.seconds", "0.5")
    assert file.get(".", "steps") == [{"ring": {"count": 20, "bullet": "bullets/star"}}, {"wait": 0.5}]
    assert not mistakes(driver)


@pytest.mark.parametrize(
    ("kind", "field", "offered"),
    [("Attack", "steps", "ring say"), ("Sequence", "steps", "say"), ("BulletStyle", "life", "ring vanish")],
)
def test_only_the_steps_that_can_stand_in_a_list_are_offered(driver, kind, field, offered):
    write(driver, f"type: {kind}\n")
    driver.click(f"add:{field}")
    assert [name for name in ("ring", "say", "vanish") if driver.has(f"offer:{name}")] == offered.split()


def test_a_step_moves_with_its_comment(driver):
    file = write(driver, ATTACK)
    menu(driver, "steps.1", "Move down")
    lines = ATTACK.splitlines()
    assert file.text.splitlines() == [*lines[:2], lines[3], lines[2], lines[4]]


def test_a_step_is_dragged_to_its_place(driver):
    write(driver, ATTACK)
    driver.drag("steps.3", "steps.2", "steps.1")
    assert [next(iter(step)) for step in steps(driver)] == ["fan", "ring", "wait"]


def test_steps_nest_and_come_out_again(driver):
    write(driver, ATTACK)
    ring, wait, fan = before = steps(driver)
    menu(driver, "steps.1", "Put in a new repeat")
    menu(driver, "steps.2", "Move into the one above")
    assert steps(driver) == [{"repeat": {"do": [ring, wait]}}, fan]
    menu(driver, "steps.1.do.2", "Move out")
    menu(driver, "steps.1.do.1", "Move out")
    assert steps(driver) == before


def test_steps_are_duplicated_and_removed(driver):
    write(driver, ATTACK)
    ring, wait, _ = steps(driver)
    menu(driver, "steps.3", "Remove")
    menu(driver, "steps.1", "Duplicate")
    assert steps(driver) == [ring, ring, wait]


def test_a_short_step_grows_into_a_mapping_when_it_must(driver):
    write(driver, "type: Sequence\nsteps:\n  - say: Hello\n")
    driver.click("steps.1")
    driver.fill("steps.1.text", "Boo")
    assert steps(driver) == [{"say": "Boo"}]
    driver.fill("steps.1.by", "Ghost")
    assert steps(driver) == [{"say": {"text": "Boo", "by": "Ghost"}}]


def test_a_number_of_a_pattern_can_vary(driver):
    write(driver, ATTACK)
    driver.click("steps.1")
    driver.click("vary:steps.1.count")
    driver.click("At random")
    driver.fill("steps.1.count.max", "12")
    assert steps(driver)[0] == {"ring": {"count": {"min": 8, "max": 12}}}
    assert not mistakes(driver)
    driver.click("steps.1.count")
    driver.click("One number")
    assert steps(driver)[0] == {"ring": {"count": 8}}


def test_a_step_offers_the_methods_and_properties_of_its_node(driver):
    write(driver, SAUCER)
    select(driver, "Do")
    pick(driver, "add:steps", "call")
    choose(driver, "Count.add")
    driver.fill("steps.1.args.amount", "3")
    driver.click("steps.1")
    pick(driver, "add:steps", "tween")
    pick(driver, "pick:steps.2.node", "Look")
    pick(driver, "add:steps.2.to", "opacity")
    driver.fill("steps.2.to.opacity", "0")
    assert steps(driver, "Do") == [
        {"call": {"to": "../Count.add", "args": {"amount": 3}}},
        {"tween": {"node": "../Look", "to": {"opacity": 0}}},
    ]
    assert not mistakes(driver)


def bullets_of(preview):
    return sum(field.count for field in preview.tree.find_all(BulletField))


def test_the_preview_shows_a_change_at_once_and_at_the_same_moment(driver):
    write(driver, ATTACK)
    preview = AttackPreview(driver.project)
    preview.follow()
    preview.step(30)
    assert bullets_of(preview) == 8
    driver.click("steps.1")
    driver.fill("steps.1.count", "21")
    preview.follow()
    assert (bullets_of(preview), preview.tree.ticks) == (21, 30)


def test_an_attack_in_a_level_previews_and_other_nodes_do_not(edit):
    driver = edit("barrage/final_boss")
    nodes = driver.project.scene.nodes
    assert not driver.has("Attack preview")
    select(driver, next(path for path, node in nodes.items() if type(node).__name__ == "Attack"))
    drawn = driver.ui.devices.pictures_drawn
    driver.frames(10)
    assert driver.has("Attack preview")
    assert driver.ui.devices.pictures_drawn >= drawn + 9


def test_a_preview_that_is_left_alone_pauses_until_the_next_change(driver, monkeypatch):
    monkeypatch.setattr("game.studio.editor.attack_preview.PLAYING_TICKS", 100)
    write(driver, ATTACK)
    assert driver.ui.wait < 0.1
    driver.frames(30, seconds=0.1)
    assert driver.ui.wait == float("inf")
    slide(driver, "steps.2.seconds", 20)
    assert driver.ui.wait < 0.1


def connect(driver, signal, to):
    driver.click("Connections")
    pick(driver, "Connect a signal", signal)
    choose(driver, to)


def test_a_connection_is_made_from_lists_with_its_arguments_and_conditions(driver):
    file = write(driver, SAUCER)
    connect(driver, "Count.changed", ".take_damage")
    driver.fill("connections.1.args.amount", "2")
    driver.click("connections.1.when.value")
    driver.click("vary:connections.1.when.value")
    driver.click("At least")
    driver.fill("connections.1.when.value.min", "5")
    driver.click("connections.1.one_shot")
    assert file.connections() == [
        {
            "signal": "Count.changed",
            "to": ".take_damage",
            "args": {"amount": 2},
            "when": {"value": {"min": 5}},
            "one_shot": True,
        }
    ]
    assert not mistakes(driver)
    driver.click("remove:connections.1")
    assert file.text == SAUCER


def test_a_condition_is_offered_only_on_what_can_be_compared(driver):
    write(driver, SAUCER)
    connect(driver, "Health.died", "Count.add")
    assert driver.has("connections.1.when.points")
    assert not driver.has("connections.1.when.at")


def test_a_connection_can_set_properties_instead(driver):
    file = write(driver, SAUCER)
    connect(driver, "Health.died", "Count.add")
    pick(driver, "connections.1.to", "Look set properties")
    pick(driver, "add:connections.1.set", "visible")
    driver.click("connections.1.set.visible")
    assert file.connections() == [{"signal": "Health.died", "to": "Look", "set": {"visible": False}}]
    assert not mistakes(driver)


def test_a_part_of_a_level_is_offered_the_groups_of_the_levels(driver):
    write(driver, SAUCER)
    driver.click("Connections")
    pick(driver, "Connect a signal", "Health.died")
    driver.type("group(hud)")
    assert driver.has("offer:group(hud).show_points")


def test_an_inherited_connection_is_left_out_and_brought_back(driver):
    write(
        driver,
        SAUCER
        + "connections:\n  - {signal: Health.died, to: Count.add}\n"
        + "  - {signal: Health.died, to: Look, set: {visible: no}}\n",
    )
    text = "type: Node2D\nchildren:\n  One: {scene: thing}\n"
    file = write(driver, text, "scenes/user")
    driver.click("Connections")
    driver.click("drop:0")
    driver.click("drop:0")
    assert not mistakes(driver)
    assert driver.project.packed.children["One"].wires == ()
    driver.click("reset:connections.1")
    driver.click("reset:connections.1")
    assert file.text == text


def test_a_tunable_goes_to_the_designers_own_file(edit):
    driver = edit("levels/mothership")
    project = driver.project
    driver.click("Tunables")
    assert not project.problems
    assert not project.unsaved
    driver.fill("invaders.player.speed", "200")
    assert project.content.tunables.invaders.player.speed == 200
    project.save()
    assert [path.name for path in project.folder.iterdir()] == ["tunables.yaml"]
    assert (project.folder / "tunables.yaml").read_text() == "format: 1\ninvaders:\n  player: {speed: 200}\n"
    assert Content(project.folder).tunables.invaders.player.speed == 200
    driver.click("reset:invaders.player.speed")
    assert project.content.tunables.invaders.player.speed == 140
    assert not project.problems


def test_undoing_the_first_tunable_leaves_nothing_behind(edit):
    driver = edit("levels/haunt")
    driver.click("Tunables")
    slide(driver, "haunt.ghosts.most", 10, 20, 30)
    assert driver.project.unsaved
    driver.press("ctrl+z")
    assert not driver.project.unsaved
    assert not driver.project.problems


def test_a_tunables_file_that_is_not_yaml_is_reported_and_left_alone(edit, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "tunables.yaml").write_text("invaders: [\n")
    driver = edit("levels/mothership")
    driver.click("Tunables")
    assert "tunables.yaml:" in driver.text
    assert not driver.has("invaders.player.speed")


def test_an_attack_with_a_mistake_does_not_play_until_it_is_mended(driver):
    write(driver, ATTACK + "  - wait_for: Nobody.died\n")
    assert "once its mistakes are fixed" in driver.text
    menu(driver, "steps.4", "Remove")
    assert driver.has("Pause the attack")


DECIDING = """\
type: Level
children:
  Hero: {type: Area, detects: [bricks]}
  Lives: {type: Counter}
  Wall: {type: Spawner, spacing: [20, 20], layout: [aa], legend: {a: {type: Area, groups: [bricks]}}}
  Do:
    type: Sequence
    steps:
      - wait: {min: 1, max: 2}
      - if: {node: ../Lives, above: {value: 0}}  # only while alive
        set: {node: other, to: {position: [{min: 0, max: 9}, 0]}}
connections:
  - {signal: Hero.entered, unless: {node: Lives, equals: {value: 0}}, to: Do.start}
"""


def test_conditions_and_ranges_are_edited_as_they_were_written(driver):
    file = write(driver, DECIDING, "levels/deciding")
    select(driver, "Do")
    driver.click("steps.1")
    driver.fill("steps.1.seconds.max", "3")
    driver.click("steps.2")
    driver.fill("steps.2.above.value", "5")
    driver.click("steps.2.do.1")
    driver.fill("steps.2.do.1.to.position.x.max", "7")
    edited = DECIDING.replace("max: 2", "max: 3").replace("value: 0}}  #", "value: 5}}  #")
    assert file.text == edited.replace("max: 9", "max: 7")
    assert not mistakes(driver)


def test_a_connection_is_offered_other_and_an_if(driver):
    file = write(driver, DECIDING, "levels/deciding")
    [connection] = own_connections(driver.project)
    assert "other.queue_free" in [each.value for each in offers_for(connection.part("to"))]
    assert "Lives" in [each.value for each in offers_for(connection.part("unless.node"))]
    connection.part("if").put({"node": "Hero"})
    [connection] = own_connections(driver.project)
    connection.part("if.above.position.y").put(300)
    assert file.connections()[0]["if"] == {"node": "Hero", "above": {"position.y": 300}}
    assert not mistakes(driver)


def test_conditions_follow_a_rename(driver):
    file = write(driver, DECIDING, "levels/deciding")
    file.rename("Lives", "Ships")
    assert file.text == DECIDING.replace("Lives", "Ships")
    file.move("Do", "Hero")
    assert "node: other," in file.text
    assert "node: ../../Ships," in file.text
