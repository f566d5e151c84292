"""The landmarks of the first act."""

from collections.abc import Iterator

from kit import INK, RUST, WHITE, Pen, box, darker, oval, star
from kit.forms import wire
from pieces.parts import GOLD, IRON, STEEL, coin, dollar, padlock, pip
from tech.parts import puff
from town.materials import DARK_TIMBER, TIMBER, TRIM, beam, rect
from town.props import barrel, bush, wheel

from .parts import LAMPLIGHT, colonnade, door, front, landmarks, strongbox, window


def sixth_slot(pen: Pen) -> None:
    """A bunkhouse that is a die, with a window for each pip."""
    pen.shape(rect(28, -158, 15, 40), "#b5654a", 2, 4)
    puff(pen, 50, -168, 0.8)
    pen.shape(box(-56, -112, 112, 112, 14), WHITE, 2.6, 11, "#d8c4a4")
    for x in (-24, 26):
        for y in (-88, -57, -26):
            pen.shape(oval(x, y, 11), LAMPLIGHT if (x + y) % 3 else "#b5482a", 2.2, 3)
            pen.line(f"M{x - 11} {y}L{x + 11} {y}M{x} {y - 11}L{x} {y + 11}", 1.6, taper="none")
    front(pen, "M-74-104L-40-142 40-142 74-104Z", RUST, 10)
    beam(pen, "M-82 0L-64-70M-68 0L-54-60M-78-14L-65-12M-74-30L-61-28M-70-46L-58-44", 3)
    barrel(pen, 70, 2, 0.85)


def heavy_pockets(pen: Pen) -> None:
    """A cart with one safe too many, and a magpie who wants another."""
    for x, y, turn, colour in ((-36, -42, -5, "#b5482a"), (34, -42, 6, "#5c4a9c"),
                               (0, -38, 0, "#4f8355"), (-20, -84, -9, "#5c4a9c"),
                               (26, -84, 8, "#b5482a")):
        strongbox(pen, x, y, turn, 1.12, colour)
    beam(pen, "M62-40L92-14", 3.4)
    front(pen, "M-72-56Q0-30 72-56L66-28Q0-6-66-28Z", "#54789c", 60)
    pen.line("M-68-42Q0-18 68-42", 1.6)
    for x, turn in ((-46, 18), (46, -18)):
        with pen.at(x, -22, turn):
            wheel(pen, 0, 0, 23, "#e08a48")
    with pen.at(4, -128, scale=1.15):
        pen.line("M-3 0L-2-10M5 0L4-10", 2, taper="none")
        bird = pen.shape("M-38-30L-12-24Q-4-30 4-30Q4-44 15-43Q24-42 22-30Q20-10 0-8Q-12-10-16-16"
                         "L-38-22Z", "#2c2c4c", 1.4)
        pen.fill("M-4-8Q0-24 20-24L20-6Z", WHITE, bird)
        pen.shape("M21-39L33-35 21-32Z", GOLD, 1)
        pen.dots([(15, -37)], 2, WHITE)
        coin(pen, 36, -29, 8)


def long_count(pen: Pen) -> None:
    """A chapel with a spade for a rose window, and the score kept on its wall."""
    front(pen, "M-62 0L-62-58 0-96 62-58 62 0Z", WHITE)
    beam(pen, "M-70-54L0-98 70-54", 8, "#5c4a7c")
    front(pen, rect(-21, -128, 42, 128), WHITE)
    pen.shape("M-29-126L0-166 29-126Z", "#5c4a7c", 2.2, 7)
    beam(pen, "M0-164L0-179M-6-174L6-174", 2.6, GOLD)
    pen.shape("M-10-100Q-7-104-7-112Q0-124 7-112Q7-104 10-100Z", GOLD, 1.6, 3)
    pen.shape(oval(0, -72, 15), LAMPLIGHT, 2)
    pen.fill(pip(pen, "spade", 0, -72, 20), INK)
    door(pen, 0, 24, 42, RUST)
    window(pen, 34, -48, 15, 28, "#8cc8e8")
    pen.line("M-52-46L-52-24M-45-47L-45-24M-38-46L-38-25M-31-47L-31-24M-57-28L-26-43", 3, RUST)
    bush(pen, 66, 3, 0.9, "#f8a8b0")


def heist_pantry(pen: Pen) -> None:
    """A biscuit jar as big as a barn, under lock and key."""
    jar = pen.shape("M-40 0C-76-20-76-92-42-112L42-112C76-92 76-20 40 0Z", "#f2dfb4", 2.6, 13)
    pen.line("M-70-88Q0-74 70-88M-70-26Q0-12 70-26", 8, "#54789c", "none", jar)
    for x, y in ((-18, -120), (16, -124)):
        pen.shape(oval(x, y, 18), "#d09a54", 1.8, 4)
        pen.dots([(x - 6, y - 8), (x + 7, y - 5), (x - 1, y + 1)], 2.6, "#5a3020")
    pen.shape(box(-48, -119, 96, 12, 5), "#f2dfb4", 2, 3)
    with pen.at(-48, -122, -24):
        pen.shape(oval(48, -28, 9), "#54789c", 2, 3)
        pen.shape("M0 0Q48-46 96 0Z", "#54789c", 2.2, 6)
    with pen.at(0, -56, scale=1.8):
        padlock(pen, 1.8)
    beam(pen, "M74 0L48-124M91 0L63-126M71-18L86-19M66-42L81-43M61-66L76-67M56-90L70-91"
         "M51-112L66-113", 3.4)


