"""A house from Tiled, on its way through `check`, live reload, a replay and a pack."""

import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from game import SHIPPED, Content, Run
from game.shell.saves.replay import Replay
from game.studio.reload import Watcher
from game.studio.workshop import TICKS_PER_POLL
from tests.game.cli.test_packs import write

ORANGERY = (SHIPPED / "assets/maps/orangery.tmx").read_text()
LEVEL = "scene: haunt/house\ntitle: Shed\nchildren: {House: {map: shed}}\n"
CSV = (
    """\
scene: haunt/house
children:
  House:
    legend: {"1": {texture: haunt/floor_wood}}
    rows: |
"""
    + "      1,1,1,1,1,1\n" * 6
)


def moved(name, x, y):
    return re.sub(rf'(name="{name}" gid="\d+") x="\d+" y="\d+"', rf'\1 x="{x}" y="{y}"', ORANGERY)


@pytest.fixture
def mine(invaders):
    """Only a level and its map: the tile sets are the shipped ones."""
    return write(Path("mine"), {"levels/shed.yaml": LEVEL, "assets/maps/shed.tmx": moved("Girl", 32, 96)})


def test_check_finds_what_is_in_a_wall_at_the_maps_line(invaders, mine):
    write(mine, {"assets/maps/shed.tmx": moved("Broom", 0, 96)})
    line = ORANGERY[: ORANGERY.index('name="Broom"')].count("\n") + 1
    output = invaders("check mine/levels/shed.yaml --data mine", status=1).output
    assert (
        f"mine/assets/maps/shed.tmx:{line}:3: `Broom`, at [8, 88], is in a wall (column 0 and row 5" in output
    )


def test_check_reads_a_map_that_no_scene_names(invaders, mine):
    write(mine, {"assets/maps/spare.tmx": ORANGERY.replace("orthogonal", "isometric")})
    output = invaders("check mine/assets/maps/spare.tmx --data mine", status=1).output
    assert "spare.tmx:2:1: isometric maps are not supported" in output


def test_pasted_csv_points_to_tiled_but_its_old_replay_still_plays(invaders):
    write(Path("mine"), {"levels/csv.yaml": CSV})
    output = invaders("check mine/levels/csv.yaml --data mine").output
    assert "csv.yaml:6:7: warning: these rows are CSV" in output and "save it from Tiled" in output
    write(Path("mine"), {"levels/csv.yaml": CSV.replace(",1", ".1")})
    run = Run(Content("mine"), "levels/csv", seed=1)
    run.step()
    Path("old.replay").write_bytes(run.recording().replace(b"1.1.1.1.1.1", b"1,1,1,1,1,1"))
    assert "verified" in invaders("replay old.replay --verify").output


def test_a_replay_carries_its_map_and_tile_sets(invaders, mine):
    run = Run(Content(mine), "levels/shed", seed=1)
    for _ in range(120):
        run.step(run.bot_actions())
    Path("run.replay").write_bytes(run.recording())
    sets = [f"assets/maps/haunt/{name}.tsx" for name in ("rooms", "furniture", "things")]
    assert list(Replay.load(Path("run.replay")).maps) == ["assets/maps/shed.tmx", *sets]
    write(mine, {"assets/maps/shed.tmx": ORANGERY, "assets/maps/haunt/rooms.tsx": "<tileset/>"})
    assert "verified: 120 ticks" in invaders("replay run.replay --verify --data mine").output
    assert "verified: 120 ticks" in invaders("replay run.replay --verify").output


def test_a_map_travels_in_a_pack_without_the_shipped_tile_sets(invaders, mine):
    # Wine 8 lacks the call behind the default way to copy.
    shutil.copytree(SHIPPED / "assets/maps/haunt", mine / "assets/maps/haunt", copy_function=shutil.copyfile)
    Image.new("RGBA", (16, 36), "red").save(mine / "assets/maps/haunt/orange_tree.png")
    invaders("pack mine -o mine.pack")
    assert set(zipfile.ZipFile("mine.pack").namelist()) == {
        *("pack.json", "levels/shed.yaml", "assets/maps/shed.tmx", "assets/maps/haunt/orange_tree.png")
    }
    shutil.rmtree(mine)
    invaders("install mine.pack")
    invaders("simulate mine/shed --seed 1 --seconds 1 --record run.replay")
    invaders("uninstall mine")
    assert "verified: 60 ticks" in invaders("replay run.replay --verify").output


