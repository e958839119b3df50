import json

import pytest
from ruamel.yaml import YAML

from engine import ContentError
from game import SHIPPED, Content
from game.studio.copying import schema_text

FILES = sorted((SHIPPED / "data").rglob("*.yaml"))


@pytest.fixture(scope="module")
def validator():
    jsonschema = pytest.importorskip(
        "jsonschema", exc_type=ImportError, reason="jsonschema's rpds does not load under Wine"
    )
    return jsonschema.Draft7Validator(json.loads(schema_text(Content())))


def complaints(validator, text):
    return [each.message for each in validator.iter_errors(YAML(typ="safe", pure=True).load(text))]


def test_the_schema_is_a_valid_json_schema(validator):
    meta = type(validator)(validator.META_SCHEMA)
    assert [each.message for each in meta.iter_errors(validator.schema)] == []


@pytest.mark.slow
def test_every_shipped_file_passes(validator):
    found = {str(path): complaints(validator, path.read_bytes()) for path in FILES}
    assert found
    assert {path: each for path, each in found.items() if each} == {}


def test_every_shipped_file_points_editors_at_the_schema():
    for path in FILES:
        comment, _, target = path.read_text(encoding="utf-8").splitlines()[0].partition("=")
        assert comment == "# yaml-language-server: $schema", path
        assert (path.parent / target).resolve() == (SHIPPED / "data/schema.json").resolve(), path


def test_types_and_properties_are_described(validator):
    definitions = validator.schema["definitions"]
    assert definitions["Timer"]["description"] == "Counts down, and then signals `timeout`."
    properties = definitions["properties"]["definitions"]
    assert [
        name for name, each in properties.items() if not all(x["description"] for x in each["anyOf"])
    ] == []


@pytest.mark.parametrize(
    "text",
    [
        "type: Lable",
        "{type: Label, txet: a}",
        "{type: Label, wait_time: 1}",
        "{type: Label, size: 2.5}",
        "{type: Label, size: 17}",
        "{type: Label, color: golden}",
        "{type: Label, align: middle}",
        "{type: Label, visible: maybe}",
        "{type: Timer, wait_time: 0}",
        "{type: Node2D, position: [1, 2, 3]}",
        "{type: Node, format: 2}",
        "{type: Node, scene: ui/box}",
        "{type: Node, children: [a]}",
        "{type: Node, children: {A: {type: Timer, wait_time: soon}}}",
        "{scene: invaders/shield, postion: [1, 2]}",
        "{type: Timer, connections: [{signal: .timeout}]}",
        "{type: Attack, steps: [{rnig: {count: 3}}]}",
        "{type: Attack, steps: [{ring: {count: 0}}]}",
    ],
)
def test_a_wrong_scene_fails_the_schema_as_it_fails_the_loader(validator, content, text):
    assert complaints(validator, text)
    with pytest.raises(ContentError):
        content.library.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        "{type: Label, text: 007, color: GOLD, visible: no, size: 3.0}",
        "{type: Node2D, position: {x: 1, y: 2}, tint: '#ff000080'}",
        "{scene: invaders/shield, position: [1, 2]}",
    ],
)
def test_other_spellings_pass_the_schema_as_they_pass_the_loader(validator, content, text):
    assert complaints(validator, text) == []
    assert content.library.parse(text).properties


@pytest.mark.parametrize(
    ("player", "passes"),
    [("{lives: 5}", True), ("{lives: 2.5}", False), ("{lives: 0}", False), ("{livs: 5}", False)],
)
def test_partial_tunables_pass_only_if_they_are_right(validator, player, passes):
    assert (not complaints(validator, f"invaders: {{player: {player}}}")) == passes
