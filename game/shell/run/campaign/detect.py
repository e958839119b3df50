"""Telling a campaign from a level without importing it, so that no menu waits for it."""

from typing import TYPE_CHECKING, Any, TypeGuard

from engine import Node, PackedScene

if TYPE_CHECKING:
    from game.shell.run.campaign.campaign import Campaign


def is_campaign(node: Node) -> "TypeGuard[Campaign]":
    return hasattr(node, "has_stages")


def plan_of(packed: PackedScene[Any]) -> "Campaign | None":
    """A campaign with only its parts, to read; None for any other scene."""
    return packed.kind(parts=packed.properties["parts"]) if hasattr(packed.kind, "has_stages") else None
