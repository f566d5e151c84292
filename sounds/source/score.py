"""Musical notation, and its performance by FluidSynth.

A tune is bars of four beats between "|". A note is NAME:BEATS, such as F#4:1.5. "r" is a rest,
"+" joins the notes of a chord, and a leading "~" slides up into the note.
"""

import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

import mido
import numpy as np
import soundfile

from dsp import RATE, Random, Wave

SOUNDFONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
BAR = 4
TICKS_PER_SECOND = 1920  # At MIDI's default tempo of two beats a second.
DRUM_CHANNEL = 9
MODULATION, EXPRESSION = 1, 11
SEMITONE_BEND = 4096
RELEASE_SECONDS = 2


class Instrument(IntEnum):
    """General MIDI programs. Drum kits count from 128."""

    PIANO = 0
    SALOON_PIANO = 3
    CELESTA = 8
    VIBRAPHONE = 11
    MARIMBA = 12
    CHURCH_BELL = 14
    HARMONICA = 22
    NYLON_GUITAR = 24
    STEEL_GUITAR = 25
    TWANG_GUITAR = 27
    BASS = 32
    TREMOLO_STRINGS = 44
    TIMPANI = 47
    TRUMPET = 56
    MUTED_TRUMPET = 59
    WHISTLE = 78
    BANJO = 105
    DRUMS = 128
    BRUSHES = 168


BLOWN = (Instrument.HARMONICA, Instrument.WHISTLE, Instrument.TRUMPET, Instrument.MUTED_TRUMPET)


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


def phrase(text: str, start: float = 0, velocity: float = 84) -> list[Note]:
    """Read notes in a row. The notes of a chord are spread slightly, as fingers do."""
    notes = []
    for word in text.split():
        names, length = word.lstrip("~").split(":")
        if names != "r":
            notes += [Note(start + 0.012 * index, float(length), key_of(name), velocity,
                           word.startswith("~")) for index, name in enumerate(names.split("+"))]
        start += float(length)
    return notes


def tune(first_bar: int, text: str) -> list[Note]:
    """Read whole bars, which swell towards the middle of every four."""
    notes = []
    for index, bar in enumerate(text.split("|")):
        if sum(float(word.split(":")[1]) for word in bar.split()) != BAR:
            raise ValueError(f"this bar does not have {BAR} beats: {bar.strip()}")
        notes += phrase(bar, (first_bar + index) * BAR, (80, 86, 88, 78)[index % 4])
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


Event = tuple[float, mido.Message]


def breath(note: Note) -> Iterator[Event]:
    """Swell a blown note, let it sink, and bring in vibrato if it is held."""
    for share in np.linspace(0, 0.9, 16):
        elapsed = share * note.length
        swell = np.interp(share, (0, 0.3, 1), (108, 122, 88 if note.length > 0.7 else 112))
        vibrato = np.interp(elapsed, (0.25, 0.8), (0, 36))
        for control, value in ((EXPRESSION, swell), (MODULATION, vibrato)):
            yield note.start + elapsed, mido.Message(
                "control_change", control=control, value=round(value))


def events(instrument: Instrument, notes: list[Note]) -> Iterator[Event]:
    yield 0, mido.Message("program_change", program=instrument % 128)
    for note in notes:
        # A key that is struck again must be let go first, or the old release cuts the new note.
        end = min([note.start + note.length] + [
            other.start - 0.002 for other in notes
            if other.key == note.key and other.start > note.start])
        if instrument in BLOWN:
            yield from breath(note)
        if note.slide:
            for share in np.linspace(0, 1, 12):
                bend = round(-SEMITONE_BEND * (1 - share) ** 2)
                yield note.start + 0.14 * share, mido.Message("pitchwheel", pitch=bend)
        yield note.start, mido.Message("note_on", note=note.key, velocity=round(note.velocity))
        yield max(end, note.start), mido.Message("note_off", note=note.key)


def write_midi(path: Path, instrument: Instrument, notes: list[Note]) -> None:
    channel = DRUM_CHANNEL if instrument >= Instrument.DRUMS else 0
    track = mido.MidiTrack()
    now = 0
    for seconds, message in sorted(events(instrument, notes), key=lambda event: event[0]):
        tick = round(seconds * TICKS_PER_SECOND)
        track.append(message.copy(time=tick - now, channel=channel))
        now = tick
    track.append(mido.MetaMessage("end_of_track", time=RELEASE_SECONDS * TICKS_PER_SECOND))
    mido.MidiFile(ticks_per_beat=TICKS_PER_SECOND // 2, tracks=[track]).save(path)


def render(instrument: Instrument, notes: list[Note]) -> Wave:
    """Play notes timed in seconds on one instrument, dry and in mono."""
    with tempfile.TemporaryDirectory() as folder:
        midi, wav = Path(folder, "part.mid"), Path(folder, "part.wav")
        write_midi(midi, instrument, notes)
        subprocess.run(
            ["fluidsynth", "-niq", "--reverb=0", "--chorus=0", f"--sample-rate={RATE}",
             "-o", "synth.dynamic-sample-loading=1", "-O", "float", "-F", wav, SOUNDFONT, midi],
            check=True)
        return soundfile.read(wav)[0].mean(axis=1)
