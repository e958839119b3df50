"""A tree in a browser. The page calls `frame` for each refresh of the screen, and the rest for its events."""

import gc
import time
from collections import deque
from collections.abc import Iterable
from typing import Any

from engine.assets.folders import Folders
from engine.backend.batch import size_of
from engine.backend.chores import do_chores
from engine.backend.keyboard import ALT, Keyboard
from engine.backend.letterbox import to_canvas
from engine.backend.presenter import Presenter
from engine.backend.web import keys
from engine.backend.web.mixer import WebMixer
from engine.backend.web.renderer import WebRenderer
from engine.core.output import KeyCap
from engine.core.pacer import SLACK
from engine.core.tree import SceneTree

NAMES = tuple(keys.KEYS.values())
SYMBOLS = {code: symbol for symbol, code in enumerate(keys.KEYS)}


class WebWindow(Presenter):
    """`page` is the `Page` of `page/main.js`."""

    _renderer: WebRenderer
    _mixer: WebMixer

    def __init__(self, page: Any, tree: SceneTree, folders: Folders) -> None:
        renderer = WebRenderer(page.graphics, folders, size_of(tree))
        super().__init__(tree, folders, renderer, Keyboard(tree.input, NAMES.__getitem__))
        self._page = page
        self._mixer = WebMixer(page.sound, folders)
        self._last_frame = 0.0
        self._ticks_to_wait = 0
        # What is loaded by now lives until exit, so the collector need not scan it again.
        gc.freeze()
        tree.display.hints.chores = deque()

    def frame(self, now: float, width: int, height: int) -> None:
        display = self.tree.display
        if (width, height) != display.window.size:
            display.window.size = (width, height)
        elif self._ticks_to_wait and self._pacer.wait(now, self._ticks_to_wait, display.speed) > SLACK:
            return
        start = time.perf_counter()
        self._advance(now, now - self._last_frame)
        self._last_frame = now
        if display.to_clipboard is not None:
            self._page.copy(display.to_clipboard)
            display.to_clipboard = None
        if display.fullscreen != self._is_fullscreen:
            self._is_fullscreen = display.fullscreen
            self._page.setFullscreen(display.fullscreen)
        if not self._is_hidden and (runs := self._changed_runs((width, height))) is not None:
            self._renderer.show(runs, (width, height))
        self._note_cost(time.perf_counter() - start)
        # The first frame is shown before any of the slow work.
        if display.hints.chores and self._ticks_to_wait and not self._is_hidden:
            do_chores(display.hints.chores, self._renderer, time.perf_counter)
        self._ticks_to_wait = self._ticks_between_frames()

    def on_key(self, code: str, pressed: bool, has_alt: bool) -> bool:
        """Returns whether the game knows the key."""
        if pressed:
            self._keyboard.press(SYMBOLS.get(code), ALT if has_alt else 0)
            self._wake()
        else:
            self._keyboard.release(SYMBOLS.get(code))
        return code in SYMBOLS

    def on_layout(self, layout: Iterable[tuple[str, str]]) -> None:
        """What each key types, where the browser tells."""
        named = ((keys.KEYS[code], text) for code, text in layout if code in keys.KEYS)
        self.tree.display.window.key_caps = {name: KeyCap(text) for name, text in named if text != name}

    def on_named_key(self, name: str, pressed: bool) -> None:
        """From the wheel, or a control on a touch screen."""
        self.tree.input.key(name, pressed)
        self._wake()

    def on_pointer(self, x: float, y: float, button: int | None = None, pressed: bool = False) -> None:
        """In the canvas element's pixels."""
        size = self.tree.display.window.size
        position = to_canvas(x, size[1] - y, size_of(self.tree), size)
        if button is None:
            self.tree.input.move_mouse(position)
        else:
            self.tree.input.key(keys.MOUSE_BUTTONS.get(button, "mouse_other"), pressed, position)
            self._wake()

    def on_pad(self, pad: int, x: float, y: float, *buttons: float) -> None:
        """A pad's whole state, whenever some of it has changed."""
        if self._is_unfocused:
            return
        pads = self.tree.input.pads
        value = dict(enumerate(buttons)).get
        for number, name in keys.PAD_BUTTONS.items():
            pads.button(pad, name, value(number, 0) > 0.5)
        for number, name in keys.PAD_TRIGGERS.items():
            pads.trigger(pad, name, value(number, 0))
        across = value(keys.PAD_RIGHT, 0) - value(keys.PAD_LEFT, 0)
        pads.dpad(pad, across, value(keys.PAD_DOWN, 0) - value(keys.PAD_UP, 0))
        pads.stick(pad, x, y)
        self._wake()

    def on_unplug(self, pad: int) -> None:
        self.tree.input.pads.unplug(pad)

    def on_activate(self) -> None:
        """A hidden page gets no frames, so the game may not have paused yet."""
        self._is_unfocused = False

    def on_context_restored(self) -> None:
        self._renderer.restore()
        self.on_show()

    def on_sounds_arrived(self) -> None:
        self._mixer.reload()

    def close(self) -> None:
        self._mixer.stop()

    def _wake(self) -> None:
        """An idle screen skips frames, but a press should not wait for that."""
        self._ticks_to_wait = min(self._ticks_to_wait, 1)
