"""The screens that show a run: what they share, and the bot's demonstration."""

from typing import ClassVar

from engine import BLACK, SCREEN, Canvas, CanvasLayer, Color, InputEvent, Node2D, Rect, Vec2
from engine.tools import SubTree
from game.shell.manifest import Game
from game.shell.navigator import Navigator
from game.shell.run.content import Content
from game.shell.run.run import Run
from game.shell.run.timeline import Timeline
from game.shell.saves.profile import Profile
from game.shell.saves.scores import score_key

DEMO_SECONDS = 45
CAPTION_WIDTH = 130
SIDE_WIDTH = 124
"""A caption covers at least the side column of a HUD, so that it cuts no word of it in two."""
CAPTION = Color.parse("gold")


class Caption(Node2D):
    """A note in the bottom left corner, where it hides no player."""

    text: str = ""
    hint: str = ""
    """A line above the text."""
    is_large: bool = False

    drawn_fields: ClassVar[tuple[str, ...]] = ("text", "hint", "is_large")

    def draw(self, canvas: Canvas) -> None:
        if text := f"{self.hint}\n{self.text}".strip():
            size = 2 if self.is_large else 1
            width, height = canvas.text_size(text, CAPTION_WIDTH / size) * size
            top = SCREEN.bottom - height - 2
            canvas.rect(Rect(0, top - 2, max(width + 9, SIDE_WIDTH), SCREEN.bottom), BLACK.faded(0.85))
            canvas.text(text, Vec2(4, top), CAPTION, "left", size, CAPTION_WIDTH)


class RunScreen(SubTree):
    run: Run

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        self.world = self.run.tree
        self.caption = self.add_child(CanvasLayer()).add_child(Caption())

    @property
    def game(self) -> Game:
        return self.run.level.manifest

    @property
    def content(self) -> Content:
        return self.run.recorder.content

    @property
    def pack(self) -> str:
        """The name of the pack that it is played in, if any."""
        return self.content.pack

    @property
    def is_still(self) -> bool:
        """Whether it can be drawn at half the frame rate."""
        return False

    @property
    def navigator(self) -> Navigator:
        return self.tree.get(Navigator)

    def enter_tree(self) -> None:
        super().enter_tree()
        for tree in self.run.trees:
            tree.provide(self.tree.get(Profile))
            tree.display = self.tree.display
        self._take_sound()

    def warn_if_slow(self, timeline: Timeline | None) -> None:
        """Say once why seeking is slow, if it is."""
        if timeline and timeline.problem:
            self.tree.get(Profile).notify(f"Going back is slow, as {timeline.problem}.")

    def _take_sound(self) -> None:
        """Move the run's music and pending sounds to the window's speaker."""
        old = self.world.speaker
        speaker = self.tree.speaker
        trees = self.run.trees
        for tree in trees:
            tree.speaker = speaker
        if old is speaker:
            return
        for node in [node for node in old.tracks if node.tree in trees]:
            speaker.tracks[node] = old.tracks.pop(node)
        speaker.effects.extend(old.effects)


class Demo(RunScreen):
    """The bot plays until the run ends or a key is pressed."""

    back_to: str

    @property
    def is_still(self) -> bool:
        return True

    def ready(self) -> None:
        self.caption.text = "DEMO · press any key"
        level = self.run.level
        level.is_scored = False
        level.score_to_beat = self.tree.get(Profile).scores.high_score(
            score_key(self.run.recorder.source, level.variant)
        )

    def process(self, delta: float) -> None:
        self.run.step(self.run.bot_actions())
        if self.run.is_over or self.world.time > DEMO_SECONDS:
            self.navigator.go_to(self.back_to)

    def input(self, event: InputEvent) -> bool:
        if event.pressed:
            self.tree.speaker.play("ui/back")
            self.navigator.go_to(self.back_to)
        return True
