"""The last day, with the agents on their way: minor keys over a pulse that does not let up."""

import band
from backing import (arpeggio, banjo_roll, chug, clock, drive, gallop, heartbeat, held, hoofbeats,
                     kettledrums, march, off_beats, prowl, train, two_step)
from band import Section, arrange
from mixdown import Piece


def posse() -> Piece:
    """A gallop in E minor that starts as dust on the horizon."""
    dust = """E3:1.5 E3:.5 G3:1 E3:1 | ~B3:3 r:1 | C4:1.5 B3:.5 G3:1 E3:1 | ~F#3:3 r:1 |
              E3:1.5 E3:.5 G3:1 B3:1 | ~E4:3 D4:1 | C4:1.5 A3:.5 E3:1 A3:1 | ~B3:2 D#3:1 F#3:1"""
    riders = """B4:1 ~E5:2 F#5:.5 G5:.5 | ~B5:3 G5:1 | A5:1.5 F#5:.5 D5:1 F#5:1 | E5:3 r:1 |
                E5:1 ~G5:2 A5:.5 B5:.5 | ~C6:2 A5:1 E5:1 | F#5:1.5 A5:.5 G5:1 F#5:1 | D#5:3 r:1 |
                B4:1 ~E5:2 F#5:.5 G5:.5 | ~B5:2 D6:2 | C6:1.5 B5:.5 A5:1 E5:1 | G5:3 r:1 |
                G5:1.5 E5:.5 C5:1 E5:1 | F#5:1.5 D#5:.5 B4:1 F#5:1 | E5:4 | r:4"""
    canyon = """A3:1.5 C4:.5 E4:2 | E4:1 D4:.5 C4:.5 A3:2 | G3:1.5 B3:.5 E4:2 | B3:3 r:1 |
                A3:1.5 C4:.5 F4:2 | A4:2 F4:1 C4:1 | D#4:2 F#4:2 | B3:3 r:1"""
    spurs = """E4:.5 G4:.5 B4:.5 E4:.5 G4:.5 B4:.5 A4:.5 G4:.5 |
               F#4:.5 A4:.5 D5:.5 F#4:1 A4:.5 F#4:1 |
               E4:.5 G4:.5 C5:.5 E4:.5 G4:.5 C5:.5 B4:.5 G4:.5 | F#4:.5 B4:.5 D#5:.5 B4:1.5 r:1 |
               E5:.5 B4:.5 G4:.5 E5:.5 B4:.5 G4:.5 B4:1 |
               D5:.5 A4:.5 F#4:.5 D5:.5 A4:.5 F#4:.5 A4:1 |
               C5:.5 G4:.5 E4:.5 C5:.5 B4:.5 A4:.5 G4:1 | F#4:.5 D#4:.5 B3:2 r:1"""
    bugle = """G4:.75 G4:.25 C5:1 E5:2 | A4:.75 A4:.25 D5:1 F#5:2 | G5:1.5 F#5:.5 E5:1 B4:1 |
               E5:3 r:1 | C5:.75 C5:.25 E5:1 A5:2 | A5:1.5 G5:.5 F5:1 C5:1 |
               D#5:1.5 E5:.5 F#5:1 A5:1 | F#5:3 r:1"""
    hiding = "~B4:4 | C5:3 r:1 | ~B4:2 G4:2 | A4:3 r:1 | ~E5:4 | F5:2 C5:2 | ~D#5:4 | B4:2 r:2"
    ride = "Em Em D Em C Am B7 B7 Em G Am Em C B7 Em Em"
    return arrange(
        132, 0.5,
        Section("Em Em C B7 Em Em Am B7",
                {band.TWANG: dust, band.BASS: drive, band.DRUMS: hoofbeats, band.BELL: "E4:4"}),
        Section(ride, {band.WHISTLE: riders, band.GUITAR: gallop, band.BASS: two_step,
                       band.DRUMS: hoofbeats}),
        Section("Am Am Em Em F F B7 B7", {band.HORN: canyon, band.GUITAR: gallop, band.BASS: drive,
                                          band.STRINGS: held, band.TIMPANI: kettledrums}),
        Section("Em D C B7 Em D C B7", {band.BANJO: spurs, band.MUTED_GUITAR: chug,
                                        band.BASS: two_step, band.DRUMS: hoofbeats}),
        Section("Em F Em F Am F B7 B7", {band.HARMONICA: hiding, band.MUTED_GUITAR: chug,
                                         band.BASS: heartbeat, band.STRINGS: held}, 0.9),
        Section("C D Em Em Am F B7 B7", {band.TRUMPET: bugle, band.GUITAR: gallop, band.BASS: drive,
                                         band.DRUMS: march, band.TIMPANI: kettledrums}),
        Section(ride, {band.FIDDLE: riders, band.CHOIR: held, band.GUITAR: gallop,
                       band.SOFT_BANJO: banjo_roll, band.BASS: drive, band.DRUMS: hoofbeats}),
        Section("Em", {band.TWANG: "E3+B3+E4:4", band.BASS: "E2:4", band.BELL: "E4:4"}))


