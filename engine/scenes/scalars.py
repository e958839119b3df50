"""Readers of single values. They accept several spellings of a value, but never a value of another type."""

import re
from collections.abc import Iterable

from engine.assets import limits
from engine.core.color import PALETTE, Color
from engine.core.geometry import Rect, Vec2
from engine.core.properties import Range
from engine.scenes.document import ListValue, Mapping, Scalar, Value
from engine.scenes.errors import ContentError, Mistakes, closest, did_you_mean, error, listed, quoted, suggest
from engine.scenes.syntax import color_advice
from engine.scenes.text import ODD_SPACES

SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"[-+]?(\d+(_\d+)*\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)


def wrong(value: Value, wanted: str, advice: str = "") -> ContentError:
    if isinstance(value, Scalar) and value.is_blank:
        if found := re.match(r" +(#[0-9a-fA-F]{3,8})\b", value.rest_of_line):
            return error(
                value.document.locate(value.line, value.column + found.start(1)), color_advice(found[1])
            )
        hint = "; text that starts with `#` needs quotes" if re.match(r" +#\S", value.rest_of_line) else ""
        return error(value.at, f"this value is empty; expected {wanted}{hint}")
    if isinstance(value, Scalar):
        found_text = quoted(value.text) if value.text else "empty text"
        if re.search(f"[{ODD_SPACES}]", value.text):
            advice = "; it holds a non-breaking space, so type it again"
        elif re.search("[\u201c\u201d\u2018\u2019\u2212\u2013]", value.text):
            advice = "; it holds a curly quote or a long dash, so type a plain one"
        elif wanted.startswith("a mapping") and re.match(r"\w+:\S", value.text):
            advice = "; put a space after the colon"
        elif "numbers, as in [" in wanted and value.text.startswith("("):
            advice = "; use square brackets"
    else:
        found_text = "a list" if isinstance(value, ListValue) else "a mapping"
    return error(value.at, f"expected {wanted}, found {found_text}{advice}")


def scalar(value: Value, wanted: str) -> str:
    if not isinstance(value, Scalar) or value.is_blank:
        raise wrong(value, wanted)
    return value.text


def name(value: Value, wanted: str) -> str:
    written = scalar(value, wanted).strip()
    if not written:
        raise wrong(value, wanted)
    return written


def mapping(value: Value, wanted: str = "a mapping of `key: value` lines") -> Mapping:
    if not isinstance(value, Mapping):
        raise wrong(value, wanted)
    return value


def sequence(value: Value, wanted: str = "a list, as in [a, b]") -> list[Value]:
    if not isinstance(value, ListValue):
        raise wrong(value, wanted)
    return value.items


def text(value: Value) -> str:
    written = scalar(value, "text")
    assert isinstance(value, Scalar)
    if not value.style and (found := re.match(r" (#[^\s#].*)", value.rest_of_line)):
        whole = f"{written} {found[1]}"[:60]
        raise error(
            value.at, f'`#` starts a comment here; write "{whole}" in quotes, or a space after the `#`'
        )
    if len(written) > limits.TEXT:
        raise error(value.at, f"this text is too long: the limit is {limits.TEXT:,} characters")
    return written.removesuffix("\n") if value.style in ("|", ">") else written


def number(value: Value, wanted: str = "a number") -> float:
    written = scalar(value, wanted).strip(" ")
    if len(written) > 400 or not _NUMBER.fullmatch(written):
        advice = ""
        if len(written) > 40:
            pass
        elif re.fullmatch(r"[-+]?\d*,\d+", written):
            advice = f"; for a decimal comma write a point, as in {written.replace(',', '.')}"
            if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", written):
                advice += f", and for thousands leave it out, as in {written.replace(',', '')}"
        elif re.fullmatch(r"[-+]?\d{1,3}([, ']\d{3})+(\.\d+)?", written):
            advice = "; leave out the separators between thousands"
        elif written.lower().lstrip("+-.") in ("nan", "inf", "infinity"):
            advice = "; NaN and infinity are not finite numbers"
        elif re.fullmatch(r"\d+:\d\d", written):
            advice = "; write a time in seconds"
        elif found := re.fullmatch(r"(\d+(\.\d+)?) ?%", written):
            advice = f"; write {found[1]} for a percentage, or {float(found[1]) / 100:g} for a share of 1"
        elif found := re.fullmatch(r"([-+]?[\d.]+) ?[a-z%/]+", written):
            advice = f"; leave out the unit, as in {found[1]}"
        raise wrong(value, wanted, advice)
    result = float(written)
    is_zero = not written.lower().partition("e")[0].strip("+-0._")
    if abs(result) > limits.NUMBER or (abs(result) < limits.SMALLEST_NUMBER and not is_zero):
        span = f"{limits.SMALLEST_NUMBER:g} and {limits.NUMBER:g}"
        raise error(
            value.at, f"{quoted(written)} is out of range: a number is 0, or finite and between {span}"
        )
    return result


