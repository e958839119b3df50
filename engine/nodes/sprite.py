import contextlib
from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from engine.core.canvas import Canvas, Part, Place
from engine.core.color import WHITE
from engine.core.geometry import ONE, ZERO, Rect, Vec2, new_tuple
from engine.core.node2d import Node2D
from engine.core.properties import (
    Caution,
    Count,
    Flaw,
    NonNegative,
    Range,
    SpriteName,
    Whole,
    exposed,
    prop,
    state,
    watched,
)
from engine.core.sheet import Cut, Tag, Texture, Timing
from engine.core.signals import Signal
from engine.core.tween import EPSILON
from engine.nodes.animation import Animation, Clip, clip_of_animation, clip_of_tag
from engine.nodes.cutting import FrameSize, Gap, cut_flaws, grid_in, own_count
from engine.scenes.errors import quoted, suggest
from engine.scenes.library import Library
from engine.scenes.origin import origin_of


class Sprite(Node2D):
    """A picture, or one frame of a sheet of them."""

    texture: SpriteName = prop("", "A PNG or a GIF in sprites/, without its suffix.")
    frames: Count = prop(1, "How many frames are side by side in the sheet.")
    rows: Count = prop(1, "How many rows of frames the sheet has.")
    frame: Whole = prop(0, "The frame shown, from 0.")
    row: Whole = prop(0, "The row shown, from 0.")
    centered: bool = prop(True, "Whether its position is its middle, or its top left corner.")
    glow: bool = prop(False, "Add its light to what is behind, instead of covering it.")
    frame_size: FrameSize | None = prop(None, "The size of a frame; the sheet then has as many as fit.")
    frame_margin: Gap = prop(0, "Pixels between the sheet's edge and its frames.")
    frame_spacing: Gap = prop(0, "Pixels between one frame and the next.")

    _looked_up: Texture | None = state()

    def paint(self, canvas: Canvas, place: Place) -> None:
        # Most sprites are a whole cell of a grid, under parents that are only moved. The general way paints
        # 3 times slower in the `sprites` benchmark, and a quarter slower in `animated`.
        x, y, rotation, scale_x, scale_y, tint, depth = place
        if not (
            self.visible
            and self.centered
            and self.texture
            and tint is WHITE
            and self.opacity == scale_x == scale_y == 1.0
            and not (rotation or self._children or canvas.observer)
            and not (self.frame_size or self.frame_margin or self.frame_spacing)
            and type(self).draw is Sprite.draw
        ):
            super().paint(canvas, place)
            return
        position, rotation, scale, tint = self.position, self.rotation, self.scale, self.tint
        x, y, depth = x + position[0], y + position[1], depth + self.z_index
        frames = self.frames
        frame = self.row * frames + self.frame
        if tint is WHITE and scale is ONE and not (rotation or self.glow):
            canvas.plain_sprite((self.texture, frame, frames, self.rows), x, y, depth)
        else:
            canvas.place = new_tuple(Place, (x, y, rotation, scale[0], scale[1], tint, depth))
            canvas.sprite(self.texture, ZERO, frame, (frames, self.rows), WHITE, self.glow)

    def draw(self, canvas: Canvas) -> None:
        if not self.texture:
            return
        at = ZERO if self.centered else self.extent(canvas).center
        if self.frame_size or self.frame_margin or self.frame_spacing:
            canvas.sprite(Part(self.texture, cut=self._frame_cut()), at, glow=self.glow)
        else:
            frames = self.frames
            canvas.sprite(
                self.texture, at, self.row * frames + self.frame, (frames, self.rows), WHITE, self.glow
            )

    def extent(self, canvas: Canvas) -> Rect:
        cut = self._frame_cut()
        if not self.texture:
            size = ZERO
        elif cut.size or cut.margin or cut.spacing or own_count(self._loaded_texture(), cut):
            size = canvas.sprite_size(Part(self.texture, cut=cut))
        else:
            width, height = canvas.sprite_size(self.texture)
            size = Vec2(width // self.frames, height // self.rows)
        return Rect.around(ZERO if self.centered else size / 2, size)

    def _frame_cut(self) -> Cut:
        size = (self.frame_size[0], self.frame_size[1]) if self.frame_size else None
        return Cut(
            self.frame, self.row, (self.frames, self.rows), size, self.frame_margin, self.frame_spacing
        )

    def _loaded_texture(self) -> str:
        """A scene's `texture` knows its file. One that Python gave is looked up, once."""
        if isinstance(self.texture, Texture) or not self.texture or not self.is_inside_tree:
            return self.texture
        if self._looked_up is None or self._looked_up != self.texture:
            self._looked_up = Texture(self.texture)
            with contextlib.suppress(LookupError):
                self._looked_up = self.tree.get(Library).sprites.texture(self.texture)
        return self._looked_up

    def flaws(self) -> Iterator[Flaw]:
        yield from cut_flaws(self.texture, self._frame_cut())
        if self.frame_size and self.rows > 1:
            yield Flaw("`frame_size` says how many rows there are; remove `rows`", ("rows",))
        columns, rows = grid_in(self.texture, self._frame_cut()) or (0, 0)
        if not self.frame_size and (columns, rows) == (self.frames, self.rows):
            for name, total in (("frame", self.frames), ("row", self.rows)):
                if getattr(self, name) >= total:
                    yield Flaw(
                        f"`{name}` counts from 0, so it must be less than `{name}s` ({total})", (name,)
                    )
        elif 0 < rows <= self.row:
            yield Flaw(f"`row` counts from 0, and `{self.texture}` has {rows}", ("row",))
        else:
            yield from self._frame_flaws(self.frame, "frame")

    def _frame_flaws(self, frame: int, *where: str | int) -> Iterator[Flaw]:
        columns, rows = grid_in(self.texture, self._frame_cut()) or (0, 0)
        if self.texture and 0 < (count := columns * (rows - self.row)) <= frame:
            start = f" from row {self.row} on" if self.row else ""
            yield Flaw(f"there is no frame {frame}: `{self.texture}` has 0 to {count - 1}{start}", where)


def _switch(sprite: "AnimatedSprite", name: str) -> str:
    if sprite.is_inside_tree and name != sprite.animation:
        sprite._rewind_clip(name)  # noqa: SLF001
        sprite.playing = True
    return name


class AnimatedSprite(Sprite):
    """A sprite that runs through the frames of its row or its file, or through a named animation."""

    fps: NonNegative = prop(8.0, "Frames a second, unless a GIF or Aseprite's JSON has the times.")
    playing: bool = prop(True, "Whether it is running.")
    loop: bool = prop(True, "Whether it starts again after the last frame.")
    first_frame: Whole = prop(0, "The frame that it starts again from.")
    last_frame: Whole | None = prop(None, "The last frame played; by default, the last of the row.")
    animations: dict[str, Animation] = prop({}, "Runs of frames by name, besides the tags of its sheet.")
    animation: str = watched("", "The animation or tag shown. Setting another one plays it.", _switch)
    speed_scale: Annotated[float, Range(0, 100)] = prop(1.0, "How many times as fast it runs.")

    finished = Signal[()](doc="It has shown its last frame, and does not loop.")
    animation_finished = Signal[str]("animation", doc="The same, for a named one.")

    _progress: float = state(0.0)
    _clip_step: int = state(0)
    _clip: Clip | None = state()
    _clip_for: tuple[object, ...] = state(())

    @exposed
    def play(self, animation: str = "") -> None:
        """Run from the first frame: of that animation, or else of the one that is shown."""
        self.animation = animation or self.animation
        self._rewind_clip(self.animation)
        self.playing = True

    @exposed
    def stop(self) -> None:
        """Stand on the first frame."""
        if self._clip_named(self.animation):
            self._rewind_clip(self.animation)
        else:
            self.frame = self.first_frame
        self.playing = False

    def enter_tree(self) -> None:
        if self.animation and not self._clip_for:
            self._rewind_clip(self.animation)

    def process(self, delta: float) -> None:
        if not self.playing:
            return
        if (self.animation or self.frames == 1) and (clip := self._clip_named(self.animation)):
            self._run_clip(clip, delta * self.speed_scale)
            return
        self._progress += self.fps * delta * self.speed_scale
        if steps := int(self._progress + EPSILON):
            self._progress -= steps
            first = self.first_frame
            last = self.frames - 1 if self.last_frame is None else self.last_frame
            frame = self.frame + steps
            if frame <= last:
                self.frame = frame
            elif self.loop:
                self.frame = first + (frame - first) % (last - first + 1)
            else:
                self.frame = last
                self.playing = False
                self.finished.emit()

    def _run_clip(self, clip: Clip, delta: float) -> None:
        frames, seconds, steps = clip
        name = self.animation
        is_starting = bool(name) and not (self._clip_step or self._progress)
        if not is_starting and self.frame != frames[self._clip_step % len(frames)]:
            # Its `frame` was set, or it has another sheet.
            self._clip_step = frames.index(self.frame) if self.frame in frames else 0
        self._progress += delta
        while self._progress + EPSILON >= (length := seconds[self._clip_step % len(frames)]):
            self._progress -= length
            if self._clip_step + 1 >= steps:
                self.playing = False
                break
            self._clip_step += 1
        self.frame = frames[self._clip_step % len(frames)]
        if not self.playing:
            self.finished.emit()
            if name:
                self.animation_finished.emit(name)

    def _rewind_clip(self, name: str) -> None:
        clip = self._clip_named(name)
        self.frame = clip.frames[0] if clip else self.first_frame
        self._clip_step = 0
        self._progress = 0.0

    def _clip_named(self, name: str) -> Clip | None:
        """None for an even run along its row."""
        own = self.animations.get(name)
        key = (name, own, self.texture, self.fps, self.loop, self.first_frame, self.last_frame, self.frames)
        if key != self._clip_for:
            # Outside a tree, a name that Python gave cannot be looked up yet.
            self._clip_for = key if self.is_inside_tree else ()
            self._clip = self._new_clip(name, own)
        return self._clip

    def _new_clip(self, name: str, own: Animation | None) -> Clip | None:
        timing = self._own_timing(self._loaded_texture())
        if own is not None:
            return clip_of_animation(own, timing, self.fps, self.loop)
        if timing is None:
            return None
        for tag in timing.tags:
            if tag.name == name:
                return clip_of_tag(tag, timing, self.loop)
        if self.frames * self.rows > 1:
            return None
        last = len(timing.milliseconds) - 1 if self.last_frame is None else self.last_frame
        return clip_of_tag(Tag("", min(self.first_frame, last), last), timing, self.loop)

    def _own_timing(self, texture: str) -> Timing | None:
        return (
            texture.timing if isinstance(texture, Texture) and own_count(texture, self._frame_cut()) else None
        )

    def _unknown_animation(self, name: str, texture: str, animations: Iterable[str]) -> str | None:
        timing = self._own_timing(texture)
        names = [*animations, *(tag.name for tag in (timing.tags if timing else ()))]
        if timing and isinstance(texture, Texture) and name in texture.refused and name not in animations:
            return texture.refused[name] if name else None
        if not name or name in names:
            return None
        advice = suggest(name, names, "there are") or "; add it to `animations`, or export the sheet's tags"
        if timing is None and isinstance(texture, Texture) and texture.timing and texture.timing.tags:
            advice = f"; the tags of `{texture}` need `frames: 1`, `rows: 1` and no other grid"
        return f"`{self.name or 'it'}` has no animation {quoted(name)}{advice}"

    def call_flaw(self, method: str, arguments: dict[str, Any]) -> str | None:
        return self.set_flaw(arguments) if method == "play" else None

    def set_flaw(self, properties: dict[str, Any]) -> str | None:
        texture = properties.get("texture", self.texture)
        if texture and not isinstance(texture, Texture):
            return None
        # A sheet that could not be read is reported already, and may well have the tag.
        if not texture and (origin := origin_of(self)) and not origin.is_valid:
            return None
        animation = properties.get("animation", self.animation if "texture" in properties else "")
        return self._unknown_animation(animation, texture, properties.get("animations", self.animations))

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        if problem := self.set_flaw({"animation": self.animation}):
            yield Flaw(problem, ("animation",))
        for name, animation in self.animations.items():
            highest = max(animation.frames)
            yield from self._frame_flaws(
                highest, "animations", name, "frames", animation.frames.index(highest)
            )
        has_times = self.frames * self.rows == 1 and self._own_timing(self.texture) is not None
        if has_times and self.packed and "fps" in self.packed.properties:
            yield Caution(
                f"`fps` does nothing, as `{self.texture}` has its own times; use `speed_scale`", ("fps",)
            )
        count = (has_times and own_count(self.texture, self._frame_cut())) or self.frames
        last = count - 1 if self.last_frame is None else self.last_frame
        where = "first_frame" if self.last_frame is None else "last_frame"
        if self.frame_size and self.first_frame <= last:
            yield from self._frame_flaws(last, "frames" if self.last_frame is None else where)
            if not (last or self.animations):
                advice = "say how many to play with `frames`, or give it `animations`"
                yield Caution(f"this shows one frame only; {advice}", ("frame_size",))
        elif not self.first_frame <= last < count:
            yield Flaw(f"`first_frame` and `last_frame` must be in order, below `frames` ({count})", (where,))
