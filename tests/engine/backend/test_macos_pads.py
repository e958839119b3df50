"""pyglet's own macOS gamepad code and its table of pads, over a stand-in for IOKit."""

import ctypes
import plistlib
import sys
from types import SimpleNamespace
from unittest import mock

import pyglet.lib
import pytest

from tests.engine.backend.machine import load_afresh

EMPTY_SET = 7
SONY = 0x054C
MICROSOFT = 0x045E


@pytest.fixture
def mac(monkeypatch):
    iokit = mock.MagicMock()
    iokit.IOHIDManagerCreate.return_value = 1
    iokit.IOHIDManagerCopyDevices.return_value = None
    match_all = iokit.IOHIDManagerSetDeviceMatching
    cocoapy = mock.MagicMock(CFIndex=ctypes.c_long, CFTypeID=ctypes.c_ulong, CFAllocatorRef=ctypes.c_void_p)
    cocoapy.cfset_to_set.return_value = set()
    for name in ("CFRunLoopGetCurrent", "CFDataCreate", "CFPropertyListCreateWithData"):
        getattr(cocoapy.cf, name).return_value = 1
    cocoapy.cf.CFSetCreate.return_value = EMPTY_SET
    monkeypatch.setattr(pyglet, "compat_platform", "darwin")
    monkeypatch.setattr(pyglet.lib, "load_library", lambda framework: iokit)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", cocoapy)
    monkeypatch.setitem(sys.modules, "pyglet.input", mock.Mock(__path__=[]))
    for name in ("base", "controller_db", "controller"):
        monkeypatch.setitem(sys.modules, f"pyglet.input.{name}", load_afresh(f"pyglet.input.{name}"))
    pads = load_afresh("engine.backend.systems.macos_pads")
    modules = []

    def import_module(name):
        modules.append(load_afresh(name))
        return modules[0]

    pads.importlib = SimpleNamespace(import_module=import_module)
    pads.import_input()
    return SimpleNamespace(iokit=iokit, match_all=match_all, cocoapy=cocoapy, hid=modules[0])


def test_only_joysticks_and_gamepads_are_opened(mac):
    mac.match_all.assert_not_called()
    mac.iokit.IOHIDManagerSetDeviceMatchingMultiple.assert_called_once()
    matches = plistlib.loads(mac.cocoapy.cf.CFDataCreate.call_args.args[1])
    assert matches == [{"DeviceUsagePage": 1, "DeviceUsage": usage} for usage in (4, 5, 8)]


def test_with_no_pad_pyglet_is_not_given_a_null_set_to_count(mac):
    assert mac.cocoapy.cfset_to_set.call_args.args[0].value == EMPTY_SET


def buttons_of(mac, vendor, product, version):
    """The numbers of A and Start."""
    device = SimpleNamespace(vendorID=vendor, productID=product, versionNumber=version, product="")
    mapping = mac.hid.get_mapping(mac.hid.HIDDevice.get_guid(device))
    return mapping and (mapping["a"].index, mapping["start"].index)


@pytest.mark.parametrize(
    ("vendor", "product", "version", "buttons"),
    [
        pytest.param(SONY, 0x0CE6, 0x0100, (1, 9), id="DualSense"),
        pytest.param(SONY, 0x0DF2, 0x0100, (1, 9), id="DualSense Edge"),
        pytest.param(MICROSOFT, 0x0B13, 0x0509, (0, 11), id="Xbox Series"),
        pytest.param(MICROSOFT, 0x0B22, 0x0517, (0, 11), id="Elite 2"),
        pytest.param(MICROSOFT, 0x0B20, 0x0523, (0, 11), id="Xbox One, with newer firmware"),
        pytest.param(MICROSOFT, 0x02E0, 0x0903, (0, 7), id="one that pyglet knows"),
        pytest.param(MICROSOFT, 0x1234, 0x0100, None, id="unknown"),
    ],
)
def test_a_pad_is_known_by_its_vendor_and_product(mac, vendor, product, version, buttons):
    assert buttons_of(mac, vendor, product, version) == buttons
