"""The forms' logic, with no ImGui."""

import pytest

from game.studio.editor.forms import connections
from game.studio.editor.forms.properties import UNKNOWN_SECTION, slots_of
from game.studio.editor.forms.shapes import Form
from game.studio.editor.model import Editor
from tests.game.playing import write


def written_slots(slots):
    for slot in slots:
        if slot.is_set:
            yield slot
            yield from written_slots(slot.parts)


@pytest.mark.slow
def test_what_shipped_scenes_say_has_a_form_that_writes_it_back_the_same(tmp_path):
    project = Editor(tmp_path)
    count = 0
    for folder in ("scenes", "levels", "campaigns"):
        for name in project.scene_names(folder)[::5]:
            project.open(project.path_of(f"{folder}/{name}"))
            slots = connections.own_connections(project)
            for path in project.spans.keys() & project.scene.nodes.keys():
                project.select(path)
                slots += slots_of(project)
            for slot in written_slots(slots):
                count += 1
                assert slot.shape.form is not Form.UNKNOWN, (name, slot.key)
                assert slot.field.section != UNKNOWN_SECTION, (name, slot.key)
                if slot.parent is not None:
                    assert slot.store(slot.value) == slot.parent.value, (name, slot.key)
            project.close(project.file)
    assert count > 1000


def test_a_set_offers_no_start_only_property_unless_it_is_written(tmp_path):
    text = "type: Timer\nconnections:\n"
    text += "".join(
        f"  - {{signal: .timeout, to: ., set: {{{each}: true}}}}\n" for each in ("one_shot", "autostart")
    )
    project = Editor(tmp_path)
    project.open(write(tmp_path, text, "scenes/clock.yaml"))
    sets = [
        part
        for slot in connections.own_connections(project)
        for part in slot.parts
        if part.field.name == "set"
    ]
    offered = [{field.name for field in each.fields} & {"wait_time", "autostart"} for each in sets]
    assert offered == [{"wait_time"}, {"wait_time", "autostart"}]
