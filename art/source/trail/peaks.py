"""The landmarks of the third act."""

from collections.abc import Iterator

from kit import INK, RUST, TEAL, WHITE, Pen, box, oval, star
from kit.forms import around, rim, spokes, wire
from pieces.parts import GOLD, IRON, STEEL, coin, glow
from tech.parts import puff
from town.materials import DARK_TIMBER, TIMBER, beam, rect
from town.props import wheel

from .parts import LAMPLIGHT, colonnade, door, front, landmarks, snowcap, window

BRICK, NAVY = "#b05444", "#384478"


def cog(pen: Pen, x: float, y: float, radius: float, colour: str) -> None:
    teeth = pen.stroke(spokes(x, y, 1, radius, 9), radius * 0.34)
    pen.shape(teeth | pen.area(oval(x, y, radius * 0.76)), colour, 1.8, 3)
    pen.fill(oval(x, y, radius * 0.26), INK)


def assembly_line(pen: Pen) -> None:
    """A factory that turns out hats, with the scoundrels to follow."""
    for x, top in ((-58, -142), (-28, -122)):
        pen.shape(f"M{x - 11} -60L{x - 8} {top} {x + 8} {top} {x + 11} -60Z", BRICK, 2, 5)
        pen.shape(rect(x - 11, top - 4, 22, 8), IRON, 1.6)
    puff(pen, -44, -164, 1.1)
    puff(pen, -10, -146, 0.8)
    cog(pen, 40, -104, 36, GOLD)
    front(pen, "M-78 0L-78-70-36-96-36-70 6-96 6-70 48-96 48 0Z", BRICK, 11)
    snowcap(pen, "M-80-70L-34-98M-36-71L8-98M6-71L50-98")
    for x in (-66, -40, -14):
        window(pen, x, -56, 16, 24)
    door(pen, 28, 28, 54)
    pen.shape(box(14, -20, 80, 14, 7), IRON, 1.8)
    pen.dots([(x, -13) for x in range(22, 90, 16)], 3.6, STEEL)
    for x in (44, 76):
        pen.shape(f"M{x - 14} -22L{x - 14} -26 {x - 8} -26 {x - 9} -44 {x + 9} -44 {x + 8} -26 "
                  f"{x + 14} -26 {x + 14} -22Z", "#5c4a9c", 1.5, 3)


def heist_college(pen: Pen) -> None:
    """A college that has graduated, and needs glasses."""
    front(pen, rect(-84, -58, 168, 58), BRICK, 11)
    snowcap(pen, "M-88-59L88-59")
    for x in (-74, 58):
        window(pen, x, -44, 16, 26)
    pen.shape("M-44 0L-44-100C-44-150 44-150 44-100L44 0Z", "#ecd8b0", 2.4, 9)
    for x in (-19, 19):
        pen.shape(oval(x, -92, 14), LAMPLIGHT, 3)
        pen.dots([(x + 3, -90)], 4)
    pen.line("M-6-94Q0-99 6-94", 3, taper="none")
    door(pen, 0, 30, 46)
    pen.shape("M0-66Q-22-72-32-52Q-12-50 0-58Q12-50 32-52Q22-72 0-66Z", WHITE, 1.6)
    pen.shape("M-38-118L-36-144 36-144 38-118Q0-128-38-118Z", "#34304c", 2)
    pen.shape("M-72-148L4-172 72-152-4-132Z", "#484468", 2.2, 4)
    beam(pen, "M0-152L56-144 58-122", 2, GOLD)
    pen.shape("M58-126L66-104 50-104Z", GOLD, 1.4)


def late_train(pen: Pen) -> None:
    """A station clock with a cobweb, and the express that it is waiting for: a snail."""
    front(pen, rect(-68, -112, 56, 112), "#5c8470")
    pen.shape("M-80-140L-40-178 0-140Z", RUST, 2.2, 6)
    snowcap(pen, "M-82-140L-39-180M-41-180L2-140")
    pen.shape(oval(-40, -114, 34), GOLD, 2.4, 4)
    pen.shape(oval(-40, -114, 27), WHITE, 1.2)
    pen.dots(around(-40, -114, 22, 12), 1.6)
    pen.line("M-40-114L-40-132M-40-114L-52-132", 3.6, taper="none")
    door(pen, -40, 24, 44, LAMPLIGHT)
    beam(pen, "M-20 1L94 1", 4, IRON)
    pen.shape("M-14-3Q20-16 56-18Q58-52 76-52Q94-50 88-24Q86-3 66-3Z", "#d8c878", 2, 5)
    beam(pen, "M72-52L68-68M82-52L88-66", 2.4, "#d8c878")
    pen.shape(oval(68, -70, 5) + oval(88, -68, 5), WHITE, 1.3)
    pen.dots([(69, -69), (89, -67)], 2)
    pen.shape("M22-64L18-92 42-92 38-64Z", IRON, 1.8, 3)
    puff(pen, 36, -108, 0.9)
    pen.shape(oval(28, -42, 31), RUST, 2.2, 6)
    pen.line("M28-42C36-40 34-28 24-30C8-34 14-58 32-56C52-52 52-24 34-16", 3, GOLD)


