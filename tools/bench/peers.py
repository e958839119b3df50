"""Each peer's fastest way that we know to draw a storm. None runs a line of Python for each bullet."""

import itertools
import os
from collections.abc import Iterable
from typing import Any

import numpy as np
import pyglet
from PIL import Image

from engine.backend.context import open_window
from tools.bench.bullets import Bullets, Storm
from tools.bench.stage import HEIGHT, SIZE, WIDTH
from tools.bench.timing import Call

ROTATIONS = 64

POINT_VERTEX = f"""#version 330 core
layout(location = 0) in vec2 place;
layout(location = 1) in vec2 stride;
uniform float side;
flat out vec2 heading;
void main() {{
    gl_Position = vec4((place / vec2({WIDTH}, {HEIGHT}) * 2.0 - 1.0) * vec2(1, -1), 0, 1);
    gl_PointSize = side;
    heading = normalize(stride);
}}"""
PLAIN_FRAGMENT = """#version 330 core
uniform sampler2D picture;
out vec4 color;
void main() { color = texture(picture, gl_PointCoord); }"""
TURNED_FRAGMENT = """#version 330 core
flat in vec2 heading;
uniform sampler2D picture;
out vec4 color;
void main() {
    vec2 from = gl_PointCoord - 0.5;
    color = texture(picture, vec2(dot(from, heading), dot(from, vec2(-heading.y, heading.x))) + 0.5);
}"""


def pygame_screen() -> tuple[Any, Any]:
    """The module, and its window's surface."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # Otherwise SDL shows its surface through OpenGL, which on software GL costs more than all the blits.
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    import pygame

    return pygame, pygame.display.set_mode(SIZE)


def pygame_blits(storm: Storm, bullets: Bullets) -> Call:
    """One `fblits`, from rotations that are made beforehand."""
    pygame, screen = pygame_screen()
    picture = storm.picture
    surface = pygame.image.frombytes(picture.tobytes(), picture.size, "RGBA")
    # The quickest of pygame's blits: run-length coding for the opaque, premultiplied alpha for the soft.
    opaque = surface.convert()
    opaque.set_colorkey("black", pygame.RLEACCEL)
    blend = pygame.BLEND_PREMULTIPLIED if storm.turn else 0
    rotations = np.empty(ROTATIONS, object)
    for index in range(ROTATIONS):
        turned = pygame.transform.rotate(surface.convert_alpha(), -360 * index / ROTATIONS)
        rotations[index] = turned.subsurface(turned.get_bounding_rect()).copy().premul_alpha()
    halves = np.array([each.get_size() for each in rotations], np.float32) / 2

    def draw() -> None:
        looks: Iterable[Any]
        if storm.turn:
            chosen = np.rint(bullets.angles * (ROTATIONS / 360)).astype(np.intp) % ROTATIONS
            looks = rotations[chosen].tolist()
            corners = bullets.points - halves.take(chosen, axis=0)
        else:
            looks = itertools.repeat(opaque)
            corners = bullets.points - picture.width / 2
        places = zip(*corners.T.astype(np.int32).tolist(), strict=True)
        screen.fill(0)
        screen.fblits(zip(looks, places, strict=False), blend)
        pygame.display.flip()

    return draw


def arcade_sprite_list(storm: Storm, bullets: Bullets) -> Call:
    """A `SpriteList` whose buffer of places and angles is written whole, past its sprites."""
    import arcade

    window = arcade.Window(*SIZE, vsync=False, antialiasing=False)
    texture = arcade.Texture(storm.picture)
    sprites = arcade.SpriteList(capacity=len(storm.movers))
    sprites.extend(arcade.BasicSprite(texture) for _ in storm.movers)
    sprites.blend = bool(storm.turn)
    sprites.write_sprite_buffers_to_gpu()
    rows = np.zeros((len(storm.movers), 4), np.float32)

    def draw() -> None:
        rows[:, 0] = bullets.points[:, 0]
        rows[:, 1] = HEIGHT - bullets.points[:, 1]
        if storm.turn:
            rows[:, 3] = bullets.angles
        sprites.data.storage_positions_angle.write(rows)
        window.clear()
        sprites.draw(pixelated=True)
        window.ctx.finish()
        window.flip()

    return draw


def arcade_shader(storm: Storm, bullets: Bullets) -> Call:
    """A point for each bullet, through `arcade.gl` and a shader of one's own."""
    import arcade

    window = arcade.Window(*SIZE, vsync=False, antialiasing=False)
    context = window.ctx
    picture = as_a_point(storm.picture)
    program = context.program(vertex_shader=POINT_VERTEX, fragment_shader=fragment_of(storm))
    program["side"] = picture.width
    texture = context.texture(picture.size, data=picture.tobytes(), filter=(context.NEAREST,) * 2)
    texture.wrap_x = texture.wrap_y = context.CLAMP_TO_EDGE
    columns = columns_of(storm, bullets)
    buffers = {name: context.buffer(reserve=column.nbytes) for name, column in columns.items()}
    points = context.geometry([arcade.gl.BufferDescription(buffers[name], "2f", [name]) for name in buffers])
    context.enable(pyglet.gl.GL_PROGRAM_POINT_SIZE, *([context.BLEND] if storm.turn else []))

    def draw() -> None:
        for name, column in columns.items():
            buffers[name].write(column)
        window.clear()
        texture.use()
        points.render(program, mode=context.POINTS)
        context.finish()
        window.flip()

    return draw


def pyglet_shader(storm: Storm, bullets: Bullets) -> Call:
    """The same points on bare pyglet, which is what the engine stands on."""
    window = open_window(SIZE, "Benchmark", vsync=False)
    from pyglet import gl, image
    from pyglet.graphics.shader import Shader, ShaderProgram

    picture = as_a_point(storm.picture)
    program = ShaderProgram(Shader(POINT_VERTEX, "vertex"), Shader(fragment_of(storm), "fragment"))
    program["side"] = picture.width
    texture = image.ImageData(*picture.size, "RGBA", picture.tobytes()).get_texture()
    gl.glBindTexture(texture.target, texture.id)
    for setting in (gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER):
        gl.glTexParameteri(texture.target, setting, gl.GL_NEAREST)
    for setting in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
        gl.glTexParameteri(texture.target, setting, gl.GL_CLAMP_TO_EDGE)
    points = program.vertex_list(len(storm.movers), gl.GL_POINTS)
    gl.glEnable(gl.GL_PROGRAM_POINT_SIZE)
    if storm.turn:
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA)

    def draw() -> None:
        for name, column in columns_of(storm, bullets).items():
            np.ctypeslib.as_array(getattr(points, name))[:] = column
        window.clear()
        gl.glBindTexture(texture.target, texture.id)
        with program:
            points.draw(gl.GL_POINTS)
        gl.glFinish()
        window.flip()

    return draw


def fragment_of(storm: Storm) -> str:
    return TURNED_FRAGMENT if storm.turn else PLAIN_FRAGMENT


def columns_of(storm: Storm, bullets: Bullets) -> dict[str, Any]:
    """The shader's inputs, as views that follow the bullets."""
    places = {"place": bullets.places.view(np.float32)}
    return {**places, "stride": bullets.steps.view(np.float32)} if storm.turn else places


def as_a_point(picture: Image.Image) -> Image.Image:
    """A point is square. An oval gets a clear rim, for the corners that turn past its edge."""
    if picture.width == picture.height:
        return picture
    side = picture.width + 2
    point = Image.new("RGBA", (side, side))
    point.paste(picture, (1, (side - picture.height) // 2))
    return point
