"""A designer's folder, with node types of its own, so that no change to a game changes a message."""

import wave

import pytest
from PIL import Image

from engine import (
    Child,
    ContentError,
    Count,
    Effect,
    Folders,
    Label,
    Library,
    Node2D,
    NodeTypes,
    PackedScene,
    Positive,
    Signal,
    exposed,
    prop,
    required,
    state,
)

RAFT = """\
type: Boat
speed: 5
groups: [fleet]
children:
  Flag: {type: Label, text: Raft, color: red}
  Bell: {type: Timer}
connections:
  - {signal: Bell.timeout, to: .ring}
"""


class Boat(Node2D):
    speed: Positive = prop(1.0, "Knots.")
    lives: Count = prop(3, "Wrecks.")
    splash: PackedScene[Effect] = prop(PackedScene(Effect), "Shown on a wreck.")

    flag = Child(Label, "Flag")
    hit = Signal[int]("damage")
    hailed = Signal[str]("damage")

    rings: list[int] = state(factory=list)

    @exposed
    def ring(self, times: Count = 1) -> None:
        self.rings.append(times)

    @exposed
    def hurt(self, damage: int) -> None:
        self.lives -= damage

    def _sink(self) -> None:
        self.lives = 0


class Grid(Node2D):
    side: Count = required("Cells each way.")

    def expansion(self):
        return self.side**2


class Desk:
    def __init__(self, folder):
        self.folder = folder
        self.library = Library(Folders([folder], [folder]), NodeTypes([Boat, Grid]))
        self.write("scenes/raft.yaml", RAFT)
        Image.new("RGBA", (8, 8)).save(self.write("sprites/hull.png", b""))
        with wave.open(str(self.write("sounds/horn.wav", b"")), "wb") as sound:
            sound.setparams((1, 2, 22050, 0, "NONE", ""))
            sound.writeframes(bytes(200))

    def write(self, name, data):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    def load(self, data):
        self.library = Library(self.library.folders, self.library.types)
        return self.library.load(self.write("scenes/main.yaml", data))

    def build(self, data):
        return self.load(data).instantiate()

    def refusal(self, data):
        with pytest.raises(ContentError) as raised:
            self.load(data)
        return raised.value

    def mistakes(self, data):
        """Each as `line:column: message`, with its file in front if that is another."""
        found = self.refusal(data).mistakes
        return [f"{at}: {message}".removeprefix("scenes/main.yaml:") for at, message in found]