def test_init_copies_every_file_that_tiled_needs_to_open_the_shipped_house(invaders):
    invaders("init mine")
    files = [Path("mine/assets/maps/orangery.tmx")]
    for file in files:
        if file.suffix != ".png":
            files += [file.parent / each for each in re.findall(r'source="([^"]+)"', file.read_text())]
    assert len(files) > 20 and all(map(Path.is_file, files))


def test_a_saved_map_or_tile_set_shows_in_the_running_game_and_a_broken_one_changes_nothing(
    at_the_window, mine
):
    def script(me):
        def save(name, text):
            write(mine, {f"assets/maps/{name}": text})
            me.tree.step(3 * TICKS_PER_POLL)
            return me.level.house

        assert save("shed.tmx", moved("Cat", 48, 48)).get_node("Cat").position == (56, 40)
        assert save("shed.tmx", ORANGERY[:900]).get_node("Cat").position == (56, 40)
        assert "cut off" in str(me.app.messages.problem)
        assert save("shed.tmx", ORANGERY).grid.is_solid(0, 5)
        rooms = (SHIPPED / "assets/maps/haunt/rooms.tsx").read_text()
        assert not save("haunt/rooms.tsx", rooms.replace('"true"', '"false"')).grid.is_solid(0, 5)

    at_the_window("play shed --data mine --watch", script)


YARD = """\
type: Level
children:
  Map:
    type: TileMap
    map: yard
    children:
      Hero: {type: Body, position: [20, 40], children: {Go: {type: Drift, velocity: [100, 0]}}}
"""
FENCE = {"class": "Fence", "x": 64, "width": 5, "height": 96}
YARD_MAP = {"width": 12, "height": 6, "tilewidth": 16, "tileheight": 16}


def fences(solid):
    members = [{"name": "solid", "type": "bool", "value": solid}]
    return json.dumps({"propertyTypes": [{"type": "class", "name": "Fence", "members": members}]})


@pytest.fixture
def yard(invaders):
    layers = [{"type": "objectgroup", "objects": [FENCE, {"type": "gnome"}]}]
    files = {
        "levels/yard.yaml": YARD,
        "assets/maps/yard.json": json.dumps({**YARD_MAP, "layers": layers}),
        "assets/maps/tiles.json": '{"type": "tileset", "tilewidth": 16}',
        "yard.tiled-project": fences(True),
    }
    return write(Path("yard"), files)


def walk(content):
    run = Run(content, "levels/yard", seed=1)
    for _ in range(60):
        run.step()
    return run, round(run.level.get_node("Map/Hero").position.x)


def test_a_replay_carries_the_project_and_ignores_a_scene_written_since(invaders, yard):
    run, x = walk(Content(yard))
    assert x == 59
    Path("run.replay").write_bytes(run.recording())
    write(yard, {"yard.tiled-project": fences(False), "scenes/Fence.yaml": "type: Area"})
    assert "verified: 60 ticks" in invaders("replay run.replay --verify --data yard").output


def test_a_replay_of_the_released_rules_walks_through_shapes(invaders, yard):
    layers = [{"type": "objectgroup", "name": "Walls", "objects": [{**FENCE, "class": ""}]}]
    write(yard, {"assets/maps/yard.json": json.dumps({**YARD_MAP, "layers": layers})})
    content = Content(yard)
    content.rules = content.library.rules = 2
    run, x = walk(content)
    assert (x, walk(Content(yard))[1]) == (120, 59)
    Path("run.replay").write_bytes(run.recording())
    assert "verified: 60 ticks" in invaders("replay run.replay --verify").output


def test_a_pack_carries_the_project_and_a_json_map(invaders, yard):
    invaders("pack yard -o yard.pack")
    zipfile.ZipFile("yard.pack").extractall("unpacked")
    assert walk(Content("unpacked"))[1] == 59


def test_live_reload_sees_the_project(yard):
    watcher = Watcher(Content(yard).folders, [])
    write(yard, {"yard.tiled-project": fences(False)})
    assert watcher.changes() | watcher.changes() == {yard / "yard.tiled-project"}
