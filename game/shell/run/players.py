"""Levels that two can play."""

from collections.abc import Mapping
from typing import Any, TypeVar

import attrs

from engine import Node, PackedScene

N = TypeVar("N", bound=Node)
ONLY_WITH = {1: "one_player", 2: "two_players"}
"""The group of the nodes that exist only with that many players."""


def takes_two(packed: PackedScene[Node]) -> bool:
    return bool(packed.properties.get("most_players", 1) > 1)


def for_players(packed: PackedScene[N], players: int) -> PackedScene[N]:
    """A level for that many, without the nodes that are for another number. Any other scene is unchanged."""
    if not takes_two(packed):
        return packed
    return attrs.evolve(nodes_for(packed, players), properties={**packed.properties, "players": players})


def nodes_for(packed: PackedScene[N], players: int) -> PackedScene[N]:
    """Any scene without the nodes that are for another number of players."""
    unwanted = ONLY_WITH[2 if players == 1 else 1]
    children = {
        name: nodes_for(child, players) if child.children else child
        for name, child in packed.children.items()
        if unwanted not in child.properties.get("groups", ())
    }
    return attrs.evolve(packed, children=children)


def players_variant(variant: str, players: int) -> str:
    """The suffix of the key of a high score or a record. Those of two players are kept apart."""
    return variant if players == 1 else f"{variant}/players-{players}".removeprefix("/")


def players_option(players: int) -> Mapping[str, Any]:
    """The options that start another run for as many."""
    return {"players": players} if players > 1 else {}