def fuse() -> Piece:
    """Safe-cracking in G minor, on tiptoe and against the clock."""
    tumblers = """G4:1 Bb4:.5 r:.5 D5:.5 C#5:.5 D5:1 | r:1 Bb4:.5 A4:.5 G4:1 D4:1 |
                  Eb4:1 G4:.5 r:.5 Bb4:.5 A4:.5 Bb4:1 | A4:1 F#4:1 D4:1 r:1 |
                  G4:1 Bb4:.5 r:.5 D5:.5 F#5:.5 G5:1 | Eb5:1 C5:.5 r:.5 G4:.5 C5:.5 Eb5:1 |
                  D5:.5 C5:.5 A4:.5 F#4:.5 D4:1 F#4:1 | G4:1 r:1 G3:1 r:1"""
    keyhole = """~G4:2 Eb4:1 C4:1 | D4:.5 Eb4:.5 G4:1 ~C5:1.5 r:.5 | Bb4:2 G4:1 D4:1 |
                 F#4:.5 G4:.5 Bb4:1 ~D5:1.5 r:.5 | Eb5:2 C5:1 Ab4:1 | C5:.5 Bb4:.5 Ab4:1 Eb4:2 |
                 F#4:1 A4:1 C5:1 Eb5:1 | D5:2.5 r:1.5"""
    lookout = """r:1 D5:.5 D5:.5 ~G5:1.5 r:.5 | r:1 Eb5:.5 Eb5:.5 ~Ab5:1.5 r:.5 |
                 G5:.5 F5:.5 D5:.5 Bb4:1 C5:.5 D5:1 | C5:2 r:2 | r:1 C5:.5 Eb5:.5 ~G5:1.5 r:.5 |
                 r:1 C#5:.5 E5:.5 ~G5:1.5 r:.5 | F#5:1 D5:.5 C5:1 A4:.5 F#4:1 | A4:2 r:2"""
    watch = """Bb5:1 G5:1 Eb5:1 G5:1 | Bb5:1 G5:1 D5:2 | C6:1 G5:1 Eb5:1 G5:1 | Bb5:1 A5:1 G5:2 |
               G5:1 Bb5:1 Eb6:2 | C6:1 Ab5:1 Eb5:2 | F#5:1 A5:1 C6:1 A5:1 | D6:3 r:1"""
    sparks = """G4:.5 D4:.5 G4:.5 A4:.5 Bb4:.5 G4:.5 Bb4:1 |
                Ab4:.5 Eb4:.5 Ab4:.5 Bb4:.5 C5:.5 Ab4:.5 C5:1 |
                A4:.5 E4:.5 A4:.5 B4:.5 C#5:.5 A4:.5 C#5:1 |
                Bb4:.5 F4:.5 Bb4:.5 C5:.5 D5:.5 Bb4:.5 D5:1 |
                C5:.5 G4:.5 C5:.5 D5:.5 Eb5:.5 C5:.5 Eb5:1 |
                C#5:.5 A4:.5 C#5:.5 E5:.5 G5:.5 E5:.5 G5:1 |
                F#5:.5 D5:.5 F#5:.5 A5:.5 F#5:.5 D5:.5 C5:1 | A4:.5 F#4:.5 D4:1 r:2"""
    cellar = """G2:1.5 Bb2:.5 ~D3:2 | Eb3:1.5 C3:.5 Ab2:2 | G2:1.5 D3:.5 ~G3:2 | F#3:3 r:1 |
                G3:1.5 Eb3:.5 Bb2:2 | C3:1.5 Eb3:.5 ~G3:2 | A3:1.5 F#3:.5 D3:1 C3:1 | A2:3 r:1"""
    lock = "Gm Gm Eb D7 Gm Cm D7 Gm"
    return arrange(
        112, 0.5,
        Section(lock, {band.PIZZICATO: tumblers, band.BASS: prowl, band.DRUMS: clock}),
        Section("Cm Cm Gm Gm Ab Ab D7 D7", {band.CLARINET: keyhole, band.MUTED_GUITAR: chug,
                                            band.BASS: prowl, band.DRUMS: clock}),
        Section("Gm Ab Gm Ab Cm A7 D7 D7", {band.MUTED_TRUMPET: lookout, band.PIANO: off_beats,
                                            band.BASS: prowl, band.BRUSHES: train}),
        Section("Eb Gm Cm Gm Eb Ab D7 D7", {band.MUSIC_BOX: watch, band.STRINGS: held,
                                            band.BASS: heartbeat, band.DRUMS: clock}),
        Section("Gm Ab Gm D7 Eb Cm D7 D7", {band.TWANG: cellar, band.SOFT_GUITAR: arpeggio,
                                            band.BASS: heartbeat, band.BRUSHES: train}),
        Section("Gm Ab A7 Bb Cm A7 D7 D7", {band.MARIMBA: sparks, band.STRINGS: held,
                                            band.BASS: drive, band.TIMPANI: kettledrums}),
        Section(lock, {band.PIZZICATO: tumblers, band.CLARINET: "D4:4 | Bb3:4 | G3:4 | A3:3 r:1",
                       band.MUTED_GUITAR: chug, band.STRINGS: held, band.BASS: prowl,
                       band.DRUMS: clock}),
        Section("Gm", {band.PIZZICATO: "G3+D4+G4:4", band.TIMPANI: "G2:4", band.BELL: "G4:4"}))


