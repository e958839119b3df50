"""The one place where the bytes of a hand-written file become text."""

import codecs
import contextlib
import json
import logging
from typing import NamedTuple

from engine.assets.media import BadAsset

BOM = "\ufeff"

# It logs each file that it cannot decode, which `decode` reports in its own words.
logging.getLogger("bs4.dammit").disabled = True


class Decoded(NamedTuple):
    """A file's text without its byte order mark, and what is needed to write it back the same way."""

    text: str
    encoding: str
    has_bom: bool


def decode(data: bytes) -> Decoded:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252. Raises BadAsset for anything else."""
    if b"\0" not in data and not data.startswith(codecs.BOM_UTF8):
        with contextlib.suppress(UnicodeDecodeError):
            return Decoded(data.decode(), "utf-8", has_bom=False)
    from bs4 import UnicodeDammit  # Slow to import, and the shipped files are plain UTF-8.

    # json's guess is UTF-8, unless zero bytes at the start show UTF-16 or UTF-32 with no BOM.
    guess = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "utf-8", "windows-1252"])
    text = guess.unicode_markup or ""
    encoding = codecs.lookup(guess.original_encoding or "utf-8").name
    encoded = text.encode(encoding, "replace")
    if not encoding.startswith(("utf", "cp1252")) or not data.endswith(encoded):
        known = "UTF-8, UTF-16, UTF-32 or Windows-1252"
        raise BadAsset(f"this is not text in {known}; if it is text, save it as UTF-8")
    return Decoded(text.lstrip(BOM), encoding, has_bom=len(encoded) < len(data))
