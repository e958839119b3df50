from engine import Event, Node


def test_handlers_run_at_once_in_order_with_the_arguments(tree, log):
    source, first, second = (tree.add(log.probe(name)) for name in "SAB")
    source.pinged.connect(second.hear)
    source.pinged.connect(first.hear)
    source.pinged.emit(3)
    assert log.take("hear3") == ["B", "A"]


def test_each_node_has_its_own_signal(log):
    source, other = log.probe("A"), log.probe("B")
    source.pinged.connect(source.hear)
    other.pinged.emit(1)
    assert log == []


def test_an_emit_goes_over_a_snapshot_of_the_handlers(log):
    source, dropped, added = (log.probe(name) for name in ("S", "Dropped", "Added"))
    swap = lambda count: (source.pinged.disconnect(dropped.hear), source.pinged.connect(added.hear))  # noqa: E731
    source.pinged.connect(swap, one_shot=True)
    source.pinged.connect(dropped.hear)
    source.pinged.emit(1)
    source.pinged.emit(2)
    assert log == ["hear1 Dropped", "hear2 Added"]


def test_a_one_shot_handler_runs_once_even_if_the_signal_is_emitted_inside_itself(log):
    source = log.probe("A")
    source.pinged.connect(lambda count: count and source.pinged.emit(count - 1))
    source.pinged.connect(source.hear, one_shot=True)
    source.pinged.emit(2)
    assert log == ["hear0 A"]


def test_a_deferred_handler_runs_after_the_process_pass(tree, log):
    source, last = tree.add(log.probe("A")), tree.add(log.probe("B"))
    source.pinged.connect(last.hear, deferred=True)
    source.hooks["process"] = lambda: source.pinged.emit(1)
    log.clear()
    tree.step()
    assert log == ["process A", "process B", "hear1 B"]


def test_a_connection_is_dropped_when_either_end_is_freed(tree, log):
    source, middle, target = (tree.add(log.probe(name)) for name in "ABC")
    source.pinged.connect(middle.hear)
    source.pinged.connect(log.append, receiver=middle)
    middle.pinged.connect(target.hear)
    middle.free()
    assert not source.pinged.connections and not middle.pinged.connections


def test_a_receiver_freed_by_an_earlier_handler_is_not_called(tree, log):
    source, target = tree.add(log.probe("A")), tree.add(log.probe("B"))
    source.pinged.connect(target.hear, deferred=True)
    source.pinged.connect(lambda count: target.free())
    source.pinged.connect(target.hear)
    source.pinged.emit(1)
    tree.step()
    assert log.take("hear1") == []


def test_connecting_a_freed_node_leaves_nothing_behind(log):
    alive, freed = log.probe("A"), log.probe("B")
    freed.free()
    alive.pinged.connect(freed.hear)
    freed.pinged.connect(alive.hear)
    assert not alive.pinged.connections and not freed.pinged.connections


def test_an_event_is_a_signal_that_the_tree_also_hears_by_name(tree):
    class Goal(Node):
        scored = Event[int, str]("points", "by")

    heard = []
    tree.on_event = lambda name, fields: heard.append((name, fields))
    goal = tree.add(Goal())
    goal.scored.connect(lambda points, by: heard.append(points))
    goal.scored.emit(3, "home")
    assert heard == [("scored", {"points": 3, "by": "home"}), 3]
