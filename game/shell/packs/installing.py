"""Putting a pack in place, whole or not at all, and taking it away."""

import secrets
import shutil
import tempfile
from pathlib import Path

from engine import ContentError, suggest
from engine.assets.files import write_atomically
from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES, Folders, shown
from engine.core.properties import properties_of
from engine.scenes.errors import Location, Mistake, Mistakes, error, quoted
from game.shell.catalog import NO_GAME
from game.shell.packs.archive import unpack
from game.shell.run.campaign.detect import plan_of
from game.shell.run.content import Content, content_of_pack
from game.shell.run.run import game_of, played_scene
from game.shell.saves.packs import Offer, Pack, Packs, folded
from game.shell.saves.saved_file import locked

NO_LEVELS = (
    "it has no level or campaign of its own; for a changed game, add a file in levels/"
    " with one line, as in `scene: levels/GAME`"
)


def install(file: Path, packs: Packs, content: Content) -> Pack:
    """Raises ContentError or OSError, and then what was installed is as it was."""
    assert packs.folder is not None
    with locked(packs.folder):
        # An ordinary name, as `Folders` takes one that is called `data` for part of its parent.
        folder = packs.folder / f"files-{secrets.token_hex(4)}"
        folder.mkdir()
        try:
            pack = _read(file, folder, content)
            write_atomically(packs.index_of(pack.name), pack.dump())
        finally:
            _remove_unused(packs)
    return pack


def try_out(file: Path, content: Content) -> Pack:
    """As `install`, with nothing kept."""
    with tempfile.TemporaryDirectory() as folder:
        return _read(file, Path(folder), content)


def uninstall(name: str, packs: Packs) -> None:
    """A damaged one too."""
    indexes = {path.stem.removeprefix("pack-"): path for path in packs.indexes()}
    index = indexes.get(folded(name))
    if index is None:
        advice = suggest(name, [pack.name for pack in packs.all()]) if indexes else "; none is"
        raise LookupError(f"no pack named {quoted(name)} is installed{advice}")
    with locked(index.parent):
        index.unlink()
        _remove_unused(packs)


def _remove_unused(packs: Packs) -> None:
    """Old versions, and what a killed install left. An index of any format keeps the folder that it names."""
    assert packs.folder is not None
    named = b"".join(path.read_bytes() for path in packs.indexes())
    for folder in packs.folder.glob("files-*"):
        if folder.name.encode() not in named:
            shutil.rmtree(folder, ignore_errors=True)


def _read(file: Path, folder: Path, content: Content) -> Pack:
    header = unpack(file, folder)
    try:
        offers = _offers(content_of_pack(content, header.name, folder, is_tuned=False), Folders([folder]))
    except ContentError as problem:
        raise ContentError(_as_in(file, folder, each) for each in problem.mistakes) from None
    if not offers:
        raise error(Location(shown(file)), f"cannot install this file: {NO_LEVELS}")
    return Pack(header.name, header.title, header.author, folder, offers)


def _as_in(file: Path, folder: Path, mistake: Mistake) -> Mistake:
    """The folder is about to go, so the message names the pack."""
    at, message = mistake
    place = at._replace(file=at.file.replace(shown(folder), shown(file)))
    return Mistake(place, message.replace(shown(folder), shown(file)))


def _offers(content: Content, own: Folders) -> tuple[Offer, ...]:
    """Checks every scene on the way."""
    mistakes = Mistakes()
    with mistakes:
        content.reader.read()
    for folder in SCENE_FOLDERS:
        for name in own.names(folder, *SCENE_SUFFIXES):
            with mistakes:
                content.library.load(f"{folder}/{name}")
    mistakes.raise_any()
    levels = own.names("levels", *SCENE_SUFFIXES)
    campaigns = content.folders.names("campaigns", *SCENE_SUFFIXES)
    # A shipped campaign is the pack's too if the pack changes one of its stages.
    changed = {*own.names("campaigns", *SCENE_SUFFIXES), *(name.rpartition("/")[0] for name in levels)}
    keys = [f"campaigns/{name}" for name in campaigns if name in changed]
    alone = [
        f"levels/{name}" for name in levels if not name.startswith(tuple(f"{each}/" for each in campaigns))
    ]
    keys += sorted(alone, key=lambda key: content.library.load(key).properties.get("order", 100))
    return tuple(_offer(content, key) for key in keys)


def _offer(content: Content, key: str) -> Offer:
    packed = content.library.load(key)
    game = game_of(content, key)
    known = properties_of(played_scene(packed).kind)
    campaign = plan_of(packed)
    return Offer(
        key=key,
        title=packed.properties.get("title") or key.partition("/")[2],
        game="" if game is NO_GAME else game.name,
        options=" ".join(each.name for each in game.options if each.values and each.name in known),
        stages=campaign.stage_count if campaign else 0,
    )
