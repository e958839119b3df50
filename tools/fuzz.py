"""Feed the readers mutated scenes, tunables, saves, replays, maps and packs: python -m tools.fuzz

Only the product's own errors may come out, and whatever loads must start, step and draw.
"""

import contextlib
import copy
import functools
import json
import random
import tempfile
import threading
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click
from ruamel.yaml import YAML

from engine import ContentError
from engine.assets.folders import SCENE_FOLDERS, SCENE_SUFFIXES
from engine.backend.batch import Batch
from engine.scenes.tunables import keys_of
from game import SHIPPED, Content, Run
from game.shell.options import OPTIONS
from game.shell.packs.archive import Header, write_archive
from game.shell.packs.installing import install
from game.shell.run.content import content_of_pack
from game.shell.run.playback import first_difference, replay_run
from game.shell.saves.packs import Packs
from game.shell.saves.profile import Profile
from game.shell.saves.replay import Replay
from game.shell.saves.top_tens import TopTenEntry
from tools import fuzz_maps
from tools.fuzz_values import NUMBERS, TEXTS, Inventor
from tools.games import ACTIONS

SHAPES: tuple[object, ...] = (None, True, [], {}, [[]], [1, 2], {"a": None})
ODD_VALUES = (*NUMBERS, *TEXTS, *SHAPES, 10**40, float("nan"), "\ud800")
SNIPPETS = (
    *(bytes([byte]) for byte in b"\t\n\r :,-#&*!|>'\"%@`?[]{}\\09.\x00\xa0\xff"),
    *(b"---\n", b"<<: ", b"&a ", b"*a", b"!!set ", b"null", b".nan", b"1e999", b"\xef\xbb\xbf", b"\xff\xfe"),
)


def mutate_bytes(data: bytes, rng: random.Random) -> bytes:
    """Byte and line edits, like those of a typing slip or a failing disk."""
    for _ in range(rng.choice((1, 1, 1, 2, 5))):
        at = rng.randint(0, len(data))
        lines = data.split(b"\n")
        line = rng.randrange(len(lines))
        other = rng.choice(lines)
        data = rng.choice(
            (
                data[:at],
                data[:at] + data[at + rng.choice((1, 1, 2, 30)) :],
                data[:at] + rng.choice(SNIPPETS) + data[at:],
                data[:at] + rng.randbytes(1) + data[at + 1 :],
                b"\n".join(lines[:line] + lines[line + 1 :]),
                b"\n".join([*lines[:line], other, *lines[line:]]),
            )
        )
    return data


