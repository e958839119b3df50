import subprocess
import sys
from pathlib import Path

from tools.public_api import broken, promises

PINNED = set(Path(__file__).with_name("public_api.txt").read_text(encoding="utf-8").splitlines())


def test_nothing_public_has_gone_or_changed():
    assert broken(PINNED) == set(), "programs rely on these; keep them working"


def test_a_change_that_would_break_a_program_is_seen():
    changed = {
        "engine.clamp(value, low)",
        "engine.clamp(x, low, high)",
        "engine.Area.gone",
        "engine.Area: Label",
    }
    assert broken({*changed, "engine.state(default)", "engine.Area.free()"}) == changed


def test_nothing_has_become_public_by_accident():
    advice = "start its name with `_`, or pin it: python -m tools.public_api"
    assert set(promises()) - PINNED == set(), advice


def test_importing_and_stepping_every_node_never_imports_pyglet():
    program = """
import sys, engine, game
from game.shell.app import App
from game.shell.saves.profile import Profile

for name in engine.__all__:
    getattr(engine, name)
content = game.Content()
app = App(content, Profile())
for name in ("invaders", "barrage", "haunt"):
    app.go_to(f"{name}/menu")
    app.tree.step(5)
    app.play(name)
    app.tree.step(300)
    assert app.session.run.tree.ticks == 300
print([name for name in sys.modules if name.startswith("pyglet")])
"""
    root = Path(__file__).parent.parent
    assert subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True) == "[]\n"
