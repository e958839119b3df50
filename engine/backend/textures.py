"""Pictures of scenes as textures, for a tool to place among its panels."""

import ctypes

import numpy as np
from pyglet import gl

from engine.backend.batch import Batch
from engine.backend.frame import QUAD, Quads, Run, Swarm
from engine.backend.renderer import Renderer, _Target


class Textures(Renderer):
    """Needs a current OpenGL 3.3 context. Each method returns the name of a texture."""

    def of_runs(
        self,
        slot: str,
        batch: Batch,
        runs: list[Run],
        size: tuple[int, int],
        pixels: tuple[int, int],
        corner: tuple[float, float] = (0, 0),
        scale: float = 1.0,
    ) -> int:
        """What lies from `corner` on, drawn at `scale` on a canvas of `size`, and then fitted to `pixels`.

        A slot keeps its picture, bottom row first, until it is given another.
        """
        self._adopt(batch)
        self.size = size
        for key in [key for key in self._targets if key[1] == slot and key[0] != pixels]:
            _delete(self._targets.pop(key))
        canvases = [key for key in self._targets if key[1] == "canvas" and key[0] != size]
        for key in canvases[:-3]:
            _delete(self._targets.pop(key))
        target = self._target(pixels, slot)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        is_plain = corner == (0, 0) and scale == 1
        self._compose(
            runs if is_plain else [_moved(run, corner, scale) for run in runs], target.framebuffer, pixels
        )
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)
        return target.texture

    def upload(self, batch: Batch) -> None:
        """Give each page of its atlas a texture."""
        self._adopt(batch)
        self._upload()

    def _adopt(self, batch: Batch) -> None:
        if batch is not self.batch:
            batch.atlas.retired += self.batch.atlas.pages + self.batch.atlas.retired
            self.batch = batch


def _moved(run: Run, corner: tuple[float, float], scale: float) -> Run:
    if isinstance(run, Swarm):
        return run._replace(offset=(run.offset[0] - corner[0], run.offset[1] - corner[1]))
    if isinstance(run, Quads):
        quads = np.frombuffer(b"".join(run.parts), np.float32).reshape(-1, QUAD.size // 4).copy()
        quads[:, :2] -= corner
        quads[:, :6] *= scale
        return Quads(run.page, [quads.tobytes()])
    return run


def _delete(target: _Target) -> None:
    gl.glDeleteFramebuffers(1, ctypes.byref(gl.GLuint(target.framebuffer)))
    gl.glDeleteTextures(1, ctypes.byref(gl.GLuint(target.texture)))