def _slots(value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _slots(value[key])


def mutate(data: bytes, rng: random.Random) -> bytes:
    """Half the time the syntax stays valid, and one value is removed, copied from elsewhere or made odd."""
    if rng.random() < 0.5:
        return mutate_bytes(data, rng)
    whole = json.loads(data) if data.startswith(b"{") else YAML(typ="safe").load(data)
    slots = list(_slots(whole))
    holder, key = rng.choice(slots)
    other, other_key = rng.choice(slots)
    odd = NUMBERS if isinstance(holder[key], int | float) and rng.random() < 0.7 else ODD_VALUES
    if rng.random() < 0.25:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(other[other_key] if rng.random() < 0.25 else rng.choice(odd))
    return json.dumps(whole, indent=1).encode()


class Fuzzer:
    """A case is decided by its kind and seed alone."""

    KINDS = ("scene", "variation", "tunables", "save", "replay", "map", "pack")

    def __init__(self, folder: Path, ticks: int = 90) -> None:
        self.folder = folder
        self.ticks = ticks
        self.shipped = Content()
        self.levels = [f"levels/{name}" for name in self.shipped.folders.names("levels", *SCENE_SUFFIXES)]
        self.canvas = Batch(self.shipped.folders)
        self._recording = functools.cache(self._record)

    def accepts(self, kind: str, seed: int) -> bool:
        """Whether the case loaded or was refused. Any exception is a finding."""
        with tempfile.TemporaryDirectory(dir=self.folder) as folder:
            try:
                start = getattr(self, f"_{kind}")(Path(folder), random.Random(f"{kind} {seed}"))
            except ContentError as problem:
                assert problem.mistakes and str(problem)
                return False
            # Outside the `try`: once it has loaded, not even the product's own errors may come.
            start()
        return True

    def _play(self, content: Content, level: str | Path, rng: random.Random) -> Callable[[], None]:
        content.library.load(level)
        content.new_tree()

        def play() -> None:
            run = Run(content, level, seed=1)
            uses_bot = rng.random() < 0.5
            held = list[str]()
            for tick in range(self.ticks):
                held = rng.sample(list(ACTIONS), 3) if tick % 10 == 0 else held
                run.step(run.bot_actions() if uses_bot else held)
                if tick % 30 == 0:
                    self.canvas.collect(run.tree)
            run.restart(2)
            run.step()
            run.checksum()

        return play

    def _scene(self, folder: Path, rng: random.Random) -> Callable[[], None]:
        names = self.shipped.folders.names
        keys = [f"{each}/{name}" for each in SCENE_FOLDERS for name in names(each, *SCENE_SUFFIXES)]
        played = rng.choice(self.levels if rng.random() < 0.7 else keys)
        texts = self.shipped.library.texts(played).items()
        key, text = rng.choice([(key, text) for key, text in texts if not key.startswith("assets/")])
        path = folder / f"{key}.yaml"
        path.parent.mkdir(parents=True)
        path.write_bytes(mutate(text.encode(), rng))
        return self._play(Content(folder), played, rng)

    def _variation(self, folder: Path, rng: random.Random) -> Callable[[], None]:
        path = folder / "variation.yaml"
        path.write_text(json.dumps(Inventor(self.shipped, rng).variation(rng.choice(self.levels))))
        return self._play(self.shipped, path, rng)

    def _tunables(self, folder: Path, rng: random.Random) -> Callable[[], None]:
        path = folder / "tunables.yaml"
        level = rng.choice(self.levels)
        settings = []
        data = (SHIPPED / "data" / "tunables.yaml").read_bytes()
        if rng.random() < 0.5:
            data = mutate(data, rng)
        else:
            game = getattr(self.shipped.library.load(level).kind, "game", "")
            invent = Inventor(self.shipped, rng)
            own = [item for item in keys_of(Content().reader.kind).items() if item[0].startswith(game)]
            settings = [f"{key}={json.dumps(invent.value(field.type))}" for key, field in rng.sample(own, 3)]
        path.write_bytes(data)
        content = Content(tunables=path, settings=settings)
        content.tunables  # noqa: B018
        content.library = self.shipped.library
        return self._play(content, level, rng)

    def _save(self, folder: Path, rng: random.Random) -> Callable[[], None]:
        _use(Profile(folder))
        files = sorted(path for path in folder.iterdir() if ".json" in path.name)
        for path in rng.sample(files, rng.randint(1, len(files))):
            path.write_bytes(mutate(path.read_bytes(), rng))
        return lambda: _use(Profile(folder))

    def _record(self, level: str) -> bytes:
        run = Run(self.shipped, level, seed=1)
        for _ in range(self.ticks):
            run.step(run.bot_actions())
        return run.recording()

    def _replay(self, folder: Path, rng: random.Random) -> Callable[[], object]:
        path = folder / "run.replay"
        path.write_bytes(mutate(self._recording(rng.choice(self.levels)), rng))
        replay = Replay.load(path)
        run = replay_run(self.shipped, replay, path.name)
        return lambda: (first_difference(run, replay), self.canvas.collect(run.tree))

    def _map(self, folder: Path, rng: random.Random) -> Callable[[], None]:
        form = rng.choice(("tmx", "tmx", "tmj", "house"))
        files = {
            "thing.tx": fuzz_maps.TEMPLATE.encode(),
            "one.tmx": (fuzz_maps.TMJ if form == "tmj" else fuzz_maps.TMX).encode(),
        }
        level = "{type: TileMap, map: one, darkness: '#00000080'}"
        if form == "house":
            level = "scene: levels/orangery"
            shipped = rng.choice(
                ("orangery.tmx", "haunt/rooms.tsx", "haunt/furniture.tsx", "haunt/things.tsx")
            )
            files = {shipped: (SHIPPED / "assets/maps" / shipped).read_bytes()}
        name = rng.choice([*files, *list(files)[-1:] * 3])
        is_json = files[name].startswith(b"{")
        damage = mutate if is_json else rng.choice((mutate_bytes, *[fuzz_maps.mutate_attribute] * 2))
        files[name] = damage(files[name], rng)
        (folder / "assets/maps/haunt").mkdir(parents=True)
        for name, data in files.items():
            (folder / "assets/maps" / name).write_bytes(data)
        (folder / "one.yaml").write_text(level)
        return self._play(Content(folder), folder / "one.yaml", rng)

    def _pack(self, folder: Path, rng: random.Random) -> Callable[[], None]:
        files = {
            "levels/one.yaml": f"scene: {rng.choice(self.levels)}\ntitle: One\n".encode(),
            "tunables.yaml": b"invaders: {player: {lives: 5}}\n",
            "assets/sprites/invaders/player.png": (SHIPPED / "assets/sprites/invaders/life.png").read_bytes(),
        }
        name = rng.choice(list(files))
        how = rng.choice(("file", "name", "header", "archive"))
        if how == "file":
            files[name] = mutate_bytes(files[name], rng)
        if how == "name":
            files[mutate_bytes(name.encode(), rng).decode("latin-1")] = files.pop(name)
        texts: list[Any] = [
            rng.choice(ODD_VALUES) if how == "header" and rng.random() < 0.5 else "Fuzz" for _ in "abc"
        ]
        data = write_archive(Header(*texts), files)
        (folder / "fuzz.pack").write_bytes(mutate_bytes(data, rng) if how == "archive" else data)
        packs = Packs(folder, print)
        try:
            pack = install(folder / "fuzz.pack", packs, self.shipped).pack
        finally:
            assert {path.name for path in folder.iterdir()} == {"fuzz.pack", "packs"}
        assert packs.all() == [pack]
        return self._play(content_of_pack(self.shipped, pack.name, pack.folder), pack.offers[0].key, rng)


def _use(profile: Profile) -> None:
    with _errors_of_threads():
        profile.scores.submit_score("invaders", profile.scores.high_score("invaders") + 10, has_won=True)
        profile.scores.set_record("barrage", profile.scores.record("barrage") + 1)
        for name, option in OPTIONS.items():
            assert profile.settings.option(name) in option.values
            profile.settings.set_option(name, option.default)
        for action in ACTIONS:
            profile.settings.key_titles(action)
            profile.settings.conflicts(action)
        profile.top_tens.submit(
            TopTenEntry("invaders", "invaders", "Invaders", 10, "2027-01-01T00:00:00", 5, False), b""
        )
        profile.settings.bind("fire", "f")
        profile.flush()


@contextlib.contextmanager
def _errors_of_threads() -> Iterator[None]:
    raised: list[Any] = []
    hook = threading.excepthook
    threading.excepthook = raised.append
    try:
        yield
    finally:
        threading.excepthook = hook
    if raised:
        raise raised[0].exc_value


@click.command(help=__doc__)
@click.option("--cases", default=200, show_default=True, help="How many of each kind.")
@click.option("--seed", default=0, show_default=True, help="The seed of the first case.")
@click.option("--kind", "kinds", type=click.Choice(Fuzzer.KINDS), multiple=True, help="By default, all.")
@click.option("--ticks", default=90, show_default=True, help="How long each case that loads is played.")
def main(cases: int, seed: int, kinds: tuple[str, ...], ticks: int) -> None:
    places = set()
    with tempfile.TemporaryDirectory() as folder:
        fuzzer = Fuzzer(Path(folder), ticks)
        for kind in kinds or Fuzzer.KINDS:
            counts = Counter({"loaded": 0, "refused": 0, "failed": 0})
            for case in range(seed, seed + cases):
                try:
                    counts["loaded" if fuzzer.accepts(kind, case) else "refused"] += 1
                except Exception as failure:
                    counts["failed"] += 1
                    place = str(traceback.extract_tb(failure.__traceback__)[-2:])
                    if place not in places:
                        places.add(place)
                        click.echo(
                            f"--kind {kind} --seed {case} --cases 1\n{traceback.format_exc(-4)}", err=True
                        )
            click.echo(f"{kind}: " + ", ".join(f"{count} {outcome}" for outcome, count in counts.items()))
    raise SystemExit(bool(places))


if __name__ == "__main__":
    main()
