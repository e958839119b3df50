import attrs
import pytest

from engine import ContentError, Count, Flaw, Positive, required
from engine.scenes.document import Document
from engine.scenes.tunables import looks_like_tunables, read_tunables, setting

WHOLE = "ship:\n  lives: 3\n  slowest: 1\n  fastest: 9\n"


@attrs.frozen
class Ship:
    lives: Count = required("Wrecks.")
    slowest: Positive = required("Knots.")
    fastest: Positive = required("Knots.")

    def flaws(self):
        if self.slowest > self.fastest:
            yield Flaw("`slowest` is above `fastest`", ("slowest", "fastest"))


@attrs.frozen
class Balance:
    ship: Ship = required("The ship.")


@pytest.fixture
def read(desk):
    def read(own="# nothing", *settings, whole=WHOLE):
        layers = [Document(whole, "whole"), Document(own, "own"), *map(setting, settings)]
        return read_tunables(Balance, layers, desk.library.converter).ship

    return read


def mistakes(read, *args, **named):
    with pytest.raises(ContentError) as raised:
        read(*args, **named)
    return [f"{at}: {message}" for at, message in raised.value.mistakes]


def test_each_layer_changes_only_its_own_keys_and_the_last_wins(read):
    assert read("ship: {lives: 5, slowest: 2}", "ship.lives=7") == Ship(7, 2, 9)


@pytest.mark.parametrize(
    ("own", "message"),
    [
        ("ship: {livs: 5}", "1:8: unknown tunable `ship.livs`; did you mean `lives`?"),
        ("lives: 5", "1:1: unknown tunable `lives`; did you mean `ship.lives`?"),
        (
            "ship: {lives: 2.5}",
            "1:15: `ship.lives`: expected a whole number, found `2.5`; did you mean 2 or 3?",
        ),
        ("ship: {slowest: 0}", "1:17: `ship.slowest`: this must be more than 0, not 0"),
        ("ship: {lives: 1, lives: 2}", "1:18: duplicate key `lives`: it is on line 1 too"),
        ("ship: 3", "1:7: expected a mapping with the keys lives, slowest, fastest, found `3`"),
        ("ship: {fastest: 0.5}", "1:17: `slowest` is above `fastest`"),
        ("", "1:1: this tunables file is empty"),
        (
            "ship.lives: 5",
            "1:1: unknown tunable `ship.lives`; "
            "in a file, write each part of the key on its own line, indented",
        ),
    ],
)
def test_a_mistake_is_named_in_the_layer_that_made_it(read, own, message):
    assert mistakes(read, own) == [f"own:{message}"]


def test_a_key_that_no_layer_gives_is_missing(read):
    assert mistakes(read, whole=WHOLE.replace("  lives: 3\n", "")) == [
        "whole:2:3: the tunable `ship.lives` is missing"
    ]


def test_mistakes_in_files_and_settings_come_together(read):
    assert mistakes(read, "ship: {slowest: 0}", "ship.lives=many") == [
        "--set ship.lives:1:1: `ship.lives`: expected a whole number, found `many`",
        "own:1:17: `ship.slowest`: this must be more than 0, not 0",
    ]


@pytest.mark.parametrize(
    ("text", "is_tunables"),
    [
        (WHOLE, True),
        ("ship: {lives: 5}", True),
        ("shp: {lives: 5}", True),
        ("type: Node", False),
        ("scene: raft", False),
        ("children: {}", False),
        ("tpye: Node", False),
    ],
)
def test_tunables_are_told_from_a_scene_by_what_they_hold(text, is_tunables):
    assert looks_like_tunables(Document(text, "file"), Balance) == is_tunables
