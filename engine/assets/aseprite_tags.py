"""Which frames of an Aseprite sheet each tag means.

Aseprite numbers a tag by the frames of its source file, whatever the sheet holds: several files, some
frames only, or some twice. Only the names of the frames tell what was exported.
"""

import itertools
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.assets.media import BadAsset
from engine.core.sheet import Tag

NAME_THE_FRAMES = "export again with Split Tags on, and `{title} #{tag} {frame}` as the Item Filename"
REPEATED = "is there more than once; give each its own name in Aseprite, and export again"
MAX_WORDS = 8
"""How many tags or layers are tried against one name."""
_SUFFIX = re.compile(r"\.(aseprite|ase|png|gif)$", re.IGNORECASE)


class Tags(NamedTuple):
    tags: tuple[Tag, ...]
    refused: dict[str, str]
    """Why a scene may not play a name. It stays in `tags` if it can, as installed packs may play it."""
    warning: str | None = None


class _Label(NamedTuple):
    """The name of a frame, as in `bat #fly 2.aseprite`."""

    title: str
    tag: str | None
    number: int | None


class _FrameRange(NamedTuple):
    """Consecutive frames that come from one file, or from one tag."""

    title: str
    tag: str | None
    start: int
    numbers: list[int]
    """The numbers of its frames in their source file. Ignore Empty leaves gaps."""

    @property
    def length(self) -> int:
        return self.numbers[-1] + 1

    @property
    def has_gaps(self) -> bool:
        return len(self.numbers) < self.length

    @property
    def places(self) -> range:
        return range(self.start, self.start + len(self.numbers))


_Placed = tuple[_FrameRange, Tag] | str
"""A tag with the sheet's numbers, or why it has none."""


def place_tags(names: Sequence[str], tags: Sequence[Tag]) -> Tags:
    if not tags:
        return Tags((), {})
    labels = _labels(names, tags)
    has_default_names = all(name.lower().endswith((".ase", ".aseprite")) for name in names)
    end = max(tag.last for tag in tags)
    runs = _runs(labels, end, has_default_names)
    whole = _FrameRange("", None, 0, _numbers([label.number for label in labels], end, has_default_names))
    warning = None
    if any(run.tag for run in runs) and not _names_agree(runs, whole, tags):
        placed = _by_name(runs, whole, tags, is_marked=any("#" in name for name in names))
    elif len({run.title for run in runs}) > 1 or (len(runs) > 1 and not any(run.tag for run in runs)):
        placed = _by_order(runs, whole, tags) or _too_few_frames(whole, tags)
        if any(run.has_gaps for run in runs):
            warning = f"with empty frames left out, its tags may go to the wrong files; {NAME_THE_FRAMES}"
    elif end < whole.length:
        placed = [_inside(whole, tag) for tag in tags]
    else:
        placed, warning = _part_of_file(whole, tags)
    return _named(placed, tags, len(names))._replace(warning=warning)


def split_layers(names: Sequence[str], layers: Iterable[str], tags: Sequence[Tag]) -> list[str]:
    """The layers of a file that were exported apart, if any were."""
    listed = set(layers)
    own_format = listed - {tag.name for tag in tags}
    found: dict[str, dict[str, None]] = {}
    for name in names:
        usual = re.fullmatch(r"(.*?) \((.+)\)( #.*?)?( \d+)?", _SUFFIX.sub("", name))
        if usual and (not listed or usual[2] in listed):
            found.setdefault(usual[1], {})[usual[2]] = None
        # With a suffix, a name starts with that of its file, which a layer may share.
        elif (word := _longest_word(name, own_format)) and (word.start() or not _SUFFIX.search(name)):
            found.setdefault(name[: word.start()], {})[word[0]] = None
    return next((list(each) for each in found.values() if len(each) > 1), [])


def _longest_word(text: str, words: Iterable[str]) -> re.Match[str] | None:
    """The longest of the words that is in the text as a whole word, or followed by a number."""
    inside = sorted(sorted(each for each in words if each in text), key=len, reverse=True)
    for word in inside[:MAX_WORDS]:
        before = r"(?<![^\W_])" if any(map(str.isalpha, word)) else "(?<=#)"
        if word and (found := re.search(rf"{before}{re.escape(word)}(?![^\W\d_])", text)):
            return found
    return None


def _labels(names: Sequence[str], tags: Sequence[Tag]) -> list[_Label]:
    lengths = {tag.name: _length(tag) for tag in sorted(tags, key=_length)}
    labels = [_label(name, lengths) for name in names]
    # `walk 0` to `walk 7` are not the tag `walk` of four frames: the file has that name too.
    titles = {
        label.tag
        for label, same in itertools.groupby(labels, lambda each: each._replace(number=None))
        if label.tag and len(list(same)) > lengths[label.tag]
    }
    return [
        _label(name, ()) if label.tag in titles and f"#{label.tag}" not in name else label
        for name, label in zip(names, labels, strict=True)
    ]


