"""Compare our pictures of Tiled's example maps with tmxrasterizer's: python -m tools.compare_tiled

It needs Debian's `tiled`, and a screen or xvfb-run. Both programs draw the same copy of each map.
It has no classes, which name another game's things, and no shapes, which tmxrasterizer outlines.
"""

import gzip
import json
import math
import os
import shutil
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import click
import numpy as np
from PIL import Image

from engine import Color, ContentError, Folders, Library, SceneTree, TileMap, Vec2
from engine.backend.offscreen import Offscreen
from engine.modules.tiles.maps.tiled_map import TiledMap

EXAMPLES = Path("/usr/share/doc/tiled/examples")
BACKDROP = Color.parse("black")
ROUNDING = 2
"""Two programs that blend in 8 bits differ by up to this much, of 255."""


def copy_examples(source: Path, target: Path) -> list[Path]:
    """Returns the maps. Debian compresses the larger files."""
    shutil.copytree(source, target)
    for path in list(target.rglob("*.gz")):
        path.with_suffix("").write_bytes(gzip.decompress(path.read_bytes()))
    for path in list(target.rglob("*.json")):
        if "orientation" in json.loads(path.read_bytes()):
            path.rename(path.with_suffix(".tmj"))
    for path in target.rglob("*"):
        if path.suffix in (".tmx", ".tx"):
            _strip_xml(path)
        elif path.suffix == ".tmj":
            path.write_text(json.dumps(json.loads(path.read_bytes(), object_hook=_strip_json)))
    return sorted(path for path in target.rglob("*") if path.suffix in (".tmx", ".tmj"))


def _strip_xml(path: Path) -> None:
    tree = ElementTree.parse(path)
    for holder in tree.iter():
        for each in holder.findall("object"):
            each.attrib.pop("type", None)
            each.attrib.pop("class", None)
            if "gid" not in each.attrib and "template" not in each.attrib:
                holder.remove(each)
    tree.write(path, "utf-8")


def _strip_json(value: dict[str, Any]) -> dict[str, Any]:
    if "objects" in value:
        kept = (each for each in value["objects"] if "gid" in each or "template" in each)
        value["objects"] = [{**each, "type": "", "class": ""} for each in kept]
    return value


def their_picture(path: Path, background: Color | None) -> Image.Image:
    """Over the map's background colour, which tmxrasterizer leaves out."""
    output = path.with_name(f"{path.name}.png")
    if b"template" in path.read_bytes():
        # tmxrasterizer 1.8 reads no templates, so Tiled writes them out for it.
        whole = path.with_suffix(".whole.tmx")
        _run("tiled", "--export-map", "tmx", "--detach-templates", path, whole)
        path = whole
    _run("tmxrasterizer", "--no-smoothing", path, output)
    picture = Image.open(output).convert("RGBA")
    under = Image.new("RGBA", picture.size, tuple(round(255 * part) for part in background or BACKDROP))
    return Image.alpha_composite(under, picture).convert("RGB")


def _run(*command: str | Path) -> None:
    subprocess.run(
        command, env={**os.environ, "QT_QPA_PLATFORM": "offscreen"}, check=True, capture_output=True
    )


def our_picture(node: TileMap, size: tuple[int, int], screen: Offscreen) -> Image.Image:
    assert node.map is not None
    tree = SceneTree(canvas=(max(size[0], 16), max(size[1], 16)))
    node.position = _margin(node.map)
    tree.add(node)
    return screen.capture(tree).crop((0, 0, *size))


def _margin(tiled: TiledMap) -> Vec2:
    """tmxrasterizer makes room for layers that are moved up or left."""
    xs, ys = zip((0, 0), *(layer.offset for layer in tiled.layout.layers), strict=True)
    return Vec2(math.ceil(-min(xs)), math.ceil(-min(ys)))


def judge(ours: Image.Image, theirs: Image.Image) -> tuple[str, str]:
    gaps = np.abs(np.asarray(ours, np.int16) - np.asarray(theirs, np.int16)).max(axis=2)
    if not gaps.any():
        return "identical", ""
    if gaps.max() <= ROUNDING:
        return "rounding", f"{(gaps > 0).mean():.2%} of pixels differ, by at most {gaps.max()} of 255"
    return (
        "different",
        f"{(gaps > 0).mean():.2%} of pixels differ, {(gaps > ROUNDING).mean():.2%} by more than {ROUNDING}",
    )


@click.command(help=__doc__)
@click.option(
    "--examples", type=click.Path(exists=True, path_type=Path), default=EXAMPLES, help="A folder of maps."
)
@click.option(
    "--keep", type=click.Path(path_type=Path), help="A folder to save both pictures of each map in."
)
def main(examples: Path, keep: Path | None) -> None:
    counts = Counter[str]()
    with tempfile.TemporaryDirectory() as assets:
        folders = Folders([], [assets])
        screen = Offscreen(folders)
        maps = Path(assets, "maps")
        for path in copy_examples(examples, maps):
            name = path.relative_to(maps).as_posix()
            try:
                node = Library(folders).parse(json.dumps({"type": "TileMap", "map": name})).instantiate()
            except ContentError as problem:
                outcome = "refused"
                detail = ". ".join(each.message for each in problem.mistakes)
            else:
                assert isinstance(node, TileMap) and node.map is not None
                theirs = their_picture(path, node.map.layout.background)
                ours = our_picture(node, theirs.size, screen)
                outcome, detail = judge(ours, theirs)
                if keep:
                    keep.mkdir(parents=True, exist_ok=True)
                    ours.save(keep / f"{name.replace('/', '-')}.ours.png")
                    theirs.save(keep / f"{name.replace('/', '-')}.theirs.png")
            counts[outcome] += 1
            click.echo(f"{name}: {outcome}{': ' if detail else ''}{detail}")
        screen.close()
    click.echo(
        f"{counts.total()} maps: " + ", ".join(f"{count} {each}" for each, count in counts.most_common())
    )


if __name__ == "__main__":
    main()
