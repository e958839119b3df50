"""Filters out presses that were meant for the previous screen."""

from engine import InputEvent, Node, SceneTree, Vec2

REST_SECONDS = 0.9
DOUBLE_CLICK_SECONDS = 0.5
DOUBLE_CLICK_PIXELS = 4


class StrayPresses:
    """Detects fire keys that are still being tapped, and the second click of a double click."""

    def __init__(self, tree: SceneTree) -> None:
        self._tree = tree
        self._used_at: dict[str, float] = {}
        """When each key that was used for play was last down. It is dropped after REST_SECONDS."""
        self._is_guarding = False
        self._last_click: tuple[float, Vec2, Node | None] | None = None

    def guard(self) -> None:
        """Start filtering, because a page has opened without being asked for."""
        self._is_guarding = True

    def update(self) -> None:
        now = self._tree.time
        for key, used_at in tuple(self._used_at.items()):
            if self._tree.input.is_key_down(key):
                self._used_at[key] = now
            elif now - used_at >= REST_SECONDS:
                del self._used_at[key]

    def is_stray(self, event: InputEvent, front: Node | None, is_playing: bool) -> bool:
        """`front` is the page or the screen that would get the event."""
        if not event.pressed or not event.key:
            return False
        if is_playing:
            self._is_guarding = False
            if "pause" not in event.actions:
                self._used_at[event.key] = self._tree.time
            return False
        if self._is_guarding and event.key in self._used_at:
            self._used_at[event.key] = self._tree.time
            return True
        return event.position is not None and self._is_second_click(event.position, front)

    def _is_second_click(self, position: Vec2, front: Node | None) -> bool:
        now = self._tree.time
        if self._last_click is not None:
            time, place, old_front = self._last_click
            is_double = (
                now - time < DOUBLE_CLICK_SECONDS and place.distance_to(position) <= DOUBLE_CLICK_PIXELS
            )
            if is_double and front is not old_front:
                return True
        self._last_click = (now, position, front)
        return False
