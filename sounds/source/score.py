"""Musical notation, and the timing that a player gives it.

A tune is bars, usually of four beats, between "|".
A note is NAME:BEATS, such as F#4:1.5. "r" is a rest, "+" joins the notes of a chord,
and a leading "~" slides up into the note.
"""

from dataclasses import dataclass

import numpy as np

from dsp import Random

BAR = 4


@dataclass(frozen=True)
class Note:
    """One note. Times are in beats in a score, and in seconds once it is performed."""

    start: float
    length: float
    key: int
    velocity: float
    slide: bool = False


def key_of(name: str) -> int:
    """Return the MIDI key of a name such as Bb3."""
    step = "C D EF G A B".index(name[0]) + name.count("#") - name.count("b")
    return 12 * (int(name[-1]) + 1) + step


def phrase(text: str, start: float, velocity: float) -> list[Note]:
    """Read notes in a row. The notes of a chord are spread slightly, as fingers do."""
    notes = []
    for word in text.split():
        names, length = word.lstrip("~").split(":")
        if names != "r":
            notes += [Note(start + 0.012 * index, float(length), key_of(name), velocity,
                           word.startswith("~")) for index, name in enumerate(names.split("+"))]
        start += float(length)
    return notes


def tune(first_bar: int, text: str, beats: int = BAR) -> list[Note]:
    """Read whole bars, which swell towards the middle of every four."""
    notes = []
    for index, bar in enumerate(text.split("|")):
        if sum(float(word.split(":")[1]) for word in bar.split()) != beats:
            raise ValueError(f"this bar does not have {beats} beats: {bar.strip()}")
        notes += phrase(bar, (first_bar + index) * beats, (80, 86, 88, 78)[index % 4])
    return notes


def perform(rng: Random, notes: list[Note], tempo: float, swing: float) -> list[Note]:
    """Turn beats into seconds, with late off-beats and a player's unevenness."""
    def seconds(beat: float) -> float:
        return (beat // 1 + np.interp(beat % 1, (0, 0.5, 1), (0, swing, 1))) * 60 / tempo

    return [
        Note(seconds(note.start) + rng.triangular(0, 0.014, 0.028),
             seconds(note.start + note.length) - seconds(note.start),
             note.key, note.velocity + rng.normal(0, 3.5), note.slide)
        for note in notes
    ]
