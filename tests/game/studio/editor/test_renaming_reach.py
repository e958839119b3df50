"""A rename reaches the files from Tiled, and the paths that lead from a part up into its level."""

import json
from pathlib import Path

import pytest

from engine import ContentError
from game.studio.editor import file_edits
from game.studio.editor.model import Editor
from game.studio.editor.node_edits import NodeEdits
from game.studio.editor.rechecking import Rechecker
from game.studio.editor.tiled_edits import maps_using

TMX = """\
<?xml version="1.0" encoding="UTF-8"?>\r
<map version="1.8" orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">\r
 <tileset firstgid="1" source="things.tsx"/>\r
 <layer id="1" name="post" class="post" width="2" height="1"><data encoding="csv">0,0</data></layer>\r
 <objectgroup id="2" name="Ñandú">\r
  <object id="1" name="Ñ" type="sign" x="8" y="8"/><object id="2" name="post" type="post" x="8" y="8"/>\r
  <object id="3" class="scenes/post" x="8" y="8"/>\r
  <object id="4" gid="1" x="0" y="16"/>\r
  <object id="5" template="pair.tx" x="8" y="8"/>\r
  <object id="6" name="Maker" type="maker" x="8" y="8">\r
   <properties><property name="one_of" value="[sign, post]"/></properties>\r
  </object>\r
  <object id="7" name="Notice" type="sign" x="8" y="8">\r
   <properties><property name="text" value="post"/></properties>\r
  </object>\r
 </objectgroup>\r
</map>\r
"""
TSX = """\
<tileset name="post" tilewidth="16" tileheight="16" tilecount="1" columns="0">
 <tile id="0" type="post"><image source="../sprites/ui/heart.png"/></tile>
</tileset>
"""
TMJ = """\
{"type":"map", "orientation":"orthogonal", "width":2, "height":1, "tilewidth":16, "tileheight":16,
 "tilesets":[], "layers":[{"type":"objectgroup", "name":"post", "objects":[
  {"id":1, "name":"", "properties":[{"name":"z_index", "type":"int", "value":2}], "type":"scenes\\/post"},
  {"id":2, "name":"Maker", "type":"maker",
   "properties":[{"name":"spawns", "type":"string", "value":"post"}]}]}]}
"""
MAPS = {
    "scenes/post.yaml": "type: Node2D\n",
    "scenes/sign.yaml": "type: Label\ntext: Hi\n",
    "scenes/maker.yaml": "type: Spawner\n",
    "levels/cave.yaml": "type: Level\nchildren:\n  Land: {type: TileMap, map: cave}\n",
    "levels/hill.yaml": "type: Level\nchildren:\n  Land: {type: TileMap, map: hill}\n",
    "assets/maps/cave.tmx": TMX,
    "assets/maps/things.tsx": TSX,
    "assets/maps/pair.tx": '<template><object type="post"/></template>\n',
    "assets/maps/hill.tmj": TMJ,
}
PART = """\
type: Node2D
children:
  Go:
    type: Sequence
    steps:
      - free: ../../Yard/Sign  # gone
      - wait_for: ../../Clock.timeout
"""
LEVEL = """\
type: Level
children:
  Yard:
    type: Node2D
    children:
      Sign: {type: Label, text: Hi}
  Clock: {type: Timer, autostart: true}
"""
USES = {
    "instance": "  Part: {scene: part}\n",
    "spawn": "  Maker: {type: Spawner, spawns: part}\n",
    "step": "  Script: {type: Sequence, steps: [spawn: part]}\n",
}


def opened(folder, files, level):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    project = Editor(folder)
    project.open(folder / f"{level}.yaml")
    assert mistakes(folder) == []
    return project


def texts(folder):
    paths = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes().decode() for path in paths}


def saved(project):
    project.save()
    return texts(project.folder)


def mistakes(folder):
    return [each for each in Rechecker(folder).mistakes({}) if not each.message.startswith("warning")]


