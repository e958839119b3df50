import random

import pytest

from engine import Timer
from tools.fuzz import Fuzzer, mutate

CASES = 20


@pytest.fixture(scope="module")
def fuzzer(tmp_path_factory):
    return Fuzzer(tmp_path_factory.mktemp("fuzz"), ticks=20)


@pytest.mark.parametrize("kind", Fuzzer.KINDS)
@pytest.mark.slow
def test_mutated_files_raise_only_the_products_own_errors(fuzzer, kind):
    outcomes = set()
    for seed in range(CASES):
        try:
            outcomes.add(fuzzer.accepts(kind, seed))
        except Exception as failure:
            failure.add_note(
                f"Repeat it: python -m tools.fuzz --kind {kind} --seed {seed} --cases 1 --ticks 20"
            )
            raise
    # A damaged save is never refused: the game starts without it.
    assert outcomes == ({True} if kind == "save" else {True, False})


def test_a_crash_after_loading_is_a_finding(fuzzer, monkeypatch):
    monkeypatch.setattr(Timer, "ready", lambda self: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        for seed in range(CASES):
            fuzzer.accepts("variation", seed)


def test_a_mutation_is_decided_by_its_seed():
    def mutations():
        return [mutate(b"type: Timer\nwait_time: 2\n", random.Random(seed)) for seed in range(CASES)]

    assert mutations() == mutations()
    assert len(set(mutations())) > CASES / 2
