"""What follows `day` on every day but the last: easy tunes to think over."""

import band
from backing import (arpeggio, banjo_roll, brushes, habanera, habanera_bass, held, off_beats,
                     shaker, stride, two_step, waltz, waltz_bass, waltz_picking)
from band import Section, arrange
from mixdown import Piece


def porch() -> Piece:
    """A waltz in D. The fiddle has it first and last, and the neighbours drop by between."""
    air = """A4:1 D5:1.5 E5:.5 | F#5:2 A5:1 | G5:1.5 F#5:.5 E5:.5 D5:.5 | F#5:2 r:1 |
             A4:1 D5:1.5 E5:.5 | F#5:1.5 E5:.5 D5:1 | B4:1 E5:1 G#4:1 | A4:2 r:1 |
             A4:1 D5:1.5 E5:.5 | F#5:1 A5:1 C6:1 | ~B5:2 G5:1 | Bb5:1.5 A5:.5 G5:1 |
             F#5:1.5 D5:.5 A4:1 | G5:1 E5:1 C#5:1 | D5:3 | r:3"""
    caller = """B4+D5:2 G4+B4:1 | B4+D5:1 C#5+E5:1 B4+D5:1 | A4+F#5:3 | F#4+D5:2 r:1 |
                G4+E5:2 B4+G5:1 | A4+F#5:1 G4+E5:1 E4+C#5:1 | F#4+D5:2 G4+E5:1 | A4+F#5:2 r:1 |
                B4+G5:2 G4+D5:1 | B4+G5:1 A4+F#5:1 G4+E5:1 | A#4+F#5:2 A#4+C#5:1 | B4+D5:2 r:1 |
                G4+E5:1 A4+F#5:1 B4+G5:1 | G#4+E5:2 G#4+D5:1 | A4+C#5:3 | r:3"""
    lonesome = """~F#4:2 B4:1 | D5:1.5 C#5:.5 B4:1 | ~E5:2 G4:1 | F#4:2 r:1 | G4:1 B4:1 D5:1 |
                  ~F#5:2 D5:1 | E5:1.5 D5:.5 B4:1 | C#5:2 r:1 | ~F#5:2 D5:1 | B4:1.5 C#5:.5 D5:1 |
                  G5:1.5 F#5:.5 E5:1 | D5:2 r:1 | B4:1 D5:1 G5:1 | ~E5:2 B4:1 | C#5:2 E5:1 | r:3"""
    whittling = """D4:.5 G4:.5 B4:.5 G4:.5 D5:1 | C5:.5 B4:.5 A4:.5 B4:.5 G4:1 |
                   E4:.5 G4:.5 C5:.5 G4:.5 E5:1 | D5:1.5 B4:.5 G4:1 |
                   A4:.5 C5:.5 E5:.5 C5:.5 A4:1 | F#4:.5 A4:.5 D5:.5 C5:.5 A4:1 |
                   B4:.5 A4:.5 G4:.5 A4:.5 B4:1 | A4:2 r:1 | D4:.5 G4:.5 B4:.5 D5:.5 G5:1 |
                   F#5:.5 D#5:.5 B4:.5 D#5:.5 F#5:1 | E5:1.5 B4:.5 G4:1 | E5:.5 D5:.5 C5:1 G4:1 |
                   B4:.5 D5:.5 B4:.5 G4:.5 D4:1 | E4:.5 G4:.5 B4:1 E5:1 |
                   C#5:.5 B4:.5 A4:.5 G4:.5 E4:1 | A3:1 C#4:1 E4:1"""
    under = """F#4:3 | A4:3 | B4:3 | A4:2 r:1 | F#4:3 | B4:3 | G#4:2 E4:1 | G4:2 r:1 | F#4:3 |
               A4:3 | G4:2 B4:1 | D5:2 Bb4:1 | A4:2 F#4:1 | A4:2 G4:1 | F#4:3"""
    home = "D D G D D Bm E7 A7 D D7 G Gm D A7 D D"
    return arrange(
        112, 0.54,
        Section(home, {band.FIDDLE: air, band.GUITAR: waltz, band.BASS: waltz_bass}),
        Section("G G D D Em A7 D D7 G G F#7 Bm Em E7 A7 A7",
                {band.ACCORDION: caller, band.GUITAR: waltz, band.SOFT_BANJO: waltz_picking,
                 band.BASS: waltz_bass}),
        Section("Bm Bm Em Bm G D Em F#7 Bm Bm Em Bm G Em A7 D7",
                {band.HARMONICA: lonesome, band.GUITAR: waltz_picking, band.BASS: waltz_bass}, 0.9),
        Section("G G C G Am D7 G D7 G B7 Em C G Em A7 A7",
                {band.NYLON: whittling, band.PIANO: waltz, band.BASS: waltz_bass}),
        Section(home, {band.FIDDLE: air, band.SECOND_HARMONICA: under, band.GUITAR: waltz,
                       band.PIANO: waltz_picking, band.BASS: waltz_bass}),
        Section("D", {band.GUITAR: held, band.BASS: "D2:3", band.NYLON: "F#4+A4+D5:3"}),
        beats=3)


