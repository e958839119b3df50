"""Draws a tree's runs with OpenGL, at the canvas's own size, and scales the result to the window."""

import ctypes
from collections import deque
from collections.abc import Sequence
from typing import Any

from PIL import Image
from pyglet import gl

from engine.assets.folders import Folders
from engine.backend import shaders
from engine.backend.atlas import AtlasPage
from engine.backend.composer import Composer
from engine.backend.frame import QUAD, Quads, Run, Swarm
from engine.core.color import Color
from engine.core.geometry import Rect
from engine.core.tree import SceneTree

POINTS_A_CALL = 20_000
"""A larger swarm goes in parts, so that software GL fills one while it sets up the next."""
SWARM_BUFFERS = 6
"""Two frames of three swarms."""
COLUMNS = (gl.GL_FLOAT, gl.GL_FLOAT, gl.GL_UNSIGNED_BYTE, gl.GL_FLOAT, gl.GL_FLOAT)
"""A swarm's x, y, kind, and the x and y of its heading."""
GL_POINT_SPRITE = 0x8861
CORNERS = (gl.GLfloat * 8)(0, 0, 1, 0, 0, 1, 1, 1)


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


def _fitted(size: tuple[int, int]) -> tuple[int, int]:
    """A picture that is longer than the driver allows has a page to itself, stored with less detail."""
    most = gl.GLint()
    gl.glGetIntegerv(gl.GL_MAX_TEXTURE_SIZE, most)
    return min(size[0], most.value), min(size[1], most.value)


def _texture(size: tuple[int, int]) -> int:
    texture = _generate(gl.glGenTextures)
    gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
    # Asked for like this, Mesa stores it as BGRA, the only order that software GL has a fast path for.
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
    _smooth(gl.GL_NEAREST)
    for setting in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
        gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, gl.GL_CLAMP_TO_EDGE)
    return texture


class _Target:
    def __init__(self, size: tuple[int, int]) -> None:
        self.texture = _texture(size)
        self.framebuffer = _generate(gl.glGenFramebuffers)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.framebuffer)
        gl.glFramebufferTexture2D(
            gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self.texture, 0
        )
        self._smoothing = gl.GL_NEAREST

    def smooth(self, smoothing: int) -> None:
        """While its texture is bound."""
        if smoothing != self._smoothing:
            self._smoothing = smoothing
            _smooth(smoothing)


