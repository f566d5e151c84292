"""The recipe for every effect. Pitched ones keep close to D and G, the keys of the music."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from dsp import Random, Wave, faded, filtered, frames, mix, reverb
from materials import (BELL, boot, creak, dollar, hoofbeats, iron, jingle, latch, snap, strike,
                       swish, syllable, tap, thud, wood)
from score import Note, phrase
from synth import Instrument, render

# Loudness classes, in LUFS: the more often an effect is heard, the quieter it is.
FAINT, SOFT, PLAIN, BIG = -33, -26, -22, -18
SNARE = 38

Recipe = Callable[[Random, int], Wave]  # The number is the variant, from 0.


@dataclass(frozen=True)
class Effect:
    recipe: Recipe
    level: int
    variants: int


EFFECTS: dict[str, Effect] = {}


def effect(level: int, variants: int = 1) -> Callable[[Recipe], Recipe]:
    """Register a recipe under its function's name, with hyphens."""
    def register(recipe: Recipe) -> Recipe:
        EFFECTS[recipe.__name__.replace("_", "-")] = Effect(recipe, level, variants)
        return recipe
    return register


def play(instrument: Instrument, text: str) -> Wave:
    """Play a phrase whose lengths are in seconds, and damp it soon after."""
    notes = phrase(text, 0, velocity=92)
    end = max(note.start + note.length for note in notes) + 0.3
    return faded(render(instrument, notes)[:frames(end)], 0.001, 0.3)


def finish(wave: Wave) -> Wave:
    """Soften the top, add the room that all effects share, and trim the silence at both ends."""
    wave = reverb(filtered(filtered(wave, "lowpass", 7500), "highpass", 55), 0.3, 0.16)
    audible = np.flatnonzero(np.abs(wave) > np.abs(wave).max() / 400)
    return faded(np.pad(wave[audible[0]:audible[-1]], (frames(0.003), 0)), 0.003, 0.02)


# The interface

@effect(FAINT, 3)
def hover(rng: Random, variant: int) -> Wave:
    return mix((0, 1, wood(rng, 880 + 70 * variant, 0.005)), (0, 0.4, swish(rng, 0.03, 1500, 2200)))


@effect(SOFT, 3)
def click(rng: Random, variant: int) -> Wave:
    return mix((0, 1, wood(rng, 620 + 45 * variant)), (0, 0.5, thud(rng, 210, 0.014)))


@effect(SOFT)
def back(rng: Random, _: int) -> Wave:
    return mix((0, 0.8, wood(rng, 587)), (0.07, 1, wood(rng, 392, 0.018)))


@effect(SOFT)
def refuse(rng: Random, _: int) -> Wave:
    return mix((0, 1, thud(rng, 196, 0.022)), (0.11, 0.9, thud(rng, 165, 0.03)))


@effect(SOFT)
def undo(rng: Random, _: int) -> Wave:
    return mix((0, 0.6, swish(rng, 0.17, 2400, 700)), (0.15, 1, wood(rng, 440)))


@effect(SOFT)
def page(rng: Random, _: int) -> Wave:
    return mix((0, 0.4, snap(rng)), (0, 0.8, swish(rng, 0.16, 1300, 2800)),
               (0.11, 1, swish(rng, 0.17, 2300, 800)), (0.25, 0.5, tap(rng, 0.015, 250, 1500)))


@effect(SOFT)
def tick(rng: Random, _: int) -> Wave:
    return mix((0, 1, wood(rng, 1050, 0.009)), (0.012, 0.5, wood(rng, 520, 0.018)))


@effect(SOFT, 3)
def talk(_: Random, variant: int) -> Wave:
    """A remark, a question and a chuckle, with no words."""
    lines = (
        (("a", 0.11, 150, 165), ("e", 0.09, 170, 150), ("o", 0.17, 145, 115)),
        (("o", 0.12, 135, 125), ("e", 0.2, 135, 195)),
        (("e", 0.08, 195, 175), ("e", 0.08, 175, 155), ("a", 0.13, 160, 125)),
    )
    return np.concatenate([np.pad(syllable(*each), (0, frames(0.015))) for each in lines[variant]])


# Cards

