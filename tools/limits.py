"""Measure how long scenes take to load, and what it costs to refuse one: python -m tools.limits

Each case runs in a process of its own. Memory is that process's peak, so this needs Linux or macOS.
"""

import multiprocessing
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from engine import ContentError
from engine.assets import limits
from game import Content

Files = dict[str, str]
"""The text of some scenes by name. The one to load is `main`."""


def wide(count: int, child: str = "{type: Node}") -> str:
    return "type: Node\nchildren:\n" + "".join(f"  N{number}: {child}\n" for number in range(count))


def labels(count: int) -> Files:
    return {"main": wide(count - 1, "{type: Label, text: Hello, position: [10, 20], color: gold}")}


def aliases(levels: int) -> Files:
    text = "type: Node\nchildren:\n  L0: &l0 {type: Node}\n"
    for level in range(1, levels + 1):
        children = ", ".join(f"N{number}: *l{level - 1}" for number in range(10))
        text += f"  L{level}: &l{level} {{type: Node, children: {{{children}}}}}\n"
    return {"main": text}


def chain(length: int, width: int = 1, link: str = "{scene: NEXT}", depth: int = 1) -> Files:
    """Scenes that each hold `width` instances of the next, `depth` nodes down."""
    link = "{type: Node, children: {A: " * (depth - 1) + link + "}}" * (depth - 1)
    names = ["main", *(f"part{number}" for number in range(1, length))]
    files = {name: wide(width, link.replace("NEXT", f"part{at + 1}")) for at, name in enumerate(names)}
    return {**files, names[-1]: "type: Node"}


def grid(side: int) -> Files:
    return {"main": f"scene: levels/invaders\nchildren:\n  Formation: {{rows: {side}, columns: {side}}}"}


TOO_MUCH: dict[str, Callable[[], Files]] = {
    "a 40 MB file": lambda: {"main": "type: Node\n" + "# padding\n" * 4_000_000},
    "100,000 open brackets": lambda: {"main": "type: Node\ngroups: " + "[" * 100_000},
    "a list of a million values": lambda: {"main": f"type: Node\ngroups: [{'a, ' * 1_000_000}]"},
    "aliases that come to 10^9 nodes": lambda: aliases(9),
    "instances that come to 10^9 nodes": lambda: chain(10, width=10),
    "a grid of 10^10 enemies": lambda: grid(100_000),
    "one label too many, on the last line": lambda: {
        "main": labels(limits.NODES - 1)["main"] + "  Last: {scene: pair}",
        "pair": wide(1),
    },
    "two files of 10,001 labels, in one scene": lambda: {
        "main": "type: Node\nchildren: {A: {scene: a}, B: {scene: b}}",
        **dict.fromkeys("ab", labels(10_001)["main"]),
    },
    "a chain of 100 scenes": lambda: chain(100),
    "nodes 400 deep, across files": lambda: chain(11, depth=40),
    "10,000 mistakes": lambda: {"main": wide(10_000, "{type: Label, colour: red}")},
}


def _measure(folder: str) -> str:
    import resource

    library = Content(folder).library
    library.types.all()
    start = time.process_time()
    try:
        library.load("main")
        outcome = "loaded"
    except ContentError:
        outcome = "refused"
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return f"{outcome} in {seconds:.2f} s of CPU, {peak:.0f} MB"


def main() -> None:
    cases = {"1,000 nodes": lambda: labels(1000), "10,000 nodes": lambda: labels(10_000), **TOO_MUCH}
    for title, files in cases.items():
        # Started first, or its peak would count the text that is made here.
        with (
            multiprocessing.get_context("forkserver").Pool(1) as pool,
            tempfile.TemporaryDirectory() as folder,
        ):
            Path(folder, "scenes").mkdir()
            for name, text in files().items():
                Path(folder, "scenes", f"{name}.yaml").write_text(text, encoding="utf-8")
            print(f"{title}: {pool.apply(_measure, (folder,))}")


if __name__ == "__main__":
    main()
