"""The file that a pack travels in: a ZIP of data files, with a `pack.json`."""

import io
import json
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path, PurePosixPath

import attrs

from engine import ContentError
from engine.tools import SCENE_FOLDERS, SCENE_SUFFIXES, Location, error, quoted, shown
from game.shell.run.tunables import TUNABLES_FILES

KIND = "invaders pack"
FORMAT = 1
HEADER = "pack.json"
MAX_FILES = 5000
MAX_BYTES = 300_000_000
"""When unpacked."""
MAX_YAML_BYTES = 10_000_000
MAX_NODES = 500_000
"""In all its scenes together."""
MAX_LEVELS = 500
MAX_READ = 4_000_000
MAX_TEXT = 80
MAX_PATH = 160
MAX_DEPTH = 12
ID = "[0-9a-f]{0,64}"
CHUNK = 1_000_000
NOTES = (".txt", ".md")
PROJECT = ".tiled-project"
ROOT_SUFFIXES = (*NOTES, PROJECT)
ASSET_SUFFIXES = (
    *(".png", ".gif", ".jpg", ".jpeg", ".json", ".wav", ".ogg", ".mp3", ".flac", ".ttf", ".otf"),
    *(".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", PROJECT, *NOTES),
)
_NOT_ON_WINDOWS = re.compile(
    r'[<>:"|?*\\]|[ .]$|^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)', re.I
)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)
Progress = Callable[[float], None]
"""Called with how much is done, from 0 to 1."""


@attrs.frozen
class Header:
    name: str
    title: str
    author: str
    id: str = ""
    has_own_title: bool = False
    """Whether its maker chose the title."""

    def problem(self) -> str:
        if not isinstance(self.id, str) or not re.fullmatch(ID, self.id):
            return "a pack's id is up to 64 of the digits 0 to 9 and a to f"
        for field, text in (("name", self.name), ("title", self.title), ("author", self.author)):
            if not isinstance(text, str) or len(text) > MAX_TEXT or _has_controls(text):
                return f"a pack's {field} is one line of up to {MAX_TEXT} characters"
        if not re.fullmatch(r"\w([\w .-]*\w)?", self.name):
            return f"a pack's name has only letters, digits, spaces and `_-.`, unlike {quoted(self.name)}"
        return "" if self.title.strip() else "a pack needs a title"