@effect(PLAIN, 3)
def card_play(rng: Random, variant: int) -> Wave:
    return mix((0, 0.3, swish(rng, 0.08, 1200, 2400)), (0.06, 0.9, snap(rng)),
               (0.066, 1, thud(rng, 165 + 15 * variant, 0.024)))


@effect(SOFT, 3)
def card_flip(rng: Random, variant: int) -> Wave:
    lands = 0.09 + 0.012 * variant
    return mix((0, 0.7, snap(rng)), (0.01, 0.45, swish(rng, lands, 900, 2800)),
               (lands, 1, snap(rng)), (lands, 0.5, thud(rng, 230, 0.012)))


@effect(SOFT, 3)
def card_deal(rng: Random, variant: int) -> Wave:
    return mix((0, 0.5, snap(rng)), (0, 1, swish(rng, 0.11, 2600 + 250 * variant, 1300)),
               (0.095, 0.7, tap(rng, 0.01, 220, 1300)))


@effect(PLAIN)
def shuffle(rng: Random, _: int) -> Wave:
    """A riffle that speeds up, the bridge, and two knocks to square the deck."""
    riffle = [(0.46 * share ** 0.8 + rng.uniform(0, 0.005), rng.uniform(0.35, 0.8), snap(rng))
              for share in np.linspace(0, 1, 28)]
    return mix(*riffle, (0.46, 0.55, swish(rng, 0.24, 2400, 1100)),
               (0.74, 0.8, wood(rng, 260)), (0.85, 0.6, wood(rng, 280)))


@effect(SOFT)
def sheet_slide(rng: Random, _: int) -> Wave:
    return mix((0, 1, swish(rng, 0.4, 900, 3000)), (0.05, 0.35, swish(rng, 0.33, 350, 600)))


@effect(PLAIN)
def sheet_lock(rng: Random, _: int) -> Wave:
    return mix((0, 0.9, latch(rng, 900)), (0.035, 1, thud(rng, 147, 0.03)),
               (0.035, 0.4, play(Instrument.CELESTA, "D5+A5+D6:.3")))


@effect(SOFT)
def discard(rng: Random, _: int) -> Wave:
    return mix((0, 0.7, swish(rng, 0.2, 2200, 600)), (0.17, 1, tap(rng, 0.02, 180, 1300)))


@effect(SOFT)
def swap(rng: Random, _: int) -> Wave:
    return mix((0, 0.7, swish(rng, 0.13, 900, 2300)), (0.11, 0.7, swish(rng, 0.13, 2300, 900)),
               (0.23, 1, wood(rng, 350)))


# Money, henchmen and the Sheriff

@effect(SOFT, 3)
def coin(rng: Random, variant: int) -> Wave:
    return dollar(rng, (1976, 2217, 2349)[variant])


@effect(PLAIN, 3)
def pay(rng: Random, variant: int) -> Wave:
    return mix((0, 0.3, swish(rng, 0.16, 1300, 700)),
               (0.02, 0.7, jingle(rng, 5 + variant, 0.2, 2000)),
               (0.2, 0.8, dollar(rng, 1650 + 90 * variant)), (0.2, 0.9, thud(rng, 180, 0.022)))


@effect(PLAIN)
def hire(rng: Random, _: int) -> Wave:
    return mix((0, 0.8, thud(rng, 147)), (0, 0.25, jingle(rng, 4, 0.12, 2800)),
               (0.02, 1, play(Instrument.STEEL_GUITAR, "D3+A3+D4:.13 G2+D3+G3+B3+D4+G4:.55")))


@effect(PLAIN, 3)
def doubt(rng: Random, variant: int) -> Wave:
    """A revolver is cocked over a low, bent string."""
    string = play(Instrument.TWANG_GUITAR, ("~D3:.35", "~A2:.35", "~G2:.35")[variant])
    return mix((0, 0.6, latch(rng, 1100)), (0.09, 1, latch(rng, 760)),
               (0.125, 0.6, thud(rng, 150, 0.025)), (0.12, 0.55, string))


@effect(SOFT)
def let_go(rng: Random, _: int) -> Wave:
    """Two knuckles on the table, as a poker player checks."""
    return mix((0, 1, wood(rng, 250, 0.018)), (0.12, 0.75, wood(rng, 240, 0.02)))


@effect(SOFT, 3)
def footsteps(rng: Random, variant: int) -> Wave:
    return mix(*((step * (0.17 + 0.012 * variant), weight, boot(rng))
                 for step, weight in enumerate((0.9, 0.7, 1))))