def sawdust() -> Piece:
    """A slow rag in C for the saloon's band, with its trio in F."""
    strut = """E5:.5 G5:1 E5:.5 C5:.5 D5:.5 E5:1 | G#4:.5 B4:1 E5:.5 D5:1 B4:1 |
               C#5:.5 E5:1 A5:.5 G5:.5 E5:.5 C#5:1 | A4+E5:1.5 A4+G5:1.5 r:1 |
               F#5:.5 A5:1 F#5:.5 D5:.5 E5:.5 F#5:1 | F5:.5 G5:1 F5:.5 D5:1 B4:1 |"""
    asks = strut + "C5:.5 E5:.5 G5:.5 E5+A5:1 G5:.5 E5:1 | B4+D5:2 r:.5 G4:.5 C5:.5 D5:.5"
    answers = strut + "E5+C6:1 G5:.5 E5:1 D5:.5 C5:1 | r:1 G4+E5:1 E4+C5:1 r:1"
    wink = """~A4:1.5 C5:.5 F5:1 E5:.5 D5:.5 | C5:1 Ab4:2 r:1 | G4:.5 A4:.5 C5:.5 ~E5:1.5 C5:1 |
              C#5:1 A4:2 r:1 | F#4:.5 A4:.5 C5:.5 ~E5:1.5 D5:1 | B4:.5 D5:.5 F5:.5 ~G5:1.5 F5:1 |
              E5:1 C5:.5 G4:1 A4:.5 C5:1 | Bb4:2.5 r:1.5"""
    trio = """~A4:3 C5:1 | D5:1 C5:.5 A4:1.5 F4:1 | ~D5:3 F5:1 | C5:3 r:1 | A4:1 C5:1 F5:1.5 E5:.5 |
              F#5:1.5 D5:.5 A4:1 C5:1 | B4:1.5 D5:.5 G5:1 F5:1 | E5:3 r:1"""
    breaks = """F4:.5 A4:.5 C5:.5 F4:.5 A4:.5 D5:.5 C5:1 |
                E4:.5 A4:.5 C#5:.5 E4:.5 G4:.5 C#5:.5 A4:1 |
                F4:.5 A4:.5 D5:.5 F4:.5 A4:.5 E5:.5 D5:1 | C5:.5 A4:.5 F#4:.5 D4:1.5 r:1 |
                G4:.5 Bb4:.5 D5:.5 G4:.5 Bb4:.5 D5:.5 Bb4:1 | E4:.5 G4:.5 C5:.5 Bb4:1 G4:.5 E4:1 |
                F4:.5 G#4:.5 A4:.5 C5:.5 A4:.5 G4:.5 F4:1 |
                G4:.5 r:.5 F4:.5 r:.5 D4:.5 B3:.5 G3:1"""
    tiptoe = """A4:.5 r:.5 C5:.5 r:.5 E5:.5 D#5:.5 E5:1 | G#4:.5 r:.5 B4:.5 r:.5 D5:.5 C5:.5 B4:1 |
                A4:.5 C5:.5 E5:.5 ~A5:1.5 E5:1 | G5:1 E5:.5 C#5:1.5 r:1 |
                F5:.5 r:.5 D5:.5 r:.5 A4:.5 D5:.5 F5:1 | E5:.5 r:.5 C5:.5 r:.5 A4:.5 C5:.5 E5:1 |
                F#5:1 D5:.5 A4:1 C5:.5 D5:1 | B4:1 D5:.5 G5:1.5 r:1"""
    barman = """~E5:2 G5:1 C6:1 | B5:1.5 G#5:.5 E5:2 | ~A5:2 G5:1 E5:1 | C#5:1 E5:2 r:1 |
                ~A5:2 F#5:1 D5:1 | ~B5:2 G5:1 F5:1 | E5:1 G5:1 A5:1 G5:1 | D5:3 r:1"""
    tailgate = "G4:3 E4:1 | E4:2 G#4:2 | G4:3 E4:1 | C#4:3 r:1 | C4:2 F#4:2 | F4:2 D4:2 | E4:4"
    circle = "C E7 A7 A7 D7 G7 C"
    return arrange(
        108, 0.58,
        Section(f"{circle} G7", {band.SALOON_PIANO: asks, band.PIANO: stride, band.TUBA: two_step}),
        Section("F Fm C A7 D7 G7 C C7", {band.CLARINET: wink, band.SOFT_BANJO: off_beats,
                                         band.PIANO: stride, band.TUBA: two_step}),
        Section("F F Bb F F D7 G7 C7", {band.MUTED_TRUMPET: trio, band.GUITAR: off_beats,
                                        band.TUBA: two_step, band.BRUSHES: brushes}),
        Section("F A7 Dm D7 Gm C7 F G7", {band.BANJO: breaks, band.PIANO: off_beats,
                                          band.TUBA: two_step, band.BRUSHES: brushes}),
        Section("Am E7 Am A7 Dm Am D7 G7", {band.CLARINET: tiptoe, band.GUITAR: off_beats,
                                            band.TUBA: two_step}, 0.85),
        Section(f"{circle} G7", {band.WHISTLE: barman, band.GUITAR: arpeggio, band.TUBA: two_step}),
        Section(f"{circle} C", {band.SALOON_PIANO: answers, band.CLARINET: tailgate,
                                band.SOFT_BANJO: banjo_roll, band.PIANO: stride,
                                band.TUBA: two_step, band.BRUSHES: brushes}),
        Section("C", {band.SALOON_PIANO: "G4:.5 A4:.5 B4:.5 E4+G4+C5:2.5",
                      band.TUBA: "G1:1 r:.5 C2:1.5 r:1"}))


