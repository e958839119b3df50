"""The ways in which a level that never ends as won could do so, as a campaign's stage must."""

from typing import Any, NamedTuple

from engine import Counter, Health, Node, PackedScene, Spawner, Timer
from engine.core.packed import wires_of
from game.shell.run.level import Level
from game.studio.hooks import has_hook, win_connections
from game.studio.lint.uses import Uses, is_custom

SURVIVAL_SECONDS = 60


class Ending(NamedTuple):
    title: str
    connections: list[dict[str, Any]]
    children: dict[str, Any] | None = None


def missing_connections(level: PackedScene[Node] | None) -> list[dict[str, Any]]:
    """The connections that a level lacks to be won, if its game knows them."""
    root = level.instantiate() if level and has_hook(win_connections, level.kind) else None
    return win_connections(root) if isinstance(root, Level) else []


def endings_of(level: PackedScene[Node] | None) -> list[Ending]:
    """Empty if it can be won already, or if Python code may make it so."""
    if missing := missing_connections(level):
        return [Ending("When it is cleared", missing)]
    if level is None or level.kind is not Level:
        return []
    root = level.instantiate()
    uses = Uses(root)
    games_own = (each for each in uses.nodes if not type(each).__module__.startswith("game.shell."))
    if "win" in uses.touched[root] or any(map(is_custom, games_own)):
        return []
    losses = {(wire.source, wire.signal) for wire in wires_of(root) if wire.method == "lose"}
    endings = []
    for node in root.walk():
        path = node.node_path.partition("/")[2]
        signal, words = _outcome(node)
        if signal and (path, signal) not in losses:
            endings.append(Ending(f"When {words.format(path)}", [_win_on(f"{path}.{signal}")]))
    name = "Survival"
    while name in level.children:
        name += "Clock"
    clock = {"type": "Timer", "wait_time": SURVIVAL_SECONDS, "autostart": True}
    title = f"After surviving {SURVIVAL_SECONDS} seconds"
    return [*endings, Ending(title, [_win_on(f"{name}.timeout")], {name: clock})]


def _outcome(node: Node) -> tuple[str, str]:
    """A node's signal that could mean a win, and words for it."""
    match node:
        case Spawner() if node.layout or node.total:
            return "cleared", "all that {} makes are gone"
        case Counter() if node.goal is not None:
            return "reached", f"{{}} reaches {node.goal}"
        case Timer():
            return "timeout", f"{{}} runs out ({node.wait_time:g} s)"
        case Health() if node.parent is not None and "player" not in node.parent.groups:
            return "died", "{} is emptied"
    return "", ""


def _win_on(signal: str) -> dict[str, Any]:
    return {"signal": signal, "to": ".win"}
