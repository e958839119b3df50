"""What users stored with the second release, as that release wrote it."""

import functools
import tarfile
from pathlib import Path

FOLDER = Path(__file__).parent / "fixtures" / "second_release"


@functools.cache
def files_of(archive):
    """The bytes of each file of `replays`, `saves` or `init`, by its path."""
    with tarfile.open(FOLDER / f"{archive}.tar.xz") as tar:
        return {member.name: tar.extractfile(member).read() for member in tar if member.isfile()}


def unpack(archive, folder):
    for name, data in files_of(archive).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder
