"""Things that stand about in the desert. Each is placed by the middle of its foot."""

from kit import INK, RUST, TEAL, WHITE, Pen, box, darker, lighter, oval
from kit.forms import wire
from pieces.parts import IRON, STEEL, glow

from .materials import DARK_TIMBER, TIMBER, TRIM, beam, planks, rect, shade
from .props import wheel

CACTUS = "#6c9a52"
BOULDER = "#c08a68"


def saguaro(pen: Pen, x: float, y: float, scale: float) -> None:
    with pen.at(x, y, scale=scale, mirror=int(x) % 2 == 1):
        limbs = "M0 -5L0 -70M0 -26Q-20 -22 -19 -38L-19 -50M0 -38Q19 -34 18 -48L18 -60"
        shade(pen, oval(0, 1, 20, 4))
        pen.shape(wire(pen, limbs, 11.5 * scale), CACTUS, 1 + 0.7 * scale, 3.4 * scale)
        pen.line(limbs, 1.3 * scale, darker(CACTUS))
        pen.line("M3.4 -8L3.4 -70M21 -44L21 -61M-16 -36L-16 -51", 1.5 * scale, lighter(CACTUS))
        pen.line("M6 -16L11 -18M-6 -60L-11 -62M6 -66L10 -69M-25 -42L-29 -43M24 -52L28 -53", 1.1)


def prickly_pear(pen: Pen, x: float, y: float, scale: float) -> None:
    with pen.at(x, y, scale=scale):
        shade(pen, oval(-5, 0, 20, 4))
        for across, up, turn in ((-12, -22, -36), (11, -25, 28), (15, -6, 66), (0, -10, 0)):
            with pen.at(across, up, turn):
                pen.shape(oval(0, -11, 2.4, 3), "#e8586a", 0.8)
                pen.shape(oval(0, 0, 7.6, 10.6), CACTUS, 1.3, 2.6 * scale)
                pen.dots([(-2, -4), (3, -1), (0, 4)], 0.8)


def boulder(pen: Pen, x: float, y: float, scale: float) -> None:
    with pen.at(x, y, scale=scale):
        shade(pen, oval(-6, 0, 23, 4))
        rock = pen.shape("M-17 0L-14 -11 -3 -18 10 -15 17 -5 16 1Z", BOULDER, 1.5)
        pen.fill("M-20 -14L-3 -19 -5 -9 2 2 -20 2Z", darker(BOULDER), rock)
        pen.fill("M-2 -17L10 -15 13 -10 0 -11Z", lighter(BOULDER))
        pen.shape("M13 2L16 -4 23 -4 26 2Z", BOULDER, 1.1, 2)


def fence(pen: Pen, x: float, y: float, posts: int) -> None:
    with pen.at(x, y):
        shade(pen, box(-10, -1, posts * 26 - 12, 4, 2))
        beam(pen, "".join(f"M{i * 26} 0L{i * 26 + i % 3 - 1} -25" for i in range(posts)), 4)
        for i in range(posts - 1):
            left, sag = i * 26, 7 * (i % 4 == 1)
            beam(pen, f"M{left - 2} -19L{left + 28} {-20 + i % 2 * 2}"
                 f"M{left - 2} -9L{left + 28} {-9 + sag}", 2.6, "#c0905a")


def wagon(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y, scale=0.78):
        shade(pen, oval(-8, 0, 60, 5))
        beam(pen, "M42 -16L72 -2", 2.4)
        pen.shape("M-42 -28Q-54 -56 -42 -72Q-30 -62 -20 -68Q-10 -62 0 -67Q10 -62 20 -68"
                  "Q32 -62 44 -72Q54 -56 42 -28Z", TRIM, 1.7, 6)
        pen.line("M-20 -67Q-26 -48 -21 -28M0 -66L0 -28M20 -67Q26 -48 21 -28", 1.5)
        pen.shape(rect(6, -50, 10, 10), "#d98a6a", 0.7)
        pen.shape("M-47 -30L47 -30 43 -14 -43 -14Z", "#54789c", 1.6, 3)
        for across, radius in ((-26, 15), (28, 12)):
            wheel(pen, across, -radius, radius, "#d2703f")


def steer_skull(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y, -10):
        pen.shape(pen.stroke("M-5 -12Q-19 -10 -18 -23M5 -12Q19 -10 18 -23", 4, "tail"), TRIM, 1)
        pen.shape("M-7 -15L7 -15Q9 -7 4 -4L3 3 -3 3 -4 -4Q-9 -7 -7 -15Z", WHITE, 1.2, 2)
        pen.dots([(-3.6, -9), (3.6, -9)], 2)


