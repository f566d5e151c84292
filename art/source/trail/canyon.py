"""The landmarks of the second act."""

from collections.abc import Iterator

from kit import INK, WHITE, Pen, box, darker, oval, star
from kit.forms import wire
from pieces.parts import GOLD, IRON, STEEL, pip
from tech.parts import ROPE, stetson
from town.materials import DARK_TIMBER, TIMBER, TRIM, beam, rect
from town.props import wheel

from .parts import LAMPLIGHT, door, front, landmarks, strongbox, window

VELVET = "#b82c3c"


def talent_night(pen: Pen) -> None:
    """A stage, and the hook that has come for the singing cactus."""
    pen.shape(rect(-70, -124, 140, 110), "#2c1c3c", 2.4)
    pen.fill("M-8-124L8-124 40-18-40-18Z", LAMPLIGHT, opacity=0.75)
    pen.shape(wire(pen, "M0-24L0-84M0-44Q-20-42-20-62M0-52Q20-50 22-72", 13), "#6c9a52", 1.6, 3)
    pen.dots([(-3, -82), (4, -82)], 1.5)
    pen.fill(oval(1, -73, 3, 4.6), INK)
    for mirror in (False, True):
        with pen.at(mirror=mirror):
            drape = pen.shape("M-72-124L-24-124Q-30-80-58-62Q-46-40-48-18L-72-18Z", VELVET, 2, 5)
            pen.line("M-42-122Q-46-86-62-64M-58-122L-66-68M-62-58L-60-22", 2.2, darker(VELVET),
                     clip=drape)
    beam(pen, "M92-46L8-38C-14-32-18-52-6-54", 3.6, TRIM)
    front(pen, rect(-80, -20, 160, 21), TIMBER, 10)
    pen.shape("M-80-114L-80-138Q-40-136-28-152Q0-172 28-152Q40-136 80-138L80-114Z",
              "#5c3a7c", 2.4, 5)
    pen.dots([(x, -123) for x in range(-68, 70, 17)], 3.6, LAMPLIGHT)
    pen.shape(star(0, -148, 18, 8), GOLD, 1.6)


def ghost_town(pen: Pen) -> None:
    """The last resident, who is still holding an ace."""
    with pen.at(-20, 2, -7):
        front(pen, "M-52 0L-52-104-30-104-30-126 6-126 12-114 18-126 30-126 30-104 52-104 52 0Z",
              "#9c94a8")
        door(pen, 0, 28, 48)
        for x in (-38, 14):
            window(pen, x, -94, 22, 24, "#2c2440")
        beam(pen, "M-44-92L-10-74M-22-34L22-22M-22-14L22-30M-58-58L20-56 56-42", 5, "#c8b8a8")
    with pen.at(52, -92, 10):
        pen.shape("M-26 0C-30-56 30-56 28 0Q28 24 36 44Q24 48 18 38Q10 54 0 42Q-12 58-20 44"
                  "Q-34 54-44 50Q-26 34-26 0Z", "#f4f4ff", 2.2, 7, "#b8bce0")
        pen.fill(oval(-9, -14, 4.4, 7) + oval(9, -14, 4.4, 7) + oval(0, 4, 5, 6), INK)
        with pen.at(0, -38, scale=0.7):
            stetson(pen, "#6c6488")
        with pen.at(-30, 14, -22):
            pen.shape(box(-10, -14, 20, 28), WHITE, 1.5)
            pen.fill(pip(pen, "heart", 0, 0, 13), VELVET)


