"""Labels for the names that YAML uses."""

import re

from game.studio.editor.forms.shapes import Field, fields_of

# Only the names that are unclear as they stand. `Class.name` wins over `name`.
LABELS = {
    "args": "Arguments",
    "autoplay": "Plays at once",
    "autostart": "Starts at once",
    "ease": "Easing",
    "faces": "Faces its way",
    "fps": "Frames a second",
    "local": "Turns with it",
    "max_speed": "Top speed",
    "one_shot": "Only once",
    "y_sort": "Sort by y",
    "Attack.at": "Aims at",
    "Attack.into": "Fires into",
    "Bar.back": "Empty color",
    "Bar.most": "Full at",
    "Body.corner_ease": "Corner easing",
    "Body.passes": "Passes through",
    "Body.rides": "Rides platforms",
    "Bounds.does": "On leaving",
    "Bounds.rect": "Rectangle",
    "Bullet.by": "Fired by",
    "BulletField.most": "Most bullets",
    "CallStep.to": "Method",
    "Camera.decay": "Shake decay",
    "Chase.keep": "Keeps away by",
    "Condition.above": "Is above",
    "Condition.below": "Is below",
    "Condition.held": "Action held",
    "ConnectionKeys.if": "Only if",
    "ConnectionKeys.to": "Calls",
    "ConnectionKeys.when": "When it carries",
    "Counter.counts": "Counts group",
    "Flagship.least": "Shortest chain",
    "Harm.frees": "Gone after a hit",
    "Health.safety": "Safe seconds",
    "Armour.frees": "Gone when empty",
    "Jump.buffer": "Buffer time",
    "Jump.coyote": "Coyote time",
    "Jump.cut": "Short jump share",
    "Level.order": "Place in the menu",
    "LifeIcons.most": "Most icons",
    "Multiplier.most": "Highest",
    "NavigationAgent.rethink": "Reroute seconds",
    "Oscillate.by": "Distance",
    "ParallaxLayer.share": "Scroll share",
    "Say.by": "Speaker",
    "Set.to": "Values",
    "Spawner.limit": "Most alive",
    "Spawner.total": "Most in all",
    "Spawner.under": "Parent",
    "Steer.ramp": "Ramp seconds",
    "Steer.turn": "Turn speed",
    "Wave.at": "Starts at",
    "Wave.every": "Seconds apart",
}
_CODE = re.compile(r"`([^`\n]+)`")


def with_quotes(text: str) -> str:
    """Descriptions and messages mark names with backticks, for the manual and the terminal."""
    return _CODE.sub(r"“\1”", text)


def description_of(field: Field) -> str:
    """A field's description, in which the fields beside it go by their labels."""
    labels = {each.name: label_of(each) for each in fields_of(field.owner)} if field.owner else {}
    return _CODE.sub(lambda found: f"“{labels.get(found[1], found[1])}”", field.doc)


def in_words(name: str) -> str:
    """`wait_for` becomes `Wait for`."""
    words = name.replace("_", " ").replace(".", " ")
    return words[:1].upper() + words[1:]


def label_of(field: Field) -> str:
    if field.is_users_name:
        return field.name
    return LABELS.get(f"{field.section}.{field.name}") or LABELS.get(field.name) or in_words(field.name)
