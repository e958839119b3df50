"""The steps from a tree to a window's picture, whichever graphics library takes them."""

import abc
from collections.abc import Iterator

from engine.assets.folders import Folders
from engine.backend.batch import Batch
from engine.backend.frame import Quads, Run, Swarm, Underlay
from engine.backend.letterbox import letterbox
from engine.core.color import BLACK, Color
from engine.core.geometry import Rect
from engine.core.tree import SceneTree

CLEAR = Color(0, 0, 0, 0)


def _layers(top: Underlay) -> list[Underlay]:
    """Each canvas, from back to front."""
    return [*(layer for run in top.runs if isinstance(run, Underlay) for layer in _layers(run)), top]


class Composer(abc.ABC):
    """Textures and framebuffers go by number. Framebuffer 0 is the window."""

    def __init__(self, folders: Folders, size: tuple[int, int]) -> None:
        self.folders = folders
        self.size = size
        self.batch = Batch(folders)
        self._asset_version = 0
        self._drawn_size = size
        """Of the canvas that was drawn last."""

    def collect(self, tree: SceneTree) -> list[Run]:
        atlas = self.batch.atlas
        display = tree.display
        folders = display.hints.folders or self.folders
        if atlas.is_full or (display.hints.asset_version, display.recolor, folders) != (
            self._asset_version,
            atlas.recolor,
            atlas.folders,
        ):
            self._asset_version = display.hints.asset_version
            self.batch = Batch(folders, display.recolor)
            self.batch.atlas.retired += atlas.pages + atlas.retired
        return self.batch.collect(tree)

    def rehearse(self, tree: SceneTree) -> Iterator[None]:
        """Get ready what a tree's first frame needs, a picture at a step."""
        with self.batch.atlas.pictures_put_off() as pictures:
            self.batch.collect(tree)
        for picture in pictures:
            yield
            self.batch.atlas.picture(picture)
            yield
            self._upload()

    def show(self, runs: list[Run], window: tuple[int, int]) -> None:
        """Draw into the window's back buffer, letterboxed."""
        self._compose(runs, 0, window)

    def _compose(self, runs: list[Run], framebuffer: int, window: tuple[int, int]) -> None:
        self._upload()
        layers = _layers(Underlay(self.size, runs))
        if window == self.size and len(layers) == 1:
            self._draw(layers[0], framebuffer, BLACK)
            return
        for index, layer in enumerate(layers):
            canvas, texture = self._canvas(layer.size)
            self._draw(layer, canvas, CLEAR if index else BLACK)
            self._fit(texture, framebuffer, letterbox(layer.size, window), window, is_lowest=not index)
        if len(layers) > 1:
            self._veil_bars(window)

    def _veil_bars(self, window: tuple[int, int]) -> None:
        width, height = window
        left, top, right, bottom = letterbox(self.size, window)
        sides = (Rect(0, 0, left, height), Rect(right, 0, width, height))
        for bar in (*sides, Rect(left, 0, right, top), Rect(left, bottom, right, height)):
            if self.batch.screen_fills and min(bar.size) > 0:
                self._set_viewport(bar)
                self._draw_quads(Quads(self.batch.atlas.white.page, self.batch.screen_fills))

    def _draw(self, layer: Underlay, framebuffer: int, background: Color) -> None:
        self._drawn_size = layer.size
        self._clear(framebuffer, background)
        for run in layer.runs:
            if isinstance(run, Quads):
                self._draw_quads(run)
            elif isinstance(run, Swarm):
                self._draw_swarm(run)

    @abc.abstractmethod
    def _upload(self) -> None:
        """Bring the textures up to date with the atlas."""

    @abc.abstractmethod
    def _canvas(self, size: tuple[int, int]) -> tuple[int, int]:
        """A framebuffer of that size, and its texture."""

    @abc.abstractmethod
    def _clear(self, framebuffer: int, background: Color) -> None:
        """Start to draw a canvas there."""

    @abc.abstractmethod
    def _draw_quads(self, quads: Quads) -> None: ...

    @abc.abstractmethod
    def _draw_swarm(self, swarm: Swarm) -> None: ...

    @abc.abstractmethod
    def _fit(
        self, texture: int, framebuffer: int, box: Rect, window: tuple[int, int], is_lowest: bool
    ) -> None:
        """Scale the canvas that was drawn last into a box. The lowest replaces all that is there."""

    @abc.abstractmethod
    def _set_viewport(self, box: Rect) -> None: ...