def heist_jail(pen: Pen) -> None:
    """A jail with a vacancy."""
    wall = pen.shape("M-66 0L-60-132-38-132-38-118-12-118-12-132 12-132 12-118 38-118 38-132 60-132"
                     " 66 0Z", "#a8a0b0", 2.6, 11)
    stones = ((-52, -22), (-36, -38), (30, -108), (36, -28), (-54, -104), (38, -62))
    pen.fill("".join(box(x, y, 20, 10) for x, y in stones), "#8c8298", wall)
    pen.shape(box(-32, -102, 64, 52, 6), "#241830", 2.2)
    pen.shape(wire(pen, "M-22-101L-22-51M22-101L22-51M-7-101Q-26-76-7-51M7-101Q26-76 7-51", 3.6),
              STEEL, 1)
    pen.shape(pen.stroke("M2-54Q10-40 2-26Q-4-10 10-2Q26 4 40 0", 9), WHITE, 1.6, 2)
    pen.shape(oval(2, -52, 8, 6) + oval(2, -26, 8, 6) + oval(12, -1, 7), WHITE, 1.5, 2)
    beam(pen, "M0-132L0-152", 3, IRON)
    pen.shape(star(0, -160, 20, 9), GOLD, 1.8, 3)
    pen.line("M-66-6Q-52 6-40 0", 3, IRON, "none")
    pen.shape(oval(-76, -12, 15), IRON, 1.8, 4)
    pen.line("M-74-22Q-67-20-66-14", 2.6, STEEL)


def booby_traps(pen: Pen) -> None:
    """A safe that nobody is guarding, under an anvil that nobody has mentioned."""
    beam(pen, "M-70 0L-66-166 36-168M-66-128L-30-166", 9, DARK_TIMBER)
    beam(pen, "M14-166L14-136M14-166L-52-150-56-24-14-24", 2, ROPE)
    pen.shape("M-34-138L50-138 50-124Q32-120 32-108L44-94-14-94-2-108Q-2-118-14-120"
              "Q-28-124-34-138Z", "#5c566c", 2.4, 6)
    pen.line("M-10-133L44-133", 3, STEEL)
    pen.shape(oval(16, -3, 62, 10), VELVET, 1.6)
    pen.fill(oval(16, -3, 48, 6), WHITE)
    strongbox(pen, 16, -3, 0, 1.6, "#4f8355")
    pen.fill(star(62, -68, 12, 3, 4) + star(74, -46, 7, 2, 4), WHITE)


def honey_trap(pen: Pen) -> None:
    """A beehive with bars on its door."""
    for y, half in ((-16, 68), (-42, 70), (-68, 64), (-93, 53), (-115, 38), (-133, 20))[::-1]:
        pen.shape(box(-half, y - 16, 2 * half, 32, 16), "#f0b840", 2.2, 7, "#c8842c")
    door(pen, 0, 48, 58)
    pen.dots([(-6, -32), (6, -32)], 4, WHITE)
    pen.shape(wire(pen, "M-13-1L-13-52M0-1L0-57M13-1L13-52M-23-18L23-18", 2.6), STEEL, 0.8)
    pen.shape("M14-106L50-106Q54-92 48-84Q42-84 42-94Q36-92 36-74Q30-64 26-76Q28-96 14-98Z",
              "#ffe070", 1.2)
    for x, y, turn in ((-66, -128, -14), (60, -150, 16)):
        with pen.at(x, y, turn, mirror=x > 0):
            pen.shape(oval(-5, -13, 6, 9) + oval(5, -13, 5, 8), "#e4f4ff", 1.2)
            bee = pen.shape(oval(0, 0, 16, 10) + "M-15-3L-24 0-15 3Z", GOLD, 1.6)
            pen.line("M-8-12L-8 12M1-12L1 12", 4.6, INK, "none", bee)
            pen.dots([(10, -2)], 1.8)


def heist_circus(pen: Pen) -> None:
    """The big top, and a trunk helping itself."""
    walls = pen.shape("M-78 0L-70-66 70-66 78 0Z", WHITE, 2.4)
    pen.fill("".join(f"M{x * 1.1} 2L{x} -68 {x + 14} -68 {(x + 14) * 1.1} 2Z"
                     for x in range(-63, 70, 28)), VELVET, walls)
    pen.shape("M-28 0Q-8-24 0-60Q8-24 28 0Z", "#2c1c3c", 1.8)
    beam(pen, "M0-140L0-178", 3, GOLD)
    pen.shape("M2-178Q18-180 36-168Q18-168 2-160Z", "#54789c", 1.4)
    roof = pen.shape("M-84-68Q-24-94 0-146Q24-94 84-68Z", WHITE, 2.4)
    pen.fill("M0-150L-84-66-52-66ZM0-150L-18-66 18-66ZM0-150L52-66 84-66Z", VELVET, roof)
    pen.shape("".join(f"M{x} -70L{x + 21} -70Q{x + 21} -54 {x + 10.5} -54Q{x} -54 {x} -70Z"
                      for x in range(-84, 84, 21)), GOLD, 1.5)
    pen.shape(pen.stroke("M-4-20Q26-2 44-16Q58-30 70-22", 13).buffer(1), "#9c98b4", 1.8, 3)
    strongbox(pen, 78, 4, 8, 0.7, "#5c4a9c")


