"""What the tests of the three games share."""

import itertools
import json
import re
import shlex
import textwrap
from pathlib import Path
from types import SimpleNamespace

from click.testing import CliRunner

from engine import ContentError
from game import SHIPPED, Content, Run
from game.cli.main import main


class Played(Run):
    """A run that writes its events down. Settings are as for `--set`."""

    def __init__(self, content, level, *settings, seed=1, **options):
        if settings:
            library, content = content.library, Content(settings=settings)
            content.library = library
        self.log, self.tree = [], SimpleNamespace(time=0.0)
        super().__init__(content, level, seed, options, self._note)

    def _note(self, name, fields):
        self.log.append((name, SimpleNamespace(t=self.tree.time, **fields)))

    def events(self, name):
        return [fields for each, fields in self.log if each == name]

    def hold(self, seconds, *actions):
        for _ in range(round(seconds * 60)):
            self.step(actions)

    def tap(self, action):
        self.step([action])
        self.step()

    def until(self, is_done, *actions, bot=False, seconds=200):
        for _ in range(round(seconds * 60)):
            if is_done():
                return
            assert not self.is_over, f"the run ended first: {self.level.reason}"
            self.step(self.bot_actions() if bot else actions)
        raise AssertionError(f"it did not happen within {seconds} seconds")

    def finish(self, *actions, bot=False):
        self.until(lambda: self.is_over, *actions, bot=bot)

    def bot_plays(self, seconds):
        while not self.is_over and self.tree.time < seconds:
            self.step(self.bot_actions())

    def heard(self):
        """The sounds since it was last asked."""
        sounds = [effect.sound for effect in self.tree.speaker.effects]
        self.tree.speaker.effects.clear()
        return sounds


def command(*words):
    """What the `invaders` command prints, which must succeed."""
    result = CliRunner().invoke(main, [str(word) for word in words])
    assert result.exit_code == 0, result.output
    return result.stdout


def simulated(*words):
    """The lines of `simulate --events`."""
    lines = command("simulate", *words, "--events").splitlines()
    return [SimpleNamespace(**json.loads(line)) for line in lines]


def write(folder, text, name="level.yaml"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def mistakes_in(content, path):
    """Each as the text that it points at, and its message."""
    try:
        content.library.load(path)
    except ContentError as problem:
        return [(each.at.excerpt[each.at.column - 1 :], each.message) for each in problem.mistakes]
    return []


def manual(page):
    """The text of a page in docs/, or with `page#Heading` that of one top-level section."""
    name, _, heading = page.partition("#")
    text = (SHIPPED / "docs" / name).read_text(encoding="utf-8")
    return text.split(f"\n## {heading}\n")[1].split("\n## ")[0] if heading else text


def follow_tutorial(page, by_hand=lambda prose: None, has_bot=True):
    """Do in the working folder what a page or a section says, and return its text.

    A `yaml` or `xml` block names its file on its first line.
    A `text` block is what the command before it reports.
    With no window here, the bot plays a few seconds wherever the page plays.
    `by_hand` is given the prose before each block, for the steps that are no command.
    """
    text = manual(page)
    blocks = re.findall(r"(.*?)```(\w+)\n(.*?)```", text, re.DOTALL)
    for (prose, kind, block), (_, next_kind, following) in itertools.pairwise([*blocks, ("", "", "")]):
        by_hand(prose)
        if kind in ("yaml", "xml"):
            write(Path(), block, re.match(r"(?:#|<!--) (\S+)", block)[1])
        for line in block.splitlines() if kind == "sh" else ():
            _, name, *words = shlex.split(line)
            main.commands[name].make_context(name, list(words), **main.context_settings)
            if next_kind == "text":
                result = CliRunner().invoke(main, [name, *words])
                assert result.exit_code == (0 if "warning:" in following else 1)
                assert following in result.stderr
            elif name in ("play", "simulate"):
                words = re.sub(r"--watch|--(runs|seconds) \d+", "", " ".join(words)).split()
                command("simulate", *words, *["--bot"] * has_bot, "--seed", 1, "--seconds", 3)
            else:
                command(name, *words)
    return text
