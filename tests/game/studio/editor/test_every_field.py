"""Each field that a shipped class declares has a widget, and each kind of widget writes what loads."""

import functools
import json
import re
from typing import get_args

import pytest

from engine.core.properties import properties_of
from engine.modules.behaviour.steps.base import Step
from engine.modules.tiles.maps.importer import MAP
from engine.scenes.document import Document
from game.shell.run.content import Content
from game.studio.editor.forms import lists, offers, relevance
from game.studio.editor.forms.properties import slots_of
from game.studio.editor.forms.shapes import Form, shape_of
from game.studio.editor.forms.tunables import tunable_slots
from game.studio.editor.ui.forms.rows import PICKED
from tests.game.studio.editor import labels
from tests.game.studio.editor.forms import mistakes, select, write

KINDS = Content().library.types.all()


def tap(driver, label):
    """A click, in as few frames as it takes."""
    driver.io.add_mouse_pos_event(*driver.point(label))
    driver.io.mouse_clicked_time[0] = -1000
    driver.mouse(True)
    driver.mouse(False)
    driver.frames(1)


def enter(driver, text):
    driver.io.add_input_characters_utf8(text)
    driver.frames(1)
    driver.hold("enter")
    driver.hold("enter", False)


def work(driver, slot):
    """Change a single value as a user would. Returns False if there is nothing to pick from."""
    form = slot.shape.form
    if form in PICKED or (slot.is_empty and offers.has_suggestions(slot)):
        others = [each for each in offers.offers_for(slot) if each.value not in (None, slot.value)]
        if not others:
            return False
        tap(driver, slot.key)
        driver.frames(2)
        enter(driver, others[0].value)
    elif form is Form.VALUES:
        if not driver.has(f"add:{slot.key}"):
            return False
        tap(driver, f"add:{slot.key}")
        driver.frames(2)
        enter(driver, "position")
    elif slot.is_empty or form is Form.SWITCH:
        tap(driver, slot.key)
    elif form in (Form.NUMBER, Form.FIXED):
        number = slot.parts[-1] if form is Form.FIXED else slot
        is_at_top = number.value + 1 > (number.shape.bounds.most or float("inf"))
        tap(driver, number.key)
        enter(
            driver,
            str(
                number.value // 2
                if number.value >= 2 and is_at_top
                else number.value * 0.5 + 0.07
                if is_at_top
                else number.value + 1
            ),
        )
    elif form in (Form.TEXT, Form.ROWS):
        tap(driver, slot.key)
        driver.type("x")
        driver.io.add_mouse_pos_event(0, 0)
        driver.mouse(True)
        driver.mouse(False)
    else:
        assert form is Form.COLOR, f"{slot.key} has no widget"
        tap(driver, slot.key)
        driver.frames(1)
        tap(driver, "teal")
    return True


def add(driver, holder, name):
    tap(driver, f"add:{holder.key}")
    driver.frames(2)
    if name:
        enter(driver, name)
    driver.frames(1)
    # A new name opens its list at once.
    driver.hold("escape")
    driver.hold("escape", False)


def keys_shown():
    return [label.rpartition("##")[2].removeprefix("add:") for label, *_ in labels.widgets]


class Tour:
    """Goes through slots, and through all that can be added to them."""

    def __init__(self, driver, top_slots):
        self.driver = driver
        self.top_slots = top_slots
        self.seen = set()

    def find(self, key):
        top = next(each for each in self.top_slots() if f"{key}.".startswith(f"{each.key}."))
        return top if key == top.key else top.part(key.removeprefix(f"{top.key}."))

    def visit(self, slot):
        assert (
            any(slot.key == key or key.startswith(f"{slot.key}.") for key in keys_shown())
            or slot.shape.form is Form.VALUES
        ), slot.key
        # A widget goes by these alone. To work all that are alike as well takes many times as long.
        kind = re.sub(r"Range\(.*?\)|(?<=PackedScene\[)[\w.]+|(?<=Literal\[).*?\]", "", str(slot.field.kind))
        steps = len(offers.members(slot, Step)) if "Step" in kind else 0
        declaration = (kind, steps, slot.is_empty, bool(slot.field.ways))
        if declaration in self.seen:
            return
        self.seen.add(declaration)
        if slot.shape.form in (Form.LIST, Form.MAPPING) and not slot.is_empty:
            item = shape_of(lists.item_kind(slot))

            names = (
                [each.value for each in offers.members(slot, item.base)]
                if item.form is Form.ONE_OF
                else ["a" * (slot.shape.form is Form.MAPPING)]
            )
            for name in [each for each in names if (item.base, each) not in self.seen] or names[:1]:
                self.seen.add((item.base, name))
                self.grow(slot, name)
        elif work(self.driver, slot):
            assert self.find(slot.key).value != slot.value, slot.key
            self.assert_loads(self.find(slot.key))
            self.undo(slot)

    def grow(self, holder, name):
        add(self.driver, holder, name)
        *old, new = self.find(holder.key).parts
        assert len(old) == len(holder.parts), holder.key
        for part in new.parts if new.shape.form in (Form.RECORD, Form.ONE_OF) else [new]:
            self.visit(part)
        self.undo(holder)

    def assert_loads(self, slot):
        """By its own type, as a value may still disagree with its neighbours, or lack them."""
        if slot.shape.form is Form.SCENE:
            packed = self.driver.project.library.load(slot.value)
            assert issubclass(packed.kind, get_args(slot.shape.base)[0])
        elif slot.shape.mark == MAP:
            assert not mistakes(self.driver)
        else:
            value = Document(json.dumps({"value": slot.value}), slot.key).root.values["value"]
            self.driver.project.library.converter.convert(value, slot.field.kind)

    def undo(self, slot):
        self.driver.project.undo()
        self.driver.frames(2)
        assert self.find(slot.key).value == slot.value, slot.key


@pytest.mark.slow
def test_every_field_of_every_node_type_and_step_has_a_widget_that_works(edit, monkeypatch):
    monkeypatch.setattr(relevance, "applies", lambda *_: True)
    monkeypatch.setattr(relevance, "sections_of", lambda slots: {"": slots})
    driver = edit()
    project = driver.project
    tour = Tour(driver, lambda: slots_of(project))
    for number, (name, kind) in enumerate(KINDS.items()):
        child = f"type: Node2D\nchildren:\n  It: {{type: {name}}}\n  Clock: {{type: Timer}}\n"
        file = write(driver, child, f"scenes/kind{number}")
        select(driver, "It")
        assert {slot.key for slot in slots_of(project)} == properties_of(kind).keys()
        for slot in slots_of(project):
            tour.visit(slot)
        assert not file.is_modified
        project.close(file)
    assert len(tour.seen) > 60
    assert {(Step, key) for key in Step.members} <= tour.seen


def test_every_tunable_has_a_widget_that_works(edit):
    seen = set()
    for game in ("invaders", "barrage", "haunt"):
        driver = edit(f"levels/{game}")
        driver.click("Tunables")
        slots = tunable_slots(driver.project, game)
        tour = Tour(driver, functools.partial(tunable_slots, driver.project, game))
        tour.seen = seen
        for slot in slots:
            tour.visit(slot)
