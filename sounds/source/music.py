"""All the pieces, and three of the scores. score.py explains the notation; bars count from 0."""

from backing import (accompany, arpeggio, banjo_roll, brushes, clock, fingerpick, gallop, heartbeat,
                     held, off_beats, two_step)
from day_music import porch, sawdust, siesta
from last_day_music import fuse, gallows, last_train, posse
from mixdown import Part, Piece
from score import tune
from showdown_music import high_noon, pocket_watch
from synth import Instrument


def title() -> Piece:
    """A ride in D minor: two bars of guitar, the theme, a bridge, and the theme in full."""
    call = """D5:1.5 E5:.5 F5:1 A5:1 | ~A5:3 G5:.5 F5:.5 | G5:1.5 E5:.5 C5:1 E5:1 | D5:3 r:1 |
              F5:1.5 G5:.5 A5:1 C6:1 | ~D6:2 B5:1 G5:1 |"""
    question = call + "Bb5:1.5 A5:.5 G5:1 F5:1 | E5:3 r:1"
    answer = call + "A5:1.5 G5:.5 E5:1 C#5:1 | D5:3.5 r:.5"
    bridge = """F4:.5 Bb4:.5 ~D5:2 C5:.5 Bb4:.5 | C5:1.5 A4:.5 F4:1.5 r:.5 |
                E4:.5 G4:.5 ~C5:2 Bb4:.5 G4:.5 | A4:3 r:1 | F4:.5 Bb4:.5 D5:1 ~F5:1.5 D5:.5 |
                C5:1.5 A4:.5 C5:1 F5:1 | D5:1.5 Bb4:.5 G4:1 Bb4:1 | A4:1 C#5:1 ~E5:1.5 r:.5"""
    descant = "F4:4 | F4:2 A4:2 | G4:4 | F4:3 r:1 | A4:4 | B4:4 | C#5:2 G4:2 | F4:3 r:1"
    riff = "D3:1.5 A2:.5 C3:1 A2:1 | ~D3:4"
    fill = "r:2 A2:.5 C3:.5 D3:1"
    opening, middle = "Dm Dm C Dm F G Bb A7", "Bb F C Dm Bb F Gm A7"
    closing = "Dm Dm C Dm F G A7 Dm"
    whole = f"Dm Dm {opening} {middle} {closing}"
    return Piece(26, 104, 0.5, [
        Part(Instrument.WHISTLE, 0, 0.1, 0.55, tune(2, question) + tune(18, answer)),
        Part(Instrument.HARMONICA, -1, -0.2, 0.4, tune(10, bridge)),
        Part(Instrument.HARMONICA, -8, -0.3, 0.4, tune(18, descant)),
        Part(Instrument.TWANG_GUITAR, -3, 0.3, 0.5, tune(0, riff) + tune(5, fill)
             + tune(9, "r:2 E3:.5 C#3:.5 A2:1") + tune(21, fill)),
        Part(Instrument.STEEL_GUITAR, -4, -0.45, 0.25,
             accompany(gallop, 0, f"Dm Dm {opening}", 0.9) + accompany(arpeggio, 10, middle, 1.15)
             + accompany(gallop, 18, closing)),
        Part(Instrument.BANJO, -10, 0.55, 0.25, accompany(banjo_roll, 14, f"Bb F Gm A7 {closing}")),
        Part(Instrument.PIANO, -9, 0.3, 0.35, accompany(held, 10, middle)),
        Part(Instrument.BASS, -5, 0, 0.08, accompany(two_step, 0, whole)),
        Part(Instrument.BRUSHES, -15, 0.15, 0.2, accompany(brushes, 0, whole)),
        Part(Instrument.CHURCH_BELL, -11, -0.3, 0.6, tune(0, "D4:4") + tune(18, "D4:4")),
    ], loops=True)


