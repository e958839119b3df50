"""A Tiled file as XML elements, each with its line and column."""

import math
from collections.abc import Iterator
from xml.parsers import expat

import attrs

from engine.assets import limits
from engine.core.color import Color
from engine.scenes.errors import ContentError, Location, error, limit_error, quoted


@attrs.define(eq=False)
class Element:
    tag: str
    attributes: dict[str, str]
    at: Location
    children: list["Element"] = attrs.field(factory=list)
    text: str = ""

    def all(self, tag: str) -> Iterator["Element"]:
        return (child for child in self.children if child.tag == tag)

    def first(self, tag: str) -> "Element | None":
        return next(self.all(tag), None)

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)

    def number(
        self, name: str, default: float | None = None, least: float = -1e7, most: float = 1e7
    ) -> float:
        """A numeric attribute. Without a default, it is required."""
        if name not in self.attributes:
            if default is None:
                raise error(self.at, f"this `{self.tag}` needs `{name}`")
            return default
        try:
            result = float(self.attributes[name])
        except ValueError:
            result = math.nan
        if not least <= result <= most:
            raise self._wrong(name, f"a number from {least:,.0f} to {most:,.0f}")
        return result

    def whole(self, name: str, default: int | None = None, least: int = 0, most: int = 2**32 - 1) -> int:
        result = self.number(name, default, least, most)
        if result != int(result):
            raise self._wrong(name, "a whole number")
        return int(result)

    def choice(self, name: str, *choices: str) -> str:
        """An attribute that is one of some choices; by default, the first."""
        if self.get(name, choices[0]) not in choices:
            raise self._wrong(name, f"one of {', '.join(filter(None, choices))}")
        return self.get(name, choices[0])

    def switch(self, name: str, default: bool) -> bool:
        return self.choice(name, "1", "0", "true", "false") in ("1", "true") if self.get(name) else default

    def color(self, name: str) -> Color | None:
        try:
            return Color.parse(opacity_last(self.get(name))) if self.get(name) else None
        except ValueError:
            raise self._wrong(name, "a colour, as in #rrggbb") from None

    def _wrong(self, name: str, wanted: str) -> ContentError:
        return error(self.at, f"`{name}`: expected {wanted}, found {quoted(self.get(name))}")


def opacity_last(color: str) -> str:
    """Tiled writes #aarrggbb, and scenes #rrggbbaa."""
    digits = color.removeprefix("#")
    return f"#{digits[2:]}{digits[:2]}" if len(digits) == 8 else f"#{digits}"


def check_limits(at: Location, depth: int, count: int) -> None:
    if depth > limits.NESTING:
        raise limit_error(at, f"this is nested too deeply: the limit is {limits.NESTING} levels")
    if count > limits.VALUES:
        raise limit_error(at, f"this file has too many elements: the limit is {limits.VALUES:,}")


def read_xml(text: str, shown: str) -> Element:
    """Parse with expat directly, because ElementTree keeps no line numbers."""
    lines = text.split("\n")
    parser = expat.ParserCreate()
    parser.buffer_text = True
    top = Element("", {}, Location(shown))
    stack: list[tuple[Element, list[str]]] = [(top, [])]
    count = 0

    def locate(line: int, column: int) -> Location:
        return Location(shown, line, column + 1, lines[min(line, len(lines)) - 1])

    def here() -> Location:
        return locate(parser.CurrentLineNumber, parser.CurrentColumnNumber)

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        parent, texts = stack[-1]
        if tag == "tile" and parent.tag in ("data", "chunk"):
            # The oldest encoding has an element for each cell. As CSV, they take far less memory.
            texts.append(f"{attributes.get('gid', '0')},")
            stack.append((top, []))
            return
        count += 1
        element = Element(tag, attributes, here())
        check_limits(element.at, len(stack), count)
        parent.children.append(element)
        stack.append((element, []))

    def end(tag: str) -> None:
        element, texts = stack.pop()
        element.text = "".join(texts)

    def doctype(name: str, system: str | None, public: str | None, has_declarations: int) -> None:
        if has_declarations:
            raise limit_error(here(), "XML entities and other declarations are not read; Tiled writes none")

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = lambda data: stack[-1][1].append(data)
    parser.StartDoctypeDeclHandler = doctype
    try:
        parser.Parse(text, True)
    except expat.ExpatError as cause:
        problem = f"this XML is cut off or damaged: {expat.ErrorString(cause.code)}"
        raise error(locate(cause.lineno, cause.offset), problem) from None
    return top.children[0]
