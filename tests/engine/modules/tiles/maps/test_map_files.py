"""Every form of a map reads alike, and what cannot be read is refused by name."""

import base64
import gzip
import json
import struct
import sys
import zlib

import pytest
from PIL import Image

from engine import Folders, Library, TileMap
from engine.assets import limits
from tests.engine.modules.tiles.maps.studio import (
    BLUE,
    GREEN,
    LEVEL,
    RED,
    layer,
    objects,
    tile,
    tile_set,
    tmx,
)

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

PACKERS = {"": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstd.compress}
JSON_SET = {"name": "set", "tilewidth": 4, "tileheight": 4, "image": "set.png"}
CELLS = struct.pack("<2I", 3, 2)


def packed(raw, method):
    return base64.b64encode(PACKERS[method](raw)).decode()


def packed_layer(text, method):
    return f'<layer><data encoding="base64" compression="{method}">\n  {text}\n</data></layer>'


def tmj(*layers, sets=({"firstgid": 1, **JSON_SET},), **more):
    shape = {"width": 2, "height": 1, "tilewidth": 4, "tileheight": 4}
    return json.dumps({**shape, **more, "tilesets": sets, "layers": layers}, indent=1)


@pytest.mark.parametrize("method", PACKERS)
def test_base64_reads_with_any_compression_in_both_forms(studio, method):
    text = packed(CELLS, method)
    studio.map(tmj({"type": "tilelayer", "data": text, "compression": method}), name="m.tmj")
    assert studio.pixels() == [BLUE, GREEN]
    studio.map(tmx(packed_layer(text, method)))
    assert studio.pixels() == [BLUE, GREEN]


@pytest.mark.parametrize(
    "text",
    [
        tmx('<layer><data>\n<tile gid="3"/>\n<tile gid="2"/>\n<tile/>\n</data></layer>', size=(3, 1)),
        tmx(layer("\n3", "\n2\n")),
        tmj({"type": "tilelayer", "data": [3, 2]}),
        '<?xml version="1.0"?>\n<!DOCTYPE map SYSTEM "map.dtd">\n' + tmx(layer(3, 2)),
    ],
)
def test_cells_read_as_elements_csv_and_a_list(studio, text):
    studio.map(text)
    assert studio.pixels() == [BLUE, GREEN]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_ordinary_encodings_and_line_ends_read_alike(studio, encoding):
    text = '<?xml version="1.0" encoding="UTF-8"?>\n' + tmx(objects('<object name="Zoë" type="raft"/>'))
    assert studio.map(text.replace("\n", "\r\n").encode(encoding)).get_node("Zoë").speed == 5


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsx", tile_set(tile(1, solid="true")).replace("set.png", "../set.png")),
        ("a.tsj", [{"id": 0, "properties": [{"name": "solid", "type": "bool", "value": True}]}]),
        ("old.json", {"0": {"solid": True}}),
    ],
)
def test_a_separate_tile_set_finds_its_image_from_its_own_folder(studio, name, text):
    if not isinstance(text, str):
        key = "tiles" if isinstance(text, list) else "tileproperties"
        text = json.dumps({**JSON_SET, "image": "../set.png", key: text})
    studio.write(f"assets/maps/sets/{name}", text)
    grid = studio.map(tmx(layer(1, 2), sets=f'<tileset firstgid="1" source="sets/{name}"/>')).grid
    assert studio.pixels() == [RED, GREEN]
    assert [grid.is_solid(0, 0), grid.is_solid(1, 0)] == [True, False]


def test_each_reference_is_found_in_the_strongest_folder_that_has_it(studio):
    studio.write("assets/maps/a.tsx", tile_set())
    studio.write("own/assets/maps/m.tmx", tmx(layer(1, 2), sets='<tileset firstgid="1" source="a.tsx"/>'))
    Image.new("RGBA", (16, 4), BLUE).save(studio.write("own/assets/maps/set.png", b""))
    studio.library.folders = studio.library.folders.under("own")
    studio.map("hidden by the designer's own")
    assert studio.pixels() == [BLUE, BLUE]


