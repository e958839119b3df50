"""A node and a canvas that write down what happens to them."""

from typing import NamedTuple

from engine import WHITE, ZERO, Canvas, Color, Node2D, Signal, Vec2


class Probe(Node2D):
    """Logs each call as `hook name`, and then runs `hooks[hook]` if there is one."""

    pinged = Signal[int]("count")

    def __attrs_post_init__(self):
        super().__attrs_post_init__()
        self.log, self.hooks, self.takes = [], {}, False

    def note(self, hook):
        self.log.append(f"{hook} {self.name}")
        self.hooks.get(hook, lambda: None)()

    def enter_tree(self):
        self.note("enter")

    def ready(self):
        self.note("ready")

    def exit_tree(self):
        self.note("exit")

    def process(self, delta):
        self.note("process")

    def input(self, event):
        self.note("input")
        return self.takes

    def hear(self, count=0):
        self.note(f"hear{count}")

    def draw(self, canvas):
        canvas.text(self.name)


class Log(list):
    def probe(self, name, *children, **properties):
        node = Probe(name=name, **properties)
        node.log = self
        for child in children:
            node.add_child(child)
        return node

    def take(self, hook=None):
        """What was logged since the last time: whole lines, or the names that one hook ran for."""
        lines = list(self)
        self.clear()
        return [line.split()[1] for line in lines if line.split()[0] == hook] if hook else lines


class Mark(NamedTuple):
    kind: str
    what: object
    at: Vec2
    color: Color
    rotation: float
    scale: Vec2
    depth: int
    frame: int


class Recorder(Canvas):
    """Every sprite is 48x24, and every character 6 wide."""

    def __init__(self):
        super().__init__()
        self.marks = []

    def mark(self, kind, what, at, color, frame=0):
        x, y, rotation, across, down, tint, depth = self.place
        at = Vec2(x + at[0], y + at[1])
        self.marks.append(Mark(kind, what, at, tint.times(color), rotation, Vec2(across, down), depth, frame))

    def sprite(self, name, at=ZERO, frame=0, grid=(1, 1), tint=WHITE, glow=False, size=1.0):
        self.mark("sprite", name, at, tint, frame)

    def stretch(self, name, target, source=None, tint=WHITE):
        self.mark("stretch", (name, target), target, tint)

    def rect(self, target, color):
        self.mark("rect", target, target, color)

    def text(
        self, text, at=ZERO, color=WHITE, align="left", size=1, wrap=0, shadow=True, font="", font_size=16
    ):
        self.mark("text", text, at, color)

    def sprite_size(self, name):
        return Vec2(48, 24) if isinstance(name, str) else Vec2(*name.fit((48, 24))[1])

    def text_size(self, text, wrap=0, font="", font_size=16):
        return Vec2(6 * len(text), 12)

    line = picture = swarm = None


def drawn(tree, kind=None):
    """What a frame shows, from back to front."""
    canvas = Recorder()
    tree.draw(canvas)
    return [mark for mark in sorted(canvas.marks, key=lambda mark: mark.depth) if kind in (None, mark.kind)]