def _label(name: str, tags: Iterable[str]) -> _Label:
    text = _SUFFIX.sub("", name)
    title, mark, rest = text.partition("#")
    tag = _longest_word(mark + rest or text, tags)
    if tag:
        rest = tag.string[tag.end() :]
        title = title if mark else text[: tag.start()]
    elif not mark:
        title = text.rstrip("0123456789")
        rest = text
    number = re.search(r"(?<!\d)\d{1,5}$", rest)
    return _Label(title.strip(" _-/:."), tag[0] if tag else None, int(number[0]) if number else None)


def _runs(labels: list[_Label], end: int, has_default_names: bool) -> list[_FrameRange]:
    runs = []
    start = 0
    for (title, tag), same in itertools.groupby(labels, lambda each: (each.title, each.tag)):
        parts: list[list[int | None]] = [[]]
        for label in same:
            if _starts_again(parts[-1], label.number):
                parts.append([])
            parts[-1].append(label.number)
        for part in parts:
            runs.append(_FrameRange(title, tag, start, _numbers(part, end, has_default_names)))
            start += len(part)
    return runs


def _starts_again(numbers: list[int | None], number: int | None) -> bool:
    if not numbers or number is None:
        return False
    first = numbers[0] or 0
    last = numbers[-1] or 0
    return (number == 0 and first <= last) or max(first, number) < last


def _numbers(written: list[int | None], end: int, has_default_names: bool) -> list[int]:
    """Frame numbers from 0. Numbers in the names are ignored unless they count the frames in order."""
    numbers = [each for each in written if each is not None]
    counts = len(numbers) == len(written) and numbers == sorted(numbers) and numbers[0] < numbers[-1]
    if not counts or (numbers[0] > 1 and not has_default_names):
        return list(range(len(written)))
    # `{frame1}` counts from 1.
    has_gaps = numbers[-1] > len(numbers)
    if (
        numbers[0] == 1
        and not has_gaps
        and (end == numbers[-1] - 1 or (end < numbers[-1] and not has_default_names))
    ):
        return [each - 1 for each in numbers]
    return numbers


def _length(tag: Tag) -> int:
    return tag.last - tag.first + 1


def _inside(run: _FrameRange, tag: Tag) -> _Placed:
    places = [place for place, number in enumerate(run.numbers, run.start) if tag.first <= number <= tag.last]
    if not places:
        return "has no frames in this sheet; export it again with Ignore Empty off"
    return run, tag._replace(first=places[0], last=places[-1])


def _all_of(run: _FrameRange, tag: Tag) -> _Placed:
    return run, tag._replace(first=run.places[0], last=run.places[-1])


def _names_agree(runs: list[_FrameRange], whole: _FrameRange, tags: Sequence[Tag]) -> bool:
    """Whether it is one whole file, with each frame where its tag says."""
    if len({run.title for run in runs}) > 1 or any(tag.last >= whole.length for tag in tags):
        return False
    for run in runs:
        first = whole.numbers[run.places[0]]
        last = whole.numbers[run.places[-1]]
        if run.tag and not any(
            tag.name == run.tag and tag.first <= first <= last <= tag.last for tag in tags
        ):
            return False
    return True


def _by_name(
    runs: list[_FrameRange], whole: _FrameRange, tags: Sequence[Tag], is_marked: bool
) -> list[_Placed]:
    """The frames name their tags, as after Split Tags or when one tag is exported."""
    guesses = (not is_marked and _by_order(runs, whole, tags)) or []
    named = {place for run in runs if run.tag for place in run.places}
    placed: list[_Placed] = []
    for number, tag in enumerate(tags):
        own = [run for run in runs if run.tag == tag.name]
        same_name = [place for place, each in enumerate(tags) if each.name == tag.name]
        guess = guesses[number] if guesses else ""
        if len(own) == len(same_name) and _is_all_of(run := own[same_name.index(number)], tag, tags):
            placed.append(_all_of(run, tag))
        elif not isinstance(guess, str) and named.isdisjoint(range(guess[1].first, guess[1].last + 1)):
            placed.append(guess)
        elif own:
            placed.append("is in pieces, or repeated; give each tag its own name, and " + NAME_THE_FRAMES)
        else:
            placed.append(f"has no frames named after it; choose all frames, and {NAME_THE_FRAMES}")
    return placed


def _is_all_of(run: _FrameRange, tag: Tag, tags: Sequence[Tag]) -> bool:
    """Frames that it lacks were empty, unless they may be named after a tag inside it."""
    inner = (each for each in tags if each is not tag and tag.first <= each.first <= each.last <= tag.last)
    return len(run.numbers) >= _length(tag) or not any(inner)