def clean_slate(pen: Pen) -> None:
    """An outlaw takes his first bath, in his hat and boots."""
    beam(pen, "M-72-50L-76-144Q-74-168-48-162", 5, "#d4884a")
    pen.shape("M-54-164L-40-168-28-150-54-144Z", "#d4884a", 1.6, 3)
    pen.line("M-48-140L-46-122M-38-142L-33-126M-29-144L-21-132", 3, "#bfe4f0")
    pen.shape(oval(-22, -94, 21), "#e6b080", 2, 4)
    pen.line("M-32-101L-24-98M-14-98L-6-102", 3)
    pen.fill("M-17-93Q-32-95-36-83Q-24-83-17-89Q-8-83 2-85Q-4-95-17-93Z", INK)
    with pen.at(-22, -114, -6, 0.8):
        stetson(pen)
    for x, turn in ((38, 8), (60, 26)):
        with pen.at(x, -64, turn):
            pen.shape("M-8 0L-9-30-16-48Q-10-56 0-46L14-44 14-34 8-32 8 0Z", "#8c4a2c", 1.8, 3)
    pen.shape("".join(oval(x, -66 - x % 7, 13) for x in range(-60, 70, 17)), "#f0f8ff", 1.5, 3,
              "#bfd8f0")
    pen.shape("M-54-16L-62 1-44 1-36-12ZM54-16L62 1 44 1 36-12Z", GOLD, 1.8)
    pen.shape("M-76-60L76-60Q74-8 36-8L-36-8Q-74-8-76-60Z", "#7fa0c8", 2.4, 9)
    pen.shape(box(-82, -66, 164, 11, 5), WHITE, 2, 3)
    pen.shape(oval(26, -132, 8) + oval(50, -150, 11) + oval(22, -162, 5), "#e4f4ff", 1.1)


def fools_gold(pen: Pen) -> None:
    """A mine whose gold is still wet."""
    hill = pen.shape("M-90 0L-72-56-52-68-38-122 0-146 36-128 52-84 74-62 90 0Z",
                     "#a8705c", 2.4, 16)
    pen.shape("M-44-106L-38-122 0-146 36-128 46-100Q38-90 34-104Q28-80 20-100Q8-110 2-94"
              "Q-4-84-8-100Q-18-110-24-96Q-32-88-34-104Z", GOLD, 1.4, 4, "#d89a30", hill)
    pen.shape("M-32 0L-28-62 24-62 28 0Z", "#20141c", 1)
    beam(pen, "M-34 0L-29-64M30 0L25-64M-40-66L36-66", 8)
    pen.shape("M-40-30L-34-44-22-42-14-52-2-44 6-30Z", GOLD, 1.6, 3, "#d89a30")
    pen.shape("M-48-32L12-32 6-6-42-6Z", IRON, 2, 4)
    for x in (-32, -4):
        wheel(pen, x, -4, 8, STEEL)
    beam(pen, "M64-28L80-62", 4.6, VELVET)
    pen.shape("M44-32L80-32 76 2 48 2Z", STEEL, 2, 5)
    pen.shape("M42-35L82-35 80-26Q74-26 72-14Q66-10 66-24L56-26Q52-16 44-26Z", GOLD, 1.3)
    pen.fill(star(46, -140, 13, 3, 4) + star(-54, -118, 9, 2, 4), WHITE)


def drawings() -> Iterator[tuple[str, Pen]]:
    return landmarks(talent_night, ghost_town, heist_jail, booby_traps, honey_trap, heist_circus,
                     clean_slate, fools_gold)
