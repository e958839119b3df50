"""What the games share: menu parts, the frame round the field, the title backdrop and the font."""

from tools.art.haunt.props import heart
from tools.art.kit import Sprite
from tools.art.ui import frame, icon, space, widgets


def sprites() -> dict[str, Sprite]:
    return {
        "button": widgets.button(),
        "button_focus": widgets.button_focus(),
        "calendar": widgets.calendar(),
        "cursor": widgets.cursor(),
        "frame": frame.frame(),
        "heart": heart(),
        "icon": icon.icon(),
        "inset": widgets.inset(),
        "panel": widgets.panel(),
        "sign": widgets.sign(),
        "space": space.space(),
    }
