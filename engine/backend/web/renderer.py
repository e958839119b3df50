"""Hands a frame's runs to WebGL 2, through `page/graphics.js`."""

import array
import itertools
from typing import Any

from engine.assets.folders import Folders
from engine.backend import shaders
from engine.backend.batch import Batch
from engine.backend.composer import Composer
from engine.backend.frame import Quads, Swarm
from engine.core.color import Color
from engine.core.geometry import Rect

PROGRAMS = {
    "quads": shaders.QUADS,
    "points": shaders.POINTS,
    "turned": shaders.TURNED_POINTS,
    "whole": shaders.WHOLE_SCALE,
    "sharp": shaders.SHARP_SCALE,
}
DESKTOP_HEADER = "#version 330 core"
WEB_HEADER = "#version 300 es\nprecision highp float;"


class WebRenderer(Composer):
    def __init__(self, graphics: Any, folders: Folders, size: tuple[int, int]) -> None:
        super().__init__(folders, size)
        self._graphics = graphics
        self._numbers = itertools.count(1)
        self._canvases: dict[tuple[int, int], int] = {}
        self._compile()

    def restore(self) -> None:
        """Make all again, after the browser has taken the context away."""
        self.batch = Batch(self.batch.atlas.folders, self.batch.atlas.recolor)
        self._canvases.clear()
        self._compile()

    def _compile(self) -> None:
        for name, sources in PROGRAMS.items():
            self._graphics.addProgram(name, *(each.replace(DESKTOP_HEADER, WEB_HEADER) for each in sources))

    def _upload(self) -> None:
        atlas = self.batch.atlas
        while atlas.retired:
            self._graphics.deleteTexture(atlas.retired.pop().texture)
        for page in atlas.pages:
            if page.uploads:
                most = self._graphics.largestSide
                size = (min(page.size[0], most), min(page.size[1], most))
                if not page.texture:
                    page.texture = next(self._numbers)
                    self._graphics.addTexture(page.texture, *size)
                for x, y, image in page.uploads:
                    fitted = image if size == page.size else image.resize(size)
                    self._graphics.upload(page.texture, x, y, *fitted.size, fitted.tobytes())
                page.uploads.clear()

    def _canvas(self, size: tuple[int, int]) -> tuple[int, int]:
        if size not in self._canvases:
            self._canvases[size] = next(self._numbers)
            self._graphics.addCanvas(self._canvases[size], *size)
        return self._canvases[size], self._canvases[size]

    def _clear(self, framebuffer: int, background: Color) -> None:
        self._graphics.clear(framebuffer, *self._drawn_size, background[3])

    def _draw_quads(self, quads: Quads) -> None:
        self._graphics.drawQuads(quads.page.texture, *quads.page.size, b"".join(quads.parts))

    def _draw_swarm(self, swarm: Swarm) -> None:
        is_turned = swarm.is_turned
        red, green, blue, alpha = swarm.tint
        tint = (red * alpha, green * alpha, blue * alpha, alpha)
        uniforms = array.array("f", (*tint, *swarm.offset, *swarm.looks))
        columns = (*swarm.positions, swarm.kinds.astype("f"), *(swarm.headings if is_turned else ()))
        data = b"".join([column.tobytes() for column in columns])
        page = swarm.page
        self._graphics.drawSwarm(page.texture, page.size[0], is_turned, shaders.GUARD, bytes(uniforms), data)

    def _fit(
        self, texture: int, framebuffer: int, box: Rect, window: tuple[int, int], is_lowest: bool
    ) -> None:
        self._set_viewport(box)
        self._graphics.fit(texture, framebuffer, box.size.x / self._drawn_size[0], is_lowest)

    def _set_viewport(self, box: Rect) -> None:
        self._graphics.setViewport(box.left, box.top, box.size.x, box.size.y)