def gallows() -> Piece:
    """A march in D minor: a lone trumpet, a side drum, and somebody hammering."""
    square = """D3:.75 D3:.25 D3:1 F3:1 A3:1 | ~Bb3:2 G3:1 Eb3:1 | D3:.75 D3:.25 F3:1 A3:1 D4:1 |
                ~C#4:3 r:1 | D4:1.5 C4:.5 Bb3:1 F3:1 | G3:1.5 A3:.5 Bb3:1 G3:1 |
                E3:.75 E3:.25 G3:1 Bb3:1 G3:1 | A3:3 r:1"""
    lament = """A4:.75 A4:.25 ~D5:3 | E5:.25 F5:.25 E5:.5 C5:1 G4:1.5 r:.5 | Bb4:.75 D5:.25 ~F5:3 |
                E5:.25 F5:.25 E5:.5 C#5:1 A4:1.5 r:.5 | D5:.75 F5:.25 ~A5:3 |
                G5:.5 A5:.25 G5:.25 E5:1 C5:1.5 r:.5 | D5:1 F5:.5 D5:.5 Bb4:1 D5:1 | ~C#5:3 r:1"""
    plea = """~D5:2 Bb4:1 G4:1 | A4:1.5 F4:.5 D4:1.5 r:.5 | G4:1 Bb4:1 ~Eb5:2 | D5:3 r:1 |
              ~G5:2 D5:1 Bb4:1 | F5:1.5 D5:.5 A4:2 | G#4:1 B4:1 D5:1 E5:1 | ~C#5:3 r:1"""
    verdict = """F3:1 Bb3:1 D4:2 | C4:1.5 A3:.5 F3:2 | G3:1 Bb3:1 D4:1 G4:1 | F4:3 r:1 |
                 G4:1.5 Eb4:.5 Bb3:2 | D4:1.5 F4:.5 Bb4:2 | A4:1.5 G4:.5 E4:1 C#4:1 | A3:3 r:1"""
    crows = """~A5:3 F5:1 | G5:1.5 Bb5:.5 G5:1.5 r:.5 | F5:1 A5:1 ~D6:2 | Bb5:3 r:1 |
               D6:1.5 Bb5:.5 G5:2 | F5:1.5 G5:.5 F5:1 D5:1 | E5:1 G5:1 ~A5:2 | E5:2 r:2"""
    reprieve = """D5:.75 D5:.25 F5:1 ~A5:2 | G5:.25 A5:.25 G5:.5 E5:1 ~G5:2 |
                  F5:.25 G5:.25 F5:.5 D5:1 ~F5:2 | E5:3 r:1 | G5:1.5 D5:.5 Bb4:1 D5:1 |
                  Eb5:1.5 G5:.5 Bb5:2 | A5:1.5 G5:.5 E5:1 C#5:1 | E5:2 A4:1.5 r:.5"""
    return arrange(
        92, 0.5,
        Section("Dm Eb Dm A7 Bb Gm A7 A7",
                {band.TWANG: square, band.BASS: drive, band.DRUMS: march, band.BELL: "D4:4"}, 0.85),
        Section("Dm C Bb A Dm C Bb A", {band.TRUMPET: lament, band.GUITAR: gallop,
                                        band.BASS: two_step, band.DRUMS: march}),
        Section("Gm Dm Eb Dm Gm Dm E7 A7", {band.HARMONICA: plea, band.SOFT_GUITAR: arpeggio,
                                            band.STRINGS: held, band.BASS: heartbeat}),
        Section("Bb F Gm Dm Eb Bb A7 A7", {band.HORN: verdict, band.MUTED_GUITAR: chug,
                                           band.BASS: drive, band.DRUMS: march,
                                           band.TIMPANI: kettledrums}),
        Section("Dm Eb Dm Eb Gm Bb A7 A7", {band.WHISTLE: crows, band.CHOIR: held,
                                            band.BASS: heartbeat, band.DRUMS: clock,
                                            band.BELL: "D4:4 | r:4 | D4:4"}),
        Section("Dm C Bb A Gm Eb A7 A7", {band.TRUMPET: reprieve, band.CHOIR: held,
                                          band.GUITAR: gallop, band.BASS: drive, band.DRUMS: march,
                                          band.TIMPANI: kettledrums}),
        Section("Dm", {band.TRUMPET: "D5:3 r:1", band.GUITAR: held, band.TIMPANI: "D3:4",
                       band.BASS: "D2:4", band.BELL: "D4:4"}))


