"""The buttons that change options and keys."""

from engine import Button, Canvas, Choice, Color, InputEvent, Node, Vec2, prop, state
from game.shell.actions import ACTIONS, RESERVED_KEYS, ActionName
from game.shell.navigator import Navigator
from game.shell.options import OPTIONS, OptionName
from game.shell.profile import Profile
from game.shell.readouts import option_of

SECONDS_TO_PRESS = 5
CONFLICT = Color.parse("salmon")


def _applied(node: Node) -> None:
    node.tree.get(Navigator).apply_settings()


class OptionChoice(Choice):
    """Changes one saved option, at once."""

    option: OptionName = prop("fullscreen", "The option.")

    def ready(self) -> None:
        self.options = tuple(OPTIONS[self.option].titles.values())
        self.disabled = self.tree.get(Navigator).option(self.option) is not None
        self.changed.connect(self._store)
        self.process(0.0)

    def process(self, delta: float) -> None:
        self.index = list(OPTIONS[self.option].titles).index(option_of(self, self.option))

    def nudge(self, step: int) -> bool:
        # A volume stops at its ends. The step is still taken, or a click on ◀ would be a press.
        is_past_an_end = not 0 <= self.index + step < len(self.options)
        return (self.option.endswith("volume") and is_past_an_end) or super().nudge(step)

    def _store(self, index: int) -> None:
        self.tree.get(Profile).set_option(self.option, list(OPTIONS[self.option].titles)[index])
        _applied(self)


class KeyButton(Button):
    """Shows an action's keys, and takes a new one."""

    action: ActionName = prop("fire", "The action.")

    _seconds_left: float = state(0.0)

    def ready(self) -> None:
        self.text = self.text or ACTIONS[self.action].title
        self.process(0.0)

    def press(self) -> None:
        self._seconds_left = SECONDS_TO_PRESS
        super().press()

    def process(self, delta: float) -> None:
        profile = self.tree.get(Profile)
        self._seconds_left = max(0.0, self._seconds_left - delta)
        # Above its neighbours while it listens, so that it gets every key first.
        self.z_index = int(self._seconds_left > 0)
        others = " and ".join(ACTIONS[name].title for name in profile.conflicts(self.action))
        if self._seconds_left:
            self.detail, self.hint = "Press a key or button…", "Esc, or waiting, leaves it as it is."
        else:
            self.detail = ", ".join(map(profile.key_title, profile.keys(self.action)))
            self.hint = f"Conflict: it shares a key with {others}." if others else ""

    def input(self, event: InputEvent) -> bool:
        if not self._seconds_left:
            return False
        if event.pressed and event.key and not event.key.startswith("wheel"):
            self._seconds_left = 0.0
            is_refused = event.key in RESERVED_KEYS or event.key.startswith("mouse")
            self.tree.speaker.play("ui/back" if is_refused else "ui/accept")
            if not is_refused:
                self.tree.get(Profile).bind(self.action, event.key)
                _applied(self)
        return True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.tree.get(Profile).conflicts(self.action):
            canvas.outline(self.extent(), CONFLICT)
            canvas.text("!", Vec2(self.extent().left - 5, -5), CONFLICT)


class RestoreKeysButton(Button):
    """Gives every action its first keys back."""

    def press(self) -> None:
        self.tree.get(Profile).restore_keys()
        _applied(self)
        super().press()
