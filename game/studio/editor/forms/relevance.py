"""Which properties come first, which are tucked away, and which would do nothing."""

from collections.abc import Sequence

from engine.core.node2d import Node2D
from engine.modules.behaviour.steps.base import Step
from game import Level
from game.studio.editor.forms import offers
from game.studio.editor.forms.shapes import Field
from game.studio.editor.forms.slots import Slot, target_of

USUAL_SECTION = ""
RARE_SECTION = "More"
# Each entry of these tables is a `name`, or a `Class.name` for one class.
USUAL = (
    *("title", "Label.text", "Button.text", "steps", "parts", "texture", "Sprite.frames", "Sound.sound"),
    *("music", "map", "spawns", "enemy", "layout", "Spawner.legend", "Spawner.spacing", "position", "size"),
    *("bounce", "solid", "Area.groups", "detects"),
)
RARE = (
    *("process_mode", "time_scale", "y_sort", "frame_size", "frame_margin", "frame_spacing"),
    *("first_frame", "last_frame", "speed_scale", "corner_ease", "blocked_by", "rides_on", "rides"),
    *("loop_start", "loop_end", "panning", "Attack.into", "Level.ending_seconds"),
    *("Campaign.ship", "Campaign.cleared", "Campaign.stage", "Campaign.chosen", "Campaign.bots_go_on"),
    "BarrageLevel.pattern",
)
LOOKS = ("scale", "tint", "opacity", "visible", "z_index")
NEEDS = {
    "Area.one_way": "solid",
    "Sprite.frame": "frames frame_size",
    "Sprite.row": "rows frame_size",
    "Button.frames": "icon picture",
    "Card.frames": "picture",
    "Level.players": "most_players",
    "Label.font_size": "font",
    "Counter.wraps": "goal",
    "Drift.throttle": "thrust",
    "Spawner.weights": "one_of",
    "Spawner.legend": "layout",
    "Spawner.spacing": "layout count",
    "Formation.legend": "layout",
    "Flagship.ripple_seconds": "ripple",
    "Girl.sulk": "patience",
    "Say.frames": "portrait",
    "_Volley.final_speed": "acceleration",
    "_Volley.turn_seconds": "turn",
    "Wall.gap_at": "gap",
    "Wall.gap_within": "gap",
}
"""A property that does nothing until one of some others has a value."""
REPLACED_BY = {
    "Camera.limits": "limit_to",
    "Counter.value": "counts reads",
    "Counter.counts": "reads",
    "Counter.reads": "counts",
    "Steer.turn": "hop",
    "Steer.ramp": "hop",
    "Steer.faces": "turn",
    "Spawner.spawns": "one_of",
    "Spawner.count": "layout",
    "Formation.rows": "layout",
    "Formation.columns": "layout",
    "TileMap.rows": "map",
    "Spawn.offset": "at",
    "Wall.gap_within": "gap_at",
}
"""A property that does nothing once one of some others has a value."""
SET_BY_NODE = {
    "HighScoreLabel": "text",
    "KeyLabel": "text",
    "KeyButton": "detail hint",
    "OptionChoice": "options index",
    "Foe": "size",
    "BossForm": "visible process_mode",
    "Phase": "visible process_mode",
    "PatternBonus": "visible",
    "Objective": "visible",
}
"""The properties that a type inherits, and overwrites in play."""
ATTACK_ONLY = ("Repeat.rotate", "Repeat.speed_step")


def sections_of(slots: Sequence[Slot]) -> dict[str, list[Slot]]:
    """A node's slots by heading: the usual ones, those of each class, and then the rare ones."""
    if not slots:
        return {}
    scope = slots[0].scope
    kind = scope.kind_of_node(scope.path)
    below = scope.editor.scene.nodes[scope.path].walk()
    is_seen = any(isinstance(each, Node2D) and type(each).draw is not Node2D.draw for each in below)
    usual = {}
    sections: dict[str, list[Slot]] = {}
    rare = []
    for slot in slots:
        field = slot.field
        names = {field.name, *(f"{base.__name__}.{field.name}" for base in kind.__mro__)}
        is_idle = issubclass(kind, Level) or (field.name in LOOKS and not is_seen)
        if not names.isdisjoint(RARE) or (field.section == "Node2D" and is_idle):
            rare.append(slot)
        elif not names.isdisjoint(USUAL) and not field.is_users_name:
            usual[min(map(USUAL.index, names.intersection(USUAL)))] = slot
        else:
            sections.setdefault(field.section, []).append(slot)
    return {USUAL_SECTION: [usual[rank] for rank in sorted(usual)], **sections, RARE_SECTION: rare}


def applies(slot: Slot, siblings: Sequence[Slot]) -> bool:
    """Whether a slot can have an effect. One that the file sets always shows, so that it can be reset."""
    name = _full_name(slot.field)
    if slot.is_changed:
        return True
    if name in NEEDS and not _is_any_given(NEEDS[name], siblings):
        return False
    if name in REPLACED_BY and _is_any_given(REPLACED_BY[name], siblings):
        return False
    if name in ATTACK_ONLY:
        return offers.may_stand(Step.members["ring"], slot)
    if name == "_FromMuzzle.relative_speed":
        return offers.may_stand(Step.members["vanish"], slot.parent or slot)
    if name == "Condition.touches":
        kinds = slot.scope.kinds_at(target_of(slot))
        return not kinds or any(kind.node_traits.has_box for kind in kinds)
    bases = slot.scope.kind_of_node(slot.scope.path).__mro__ if slot.parent is None else ()
    return not any(slot.field.name in SET_BY_NODE.get(base.__name__, "").split() for base in bases)


def _full_name(field: Field) -> str:
    return f"{field.section}.{field.name}"


def _is_any_given(names: str, siblings: Sequence[Slot]) -> bool:
    for slot in siblings:
        if slot.field.name in names.split() and not slot.is_empty:
            # A number is off at 0, or at its default if it counts from 1.
            is_off = slot.value in (0, "", [], {}) or slot.value == slot.field.default == 1
            if slot.shape.is_optional or slot.is_mixed or not is_off:
                return True
    return False