@effect(BIG)
def jail(rng: Random, _: int) -> Wave:
    door = mix((0, 0.25, creak(rng, 0.2, 60, 130)), (0.18, 1, iron(rng, 196, 0.14)),
               (0.18, 0.9, thud(rng, 90, 0.06)), (0.25, 0.35, iron(rng, 233, 0.08)),
               (0.52, 0.45, latch(rng, 620)))
    return reverb(door, 0.8, 0.3)


@effect(PLAIN)
def free(rng: Random, _: int) -> Wave:
    return mix((0, 0.45, jingle(rng, 6, 0.16, 2700)), (0.15, 0.9, latch(rng, 680)),
               (0.22, 0.3, creak(rng, 0.25, 70, 170)),
               (0.3, 0.7, play(Instrument.HARMONICA, "D5:.1 ~G5:.3")))


@effect(PLAIN)
def sheriff(rng: Random, _: int) -> Wave:
    return mix((0, 0.9, boot(rng)), (0.16, 1, boot(rng)),
               (0.17, 0.5, strike(rng, BELL, 1568, 0.13)))


# Safes

@effect(PLAIN)
def scout(rng: Random, _: int) -> Wave:
    """A dial is turned until a tumbler drops."""
    dial = [(start, 0.5, iron(rng, 1250, 0.005)) for start in (0, 0.05, 0.095, 0.145, 0.21, 0.29)]
    return mix(*dial, (0.36, 1, latch(rng, 520)),
               (0.39, 0.3, play(Instrument.VIBRAPHONE, "A4+E5:.25")))


@effect(SOFT, 3)
def mark(rng: Random, variant: int) -> Wave:
    hertz = 760 + 80 * variant
    return mix((0, 1, wood(rng, hertz, 0.011)), (0, 0.8, iron(rng, 290, 0.025)),
               (0.05, 0.35, wood(rng, hertz, 0.007)))


@effect(PLAIN)
def steal(rng: Random, _: int) -> Wave:
    """A safe is dragged off, on tiptoe."""
    return mix((0, 0.7, iron(rng, 150, 0.04)), (0.02, 0.7, swish(rng, 0.5, 260, 520)),
               (0.05, 0.25, jingle(rng, 8, 0.4, 1500)),
               (0.08, 1, play(Instrument.BASS, "D2:.12 F2:.12 G#2:.12 A2:.25")),
               (0.08, 0.5, play(Instrument.MARIMBA, "D4:.12 F4:.12 G#4:.12 A4:.25")))


@effect(PLAIN)
def safe_drop(rng: Random, _: int) -> Wave:
    return mix((0, 1, thud(rng, 82, 0.07)), (0, 0.6, iron(rng, 175, 0.06)),
               (0.09, 0.4, thud(rng, 115, 0.035)), (0.03, 0.12, jingle(rng, 4, 0.14, 1200)))


@effect(PLAIN)
def safe_open(rng: Random, _: int) -> Wave:
    return mix((0, 0.8, latch(rng, 480)), (0.11, 1, iron(rng, 165, 0.05)),
               (0.16, 0.4, creak(rng, 0.38, 45, 110, 150)),
               (0.36, 0.55, play(Instrument.CELESTA, "G5:.06 A5:.06 D6+G6:.4")))


# Rewards and the course of a day

@effect(SOFT, 3)
def ability(_: Random, variant: int) -> Wave:
    return play(Instrument.BANJO, ("D4:.06 G4:.18", "G4:.06 B4:.18", "A4:.06 D5:.18")[variant])


@effect(PLAIN)
def tech(_: Random, __: int) -> Wave:
    """Glassy stacked fifths with an echo: the one sound that is not of the frontier."""
    glass = mix((0, 1, play(Instrument.CELESTA, "G4:.055 D5:.055 A5:.055 E6:.25")),
                (0, 0.4, play(Instrument.VIBRAPHONE, "G4+D5:.4")))
    return mix((0, 1, glass), (0.17, 0.3, glass), (0.34, 0.1, glass))


@effect(PLAIN)
def rep_up(_: Random, __: int) -> Wave:
    return play(Instrument.SALOON_PIANO, "D4:.08 A4:.08 F#4+D5:.35")