def boom_town(pen: Pen) -> None:
    """A derrick that has struck small change."""
    jets = "M-3-112C-8-170-50-176-62-132M3-112C8-170 50-176 62-134M0-112L0-180"
    pen.shape(pen.stroke(jets + "M-4-114Q-22-150-40-116M4-114Q22-150 40-116", 13, "both"), GOLD,
              1.8, 3, "#d89a30")
    beam(pen, "M-38-6L24-44M38-6L-24-44M-27-48L16-84M27-48L-16-84", 3, DARK_TIMBER)
    beam(pen, "M-42 0L-11-116M42 0L11-116M-30-46L30-46M-20-86L20-86", 6)
    pen.shape(rect(-22, -122, 44, 9), RUST, 1.8, 3)
    front(pen, "M34 0L34-44 84-34 84 0Z", "#c8935a", 10)
    window(pen, 52, -28)
    beam(pen, "M29-47L89-35", 5, RUST)
    pen.shape("M-92 2Q-76-8-70-22Q-54-44-38-22Q-30-8-14 2Z", GOLD, 2, 5, "#d89a30")
    for x, y, radius in ((-66, -116, 10), (-52, -80, 9), (-76, -58, 8), (66, -118, 10),
                         (52, -84, 8), (78, -68, 9)):
        coin(pen, x, y, radius)
    dollar(pen, -54, -14, 20)


def stop_press(pen: Pen) -> None:
    """A print shop, roofed with yesterday's paper."""
    front(pen, rect(-60, -84, 120, 84), "#7fa0b8")
    door(pen, -28, 26, 50, RUST)
    window(pen, 4, -56, 42, 32)
    with pen.at(0, -72, -5):
        pen.shape("M-66-2L-72-92 64-100 74-6Z", "#d8c8a8", 2)
        pen.shape("M-74 0L-62-98 62-98 74 0Z", WHITE, 2.4, 6, "#e4d4b4")
        pen.fill(rect(-52, -90, 104, 14), INK)
        pen.fill(rect(-56, -70, 112, 7), RUST)
        pen.shape(rect(-58, -54, 46, 42), "#d8c8a8", 1.2)
        pen.fill(star(-35, -32, 17, 7), RUST)
        pen.line("".join(f"M-2 {y}L{56 - y % 16} {y}" for y in range(-52, -8, 9)), 3.4, "#7a6a5c",
                 "none")
    for i in range(3):
        pen.shape(rect(54 + i % 2 * 4, -8 - i * 9, 34, 9), WHITE, 1.5)
    pen.line("M73-27L73 1", 2.6, RUST, "none")


def heist_bank(pen: Pen) -> None:
    """A bank, and somebody about to make a withdrawal."""
    with pen.at(-6, 0):
        colonnade(pen, 68, 96, 4, "#ecd8b0")
        door(pen, 0, 18, 56, GOLD)
        coin(pen, 0, -128, 24)
        dollar(pen, 0, -128, 28)
    with pen.at(68, 4, 12):
        for x in (-14, 6, -4):
            pen.shape(box(x, -46, 12, 46, 4), "#d44430", 1.6, 3)
        pen.line("M-15-24L19-24", 6, INK, "none")
        pen.line("M2-46Q-4-62 8-68", 2.6, INK, "none")
        pen.shape(star(9, -72, 13, 5, 7), LAMPLIGHT, 1)


def glass_houses(pen: Pen) -> None:
    """A greenhouse for growing safes. Somebody has thrown the first stone."""
    glass = pen.shape("M-78 0L-78-62Q-76-92-44-94C-44-156 44-156 44-94Q76-92 78-62L78 0Z",
                      "#bfe4f0", 2.4, 10, "#92c0dc")
    bush(pen, -56, -12, 0.95, "#e8586a")
    bush(pen, 56, -12, 0.95, WHITE)
    strongbox(pen, 0, -14, 0, 1.5, "#4f8355")
    pen.fill("M-60-10L20-150 36-150-44-10ZM-30-10L50-150 56-150-24-10Z", WHITE, glass, 0.4)
    bars = "M-44 0L-44-94M44 0L44-94M-78-62L-44-62M44-62L78-62M-44-94L44-94M-16-94Q-16-128 0-142"
    pen.shape(wire(pen, bars + "M16-94Q16-128 0-142", 3), WHITE, 1)
    pen.shape(rect(-82, -14, 164, 15), "#b5654a", 2, 4)
    pen.shape(oval(0, -149, 7) + "M-3-152L0-172 3-152Z", GOLD, 1.6)
    pen.shape(star(61, -76, 12, 4, 7), "#3a3050", 0.8)


def general(pen: Pen) -> None:
    """For a stop with no drawing: a signpost that cannot make up its mind."""
    beam(pen, "M0 0L2-150", 11, TIMBER)
    for y, turn, mirror, colour in ((-126, -8, False, TRIM), (-88, 6, True, RUST),
                                    (-52, 14, False, "#54789c")):
        with pen.at(0, y, turn, mirror=mirror):
            pen.shape("M-44-14L48-14 68 0 48 14-44 14Z", colour, 2.2, 4)
            pen.line("M-32 0L40 0", 3, darker(colour))
    pen.dots([(1, -126), (1, -88), (1, -52)], 2.6, IRON)
    pen.shape(oval(2, -160, 10), GOLD, 2, 3)
    pen.shape("M-30 2L-22-12-6-14 4 2Z", STEEL, 1.8, 4)


def drawings() -> Iterator[tuple[str, Pen]]:
    return landmarks(sixth_slot, heavy_pockets, long_count, heist_pantry, boom_town, stop_press,
                     heist_bank, glass_houses, general)
