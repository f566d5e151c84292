"""Plays notes on the soundfont's instruments, through a MIDI file and FluidSynth."""

import subprocess
import tempfile
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path

import mido
import numpy as np
import soundfile

from dsp import RATE, Wave
from score import Note

SOUNDFONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
TICKS_PER_SECOND = 1920  # At MIDI's default tempo of two beats a second.
DRUM_CHANNEL = 9
MODULATION, EXPRESSION = 1, 11
SEMITONE_BEND = 4096
RELEASE_SECONDS = 2

Event = tuple[float, mido.Message]


class Instrument(IntEnum):
    """General MIDI programs. Drum kits count from 128."""

    PIANO = 0
    SALOON_PIANO = 3
    CELESTA = 8
    VIBRAPHONE = 11
    MARIMBA = 12
    CHURCH_BELL = 14
    ACCORDION = 21
    HARMONICA = 22
    NYLON_GUITAR = 24
    STEEL_GUITAR = 25
    TWANG_GUITAR = 27
    MUTED_GUITAR = 28
    BASS = 32
    FIDDLE = 40
    TREMOLO_STRINGS = 44
    PIZZICATO = 45
    TIMPANI = 47
    CHOIR = 52
    TRUMPET = 56
    TUBA = 58
    MUTED_TRUMPET = 59
    HORN = 60
    CLARINET = 71
    WHISTLE = 78
    BANJO = 105
    DRUMS = 128
    BRUSHES = 168


BLOWN = (Instrument.HARMONICA, Instrument.WHISTLE, Instrument.TRUMPET, Instrument.MUTED_TRUMPET,
         Instrument.HORN, Instrument.CLARINET)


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
