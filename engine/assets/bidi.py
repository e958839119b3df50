"""Hebrew and Arabic: shaping, and reordering from logical to visual order.

This is the implicit part of Unicode's bidirectional algorithm, with no embedding marks or bracket pairs.
"""

import functools
import itertools
import re
import unicodedata

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
# One letter for each class: left, right, digit, separator of digits, sign beside digits, mark.
_CLASSES = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1", "CS": ",", "ES": ",", "ET": "%", "NSM": "m"}
_LAM_ALEF = re.compile("\u0644[\u0622\u0623\u0625\u0627]|.", re.DOTALL)
_TATWEEL = "\u0640"


def is_right_to_left(paragraph: str) -> bool:
    """The direction of a paragraph is that of its first letter."""
    return bool(_RIGHT_TO_LEFT.search(paragraph)) and re.match("[^L]*R", _classes(paragraph)) is not None


def joined(text: str) -> str:
    """The text with each Arabic letter in its initial, medial, final or isolated form."""
    if not _RIGHT_TO_LEFT.search(text):
        return text
    forms = _arabic_forms()
    parts = _LAM_ALEF.findall(text)
    letters = [(index, part) for index, part in enumerate(parts) if unicodedata.category(part[0]) != "Mn"]
    pairs = itertools.pairwise(letter for _, letter in letters)
    links = [("initial", first) in forms and ("final", second) in forms for first, second in pairs]
    for (index, letter), before, after in zip(letters, [False, *links], [*links, False], strict=False):
        form = ("medial" if after else "final") if before else ("initial" if after else "isolated")
        if form != "isolated" or len(letter) > 1:
            parts[index] = forms.get((form, letter), letter)
    return "".join(parts)


def reordered(line: str, right_to_left: bool) -> str:
    """One line of a paragraph in visual order, from left to right."""
    if not right_to_left and not _RIGHT_TO_LEFT.search(line):
        return line
    base = "R" if right_to_left else "L"
    classes = base + _classes(line) + base
    for pattern, becomes in (
        ("(?<=L)m+", "L"),
        ("(?<=R)m+", "R"),
        ("%*1+(?:,1+)*%*", "1"),
        ("L[^R]*[L1]", "L"),
        ("[R1][^L]*[R1]", "R"),
    ):
        classes = re.sub(pattern, functools.partial(_fill, becomes), classes)
    # What is still neutral lies between the two directions, and follows the paragraph's.
    levels = {"R": 1, "1": 2, "L": 2 * right_to_left}
    placed = [(levels.get(kind, levels[base]), char) for kind, char in zip(classes[1:-1], line, strict=True)]
    placed = [(level, char.translate(_MIRRORED) if level == 1 else char) for level, char in placed]
    placed = _reverse_runs(_reverse_runs(placed, 2), 1)
    return "".join(char for _, char in placed)


def _reverse_runs(placed: list[tuple[int, str]], min_level: int) -> list[tuple[int, str]]:
    """Reverse each run of characters at that level or above."""
    runs = itertools.groupby(placed, lambda each: each[0] >= min_level)
    return [each for is_reversed, run in runs for each in (reversed(list(run)) if is_reversed else run)]


def _classes(text: str) -> str:
    return "".join(_CLASSES.get(unicodedata.bidirectional(char), " ") for char in text)


def _fill(kind: str, found: re.Match[str]) -> str:
    """Numbers run from left to right even among right-to-left letters."""
    return re.sub("[^1]", "R", found[0]) if kind == "R" else kind * len(found[0])


@functools.cache
def _arabic_forms() -> dict[tuple[str, str], str]:
    """Unicode's own table: a form such as U+FE91 decomposes to `<initial> 0628`."""
    forms = {(form, _TATWEEL): _TATWEEL for form in ("initial", "medial", "final")}
    for code in (*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEFD)):
        if parts := unicodedata.decomposition(chr(code)).split():
            forms[parts[0].strip("<>"), "".join(chr(int(part, 16)) for part in parts[1:])] = chr(code)
    return forms
