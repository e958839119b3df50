"""The JSON that Aseprite exports beside a sprite sheet, and TexturePacker's forms, which it is based on."""

import json
from typing import Any, NamedTuple

from engine.assets import limits
from engine.assets.aseprite_tags import Tags, place_tags, split_layers
from engine.assets.encoding import decode
from engine.assets.media import BadAsset
from engine.assets.texture_packer import atlas_tags, by_number, series_of
from engine.core.sheet import Box, Pair, Sheet, Tag

DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
DEFAULT_MILLISECONDS = 100
MAX_NUMBER = 65_535
"""Aseprite keeps a duration and a repeat in 16 bits."""
MAX_NAME_LENGTH = 300
MULTIPACK = "its frames are spread over several pictures; export it with Multipack off"


class Packing(NamedTuple):
    """Where a frame's pixels are in the sheet, and where they were before the frame was trimmed."""

    box: Box
    offset: Pair
    size: Pair
    is_rotated: bool = False
    """Whether it is stored rotated by 90 degrees clockwise."""


class Export(NamedTuple):
    frames: tuple[Packing, ...]
    milliseconds: tuple[int, ...]
    tags: Tags
    image: str
    """The name of the file that was exported with it, if it says."""
    size: Pair | None
    problem: str | None
    """Why its frames would not look as they were drawn."""


def read_export(data: bytes) -> Export | None:
    """None for JSON of another kind, such as a tile set's."""
    # A file that is cut off before its first key is parsed, so that the damage is reported.
    if b'"frames"' not in data.replace(b"\0", b"") and len(data) > len('{ "frames"'):
        return None
    root = _parse(data)
    if not isinstance(root, dict):
        return None
    if isinstance(root.get("frames"), dict | list):
        return _read_frames(root, _table(root, "meta", "the file", {}))
    if not isinstance(root.get("textures"), list) or not root["textures"]:
        return None
    # Phaser 3's form, with an entry for each picture.
    if len(root["textures"]) > 1:
        raise BadAsset(MULTIPACK)
    [texture] = root["textures"]
    has_frames = isinstance(texture, dict) and isinstance(texture.get("frames"), list)
    return _read_frames(texture, texture) if has_frames else None


def lists_frames(data: bytes) -> bool:
    """Whether it is in Aseprite's form, or is too damaged to tell."""
    try:
        root = _parse(data)
    except BadAsset:
        return True
    return isinstance(root, dict) and isinstance(root.get("frames"), dict | list)


def _read_frames(root: dict[str, Any], meta: dict[str, Any]) -> Export:
    if not root["frames"]:
        raise BadAsset("it lists no frames; export the sheet again")
    if len(root["frames"]) > limits.FRAMES:
        raise BadAsset(f"it has more than the limit of {limits.FRAMES:,} frames")
    named = _named_frames(root["frames"])
    tags = _tags(meta.get("frameTags", []), limits.FRAMES)
    is_atlas = not tags and not any("duration" in frame for _, frame in named)
    # Phaser 3's form lists the pictures as they were packed, and others may list `walk10` before `walk2`.
    if is_atlas and (root is meta or len({series_of(name) for name, _ in named}) == 1):
        named.sort(key=lambda each: by_number(each[0]))
    names = [name for name, _ in named]
    written = [frame for _, frame in named]
    frames = tuple(_packing(frame, f"frame {number}") for number, frame in enumerate(written))
    milliseconds = tuple(
        max(1, _number(frame, "duration", f"frame {number}", default=DEFAULT_MILLISECONDS))
        for number, frame in enumerate(written)
    )
    size = _numbers(_table(meta, "size", "`meta`"), "wh", "`meta.size`") if "size" in meta else None
    return Export(
        frames=frames,
        milliseconds=milliseconds,
        tags=atlas_tags(names, root.get("animations")) if is_atlas else place_tags(names, tags),
        image=str(meta.get("image", "")).replace("\\", "/").rpartition("/")[2],
        size=(size[0], size[1]) if size else None,
        problem=_atlas_problem(written, meta) if is_atlas else _layers_problem(names, meta, tags),
    )


def _named_frames(frames: dict[Any, Any] | list[Any]) -> list[tuple[str, dict[str, Any]]]:
    named = []
    for number, (key, frame) in enumerate(frames.items() if isinstance(frames, dict) else enumerate(frames)):
        _table(frame, "frame", f"frame {number}")
        name = key[0] if isinstance(key, tuple) else key
        name = name if isinstance(name, str) else frame.get("filename")
        named.append((name[-MAX_NAME_LENGTH:] if isinstance(name, str) else "", frame))
    return named


def _atlas_problem(frames: list[dict[str, Any]], meta: dict[str, Any]) -> str | None:
    if any(frame.get("triangles") for frame in frames):
        return "its frames are packed as polygons, which overlap; export it with the algorithm MaxRects"
    return MULTIPACK if meta.get("related_multi_packs") else None


def _layers_problem(names: list[str], meta: dict[str, Any], tags: list[Tag]) -> str | None:
    listed = meta["layers"][: limits.FRAMES] if isinstance(meta.get("layers"), list) else []
    layers = split_layers(names, [str(each.get("name")) for each in listed if isinstance(each, dict)], tags)
    if not layers:
        return None
    return (
        f"its layers {layers[0][:40]!r} and {layers[1][:40]!r} are frames of their own;"
        " export it with Split Layers off, or each layer as a sheet"
    )