def default_title(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").title()


def _has_controls(text: str) -> bool:
    return any(unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") for char in text)


def is_data(name: str) -> bool:
    """Whether a pack may hold a file of this place and kind."""
    path = PurePosixPath(name)
    if len(path.parts) == 1:
        return f"{path.stem}{path.suffix.lower()}" in TUNABLES_FILES or path.suffix.lower() in ROOT_SUFFIXES
    if path.parts[0] in SCENE_FOLDERS:
        return path.suffix.lower() in SCENE_SUFFIXES
    return path.parts[0] == "assets" and path.suffix.lower() in ASSET_SUFFIXES


def names_problem(names: Iterable[str]) -> str:
    """Every name must mean one file inside the pack, on every system."""
    seen: dict[str, tuple[str, bool]] = {}
    for name in names:
        parts = name.split("/")
        if {"", ".", ".."}.intersection(parts) or "\\" in name or re.match("[A-Za-z]:", name):
            return f"it names a file outside itself, {quoted(name)}"
        if not is_data(name):
            return (
                f"it holds {quoted(name)}, which is not a scene, tunables or an asset; a pack holds only data"
            )
        if len(name.encode(errors="replace")) > MAX_PATH or len(parts) > MAX_DEPTH:
            return f"{quoted(name)} is past the limit of {MAX_PATH} bytes and {MAX_DEPTH} folders"
        if _has_controls(name) or any(map(_NOT_ON_WINDOWS.search, parts)):
            return f"{quoted(name)} cannot be the name of a file on Windows"
        for depth in range(1, len(parts) + 1):
            path = "/".join(parts[:depth])
            is_file = depth == len(parts)
            key = unicodedata.normalize("NFC", path).casefold()
            if key in seen and (is_file or seen[key] != (path, False)):
                return f"{quoted(seen[key][0])} and {quoted(path)} are the same name on Windows and macOS"
            seen[key] = (path, is_file)
    return ""


def size_problem(sizes: Mapping[str, int]) -> str:
    """`sizes` has each file's bytes, by its name."""
    if len(sizes) > MAX_FILES:
        return f"it holds more than the limit of {MAX_FILES:,} files"
    if sum(sizes.values()) > MAX_BYTES:
        return f"unpacked, it is larger than the limit of {MAX_BYTES // 1_000_000} MB"
    if sum(size for name, size in sizes.items() if name.lower().endswith(SCENE_SUFFIXES)) > MAX_YAML_BYTES:
        return f"together, its YAML files are larger than the limit of {MAX_YAML_BYTES // 1_000_000} MB"
    if sum(name.startswith(("levels/", "campaigns/")) for name in sizes) > MAX_LEVELS:
        return f"it holds more than the limit of {MAX_LEVELS} levels and campaigns"
    return ""


def write_archive(header: Header, files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    fields = json.dumps({"kind": KIND, "format": FORMAT, **attrs.asdict(header)}, indent=2)
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as archive:
        for name, data in ((HEADER, fields.encode()), *sorted(files.items())):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return result.getvalue()


class _LimitedReader(io.BufferedReader):
    """zipfile reads the whole list of files at once, however long it claims to be."""

    def read(self, size: int | None = -1) -> bytes:
        if size is not None and size > MAX_READ:
            raise _Refused(f"it holds more than the limit of {MAX_FILES:,} files")
        return super().read(size)

    def seek(self, offset: int, whence: int = 0) -> int:
        if whence == 0 and not 0 <= offset < 2**48:
            raise zipfile.BadZipFile
        return super().seek(offset, whence)


class _Refused(Exception):
    pass


def unpack(path: Path, folder: Path, progress: Progress) -> Header:
    """Unpack into an empty folder. All but the files' checksums is validated before any is written."""
    if not path.is_file():
        raise _refusal(
            path,
            "it is a folder; `invaders pack` makes a pack of one"
            if path.is_dir()
            else "there is no such file",
        )
    with _LimitedReader(io.FileIO(path)) as file:
        is_zip = file.read(2) == b"PK"
        try:
            with zipfile.ZipFile(file) as archive:
                header = _read_header(archive)
                members = _members(archive)
                total = sum(member.file_size for member in members)
                done = 0
                for member in members:
                    target = folder / member.filename
                    target.parent.mkdir(parents=True, exist_ok=True)
                    with archive.open(member) as source, target.open("xb") as copy:
                        while chunk := source.read(CHUNK):
                            done += copy.write(chunk)
                            progress(done / total)
                return header
        except _Refused as cause:
            raise _refusal(path, str(cause)) from None
        except _DAMAGE:
            raise _refusal(path, "it is cut off or damaged" if is_zip else "it is not a pack") from None


def _refusal(path: Path, cause: str) -> ContentError:
    return error(Location(shown(path)), f"cannot install this file: {cause}")


def _read_header(archive: zipfile.ZipFile) -> Header:
    if HEADER not in archive.namelist():
        raise _Refused("it is not a pack")
    _check_method(archive.getinfo(HEADER))
    with archive.open(HEADER) as file:
        fields = json.loads(file.read(10_000))
    if not isinstance(fields, dict) or fields.get("kind") != KIND or type(fields.get("format")) is not int:
        raise _Refused("it is not a pack")
    if fields["format"] > FORMAT:
        raise _Refused(f"it has format {fields['format']}, from a newer version; upgrade to install it")
    header = Header(*(fields.get(name, "") for name in ("name", "title", "author", "id")))
    if problem := header.problem():
        raise _Refused(problem)
    has_own_title = fields.get("has_own_title") is True or header.title != default_title(header.name)
    return attrs.evolve(header, has_own_title=has_own_title)


def _check_method(member: zipfile.ZipInfo) -> None:
    # Other compression methods cannot limit how much they unpack.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _Refused(f"{quoted(member.filename)} is compressed in a way that packs do not use")


def _members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    members = [
        each for each in archive.infolist() if each.filename != HEADER and not each.filename.endswith("/")
    ]
    # zipfile never unpacks more than the size that a file states.
    sizes = {each.filename: each.file_size for each in members}
    if problem := size_problem(sizes) or names_problem(each.orig_filename for each in members):
        raise _Refused(problem)
    for member in members:
        _check_method(member)
        if stat.S_ISLNK(member.external_attr >> 16):
            raise _Refused(f"{quoted(member.filename)} is a link, which could lead outside the pack")
    return members
