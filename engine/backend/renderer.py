"""Draws a tree's runs with OpenGL, at the canvas's own size, and scales the result to the window."""

import ctypes
from typing import Any

from PIL import Image
from pyglet import gl

from engine.assets.folders import Folders
from engine.backend import shaders
from engine.backend.atlas import Page
from engine.backend.batch import QUAD, Batch, Quads, Run, Swarm
from engine.backend.letterbox import letterbox
from engine.core.color import BLACK
from engine.core.tree import SceneTree

POINTS_A_CALL = 20_000
"""A larger swarm goes in parts, so that software GL fills one while it sets up the next."""
GL_POINT_SPRITE = 0x8861


def _generate(function: Any) -> int:
    name = gl.GLuint()
    function(1, ctypes.byref(name))
    return int(name.value)


def _is_core_profile() -> bool:
    mask = gl.GLint()
    gl.glGetIntegerv(gl.GL_CONTEXT_PROFILE_MASK, ctypes.byref(mask))
    return bool(mask.value & gl.GL_CONTEXT_CORE_PROFILE_BIT)


def _smooth(smoothing: int) -> None:
    for setting in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
        gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, smoothing)


def _texture(size: tuple[int, int]) -> int:
    texture = _generate(gl.glGenTextures)
    gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
    # Asked for like this, Mesa stores it as BGRA, the only order that software GL has a fast path for.
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
    _smooth(gl.GL_NEAREST)
    for setting in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
        gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, gl.GL_CLAMP_TO_EDGE)
    return texture


class _Program:
    def __init__(self, sources: tuple[str, str]) -> None:
        self.id = gl.glCreateProgram()
        for kind, source in zip((gl.GL_VERTEX_SHADER, gl.GL_FRAGMENT_SHADER), sources, strict=True):
            shader = gl.glCreateShader(kind)
            text = ctypes.cast(ctypes.create_string_buffer(source.encode()), ctypes.POINTER(gl.GLchar))
            gl.glShaderSource(shader, 1, ctypes.byref(text), None)
            gl.glCompileShader(shader)
            gl.glAttachShader(self.id, shader)
        gl.glLinkProgram(self.id)
        linked = gl.GLint()
        gl.glGetProgramiv(self.id, gl.GL_LINK_STATUS, ctypes.byref(linked))
        if not linked.value:
            log = ctypes.create_string_buffer(2000)
            gl.glGetProgramInfoLog(self.id, len(log), None, log)
            raise RuntimeError(f"the graphics driver refused a shader: {log.value.decode(errors='replace')}")
        self.vertex_array, self.buffer = _generate(gl.glGenVertexArrays), _generate(gl.glGenBuffers)
        self._uniforms: dict[str, int] = {}

    def use(self) -> None:
        gl.glUseProgram(self.id)
        gl.glBindVertexArray(self.vertex_array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self.buffer)

    def __getitem__(self, uniform: str) -> int:
        if uniform not in self._uniforms:
            self._uniforms[uniform] = gl.glGetUniformLocation(self.id, uniform.encode())
        return self._uniforms[uniform]


