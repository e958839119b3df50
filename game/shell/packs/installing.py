"""Installs packs atomically, and uninstalls them."""

import contextlib
import itertools
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import attrs

from engine import ContentError, Folders, suggest
from engine.tools import (
    SCENE_FOLDERS,
    SCENE_SUFFIXES,
    Location,
    Mistake,
    Mistakes,
    error,
    quoted,
    shown,
    write_atomically,
)
from game.shell.catalog import NO_GAME
from game.shell.packs import archive
from game.shell.packs.archive import Header, Progress
from game.shell.packs.identity import digests_of, is_version_of, owns_scores, scored_names
from game.shell.run.campaign.campaign import plan_of
from game.shell.run.content import Content, content_of_pack, level_keys, scene_keys
from game.shell.run.run import game_of, played_scene
from game.shell.saves.packs import NewerIndex, Pack, PackLevel, Packs, folded, read_index
from game.shell.saves.profile import Profile
from game.shell.saves.saved_file import locked

REMOVED = "removed_packs"
"""The folder, beside that of the packs, for the indexes of those that were uninstalled."""
NAME_BYTES = 200
"""The longest name, so that the name of its index file fits on any disk."""
UNPACKED = 0.2
COUNTED = 0.4
"""Where the progress stands after each step before the checks."""
NO_LEVELS = (
    "it has no level or campaign of its own; for a changed game, add a file in levels/"
    " with one line, as in `scene: levels/GAME`"
)


class Installed(NamedTuple):
    pack: Pack
    summary: str
    """What happened, in sentences for the player."""


def _no_progress(share: float) -> None:
    pass


def install(
    file: Path,
    packs: Packs,
    content: Content,
    progress: Progress = _no_progress,
    keeps_old_files: bool = False,
    checked: Pack | None = None,
) -> Installed:
    """Install a pack. If it raises ContentError or OSError, nothing has changed.

    `checked` is what `try_out` returned for this file, which is then not checked again.
    """
    assert packs.folder is not None
    with locked(packs.folder):
        # Never name it `data`, which `Folders` treats as part of its parent.
        folder = packs.folder / f"files-{secrets.token_hex(4)}"
        folder.mkdir()
        index = None
        try:
            if checked is None:
                header, pack = _read(file, folder, content, progress)
            else:
                header = archive.unpack(file, folder, progress)
                pack = attrs.evolve(checked, folder=folder)
            installed = _place(pack, header, packs, content)
            index = packs.index_of(installed.pack.name)
            write_atomically(index, installed.pack.dump())
        finally:
            if not keeps_old_files:
                packs.remove_unused()
            elif index is None:
                shutil.rmtree(folder, ignore_errors=True)
        with contextlib.suppress(OSError):
            _removed_index(index).unlink()
    return installed


def try_out(file: Path, content: Content, progress: Progress = _no_progress) -> Pack:
    """Check that a pack would install, and keep nothing."""
    with tempfile.TemporaryDirectory() as folder:
        return _read(file, Path(folder), content, progress)[1]


def uninstall(name: str, packs: Packs) -> None:
    """Remove a pack, even a damaged one. Its index is kept, so that a reinstall gets its scores back."""
    indexes = {path.stem.removeprefix("pack-"): path for path in packs.indexes()}
    index = indexes.get(folded(name))
    if index is None:
        advice = suggest(name, [pack.name for pack in packs.all()]) if indexes else "; none is"
        raise LookupError(f"no pack named {quoted(name)} is installed{advice}")
    with locked(index.parent):
        with contextlib.suppress(NewerIndex):
            if pack := read_index(index):
                removed = _removed_index(index)
                removed.parent.mkdir(exist_ok=True)
                write_atomically(removed, attrs.evolve(pack, digests=digests_of(pack.folder)).dump())
        index.unlink()
        packs.remove_unused()


def _removed_index(index: Path) -> Path:
    return index.parent.with_name(REMOVED) / index.name


