"""What an input script holds on each tick."""

from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from engine import Vec2
from game import mouse_at
from game.shell.run.script import Script, ScriptStep

steps = st.builds(
    ScriptStep,
    at=st.floats(0, 1),
    hold=st.lists(st.sampled_from(["left", "right", "fire"]), max_size=3).map(tuple),
    seconds=st.floats(0.001, 1),
    mouse=st.none() | st.builds(Vec2, st.integers(0, 99), st.just(0)),
)


@given(st.lists(steps, max_size=12))
def test_it_holds_the_actions_of_every_step_that_is_on_and_the_latest_place_of_the_mouse(written):
    script = Script(tuple(written))
    for tick in range(125):
        on = [step for step in sorted(written, key=lambda step: step.at) if tick in range(*step.ticks)]
        actions = dict.fromkeys(action for step in on for action in step.hold)
        places = [mouse_at(step.mouse) for step in on if step.mouse is not None]
        assert script(SimpleNamespace(tree=SimpleNamespace(ticks=tick))) == (*actions, *places[-1:])