def _by_order(runs: list[_FrameRange], whole: _FrameRange, tags: Sequence[Tag]) -> list[_Placed] | None:
    """Several files. Their tags are listed in the same order, each file's by their first frames."""
    if [run.length for run in runs] == [_length(tag) for tag in tags]:
        return [_all_of(run, tag) for run, tag in zip(runs, tags, strict=True)]
    owners = _owners_by_title(runs, tags) or _owners_by_length(runs, tags)
    if owners:
        return [_inside(run, tag) for run, tag in zip(owners, tags, strict=True)]
    pairs = itertools.pairwise(tags)
    changes = [(after.first, -after.last) <= (before.first, -before.last) for before, after in pairs]
    # Ignore Empty may also have taken the last frames of a file, so its length then says nothing.
    has_gaps = any(run.has_gaps for run in runs)
    ends = [0 if has_gaps else tag.last for tag in tags]
    earliest = _first_that_fit(runs, ends, changes)
    latest = _first_that_fit(runs[::-1], ends[::-1], changes[::-1])[::-1]
    unsure = f"could belong to more than one of the files in this sheet; {NAME_THE_FRAMES}"
    if earliest and latest:
        return [
            _inside(early, tag) if early is late else unsure
            for early, late, tag in zip(earliest, latest, tags, strict=True)
        ]
    if max(tag.last for tag in tags) >= len(whole.numbers):
        return None
    # Other programs number their tags by the sheet.
    in_order = sorted(tags, key=lambda tag: tag.first)
    overlap = any(before.last >= after.first for before, after in itertools.pairwise(in_order))
    return [unsure if overlap and any(changes) else (whole, tag) for tag in tags]


def _owners_by_title(runs: list[_FrameRange], tags: Sequence[Tag]) -> list[_FrameRange]:
    """`--tagname-format` may have put its file's title in the name of each."""
    titled = {run.title: run for run in runs}
    owners = []
    for tag in tags:
        title = _longest_word(tag.name, titled)
        if len(titled) < len(runs) or not title or tag.last >= titled[title[0]].length:
            return []
        owners.append(titled[title[0]])
    return owners


def _owners_by_length(runs: list[_FrameRange], tags: Sequence[Tag]) -> list[_FrameRange]:
    """The usual case: every file has tags, and they reach its last frame."""
    groups = [[tags[0]]]
    for before, tag in itertools.pairwise(tags):
        if tag.first <= before.first:
            groups.append([])
        groups[-1].append(tag)
    if [max(tag.last for tag in group) + 1 for group in groups] != [run.length for run in runs]:
        return []
    return [run for run, group in zip(runs, groups, strict=True) for _ in group]


def _first_that_fit(runs: list[_FrameRange], ends: list[int], changes: list[bool]) -> list[_FrameRange]:
    """The first file that each tag fits in. `changes` marks the tags that must start a new file."""
    owners = []
    place = 0
    for end, changes_file in zip(ends, [False, *changes], strict=True):
        place += changes_file
        while place < len(runs) and end >= runs[place].length:
            place += 1
        if place >= len(runs):
            return []
        owners.append(runs[place])
    return owners


def _part_of_file(whole: _FrameRange, tags: Sequence[Tag]) -> tuple[list[_Placed], str | None]:
    """The tags need more frames than there are, and no frame names its tag."""
    may_end_empty = all(tag.first < whole.length for tag in tags)
    same = [tag for tag in tags if _length(tag) == whole.length]
    if not same and may_end_empty and whole.has_gaps:
        return [_inside(whole, tag) for tag in tags], None
    if not same:
        return _too_few_frames(whole, tags), None
    placed: list[_Placed] = []
    for tag in tags:
        if tag not in same:
            placed.append(f"has {_length(tag)} frames, and {whole.length} were exported; export all frames")
        elif len(same) > 1:
            placed.append(f"may not be the one that was exported; remove `animation`, or {NAME_THE_FRAMES}")
        else:
            placed.append(_all_of(whole, tag))
    # A range of frames, or a file that ends in empty ones, can look just the same.
    warning = f"it is taken to hold the tag {same[0].name[:40]!r} alone; to be sure, {NAME_THE_FRAMES}"
    return placed, warning if len(same) == 1 else None


def _too_few_frames(whole: _FrameRange, tags: Sequence[Tag]) -> list[_Placed]:
    tag = max(tags, key=lambda each: each.last)
    raise BadAsset(
        f"the tag {tag.name[:40]!r} runs from frame {tag.first} to {tag.last}, but the frames are 0 to"
        f" {len(whole.numbers) - 1}; export all frames with Ignore Empty off, or {NAME_THE_FRAMES}"
    )


def _named(placed: list[_Placed], tags: Sequence[Tag], count: int) -> Tags:
    """A name that several files have is played as `FILE/NAME`."""
    same_name: dict[str, list[_Placed]] = {}
    for tag, each in zip(tags, placed, strict=True):
        same_name.setdefault(tag.name, []).append(each)
    result: dict[str, Tag] = {}
    refused = {}
    for name, same in same_name.items():
        found = {each[1]: f"{each[0].title}/{name}" for each in same if not isinstance(each, str)}
        if reasons := [each for each in same if isinstance(each, str)]:
            refused[name] = reasons[0]
        elif len(found) == 1:
            [result[name]] = found
        elif len(set(found.values())) < len(found):
            refused[name] = REPEATED
        else:
            result.update({full: tag._replace(name=full) for tag, full in found.items()})
            choices = " or ".join(repr(full[:60]) for full in list(found.values())[:5])
            refused[name] = f"is in more than one of the files in this sheet; write {choices}"
    for tag in tags:
        if tag.last < count:
            result.setdefault(tag.name, tag)
    return Tags(tuple(result.values()), refused)
