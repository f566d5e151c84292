"""The players, and how a piece is put together from sections that hand them tunes and figures."""

from collections import defaultdict
from typing import NamedTuple

from backing import Figure, accompany
from mixdown import Part, Piece
from score import BAR, Note, tune
from synth import Instrument


class Player(NamedTuple):
    """A Part without its notes."""

    instrument: Instrument
    level: float
    pan: float
    wet: float


# Those who take the tune.
WHISTLE = Player(Instrument.WHISTLE, -2, 0.1, 0.55)
HARMONICA = Player(Instrument.HARMONICA, -1.5, -0.15, 0.4)
FIDDLE = Player(Instrument.FIDDLE, -1.5, 0.15, 0.45)
CLARINET = Player(Instrument.CLARINET, -1.5, -0.15, 0.35)
ACCORDION = Player(Instrument.ACCORDION, -2, -0.2, 0.35)
TRUMPET = Player(Instrument.TRUMPET, -1.5, 0.1, 0.6)
MUTED_TRUMPET = Player(Instrument.MUTED_TRUMPET, -2.5, 0.2, 0.4)
HORN = Player(Instrument.HORN, -1.5, -0.2, 0.55)
NYLON = Player(Instrument.NYLON_GUITAR, 0, 0.2, 0.3)
TWANG = Player(Instrument.TWANG_GUITAR, 0, 0.25, 0.5)
BANJO = Player(Instrument.BANJO, -1, 0.3, 0.3)
SALOON_PIANO = Player(Instrument.SALOON_PIANO, -1, 0.25, 0.3)
MARIMBA = Player(Instrument.MARIMBA, -1.5, 0.25, 0.3)
PIZZICATO = Player(Instrument.PIZZICATO, -1.5, 0.2, 0.35)
MUSIC_BOX = Player(Instrument.CELESTA, -3, 0.2, 0.55)

# Those who back them.
GUITAR = Player(Instrument.STEEL_GUITAR, -5, -0.45, 0.25)
SOFT_GUITAR = Player(Instrument.NYLON_GUITAR, -5, -0.45, 0.3)
MUTED_GUITAR = Player(Instrument.MUTED_GUITAR, -7, -0.4, 0.25)
SOFT_BANJO = Player(Instrument.BANJO, -11, 0.55, 0.3)
PIANO = Player(Instrument.PIANO, -9, 0.4, 0.3)
SECOND_HARMONICA = Player(Instrument.HARMONICA, -8, -0.3, 0.4)
STRINGS = Player(Instrument.TREMOLO_STRINGS, -10, 0.4, 0.5)
CHOIR = Player(Instrument.CHOIR, -10, -0.25, 0.6)
BASS = Player(Instrument.BASS, -5, 0, 0.08)
TUBA = Player(Instrument.TUBA, -6, 0, 0.12)
BRUSHES = Player(Instrument.BRUSHES, -16, 0.1, 0.2)
DRUMS = Player(Instrument.DRUMS, -16, 0.35, 0.35)
TIMPANI = Player(Instrument.TIMPANI, -10, -0.1, 0.4)
BELL = Player(Instrument.CHURCH_BELL, -10, -0.3, 0.6)


class Section(NamedTuple):
    chords: str  # One to a bar.
    playing: dict[Player, str | Figure]
    force: float = 1  # How hard the figures are played.


def arrange(tempo: float, swing: float, *sections: Section, beats: int = BAR) -> Piece:
    notes: dict[Player, list[Note]] = defaultdict(list)
    bar = 0
    for chords, playing, force in sections:
        length = len(chords.split())
        for player, what in playing.items():
            if not isinstance(what, str):
                notes[player] += accompany(what, bar, chords, force, beats)
            elif what.count("|") < length:
                notes[player] += tune(bar, what, beats)
            else:
                raise ValueError(f"this tune outlasts its chords: {what}")
        bar += length
    return Piece(bar, tempo, swing, [Part(*player, notes[player]) for player in notes], beats)
