"""Signal basics: filters, envelopes, mixing, reverb and loudness."""

from typing import Any

import numpy as np
from scipy import signal

RATE = 44100
Wave = Any  # A numpy array of samples: (frames,) for mono, (frames, 2) for stereo.
Random = Any  # A numpy.random.Generator.

# The K-weighting of ITU-R BS.1770 at 44.1 kHz: a high shelf, then a high-pass.
K_WEIGHTING = (
    (1.53084123, -2.65098000, 1.16907908, 1.0, -1.66365511, 0.71259543),
    (1.0, -2.0, 1.0, 1.0, -1.98916967, 0.98919904),
)


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    return np.arange(frames(seconds)) / RATE


def gain(level: float) -> float:
    """Return the amplitude ratio of a level in decibels."""
    return 10 ** (level / 20)


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def peak(wave: Wave) -> float:
    return float(np.abs(wave).max())


def unit(wave: Wave) -> Wave:
    return wave / peak(wave)


def filtered(wave: Wave, kind: str, hertz: float | tuple[float, float]) -> Wave:
    """Apply a second-order "lowpass", "highpass" or "bandpass" filter."""
    return signal.sosfilt(signal.butter(2, hertz, kind, fs=RATE, output="sos"), wave, axis=0)


def contour(seconds: float, *values: float) -> Wave:
    """Return a line through evenly spaced values."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(values)), values)


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    """Fade a mono wave in and out over the given seconds."""
    position = np.arange(len(wave)) / RATE
    ramp = np.minimum(position / rise, position[::-1] / fall).clip(0, 1)
    return wave * np.sin(ramp * np.pi / 2) ** 2


def mix(*layers: tuple[float, float, Wave]) -> Wave:
    """Sum mono layers, each given as (start in seconds, peak amplitude, wave)."""
    total = np.zeros(max(frames(start) + len(wave) for start, _, wave in layers))
    for start, amplitude, wave in layers:
        total[frames(start):frames(start) + len(wave)] += amplitude * unit(wave)
    return total


def reverb(wave: Wave, seconds: float, wet: float, seed: int = 0) -> Wave:
    """Put a mono wave in a wooden room that takes `seconds` to fall by 60 dB."""
    time = times(seconds)
    noise = filtered(np.random.default_rng(seed).normal(size=len(time)), "highpass", 180)
    dark = filtered(noise, "lowpass", 1800) * np.exp(-6.9 * time / seconds)
    bright = filtered(noise, "lowpass", 5000) * np.exp(-16 * time / seconds)
    response = faded(dark + 0.5 * bright, 0.025, 0.01)
    response *= wet / np.linalg.norm(response)
    response[0] = 1
    return signal.fftconvolve(wave, response)


def window_powers(wave: Wave, seconds: float) -> Wave:
    """Return the K-weighted mean square in each of a run of overlapping windows."""
    squares = signal.sosfilt(K_WEIGHTING, wave.reshape(len(wave), -1), axis=0) ** 2
    size = frames(seconds)
    energy = np.cumsum(np.pad(squares.sum(axis=1), (size, size)))
    return (energy[size:] - energy[:-size])[::size // 10] / size


def lufs(power: float) -> float:
    return decibels(power ** 0.5) - 0.691


def burst_loudness(wave: Wave) -> float:
    """Return the LUFS of the loudest 100 ms, as most effects are too short to integrate."""
    return lufs(window_powers(wave, 0.1).max())


def loudness(wave: Wave) -> float:
    """Return the integrated LUFS, with the two gates of BS.1770."""
    powers = window_powers(wave, 0.4)
    audible = powers[powers > 1e-7]
    if len(audible) == 0:
        return lufs(0)
    return lufs(audible[audible > audible.mean() / 10].mean())