def kingmaker(pen: Pen) -> None:
    """The only throne in the territory, and a crown to grow into."""
    pen.shape("M-24-2L24-2 50 10-44 10Z", "#b82c3c", 1.6)
    front(pen, "M-40 0L-44-112 44-120 40 0Z", TIMBER, 200)
    pen.shape("M-26-2L-28-96 28-100 26-2Z", "#c0905a", 1.8, 4)
    pen.line("M-10-96L-9-4M10-98L9-4", 1.3, DARK_TIMBER)
    pen.shape(pen.area(oval(0, -72, 12)) - pen.area(oval(6, -75, 10)), LAMPLIGHT, 1.3)
    pen.dots([(19, -46)], 3.4, IRON)
    with pen.at(2, -112, -9):
        tips = ((-60, -48), (-30, -56), (0, -60), (30, -56), (60, -48))
        pen.shape("M-48 0L-60-48-38-26-30-56-14-28 0-60 14-28 30-56 38-26 60-48 48 0Z",
                  GOLD, 2.4, 7, "#d89a30")
        pen.shape("".join(oval(x, y, 5.4) for x, y in tips), "#d44430", 1.4)
        pen.shape(box(-54, -8, 108, 17, 8), WHITE, 2, 3)
        pen.dots([(x, 0) for x in range(-40, 41, 20)], 2.4)
    for x in (-70, 70):
        beam(pen, f"M{x} 2L{x} -40M{x - 8} 2L{x + 8} 2", 4, GOLD)
        beam(pen, f"M{x} -36Q{x * 0.8} -14 {x * 0.6} -34", 3.4, "#b82c3c")
        pen.shape(oval(x, -44, 6), GOLD, 1.5)


def heist_express(pen: Pen) -> None:
    """A vault on wheels, with an uninvited passenger on the roof."""
    beam(pen, "M-94 1L94 1", 4, IRON)
    pen.shape(oval(-40, -126, 17), "#e6b080", 1.8, 3)
    pen.line("M-57-128L-23-128", 10, INK, "none")
    pen.dots([(-45, -128), (-33, -128)], 3, WHITE)
    with pen.at(-40, -138):
        pen.shape("M-28 0Q-16-4-14-8L-12-24 12-24 14-8Q16-4 28 0Q0 6-28 0Z", "#34304c", 1.6)
    pen.shape(box(-80, -106, 160, 84, 6), NAVY, 2.6, 9)
    pen.shape("M-88-102Q0-130 88-102L88-96-88-96Z", IRON, 2.2)
    snowcap(pen, "M-10-116Q40-116 88-103")
    pen.dots([(x, y) for x in (-70, -52, 52, 70) for y in (-86, -62, -36)], 2.6, STEEL)
    pen.shape(oval(0, -60, 32), STEEL, 2.2, 5)
    pen.shape(wire(pen, spokes(0, -60, 1, 24, 6), 4) | rim(pen, oval(0, -60, 18), 4), GOLD, 1.3)
    for x in (-62, -32, 32, 62):
        wheel(pen, x, -15, 14, RUST)
    coin(pen, 56, -140, 9)
    coin(pen, 78, -126, 7)


def federal_case(pen: Pen) -> None:
    """A courthouse, with a gavel to match the charges."""
    with pen.at(24, -122, 24):
        beam(pen, "M-92 22L0-20", 8, "#c0905a")
        with pen.at(6, -24, -24):
            pen.shape(box(-17, -28, 34, 56, 5), "#8c4a2c", 2.2, 6)
            pen.shape(box(-20, -22, 40, 7) + box(-20, 15, 40, 7), GOLD, 1.3)
    colonnade(pen, 76, 74, 6, "#d8dcf0")
    pen.fill("M-58-87L0-113 58-87Z", NAVY)
    pen.shape(star(0, -97, 16, 7), GOLD, 1.5)
    for x in (-25, 0, 25):
        pen.fill(rect(x - 3, -60, 6, 30), LAMPLIGHT)


def last_train(pen: Pen) -> None:
    """A locomotive that has run out of mountain, and is carrying on."""
    glow(pen, 0, -88, 96, TEAL, 0.7)
    beam(pen, "M-60-8L-60 2M-24-14L-24 2M12-26L12 2M48-44L48 2M12-24L48 0M48-40L12 0M-24-12L12 0",
         4, DARK_TIMBER)
    beam(pen, "M-92 0Q0-10 90-68", 5, TEAL)
    puff(pen, -22, -160, 1.2, "#d4fff8")
    puff(pen, -60, -146, 0.8, "#d4fff8")
    with pen.at(8, -26, -21, 0.96):
        pen.shape("M30-66L22-104 58-104 50-66Z", IRON, 2.2, 5)
        pen.shape(box(18, -110, 44, 9) + "M-8-66Q-8-86 3-86Q14-86 14-66Z", GOLD, 1.8, 3)
        pen.shape(box(-30, -70, 94, 44, 14), "#4c4468", 2.4, 8)
        pen.line("M-4-70L-4-27M24-70L24-27", 4, GOLD, "none")
        pen.shape("M58-28L84-2 52-2Z", RUST, 2, 3)
        pen.shape(oval(68, -52, 7, 11), TEAL, 1.8)
        pen.shape(rect(-68, -88, 44, 64), RUST, 2.4, 7)
        pen.shape(box(-75, -96, 58, 10), IRON, 2)
        window(pen, -57, -78, 22, 20, TEAL)
        for x, radius in ((-42, 22), (4, 15), (36, 13)):
            wheel(pen, x, -radius, radius, GOLD)


def drawings() -> Iterator[tuple[str, Pen]]:
    return landmarks(assembly_line, heist_college, late_train, kingmaker, heist_express,
                     federal_case, last_train)
