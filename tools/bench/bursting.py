"""10,000 curving bullets, of which 1,000 a second burst into six that last half a second."""

import statistics
import tempfile
from pathlib import Path

from engine import TICKS_PER_SECOND, BulletField, Folders, Library, SceneTree
from tools.bench.bullets import REACH, TARGET, soft_oval
from tools.bench.stage import SIZE, TEXTURE, engine_drawing
from tools.bench.timing import Figures, milliseconds

FILES = {
    "oval": f"{{type: BulletStyle, texture: {TEXTURE}, radius: {REACH / 2}, rotates: true}}",
    "bursting": f"""
type: Node2D
children:
  Field: {{type: BulletField, groups: [enemy_bullets], bounds: [0, 0, {SIZE[0]}, {SIZE[1]}], wraps: true}}
  Attack:
    type: Attack
    position: [{SIZE[0] / 2}, {SIZE[1] / 2}]
    steps:
      - ring:
          bullet: oval
          count: 50
          speed: 120
          turn: 30
          life:
            - wait: 7
            - ring: {{bullet: oval, count: 6, speed: 80, life: [{{wait: 0.5}}, {{vanish: {{}}}}]}}
            - vanish: {{}}
      - wait: 0.05
""",
}
SECONDS_TO_FILL = 8
SECONDS = 2


def measure(subject: str) -> Figures:
    tree = SceneTree(canvas=SIZE)
    with tempfile.TemporaryDirectory() as folder:
        for part in ("scenes", "sprites"):
            Path(folder, part).mkdir()
        soft_oval().save(Path(folder, "sprites", f"{TEXTURE}.png"))
        for name, text in FILES.items():
            Path(folder, "scenes", f"{name}.yaml").write_text(text, encoding="utf-8")
        scene = Library(Folders(data=[folder], assets=[folder])).load("bursting")
    field = tree.add(scene.instantiate()).get_node("Field", BulletField)

    def step() -> None:
        tree.step()
        field.sweep(TARGET, REACH / 2)

    tree.run_for(SECONDS_TO_FILL)
    with engine_drawing(tree, soft_oval()) as draw:
        draw()
        frames = [(milliseconds(step), milliseconds(draw)) for _ in range(SECONDS * TICKS_PER_SECOND)]
    # Means, as a median would leave out the ticks that have a burst.
    return {
        "bullets": field.count,
        "step_ms": statistics.mean(stepped for stepped, _ in frames),
        "frame_ms": statistics.mean(map(sum, frames)),
    }
