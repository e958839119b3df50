import gc
import sys
import weakref

import pytest

from engine import Area, Node, Node2D, SceneTree, Timer


def test_enter_runs_down_ready_runs_up_and_exit_runs_backwards(tree, log):
    parent = tree.add(log.probe("P", log.probe("A"), log.probe("B")))
    assert log.take() == ["enter P", "enter A", "enter B", "ready A", "ready B", "ready P"]
    parent.free()
    assert log.take() == ["exit B", "exit A", "exit P"]


def test_ready_runs_once_however_often_a_node_enters(tree, log):
    parent = tree.add(log.probe("P", log.probe("A")))
    tree.root.remove_child(parent)
    log.clear()
    tree.add(parent)
    assert log.take() == ["enter P", "enter A"]


def test_a_node_added_deep_in_a_branch_that_is_away_gets_ready_on_its_return(tree, log):
    parent = tree.add(log.probe("P", log.probe("A")))
    tree.root.remove_child(parent)
    parent.get_node("A").add_child(log.probe("New"))
    log.clear()
    tree.add(parent)
    assert log.take("ready") == ["New"]


@pytest.mark.parametrize(("hook", "order"), [("enter", ["A", "New", "P"]), ("ready", ["A", "P", "New"])])
def test_a_child_added_by_a_hook_gets_ready_once(tree, log, hook, order):
    parent = log.probe("P", log.probe("A"))
    parent.hooks[hook] = lambda: parent.add_child(log.probe("New"))
    tree.add(parent)
    assert log.take("ready") == order


def test_a_node_may_free_itself_as_it_exits(tree, log):
    node = tree.add(log.probe("A"))
    node.hooks["exit"] = node.free
    tree.root.remove_child(node)
    assert log.take("exit") == ["A"]
    assert node.is_freed and not node.is_inside_tree and tree.root.children == ()


def test_a_child_added_on_the_way_out_leaves_too(tree, log):
    node = tree.add(log.probe("A"))
    node.hooks["exit"] = lambda: node.add_child(log.probe("Late"))
    node.free()
    tree.step()
    assert log.take("process") == []


def test_a_taken_name_gets_a_number(tree):
    names = [tree.add(Node()).name for _ in range(3)]
    assert names[0] == "Node" and len(set(names)) == 3


def test_a_node_cannot_have_two_parents_or_be_its_own_ancestor(tree):
    outer = Node()
    inner = outer.add_child(Node())
    for parent, child in ((tree.root, inner), (inner, outer), (outer, outer)):
        with pytest.raises(ValueError, match="cannot add"):
            parent.add_child(child)


def test_a_node_outside_a_tree_says_how_to_add_it():
    with pytest.raises(RuntimeError, match=r"tree\.add"):
        Node().tree  # noqa: B018


def test_an_unknown_property_is_refused_in_code_too():
    with pytest.raises(TypeError, match="postion"):
        Node2D(postion=(1, 2))


def test_a_tick_is_input_process_deferred_calls_timers_and_frees(tree, log):
    node = tree.add(log.probe("A"))
    node.after(0.01, lambda: (log.append("tween A"), node.queue_free()))
    node.hooks["process"] = lambda: node.call_deferred(log.append, "deferred A")
    tree.add(log.probe("B"))
    tree.input.press("fire")
    log.clear()
    tree.step()
    assert log == ["input B", "input A", "process A", "process B", "deferred A", "tween A", "exit A"]


def test_sixty_ticks_are_one_second(tree):
    deltas = []

    class Clock(Node):
        def process(self, delta):
            deltas.append(delta)

    tree.add(Clock())
    tree.run_for(1)
    assert deltas == [1 / 60] * 60
    assert tree.time == 1


def test_process_follows_tree_order_and_not_the_order_of_adding(tree, log):
    first = tree.add(log.probe("A"))
    tree.add(log.probe("B"))
    tree.step()
    first.add_child(log.probe("A1"))
    log.clear()
    tree.step()
    assert log.take("process") == ["A", "A1", "B"]


def test_a_node_added_during_a_pass_waits_for_the_next(tree, log):
    first = tree.add(log.probe("A"))
    first.hooks["process"] = lambda: tree.ticks == 1 and tree.add(log.probe("New"))
    tree.step(2)
    assert log.take("process") == ["A", "A", "New"]


@pytest.mark.parametrize("remove", [Node.free, Node.queue_free, lambda node: node.parent.remove_child(node)])
def test_a_node_removed_during_a_pass_is_skipped(tree, log, remove):
    first, second, _ = (tree.add(log.probe(name)) for name in "ABC")
    first.hooks["process"] = lambda: remove(second)
    tree.step()
    assert log.take("process") == ["A", "C"]


def test_nodes_without_process_cost_a_tick_no_calls():
    def calls_in_a_tick(idle_nodes):
        tree, calls = SceneTree(), []
        for _ in range(idle_nodes):
            tree.add(Node2D())
        tree.step()
        before = sys.getprofile()
        sys.setprofile(lambda *event: calls.append(event[1]))
        tree.step()
        sys.setprofile(before)
        return calls.count("call")

    assert calls_in_a_tick(500) == calls_in_a_tick(0) > 0


def test_a_call_deferred_by_a_deferred_call_waits_a_tick(tree):
    ticks = []

    def again():
        ticks.append(tree.ticks)
        tree.call_deferred(again)

    tree.call_deferred(again)
    tree.step(3)
    assert ticks == [1, 2, 3]


def test_queue_free_is_safe_to_repeat_and_takes_descendants(tree, log):
    child = log.probe("A")
    parent = tree.add(log.probe("P", child))
    for node in (parent, child, parent):
        node.queue_free()
    assert parent.is_inside_tree
    tree.step()
    parent.queue_free()
    assert log.take("exit") == ["A", "P"]
    assert parent.is_freed and child.is_freed


def test_freeing_takes_tweens_timers_connections_and_deferred_calls(tree, log):
    speaker, node = tree.add(log.probe("Speaker")), tree.add(log.probe("A"))
    node.add_child(Timer(wait_time=0.1, autostart=True)).timeout.connect(speaker.hear)
    node.after(0.1, speaker.hear)
    node.call_deferred(speaker.hear)
    speaker.pinged.connect(node.hear)
    gone = weakref.ref(node)
    node.free()
    speaker.pinged.emit(0)
    tree.run_for(1)
    del node
    gc.collect()
    assert log.take("hear0") == []
    assert gone() is None


def test_a_queued_node_no_longer_collides(tree):
    bullet, enemy = tree.add(Area()), tree.add(Node2D()).add_child(Area())
    assert bullet.overlapping(Area) == [enemy]
    enemy.parent.queue_free()
    assert bullet.overlapping(Area) == enemy.overlapping(Area) == []


def test_a_queued_node_that_is_moved_stays_queued(tree):
    bullet, enemy = tree.add(Area()), tree.add(Area())
    enemy.queue_free()
    tree.root.remove_child(enemy)
    bullet.add_child(enemy)
    assert bullet.overlapping(Area) == []
    tree.step()
    assert enemy.is_freed


def test_a_child_moved_out_of_a_queued_parent_lives_on(tree, log):
    child = log.probe("A")
    parent = tree.add(log.probe("P", child))
    parent.queue_free()
    parent.remove_child(child)
    tree.add(child)
    tree.step()
    assert log.take("process") == ["A"]
    assert parent.is_freed and not child.is_freed
