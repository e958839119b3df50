"""The part of a web address that opens a level or a day's challenge, such as `level=pincer`."""

import datetime
from urllib.parse import parse_qsl, urlencode

from engine.tools import quoted
from game.shell.app import App
from game.shell.catalog import NO_GAME
from game.shell.run.content import scene_keys
from game.shell.saves.packs import folded

LONGEST_SHOWN = 40


def link_to(app: App) -> str:
    """To the run on the screen, or else to the menu."""
    session = app.session
    fields = {} if app.game in (NO_GAME, app.content.catalog.home) else {"game": app.game.name}
    if session is not None and session.daily:
        fields = {"game": app.game.name, "daily": str(session.daily.day)}
    elif session is not None:
        fields = {"level": str(session.source).removeprefix("levels/")}
        if session.pack:
            fields["pack"] = session.pack
    return urlencode(fields, safe="/")


def follow_link(app: App, query: str) -> None:
    """A name counts only if it is among those that are installed. Otherwise the player is told."""
    fields = dict(parse_qsl(query))
    try:
        if "game" in fields:
            if not app.content.catalog.is_playable(fields["game"]):
                raise LookupError(f"the game {_shown(fields['game'])}")
            app.go_to_game(fields["game"])
        if "daily" in fields:
            app.play_daily(_day(fields["daily"]))
        elif "level" in fields:
            _play(app, fields["level"], fields.get("pack"))
    except LookupError as missing:
        app.profile.notices.append(f"The link names {missing}, which is not here.")


def _day(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise LookupError(f"the day {_shown(text)}") from None


def _play(app: App, level: str, pack: str | None) -> None:
    names = {level, f"levels/{level}", f"campaigns/{level}"}
    for key in () if pack else scene_keys(app.content.folders, "levels", "campaigns"):
        if key in names:
            app.play(key)
            return
    for each in app.profile.packs.all():
        for offer in each.offers:
            if offer.key in names and folded(pack or each.name) == folded(each.name):
                app.play_pack(each.name, offer.key)
                return
    raise LookupError(f"the level {_shown(level)}" + (f" of the pack {_shown(pack)}" if pack else ""))


def _shown(text: str) -> str:
    return quoted(text[:LONGEST_SHOWN])
