"""The forms' logic, with no ImGui."""

from game.studio.editor.forms import connections
from game.studio.editor.forms.properties import UNKNOWN_SECTION, slots_of
from game.studio.editor.forms.shapes import Form
from game.studio.editor.model import Editor


def written_slots(slots):
    for slot in slots:
        if slot.is_set:
            yield slot
            yield from written_slots(slot.parts)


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