def _place(new: Pack, header: Header, packs: Packs, content: Content) -> Installed:
    """Give it the name of its earlier version, or else one that no other pack has or had."""
    assert packs.folder is not None
    taken: dict[str, Pack | None] = {}
    for path in (*packs.indexes(), *sorted(packs.folder.with_name(REMOVED).glob("pack-*.json"))):
        try:
            if pack := read_index(path):
                taken.setdefault(folded(pack.name), pack)
        except NewerIndex:
            taken.setdefault(path.stem.removeprefix("pack-"), None)
    for old in sorted(filter(None, taken.values()), key=lambda each: each.id != new.id):
        if is_version_of(new, old, header.has_own_title):
            ids = tuple(each for each in (*old.earlier_ids, old.id) if each not in ("", new.id))
            pack = attrs.evolve(new, name=old.name, earlier_ids=ids)
            if old.folder.is_dir():
                return Installed(
                    pack, f"Installed {pack.credit}. It replaces its earlier version, and keeps the scores."
                )
            return Installed(pack, f"Installed {pack.credit} again, with its scores.")
    profile = Profile(packs.folder.parent, catalog=content.catalog)
    for notice in profile.notices:
        packs.notify(notice)
    scored = scored_names(profile)
    free = (name for name in _names_for(new) if folded(name) not in taken)
    while True:
        name = next(free)
        pack = attrs.evolve(new, name=scored.get(folded(name), name))
        if folded(name) not in scored or owns_scores(pack, profile):
            break
    if pack.is_renamed:
        reason = f"Another pack keeps the name {new.name} and its scores."
        return Installed(pack, f"Installed {new.credit} as {pack.name}. {reason}")
    return Installed(pack, f"Installed {pack.credit}.")


def _names_for(pack: Pack) -> Iterator[str]:
    name = pack.name
    while len(folded(name).encode()) > NAME_BYTES:
        name = name[:-1]
    yield name
    for number in itertools.count(2):
        yield f"{name}-{number}"


def _read(file: Path, folder: Path, content: Content, progress: Progress) -> tuple[Header, Pack]:
    at = Location(shown(file))
    header = archive.unpack(file, folder, lambda share: progress(share * UNPACKED))
    inside = content_of_pack(content, header.name, folder, is_tuned=False)
    own = Folders([folder])
    keys = scene_keys(own, *SCENE_FOLDERS)
    sizes = {}
    for done, key in enumerate(keys, 1):
        sizes[key] = inside.library.count_nodes(key)
        if sum(sizes.values()) > archive.MAX_NODES:
            cause = f"together, its levels and scenes have more than the limit of {archive.MAX_NODES:,} nodes"
            raise error(at, f"cannot install this file: {cause}; split it into several packs")
        progress(UNPACKED + (COUNTED - UNPACKED) * done / len(keys))
    try:
        _check(inside, sizes, lambda share: progress(COUNTED + (1 - COUNTED) * share))
        offers = _offers(inside, own)
    except ContentError as problem:
        raise ContentError(_as_in(file, folder, each) for each in problem.mistakes) from None
    if not offers:
        raise error(at, f"cannot install this file: {NO_LEVELS}")
    return header, Pack(header.name, header.title, header.author, folder, offers, header.name, header.id)


def _as_in(file: Path, folder: Path, mistake: Mistake) -> Mistake:
    """Make a message name the pack's file, since the folder is about to be deleted."""
    at, message = mistake
    place = at._replace(file=at.file.replace(shown(folder), shown(file)))
    return Mistake(place, message.replace(shown(folder), shown(file)))


def _check(content: Content, sizes: dict[str, int], progress: Progress) -> None:
    mistakes = Mistakes()
    with mistakes:
        content.reader.read()
    total = sum(sizes.values())
    done = 0
    for key, size in sizes.items():
        with mistakes:
            content.library.load(key)
        done += size
        progress(done / total)
    mistakes.raise_any()


def _offers(content: Content, own: Folders) -> tuple[PackLevel, ...]:
    levels = own.names("levels", *SCENE_SUFFIXES)
    campaigns = content.folders.names("campaigns", *SCENE_SUFFIXES)
    # A shipped campaign is the pack's too if the pack changes one of its stages.
    changed = {*own.names("campaigns", *SCENE_SUFFIXES), *(name.rpartition("/")[0] for name in levels)}
    keys = [f"campaigns/{name}" for name in campaigns if name in changed]
    alone = [key for key in level_keys(content) if key.removeprefix("levels/") in levels]
    keys += sorted(alone, key=lambda key: content.library.load(key).properties.get("order", 100))
    return tuple(_offer(content, key) for key in keys)


def _offer(content: Content, key: str) -> PackLevel:
    packed = content.library.load(key)
    game = game_of(content, key)
    campaign = plan_of(packed)
    return PackLevel(
        key=key,
        title=packed.properties.get("title") or key.partition("/")[2],
        game="" if game is NO_GAME else game.name,
        options=" ".join(each.name for each in game.options_for(played_scene(packed).kind)),
        stages=campaign.stage_count if campaign else 0,
    )
