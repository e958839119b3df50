"""`%Name` follows the file that a node is written in."""

import pytest

from engine import NodeNotFound

ADDED = """
type: Node2D
children:
  Lamp: {type: Node}
  Wall: {scene: invaders/shield, children: {Clock: {type: Timer, children: {Hand: {type: Node}}}}}
  Ship: {scene: invaders/player}
"""


@pytest.fixture
def root(content):
    return content.library.parse(ADDED).instantiate()


def test_a_node_added_under_an_instance_is_found_from_the_file_that_adds_it(root):
    assert root.get_node("%Clock") is root.get_node("Wall/Clock")
    assert root.get_node("%Hand") is root.get_node("Wall/Clock/Hand")


def test_such_a_node_finds_the_others_of_its_file(root):
    assert root.get_node("Wall/Clock").get_node("%Lamp") is root.get_node("Lamp")


def test_the_nodes_of_an_instance_itself_stay_hidden_and_see_nothing_outside(root):
    with pytest.raises(NodeNotFound):
        root.get_node("%Muzzle")
    with pytest.raises(NodeNotFound):
        root.get_node("Ship/Muzzle").get_node("%Lamp")