@pytest.mark.parametrize(
    "path", ["../../set.png", "/set.png", "C:/art/set.png", "../set.png", "..\\..\\a.png"]
)
def test_a_reference_cannot_leave_the_asset_folders(studio, path):
    [mistake] = studio.wrong(tmx(layer(1, 2)).replace("set.png", path))
    assert mistake.startswith("m.tmx:2:") and "is not in a folder inside `assets`; move it into" in mistake


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (tmx(more='orientation="isometric"'), "1:1: isometric maps are not supported"),
        (tmx(more='orientation="staggered"'), "1:1: staggered maps are not supported"),
        (tmj(orientation="hexagonal"), "1:1: hexagonal maps are not supported"),
        (tmx(layer(1, 1, more='mode="multiply"')), "3:1: the blend mode `multiply` is not supported"),
        (
            tmx('<imagelayer><image format="png"><data/></image></imagelayer>'),
            "3:13: images that are embedded",
        ),
        (tmx(packed_layer("AAAA", "lzma")), "3:8: `compression`: expected one of gzip, zlib, zstd"),
        (tmx(layer(1, 9)), "3:9: in column 1 and row 0, from 0: the tile set `set` has no tile 8"),
        (tmx(layer(1)), "3:9: a layer of 2 x 1 has 2 cells, but this holds 1"),
        (tmx(layer(1, "x")), "3:9: cell 2 is `x`, which is not a tile's number"),
        (tmx(layer(1, 1, more='opacity="nan"')), "3:1: `opacity`: expected a number from 0 to 1"),
        (tmx(layer(1, 1))[:-20], "3:33: this XML is cut off or damaged"),
        (tmj()[:-9], "15:2: this JSON is cut off or damaged"),
        ("", "1:1: this is not a Tiled map"),
        (tmx().replace("set.png", "sett.png"), "2:64: there is no file `maps/sett.png` in `assets`; did you"),
        (
            '<!DOCTYPE map [<!ENTITY a "aa">]>' + tmx(),
            "1:15: XML entities and other declarations are not read",
        ),
        (tmx("<group>" * 200), "3:694: this is nested too deeply: the limit is 100"),
        ('{"a":' + "[" * 9999, "1:105: this is nested too deeply: the limit is 100"),
        (tmx(size=(4000, 4000)), "1:1: this map is too large: the limit is 4096 cells each way"),
        (tmx(size=(512, 512), cell=(31, 16)), "1:1: this map's oblong cells are past the limit"),
        (tmx(*["<group/>"] * 300), "259:1: this map has too many layers: the limit is 256"),
    ],
    ids=lambda value: value[:40],
)
def test_what_is_wrong_or_not_supported_is_named_at_its_line(studio, text, message):
    [mistake] = studio.wrong(text)
    assert mistake.startswith(f"m.tmx:{message}")


@pytest.mark.parametrize("method", ["gzip", "zlib", "zstd"])
def test_packed_cells_that_are_too_many_or_cut_off_are_refused(studio, method):
    [mistake] = studio.wrong(tmx(packed_layer(packed(bytes(2_000_000), method), method)))
    assert mistake.endswith("has 2 cells, but this holds more")
    cut = base64.b64encode(PACKERS[method](CELLS)[:-2]).decode()
    [mistake] = studio.wrong(tmx(packed_layer(cut, method)))
    assert mistake.endswith(f"this layer's {method} data is cut off or damaged")


@pytest.mark.parametrize(
    ("limit", "value", "message"),
    [
        ("MAP_BYTES", 100, "this file is too large"),
        ("MAP_PIXELS", 63, "images are past the limit of 63 pixels"),
        ("MAP_LAYER_CELLS", 3, "too many cells in its layers"),
        ("MAP_OVERLAP", 0, "tiles overlap past the limit"),
        ("NODES", 1, "too many objects"),
    ],
)
def test_each_limit_on_a_sum_refuses(studio, monkeypatch, limit, value, message):
    monkeypatch.setattr(limits, limit, value)
    [mistake] = studio.wrong(tmx(layer(1, 1), layer(1, 1), objects("<object/>", "<object/>")))
    assert message in mistake


def test_a_template_that_is_repeated_counts_each_time(studio, monkeypatch):
    monkeypatch.setattr(limits, "VALUES", 100)
    studio.write(
        "assets/maps/a.tx", f'<template><object><polygon points="{"1,1 " * 30}"/></object></template>'
    )
    [mistake] = studio.wrong(tmx(objects(*['<object template="a.tx"/>'] * 4)))
    assert mistake == "m.tmx:7:1: too many tiles, properties, points and frames: the limit is 100"


def test_a_missing_map_is_reported_in_the_scene_with_the_likely_fix(studio):
    assert studio.wrong(tmx(), name="mm.tmx") == [
        "1:22: there is no file `maps/m.tmx`, `.tmj` or `.json`; did you mean `mm`?"
    ]


def test_a_replays_texts_need_no_file_or_image(studio, tmp_path_factory):
    studio.map(tmx(layer(1, 2), sets=tile_set(tile(2, solid="true"))))
    texts = studio.library.texts("main")
    assert list(texts) == ["scenes/main", "assets/maps/m.tmx"]
    grid = Library(Folders(), texts=texts).load("main").instantiate().grid
    assert [grid.is_solid(0, 0), grid.is_solid(1, 0)] == [False, True]


def test_rows_beside_a_map_are_a_mistake_and_so_is_changing_it_in_play(studio):
    assert "`rows` does nothing beside a `map`" in studio.wrong(tmx(), LEVEL.replace("}", ", rows: x}"))[0]
    steps = "children: {S: {type: Sequence, steps: [{set: {node: .., to: {map: m}}}]}}"
    assert "cannot be changed in play" in studio.wrong(tmx(), f"type: TileMap\n{steps}")[0]
    with pytest.raises(TypeError, match="load it through a scene"):
        TileMap(map="m").grid  # noqa: B018
