"""What follows `showdown`, so that each day's cards are turned up to something new."""

import band
from backing import arpeggio, clock, heartbeat, held, kettledrums, march
from band import Section, arrange
from mixdown import Piece


def pocket_watch() -> Piece:
    """In B minor. When the chimes run down, draw."""
    chimes = """F#5:1 B5:1 D6:1 B5:1 | G5:1 B5:1 E6:2 | D6:1 C#6:.5 B5:.5 F#5:2 |
                A#5:1 C#6:1 F#5:2 | G5:1 B5:1 D6:1 B5:1 | G5:1 C6:1 E6:2 | C#6:1 A#5:1 F#5:1 E5:1 |
                F#5:3 r:1"""
    holster = """B2:1.5 D3:.5 ~F#3:2 | G3:1.5 E3:.5 C3:2 | B2:1.5 F#3:.5 ~B3:2 | ~C4:3 r:1 |
                 B3:1.5 G3:.5 E3:2 | D3:1 G3:1 ~B3:2 | A#3:1.5 F#3:.5 E3:1 C#3:1 | F#3:4"""
    return arrange(
        76, 0.5,
        Section("Bm Em Bm F#7 G C F#7 F#7", {band.MUSIC_BOX: chimes, band.STRINGS: held,
                                             band.BASS: heartbeat, band.DRUMS: clock}, 0.85),
        Section("Bm C Bm C Em G F#7 F#7", {band.TWANG: holster, band.SOFT_GUITAR: arpeggio,
                                           band.CHOIR: held, band.BASS: heartbeat,
                                           band.DRUMS: clock, band.BELL: "B4:4"}))


def high_noon() -> Piece:
    """In C minor: ten paces to a drum, and a trumpet to count them."""
    paces = """~G4:3 Eb4:.5 G4:.5 | ~Ab4:3 r:1 | C5:1.5 Ab4:.5 F4:2 | ~B4:3 r:1 |
               C5:1.5 D5:.5 ~Eb5:2 | C5:1.5 Ab4:.5 Eb4:2 | F#4:1 A4:1 C5:2 | B4:3 r:1"""
    count = """G4:.75 C5:.25 ~Eb5:3 | D5:.25 Eb5:.25 D5:.5 Bb4:1 F4:1.5 r:.5 |
               Ab4:.75 C5:.25 ~Eb5:3 | D5:3 r:1 | C5:.75 F5:.25 ~Ab5:3 |
               Ab5:1 G5:.5 F5:.5 Eb5:1 C5:1 | ~G5:4 | B4:3 r:1"""
    return arrange(
        72, 0.5,
        Section("Cm Ab Fm G7 Cm Ab D7 G7", {band.HARMONICA: paces, band.SOFT_GUITAR: arpeggio,
                                            band.BASS: heartbeat, band.BELL: "C4:4"}),
        Section("Cm Bb Ab G Fm Ab G7 G7", {band.TRUMPET: count, band.STRINGS: held,
                                           band.SOFT_GUITAR: arpeggio, band.BASS: heartbeat,
                                           band.DRUMS: march, band.TIMPANI: kettledrums}))