def write_timing(sheet: Sheet) -> str:
    """A sheet's durations and tags as JSON, for a replay. Tags have Aseprite's keys, and maybe `order`."""
    keys = ("name", "from", "to", "direction", "repeat", "order")
    tags = [{key: each for key, each in zip(keys, tag, strict=True) if each != ()} for tag in sheet.tags]
    return json.dumps({"durations": sheet.milliseconds, "frameTags": tags})


def read_timing(text: str) -> Sheet:
    root = _parse(text.encode(errors="replace"))
    durations = root.get("durations") if isinstance(root, dict) else None
    if not isinstance(durations, list) or not 0 < len(durations) <= limits.FRAMES:
        raise BadAsset("it has no list of `durations`")
    milliseconds = tuple(max(1, _number({"duration": each}, "duration", "a frame")) for each in durations)
    written = root.get("frameTags", [])
    # Allow for the tags that are made from the names of its files or its pictures.
    tags = _tags(written, 2 * limits.FRAMES)
    for number, tag in enumerate(tags):
        order = written[number].get("order", [])
        if not isinstance(order, list) or len(order) > limits.FRAMES:
            raise BadAsset("the `order` of a tag is not a list of frames")
        tags[number] = tag._replace(order=tuple(_number({"order": each}, "order", "a tag") for each in order))
        if max((tag.last, *tags[number].order)) >= len(durations):
            raise BadAsset(f"the tag {tag.name[:40]!r} has frames that `durations` lacks")
    return Sheet(milliseconds, tuple(tags))


def _parse(data: bytes) -> Any:
    try:
        return json.loads(decode(data).text, object_pairs_hook=_with_duplicate_keys)
    except json.JSONDecodeError as cause:
        where = f"line {cause.lineno}, column {cause.colno}"
        raise BadAsset(f"it is not valid JSON, at {where}; export the sheet again") from None
    except (RecursionError, ValueError):
        raise BadAsset("it is nested too deeply, or holds too long a number") from None


def _with_duplicate_keys(pairs: list[tuple[str, Any]]) -> dict[object, Any]:
    """Keep duplicate keys: with no {frame} in the item filename, all frames of a hash have one key."""
    table: dict[object, Any] = {}
    for key, value in pairs:
        table[(key, len(table)) if key in table else key] = value
    return table


def _packing(frame: Any, owner: str) -> Packing:
    x, y, width, height = _numbers(_table(frame, "frame", owner), "xywh", f"`frame` of {owner}")
    # Aseprite rotates nothing, so which way such a frame was turned is not known.
    if frame.get("rotated") and "duration" in frame:
        raise BadAsset(f"{owner} is rotated; export the sheet with rotation off")
    whole = {"x": 0, "y": 0, "w": width, "h": height}
    kept = _table(frame, "spriteSourceSize", owner, whole)
    left, top, across, down = _numbers(kept, "xywh", f"`spriteSourceSize` of {owner}")
    size = _numbers(_table(frame, "sourceSize", owner, whole), "wh", f"`sourceSize` of {owner}")
    if max(size) > limits.IMAGE_SIDE:
        raise BadAsset(f"{owner} is wider or taller than the limit of {limits.IMAGE_SIDE} pixels")
    # Aseprite counts its inner padding in `frame`, and nowhere else.
    offset = (left - max(0, width - across) // 2, top - max(0, height - down) // 2)
    # After Split Grid, it gives where each cell was in the whole sprite.
    if [across, down] == size:
        offset = (offset[0] - left, offset[1] - top)
    is_rotated = bool(frame.get("rotated"))
    box = (x, y, x + height, y + width) if is_rotated else (x, y, x + width, y + height)
    return Packing(box, offset, (max(size[0], 1), max(size[1], 1)), is_rotated)


def _tags(written: Any, most: int) -> list[Tag]:
    if not isinstance(written, list) or len(written) > most:
        raise BadAsset(f"`frameTags` must be a list of at most {most:,} tags")
    tags = []
    for tag in written:
        if not isinstance(tag, dict) or not isinstance(tag.get("name"), str):
            raise BadAsset("a tag has no `name`; export the sheet again")
        name = tag["name"]
        owner = f"the tag {name[:40]!r}"
        first, last = _numbers(tag, ("from", "to"), owner)
        if first > last:
            raise BadAsset(f"{owner} runs from frame {first} back to {last}; export the sheet again")
        direction = tag.get("direction", "forward")
        if direction not in DIRECTIONS:
            raise BadAsset(f"the `direction` of {owner} must be one of {', '.join(DIRECTIONS)}")
        tags.append(Tag(name, first, last, direction, _number(tag, "repeat", owner, default=0)))
    return tags


def _table(holder: Any, key: str, owner: str, default: dict[str, int] | None = None) -> dict[str, Any]:
    found = holder.get(key, default) if isinstance(holder, dict) else None
    if not isinstance(found, dict):
        raise BadAsset(f"{owner} has no `{key}` as Aseprite writes it; export the sheet again")
    return found


def _numbers(table: dict[str, Any], keys: str | tuple[str, ...], owner: str) -> list[int]:
    return [_number(table, key, owner) for key in keys]


def _number(table: dict[str, Any], key: str, owner: str, default: int | None = None) -> int:
    found: Any = table.get(key, default)
    # Aseprite writes `repeat` as text.
    if isinstance(found, str) and found.isdecimal() and len(found) < 9:
        found = int(found)
    if type(found) not in (int, float) or not 0 <= found <= MAX_NUMBER or found % 1:
        raise BadAsset(f"{owner} needs `{key}`, a whole number from 0 to {MAX_NUMBER:,}")
    return int(found)