def test_renaming_a_scene_changes_its_name_in_maps_tile_sets_and_templates_and_no_other_byte(tmp_path):
    project = opened(tmp_path, MAPS, "levels/cave")
    users = [path.name for path in maps_using(project, tmp_path / "scenes/post.yaml")]
    assert users == ["cave.tmx", "hill.tmj", "pair.tx", "things.tsx"]
    file_edits.rename(project, tmp_path / "scenes/post.yaml", "pole")
    expected = {name.replace("post", "pole"): text for name, text in MAPS.items()}
    for name, text in expected.items():
        for old in ('type="post"', "/post", "post]", '"value":"post"'):
            text = text.replace(old, old.replace("post", "pole"))
        expected[name] = text
    assert (texts(tmp_path), mistakes(tmp_path)) == (expected, [])
    assert {"Land/post", "Land/Pole3", "Land/Pole4", "Land/Pole5"} < project.scene.nodes.keys()
    assert project.message == "Renamed scenes/post to scenes/pole"
    project.undo()
    assert texts(tmp_path) == MAPS
    project.redo()
    assert texts(tmp_path) == expected


def test_an_object_with_no_name_keeps_the_one_that_a_scene_knows_it_by(tmp_path):
    files = {
        **MAPS,
        "levels/heir.yaml": "scene: cave\nchildren: {Land: {children: {Post4: {visible: false}}}}\n",
        "levels/other.yaml": "scene: hill\nchildren: {Land: {children: {Post1: {visible: false}}}}\n",
    }
    project = opened(tmp_path, files, "levels/cave")
    file_edits.rename(project, tmp_path / "scenes/post.yaml", "pole")
    now = texts(tmp_path)
    assert '<object id="4" name="Post4" gid="1"' in now["assets/maps/cave.tmx"]
    assert '{"id":1, "name":"Post1", ' in now["assets/maps/hill.tmj"]
    assert mistakes(tmp_path) == []
    project.undo()
    assert texts(tmp_path) == files


def test_a_project_s_class_is_renamed_so_that_its_default_values_still_apply(tmp_path):
    members = [{"name": "z_index", "type": "int", "value": 7}]
    text = json.dumps({"propertyTypes": [{"name": "post", "type": "class", "members": members}]})
    project = opened(tmp_path, {**MAPS, "game.tiled-project": text}, "levels/cave")
    file_edits.rename(project, tmp_path / "scenes/post.yaml", "pole")
    assert texts(tmp_path)["game.tiled-project"] == text.replace("post", "pole")
    assert 'name="post" class="pole"' in texts(tmp_path)["assets/maps/cave.tmx"]
    assert project.scene.nodes["Land/post"].z_index == 7


def test_undo_keeps_what_tiled_has_saved_since(tmp_path):
    project = opened(tmp_path, MAPS, "levels/cave")
    file_edits.rename(project, tmp_path / "scenes/post.yaml", "pole")
    (tmp_path / "assets/maps/pair.tx").write_text('<template><object type="pole" rotation="9"/></template>')
    project.undo()
    edited = '<template><object type="post" rotation="9"/></template>'
    assert texts(tmp_path) == {**MAPS, "assets/maps/pair.tx": edited}


def test_a_damaged_map_and_a_tile_that_would_become_a_wall_are_named_and_left(tmp_path):
    project = opened(tmp_path, MAPS, "levels/cave")
    (tmp_path / "assets/maps/half.tmx").write_text('<map><object type="post"/>')
    file_edits.rename(project, tmp_path / "scenes/post.yaml", "wall")
    assert project.message.endswith("Change its name in Tiled too, in half.tmx, things.tsx")
    assert texts(tmp_path)["assets/maps/things.tsx"] == TSX


def test_a_rename_that_cannot_write_one_map_changes_no_file(tmp_path, monkeypatch):
    def write(path, contents):
        if path.name == "things.tsx":
            raise PermissionError(13, "Permission denied")
        path.write_bytes(contents)

    project = opened(tmp_path, MAPS, "levels/cave")
    monkeypatch.setattr(file_edits, "write_atomically", write)
    with pytest.raises(ContentError, match="cannot write"):
        file_edits.rename(project, tmp_path / "scenes/post.yaml", "pole")
    assert texts(tmp_path) == MAPS


