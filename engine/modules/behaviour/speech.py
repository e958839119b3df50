from engine.core.canvas import Canvas
from engine.core.color import BLACK, WHITE, Color
from engine.core.geometry import ZERO, Rect, Vec2
from engine.core.node import Node, ProcessMode
from engine.core.node2d import CanvasLayer, Node2D
from engine.core.properties import Count, Positive, SpriteName, exposed, prop, state
from engine.core.signals import Event
from engine.modules.behaviour.health import PLAYER
from engine.modules.behaviour.spawning import world_of
from engine.nodes.cutting import frame_size_of

PADDING = Vec2(7, 4)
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

    said = Event[str, str]("text", "by", doc="Something is being said.")

    text: str = state("")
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
        face = ZERO
        if self._portrait:
            face = frame_size_of(canvas, self._portrait, self._frames) + (PADDING.x, 0)
        wrap = self.width - face.x
        heading = canvas.text_size(self._speaker) if self._speaker else ZERO
        words = canvas.text_size(self.text, wrap)
        size = Vec2(face.x + max(words.x, heading.x), max(face.y, heading.y + words.y))
        box = self._at_the_clearer_end(Rect.around(ZERO, size))
        canvas.rect(box.grown(*PADDING), BLACK.faded(0.85 * opacity))
        canvas.outline(box.grown(*PADDING), self.color.faded(0.5 * opacity))
        if self._portrait:
            middle = (box.left + (face.x - PADDING.x) / 2, box.center.y)
            frame = int(self._age * PORTRAIT_FPS) % self._frames
            canvas.sprite(self._portrait, middle, frame, (self._frames, 1), WHITE.faded(opacity))
        corner = Vec2(round(box.left + face.x), round(box.top) + 1)
        canvas.text(self._speaker, corner, SPEAKER.faded(opacity))
        canvas.text(self.text, corner + (0, heading.y), self.color.faded(opacity), wrap=wrap)

    def _at_the_clearer_end(self, box: Rect) -> Rect:
        opposite = box.moved(Vec2(0, self.tree.screen.bottom - 2 * self.global_position.y))
        return min(box, opposite, key=lambda each: [self._covers(each, group) for group in self.avoids])

    def _covers(self, box: Rect, group: str) -> bool:
        room = box.moved(self.global_position - self.tree.camera_offset).grown(CLEARANCE)
        members = self.tree.nodes_in_group(group)
        return any(isinstance(each, Node2D) and room.contains(each.global_position) for each in members)


def speech_box_for(node: Node) -> SpeechBox:
    if (box := node.tree.find(SpeechBox)) is not None:
        return box
    screen = node.tree.screen
    layer = world_of(node).add_child(CanvasLayer(name="Speech", layer=2))
    box = SpeechBox(position=Vec2(screen.center.x, screen.bottom / 5), width=min(300, screen.right - 30))
    # The last word of a run must still be seen while the run is paused.
    box.process_mode = ProcessMode.ALWAYS
    return layer.add_child(box)