def siesta() -> Piece:
    """A habanera from over the border. It dozes in A minor and wakes in the major."""
    shade = """r:.5 E4:.5 A4:.5 B4:.5 C5:1.5 B4:.5 | A4:.5 B4:.5 C5:.5 A4:.5 E5:2 |
               D5:1.5 C5:.5 B4:1 G#4:1 | B4:3 r:1 | r:.5 E4:.5 G#4:.5 B4:.5 D5:1.5 C5:.5 |
               B4:.5 C5:.5 D5:.5 B4:.5 E5:1.5 D5:.5 | C5:1.5 B4:.5 A4:1 E4:1 | A4:3 r:1"""
    plaza = """~A4:1.5 D5:.5 F5:2 | F5:.5 E5:.5 D5:.5 B4:.5 G4:2 | ~G4:1.5 C5:.5 E5:2 |
               F5:.5 E5:.5 C5:.5 A4:.5 F4:1.5 r:.5 | A4:1 D5:1 F5:1.5 D5:.5 | E5:1.5 C5:.5 A4:2 |
               C5:1 A4:.5 C5:.5 F5:1 A4:1 | G#4:1 B4:1 ~E5:1.5 r:.5"""
    fountain = """C#5+E5:.5 C#5+E5:1 C#5+E5:.5 D5+F#5:1 C#5+E5:1 | A4+C#5:1.5 C#5+E5:.5 C#5+A5:2 |
                  B4+G#5:.5 B4+G#5:1 A4+F#5:.5 G#4+E5:1 B4+D5:1 | G#4+B4:3 r:1 |
                  B4+D5:.5 B4+D5:1 B4+D5:.5 C#5+E5:1 B4+D5:1 | G#4+B4:1.5 B4+D5:.5 B4+G#5:2 |
                  C#5+A5:1 A4+F#5:.5 C#5+E5:1 B4+D5:.5 A4+C#5:1 | A4+C#5:2 G4+E5:1 r:1"""
    balcony = """~F#5:3 A5:1 | F5:1.5 E5:.5 D5:2 | C#5:1 E5:1 ~A5:2 | A#5:1.5 F#5:.5 E5:1.5 r:.5 |
                 D5:1 F#5:1 ~B5:2 | G#5:1.5 F#5:.5 E5:1 D5:1 | C#5:1.5 E5:.5 A5:2 | G#5:2.5 r:1.5"""
    lizard = """A4:.5 C5:.5 E5:.5 C5:.5 A4:.25 B4:.25 C5:.5 A4:1 |
                G4:.5 B4:.5 D5:.5 B4:.5 G4:.25 A4:.25 B4:.5 G4:1 |
                F4:.5 A4:.5 C5:.5 A4:.5 F4:.25 G4:.25 A4:.5 F4:1 | E4:.25 F4:.25 E4:1.5 G#4:1 r:1 |
                E5:1 D5:.5 C5:.5 E5:.5 D5:.5 C5:1 | D5:1 C5:.5 B4:.5 D5:.5 C5:.5 B4:1 |
                C5:.5 B4:.5 A4:.5 G4:.5 A4:.5 G4:.5 F4:1 | E4:3 r:1"""
    doze = "Am Am E7 E7 E7 E7 Am Am"
    return arrange(
        92, 0.5,
        Section(doze, {band.NYLON: shade, band.GUITAR: habanera, band.BASS: habanera_bass}, 0.9),
        Section("Dm G7 C F Dm Am F E7", {band.TRUMPET: plaza, band.GUITAR: habanera,
                                         band.BASS: habanera_bass, band.DRUMS: shaker}),
        Section("A A E7 E7 E7 E7 A A7", {band.MARIMBA: fountain, band.GUITAR: habanera,
                                         band.BASS: habanera_bass, band.DRUMS: shaker}),
        Section("D Dm A F#7 Bm E7 A E7", {band.WHISTLE: balcony, band.GUITAR: arpeggio,
                                          band.PIANO: held, band.BASS: two_step}),
        Section("Am G F E Am G F E", {band.NYLON: lizard, band.GUITAR: held,
                                      band.BASS: habanera_bass}),
        Section(doze, {band.ACCORDION: shade, band.GUITAR: habanera, band.PIANO: arpeggio,
                       band.BASS: habanera_bass, band.DRUMS: shaker}),
        Section("Am", {band.GUITAR: held, band.NYLON: "E4:.5 A4:.5 C5+E5:3", band.BASS: "A1:4"}))
