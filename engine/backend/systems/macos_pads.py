"""Gamepads on macOS: no keyboard is opened, and a pad is known whatever its cable or firmware."""

import ctypes
import functools
import importlib
import plistlib
from typing import Any

import pyglet.lib
from pyglet.libs.darwin.cocoapy import cf

JOYSTICK = 4
GAMEPAD = 5
MULTI_AXIS = 8
MATCHES = [{"DeviceUsagePage": 1, "DeviceUsage": usage} for usage in (JOYSTICK, GAMEPAD, MULTI_AXIS)]
MODEL = slice(8, 20)
"""The vendor and the product in a GUID. The bus comes before them, and the firmware's version after."""
SAME_LAYOUT = {
    # Xbox Series and Elite 2, as the Xbox One pad with Bluetooth LE firmware.
    "5e040000130b": "5e040000200b",
    "5e040000220b": "5e040000200b",
    # DualSense Edge, as DualSense.
    "4c050000f20d": "4c050000e60c",
}


@functools.cache
def import_input() -> None:
    """As it is imported, pyglet.input opens every device. For a keyboard, macOS asks the player's leave."""
    load_library = pyglet.lib.load_library
    iokit = load_library(framework="IOKit")
    _match_only_pads(iokit)

    def load(*names: str, **options: str) -> Any:
        return iokit if options.get("framework") == "IOKit" else load_library(*names, **options)

    pyglet.lib.load_library = load
    try:
        hid: Any = importlib.import_module("pyglet.input.macos.darwin_hid")
    finally:
        pyglet.lib.load_library = load_library
    hid.get_mapping = _mapping


def _match_only_pads(iokit: Any) -> None:
    copy_devices = iokit.IOHIDManagerCopyDevices

    def match(manager: ctypes.c_void_p, _everything: None) -> None:
        text = plistlib.dumps(MATCHES)
        data = _create(cf.CFDataCreate, None, text, ctypes.c_long(len(text)))
        matches = _create(cf.CFPropertyListCreateWithData, None, data, ctypes.c_ulong(0), None, None)
        iokit.IOHIDManagerSetDeviceMatchingMultiple(manager, matches)

    def devices(manager: ctypes.c_void_p) -> int | None:
        # With no pad there is no set, and pyglet would crash in counting it.
        found = _create(copy_devices, manager) or _create(cf.CFSetCreate, None, None, ctypes.c_long(0), None)
        return found.value

    iokit.IOHIDManagerSetDeviceMatching = match
    iokit.IOHIDManagerCopyDevices = devices


def _create(function: Any, *arguments: object) -> ctypes.c_void_p:
    function.restype = ctypes.c_void_p
    return ctypes.c_void_p(function(*arguments))


def _mapping(guid: str) -> Any:
    # Not at the top, as it would import pyglet.input.
    from pyglet.input.controller import get_mapping, mapping_list

    models = (guid[MODEL], SAME_LAYOUT.get(guid[MODEL]))
    alike = [line.partition(",")[0] for model in models for line in mapping_list if line[MODEL] == model]
    return next(filter(None, map(get_mapping, (guid, *alike))), None)
