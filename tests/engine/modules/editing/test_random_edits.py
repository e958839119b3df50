"""Random edits of every shipped file, beside the same edits of plain data that another reader loaded."""

import copy
import json
import random
import re

import pytest
from ruamel.yaml import YAML

from engine import SceneFile
from engine.modules.editing.yaml_file import YamlFile
from game import SHIPPED

FILES = sorted((SHIPPED / "data").rglob("*.yaml"))
SCENES = [path for path in FILES if path.name != "tunables.yaml"]
VALUES = [
    0,
    -2.5,
    True,
    None,
    "gold",
    "12",
    "a: b",
    "#f00",
    "ab\ncd",
    " a\nb",
    [1, 2],
    [],
    {},
    [{"wait": 1}],
    {"a": [1]},
]
ODD = """\
--- # odd
type: Node2D
children: &all  # every one
  A: &a {type: Label, position: &p [1, 2], tags: [a: b]}
  B: *a
  C: &c
    # First
    <<: [*a, {size: 2}]
    steps:
    - wait: &w 1
    -
      # Second
      repeat: {do: [{wait: *w}]}
    - - 1
      - 2
    text: >-
      folded
      text

  D: {
    <<: *c,   # merged
    position: *p,
    children: {E: {type: Node}, "F": {type: Node, rows: "a\\nb"}},
  }
  G:
    type: Node
    empty:
    rows: |2
       a
      b
...
"""


def loaded(text):
    # The compiled parser refuses a question mark in a flow.
    return json.loads(json.dumps(YAML(typ="safe", pure="?" in text).load(text)))


def nodes_of(node, path=()):
    yield path, node
    for name, child in node.get("children", {}).items():
        if not child.get("remove"):
            yield from nodes_of(child, (*path, name))


def varied(value, rng):
    """One part of it changed, added, dropped or moved."""
    if not value or not isinstance(value, list | dict) or rng.random() < 0.15:
        return copy.deepcopy(rng.choice(VALUES))
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    how = rng.choice(("change", "change", "drop", "add", "move"))
    if how == "change":
        value[key] = varied(value[key], rng)
    elif how == "drop":
        del value[key]
    elif isinstance(value, list):
        value.insert(rng.randint(0, len(value)), value.pop(key) if how == "move" else varied(None, rng))
    else:
        value["extra"] = varied(None, rng)
    return value


def edit(file, data, rng, serial):
    nodes = dict(nodes_of(data))
    names, node = rng.choice(list(nodes.items()))
    path = "/".join(names)
    siblings = nodes[names[:-1]].get("children")
    is_own = names and ("type" in node or "scene" in node)
    keys = [key for key in node if key not in ("format", "type", "scene", "children", "connections")]
    how = rng.choice(
        ("set", "set", "reset", "add", "connect", "remove", "rename", "move", "duplicate", "paint")
    )
    if how == "reset" and keys:
        file.reset(path, key := rng.choice(keys))
        del node[key]
    elif how == "add":
        file.add(path, f"New{serial}", "Node2D")
        node.setdefault("children", {})[f"New{serial}"] = {"type": "Node2D"}
    elif how == "connect":
        file.connect(f".signal{serial}", ".method")
    elif how == "remove" and is_own:
        file.remove(path)
        del siblings[names[-1]]
    elif how == "rename" and is_own:
        file.rename(path, f"Named{serial}")
        nodes[names[:-1]]["children"] = {
            f"Named{serial}" if k == names[-1] else k: v for k, v in siblings.items()
        }
    elif how == "duplicate" and is_own:
        file.duplicate(path, f"Twin{serial}")
        pairs = list(siblings.items())
        pairs.insert(list(siblings).index(names[-1]) + 1, (f"Twin{serial}", copy.deepcopy(node)))
        nodes[names[:-1]]["children"] = dict(pairs)
    elif how == "move" and is_own:
        above = rng.choice([each for each in nodes if each[: len(names)] != names])
        if above == names[:-1] or names[-1] not in nodes[above].get("children", {}):
            file.move(path, "/".join(above))
            nodes[above].setdefault("children", {})[names[-1]] = siblings.pop(names[-1])
    elif how == "paint" and isinstance(node.get("rows"), str) and node["rows"]:
        file.paint(path, {(0, 0): "@"}, "rows")
        node["rows"] = "@" + node["rows"][1:]
    else:
        key = rng.choice([*keys, "novel"])
        node[key] = varied(node.get(key), rng)
        file.set(path, key, node[key])
    return how


def comparable(value, key="", hides_paths=False):
    """Children in their order, without what an edit tidies away."""
    if isinstance(value, list):
        return [comparable(item, key, hides_paths) for item in value]
    if not isinstance(value, dict):
        is_path = key in ("to", "node", "signal", "call", "free", "wait_for", "follow", "limit_to")
        return "" if is_path and hides_paths else value.rstrip("\n") if isinstance(value, str) else value
    items = {
        name: comparable(each, name, hides_paths) for name, each in value.items() if name != "connections"
    }
    items = {name: each for name, each in items.items() if each or "children" not in (name, key)}
    return list(items.items()) if key == "children" else items


def try_edits(path, seed, count):
    rng = random.Random(seed)
    first = path.read_bytes()
    file = SceneFile(path)
    for serial in range(count):
        before = file.text
        data = loaded(before)
        how = edit(file, data, rng, serial)
        hides_paths = how in ("rename", "move")
        assert comparable(loaded(file.text), "", hides_paths) == comparable(data, "", hides_paths), how
        if how in ("add", "connect", "rename", "duplicate", "paint") and "<<" not in before:
            assert set(re.findall(r"# .*", before)) <= set(re.findall(r"# .*", file.text)), how
    last = file.contents
    while file.undo():
        pass
    assert file.contents == first
    while file.redo():
        pass
    assert file.contents == last


@pytest.mark.parametrize("path", SCENES, ids=lambda path: path.relative_to(SHIPPED / "data").as_posix())
@pytest.mark.slow
def test_edits_of_a_shipped_file_load_as_they_do_in_memory_and_undo_to_its_bytes(path):
    try_edits(path, path.name, 2)


@pytest.mark.parametrize("seed", range(12))
def test_so_do_those_of_a_file_with_anchors_and_every_style(tmp_path, each_parser, seed):
    (tmp_path / "odd.yaml").write_text(ODD)
    try_edits(tmp_path / "odd.yaml", seed, 5)


def test_a_renamed_or_reordered_level_plays_with_the_same_wiring(content, tmp_path):
    file = SceneFile(SHIPPED / "data/levels/invaders.yaml", content.library)
    file.rename("Audio", "Sounds")
    file.add(".", "Extras", "Node2D")
    file.move("Sounds", "Extras")
    old = content.library.load("levels/invaders").wires
    new = content.library.parse(file.text).wires
    assert [wire.target for wire in new] == [wire.target.replace("Audio", "Extras/Sounds") for wire in old]


def test_a_tunable_changes_on_its_line_alone():
    file = YamlFile(SHIPPED / "data/tunables.yaml")
    before = file.text
    file.write_key(["invaders", "player", "lives"], 9)
    assert file.text == before.replace("lives: 3", "lives: 9", 1)
