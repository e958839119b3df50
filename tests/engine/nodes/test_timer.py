from engine import Timer


def add_timer(tree, **properties):
    timer, rings = tree.add(Timer(**properties)), []
    timer.timeout.connect(lambda: rings.append(tree.ticks))
    return timer, rings


def test_a_timer_waits_to_be_started_and_then_repeats(tree):
    timer, rings = add_timer(tree, wait_time=0.5)
    tree.step(100)
    timer.start()
    tree.step(90)
    assert rings == [130, 160, 190]


def test_a_wait_between_ticks_does_not_drift(tree):
    _, rings = add_timer(tree, wait_time=0.04, autostart=True)
    tree.run_for(10)
    assert len(rings) == 250


def test_a_one_shot_timer_rings_once(tree):
    timer, rings = add_timer(tree, wait_time=0.5, one_shot=True, autostart=True)
    assert timer.is_running
    tree.run_for(2)
    assert (rings, timer.is_running) == ([30], False)


def test_starting_again_counts_from_the_top(tree):
    timer, rings = add_timer(tree, autostart=True)
    tree.step(50)
    timer.start(0.5)
    tree.step(40)
    assert rings == [80]


def test_a_one_shot_timer_can_be_started_by_its_own_timeout(tree):
    timer, rings = add_timer(tree, wait_time=0.5, one_shot=True, autostart=True)
    timer.timeout.connect(timer.start)
    tree.step(90)
    assert rings == [30, 60, 90]


def test_a_stopped_or_freed_timer_never_rings(tree):
    (stopped, first), (freed, second) = add_timer(tree, autostart=True), add_timer(tree, autostart=True)
    tree.step(59)
    stopped.stop()
    freed.queue_free()
    tree.run_for(2)
    assert first == second == []


def test_a_timer_holds_still_in_a_pause(tree):
    _, rings = add_timer(tree, autostart=True)
    tree.paused = True
    tree.step(100)
    tree.paused = False
    tree.step(60)
    assert rings == [160]
