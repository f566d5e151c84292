"""Physical sounds to build effects from. A struck thing is a sum of its decaying modes."""

from collections.abc import Iterable

import numpy as np

from dsp import RATE, Random, Wave, contour, faded, filtered, frames, mix, times, unit

# Each mode is (frequency ratio, amplitude, share of the longest decay).
Modes = Iterable[tuple[float, float, float]]
BLOCK = ((1, 1, 1), (1.58, 0.5, 0.7), (2.31, 0.4, 0.5), (3.42, 0.25, 0.35), (4.9, 0.12, 0.2))
DISC = ((1, 1, 1), (1.012, 0.5, 0.9), (1.73, 0.55, 0.7), (2.33, 0.4, 0.55), (3.91, 0.12, 0.3))
BAR = ((1, 1, 1), (1.007, 0.5, 1), (2.76, 0.6, 0.6), (5.4, 0.3, 0.35), (8.93, 0.1, 0.2))
BELL = ((0.5, 0.3, 1), (1, 1, 0.9), (1.003, 0.4, 0.9), (2, 0.4, 0.6), (3, 0.2, 0.4), (4.2, .1, .2))
# The first three formants of each vowel, in hertz.
VOWELS = {"a": (700, 1150, 2500), "e": (500, 1700, 2450), "o": (470, 820, 2500),
          "u": (340, 900, 2300)}


def noise(rng: Random, seconds: float, low: float, high: float) -> Wave:
    return unit(filtered(rng.normal(size=frames(seconds)), "bandpass", (low, high)))


def tap(rng: Random, decay: float, low: float, high: float) -> Wave:
    """The burst of noise when two things meet."""
    burst = noise(rng, decay * 7, low, high) * np.exp(-times(decay * 7) / decay)
    return faded(burst, 0.0006, decay)


def strike(rng: Random, modes: Modes, hertz: float, decay: float) -> Wave:
    """Ring the modes, a little differently each time, as no two blows land alike."""
    time = times(decay * 7)
    pitch = hertz * rng.uniform(0.985, 1.015)
    wave = sum(
        amplitude * rng.uniform(0.75, 1.25) * np.sin(2 * np.pi * pitch * ratio * time)
        * np.exp(-time / (decay * share))
        for ratio, amplitude, share in modes
    )
    return faded(wave, 0.0008, decay)


def wood(rng: Random, hertz: float, decay: float = 0.014) -> Wave:
    return mix((0, 1, strike(rng, BLOCK, hertz, decay)), (0, 0.4, tap(rng, 0.003, hertz, 4500)))


def thud(rng: Random, hertz: float, decay: float = 0.04) -> Wave:
    """A weight on a table. The overtones carry it on small speakers."""
    return mix((0, 1, strike(rng, BLOCK, hertz, decay)), (0, 0.6, tap(rng, decay / 2, 150, 900)))


def iron(rng: Random, hertz: float, decay: float) -> Wave:
    return mix(
        (0, 1, strike(rng, BAR, hertz, decay)),
        (0, 0.6, strike(rng, DISC, hertz * 1.47, decay * 0.7)),
        (0, 0.7, tap(rng, 0.006, 500, 4000)),
    )


def latch(rng: Random, hertz: float) -> Wave:
    """A pawl that rides up and drops home."""
    return mix((0, 0.5, iron(rng, hertz * 1.3, 0.006)), (0.035, 1, iron(rng, hertz, 0.012)))


def dollar(rng: Random, hertz: float) -> Wave:
    """A silver dollar that lands on others and bounces twice."""
    bounce = rng.uniform(0.045, 0.07)
    return mix(
        (0, 1, strike(rng, DISC, hertz, 0.055)),
        (0, 0.6, wood(rng, 520, 0.008)),
        (bounce, 0.55, strike(rng, DISC, hertz * 1.19, 0.06)),
        (bounce * 1.6, 0.22, strike(rng, DISC, hertz, 0.04)),
    )


def jingle(rng: Random, count: int, seconds: float, hertz: float) -> Wave:
    """Small metal things shaken together: a spur, keys, a chain."""
    return mix(*(
        (start, rng.uniform(0.4, 1) * (1 - 0.6 * start / seconds),
         strike(rng, DISC, hertz * rng.uniform(0.8, 1.25), 0.025))
        for start in (np.arange(count) + rng.uniform(0, 0.8, count)) * seconds / count
    ))


def swish(rng: Random, seconds: float, start: float, end: float) -> Wave:
    """Something sliding, whose hiss moves from one pitch to another and has a grain."""
    blend = contour(seconds, 0, 1)
    hiss = (noise(rng, seconds, start * 0.6, start * 1.6) * (1 - blend)
            + noise(rng, seconds, end * 0.6, end * 1.6) * blend)
    grain = 1 + 0.7 * noise(rng, seconds, 30, 160)
    return faded(hiss * grain, seconds * 0.55, seconds * 0.45)


def snap(rng: Random) -> Wave:
    """The corner of a card leaving the thumb."""
    return mix((0, 1, tap(rng, 0.005, 1100, 4800)), (0.001, 0.6, tap(rng, 0.011, 300, 1100)))


def creak(rng: Random, seconds: float, *rates: float) -> Wave:
    """A hinge that sticks and slips, so many times a second, and rings the door each time."""
    rate = contour(seconds, *rates) * (1 + 0.2 * noise(rng, seconds, 8, 50))
    slips = np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0)
    return faded(np.convolve(slips, wood(rng, 480, 0.005)), seconds * 0.3, seconds * 0.4)


def boot(rng: Random) -> Wave:
    """Heel, toe and spur on a boardwalk."""
    return mix(
        (0, 1, thud(rng, rng.uniform(135, 170), 0.022)),
        (0, 0.5, wood(rng, rng.uniform(380, 460), 0.009)),
        (0.045, 0.3, tap(rng, 0.012, 300, 1800)),
        (0.02, 0.1, jingle(rng, 3, 0.06, 3600)),
    )


def hoofbeats(rng: Random, strides: int) -> Wave:
    """A canter that comes nearer."""
    return mix(*(
        (stride * 0.34 + offset + rng.uniform(0, 0.01), weight * (stride + 1) / strides,
         mix((0, 1, wood(rng, hertz, 0.012)), (0, 0.8, thud(rng, 130, 0.02))))
        for stride in range(strides)
        for offset, weight, hertz in ((0, 0.6, 560), (0.085, 0.7, 470), (0.17, 1, 400))
    ))


def syllable(vowel: str, seconds: float, start: float, end: float) -> Wave:
    """A muttered "mwa": the harmonics of a gliding voice, under formants that open and close."""
    pitch = contour(seconds, start, (start + end) * 0.52, end)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    formants = [contour(seconds, shut, wide, wide, (shut + wide) / 2)
                for shut, wide in zip(VOWELS["u"], VOWELS[vowel])]
    wave = sum(
        np.sin(harmonic * phase) / harmonic / (1 + ((harmonic * pitch - formant) / 110) ** 2)
        for harmonic in range(1, 24) for formant in formants
    )
    return faded(wave, 0.025, seconds * 0.45)
