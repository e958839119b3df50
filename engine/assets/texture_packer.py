"""The animations of an atlas, which has named pictures where Aseprite has frames and tags."""

import re
from collections.abc import Sequence
from typing import Any

from engine.assets import limits
from engine.assets.aseprite_tags import Tags
from engine.core.sheet import Tag


def by_number(name: str) -> list[str | int]:
    """A key that sorts `walk2` before `walk10`."""
    parts = re.split(r"([0-9]{1,9})", _bare(name))
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]


def series_of(name: str) -> str:
    """`hero/walk` for `hero/walk_01.png`. A picture with no number is a series by itself."""
    return _bare(name).rstrip("0123456789").rstrip(" _-/.")


def atlas_tags(names: Sequence[str], animations: Any) -> Tags:
    """Each series of pictures, and the `animations` that the PixiJS form lists."""
    series: dict[str, list[int]] = {}
    for place in sorted(range(len(names)), key=lambda each: by_number(names[each])):
        series.setdefault(series_of(names[place]), []).append(place)
    series.pop("", None)
    places = {name: place for place, name in enumerate(names)}
    refused = {}
    listed = animations.items() if isinstance(animations, dict) else ()
    for name, frames in list(listed)[: limits.FRAMES]:
        is_list = isinstance(frames, list) and 0 < len(frames) <= limits.FRAMES
        if is_list and all(isinstance(each, str) and each in places for each in frames):
            series[str(name)] = [places[each] for each in frames]
        else:
            refused[str(name)] = "is not a list of this sheet's pictures; export the sheet again"
    return Tags(tuple(_tag(name, frames) for name, frames in series.items()), refused)


def _tag(name: str, frames: list[int]) -> Tag:
    tag = Tag(name, min(frames), max(frames))
    return tag if frames == list(range(tag.first, tag.last + 1)) else tag._replace(order=tuple(frames))


def _bare(name: str) -> str:
    return re.sub(r"\.[A-Za-z]{3,8}$", "", name)
