from engine.core.canvas import Canvas
from engine.core.color import BLACK, WHITE, Color
from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.node import Node, ProcessMode
from engine.core.node2d import CanvasLayer, Node2D
from engine.core.properties import Count, Positive, SpriteName, exposed, prop, state
from engine.core.signals import Event
from engine.modules.behaviour.health import PLAYER
from engine.modules.behaviour.spawning import world_of
from engine.nodes.frame_grid import frame_size_of

PADDING = Vec2(7, 4)
PANEL_PADDING = Vec2(10, 10)
PANEL_PORTRAIT = Vec2(64, 64)
SPEAKER = Color.parse("gold")
FADE_SECONDS = 0.2
PORTRAIT_FPS = 6
CLEARANCE = 40
"""Pixels that it keeps between itself and what it avoids."""


class SpeechBox(Node2D):
    """Shows what `say` steps say, centred on its position. A level that has none gets one near the top.

    It moves to the other end of the canvas when what it `avoids` comes near.
    """

    width: Positive = prop(300.0, "The width in pixels at which lines break.")
    color: Color = prop(Color.parse("cream"), "The colour of the text.")
    avoids: tuple[str, ...] = prop((PLAYER,), "The groups that it keeps clear of; the first matters most.")
    panel: SpriteName = prop("", "A frame, such as `ui/panel`. With one, it is a large dialogue box.")
    shows_steps: bool = prop(True, "Whether `say` steps use it. If not, only its own `say` method does.")

    said = Event[str, str](
        "text", "by", doc="Something is being said.", names={"text": "*.text", "by": "*.by"}
    )

    text: str = state("")
    """What it shows now."""
    visible_letters: int | None = state()
    """Internal: how much of the text is drawn, to type it out; None for all."""
    _speaker: str = state("")
    _portrait: str = state("")
    _frames: int = state(1)
    _age: float = state(0.0)
    _seconds: float = state(0.0)

    @exposed
    def say(
        self, text: str, seconds: Positive = 2.0, by: str = "", portrait: SpriteName = "", frames: Count = 1
    ) -> None:
        """Show a text, in place of any other."""
        self._age = FADE_SECONDS if self.text else 0.0
        self.text = text
        self._speaker = by
        self._portrait = portrait
        self._frames = frames
        self._seconds = self._age + seconds
        self.said.emit(text, by)

    def process(self, delta: float) -> None:
        self._age += delta
        if self._age >= self._seconds + FADE_SECONDS:
            self.text = ""

    def draw(self, canvas: Canvas) -> None:
        if not self.text:
            return
        opacity = min(
            1.0, self._age / FADE_SECONDS, (self._seconds + FADE_SECONDS - self._age) / FADE_SECONDS
        )
        padding = PANEL_PADDING if self.panel else PADDING
        face = ZERO
        if self._portrait:
            face = PANEL_PORTRAIT if self.panel else frame_size_of(canvas, self._portrait, self._frames)
        indent = face.x and face.x + padding.x
        wrap = self.width - indent
        heading = canvas.text_size(self._speaker) + (0, 4 if self.panel else 0) if self._speaker else ZERO
        words = canvas.text_size(self.text, wrap)
        size = Vec2(indent + max(words.x, heading.x), max(face.y, heading.y + words.y))
        box = Rect.around(ZERO, size)
        if self.panel:
            # It fills its width, and a long text makes it grow upward.
            box = Rect.around(ZERO, Vec2(self.width, PANEL_PORTRAIT.y))
            box = box._replace(top=min(box.top, box.bottom - size.y))
        box = self._at_the_clearer_end(box)
        self._draw_frame(canvas, box.grown(*padding), opacity)
        if self._portrait:
            self._draw_portrait(canvas, Rect.around(Vec2(box.left + face.x / 2, box.center.y), face), opacity)
        corner = Vec2(round(box.left + indent), round(box.top) + 1)
        canvas.text(self._speaker, corner, SPEAKER.faded(opacity))
        text = self.text[: self.visible_letters]
        canvas.text(text, corner + (0, heading.y), self.color.faded(opacity), wrap=wrap)

    def _draw_frame(self, canvas: Canvas, box: Rect, opacity: float) -> None:
        if self.panel:
            canvas.nine_patch(self.panel, box, WHITE.faded(opacity))
        else:
            canvas.rect(box, BLACK.faded(0.85 * opacity))
            canvas.outline(box, self.color.faded(0.5 * opacity))

    def _draw_portrait(self, canvas: Canvas, box: Rect, opacity: float) -> None:
        tint = WHITE.faded(opacity)
        if self.panel:
            canvas.nine_patch("ui/inset", box, tint)
            box = box.grown(-4)
        canvas.sprite_in(self._portrait, box, int(self._age * PORTRAIT_FPS), self._frames, tint, most=3)

    def _at_the_clearer_end(self, box: Rect) -> Rect:
        at = self.global_position
        shift = at - self.tree.camera_offset
        covered = self._covered_groups(box.moved(shift))
        if not any(covered):
            return box
        opposite = box.moved(Vec2(0, self.tree.screen.bottom - 2 * at.y))
        return opposite if self._covered_groups(opposite.moved(shift)) < covered else box

    def _covered_groups(self, box: Rect) -> list[bool]:
        room = box.grown(CLEARANCE)
        return [
            any(isinstance(each, Node2D) and room.contains(each.global_position) for each in members)
            for members in map(self.tree.nodes_in_group, self.avoids)
        ]


def speech_box_for(node: Node) -> SpeechBox:
    for box in node.tree.find_all(SpeechBox):
        if box.shows_steps:
            return box
    screen = node.tree.screen
    layer = world_of(node).add_child(CanvasLayer(name="Speech", layer=2))
    box = SpeechBox(position=Vec2(screen.center.x, screen.bottom / 5), width=min(300, screen.right - 30))
    # A run pauses when it ends, and what is said at the end must still fade in.
    box.process_mode = ProcessMode.ALWAYS
    return layer.add_child(box)
