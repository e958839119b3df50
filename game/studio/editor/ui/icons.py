"""An icon for each kind of node."""

from game.studio.hooks import has_hook, palette

# Font Awesome icons, by class name.
_ICONS = {
    "Area": "vector_square",
    "Attack": "burst",
    "Body": "location_dot",
    "BulletField": "braille",
    "Button": "hand_pointer",
    "Camera": "video",
    "CanvasLayer": "layer_group",
    "Fade": "circle_half_stroke",
    "FloatingText": "font",
    "Health": "heart",
    "Label": "font",
    "Menu": "bars",
    "Motion": "arrows_up_down_left_right",
    "Music": "music",
    "Node2D": "circle_dot",
    "OnMap": "location_dot",
    "Particles": "wand_magic_sparkles",
    "Sequence": "list_ol",
    "Sound": "volume_high",
    "Spawner": "egg",
    "Sprite": "image",
    "States": "code_branch",
    "Timer": "stopwatch",
    "Tweener": "bezier_curve",
}


def icon_of(kind: type) -> str:
    """The icon of a type, or of its nearest base that has one."""
    if has_hook(palette, kind) and kind.__name__ not in _ICONS:
        return "table_cells"
    return next((_ICONS[base.__name__] for base in kind.__mro__ if base.__name__ in _ICONS), "circle_notch")
