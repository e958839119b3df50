"""Doors, keys and signposts in a level that belongs to no game."""

import pytest

from engine import Door, DoorKey, Rect
from engine.backend.batch import Batch
from engine.backend.frame import QUAD
from game import Content, Run

LEVEL = """
type: Level
children:
  Camera: {type: Camera}
  Map:
    type: TileMap
    legend: {".": {kind: empty}}
    rows: ["...................."]
    children:
      Hero:
        type: Body
        position: [56, 8]
        groups: [player]
        blocked_by: [door]
        children: {Steer: {type: Steer, speed: [120, 120]}}
      Key: {type: DoorKey, position: [8, 8], lock: LOCK}
      Gate: {type: Door, position: [104, 8], size: [16, 16]}
      Sign: {type: Signpost, position: [200, -500]}
connections:
  - {signal: Map/Gate.scored, to: .add_points}
"""


@pytest.fixture
def start(tmp_path):
    def start(text=LEVEL, lock="brass"):
        (tmp_path / "vault.yaml").write_text(text.replace("LOCK", lock))
        return Run(Content(), tmp_path / "vault.yaml", seed=1)

    return start


def walk(run, *directions):
    for direction in directions:
        for _ in range(90):
            run.step([direction])
    return run.level.get_node("Map/Hero").position.x


def test_a_door_stops_the_player_until_they_bring_its_key(start):
    run = start()
    assert walk(run, "right") == 91
    assert walk(run, "left", "right") > 112
    assert (run.tree.find(Door), run.tree.find(DoorKey), run.level.score) == (None, None, 300)


def test_another_locks_key_does_not_open_it(start):
    run = start(lock="glass")
    assert walk(run, "left", "right") == 91
    assert run.tree.find(DoorKey).holder is not None


def test_they_load_under_their_names_in_haunt(start):
    run = start(LEVEL.replace("type: Door", "type: haunt.Door").replace("Signpost", "haunt.Signpost"))
    assert walk(run, "left", "right") > 112


def test_a_signpost_stays_below_the_hud(start, content):
    run = start()

    def top_of_ring():
        runs = Batch(content.folders).collect(run.tree)
        return min(quad[1] for each in runs for quad in QUAD.iter_unpack(b"".join(each.parts)))

    bare = top_of_ring()
    run.level.get_node("Camera").view = Rect(0, 40, 640, 360)
    assert 0 <= bare < 16
    assert top_of_ring() == bare + 40


@pytest.mark.parametrize(("rules", "stops_at"), [(2, 83), (3, 91)])
def test_a_door_that_is_turned_fits_an_upright_wall(start, rules, stops_at):
    run = start(LEVEL.replace("size: [16, 16]", "rotation: 90"))
    run.tree.rules = rules
    assert walk(run, "right") == stops_at
    assert walk(run, "left", "right") > 120


def test_a_signpost_points_alike_however_it_is_turned(start, content):
    def picture(run):
        return [b"".join(each.parts) for each in Batch(content.folders).collect(run.tree)]

    assert picture(start(LEVEL.replace("-500]", "-500], rotation: 90"))) == picture(start())
