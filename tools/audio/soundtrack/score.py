"""A theme as data: players, sections and chords. It adds these words to those of `sheet`:

    1 2 3 ...    the chord's notes, counted up from the player's `low`
    c            the whole chord, in close position from there
    R T F O      the chord's bass, and the third, fifth and octave above
    o            a soft drum hit

A part that is shorter than its section repeats.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tools.audio.sheet import Instrument, number_of, steps_of
from tools.audio.synth import RATE

QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "dim": (0, 3, 6),
    "sus4": (0, 5, 7),
}
ROUNDING = 1e-6


class Chord(NamedTuple):
    tones: tuple[int, ...]
    """Pitch classes, the root first. C is 0."""
    bass: int

    def above(self, low: int) -> list[int]:
        return [note for note in range(low, low + 36) if note % 12 in self.tones]


def chord_of(symbol: str) -> Chord:
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
    if not match or match[2] not in QUALITIES:
        raise ValueError(f"{symbol!r} is not a chord; write one like C, F#m7 or Bb/D")
    root = number_of(f"{match[1]}4")
    bass = number_of(f"{match[3] or match[1]}4")
    return Chord(tuple((root + step) % 12 for step in QUALITIES[match[2]]), bass % 12)


@dataclass(frozen=True, eq=False)
class Player:
    instrument: Instrument
    db: float = 0
    """How loud its louder passages are beside a lead at 0, whatever the instrument's own level."""
    pan: float = 0
    low: str = "G3"
    spread: float = 0
    """How far its notes are scattered to either side of `pan`."""
    reverb: float = 0.25
    echo: float = 0
    length: float = 1
    """The share of each note that is held."""

    def __call__(self, sheet: str, octave: int = 0, harmony: bool = False) -> "Part":
        return Part(self, sheet, octave, harmony)


class Part(NamedTuple):
    player: Player
    sheet: str
    octave: int
    harmony: bool
    """Whether each note gives way to the nearest note of the chord that is a third or more below it."""


class Section(NamedTuple):
    chords: str
    parts: list[Part]
    layer: list[Part]
    """The second layer, which is in mono."""
    db: float = 0
    key: int = 0
    """Semitones above what is written."""

    @property
    def bars(self) -> int:
        return bars_in(self.chords)


class Note(NamedTuple):
    player: Player
    beat: float
    beats: float
    number: int | None
    """None for a drum."""
    gain: float


@dataclass(frozen=True)
class Theme:
    bpm: float
    sections: list[Section]
    rhythm: list[Part]
    """The first layer: percussion that repeats every four bars."""
    beats: float = 4
    swing: float = 0
    """How late each second eighth is, in beats."""
    hall: float = 0.3
    """Seconds in which the reverberation falls by two thirds."""

    @property
    def bars(self) -> int:
        return sum(section.bars for section in self.sections)

    @property
    def bar_frames(self) -> int:
        """Whole, so that the short first layer never drifts from the theme."""
        return round(self.beats * 60 / self.bpm * RATE)


def bars_in(sheet: str) -> int:
    return sum(1 for bar in re.split(r"[|\n]", sheet) if bar.strip())


def notes_of(sections: list[Section], beats: float, layer: bool = False) -> Iterator[Note]:
    start = 0.0
    for section in sections:
        for part in section.layer if layer else section.parts:
            for note in _play(part, section, beats):
                yield note._replace(beat=start + note.beat)
        start += section.bars * beats


def _play(part: Part, section: Section, beats: float) -> Iterator[Note]:
    repeats, left_over = divmod(section.bars, bars_in(part.sheet))
    if left_over:
        raise ValueError(f"{bars_in(part.sheet)} bars do not fill a section of {section.bars}: {part.sheet}")
    changes = [(step.start, chord_of(step.text)) for step in steps_of(section.chords, 60, beats)]
    for step in steps_of("|".join([part.sheet] * repeats), 60, beats):
        # A harmony that anticipates a change belongs to the new chord.
        when = step.start + (step.seconds / 2 if part.harmony else 0) + ROUNDING
        chord = next(chord for start, chord in reversed(changes) if start <= when)
        gain = 10 ** (section.db / 20)
        if step.text in ("x", "o"):
            yield Note(part.player, step.start, step.seconds, None, gain if step.text == "x" else 0.45 * gain)
        elif step.text != ".":
            for word in step.text.split("+"):
                for number in _numbers(word, chord, number_of(part.player.low)):
                    if part.harmony:
                        number = max(each for each in chord.above(number - 15) if each <= number - 3)
                    number += 12 * part.octave + section.key
                    yield Note(part.player, step.start, step.seconds, number, gain)


def _numbers(word: str, chord: Chord, low: int) -> list[int]:
    if word.isdigit():
        return [chord.above(low)[int(word) - 1]]
    if word == "c":
        return chord.above(low)[: len(chord.tones)]
    if word in ("R", "T", "F", "O"):
        bass = low + (chord.bass - low) % 12
        tone = {"T": chord.tones[1], "F": chord.tones[2]}.get(word, chord.bass)
        return [bass + (tone - bass) % 12 + (12 if word == "O" else 0)]
    return [number_of(word)]
