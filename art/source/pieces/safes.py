"""The three makes of safe, shut and open, and the place where one stood."""

from collections.abc import Iterator

from kit import BRASS, INK, PAPER, TEAL, WHITE, Pen, box, darker, lighter, mix, oval, star
from kit.forms import around, plaque, rim, spokes, wire

from .parts import GOLD, IRON, STEEL, flourishes, glow, padlock

PAINTS = {"depot": "#bb5730", "estate": "#4f8355", "laboratory": "#765db4"}


def cabinet(pen: Pen, paint: str, feet: str) -> None:
    for mirror in (False, True):
        with pen.at(38, 0, mirror=mirror):
            pen.shape("M19 71L32 71Q33 75 30 75.5L32 78 21 78Q23 75 19 71Z", feet, 1.1, 1.4)
    pen.shape(box(3, 2, 71, 71, 7), paint, 1.7, 3.4)
    pen.fill("M4 7Q5 2.5 10 2.5L67 2.5Q72 2.5 73.5 7Z", lighter(paint))
    pen.line("M4 7.4L73 7.4", 0.7, darker(paint), "none")
    pen.line("M40 4.4L69 4.4M71.6 11L71.6 36", 1.2, WHITE, opacity=0.8)
    pen.hatch((3.5, 44), (3.5, 68), 11, (4, -1.6), 0.7)
    pen.line("M60 70.5L65 69M63 71.5L68 70M14 4L18 5.6", 0.5)


def hinges(pen: Pen, metal: str) -> None:
    for y in (19, 50):
        pen.shape(oval(10, y + 5, 1.2, 7.4), metal, 0.6)
        pen.shape(box(7.6, y, 4.8, 10, 1.4), metal, 0.8, 1.2)
        pen.line(f"M7.6 {y + 3.3}L12.4 {y + 3.3}M7.6 {y + 6.6}L12.4 {y + 6.6}", 0.5, taper="none")


def dial(pen: Pen, x: float, y: float, radius: float) -> None:
    with pen.at(x, y, scale=radius / 12):
        pen.fill(oval(-1.4, 2, 13.4), INK, opacity=0.3)
        pen.shape(oval(0, 0, 12), GOLD, 1, 1.4)
        pen.shape(oval(0, 0, 9.4), WHITE, 0.45)
        pen.line(spokes(0, 0, 7.8, 9.4, 32), 0.35, taper="none")
        pen.line(spokes(0, 0, 6.4, 9.4, 8), 0.6, taper="none")
        pen.shape(star(0, 0, 5.2, 4.4, 10), IRON, 0.5)
        pen.shape(oval(0, 0, 2.6), GOLD, 0.4, 0.8)
        pen.fill("M-2 -13L2 -13 0 -9Z", "#a52a22")
        pen.line("M4 -10Q9 -8 10.4 -3", 1, WHITE)


def depot_door(pen: Pen, paint: str) -> None:
    """A freight strongbox: iron straps, rivets and a bullet's dent."""
    door = pen.shape(box(11, 12, 56, 55, 3), paint, 1, 1.6)
    pen.shape(wire(pen, "M11 12L67 67M67 12L11 67", 6), darker(paint), 0.6, clip=door)
    pen.shape(rim(pen, door, 5.4), "#5d5360", 0.6)
    rivets = [(13.8 + i * 8.4, y) for i in range(7) for y in (14.8, 64.3)]
    rivets += [(x, 23 + i * 8.3) for i in range(5) for x in (13.8, 64.3)]
    rivets += around(39, 39.5, 23, 4, 45)
    pen.dots([(x - 0.3, y + 0.4) for x, y in rivets], 1.4)
    pen.dots(rivets, 1, STEEL)
    pen.shape(plaque(31, 19.5, 16, 4.6, 1.2), BRASS, 0.5)
    pen.shape(star(41, 57, 3, 1.5, 7), lighter(paint), 0.3)
    pen.dots([(41, 57)], 1.1)
    dial(pen, 39, 39.5, 12)
    pen.shape(wire(pen, "M57 35L57 46", 2.6), GOLD, 0.7, 0.9)
    pen.shape(oval(57, 36, 2.6), GOLD, 0.7, 0.9)
    hinges(pen, STEEL)


def estate_door(pen: Pen, paint: str) -> None:
    """A parlour safe in gold leaf."""
    door = pen.shape(box(11, 12, 56, 55, 4), darker(paint), 1)
    pen.fill(plaque(17, 18, 44, 43, 9), paint)
    pen.fill(rim(pen, door, 1, 1.4), GOLD)
    flourishes(pen, (15.5, 16.5, 47, 46), 0.62, GOLD)
    pen.shape(star(39, 39.5, 17.5, 13.5, 16), BRASS, 0.5)
    dial(pen, 39, 39.5, 11.4)
    pen.shape(oval(60.5, 39.5, 2.4, 4.6), GOLD, 0.6)
    pen.fill("M60.5 37.4Q62.4 38.6 61 40L61.5 42 59.5 42 60 40Q58.6 38.6 60.5 37.4Z", INK)
    hinges(pen, GOLD)


