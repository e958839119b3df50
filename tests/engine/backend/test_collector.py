import gc
import weakref

from engine import Node
from engine.backend.collector import Collector


def family():
    """Its nodes refer to each other, so only a collection frees them."""
    parent = Node()
    parent.add_child(Node())
    return parent


def test_what_was_loaded_before_play_is_not_scanned_until_the_player_is_idle():
    collector = Collector()
    loaded = weakref.ref(node := family())
    collector.follow("high")
    spawned = weakref.ref(node := family())
    collector.follow("high")
    del node
    gc.collect()
    assert (loaded() is None, spawned() is None) == (False, True)
    collector.follow("low")
    assert loaded() is not None
    collector.follow("idle")
    assert loaded() is None
