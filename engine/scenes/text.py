"""Reads a YAML file into clean lines, with a located message for each way that this can fail."""

import re
import stat
from pathlib import Path

from engine.assets import limits
from engine.assets.encoding import Decoded, decode
from engine.assets.media import BadAsset
from engine.scenes.errors import Location, Mistakes, error, limit_error

ODD_SPACES = "\u00a0\u2000-\u200b\u202f\u3000\ufeff"
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufdd0-\ufdd2\ufffe\uffff]")
_ODD_INDENT = re.compile(rf"^ *(?:-|(?:- )?[\w-]{{1,80}}: ?)?([{ODD_SPACES}])", re.MULTILINE)


def read_bytes(path: Path, shown: str, max_bytes: int = limits.FILE_BYTES) -> bytes:
    """A file's content. Raises ContentError if it is missing, unreadable or too large."""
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
        raise limit_error(at, f"this file is too large: the limit is {max_bytes // 1_000_000} MB")
    return data


def decode_file(data: bytes, shown: str) -> Decoded:
    try:
        return decode(data)
    except BadAsset as cause:
        raise error(Location(shown), str(cause)) from None


def read_text(path: Path, shown: str, max_bytes: int = limits.FILE_BYTES) -> str:
    return decode_file(read_bytes(path, shown, max_bytes), shown).text


def tidy(text: str, shown: str) -> list[str]:
    """Split into lines and strip trailing spaces. No column moves."""
    lines = text.rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n").split("\n")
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
