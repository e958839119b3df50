"""The menu bar. Its shortcuts also work while the menus are closed."""

from collections.abc import Callable
from typing import NamedTuple

from imgui_bundle import imgui

from game.studio.editor.ui import keys


class MenuCommand(NamedTuple):
    label: str
    run: Callable[[], object]
    shortcuts: str = ""
    """Such as `Ctrl+Y Ctrl+Shift+Z`. The menu shows the first."""
    is_enabled: Callable[[], object] = lambda: True


Menus = dict[str, list[MenuCommand | None]]
"""Each menu's commands, by title. None is a separator."""


def shown_chord(chord: str) -> str:
    return chord.replace("Ctrl", "Cmd") if imgui.get_io().config_mac_osx_behaviors else chord


def draw_menus(menus: Menus) -> None:
    chosen = []
    for name, commands in menus.items():
        if imgui.begin_menu(name):
            for command in commands:
                if command is None:
                    imgui.separator()
                    continue
                shortcut = shown_chord(command.shortcuts.partition(" ")[0])
                if imgui.menu_item(command.label, shortcut, False, bool(command.is_enabled()))[0]:
                    chosen.append(command)
            imgui.end_menu()
        for command in filter(None, commands):
            if any(map(keys.is_pressed, command.shortcuts.split())) and command.is_enabled():
                chosen.append(command)
    for command in chosen:
        command.run()
