"""Pairs the items of a changed list or mapping with the old entries whose text they reuse."""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.modules.editing.layout import MERGE, TrackedDict, YamlEntry, YamlSpan
from engine.modules.editing.values import is_same


class Item(NamedTuple):
    key: str | None
    value: Any
    entry: YamlEntry | None
    is_copy: bool = False


def match_items(entries: list[YamlEntry], values: list[Any]) -> list[Item]:
    """An unchanged item keeps its text if it moves. A changed item reuses the entry at its index."""
    found: dict[int, YamlEntry] = {}
    free = dict.fromkeys(entries)

    def pair(index: int, entry: YamlEntry) -> None:
        found[index] = entry
        del free[entry]

    for index, value in enumerate(values):
        if isinstance(value, TrackedDict) and value.entry in free and value.entry is not None:
            pair(index, value.entry)
    is_in_place = len(entries) == len(values)
    for index, (entry, value) in enumerate(zip(entries, values, strict=False)):
        is_scalar = not isinstance(value, dict | list) and entry.is_in_flow
        if (
            is_in_place
            and index not in found
            and entry in free
            and (is_scalar or is_same(entry.piece.value, value))
        ):
            pair(index, entry)
    for index, value in enumerate(values):
        alike = (entry for entry in free if is_same(entry.piece.value, value))
        if index not in found and (same := next(alike, None)):
            pair(index, same)
    following = dict(zip([None, *entries], entries, strict=False))
    for index in range(len(values)):
        previous = found.get(index - 1)
        if index not in found and (previous or not index) and following.get(previous) in free:
            pair(index, following[previous])
    return [Item(None, value, found.get(index)) for index, value in enumerate(values)]


def match_keys(
    entries: list[YamlEntry],
    values: dict[str, Any],
    merged_now: Callable[[YamlSpan], tuple[Any, dict[str, Any]]],
) -> list[Item]:
    """Pair entries by key. A `<<` key is kept while every key that it merges is still there, in order."""
    by_key = {entry.key: entry for entry in entries}
    taken = {each.entry for each in values.values() if isinstance(each, TrackedDict) and not each.is_copy}
    items = {}
    for key, value in values.items():
        entry = by_key.get(key)
        if isinstance(value, TrackedDict) and value.entry is not None and value.entry is not entry:
            items[key] = Item(key, value, value.entry, value.is_copy)
        else:
            is_own = entry not in taken or (isinstance(value, TrackedDict) and value.entry is entry)
            items[key] = Item(key, value, entry if is_own else None)
    merge = by_key.get(MERGE)
    if merge is None:
        return list(items.values())
    source, brought = merged_now(merge.piece)
    own = [
        item
        for key, item in items.items()
        if item.entry is not None or key not in brought or not is_same(brought[key], item.value)
    ]
    # Keep the entries in their written order, which differs from the order of the merged keys.
    places = {entry: index for index, entry in enumerate(entries)}
    kept = sorted([Item(MERGE, source, merge), *own], key=lambda item: places.get(item.entry, len(places)))  # type: ignore[arg-type]
    order = dict.fromkeys(key for item in kept for key in (brought if item.key == MERGE else [item.key]))
    return kept if brought and list(order) == list(values) else list(items.values())
