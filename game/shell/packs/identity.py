"""Whether a pack is a new version of one that the player has had. When in doubt, it is not."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from engine import ContentError, Folders
from engine.tools import SCENE_SUFFIXES, Document, visible_files
from game.shell.saves.packs import Pack, folded
from game.shell.saves.profile import Profile
from game.shell.saves.replay import Replay
from game.shell.saves.scores import score_key


def digests_of(folder: Path) -> dict[str, str]:
    digests = {}
    for path in visible_files(folder, ("",)):
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        digests[folded(path.relative_to(folder).as_posix())] = digest
    return digests


def is_version_of(new: Pack, old: Pack, has_own_title: bool) -> bool:
    """`has_own_title` is false for a title that was made from the folder's name, which anyone's may be."""
    if old.author and new.author and folded(old.author) != folded(new.author):
        return False
    same_title = folded(old.title) == folded(new.title)
    if old.id and old.id == new.id:
        # A folder can be emptied, and used for another pack.
        return bool({each.key for each in old.offers} & {each.key for each in new.offers})
    if folded(old.given_name) != folded(new.given_name):
        return False
    same_author = bool(old.author and new.author)
    if same_title and folded(old.author) == folded(new.author):
        if has_own_title and same_author:
            return True
        # With no id to go by, a level stands in for the title or the author.
        levels = {(each.key, each.title) for each in old.offers}
        shares_level = any((each.key, each.title) in levels for each in new.offers)
        if not (old.id and new.id) and shares_level and (has_own_title or same_author):
            return True
    return (same_title or same_author) and _holds_all_of(new, old)


def _holds_all_of(new: Pack, old: Pack) -> bool:
    """Whether the new pack has every file of the old one, so that replacing it loses nothing."""
    files = old.digests or digests_of(old.folder)
    if not files:
        # The old pack's files were deleted by hand, so compare the lists of levels.
        return old.offers == new.offers
    return files.items() <= digests_of(new.folder).items()


def scored_names(profile: Profile) -> dict[str, str]:
    """The names that packs' scores are saved under, by their folded form."""
    names = (key.removeprefix("pack:").partition("/")[0] for key in _score_keys(profile, "pack:"))
    return {folded(name): name for name in names}


def owns_scores(pack: Pack, profile: Profile) -> bool:
    """Whether scores that have no index belong to a pack, going by the levels in their replays."""
    keys = sorted(_score_keys(profile, score_key("", pack=pack.name)))
    paths = [path for key in keys if (path := profile.replays.best_path(key, profile.scores.high_score(key)))]
    if paths:
        return any(_was_played_in(pack, path) for path in paths)
    own = tuple(f"{score_key(offer.key, pack=pack.name)}/" for offer in pack.offers)
    return all(f"{key}/".startswith(own) for key in keys)


def _score_keys(profile: Profile, prefix: str) -> Iterator[str]:
    for section in ("high_scores", "wins", "records"):
        yield from (key for key in profile.scores.file.sections[section] if key.startswith(prefix))


def _was_played_in(pack: Pack, replay: Path) -> bool:
    own = Folders([pack.folder])
    try:
        for key, text in Replay.load(replay).scenes.items():
            folder, _, name = key.partition("/")
            path = own.find(folder, name, *SCENE_SUFFIXES) if folder in ("levels", "campaigns") else None
            if path is not None and Document.load(path).text == text:
                return True
    except (ContentError, ValueError):
        pass
    return False
