import datetime
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from engine import Node


class Navigator:
    """Where menus can take the player. App implements it; this base class does nothing."""

    def go_to(self, screen: str) -> None:
        """Replace the screen with a menu scene."""

    def go_to_game(self, game: str) -> None:
        """Replace the screen with a game's menu."""

    def leave(self) -> None:
        """Go from a run to its game's menu, or from there to the first screen."""

    def open_own(self, page: str) -> Node | None:
        """Open the game's own `pause`, `result` or `options` over the screen."""
        return None

    def open(self, page: str) -> Node | None:
        """Open a page over the screen."""
        return None

    def guard_keys(self) -> None:
        """Make the next page ignore the keys used in play until they have been up for a moment."""

    def close(self, page: Node) -> None:
        """Close a page."""

    def play(self, level: str | Path, options: Mapping[str, Any] | None = None) -> None:
        """Start a level."""

    def play_pack(self, pack: str, level: str, options: Mapping[str, Any] | None = None) -> None:
        """Start a level of an installed pack."""

    def play_daily(self, day: datetime.date | None = None) -> None:
        """Start a day's challenge of the game on the screen; by default, today's."""

    def demonstrate(self, level: str) -> None:
        """Have the bot play a level until a key is pressed."""

    def watch(self, replay: Path | None = None) -> None:
        """Show a replay file, or else the run that has just ended."""

    def restart(self) -> None:
        """Start the level that is being played again."""

    def quit(self) -> None:
        """Close the window."""

    def apply_settings(self) -> None:
        """Apply a changed option or key binding."""

    def option(self, name: str) -> int | None:
        """An option that the command line has fixed."""
        return None
