"""The JSON that Aseprite exports beside a sprite sheet, in its hash and its array form."""

import json
from typing import Any, NamedTuple

from engine.assets import limits
from engine.assets.media import BadAsset
from engine.core.sheet import Box, Pair, Tag, Timing

DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
DEFAULT_MILLISECONDS = 100
LARGEST = 65_535
"""Aseprite keeps a duration and a repeat in 16 bits."""


class Packing(NamedTuple):
    """Where a frame's pixels are in the sheet, and where they were before the frame was trimmed."""

    box: Box
    offset: Pair
    size: Pair


class Export(NamedTuple):
    frames: tuple[Packing, ...]
    timing: Timing
    image: str
    """The name of the file that was exported with it, if it says."""
    size: Pair | None


def read_export(data: bytes) -> Export | None:
    """None for JSON of another kind, such as a tile set's."""
    # A file that is cut off before its first key is still told to be so.
    if b'"frames"' not in data.replace(b"\0", b"") and len(data) > len('{ "frames"'):
        return None
    root = _parse(data)
    if not isinstance(root, dict) or not isinstance(root.get("frames"), dict | list):
        return None
    written = list(root["frames"].values()) if isinstance(root["frames"], dict) else root["frames"]
    if not written:
        raise BadAsset("it lists no frames; export the sheet again")
    if len(written) > limits.FRAMES:
        raise BadAsset(f"it has more than the limit of {limits.FRAMES:,} frames")
    frames = tuple(_packing(frame, f"frame {number}") for number, frame in enumerate(written))
    milliseconds = tuple(
        max(1, _number(frame, "duration", f"frame {number}", default=DEFAULT_MILLISECONDS))
        for number, frame in enumerate(written)
    )
    meta = _table(root, "meta", "the file", {})
    size = _numbers(_table(meta, "size", "`meta`"), "wh", "`meta.size`") if "size" in meta else None
    image = str(meta.get("image", "")).replace("\\", "/").rpartition("/")[2]
    timing = Timing(milliseconds, _tags(meta.get("frameTags", []), len(frames)))
    return Export(frames, timing, image, (size[0], size[1]) if size else None)


def write_timing(timing: Timing) -> str:
    """For a replay to carry. Its tags are as Aseprite writes them."""
    keys = ("name", "from", "to", "direction", "repeat")
    tags = [dict(zip(keys, tag, strict=True)) for tag in timing.tags]
    return json.dumps({"durations": timing.milliseconds, "frameTags": tags})


def read_timing(text: str) -> Timing:
    root = _parse(text.encode(errors="replace"))
    durations = root.get("durations") if isinstance(root, dict) else None
    if not isinstance(durations, list) or not 0 < len(durations) <= limits.FRAMES:
        raise BadAsset("it has no list of `durations`")
    milliseconds = tuple(max(1, _number({"duration": each}, "duration", "a frame")) for each in durations)
    return Timing(milliseconds, _tags(root.get("frameTags", []), len(durations)))


def _parse(data: bytes) -> Any:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    try:
        return json.loads(text, object_pairs_hook=_keeping_repeats)
    except json.JSONDecodeError as cause:
        where = f"line {cause.lineno}, column {cause.colno}"
        raise BadAsset(f"it is not whole JSON, at {where}; export the sheet again") from None
    except (RecursionError, ValueError):
        raise BadAsset("it is nested too deeply, or holds too long a number") from None


def _keeping_repeats(pairs: list[tuple[str, Any]]) -> dict[object, Any]:
    """An item filename with no {frame} in it gives all the frames of a hash one key."""
    table: dict[object, Any] = {}
    for key, value in pairs:
        table[len(table) if key in table else key] = value
    return table


def _packing(frame: Any, owner: str) -> Packing:
    x, y, width, height = _numbers(_table(frame, "frame", owner), "xywh", f"`frame` of {owner}")
    if frame.get("rotated"):
        raise BadAsset(f"{owner} is rotated; export the sheet with rotation off")
    whole = {"x": 0, "y": 0, "w": width, "h": height}
    kept = _table(frame, "spriteSourceSize", owner, whole)
    left, top, across, down = _numbers(kept, "xywh", f"`spriteSourceSize` of {owner}")
    size = _numbers(_table(frame, "sourceSize", owner, whole), "wh", f"`sourceSize` of {owner}")
    if max(size) > limits.IMAGE_SIDE:
        raise BadAsset(f"{owner} is wider or taller than the limit of {limits.IMAGE_SIDE} pixels")
    # Aseprite counts its inner padding in `frame`, and nowhere else.
    offset = (left - max(0, width - across) // 2, top - max(0, height - down) // 2)
    return Packing((x, y, x + width, y + height), offset, (max(size[0], 1), max(size[1], 1)))


def _tags(written: Any, count: int) -> tuple[Tag, ...]:
    if not isinstance(written, list) or len(written) > limits.FRAMES:
        raise BadAsset(f"`frameTags` must be a list of at most {limits.FRAMES:,} tags")
    tags: dict[str, Tag] = {}
    for tag in written:
        if not isinstance(tag, dict) or not isinstance(tag.get("name"), str):
            raise BadAsset("a tag has no `name`; export the sheet again")
        name = tag["name"]
        owner = f"the tag {name[:40]!r}"
        first, last = _numbers(tag, ("from", "to"), owner)
        if not first <= last < count:
            raise BadAsset(
                f"{owner} runs from frame {first} to {last}, but the frames are 0 to {count - 1};"
                " export all frames, with Ignore Empty off"
            )
        direction = tag.get("direction", "forward")
        if direction not in DIRECTIONS:
            raise BadAsset(f"the `direction` of {owner} must be one of {', '.join(DIRECTIONS)}")
        tags.setdefault(name, Tag(name, first, last, direction, _number(tag, "repeat", owner, default=0)))
    return tuple(tags.values())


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
    if type(found) not in (int, float) or not 0 <= found <= LARGEST or found % 1:
        raise BadAsset(f"{owner} needs `{key}`, a whole number from 0 to {LARGEST:,}")
    return int(found)