def last_train() -> Piece:
    """The last train out of town, in A minor, with a harmonica for its whistle."""
    steam = """~C5+E5:3 r:1 | ~C5+E5:1 ~C5+E5:2 r:1 | r:4 | r:2 G4:.5 A4:1.5 |
               ~C5+F5:3 r:1 | ~C5+F5:1 ~A4+C5:2 r:1 | ~B4+E5:4 | G#4+D5:2 r:2"""
    rails = """A2:1 A2:.5 C3:1 D3:.5 E3:1 | G3:.5 E3:1 D3:.5 C3:1 A2:1 |
               A2:1 A2:.5 C3:1 E3:.5 A3:1 | ~G3:1.5 E3:1.5 r:1 | D3:1 D3:.5 F3:1 G3:.5 A3:1 |
               C4:.5 A3:1 G3:.5 F3:1 D3:1 | E3:1.5 C3:.5 A2:2 | r:2 A2:.5 C3:.5 E3:1 |
               F3:1 F3:.5 A3:1 C4:.5 A3:1 | E3:1 E3:.5 G#3:1 B3:.5 D4:1 | C4:1.5 A3:.5 E3:1 C3:1 |
               B2:1 E3:2 r:1"""
    stoker = """A4:.5 B4:.5 C5:.5 E5:.5 A5:1 E5:1 | G5:.5 E5:.5 D5:.5 C5:.5 A4:1.5 r:.5 |
                G4:.5 A4:.5 B4:.5 D5:.5 G5:1 D5:1 | E5:.5 D5:.5 B4:.5 A4:.5 G4:1.5 r:.5 |
                F4:.5 A4:.5 C5:.5 F5:.5 A5:1 F5:1 | A5:.5 G5:.5 F5:.5 E5:.5 C5:1 A4:1 |
                G#4:.5 B4:.5 E5:.5 G#5:.5 B5:1 G#5:1 | E5:3 r:1"""
    trestle = """~A5:4 | F5:2 D5:2 | ~E5:4 | C5:2 r:2 | ~Bb5:4 | F5:2 D5:2 | ~G#5:4 | B5:2 r:2 |
                 ~C6:4 | A5:2 F5:2 | ~D6:3 A5:1 | F5:2 r:2 | ~F#5:2 A5:2 | B5:2 D#5:2 | ~E5:4 |
                 G#5:2 r:2"""
    tunnel = """A3:.5 E4:.5 A4:.5 A3:.5 E4:.5 C5:.5 A4:1 |
                Bb3:.5 F4:.5 Bb4:.5 Bb3:.5 F4:.5 D5:.5 Bb4:1 |
                C5:.5 A4:.5 E4:.5 C5:.5 A4:.5 E4:.5 A4:1 | D5:.5 Bb4:.5 F4:.5 D5:1 Bb4:.5 F4:1 |
                D4:.5 A4:.5 D5:.5 D4:.5 A4:.5 F5:.5 D5:1 | F4:.5 A4:.5 C5:.5 F5:1 C5:.5 A4:1 |
                E5:.5 D5:.5 B4:.5 G#4:.5 D5:.5 B4:.5 G#4:1 | E4:2 r:2"""
    roof = """~E5:2 D5:.5 C5:.5 A4:1 | C5:.5 A4:1.5 r:2 | ~G5:2 E5:.5 D5:.5 E5:1 | A4:2 r:2 |
              ~A5:2 G5:.5 F5:.5 D5:1 | F5:.5 D5:1.5 r:1 D5:1 | ~E5:1.5 C5:.5 A4:1 C5:1 | E5:2 r:2 |
              ~F5:1.5 C5:.5 A4:1 C5:1 | ~E5:1.5 B4:.5 G#4:1 B4:1 | A4:1 C5:1 E5:1 A5:1 |
              ~G#5:3 r:1"""
    line = "Am Am Am Am Dm Dm Am Am F E7 Am E7"
    run = "Am Am G G F F E E"
    return arrange(
        144, 0.5,
        Section("Am Am Am Am F F E7 E7", {band.HARMONICA: steam, band.MUTED_GUITAR: chug,
                                          band.BASS: two_step, band.BRUSHES: train}, 0.9),
        Section(line, {band.TWANG: rails, band.GUITAR: off_beats, band.BASS: two_step,
                       band.BRUSHES: train}),
        Section(run, {band.FIDDLE: stoker, band.GUITAR: off_beats, band.SOFT_BANJO: banjo_roll,
                      band.BASS: two_step, band.BRUSHES: train}),
        Section("Dm Dm Am Am Bb Bb E7 E7 F F Dm Dm B7 B7 E7 E7",
                {band.WHISTLE: trestle, band.MUTED_GUITAR: chug, band.STRINGS: held,
                 band.BASS: drive, band.BRUSHES: train}),
        Section("Am Bb Am Bb Dm F E7 E7", {band.BANJO: tunnel, band.BASS: drive,
                                           band.TIMPANI: kettledrums, band.BRUSHES: train}),
        Section(line, {band.HARMONICA: roof, band.GUITAR: gallop, band.PIANO: off_beats,
                       band.BASS: prowl, band.BRUSHES: train}),
        Section(run, {band.FIDDLE: stoker, band.GUITAR: gallop, band.SOFT_BANJO: banjo_roll,
                      band.STRINGS: held, band.BASS: drive, band.TIMPANI: kettledrums,
                      band.BRUSHES: train}),
        Section("Am Am", {band.HARMONICA: "~A4+C5+E5:4", band.GUITAR: held, band.BASS: "A1:4"}))
