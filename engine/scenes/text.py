"""From the bytes that people's editors save to clean text."""

import codecs
import re
import stat
from pathlib import Path

from engine.assets import limits
from engine.scenes.errors import Location, Mistakes, error, refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# Bytes that are not UTF-8 are read one by one as Windows-1252, so a mixed file reads right too.
_WINDOWS_1252 = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
ODD_SPACES = "\u00a0\u2000-\u200b\u202f\u3000\ufeff"
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufdd0\ufdd1\ufffe\uffff]")
_TAB_INDENT = re.compile(r"^ *(\t)", re.MULTILINE)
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


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if len(data) > 1 and (data[0] == 0) != (data[1] == 0):
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def decode(data: bytes, shown: str) -> str:
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding, "surrogateescape" if encoding == "utf-8" else "strict")
    except UnicodeError:
        raise error(
            Location(shown), "this looks like UTF-16 text that is cut off; save it as UTF-8"
        ) from None
    return text if text.isascii() else text.translate(_WINDOWS_1252)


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
        raise error(locate(found.start()), f"{what} cannot be in YAML; is this a text file?")
    mistakes = Mistakes()
    for found in _TAB_INDENT.finditer(text) if "\t" in text else ():
        mistakes.add(locate(found.start(1)), "this line is indented with a tab; YAML needs spaces")
    for found in () if text.isascii() else _ODD_INDENT.finditer(text):
        what = f"a non-breaking or invisible space (U+{ord(found[1]):04X}), as pasted from a web page"
        mistakes.add(locate(found.start(1)), f"this is {what}; type an ordinary space")
    mistakes.raise_any()
    return lines
