"""Note sheets: music as text.

    A4 - - E5 - . D5 E5 | A3+C4+E4 | x . x x

A `|` or a new line ends a bar. A bar lasts four beats unless told otherwise, shared equally between
its steps: four steps are quarter notes, eight are eighths, twelve are triplets.

    C4 F#3 Bb5   a note; C4 is middle C
    A3+C4+E4     a chord
    x            a drum hit
    -            hold the step before, across a bar line too
    .            rest
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from tools.audio.mixing import after, mix
from tools.audio.synth import Samples, count, steady

# Takes a pitch and how long the note is held; the sound may ring on for longer.
Instrument = Callable[[float, float], Samples]

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
ACCIDENTALS = {"b": -1, "": 0, "#": 1}


@dataclass
class Step:
    text: str
    start: float
    seconds: float


def pitch_of(note: str) -> float:
    return hertz(number_of(note))


def hertz(number: int) -> float:
    return 440 * 2 ** ((number - 69) / 12)


def number_of(note: str) -> int:
    """As MIDI counts: middle C is 60."""
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", note)
    if not match:
        raise ValueError(f"{note!r} is not a note; write one like C4, F#3 or Bb5")
    letter, accidental, octave = match.groups()
    return 69 + SEMITONES_FROM_A[letter] + ACCIDENTALS[accidental] + 12 * (int(octave) - 4)


def duration(sheet: str, bpm: float, beats: int = 4) -> float:
    return sum(step.seconds for step in steps_of(sheet, bpm, beats))


def accompany(bar: str, progression: str, chords: dict[str, str]) -> str:
    """A sheet that repeats `bar` on every chord, with {0}, {1}, ... standing for the chord's notes."""
    return "|".join(bar.format(*chords[chord].split()) for chord in progression.split())


def play(sheet: str, instrument: Instrument, bpm: float, beats: int = 4) -> Samples:
    notes = [
        (count(step.start), instrument(0 if note == "x" else pitch_of(note), step.seconds))
        for step in steps_of(sheet, bpm, beats)
        if step.text != "."
        for note in step.text.split("+")
    ]
    total = np.zeros(max(start + len(sound) for start, sound in notes))
    for start, sound in notes:
        total[start : start + len(sound)] += sound
    return total


def sing(sheet: str, voice: Callable[[Samples], Samples], bpm: float, beats: int = 4) -> Samples:
    """Like `play`, but the notes between two rests are one breath that slides from pitch to pitch."""
    slide = np.hanning(count(0.11))
    phrases = []
    for resting, group in groupby(steps_of(sheet, bpm, beats), lambda step: step.text == "."):
        if not resting:
            steps = list(group)
            stairs = np.concatenate([steady(pitch_of(step.text), step.seconds) for step in steps])
            pitch = np.convolve(np.pad(stairs, len(slide) // 2, "edge"), slide / slide.sum(), "valid")
            phrases.append(after(steps[0].start, voice(pitch)))
    return mix(*phrases)


def steps_of(sheet: str, bpm: float, beats: float) -> list[Step]:
    steps: list[Step] = []
    now = 0.0
    for bar in re.split(r"[|\n]", sheet):
        words = bar.split()
        for word in words:
            seconds = beats * 60 / bpm / len(words)
            if word == "-" and steps:
                steps[-1].seconds += seconds
            else:
                steps.append(Step(word, now, seconds))
            now += seconds
    return steps
