"""Accompaniment: the figure that each player makes of a run of chords, one chord to a bar."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from score import BAR, Note, key_of

# Guitar shapes from the root up.
SHAPES = {
    "A7": "A2 E3 G3 C#4 E4", "Am": "A2 E3 A3 C4 E4", "B7": "B2 D#3 A3 B3 F#4",
    "Bb": "Bb2 F3 Bb3 D4 F4", "C": "C3 E3 G3 C4 E4", "Cm": "C3 G3 C4 Eb4 G4",
    "D7": "D3 F#3 A3 C4 F#4", "Dm": "D3 F3 A3 D4 F4",
    "E7": "E2 E3 G#3 D4 E4", "Eb": "Eb3 G3 Bb3 Eb4 G4", "Em": "E2 E3 G3 B3 E4",
    "F": "F2 F3 A3 C4 F4", "G": "G2 D3 G3 B3 G4", "G7": "G2 D3 G3 B3 F4",
    "Gm": "G2 D3 Bb3 D4 G4",
    "A": "A2 E3 A3 C#4 E4", "Ab": "Ab2 Eb3 Ab3 C4 Eb4", "Bm": "B2 F#3 B3 D4 F#4",
    "C7": "C3 E3 Bb3 C4 E4", "D": "D3 F#3 A3 D4 F#4", "E": "E2 E3 G#3 B3 E4",
    "F#7": "F#2 F#3 A#3 C#4 E4", "Fm": "F2 F3 Ab3 C4 F4",
}
LOWEST_BASS, LOWEST_KETTLE = key_of("G1"), key_of("F2")
KICK, BRUSH_TAP, BRUSH_SWIRL, HIGH_BLOCK, LOW_BLOCK = 36, 38, 40, 76, 77
SNARE, MARACAS, CLAVES = 38, 70, 75

Chord = list[int]
Figure = Callable[[Chord, Chord], Iterator[Note]]  # One bar, from its chord and the next.


def accompany(figure: Figure, first_bar: int, names: str, force: float = 1,
              beats: int = BAR) -> list[Note]:
    """Play a figure through the chords. `force` scales how hard."""
    chords = [[key_of(name) for name in SHAPES[chord].split()] for chord in names.split()]
    return [
        replace(note, start=note.start + bar * beats, velocity=note.velocity * force)
        for bar, (chord, following) in enumerate(zip(chords, chords[1:] + chords[-1:]), first_bar)
        for note in figure(chord, following)
    ]


def strum(start: float, length: float, keys: Chord, velocity: float) -> Iterator[Note]:
    for index, key in enumerate(keys):
        yield Note(start + 0.02 * index, length, key, velocity - 2 * index)


def gallop(chord: Chord, _: Chord) -> Iterator[Note]:
    """Long, short-short, like a horse."""
    for beat in (0, 2):
        yield from strum(beat, 0.95, chord, 82 - 3 * beat)
        yield from strum(beat + 1, 0.42, chord[1:], 74)
        yield from strum(beat + 1.5, 0.2, chord[2:], 58)
        yield from strum(beat + 1.75, 0.2, chord[:1:-1], 62)


def fingerpick(chord: Chord, _: Chord) -> Iterator[Note]:
    """The thumb alternates on the beat and the fingers fill in between."""
    for start, string, velocity in ((0, 0, 80), (0, 4, 64), (1, 1, 68), (1.5, 3, 62), (2, 0, 74),
                                    (2.5, 4, 60), (3, 1, 66), (3.5, 2, 58)):
        yield Note(start, min(1.8, BAR - start), chord[string], velocity)


def arpeggio(chord: Chord, _: Chord) -> Iterator[Note]:
    for step, string in enumerate((0, 1, 2, 3, 4, 3, 2, 3)):
        yield Note(step / 2, BAR - step / 2, chord[string], 78 if step == 0 else 60 + 2 * string)


def banjo_roll(chord: Chord, _: Chord) -> Iterator[Note]:
    """A forward roll, in groups of three, three and two."""
    for step, string in enumerate((2, 3, 4, 2, 3, 4, 2, 4)):
        yield Note(step / 2, min(1, BAR - step / 2), chord[string], 78 if string == 2 else 64)


def off_beats(chord: Chord, _: Chord) -> Iterator[Note]:
    for beat in (1, 3):
        yield from strum(beat, 0.35, chord[2:], 68)


def held(chord: Chord, _: Chord) -> Iterator[Note]:
    yield from strum(0, BAR - 0.1, chord[1:], 66)


def bass_key(key: int) -> int:
    return LOWEST_BASS + (key - LOWEST_BASS) % 12


def two_step(chord: Chord, following: Chord) -> Iterator[Note]:
    """Root and fifth, with a leading note into a chord that lies a fourth higher."""
    leads = (following[0] - chord[0]) % 12 == 5
    yield Note(0, 1.7, bass_key(chord[0]), 90)
    yield Note(2, 0.9 if leads else 1.6, bass_key(chord[0] + 7), 80)
    if leads:
        yield Note(3, 0.9, bass_key(following[0]) - 1, 76)


def heartbeat(chord: Chord, _: Chord) -> Iterator[Note]:
    for beat in (0, 2):
        yield Note(beat, 0.35, bass_key(chord[0]), 90)
        yield Note(beat + 0.4, 0.9, bass_key(chord[0]), 72)


def brushes(_: Chord, __: Chord) -> Iterator[Note]:
    for beat in (0, 2):
        yield Note(beat, 0.3, KICK, 44)
        yield Note(beat, 0.9, BRUSH_SWIRL, 50)
        yield Note(beat + 1, 0.3, BRUSH_TAP, 68)
        yield Note(beat + 1.5, 0.3, BRUSH_TAP, 42)


def clock(_: Chord, __: Chord) -> Iterator[Note]:
    for beat in range(BAR):
        yield Note(beat, 0.2, LOW_BLOCK if beat % 2 else HIGH_BLOCK, 60)


def waltz(chord: Chord, _: Chord) -> Iterator[Note]:
    yield Note(0, 1, chord[0], 76)
    for beat in (1, 2):
        yield from strum(beat, 0.7, chord[2:], 72 - 4 * beat)


def waltz_picking(chord: Chord, _: Chord) -> Iterator[Note]:
    for step, string in enumerate((0, 2, 3, 4, 3, 2)):
        yield Note(step / 2, 3 - step / 2, chord[string], 76 if step == 0 else 64)


def waltz_bass(chord: Chord, following: Chord) -> Iterator[Note]:
    """The root, and the fifth on the way to another chord."""
    yield Note(0, 1.9, bass_key(chord[0]), 88)
    if following != chord:
        yield Note(2, 0.9, bass_key(chord[0] + 7), 72)


def stride(chord: Chord, _: Chord) -> Iterator[Note]:
    """A ragtime pianist's left hand."""
    for beat in (0, 2):
        yield Note(beat, 0.8, chord[beat // 2], 74)
        yield from strum(beat + 1, 0.4, chord[2:], 68)


def habanera(chord: Chord, _: Chord) -> Iterator[Note]:
    yield Note(0, 1.5, chord[0], 78)
    for start, length, velocity in ((1.5, 0.3, 60), (2, 0.8, 72), (3, 0.6, 64)):
        yield from strum(start, length, chord[2:], velocity)


def habanera_bass(chord: Chord, _: Chord) -> Iterator[Note]:
    for start, length, step in ((0, 1.4, 0), (1.5, 0.4, 7), (2, 0.9, 12), (3, 0.9, 7)):
        yield Note(start, length, bass_key(chord[0]) + step, 74 if step else 90)


def chug(chord: Chord, _: Chord) -> Iterator[Note]:
    """Damped quavers, leaning on the first of three, three and two."""
    for step in range(2 * BAR):
        yield from strum(step / 2, 0.3, chord[:3], 64 if step % 3 else 84)


def drive(chord: Chord, _: Chord) -> Iterator[Note]:
    for step in range(2 * BAR):
        yield Note(step / 2, 0.4, bass_key(chord[0]), 72 if step % 3 else 90)


def prowl(chord: Chord, following: Chord) -> Iterator[Note]:
    """Short steps that creep up on the next root from a semitone below."""
    root = bass_key(chord[0])
    for start, key in ((0, root), (1, root + 7), (2, root + 12), (3, root + 7),
                       (3.5, bass_key(following[0]) - 1)):
        yield Note(start, 0.45, key, 76 if start else 90)


def kettledrums(chord: Chord, _: Chord) -> Iterator[Note]:
    key = LOWEST_KETTLE + (chord[0] - LOWEST_KETTLE) % 12
    for start, velocity in ((0, 92), (3, 62), (3.5, 72)):
        yield Note(start, 0.5, key, velocity)


def shaker(_: Chord, __: Chord) -> Iterator[Note]:
    for step in range(2 * BAR):
        yield Note(step / 2, 0.2, MARACAS, 48 if step % 2 else 62)
    for start in (0, 1.5, 3):
        yield Note(start, 0.2, CLAVES, 44)


def hoofbeats(_: Chord, __: Chord) -> Iterator[Note]:
    for beat in range(BAR):
        yield Note(beat, 0.2, LOW_BLOCK, 66)
        yield Note(beat + 0.5, 0.2, HIGH_BLOCK, 46)
        yield Note(beat + 0.75, 0.2, HIGH_BLOCK, 52)


def march(_: Chord, __: Chord) -> Iterator[Note]:
    for start in (0, 1, 1.5, 1.75, 2, 3, 3.25, 3.5, 3.75):
        yield Note(start, 0.2, SNARE, 48 if start % 1 else 66)


def train(_: Chord, __: Chord) -> Iterator[Note]:
    for step in range(2 * BAR):
        yield Note(step / 2, 0.3, BRUSH_TAP, 76 if step % 4 == 2 else 48)
    for beat in (0, 2):
        yield Note(beat, 0.3, KICK, 52)
