"""`python observed.py STATUS ARGS...` is `invaders ARGS...`, and keeps what it shows in the file STATUS."""

import json
import os
import signal
import sys
from pathlib import Path

import engine
from engine import Label, Node, ProcessMode
from game.cli.main import main
from game.shell.navigator import Navigator
from game.studio.inspector import Inspector

STATUS = Path(sys.argv.pop(1))
real_play = engine.play


class Observer(Node):
    process_mode: ProcessMode = ProcessMode.ALWAYS

    def process(self, delta):
        app = self.tree.get(Navigator)
        top = app.pages[-1] if app.pages else app.screen
        status = {
            "frame": self.tree.ticks,
            "scene": app.sources.get(top, type(top).__name__).removeprefix("scenes/"),
            "texts": [
                node.text
                for node in top.walk()
                if isinstance(node, Label) and all(getattr(each, "visible", True) for each in node.lineage())
            ],
            "held": self.tree.input.held,
            "up": app.profile.settings.key_titles("up", 2),
            "problem": app.messages.problem is not None,
            "chosen": [each.chosen and each.chosen.name for each in self.tree.find_all(Inspector)],
        }
        if app.session is not None:
            level = app.session.run.level
            status.update(ticks=level.tree.ticks, score=level.score, level=id(level))
        STATUS.with_suffix(".new").write_text(json.dumps(status))
        os.replace(STATUS.with_suffix(".new"), STATUS)


def play(tree, *args):
    tree.add(Observer())
    real_play(tree, *args)


# As in a terminal, even if the tests run in the background or under nohup.
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
engine.play = play
main()
