"""Editor hooks for Haunt."""

from engine import Node, Node2D
from game.haunt.lamp import Lamp
from game.haunt.level import HauntLevel
from game.studio.hooks import preview, rect_frame, victim

UNSELECTED_DARKNESS = 0.4


@preview.register
def preview_lamp(lamp: Lamp, selected: Node) -> None:
    """Only dim its room unless it is selected, so that what is in the room can be seen."""
    lamp.darkness = 1.0 if selected is lamp else UNSELECTED_DARKNESS


@rect_frame.register
def room_frame(lamp: Lamp) -> Node | None:
    return lamp.parent


@victim.register
def girl(level: HauntLevel) -> Node2D:
    return level.girl
