"""Turns the YAML parser's errors into messages that a designer can act on."""

import re
from collections.abc import Callable

from ruamel.yaml.error import MarkedYAMLError

from engine.scenes.errors import Location, Mistake, quoted

UNQUOTED_COLOR = re.compile(r"[:,\[] +(#[0-9a-fA-F]{3,8})\b")
# A value that starts with a sign that means something to YAML.
SIGNED_VALUE = re.compile(r"[ -]*[\w-]+: +([*&>|\[{'\"-])")
PAST_UNICODE = r"\\U(?!000|0010)[0-9a-fA-F]{8}"
LINES_SEARCHED = 20
BAD_ESCAPE = "in double quotes, `\\` starts an escape; write `\\\\`, or use single quotes"
UNKNOWN_VERSION = "this version of YAML is unknown; remove the `%YAML` line"


def color_advice(color: str) -> str:
    return f'`#` starts a comment, so this colour needs quotes: "{color}"'


def tag_mistake(at: Location) -> Mistake:
    tag = quoted(at.excerpt[at.column - 1 :].split(" ")[0])
    return Mistake(at, f"{tag} is a YAML tag; remove it, or put text in quotes")


def explain_unplaced(cause: Exception, lines: list[str], locate: Callable[[int, int], Location]) -> Mistake:
    """Explain one of the few parser errors that come with no location."""
    is_version = "version minor part" in str(cause)
    pattern, message = ("^%YAML", UNKNOWN_VERSION) if is_version else (PAST_UNICODE, BAD_ESCAPE)
    for number, line in enumerate(lines):
        if found := re.search(pattern, line):
            return Mistake(locate(number, found.start()), message)
    return Mistake(locate(0, 0), f"this is not YAML: {str(cause).splitlines()[0]}")


def explain(cause: MarkedYAMLError, locate: Callable[[int, int], Location]) -> Mistake:
    mark = cause.problem_mark or cause.context_mark
    context = cause.context_mark
    at = locate(mark.line, mark.column) if mark else locate(0, 0)
    start = locate(context.line, context.column) if context else at
    problem = cause.problem or ""
    during = cause.context or ""
    if "flow" in during:
        # Where a value is missing, the parser does not say where the bracket opened.
        first = max(0, at.line - LINES_SEARCHED) if "node" in during else start.line - 1
        for number in range(first, min(at.line, first + LINES_SEARCHED)):
            if found := UNQUOTED_COLOR.search(locate(number, 0).excerpt):
                return Mistake(locate(number, found.start(1)), color_advice(found[1]))
        if "node" in during:
            return Mistake(at, "a value is missing here; look for a doubled comma, or an open bracket above")
        closer = "]" if "sequence" in during else "}"
        return Mistake(start, f"this bracket is not closed; add `{closer}`, or look for a missing comma")
    if "tag" in during or "tag handle" in problem:
        return tag_mistake(start)
    if "incompatible YAML" in problem:
        return Mistake(at, UNKNOWN_VERSION)
    if "escape" in problem:
        return Mistake(at, BAD_ESCAPE)
    if "quoted scalar" in during:
        return Mistake(start, "this quote is not closed")
    if "anchor" in during or "alias" in during:
        return _cannot_start(start)
    if "expected ':'" in problem:
        return Mistake(start, "this line needs a colon and a space after its key, as in `speed: 3`")
    if "mapping values" in problem:
        advice = "check the indentation and the colon on the line above, or put text with `: ` in quotes"
        return Mistake(at, f"a key cannot start here; {advice}")
    if "cannot start any token" in problem:
        return _cannot_start(at)
    if (found := SIGNED_VALUE.match(at.excerpt)) and found.start(1) < at.column:
        if found[1] not in "'\"":
            return _cannot_start(at._replace(column=found.end(1)))
        return Mistake(at, "this comes after the closing quote; put all the text in the other kind of quotes")
    if "block" in during or "document start" in problem:
        return Mistake(at, "this does not line up with the lines above; check its indentation and quotes")
    return Mistake(at, f"this is not valid YAML: {problem}")


def _cannot_start(at: Location) -> Mistake:
    char = at.excerpt[at.column - 1 : at.column]
    if at.excerpt.lstrip().startswith("```"):
        return Mistake(at, "this is a Markdown code fence, copied along with the YAML; remove the line")
    return Mistake(at, f"a value cannot start with {quoted(char)}; put the text in quotes")