@effect(PLAIN)
def rep_down(_: Random, __: int) -> Wave:
    return play(Instrument.MUTED_TRUMPET, "~A3:.17 ~G#3:.17 ~G3:.4")


@effect(SOFT, 3)
def score_tick(rng: Random, variant: int) -> Wave:
    bar = play(Instrument.MARIMBA, ("G5:.05", "A5:.05", "D6:.05")[variant])
    return mix((0, 1, faded(bar[:frames(0.14)], 0.001, 0.1)), (0, 0.3, wood(rng, 900, 0.005)))


@effect(SOFT)
def turn(_: Random, __: int) -> Wave:
    return play(Instrument.NYLON_GUITAR, "G3+D4:.12 D4+G4+D5:.4")


@effect(PLAIN)
def last_call(rng: Random, _: int) -> Wave:
    """The barkeep's bell."""
    return mix((0, 0.8, strike(rng, BELL, 1175, 0.13)), (0.15, 1, strike(rng, BELL, 1175, 0.18)))


@effect(BIG)
def day_start(_: Random, __: int) -> Wave:
    dawn = mix((0, 0.9, play(Instrument.STEEL_GUITAR, "G2+D3+G3+B3+D4+G4:1.5")),
               (0.15, 0.7, play(Instrument.WHISTLE, "D5:.16 G5:.16 ~B5:.32 A5:.16 ~D6:.65")))
    return reverb(dawn, 1.2, 0.35)


@effect(PLAIN)
def drumroll(rng: Random, _: int) -> Wave:
    """Swells for 1.1 s, the pause before a verdict."""
    strokes = [Note(share + rng.uniform(0, 0.006), 0.03, SNARE, 48 + 40 * share + rng.normal(0, 4))
               for share in np.linspace(0, 1, 28)]
    roll = filtered(render(Instrument.DRUMS, strokes), "lowpass", 4000)
    return faded(roll[:frames(1.1)], 0.002, 0.06)


@effect(BIG)
def bluff(_: Random, __: int) -> Wave:
    return mix((0, 1, play(Instrument.SALOON_PIANO, "A3+D4+F4:.14 G#3+B3+D4+F4+G#4:.75")),
               (0.14, 0.7, play(Instrument.TWANG_GUITAR, "~G#2:.75")),
               (0.14, 0.7, play(Instrument.TIMPANI, "D2:.7")))


@effect(BIG)
def honest(_: Random, __: int) -> Wave:
    return mix((0, 1, play(Instrument.PIANO, "A3+E4+A4:.14 D3+A3+F#4+A4+D5:.75")),
               (0.14, 0.7, play(Instrument.STEEL_GUITAR, "D3+A3+D4+F#4:.75")),
               (0.16, 0.3, play(Instrument.CELESTA, "D6:.6")))


@effect(BIG)
def agents(rng: Random, _: int) -> Wave:
    bugle = play(Instrument.TRUMPET, "A3:.17 D4:.34 D4:.085 D4:.085 F4:.34 D4:.17 A4:.8")
    arrival = mix((0, 0.7, hoofbeats(rng, 5)), (0.4, 0.8, filtered(bugle, "lowpass", 3000)),
                  (1.59, 1, play(Instrument.TIMPANI, "D2+A2:.9")))
    return reverb(arrival, 1.2, 0.3)


@effect(BIG)
def win(_: Random, __: int) -> Wave:
    chords = "G2+D3+G3+B3+D4:.6 C3+E3+G3+C4+E4:.3 D3+A3+D4+F#4:.3 G2+D3+G3+B3+D4+G4:1.4"
    melody = "D4:.1 G4:.1 B4:.1 D5:.3 E5:.2 C5:.1 A4:.1 D5:.1 F#5:.1 B4+D5+G5:1.4"
    band = mix((0, 0.7, play(Instrument.STEEL_GUITAR, chords)),
               (0, 1, play(Instrument.SALOON_PIANO, melody)),
               (0, 0.5, play(Instrument.BANJO, melody)),
               (0, 0.6, play(Instrument.BASS, "G2:.6 C2:.3 D2:.3 G1:1.4")),
               (1.2, 0.4, play(Instrument.HARMONICA, "~G5:1.2")))
    return reverb(band, 1.2, 0.3)
