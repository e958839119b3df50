import pytest

from engine import SpeechBox, Sprite
from game.invaders.tunables import Tunables
from tests.engine.core.probes import drawn

COUNT = "Count: {type: Counter}\n"
ADD = "{call: ../Count.add}"


def sequence(*steps, name="Steps", **properties):
    own = "".join(f", {key}: {str(value).lower()}" for key, value in properties.items())
    return f"{name}: {{type: Sequence{own}, steps: [{', '.join(steps)}]}}\n"


@pytest.mark.parametrize(
    ("steps", "seconds"),
    [
        ("{repeat: {times: 80, do: [{wait: 0.125}]}}", 10),
        ("{spiral: {shots: 100, every: 0.04}}", 4),
        ("{repeat: {times: 30, do: [{together: [{wait: 0.07}, {wait: 0.11}]}]}}", 3.3),
        ("{repeat: {times: 30, do: [{tween: {node: ., by: {rotation: 1}, seconds: 0.11}}]}}", 3.3),
    ],
)
def test_waits_do_not_drift(add, tree, heard, steps, seconds):
    log = heard(add(f"Gun: {{type: Attack, loop: false, steps: [{steps}]}}").get_node("Gun").finished)
    tree.run_for(12)
    assert log == [(round(seconds * 60) + 1,)]


def test_a_loop_does_not_drift(add, tree):
    level = add(COUNT + sequence("{wait: 0.025}", ADD, loop=True))
    tree.step(601)
    assert level.get_node("Count").value == 400


def test_by_the_first_rules_each_wait_is_whole_ticks(add, tree, heard):
    tree.rules = 1
    log = heard(add(sequence("{repeat: {times: 80, do: [{wait: 0.125}]}}")).get_node("Steps").finished)
    tree.run_for(12)
    assert log == [(641,)]


def test_it_waits_for_a_signal_or_until_its_time_is_up(add, tree, heard):
    waits = ("{wait_for: ../Clock.timeout}", ADD, "{wait_for: {signal: ../Clock.timeout, seconds: 2}}", ADD)
    level = add(COUNT + sequence(*waits) + "Clock: {type: Timer, autostart: true, one_shot: true}")
    tree.step()
    log = heard(level.get_node("Count").changed)
    tree.run_for(5)
    assert [tick for tick, *_ in log] == [61, 181]
    assert not level.get_node("Clock").timeout.connections


def test_set_tween_and_free_reach_paths_and_groups(add, tree):
    level = add(
        "A: {type: Node2D, groups: [lamps]}\nB: {type: Label, text: x, groups: [lamps]}\n"
        + sequence(
            "{set: {node: group(lamps), to: {tint: red, text: hello}}}",
            "{tween: {node: ../A, to: {opacity: 0, position: [10, 20]}, ease: linear}}",
            "{free: group(lamps)}",
        )
    )
    first, second, _ = level.children
    tree.step(31)
    assert (str(first.tint), str(second.tint), second.text) == ("red", "red", "hello")
    assert (first.opacity, *first.position) == pytest.approx((0.5, 5, 10))
    tree.step(30)
    assert first.is_freed and second.is_freed


def test_a_call_takes_arguments_and_can_reach_the_parent(add, tree):
    level = add(sequence("{call: {to: ..add_points, args: {points: 7}}}", "{call: group(level).win}"))
    tree.step()
    assert (level.score, level.result) == (7, "won")


def test_what_is_spawned_neither_moves_nor_dies_with_its_maker(add, tree):
    steps = sequence("{spawn: {scene: {type: Sprite, texture: fx/spark}, offset: [0, 5]}}", "{free: ..}")
    level = add(f"Maker: {{type: Node2D, position: [40, 50], children: {{{steps.strip()}}}}}")
    tree.step()
    assert [(type(each), each.position) for each in level.children] == [(Sprite, (40, 55))]


def test_say_waits_only_if_it_is_given_seconds(add, tree):
    level = add(COUNT + sequence("{say: Hello}", "{say: {text: Well, by: Girl, seconds: 1}}", ADD))
    tree.step(60)
    assert (tree.find(SpeechBox).text, level.get_node("Count").value) == ("Well", 0)
    tree.run_for(0.5)
    assert (tree.find(SpeechBox).text, level.get_node("Count").value) == ("", 1)


def test_a_portrait_takes_the_room_of_one_frame_and_plays_them_in_turn(add, tree):
    add(sequence("{say: {text: Hi, portrait: invaders/diver, frames: 4}}"))
    tree.step(2)
    face, words = drawn(tree, "sprite")[0], drawn(tree, "text")[-1]
    assert words.at.x - face.at.x == pytest.approx(48 / 4 / 2 + 7, abs=0.5)
    tree.run_for(0.2)
    assert (face.frame, drawn(tree, "sprite")[0].frame) == (0, 1)


def test_a_boost_ends_on_time_starts_again_when_taken_twice_and_stays_in_range(add, tree):
    boosts = (
        "{boost: {tunable: invaders.player.speed, times: 2, seconds: 1}}",
        "{boost: {tunable: invaders.player.lives, plus: -9}}",
    )
    steps = add(sequence(*boosts, autostart=False)).get_node("Steps")
    normal, speeds = tree.get(Tunables).player.speed, []
    for start in (True, True, False):
        steps.start() if start else None
        tree.run_for(0.6)
        speeds.append(tree.get(Tunables).player.speed / normal)
    assert (speeds, tree.get(Tunables).player.lives) == ([2, 2, 1], 1)
    tree.rewind(1)
    assert tree.get(Tunables).player.lives == 3