def laboratory_door(pen: Pen, paint: str) -> None:
    """A pressure hatch, with a gauge in the red."""
    pen.shape(box(11, 12, 56, 55, 9), darker(paint), 1)
    pen.shape(wire(pen, "M17 62L17 54M61 18L61 28M56 61L62 61 62 52", 2.4), "#d4884a", 0.6)
    pen.shape(oval(39, 39.5, 23), paint, 1, 2.2)
    pen.dots(around(38.7, 39.9, 20, 14), 1.4)
    pen.dots(around(39, 39.5, 20, 14), 1, STEEL)
    pen.shape(oval(39, 39.5, 16.4), "#173c48", 0.7)
    pen.fill(rim(pen, oval(39, 39.5, 15.4), 1.4), TEAL)
    glow(pen, 39, 39.5, 16, TEAL, 0.7)
    wheel = wire(pen, spokes(39, 39.5, 1, 13, 6, 12), 2).union(rim(pen, oval(39, 39.5, 10.6), 2.4))
    pen.shape(wheel, GOLD, 0.7, 0.7)
    pen.shape(oval(39, 39.5, 3.4), GOLD, 0.7, 1)
    pen.line("M46 18.6Q57 23 60.4 33", 1, WHITE)
    pen.shape(oval(19.5, 19, 5), BRASS, 0.7)
    pen.shape(oval(19.5, 19, 3.6), WHITE, 0.3)
    pen.line("M19.5 16.2Q22.4 16.4 22.4 19.4", 1.1, "#c8352a", "none")
    pen.line("M18.8 19.7L22 16.8", 0.9, taper="tail")
    hinges(pen, "#d4884a")


def interior(pen: Pen, paint: str) -> None:
    pen.shape(box(11, 11, 57, 57, 3), STEEL, 0.8, 1.2, "#77728a")
    pen.shape(box(14, 14, 51.5, 51, 2), "#150e1a", 0.6)
    pen.fill("M14 65L21 57 59 57 65.5 65Z", mix(paint, "#150e1a", 0.55))
    pen.fill("M14 14L21 20 21 57 14 65Z", mix(paint, "#150e1a", 0.72))
    pen.fill("M65.5 14L59 20 59 57 65.5 65Z", mix(paint, "#150e1a", 0.84))
    glow(pen, 40, 41, 22, paint, 0.35)
    pen.line("M65 14.5L55 15.5M65 14.5L57 21M65 14.5L63 25M58 15Q60 17 59.6 19Q62.6 19 63.6 22"
             "M61 15Q62 16 62 17Q64 17 64.3 18.6", 0.35, PAPER, "none", opacity=0.6)
    pen.dots([(66.8, y) for y in (26, 40, 54)], 0.8)


def swung_door(pen: Pen, paint: str) -> None:
    pen.shape("M6 6L15 13 15 66 6 76Z", mix(STEEL, paint, 0.35), 1)
    pen.shape("M8.4 14L13 17 13 62 8.4 67Z", IRON, 0.4)
    for y in (27, 40, 53):
        pen.shape(oval(10.7, y, 1.5, 4.4), BRASS, 0.4)
    pen.shape("M1.8 7L6 6 6 76 1.8 75Z", paint, 1, 1.2)
    for y in (20, 34, 48, 62):
        pen.shape(oval(4, y, 1.3, 2.4), WHITE, 0.5, 0.7)


def empty_place() -> Pen:
    pen = Pen(76, 80)
    floor = pen.fill(box(5, 8, 66, 66, 8), INK, opacity=0.24)
    gaps = pen.stroke(spokes(38, 41, 20, 60, 24, 7.5), 4.4)
    pen.fill(rim(pen, floor, 2).difference(gaps), PAPER, opacity=0.7)
    pen.fill(oval(35, 61, 15, 3), INK, opacity=0.3)
    with pen.at(35, 47, -14, 0.95):
        padlock(pen, 1.4, picked=True)
    pen.line("M50 62L60 58 62 60", 1.2, STEEL, "none")
    return pen


def drawings() -> Iterator[tuple[str, Pen]]:
    doors = {"depot": depot_door, "estate": estate_door, "laboratory": laboratory_door}
    for location, paint in PAINTS.items():
        shut, opened = Pen(76, 80), Pen(76, 80)
        for pen in (shut, opened):
            cabinet(pen, paint, GOLD if location == "estate" else IRON)
        doors[location](shut, paint)
        interior(opened, paint)
        swung_door(opened, paint)
        yield f"safe-{location}", shut
        yield f"safe-{location}-open", opened
    yield "safe-gone", empty_place()
