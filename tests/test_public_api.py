import subprocess
import sys
from pathlib import Path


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
