"""Each name in a `when` is checked, whichever signal carries it."""

import pytest

from engine.core.signals import kinds_carried, signals_of

MADE_IN_PLAY = {"changed", "raised", "paid", "bounty_paid"}
"""Their `text` is a number in words, so there is no list to check it against."""
TALK = """
type: Level
children:
  Box: {type: SpeechBox}
  Gun: {type: Attack, steps: [{announce: {text: Look out}}, {wait: 1}]}
  Frog: {type: Area, detects: [player]}
  Log: {type: Area, groups: [logs]}
  Talk:
    type: Sequence
    steps:
      - repeat: {times: 2, do: [say: {text: Who is there, by: Girl, seconds: 1}]}
      - call: {to: ../Box.say, args: {text: Only me, by: Ghost}}
"""
FORK = """
type: Campaign
ships: {scout: {title: Scout}}
parts:
  - route:
      ways:
        near: {title: Near, parts: [stage: {type: Level}]}
        far: {title: Far, parts: [stage: {scene: levels/invaders}]}
"""


def warnings_of(content, scene, signal, when):
    content.library.warnings.clear()
    content.library.parse(f"{scene}connections: [{{signal: {signal}, when: {{{when}}}, to: .win}}]")
    return [each.message for each in content.library.warnings if "is never" in each.message]


@pytest.mark.parametrize(
    ("scene", "signal", "field", "name"),
    [
        (TALK, "Box.said", "by", "Girl"),
        (TALK, "Box.said", "by", "Ghost"),
        (TALK, "Box.said", "text", "Only me"),
        (TALK, "Gun.attack_announced", "text", "Look out"),
        (FORK, ".stage_started", "level", "invaders"),
        (FORK, ".ship_taken", "ship", "scout"),
        (FORK, ".route_taken", "way", "near"),
    ],
    ids=lambda each: each[:20].strip(),
)
def test_a_misspelt_name_is_warned_of(content, scene, signal, field, name):
    assert not warnings_of(content, scene, signal, f"{field}: {name}")
    assert warnings_of(content, scene, signal, f"{field}: {name}x") == [
        f"warning: `{field}` is never `{name}x` here; did you mean `{name}`?"
    ]


def test_a_group_that_is_not_detected_says_what_to_add(content):
    [message] = warnings_of(content, TALK, "Frog.entered", "other: logs")
    assert message.endswith("add it to the `detects` of `Frog`")


def test_every_text_field_of_every_signal_says_what_it_can_hold(content):
    unchecked = {
        (kind.__name__, signal.name, field)
        for kind in content.library.types.all().values()
        for signal in signals_of(kind).values()
        for field, carried in kinds_carried(signal).items()
        if carried is str and field not in signal._names
        if kind.__module__.startswith(("engine.", "game."))
        if not (field == "text" and signal.name in MADE_IN_PLAY)
    }
    assert not unchecked, "give the Signal `names`"
