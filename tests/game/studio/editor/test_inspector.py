"""What the forms show, in what order and words, and what they offer."""

import shutil

import attrs
import pytest
from imgui_bundle import imgui

from engine.assets.faces import system_font
from engine.modules.behaviour.steps.base import Step
from game.shell.manifest import SHIPPED
from game.shell.run.campaign.parts import Card
from game.shell.run.content import Content
from game.studio.editor.forms import connections, offers, relevance
from game.studio.editor.forms.properties import slots_of
from game.studio.editor.forms.shapes import Form, fields_of
from game.studio.editor.forms.wording import LABELS
from game.studio.editor.model import Editor
from game.studio.editor.ui import theme
from game.studio.editor.ui.forms.rows import PICKED, is_sparse
from tests.game.studio.editor import labels
from tests.game.studio.editor.forms import choose, mistakes, pick, select, write
from tests.game.studio.editor.test_slots import written_slots

BASE = """\
type: Attack
steps:
  - ring: {count: 8, speed: 50}
  - wait: 1
  - wait: 1
"""
GAME = """\
type: Level
children:
  Left: {type: Area, solid: true}
  Right: {type: Area, solid: true}
  Ball: {type: Body}
  Health: {type: Area, children: {Health: {type: Health}}}
  Do: {type: Sequence, steps: [set: {node: ../Ball, to: {position: [1, 2]}}]}
connections:
  - {signal: Ball.collided, to: .win}
"""


@pytest.fixture
def driver(edit):
    return edit(frames=0)


def click(driver, *places):
    for place in places:
        driver.click(place)


def test_rows_are_in_words_with_the_usual_ones_first_and_the_rare_ones_folded(driver):
    write(driver, "type: AnimatedSprite\ntime_scale: 2\n")
    shown = [
        each for each in labels.texts if each in ("Texture", "Position", "Frames a second", "Time scale")
    ]
    assert shown == ["Texture", "Position", "Frames a second", "Time scale"]
    assert not driver.has("process_mode")
    driver.click("More")
    assert driver.has("process_mode")
    assert driver.ui.title == "thing.yaml - Invaders Editor"


def test_a_row_that_cannot_apply_shows_only_if_it_is_set_or_searched_for(driver):
    write(driver, "type: Area\n")
    assert not driver.has("one_way")
    click(driver, "solid", "one_way", "solid")
    driver.click("reset:one_way")
    assert not driver.has("one_way")
    driver.fill("Find a property", "one_way")
    assert driver.has("one_way")


@pytest.mark.parametrize(("kind", "is_shown"), [("Attack", True), ("Sequence", False)])
def test_a_repeat_turns_only_in_an_attack(driver, kind, is_shown):
    write(driver, f"type: {kind}\nsteps: [repeat: {{do: [wait: 1]}}]\n")
    driver.click("steps.1")
    assert driver.has("steps.1.times")
    assert driver.has("steps.1.rotate") == is_shown


def test_the_tables_name_only_properties_that_exist():
    kinds = [
        *Content().library.types.all().values(),
        *Step.members.values(),
        Card,
        connections.ConnectionKeys,
    ]
    bases = {base for kind in kinds for base in kind.__mro__ if attrs.has(base)}
    known = {
        name
        for base in bases
        for each in fields_of(base)
        for name in (each.name, f"{base.__name__}.{each.name}")
    }
    pairs = {**relevance.NEEDS, **relevance.REPLACED_BY}
    named = {*LABELS, *relevance.USUAL, *relevance.RARE, *relevance.ATTACK_ONLY, *pairs}
    named |= {name for others in pairs.values() for name in others.split()}
    named |= {f"{kind}.{name}" for kind, names in relevance.SET_BY_NODE.items() for name in names.split()}
    assert named - known == set()


def test_inside_an_inherited_value_only_a_change_has_a_reset_and_it_leaves_no_trace(driver):
    write(driver, BASE, "scenes/base")
    file = write(driver, "scene: base\n")
    driver.click("steps.1")
    assert not [label for label, *_ in labels.widgets if "reset:" in label]
    driver.fill("steps.1.count", "9")
    driver.fill("steps.1.petals", "3")
    assert not driver.has("reset:steps.1.speed")
    driver.click("reset:steps.1.count")
    assert file.get(".", "steps")[0] == {"ring": {"count": 8, "speed": 50, "petals": 3}}
    driver.click("reset:steps.1.petals")
    assert file.text == "scene: base\n"
    driver.fill("steps.2.seconds", "4")
    click(driver, "menu:steps.2", "Reset")
    assert file.text == "scene: base\n"