def telegraph(pen: Pen, poles: range, y: float) -> None:
    for x in poles:
        beam(pen, f"M{x} {y}L{x} {y - 92}M{x - 13} {y - 82}L{x + 13} {y - 82}", 3.4, DARK_TIMBER)
        pen.shape(oval(x - 10, y - 87, 2, 3) + oval(x + 10, y - 87, 2, 3), "#bfe0f0", 0.8)
        pen.line(f"M{x + 10} {y - 88}Q{x + poles.step / 2} {y - 60} {x + poles.step - 10} {y - 88}",
                 1, taper="none")


def windmill(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y):
        shade(pen, oval(-16, 1, 50, 6))
        beam(pen, "M-24 -8L17 -50M24 -8L-17 -50M-17 -54L10 -96M17 -54L-10 -96", 2, DARK_TIMBER)
        beam(pen, "M-26 0L-4 -140M26 0L4 -140M-18 -52L18 -52M-12 -98L12 -98M0 -146L44 -146", 3.6)
        pen.shape("M38 -146L62 -160 57 -146 62 -132Z", RUST, 1.4, 3)
        for turn in range(0, 360, 30):
            with pen.at(0, -146, turn):
                pen.shape("M-1 -7L-6 -35 6 -35 1 -7Z", TRIM if turn % 60 else STEEL, 1.1)
        pen.shape(oval(0, -146, 5), IRON, 1.2)


def boot_hill(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y):
        pen.shape("M-110 6Q-60 -34 0 -32Q70 -32 116 6Q0 18 -110 6Z", "#cf9a5e", 1, 8)
        for across, up, turn in ((-58, -8, -9), (6, -20, 4), (66, -4, 12)):
            with pen.at(across, up, turn):
                beam(pen, "M0 0L0 -32M-10 -22L10 -22", 4, "#cbb492")
        for across, up, turn in ((-26, 0, 5), (34, 2, -7)):
            with pen.at(across, up, turn):
                pen.shape("M-10 0L-10 -18C-10 -32 10 -32 10 -18L10 0Z", STEEL, 1.5, 3.4)
                pen.line("M0 -22L0 -7M-5 -17L5 -17", 1.8)


def mine(pen: Pen, x: float, y: float) -> None:
    with pen.at(x, y):
        shade(pen, oval(-20, 2, 150, 10))
        hill = pen.shape("M-130 0L-104 -44 -76 -58 -58 -104 -6 -124 48 -110 72 -70 108 -52 134 0Z",
                         BOULDER, 2, 24)
        pen.feather(hill, y - 100, y, 24)
        pen.line("M-6 -122L2 -98 -8 -84M72 -70L60 -48 66 -24M-76 -58L-62 -36M30 -104L52 -84", 2.2)
        pen.shape("M-30 0L-26 -62 26 -62 30 0Z", "#20141c", 1)
        beam(pen, "M-32 0L-27 -64M32 0L27 -64M-38 -66L38 -66", 8)
        beam(pen, "M-36 -44L36 -28M-36 -16L36 -40", 5, "#c0905a")
    planks(pen, rect(x + 56, y - 18, 44, 24), TIMBER, 8)
    for across in (66, 90):
        wheel(pen, x + across, y + 8, 7, IRON)


def wreck(pen: Pen, x: float, y: float) -> None:
    """The Traveler's machine, nose down where it landed."""
    with pen.at(x, y):
        pen.shape(oval(0, 0, 86, 18), "#c88c54", 1, 4)
        pen.fill(oval(0, -1, 66, 11), "#5c3a34")
        with pen.at(0, 2, 26):
            pen.shape("M-18 -52L-42 -92 -10 -76ZM18 -52L42 -92 10 -76Z", RUST, 1.7, 4)
            pen.shape("M-14 4Q-36 -40 -15 -82L15 -82Q36 -40 14 -6Z", "#dcdce6", 2, 9)
            pen.line("M-21 -66Q0 -60 21 -66M-22 -18Q0 -12 22 -18", 1.5)
            pen.shape(oval(1, -41, 13), IRON, 1.2)
            pen.fill(oval(1, -41, 10), TEAL)
            glow(pen, 1, -41, 36, TEAL, 0.6)
            pen.line("M-5 -48L2 -41 -2 -35M2 -41L9 -43", 1.2, INK)
        pen.shape("M-44 9Q-24 -8 -6 0Q14 -8 38 10Q0 18 -44 9Z", "#c88c54", 1, 3)
