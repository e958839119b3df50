from engine import CanvasLayer, Label, Sound
from engine.core.output import is_audible
from engine.nodes.sub_tree import SubTree
from tests.engine.core.probes import drawn


def test_the_inner_tree_has_its_own_clock_and_input(tree):
    world = tree.add(SubTree()).world
    tree.input.press("fire")
    tree.step(3)
    world.step()
    assert (world.ticks, world.input.held) == (1, ())


def test_all_of_the_inner_tree_is_drawn_under_all_of_the_outer(tree):
    tree.add(CanvasLayer(layer=-100)).add_child(Label(text="outer"))
    tree.add(SubTree()).world.add(CanvasLayer(layer=100)).add_child(Label(text="inner"))
    assert [mark.what for mark in drawn(tree)] == ["inner", "outer"]


def test_the_inner_tree_follows_the_display_options_and_its_sounds_follow_the_pause(tree):
    world = tree.add(SubTree()).world
    sound = world.add(Sound())
    assert is_audible(sound)
    tree.paused, tree.display.shake = True, 0
    assert not is_audible(sound)
    assert world.display.shake == 0


def test_the_inner_nodes_are_freed_with_their_host(tree):
    host = tree.add(SubTree())
    label = host.world.add(Label())
    host.free()
    assert label.is_freed
