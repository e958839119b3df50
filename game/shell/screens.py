"""The screens that show a run: what they share, and the bot's demonstration."""

from engine import SCREEN, Canvas, CanvasLayer, Color, InputEvent, Node2D, Rect, Vec2
from engine.core.color import BLACK
from engine.core.output import Speaker
from engine.nodes.sub_tree import SubTree
from game.shell.content import GAMES
from game.shell.navigator import Navigator
from game.shell.profile import Profile
from game.shell.readouts import score_key
from game.shell.run import Run

DEMO_SECONDS = 45
CAPTION = Color.parse("gold")


class Caption(Node2D):
    """A line at the foot of the picture, or large in its middle."""

    text: str = ""
    is_large: bool = False

    def draw(self, canvas: Canvas) -> None:
        if self.text:
            size = 2 if self.is_large else 1
            middle = SCREEN.center if self.is_large else Vec2(SCREEN.center.x, SCREEN.bottom - 7)
            canvas.rect(Rect.around(middle, (canvas.text_size(self.text) + (12, 2)) * size), BLACK.faded(0.8))
            canvas.text(self.text, middle - (0, 6 * size), CAPTION, "center", size)


class RunScreen(SubTree):
    run: Run

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        self.world = self.run.tree
        self.caption = self.add_child(CanvasLayer()).add_child(Caption())

    @property
    def game(self) -> str:
        return self.run.level.game or GAMES[0]

    @property
    def navigator(self) -> Navigator:
        return self.tree.get(Navigator)

    def enter_tree(self) -> None:
        super().enter_tree()
        self.world.provide(self.tree.get(Profile))
        self.use_speaker(self.tree.speaker)

    def use_speaker(self, speaker: Speaker) -> None:
        """Move what the run wants to play over to another speaker."""
        old, self.world.speaker = self.world.speaker, speaker
        if old is speaker:
            return
        for node in [node for node in old.tracks if node.tree is self.world]:
            speaker.tracks[node] = old.tracks.pop(node)
        speaker.effects.extend(old.effects if speaker is self.tree.speaker else ())


class Demo(RunScreen):
    """The bot plays until it is over, or somebody comes back."""

    back_to: str

    def ready(self) -> None:
        self.caption.text = "DEMO · press any key"
        level = self.run.level
        level.is_scored = False
        level.score_to_beat = self.tree.get(Profile).high_score(score_key(self.run._source, level.variant))

    def process(self, delta: float) -> None:
        self.run.step(self.run.bot_actions())
        if self.run.is_over or self.world.time > DEMO_SECONDS:
            self.navigator.go_to(self.back_to)

    def input(self, event: InputEvent) -> bool:
        if event.pressed:
            self.tree.speaker.play("ui/back")
            self.navigator.go_to(self.back_to)
        return True
