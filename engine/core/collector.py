import contextlib
import ctypes
import gc
from collections.abc import Iterable, Iterator


@contextlib.contextmanager
def collector_paused() -> Iterator[None]:
    """For work that makes many objects and no garbage. Collecting meanwhile would only make it slower."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def hide_from_collector(tuples: Iterable[object]) -> None:
    """For tuples that can be in no cycle. They are still freed with their last reference.

    Python does this itself for plain tuples of numbers, but never for named ones.
    """
    for each in filter(gc.is_tracked, tuples):
        ctypes.pythonapi.PyObject_GC_UnTrack(ctypes.py_object(each))
