"""The inspector's panels: the live tree on the left, the chosen node on the right."""

import enum
from pathlib import Path

import attrs

from engine.core.canvas import LINE_HEIGHT, SCREEN, Canvas
from engine.core.color import BLACK, Color
from engine.core.geometry import Rect, Vec2, clamp
from engine.core.node import Node
from engine.core.packed import PackedScene
from engine.core.properties import properties_of
from engine.scenes.origin import origin_of

CHOSEN = Color.parse("yellow")
PLAIN = Color.parse("silver")
DIM = Color.parse("gray")
VALUE = Color.parse("cyan")
WIDTH = 140
TOP = 18
ROWS = 27
MESSAGE_WIDTH = 340
LEFT = Rect(0, 0, WIDTH, SCREEN.bottom)
RIGHT = Rect(SCREEN.right - WIDTH, 0, SCREEN.right, SCREEN.bottom)
KEYS = "F5 pause · F6 step · Tab panels · PgUp/PgDn choose · Ctrl+S save"


def describe(value: object) -> str:
    if isinstance(value, Vec2 | Rect):
        return f"[{', '.join(f'{round(part, 1):g}' for part in value)}]"
    if isinstance(value, bool) or value is None:
        return {True: "true", False: "false", None: "null"}[value]
    if isinstance(value, float):
        return f"{round(value, 2):g}"
    if isinstance(value, enum.Enum):
        return str(value.value)
    if isinstance(value, PackedScene):
        return value.kind.__name__
    if isinstance(value, tuple | list | dict) and not isinstance(value, Color):
        return f"[{', '.join(map(describe, list(value)[:8]))}]"
    return type(value).__name__ if attrs.has(type(value)) else str(value).replace("\n", " ")


class InspectorView:
    def __init__(self) -> None:
        self.shows_panels = True
        self._rows: list[Node] = []
        self._first = 0

    def covers(self, point: Vec2) -> bool:
        return self.shows_panels and (LEFT.contains(point) or RIGHT.contains(point))

    def node_at(self, point: Vec2) -> Node | None:
        row = int((point.y - TOP) // LINE_HEIGHT)
        return self._rows[row] if LEFT.contains(point) and 0 <= row < len(self._rows) else None

    def draw(self, canvas: Canvas, root: Node | None, chosen: Node | None, status: tuple[str, str]) -> None:
        if self.shows_panels:
            for panel in (LEFT, RIGHT):
                canvas.rect(panel, BLACK.faded(0.93))
            self._draw_tree(canvas, root, chosen)
            self._draw_node(canvas, chosen)
        canvas.text(status[0], Vec2(4, 3), CHOSEN)
        canvas.rect(Rect(WIDTH, SCREEN.bottom - 14, RIGHT.left, SCREEN.bottom), BLACK.faded(0.8))
        canvas.text(KEYS, Vec2(SCREEN.center.x, SCREEN.bottom - 13), DIM, "center")
        if status[1]:
            top = SCREEN.bottom - 16 - canvas.text_size(status[1], MESSAGE_WIDTH).y
            canvas.rect(Rect(WIDTH, top - 2, RIGHT.left, SCREEN.bottom - 14), BLACK.faded(0.93))
            canvas.text(status[1], Vec2(SCREEN.center.x, top), CHOSEN, "center", wrap=MESSAGE_WIDTH)

    def _draw_tree(self, canvas: Canvas, root: Node | None, chosen: Node | None) -> None:
        """Only the branches that lead to the chosen node are open."""
        opened = {root, *(chosen.lineage() if chosen else ())}
        rows: list[tuple[Node, int]] = []
        pending = [(root, 0)] if root else []
        while pending:
            node, depth = pending.pop()
            rows.append((node, depth))
            if node in opened:
                pending += [(child, depth + 1) for child in reversed(node.children)]
        at = next((index for index, (node, _) in enumerate(rows) if node is chosen), 0)
        self._first = int(clamp(clamp(self._first, at - ROWS + 4, at - 1), 0, max(0, len(rows) - ROWS)))
        rows = rows[self._first : self._first + ROWS]
        self._rows = [node for node, _ in rows]
        for row, (node, depth) in enumerate(rows):
            text = node.name + (f" +{len(node.children)}" if node.children and node not in opened else "")
            _line(canvas, text, 4 + 6 * min(depth, 10), row, WIDTH, CHOSEN if node is chosen else PLAIN)

    def _draw_node(self, canvas: Canvas, node: Node | None) -> None:
        left = RIGHT.left + 4
        right = RIGHT.right - 2
        if node is None:
            canvas.text("Click a node, in the list or in the game.", Vec2(left, 3), DIM, wrap=WIDTH - 8)
            return
        origin = origin_of(node)
        canvas.text(type(node).__name__, Vec2(left, 3), CHOSEN)
        _line(
            canvas,
            f"{Path(origin.at.file).name}:{origin.at.line}" if origin else "made in code",
            left,
            0,
            right,
            DIM,
        )
        written = origin.values if origin else {}
        names = sorted(properties_of(type(node)), key=lambda name: (name != "position", name not in written))
        for row, name in enumerate(names[: ROWS - 1], start=1):
            _line(canvas, name, left, row, right, PLAIN if name in written else DIM)
            _line(
                canvas, describe(getattr(node, name)), left + canvas.text_size(name).x + 5, row, right, VALUE
            )


def _line(canvas: Canvas, text: str, left: float, row: int, right: float, color: Color) -> None:
    canvas.text(
        canvas.shortened(text, right - left), Vec2(left, TOP + row * LINE_HEIGHT), color, shadow=False
    )