def whole(value: Value) -> int:
    result = number(value, "a whole number")
    if not result.is_integer():
        raise wrong(value, "a whole number", f"; did you mean {int(result // 1)} or {int(result // 1) + 1}?")
    return int(result)


def switch(value: Value) -> bool:
    word = scalar(value, "true or false").strip().lower()
    if word not in SWITCH:
        raise wrong(value, "true or false")
    return SWITCH[word]


def choice(value: Value, choices: Iterable[str]) -> str:
    names = list(choices)
    wanted = f"one of {listed(names)}"
    word = scalar(value, wanted).strip()
    for each in sorted(names, key=lambda each: each != word):
        if each.lower() == word.lower():
            return each
    raise wrong(value, wanted, did_you_mean(closest(word, names)))


def color(value: Value) -> Color:
    if isinstance(value, ListValue):
        raise wrong(value, "a colour", '; write a name, or "#rrggbb"')
    written = scalar(value, "a colour")
    try:
        return Color.parse(written)
    except ValueError:
        advice = suggest(written, PALETTE, 'write "#rrggbb" or one of')
        raise wrong(value, "a colour", '; write "#rrggbb"' if written.startswith("#") else advice) from None


def _numbers(value: Value, names: tuple[str, ...]) -> list[float]:
    wanted = f"{len(names)} numbers, as in [{', '.join(names)}]"
    if isinstance(value, Mapping) and set(value.values) == set(names):
        items = [value.values[name] for name in names]
    else:
        items = sequence(value, wanted)
    if len(items) != len(names):
        advice = "; if one has a decimal comma, write a point" if len(items) > len(names) else ""
        raise error(value.at, f"expected {wanted}, found {len(items)}{advice}")
    mistakes = Mistakes()
    numbers = []
    for item in items:
        with mistakes:
            numbers.append(number(item))
    mistakes.raise_any()
    return numbers


def pair(value: Value) -> Vec2:
    return Vec2(*_numbers(value, Vec2._fields))


def rectangle(value: Value) -> Rect:
    rect = Rect(*_numbers(value, Rect._fields))
    if rect.left >= rect.right or rect.top >= rect.bottom:
        raise error(value.at, "in [left, top, right, bottom], right must be past left and bottom past top")
    return rect


def rows(value: Value) -> tuple[str, ...]:
    wanted = "rows of characters, under `|` or as a list"
    if isinstance(value, ListValue):
        return tuple(scalar(item, "a row of characters") for item in value.items)
    written = scalar(value, wanted)
    assert isinstance(value, Scalar)
    if value.style != "|" and value.end[0] != value.line:
        raise error(value.at, "these rows would be joined into one line; put `|` after the key")
    return tuple(written.rstrip("\n").split("\n"))


def describe_range(bounds: Range) -> str:
    low = "" if bounds.least is None else f"at least {bounds.least:,.10g}"
    low = low if bounds.above is None else f"more than {bounds.above:,.10g}"
    return " and ".join(filter(None, [low, "" if bounds.most is None else f"at most {bounds.most:,.10g}"]))


def check_range(value: Value, result: object, bounds: Range) -> None:
    def fits(amount: float) -> bool:
        return (
            (bounds.least is None or amount >= bounds.least)
            and (bounds.above is None or amount > bounds.above)
            and (bounds.most is None or amount <= bounds.most)
        )

    if isinstance(result, Vec2):
        if not all(map(fits, result)):
            raise error(value.at, f"both numbers must be {describe_range(bounds)}")
    elif isinstance(result, tuple | list | dict):
        if not fits(len(result)):
            raise error(value.at, f"this has {len(result)} items, but needs {describe_range(bounds)}")
    elif isinstance(result, int | float) and not fits(result):
        raise error(value.at, f"this must be {describe_range(bounds)}, not {result:,.10g}")