class Renderer:
    """Needs a current OpenGL 3.3 context."""

    def __init__(self, folders: Folders, size: tuple[int, int]) -> None:
        self.folders, self.size = folders, size
        self.batch = Batch(folders)
        self._asset_version = 0
        self._programs: dict[tuple[str, str], _Program] = {}
        self._target = _texture(size)
        self._framebuffer = _generate(gl.glGenFramebuffers)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._framebuffer)
        gl.glFramebufferTexture2D(
            gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self._target, 0
        )
        gl.glEnable(gl.GL_PROGRAM_POINT_SIZE)
        # Windows gives a compatibility context, where gl_PointCoord is undefined without this.
        if not _is_core_profile():
            gl.glEnable(GL_POINT_SPRITE)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        self._use(shaders.QUADS)
        for index, (count, start) in enumerate(((2, 0), (4, 2), (4, 6), (4, 10))):
            gl.glEnableVertexAttribArray(index)
            gl.glVertexAttribPointer(index, count, gl.GL_FLOAT, False, QUAD.size, 4 * start)
            gl.glVertexAttribDivisor(index, 1)

    def collect(self, tree: SceneTree) -> list[Run]:
        atlas, display = self.batch.atlas, tree.display
        if display.asset_version != self._asset_version or display.recolor != atlas.recolor:
            self._asset_version, self.batch = display.asset_version, Batch(self.folders, display.recolor)
            self.batch.atlas.retired += atlas.pages + atlas.retired
        return self.batch.collect(tree)

    def show(self, runs: list[Run], window: tuple[int, int]) -> None:
        """Draw into the window's back buffer, letterboxed."""
        if window == self.size:
            self._draw(runs, 0)
            return
        self._draw(runs, self._framebuffer)
        box = letterbox(self.size, window)
        left, top, right, bottom = map(int, box)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, 0)
        if tuple(box.size) != window:
            gl.glClearColor(0, 0, 0, 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        # On software GL, a quad is three times as fast as a blit.
        scale = box.size.x / self.size[0]
        program = self._use(shaders.WHOLE_SCALE if scale.is_integer() else shaders.SHARP_SCALE)
        gl.glViewport(left, top, right - left, bottom - top)
        gl.glDisable(gl.GL_BLEND)
        gl.glUniform1f(program["scale"], max(scale, 1.0))
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._target)
        _smooth(gl.GL_NEAREST if scale.is_integer() else gl.GL_LINEAR)
        gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)

    def capture(self, tree: SceneTree) -> Image.Image:
        """The picture at the canvas's own size."""
        self._draw(self.collect(tree), self._framebuffer)
        pixels = ctypes.create_string_buffer(4 * self.size[0] * self.size[1])
        gl.glReadPixels(0, 0, *self.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        return Image.frombytes("RGB", self.size, pixels.raw, "raw", "RGBX", 0, -1)

    def _draw(self, runs: list[Run], framebuffer: int) -> None:
        self._upload()
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, framebuffer)
        gl.glViewport(0, 0, *self.size)
        gl.glClearColor(*BLACK)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glEnable(gl.GL_BLEND)
        for run in runs:
            if isinstance(run, Quads):
                self._use(shaders.QUADS, run.page)
                data = b"".join(run.parts)
                gl.glBufferData(gl.GL_ARRAY_BUFFER, len(data), data, gl.GL_STREAM_DRAW)
                gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, len(data) // QUAD.size)
            else:
                self._draw_swarm(run)

    def _draw_swarm(self, swarm: Swarm) -> None:
        program = self._use(shaders.TURNED_POINTS if swarm.rotates else shaders.POINTS, swarm.page)
        red, green, blue, alpha = swarm.tint
        gl.glUniform4f(program["tint"], red * alpha, green * alpha, blue * alpha, alpha)
        gl.glUniform2f(program["offset"], *swarm.offset)
        looks = [number for region in swarm.regions for number in region[1:]]
        gl.glUniform4fv(program["looks"], len(swarm.regions), (gl.GLfloat * len(looks))(*looks))
        count = len(swarm.kinds)
        columns: list[Any] = [*swarm.positions, swarm.kinds, *(swarm.headings if swarm.rotates else ())]
        gl.glBufferData(gl.GL_ARRAY_BUFFER, 4 * count * len(columns), None, gl.GL_STREAM_DRAW)
        for index, column in enumerate(columns):
            start, kind = 4 * count * index, gl.GL_UNSIGNED_BYTE if column is swarm.kinds else gl.GL_FLOAT
            gl.glBufferSubData(gl.GL_ARRAY_BUFFER, start, column.nbytes, column.ctypes.data)
            gl.glEnableVertexAttribArray(index)
            gl.glVertexAttribPointer(index, 1, kind, False, 0, start)
        guard = shaders.GUARD
        gl.glViewport(-guard, -guard, self.size[0] + 2 * guard, self.size[1] + 2 * guard)
        for first in range(0, count, POINTS_A_CALL):
            if first:
                gl.glFlush()
            gl.glDrawArrays(gl.GL_POINTS, first, min(POINTS_A_CALL, count - first))
        gl.glViewport(0, 0, *self.size)

    def _use(self, sources: tuple[str, str], page: Page | None = None) -> _Program:
        if sources not in self._programs:
            self._programs[sources] = _Program(sources)
        program = self._programs[sources]
        program.use()
        gl.glUniform2f(program["screen"], *self.size)
        if page is not None:
            gl.glBindTexture(gl.GL_TEXTURE_2D, page.texture)
            gl.glUniform2f(program["page"], *page.size)
        return program

    def _upload(self) -> None:
        atlas = self.batch.atlas
        while atlas.retired:
            gl.glDeleteTextures(1, ctypes.byref(gl.GLuint(atlas.retired.pop().texture)))
        for page in atlas.pages:
            if page.uploads:
                page.texture = page.texture or _texture(page.size)
                gl.glBindTexture(gl.GL_TEXTURE_2D, page.texture)
                for x, y, image in page.uploads:
                    pixels = image.convert("RGBa").tobytes()
                    gl.glTexSubImage2D(
                        gl.GL_TEXTURE_2D, 0, x, y, *image.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels
                    )
                page.uploads.clear()
