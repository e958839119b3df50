"""Text from a file may hold escape codes, which a terminal would obey."""

import re
import sys

# Control characters but for tabs and newlines, and those that reorder a line.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: object) -> str:
    """Text with each control character escaped, as in `\\x1b`."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], str(text))


def print_error(text: object) -> None:
    """Print a line on standard error, with control characters escaped."""
    print(printable(text), file=sys.stderr)
