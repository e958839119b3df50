"""Notices to the player, and content errors shown over a running scene."""

from pathlib import Path
from typing import ClassVar

from engine import BLACK, SCREEN, Canvas, Color, ContentError, Node2D, ProcessMode, Rect, Vec2, state
from engine.tools import print_error
from game.shell.run.content import Content
from game.shell.saves.profile import Profile

NOTICE_SECONDS = 6.0
NOTICE_WIDTH = 420
MISTAKES_SHOWN = 4
NOTICE = Color.parse("cream")
ERROR = Color.parse("salmon")
PLAIN = Color.parse("white")
DIM = Color.parse("gray")


class Messages(Node2D):
    """Draws notices and errors, and prints them to standard error too."""

    process_mode: ProcessMode = ProcessMode.ALWAYS

    drawn_fields: ClassVar[tuple[str, ...]] = ("notice", "problem")

    notice: str = state("")
    problem: ContentError | None = state()
    _seconds_left: float = state(0.0)

    def report(self, problem: ContentError | None) -> None:
        if problem is not None and str(problem) != str(self.problem):
            print_error(problem)
            self.tree.speaker.play("ui/deny")
        self.problem = problem

    def process(self, delta: float) -> None:
        self._seconds_left -= delta
        if self._seconds_left <= 0:
            waiting = self.tree.get(Content).catalog.notices or self.tree.get(Profile).notices
            self.notice = waiting.popleft() if waiting else ""
            if self.notice:
                self._seconds_left = NOTICE_SECONDS
                print_error(self.notice)
                self.tree.speaker.play("ui/notice")

    def draw(self, canvas: Canvas) -> None:
        if self.notice:
            size = canvas.text_size(self.notice, NOTICE_WIDTH) + (20, 12)
            canvas.nine_patch("ui/panel", Rect.around(Vec2(SCREEN.center.x, 3 + size.y / 2), size))
            canvas.text(self.notice, Vec2(SCREEN.center.x, 9), NOTICE, "center", wrap=NOTICE_WIDTH)
        if self.problem is not None:
            self._draw_problem(canvas, self.problem)

    def _draw_problem(self, canvas: Canvas, problem: ContentError) -> None:
        width = SCREEN.right - 24
        lines = []
        for at, message in problem.mistakes[:MISTAKES_SHOWN]:
            lines += [(f"{Path(at.file).name}:{at.line}:{at.column}: {message}", ERROR)]
            lines += [(canvas.shortened(f"    {at.excerpt.strip()}", width), PLAIN)] if at.excerpt else []
        if (more := len(problem.mistakes) - MISTAKES_SHOWN) > 0:
            lines.append((f"and {more} more, in the terminal", DIM))
        heights = [canvas.text_size(text, width).y for text, _ in lines]
        canvas.rect(Rect(0, 0, SCREEN.right, sum(heights) + 12), BLACK.faded(0.92))
        canvas.rect(Rect(0, 0, 4, sum(heights) + 12), ERROR)
        for index, (text, color) in enumerate(lines):
            canvas.text(text, Vec2(12, 6 + sum(heights[:index])), color, wrap=width)