class _SwarmBuffer:
    """The columns of a swarm. Several are used in turn, so that none is written while the GPU still reads it.

    Asking for new storage each time costs page faults, which doubled the `turned` benchmark's frame.
    """

    def __init__(self) -> None:
        self._vertex_array = _generate(gl.glGenVertexArrays)
        self._buffer = _generate(gl.glGenBuffers)
        self._column_size = 0

    def fill(self, columns: list[Any]) -> None:
        gl.glBindVertexArray(self._vertex_array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        if columns[0].nbytes > self._column_size:
            self._column_size = 2 * columns[0].nbytes
            gl.glBufferData(gl.GL_ARRAY_BUFFER, len(COLUMNS) * self._column_size, None, gl.GL_DYNAMIC_DRAW)
            for index, kind in enumerate(COLUMNS):
                gl.glEnableVertexAttribArray(index)
                gl.glVertexAttribPointer(index, 1, kind, False, 0, index * self._column_size)
        for index, column in enumerate(columns):
            gl.glBufferSubData(gl.GL_ARRAY_BUFFER, index * self._column_size, column.nbytes, column.tobytes())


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
        self.vertex_array = _generate(gl.glGenVertexArrays)
        self.buffer = _generate(gl.glGenBuffers)
        self._uniforms: dict[str, int] = {}
        self._values: dict[str, Sequence[float]] = {}
        # A compatibility context may draw nothing unless attribute 0 is fed for each vertex.
        gl.glBindVertexArray(self.vertex_array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, _generate(gl.glGenBuffers))
        gl.glBufferData(gl.GL_ARRAY_BUFFER, ctypes.sizeof(CORNERS), CORNERS, gl.GL_STATIC_DRAW)
        gl.glEnableVertexAttribArray(0)
        gl.glVertexAttribPointer(0, 2, gl.GL_FLOAT, False, 0, 0)

    def set(self, uniform: str, numbers: Sequence[float]) -> None:
        """One number, two, or any count of fours. A program keeps them, and a call of OpenGL is slow."""
        if self._values.get(uniform) != numbers:
            self._values[uniform] = numbers
            if len(numbers) <= 2:
                (gl.glUniform1f if len(numbers) == 1 else gl.glUniform2f)(self[uniform], *numbers)
            else:
                gl.glUniform4fv(self[uniform], len(numbers) // 4, (gl.GLfloat * len(numbers))(*numbers))

    def __getitem__(self, uniform: str) -> int:
        if uniform not in self._uniforms:
            self._uniforms[uniform] = gl.glGetUniformLocation(self.id, uniform.encode())
        return self._uniforms[uniform]


class Renderer(Composer):
    """Needs a current OpenGL 3.3 context."""

    def __init__(self, folders: Folders, size: tuple[int, int]) -> None:
        super().__init__(folders, size)
        self._programs: dict[tuple[str, str], _Program] = {}
        self._swarm_buffers = deque(_SwarmBuffer() for _ in range(SWARM_BUFFERS))
        self._program: _Program | None = None
        self._targets: dict[tuple[tuple[int, int], str], _Target] = {}
        gl.glEnable(gl.GL_PROGRAM_POINT_SIZE)
        # Windows gives a compatibility context, where gl_PointCoord is undefined without this.
        if not _is_core_profile():
            gl.glEnable(GL_POINT_SPRITE)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        self._use(shaders.QUADS)
        for index, (count, start) in enumerate(((2, 0), (4, 2), (4, 6), (4, 10)), start=1):
            gl.glEnableVertexAttribArray(index)
            gl.glVertexAttribPointer(index, count, gl.GL_FLOAT, False, QUAD.size, 4 * start)
            gl.glVertexAttribDivisor(index, 1)

    def capture(self, tree: SceneTree) -> Image.Image:
        """The picture at the canvas's own size."""
        runs = self.collect(tree)
        self._compose(runs, self._target(self.size, "capture").framebuffer, self.size)
        pixels = ctypes.create_string_buffer(4 * self.size[0] * self.size[1])
        gl.glReadPixels(0, 0, *self.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        return Image.frombytes("RGB", self.size, pixels.raw, "raw", "RGBX", 0, -1)

    def _compose(self, runs: list[Run], framebuffer: int, window: tuple[int, int]) -> None:
        # The editor draws its panels with programs of its own.
        self._program = None
        super()._compose(runs, framebuffer, window)

    def _canvas(self, size: tuple[int, int]) -> tuple[int, int]:
        target = self._target(size, "canvas")
        return target.framebuffer, target.texture

    def _target(self, size: tuple[int, int], purpose: str) -> _Target:
        if (size, purpose) not in self._targets:
            self._targets[size, purpose] = _Target(size)
        return self._targets[size, purpose]

    def _fit(
        self, texture: int, framebuffer: int, box: Rect, window: tuple[int, int], is_lowest: bool
    ) -> None:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, framebuffer)
        if is_lowest:
            gl.glDisable(gl.GL_BLEND)
            if tuple(box.size) != window:
                gl.glClearColor(0, 0, 0, 1)
                gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        # On software GL, a quad is three times as fast as a blit.
        scale = box.size.x / self._drawn_size[0]
        program = self._use(shaders.WHOLE_SCALE if scale.is_integer() else shaders.SHARP_SCALE)
        self._set_viewport(box)
        program.set("scale", (max(scale, 1.0),))
        gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
        self._target(self._drawn_size, "canvas").smooth(gl.GL_NEAREST if scale.is_integer() else gl.GL_LINEAR)
        gl.glDrawArrays(gl.GL_TRIANGLE_STRIP, 0, 4)

    def _set_viewport(self, box: Rect) -> None:
        left, top, right, bottom = box
        gl.glViewport(int(left), int(top), int(right - left), int(bottom - top))

    def _clear(self, framebuffer: int, background: Color) -> None:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, framebuffer)
        gl.glViewport(0, 0, *self._drawn_size)
        gl.glClearColor(*background)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glEnable(gl.GL_BLEND)

    def _draw_quads(self, quads: Quads) -> None:
        self._use(shaders.QUADS, quads.page)
        data = b"".join(quads.parts)
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(data), data, gl.GL_STREAM_DRAW)
        gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, len(data) // QUAD.size)

    def _draw_swarm(self, swarm: Swarm) -> None:
        is_turned = swarm.is_turned
        program = self._use(shaders.TURNED_POINTS if is_turned else shaders.POINTS, swarm.page)
        red, green, blue, alpha = swarm.tint
        program.set("tint", (red * alpha, green * alpha, blue * alpha, alpha))
        program.set("offset", swarm.offset)
        program.set("looks", swarm.looks)
        count = len(swarm.kinds)
        self._swarm_buffers.rotate()
        self._swarm_buffers[0].fill([*swarm.positions, swarm.kinds, *(swarm.headings if is_turned else ())])
        guard = shaders.GUARD
        gl.glViewport(-guard, -guard, self._drawn_size[0] + 2 * guard, self._drawn_size[1] + 2 * guard)
        for first in range(0, count, POINTS_A_CALL):
            if first:
                gl.glFlush()
            gl.glDrawArrays(gl.GL_POINTS, first, min(POINTS_A_CALL, count - first))
        gl.glViewport(0, 0, *self._drawn_size)

    def _use(self, sources: tuple[str, str], page: AtlasPage | None = None) -> _Program:
        if sources not in self._programs:
            self._programs[sources] = _Program(sources)
        program = self._programs[sources]
        if program is not self._program:
            self._program = program
            gl.glUseProgram(program.id)
            if sources not in (shaders.POINTS, shaders.TURNED_POINTS):
                gl.glBindVertexArray(program.vertex_array)
                gl.glBindBuffer(gl.GL_ARRAY_BUFFER, program.buffer)
        program.set("screen", self._drawn_size)
        if page is not None:
            gl.glBindTexture(gl.GL_TEXTURE_2D, page.texture)
            program.set("page", page.size)
        return program

    def _upload(self) -> None:
        atlas = self.batch.atlas
        while atlas.retired:
            gl.glDeleteTextures(1, ctypes.byref(gl.GLuint(atlas.retired.pop().texture)))
        for page in atlas.pages:
            if page.uploads:
                size = _fitted(page.size)
                page.texture = page.texture or _texture(size)
                gl.glBindTexture(gl.GL_TEXTURE_2D, page.texture)
                for x, y, image in page.uploads:
                    fitted = image if size == page.size else image.resize(size)
                    pixels = fitted.convert("RGBa").tobytes()
                    gl.glTexSubImage2D(
                        gl.GL_TEXTURE_2D, 0, x, y, *fitted.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels
                    )
                page.uploads.clear()
