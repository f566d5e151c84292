"""Mix the parts of a piece in stereo."""

from dataclasses import dataclass

import numpy as np

from dsp import Random, Wave, faded, filtered, frames, gain, loudness, reverb
from score import BAR, Note, perform
from synth import Instrument, render

MUSIC_LEVEL = -24  # LUFS: under the plain effects.
HALL_SECONDS = 2.0
RING_SECONDS = 2.0  # How long a piece that does not loop goes on after its last bar.


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    level: float  # Its loudness while it plays, in decibels from the melody's.
    pan: float  # From -1, left, to 1.
    wet: float
    notes: list[Note]


@dataclass(frozen=True)
class Piece:
    bars: int
    tempo: float
    swing: float  # Where the off-beat falls in the beat: 0.5 is straight.
    parts: list[Part]
    beats: int = BAR
    loops: bool = False

    @property
    def frame_count(self) -> int:
        ring = 0 if self.loops else RING_SECONDS
        return frames(self.bars * self.beats * 60 / self.tempo + ring)


def wrapped(wave: Wave, length: int) -> Wave:
    """Add whatever rings on past the end to the start, so that the loop has no seam."""
    return np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0)


def rung_out(wave: Wave, length: int) -> Wave:
    return faded(np.pad(wave, (0, max(length - len(wave), 0)))[:length], 0.005, RING_SECONDS)


def stem(rng: Random, piece: Piece, part: Part) -> Wave:
    dry = render(part.instrument, perform(rng, part.notes, piece.tempo, piece.swing))
    dry = filtered(filtered(dry, "lowpass", 6000), "highpass", 40)
    dry *= gain(part.level - loudness(dry))
    angle = (part.pan + 1) * np.pi / 4
    fit = wrapped if piece.loops else rung_out
    # Each side has its own hall, which the panning of the direct sound leaves alone.
    return np.column_stack([
        fit(reverb(dry * share, HALL_SECONDS, part.wet * 0.7 / share, seed), piece.frame_count)
        for seed, share in enumerate((np.cos(angle), np.sin(angle)))
    ])


def mix_piece(rng: Random, piece: Piece) -> Wave:
    wave = sum(stem(rng, piece, part) for part in piece.parts)
    return wave * gain(MUSIC_LEVEL - loudness(wave))