def day() -> Piece:
    """An easy swing in G, to think over. Six sections of eight bars pass the tune around."""
    stroll = """B3:.5 D4:.5 G4:1 A4:.5 B4:1.5 | A4:.5 G4:.5 F4:.5 D4:2.5 |
                E4:.5 G4:.5 C5:1 B4:.5 A4:.5 G4:1 | D4:3 r:1 |
                E4:.5 G4:.5 B4:1 A4:.5 G4:1.5 | E4:.5 G4:.5 A4:1 C#5:1 A4:1 |
                D5:1.5 C5:.5 A4:1 F#4:1 | A4:2 r:2"""
    home = """B4:.5 D5:.5 ~G5:2 E5:.5 D5:.5 | F5:1 D5:.5 B4:2 r:.5 |
              C5:.5 D5:.5 ~E5:2 G5:1 | Eb5:1.5 D5:.5 C5:1.5 r:.5 |
              ~B4:1 D5:1 G4:1.5 B4:.5 | A4:1 C5:.5 B4:.5 A4:1 F#4:1 | G4:3 r:1 | r:4"""
    rag = """r:.5 E5:.5 G5:.5 E5+A5:1 G5:.5 E5:1 | C5:.5 D5:.5 Eb5:.5 C5+E5:1.5 r:1 |
             r:.5 D5:.5 G5:.5 D5+B5:1 A5:.5 G5:1 | B4+G#5:1.5 E5:.5 D5:1 B4:1 |
             r:.5 C#5:.5 E5:.5 C#5+A5:1 G5:.5 E5:1 | C#5:.5 B4:.5 A4:.5 C#5+E5:1.5 r:1 |
             D5+F#5:1 E5:.5 D5:1 C5:.5 A4:1 | F#4+B4:1 A4+C#5:1 B4+D#5:1.5 r:.5"""
    dusk = """~B5:3 G5:1 | E5:3 r:1 | A5:1.5 B5:.5 C6:1 A5:1 | ~B5:3 r:1 |
              G5:1.5 A5:.5 G5:1 E5:1 | D5:2 G5:1 B5:1 | ~A5:2 G5:1 E5:1 | F#5:3 r:1"""
    picking = """B3:.5 D4:.5 G4:.5 D4:.5 A4:.5 B4:1 G4:.5 | A4:.5 G4:.5 F4:.5 D4:1 B3:.5 D4:1 |
                 E4:.5 G4:.5 C5:.5 G4:.5 B4:.5 A4:.5 G4:.5 E4:.5 | D4:1 Bb3:.5 B3:.5 G3:1 r:1 |
                 E4:.5 G4:.5 B4:.5 E4:.5 A4:.5 G4:1 B3:.5 | E4:.5 G4:.5 A4:.5 E4:.5 C#5:1 A4:1 |
                 D5:.5 A4:.5 F#4:.5 C5:1 A4:.5 F#4:1 | D4:.5 E4:.5 F#4:.5 A4:1.5 r:1"""
    thirds = "G4:4 | B4:2 F4:2 | E4:2 G4:2 | G4:2 Eb4:2 | D4:4 | F#4:2 C4:2 | B3:4"
    turnaround = "r:1 D4:.5 E4:.5 D4:.5 B3:.5 A3:1"
    verse, refrain = "G G7 C G Em A7 D7 D7", "G G7 C Cm G D7 G G"
    saloon, minor = "C C G E7 A7 A7 D7 B7", "Em Em Am Em C G A7 D7"
    first_half, ending = f"{verse} {refrain} {saloon}", f"{verse} {refrain}"
    return Piece(48, 96, 0.6, [
        Part(Instrument.NYLON_GUITAR, 0, 0.2, 0.3, tune(0, stroll) + tune(15, turnaround)
             + tune(40, thirds + "| r:1 D4:.5 E4:.5 B3+G4:2")),
        Part(Instrument.HARMONICA, -1.5, -0.15, 0.4, tune(8, home) + tune(40, home)),
        Part(Instrument.SALOON_PIANO, -1, 0.25, 0.3, tune(16, rag)),
        Part(Instrument.WHISTLE, -2, 0.1, 0.55, tune(24, dusk)),
        Part(Instrument.BANJO, -1, 0.3, 0.3, tune(32, picking)),
        Part(Instrument.BANJO, -12, 0.55, 0.3, accompany(banjo_roll, 8, refrain)),
        Part(Instrument.STEEL_GUITAR, -4, -0.45, 0.25, accompany(fingerpick, 0, first_half)
             + accompany(arpeggio, 24, minor) + accompany(fingerpick, 32, ending)),
        Part(Instrument.PIANO, -10, 0.4, 0.3, accompany(off_beats, 16, saloon)
             + accompany(held, 24, minor, 0.85) + accompany(off_beats, 32, ending, 0.9)),
        Part(Instrument.BASS, -5, 0, 0.08, accompany(two_step, 0, first_half)
             + accompany(two_step, 24, minor, 0.8) + accompany(two_step, 32, ending)),
        Part(Instrument.BRUSHES, -17, 0.1, 0.2,
             accompany(brushes, 8, f"{refrain} {saloon}") + accompany(brushes, 32, ending)),
    ])


def showdown() -> Piece:
    """A stand-off in D minor over a heartbeat and a clock. It ends unresolved."""
    stare = "D3:1.5 F3:.5 ~A3:2 | G3:1.5 Bb3:.5 G3:1 Eb3:1 | D3:1.5 F3:.5 ~A3:1 D4:1 | ~C#4:3 r:1"
    wail = "~A4:3 F4:.5 A4:.5 | ~Bb4:3 r:1 | D5:1.5 C5:.5 Bb4:1 G4:1 | A4:3.5 r:.5"
    climb = "D5:1.5 F5:.5 ~Bb5:2 | A5:.5 G5:1 Bb5:.5 ~D6:2 | Bb5:1.5 G5:.5 Eb5:2 | ~E5:3 r:1"
    chords = "Dm Eb Dm A7 Dm Eb Gm A7 Bb Gm Eb A7"
    return Piece(12, 72, 0.5, [
        Part(Instrument.TWANG_GUITAR, 0, 0.25, 0.55,
             tune(0, stare) + tune(8, "Bb2:4 | G2:4 | Eb3:4 | A2:2 Bb2:1 C#3:1")),
        Part(Instrument.HARMONICA, -1, -0.2, 0.6, tune(4, wail)),
        Part(Instrument.WHISTLE, -1.5, 0.1, 0.65, tune(8, climb)),
        Part(Instrument.NYLON_GUITAR, -5, -0.45, 0.35, accompany(arpeggio, 0, chords)),
        Part(Instrument.TREMOLO_STRINGS, -10, 0.4, 0.5,
             accompany(held, 4, "Dm Eb Gm A7", 0.85) + accompany(held, 8, "Bb Gm Eb A7")),
        Part(Instrument.BASS, -3, 0, 0.1, accompany(heartbeat, 0, chords)),
        Part(Instrument.DRUMS, -20, 0.5, 0.4, accompany(clock, 0, chords)),
        Part(Instrument.CHURCH_BELL, -9, -0.3, 0.6, tune(0, "D4:4") + tune(4, "D4:4")),
    ])


PIECES = {
    compose.__name__.replace("_", "-"): compose()
    for compose in (title, day, porch, sawdust, siesta, posse, fuse, gallows, last_train, showdown,
                    pocket_watch, high_noon)
}