def test_choose_follows_its_weights_and_the_seed(add, tree):
    choice = "{choose: {weights: [3, 1], do: [" + ADD + ", {call: ../Count.subtract}]}}"
    results = []
    for _ in range(2):
        tree.rewind(1)
        level = add(COUNT + sequence(f"{{repeat: {{times: 400, do: [{choice}]}}}}"))
        tree.step()
        results.append(level.get_node("Count").value)
    assert 150 < results[0] == results[1] < 250


def test_it_holds_its_place_while_paused_and_stop_ends_it(add, tree):
    level = add(COUNT + sequence("{wait: 1}", ADD, loop=True))
    tree.run_for(0.5)
    tree.paused = True
    tree.run_for(5)
    tree.paused = False
    tree.run_for(0.6)
    level.get_node("Steps").stop()
    tree.run_for(5)
    assert level.get_node("Count").value == 1


def test_steps_that_start_themselves_run_once_a_tick(add, tree):
    level = add(COUNT + sequence(ADD, "{call: .start}"))
    tree.step(10)
    assert level.get_node("Count").value == 10


def test_sequences_that_start_each_other_meet_a_limit_and_a_message(add, tree, capsys):
    def fan_out(index):
        return sequence(
            f"{{repeat: {{times: 400, do: [{{call: ../S{index + 1}.start}}]}}}}",
            name=f"S{index}",
            autostart=not index,
        )

    add("".join(map(fan_out, range(5))) + sequence(ADD, name="S5", autostart=False) + COUNT)
    tree.step(3)
    assert "over 5,000 steps ran in one tick" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("call: ../Cont.add", "has no child `Cont`; did you mean `Count`?"),
        ("call: ../Count.ad", "Counter has no public method `ad`; did you mean `add`?"),
        ("call: ../Count.set_value", "`set_value` needs the argument `value`"),
        ("call: {to: ../Count.add, args: {amount: many}}", "expected a whole number"),
        ("call: group(doors).queue_free", "nothing in this level is in the group `doors`"),
        ("wait_for: ../Count.reach", "did you mean `reached`?"),
        ("set: {node: ../Count, to: {valeu: 1}}", "did you mean `value`?"),
        ("tween: {to: {visible: false}}", "change it with `set`"),
        ("tween: {by: {opacity: 1}}", "`by` cannot change `opacity`"),
        ("tween: {seconds: 1}", "a tween needs `to` or `by`"),
        ("free: ..", "a Level cannot be freed"),
        ("spawn: invaders/sheild", "did you mean `invaders/shield`?"),
        ("boost: {tunable: invaders.player.sped, times: 2}", "did you mean `invaders.player.speed`?"),
        ("boost: {tunable: invaders.player.speed}", "this boost changes nothing"),
        ("choose: {do: [{wait: 1}], weights: [1, 2]}", "one weight for each"),
        ("ring: {}", "only an Attack has `ring`"),
        ("wiat: 1", "did you mean `wait`?"),
    ],
)
def test_a_mistake_in_a_step_is_reported_on_its_line(mistakes, step, message):
    [(line, found)] = mistakes(f"{COUNT}Steps:\n  type: Sequence\n  steps:\n    - wait: 1\n    - {step}")
    assert line == f"- {step}"
    assert message in found


def test_a_group_that_a_spawned_scene_names_is_checked_against_the_level(mistakes):
    spawned = "{type: Sequence, steps: [{call: group(dors).queue_free}]}"
    [(_, message)] = mistakes(
        f"Door: {{type: Node2D, groups: [doors]}}\nMaker: {{type: Spawner, interval: 1, spawns: {spawned}}}"
    )
    assert message == "nothing in this level is in the group `dors`; did you mean `doors`?"


def test_every_wrong_step_of_a_sequence_is_reported_in_one_run(mistakes):
    steps = ["call: ../Count.ad", "set: {node: ../Count, to: {valeu: 1}}", "free: ../Cont"]
    found = mistakes(f"{COUNT}Steps:\n  type: Sequence\n  steps:" + "".join(f"\n    - {s}" for s in steps))
    assert [line for line, _ in found] == [f"- {step}" for step in steps]


def test_paths_in_included_steps_start_at_the_sequence_that_includes_them(add, mistakes, tree):
    steps = "{type: Sequence, steps: [{include: {type: Sequence, steps: [{call: ../Count.add}]}}]}"
    level = add(f"Guard: {{type: Node, children: {{Count: {{type: Counter}}, Steps: {steps}}}}}")
    tree.step()
    assert level.get_node("Guard/Count").value == 1
    [(_, message)] = mistakes(f"{COUNT}Guard: {{type: Node, children: {{Steps: {steps}}}}}")
    assert "`Guard` has no child `Count`" in message


def test_a_burst_that_loops_by_default_is_told_of_loop_false(mistakes):
    [(_, message)] = mistakes("Burst: {type: Attack, steps: [{ring: {}}]}")
    assert "`loop: false`" in message
