"""Measure the decoded Ogg files, and exit with status 1 if any is out of bounds."""

import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
from scipy import signal

from dsp import RATE, Wave, burst_loudness, decibels, frames, loudness, peak
from effects import EFFECTS
from make_sounds import SOUNDS, effect_path, music_path
from mixdown import MUSIC_LEVEL, Piece
from music import PIECES

MAX_MEGABYTES = 8
SILENCE = 0.001  # -60 dBFS


class Figure(NamedTuple):
    name: str
    value: float
    low: float
    high: float


def true_peak(wave: Wave) -> Figure:
    return Figure("peak dBTP", decibels(peak(signal.resample_poly(wave, 4, 1))), -40, -1)


def edge(wave: Wave) -> Figure:
    return Figure("edge dBFS", decibels(peak(wave[[0, -1]])), -np.inf, -48)


def effect_figures(wave: Wave, level: float) -> list[Figure]:
    onset = np.argmax(np.abs(wave) > peak(wave) / 30)
    return [
        Figure("seconds", len(wave) / RATE, 0.03, 4),
        Figure("LUFS", burst_loudness(wave), level - 1, level + 1),
        true_peak(wave),
        Figure("onset ms", 1000 * onset / RATE, 0, 60),
        edge(wave),
    ]


def seam_figures(wave: Wave) -> list[Figure]:
    """A loop's seam is judged on the 100 ms around it, joined as a player joins them."""
    half = frames(0.05)
    seam = np.concatenate((wave[-half:], wave[:half]))
    steps = np.abs(np.diff(seam, axis=0)).max(axis=1)
    sounding = np.flatnonzero(np.abs(seam).max(axis=1) > SILENCE)
    gap = np.diff(sounding, prepend=-1, append=len(seam)).max() - 1
    return [
        Figure("seam step dBFS", decibels(steps[half - 1]), -np.inf,
               decibels(np.percentile(steps, 95))),
        Figure("seam gap ms", 1000 * gap / RATE, 0, 1),
    ]


def music_figures(wave: Wave, piece: Piece) -> list[Figure]:
    seconds = piece.frame_count / RATE
    return [
        Figure("seconds", len(wave) / RATE, seconds, seconds),
        Figure("LUFS", loudness(wave), MUSIC_LEVEL - 0.5, MUSIC_LEVEL + 0.5),
        true_peak(wave),
        *(seam_figures(wave) if piece.loops else [edge(wave)]),
    ]


def decode(path: Path, channels: int) -> Wave:
    try:
        wave, rate = soundfile.read(path)
    except RuntimeError as error:
        sys.exit(f"cannot read {path.name}: {error}")
    if rate != RATE or wave.size != len(wave) * channels:
        sys.exit(f"{path.name} must have {channels} channel(s) at {RATE} Hz")
    return wave


def report(label: str, figures: list[Figure]) -> bool:
    """Print one line of figures, and return whether all are within bounds."""
    print(f"{label:20}", *(f"{figure.name} {figure.value:6.2f} " for figure in figures))
    faults = [figure for figure in figures if not figure.low <= figure.value <= figure.high]
    for name, value, low, high in faults:
        print(f"{label}: {name} is {value:.2f}, outside {low:.2f} to {high:.2f}", file=sys.stderr)
    return not faults


def main() -> int:
    passed = []
    for name, effect in EFFECTS.items():
        for variant in range(effect.variants):
            path = effect_path(name, variant)
            passed.append(report(path.name, effect_figures(decode(path, 1), effect.level)))
    for name, piece in PIECES.items():
        path = music_path(name)
        passed.append(report(path.name, music_figures(decode(path, 2), piece)))
    sizes = [path.stat().st_size for path in SOUNDS.glob("*/*.ogg")]
    passed.append(report("all", [Figure("files", len(sizes), len(passed), len(passed)),
                                 Figure("MB", sum(sizes) / 1e6, 0, MAX_MEGABYTES)]))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