def test_the_shipped_maps_are_not_the_designer_s_to_change(tmp_path):
    project = opened(tmp_path, {"scenes/haunt/cat.yaml": "type: Node2D\n"}, "scenes/haunt/cat")
    assert maps_using(project, tmp_path / "scenes/haunt/cat.yaml") == []


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize("node", ["Yard", "Yard/Sign", "Clock"])
def test_a_part_s_path_into_its_level_follows_a_rename(tmp_path, use, node):
    files = {"scenes/part.yaml": PART, "levels/one.yaml": LEVEL + USES[use]}
    project = opened(tmp_path, files, "levels/one")
    assert NodeEdits(project).rename(node, "New")
    expected = {name: text.replace(node.rpartition("/")[2], "New") for name, text in files.items()}
    assert (saved(project), mistakes(tmp_path)) == (expected, [])
    for step, after in ((project.undo, files), (project.redo, expected)):
        step()
        assert saved(project) == after


def test_the_paths_of_included_steps_follow_a_rename(tmp_path):
    files = {
        "scenes/intro.yaml": 'type: Sequence\nsteps:\n  - free: ../Clock\n  - free: "../%Clock"\n',
        "levels/one.yaml": LEVEL + "  Script: {type: Sequence, steps: [together: [include: intro]]}\n",
    }
    project = opened(tmp_path, files, "levels/one")
    NodeEdits(project).rename("Clock", "New")
    assert saved(project) == {name: text.replace("Clock", "New") for name, text in files.items()}


@pytest.mark.parametrize(
    ("node", "paths"),
    [("Clock", ("../../Yard/Sign", "../../Yard/Clock")), ("Part", ("../../Sign", "../../../Clock"))],
)
def test_a_part_s_paths_follow_a_move_of_their_node_or_of_the_part(tmp_path, node, paths):
    files = {"scenes/part.yaml": PART, "levels/one.yaml": LEVEL + USES["instance"]}
    project = opened(tmp_path, files, "levels/one")
    project.select(node)
    NodeEdits(project).move("Yard")
    expected = PART.replace("../../Yard/Sign", paths[0]).replace("../../Clock", paths[1])
    assert (saved(project)["scenes/part.yaml"], mistakes(tmp_path)) == (expected, [])
    project.undo()
    assert saved(project) == files


def test_a_path_out_of_a_part_follows_a_move_inside_it(tmp_path):
    files = {
        "scenes/part.yaml": PART + "  Box: {type: Node2D}\n",
        "levels/one.yaml": LEVEL + USES["instance"],
    }
    project = opened(tmp_path, files, "scenes/part")
    project.select("Go")
    NodeEdits(project).move("Box")
    assert "free: ../../../Yard/Sign  # gone" in saved(project)["scenes/part.yaml"]
    assert mistakes(tmp_path) == []


def test_a_part_that_the_heirs_of_a_level_use_follows_it(tmp_path):
    heir = f"scene: base\nchildren:\n{USES['instance']}"
    files = {
        "scenes/part.yaml": PART,
        "levels/base.yaml": LEVEL,
        "levels/a.yaml": heir,
        "levels/b.yaml": heir,
    }
    project = opened(tmp_path, files, "levels/base")
    NodeEdits(project).rename("Clock", "New")
    assert project.message == "Renamed Clock to New, also in part.yaml"
    assert saved(project) == {name: text.replace("Clock", "New") for name, text in files.items()}


def test_a_part_that_another_level_needs_as_it_is_is_named_until_that_one_agrees(tmp_path):
    level = LEVEL + USES["instance"]
    files = {"scenes/part.yaml": PART, "levels/one.yaml": level, "levels/two.yaml": level}
    project = opened(tmp_path, files, "levels/one")
    NodeEdits(project).rename("Clock", "New")
    assert project.message.endswith("Not changed in part.yaml, whose other uses need the old path")
    half = saved(project)
    assert half["scenes/part.yaml"] == PART
    assert [Path(each.at.file).name for each in mistakes(tmp_path)] == ["part.yaml"]
    project.open(tmp_path / "levels/two.yaml")
    NodeEdits(project).rename("Clock", "New")
    assert (saved(project)["scenes/part.yaml"], mistakes(tmp_path)) == (PART.replace("Clock", "New"), [])
    project.undo()
    assert saved(project) == half
