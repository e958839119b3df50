"""From the bytes that people's editors save to clean text."""

import codecs
import math
import re
import stat
from pathlib import Path

from engine.assets import limits
from engine.scenes.errors import Location, Mistakes, error, refusal

ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
UNMARKED_ENCODINGS = ["utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]
ODD_SPACES = "\u00a0\u2000-\u200b\u202f\u3000\ufeff"
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufdd0-\ufdd2\ufffe\uffff]")
_ODD_INDENT = re.compile(rf"^ *(?:-|(?:- )?[\w-]{{1,80}}: ?)?([{ODD_SPACES}])", re.MULTILINE)


def read_bytes(path: Path, shown: str, max_bytes: int = limits.FILE_BYTES) -> bytes:
    at = Location(shown)
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise error(at, "this is a folder, not a file; name a file inside it")
        if not stat.S_ISREG(mode):
            raise error(at, "this is a device or a pipe, not a file")
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, max_bytes) + 1)
    except FileNotFoundError:
        raise error(at, "there is no such file") from None
    except (OSError, ValueError) as cause:
        raise error(at, f"cannot read this file: {getattr(cause, 'strerror', None) or cause}") from None
    if len(data) > max_bytes:
        raise refusal(at, f"this file is too large: the limit is {max_bytes // 1_000_000} MB")
    return data


def encoding_of(data: bytes, shown: str) -> str:
    """A codec that gives the same bytes back: a BOM is decoded as U+FEFF, and the byte order is kept."""
    # YAML and JSON hold zero bytes only in UTF-16 and UTF-32. Offered without need, the forms
    # with no BOM win over UTF-8 in short files.
    has_zeros = b"\0" in data
    if data.isascii() and not has_zeros:
        return "ascii"
    import charset_normalizer  # Slow to import, and the files that a launch reads are ASCII.

    encodings = ENCODINGS + UNMARKED_ENCODINGS if has_zeros else ENCODINGS
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False
    )
    # The library ranks by how much a text looks like prose, which reads UTF-8 symbols as Windows-1252.
    preferred = min(matches, key=lambda each: encodings.index(each.encoding), default=None)
    match = matches.best() if has_zeros else preferred
    if match is None:
        known = "UTF-8, UTF-16, UTF-32 or Windows-1252"
        raise error(Location(shown), f"this is not text in {known}; if it is text, save it as UTF-8")
    if match.encoding in ("utf_16", "utf_32"):
        is_big_endian = data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
        return f"{match.encoding}_{'be' if is_big_endian else 'le'}"
    return match.encoding


def decode(data: bytes, shown: str) -> str:
    return data.decode(encoding_of(data, shown))


def tidy(text: str, shown: str) -> list[str]:
    """The lines, without what makes no difference. Columns stay where they were."""
    lines = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if "\t" in text:
        lines = [line.replace("\t", " ") if line.lstrip().startswith("#") else line for line in lines]
    lines = [line.rstrip(" \t\u00a0") for line in lines]
    text = "\n".join(lines)

    def locate(index: int) -> Location:
        line = text.count("\n", 0, index)
        return Location(shown, line + 1, index - text.rfind("\n", 0, index), lines[line])

    if found := _CONTROL.search(text):
        what = f"the control character U+{ord(found[0]):04X}"
        what += ", as in UTF-16 that is cut off," if found[0] == "\0" else ""
        raise error(locate(found.start()), f"{what} cannot be in YAML; is this a text file?")
    mistakes = Mistakes()
    for found in () if text.isascii() else _ODD_INDENT.finditer(text):
        what = f"a non-breaking or invisible space (U+{ord(found[1]):04X}), as pasted from a web page"
        mistakes.add(locate(found.start(1)), f"this is {what}; type an ordinary space")
    mistakes.raise_any()
    return lines