def test_an_entry_of_an_inherited_legend_is_reset_alone(driver):
    write(driver, "type: Area\n", "scenes/brick")
    write(driver, "type: Spawner\nlayout: [a]\nlegend: {a: brick, b: brick}\n", "scenes/base")
    file = write(driver, "scene: base\n")
    pick(driver, "legend.a", "new Area")
    assert not driver.has("reset:legend.b")
    driver.click("reset:legend.a")
    assert file.text == "scene: base\n"


def test_an_inherited_step_is_still_unchanged_after_it_has_moved(driver):
    write(driver, BASE, "scenes/base")
    write(driver, "scene: base\n")
    click(driver, "menu:steps.1", "Move down", "steps.2")
    assert driver.has("reset:steps")
    assert driver.has("steps.2.count")
    assert not driver.has("reset:steps.2.count")


def test_the_letters_that_the_system_has_show_in_both_fonts(driver):
    letters = [char for char in "ΩЖأש漢한ก" if system_font(char)]
    if not letters:
        pytest.skip("this system has no fonts")
    for font in (imgui.get_io().fonts.fonts[0], theme.code_font()):
        assert [char for char in letters if not font.is_glyph_in_font(ord(char))] == []


def test_a_connection_is_limited_to_some_nodes_by_clicks(driver):
    file = write(driver, GAME, "levels/game")
    click(driver, "Connections", "connections.1", "connections.1.when.other", "heading:Nodes", "offer:Left")
    click(driver, "or:connections.1.when.other", "heading:Nodes", "offer:Right")
    driver.click("connections.1.if")
    assert not driver.has("connections.1.if.touches")
    click(driver, "connections.1.if.node", "offer:Ball")
    assert driver.has("connections.1.if.touches")
    assert file.connections()[0]["when"] == {"other": ["Left", "Right"]}
    assert file.connections()[0]["if"] == {"node": "Ball"}
    assert not mistakes(driver)


def test_a_pair_can_vary(driver):
    file = write(driver, GAME, "levels/game")
    select(driver, "Do")
    click(driver, "steps.1", "vary:steps.1.to.position", "steps.1.to.position.y", "One number")
    driver.fill("steps.1.to.position.x.max", "9")
    assert file.get("Do", "steps")[0]["set"]["to"] == {"position": [{"min": 1, "max": 9}, 2]}


def test_an_inline_scene_is_built_from_lists(driver):
    file = write(driver, GAME, "levels/game")
    select(driver, "Health/Health")
    pick(driver, "explosion", "new Effect")
    pick(driver, "add:explosion", "children")
    pick(driver, "add:explosion.children", "new Particles")
    pick(driver, "add:explosion.children.Particles", "autoplay")
    click(driver, "explosion.children.Particles.autoplay", "rename:explosion.children.Particles")
    choose(driver, "Sparks")
    sparks = {"type": "Particles", "autoplay": True}
    assert file.get("Health/Health", "explosion") == {"type": "Effect", "children": {"Sparks": sparks}}
    assert not mistakes(driver)


FREE_TEXT = ("text", "title", "reason")


def unreachable(slot):
    """Why the forms could not have given a slot its value, or None."""
    form = slot.shape.form
    holder = slot.parent
    if form is Form.UNKNOWN or (slot.field.is_users_name and form is not Form.CHILD):
        return "it has no row"
    is_named = form in PICKED or (form is Form.TEXT and slot.field.name not in FREE_TEXT)
    value = slot.settings.get("scene", f"new {slot.settings.get('type')}") if slot.settings else slot.value
    if is_named and value not in [each.value for each in offers.offers_for(slot)]:
        return f"{value} is not offered"
    if holder and is_sparse(holder):
        return None
    siblings = holder.parts if holder else slots_of(slot.scope.editor)
    if not relevance.applies(attrs.evolve(slot, is_set=False), siblings):
        return "its row is hidden"
    return None


@pytest.mark.parametrize(
    ("example", "scenes"),
    [
        ("breakout", ["scenes/breakout/ball"]),
        *(pytest.param(name, None, marks=pytest.mark.slow) for name in ("breakout", "rocks", "leap")),
    ],
)
def test_every_name_in_an_example_is_offered_and_every_value_has_a_row(tmp_path, example, scenes):
    folder = shutil.copytree(
        SHIPPED / "examples" / example, tmp_path / example, copy_function=shutil.copyfile
    )
    project = Editor(folder)
    faults = []
    for path in map(project.path_of, scenes) if scenes else folder.glob("*/**/*.yaml"):
        project.open(path)
        for node in [None, *(project.spans.keys() & project.scene.nodes.keys())]:
            project.select(node)
            slots = list(written_slots(slots_of(project) if node else connections.own_connections(project)))
            faults += [(path.name, node, slot.key, why) for slot in slots if (why := unreachable(slot))]
    assert faults == []
