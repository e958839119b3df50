"""A player's whole folder of saves as one ZIP file, to keep or to move."""

import io
import zipfile
import zlib
from pathlib import Path

from engine.tools import visible_files, write_atomically

MAX_BYTES = 500_000_000
MAX_FILES = 50_000
KNOWN = ("scores.json", "settings.json", "medals.json", "top_tens.json", "replays", "packs")


def export_saves(folder: Path) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in visible_files(folder, ("",)):
            archive.write(path, path.relative_to(folder).as_posix())
    return data.getvalue()


def import_saves(data: bytes, folder: Path) -> None:
    """Its files replace those of the same names. If it raises ValueError, nothing has changed."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [each for each in archive.infolist() if not each.is_dir()]
            if len(entries) > MAX_FILES or sum(each.file_size for each in entries) > MAX_BYTES:
                raise ValueError(
                    f"it is over the limit of {MAX_BYTES // 1_000_000} MB or {MAX_FILES:,} files"
                )
            files = {each.filename: archive.read(each) for each in entries}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise ValueError("it is not a ZIP file, or it is damaged") from None
    if not any(name.partition("/")[0] in KNOWN for name in files):
        raise ValueError("it holds no saves")
    if any("\\" in name or {"", ".", ".."} & set(name.split("/")) for name in files):
        raise ValueError("a name in it leads out of the saves")
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / name, contents)
