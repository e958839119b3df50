import contextlib
import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, ClassVar

from engine.core.canvas import Canvas
from engine.core.checks import Command, checks
from engine.core.color import WHITE
from engine.core.constructor import stored_names
from engine.core.geometry import ZERO, Rect
from engine.core.node2d import Node2D
from engine.core.properties import (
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
from engine.core.sheet import UNKNOWN_SHEET, Clip, Frame, Sheet, Tag, Texture, sheet_of
from engine.core.signals import Signal
from engine.core.tween import EPSILON
from engine.nodes.animation import MAX_FPS, Animation, clip_of
from engine.nodes.frame_grid import FrameSize, Gap, grid_flaws, grid_of
from engine.scenes.errors import quoted, suggest
from engine.scenes.library import Library
from engine.scenes.origin import origin_of


class Sprite(Node2D):
    """A picture, or one frame of a sheet of them."""

    texture: SpriteName = prop("", "A PNG, GIF or JPG in sprites/, without its suffix.")
    frames: Count = prop(1, "How many frames are side by side in the sheet.")
    rows: Count = prop(1, "How many rows of frames the sheet has.")
    frame: Whole = prop(0, "The frame shown, from 0.")
    row: Whole = prop(0, "The row shown, from 0.")
    centered: bool = prop(True, "Whether its position is its middle, or its top left corner.")
    glow: bool = prop(False, "Add its light to what is behind, instead of covering it.")
    frame_size: FrameSize | None = prop(None, "The size of a frame; the sheet then has as many as fit.")
    frame_margin: Gap = prop(0, "Pixels between the sheet's edge and its frames.")
    frame_spacing: Gap = prop(0, "Pixels between one frame and the next.")

    drawn_fields: ClassVar[tuple[str, ...]] = (
        "texture", "frames", "rows", "frame", "row", "centered", "glow",
        "frame_size", "frame_margin", "frame_spacing",
    )  # fmt: skip
    __slots__ = stored_names(drawn_fields)
    _is_sprite: ClassVar[bool] = True

    def draw(self, canvas: Canvas) -> None:
        if not self.texture:
            return
        at = ZERO if self.centered else self.extent(canvas).center
        if self.frame_size or self.frame_margin or self.frame_spacing:
            canvas.sprite(self._shown_frame(), at, glow=self.glow)
        else:
            number = self.row * self.frames + self.frame
            canvas.sprite(self.texture, at, number, (self.frames, self.rows), WHITE, self.glow)

    def extent(self, canvas: Canvas) -> Rect:
        size = canvas.sprite_size(self._shown_frame()) if self.texture else ZERO
        return Rect.around(ZERO if self.centered else size / 2, size)

    def _shown_frame(self) -> Frame:
        size = (self.frame_size[0], self.frame_size[1]) if self.frame_size else None
        grid = (self.frames, self.rows)
        return Frame(self.texture, self.frame, grid, self.row, size, self.frame_margin, self.frame_spacing)

    def flaws(self) -> Iterator[Flaw]:
        yield from grid_flaws(self._shown_frame())
        if self.frame_size and self.rows > 1:
            yield Flaw("`frame_size` says how many rows there are; remove `rows`", ("rows",))
        columns, rows = grid_of(self._shown_frame())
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
        columns, rows = grid_of(self._shown_frame())
        if self.texture and 0 < (count := columns * (rows - self.row)) <= frame:
            start = f" from row {self.row} on" if self.row else ""
            yield Flaw(f"there is no frame {frame}: `{self.texture}` has 0 to {count - 1}{start}", where)


def _on_animation_set(sprite: "AnimatedSprite", name: str) -> str:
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
    animation: str = watched(
        "", "The animation or tag shown. Setting another one plays it.", _on_animation_set
    )
    speed_scale: Annotated[float, Range(0, 100)] = prop(1.0, "How many times as fast it runs.")

    finished = Signal[()](doc="It has shown its last frame, and does not loop.")
    animation_finished = Signal[str](
        "animation", doc="The same, for a named one.", names={"animation": "_animation_names"}
    )

    _progress: float = state(0.0)
    """How long the frame has been shown: in seconds, or in frames if the clip `_follows_fps`."""
    _clip_step: int = state(0)
    _clip: Clip[int] = state(Clip((0,), (1.0,)))
    _clip_key: tuple[object, ...] = state(())
    """The properties that `_clip` was made from."""
    _clip_texture: str = state("")
    """Compared by identity, as a sheet that is loaded again keeps its name."""
    _follows_fps: bool = state(True)
    _looked_up: str = state("")

    @exposed
    def play(self, animation: str = "") -> None:
        """Play an animation from its first frame; by default, the current one."""
        self.animation = animation or self.animation
        self._rewind_clip(self.animation)
        self.playing = True

    @exposed
    def stop(self) -> None:
        """Stop, and show the first frame."""
        self._clip_for(self.animation)
        if self._follows_fps:
            self.frame = self.first_frame
        else:
            self._rewind_clip(self.animation)
        self.playing = False

    def enter_tree(self) -> None:
        if self.animation and not self._clip_key:
            self._rewind_clip(self.animation)

    def process(self, delta: float) -> None:
        if not self.playing:
            return
        name = self.animation
        # Most sprites just play their row, which needs no look at the clip until the frame changes.
        if name or self.frames == 1 or not self._follows_fps:
            self._clip_for(name)
        if not self._follows_fps:
            self._follow_set_frame(self._clip)
            self._progress += delta * self.speed_scale
            self._advance_clip(self._clip, name)
            return
        fps = self.fps
        progress = self._progress + (fps if fps < MAX_FPS else MAX_FPS) * delta * self.speed_scale
        self._progress = progress
        if progress + EPSILON >= 1.0:
            clip = self._clip_for(name)
            # Its `frame` may have been set, even to one after the last.
            self._clip_step = min(self.frame, len(clip.frames) - 1)
            self._advance_clip(clip, "")

    def _advance_clip(self, clip: Clip[int], name: str) -> None:
        """Pass each frame whose time is up."""
        durations = clip.durations
        while self.playing and self._progress + EPSILON >= durations[self._clip_step % len(durations)]:
            self._progress -= durations[self._clip_step % len(durations)]
            if self._clip_step + 1 < clip.steps:
                self._clip_step += 1
            else:
                self.playing = False
            self.frame = clip.frame_of(self._clip_step)
        if self.playing:
            return
        if self._follows_fps:
            self._progress -= int(self._progress + EPSILON)
        self.finished.emit()
        if name:
            self.animation_finished.emit(name)

    def _follow_set_frame(self, clip: Clip[int]) -> None:
        """If its `frame` was set, or its sheet changed, play on from that frame."""
        is_starting = self.animation and not (self._clip_step or self._progress)
        if self.frame != clip.frame_of(self._clip_step) and not is_starting:
            self._clip_step = clip.frames.index(self.frame) if self.frame in clip.frames else 0
        self.frame = clip.frame_of(self._clip_step)

    def _rewind_clip(self, name: str) -> None:
        clip = self._clip_for(name)
        self._clip_step = clip.loop_from
        self._progress = 0.0
        self.frame = clip.frames[self._clip_step]

    def _clip_for(self, name: str) -> Clip[int]:
        own = self.animations.get(name)
        key = (name, own, self.fps, self.loop, self.first_frame, self.last_frame, self.frames)
        if key != self._clip_key or self.texture is not self._clip_texture:
            # Outside a tree, a texture that Python named cannot be looked up yet, so nothing is cached.
            self._clip_key = key if self.is_inside_tree else ()
            self._clip_texture = self.texture
            clip = self._timed_clip(name, own)
            self._follows_fps = clip is None
            self._clip = clip or self._row_clip()
        return self._clip

    def _timed_clip(self, name: str, own: Animation | None) -> Clip[int] | None:
        """A named animation, a tag, or all the frames of a GIF or a JSON file."""
        if not name and self.frames > 1:
            return None
        sheet = self._sheet_in_use(self._loaded_texture())
        if own is not None:
            return clip_of(own, sheet, self.fps, self.loop)
        for tag in sheet.tags:
            if tag.name == name:
                return sheet.clip(tag, self.loop)
        if not sheet.milliseconds or self.frames * self.rows > 1:
            return None
        last = len(sheet.milliseconds) - 1 if self.last_frame is None else self.last_frame
        return sheet.clip(Tag("", min(self.first_frame, last), last), self.loop)

    def _row_clip(self) -> Clip[int]:
        """Its row, up to `last_frame`. The frames before `first_frame` are left out when it repeats."""
        count = self.frames if self.last_frame is None else self.last_frame + 1
        steps = math.inf if self.loop else count
        return Clip(range(count), (1.0,), steps, min(self.first_frame, count - 1))

    def _loaded_texture(self) -> str:
        """A `texture` from a scene has its sheet. One that Python named is looked up, once."""
        if isinstance(self.texture, Texture) or not self.texture or not self.is_inside_tree:
            return self.texture
        if self._looked_up != self.texture:
            self._looked_up = self.texture
            with contextlib.suppress(LookupError):
                self._looked_up = self.tree.get(Library).sprites.texture(self.texture)
        return self._looked_up

    def _sheet_in_use(self, texture: str) -> Sheet:
        """A file's durations and tags count only if the sprite does not cut it by another grid."""
        sheet = sheet_of(texture)
        return sheet if self._shown_frame().uses_frames_of(sheet) else UNKNOWN_SHEET

    @property
    def _animation_names(self) -> list[str]:
        return [*self.animations, *(tag.name for tag in sheet_of(self.texture).tags)]

    def _unknown_animation(self, name: str, texture: str, animations: Iterable[str]) -> str | None:
        sheet = self._sheet_in_use(texture)
        names = [*animations, *(tag.name for tag in sheet.tags)]
        if name and name in sheet.refused and name not in animations:
            return sheet.refused[name]
        if not name or name in names:
            return None
        advice = suggest(name, names, "there are") or "; add it to `animations`, or export the sheet's tags"
        if sheet_of(texture).tags and not sheet.tags:
            advice = f"; the tags of `{texture}` need `frames: 1`, `rows: 1` and no other grid"
        return f"`{self.name or 'it'}` has no animation {quoted(name)}{advice}"

    def animation_problem(self, properties: Mapping[str, Any]) -> str | None:
        """Internal: what would be wrong with its animation if it had these properties."""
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
        if problem := self.animation_problem({"animation": self.animation}):
            yield Flaw(problem, ("animation",))
        for name, animation in self.animations.items():
            highest = max(animation.frames)
            yield from self._frame_flaws(
                highest, "animations", name, "frames", animation.frames.index(highest)
            )
        timed = len(self._sheet_in_use(self.texture).milliseconds) if self.frames * self.rows == 1 else 0
        if timed and self.packed and "fps" in self.packed.properties:
            yield Flaw(
                f"`fps` does nothing, as `{self.texture}` has its own times; use `speed_scale`",
                ("fps",),
                is_warning=True,
            )
        count = timed or self.frames
        last = count - 1 if self.last_frame is None else self.last_frame
        where = "first_frame" if self.last_frame is None else "last_frame"
        if self.frame_size and self.first_frame <= last:
            yield from self._frame_flaws(last, "frames" if self.last_frame is None else where)
            if not (last or self.animations):
                advice = "say how many to play with `frames`, or give it `animations`"
                yield Flaw(f"this shows one frame only; {advice}", ("frame_size",), is_warning=True)
        elif not self.first_frame <= last < count:
            yield Flaw(f"`first_frame` and `last_frame` must be in order, below `frames` ({count})", (where,))


@checks(AnimatedSprite, given=Command)
def _animation_exists(sprite: AnimatedSprite, command: Command) -> Iterator[Flaw]:
    if command.method in ("", "play") and (problem := sprite.animation_problem(command.values)):
        yield Flaw(problem)
