"""What the map's land and its landmarks share. Each thing is placed by the middle of its foot."""

from collections.abc import Callable, Iterator

from kit import INK, WHITE, Pen, Shape, box, darker, lighter, mix, oval
from kit.forms import rim, spokes, wire
from pieces.parts import GOLD
from town.materials import DARK_TIMBER, rect, shade

GRASS, CLAY, SNOW = "#a9bd62", "#e89a5c", "#c9cdee"
WATER, FIR, LAMPLIGHT = "#5ea6d0", "#2f5a58", "#ffd86b"


def fir(pen: Pen, x: float, y: float, scale: float, colour: str = FIR) -> None:
    with pen.at(x, y, scale=scale):
        tree = pen.shape("M-3 0L-3-7-19-6-9-21-14-21-6-35-9-35 0-52 9-35 6-35 14-21 9-21 19-6 3-7"
                         " 3 0Z", colour, 1.3)
        pen.fill("M0-52L9-35 1-38ZM5-32L14-21 2-25ZM8-18L19-6 3-11Z", "#e4e8fa", tree)


def cottonwood(pen: Pen, x: float, y: float, scale: float, colour: str = "#5f9650") -> None:
    with pen.at(x, y, scale=scale):
        shade(pen, oval(-8, 0, 24, 4))
        pen.shape("M-5 0L-3-26 3-26 5 0Z", DARK_TIMBER, 1.3)
        pen.shape(oval(-14, -30, 14, 11) + oval(14, -31, 14, 11) + oval(0, -43, 17, 14)
                  + oval(0, -29, 12, 9), colour, 1.5, 6 * scale)
        pen.line("M3-51Q11-51 13-44M17-37Q23-36 24-31", 2.4 * scale, lighter(colour))


def cow(pen: Pen, x: float, y: float, scale: float, mirror: bool = False) -> None:
    with pen.at(x, y, scale=scale, mirror=mirror):
        shade(pen, oval(-3, 0, 22, 3))
        body = pen.shape("M-17 0L-18-20Q-18-25-12-25L13-25 14 0 9 0 8-9-11-9-12 0Z", WHITE, 1.3)
        pen.fill(oval(-10, -22, 7) + oval(5, -13, 6, 5), "#7a4630", body)
        pen.shape(pen.stroke("M7-35Q18-23 29-35", 3.4, "both"), WHITE, 0.9)
        pen.shape("M12-29L24-29 23-15Q18-11 13-15Z", "#7a4630", 1.2)
        pen.fill(oval(18, -16, 4.6, 3), "#f0b8a0")
        pen.dots([(15, -24), (21, -24)], 1.3 * scale, WHITE)


def window(pen: Pen, x: float, y: float, width: float = 12, height: float = 16,
           glass: str = LAMPLIGHT) -> None:
    """Placed by its top left corner."""
    pen.shape(rect(x, y, width, height), glass, 1.4)
    pen.line(f"M{x + width / 2} {y}L{x + width / 2} {y + height}"
             f"M{x} {y + height / 2}L{x + width} {y + height / 2}",
             1.3, darker(DARK_TIMBER), "none")


def front(pen: Pen, outline: str, colour: str, step: int = 13) -> Shape:
    """A boarded wall."""
    wall = pen.shape(outline, colour, 2.4, 9)
    pen.line("".join(f"M-100 {-up}L100 {-up}" for up in range(step, 180, step)), 1.1,
             mix(colour, INK, 0.3), "none", wall)
    return wall


def door(pen: Pen, x: float, width: float, height: float, colour: str = "#3a2230") -> None:
    """Round-headed, with its middle at `x`."""
    left, right, spring = x - width / 2, x + width / 2, width / 2 - height
    pen.shape(f"M{left} 0L{left} {spring}C{left} {-height - width / 6} {right} "
              f"{-height - width / 6} {right} {spring}L{right} 0Z", colour, 1.8)


def strongbox(pen: Pen, x: float, y: float, turn: float, scale: float, colour: str) -> None:
    with pen.at(x, y, turn, scale):
        pen.shape(box(-20, -40, 40, 40, 5), colour, 2, 5 * scale)
        pen.fill(rim(pen, box(-15, -35, 30, 30), 1.8), GOLD)
        pen.shape(wire(pen, spokes(0, -20, 1, 10, 6), 2) | pen.area(oval(0, -20, 5.5)), GOLD, 1)


def colonnade(pen: Pen, half: float, height: float, count: int, stone: str) -> None:
    """Steps, columns and a pediment, `half` to each side."""
    pen.shape(rect(6 - half, -height, 2 * half - 12, height), darker(darker(stone)), 2.2)
    for i in range(count):
        x = 14 - half + i * (2 * half - 28) / (count - 1)
        pen.shape(rect(x - 7, -height, 14, height), stone, 1.6, 4)
    pen.shape(rect(-half, -15, 2 * half, 8) + rect(-half - 7, -8, 2 * half + 14, 9), stone, 2, 3)
    pen.shape(rect(-half, -height - 9, 2 * half, 11), stone, 2, 3)
    pen.shape(f"M{-half - 6} {-height - 9}L0 {-height - 46}L{half + 6} {-height - 9}Z",
              stone, 2.2, 6)


def snowcap(pen: Pen, path: str) -> None:
    pen.shape(pen.stroke(path, 9, "both").buffer(1.5), "#f4f6ff", 1.3)


def landmarks(*family: Callable[[Pen], None]) -> Iterator[tuple[str, Pen]]:
    """Each drawing under its own name, 200 square, with its foot at (100, 184)."""
    for drawing in family:
        pen = Pen(200, 200, tolerance=0.14)
        shade(pen, oval(96, 185, 92, 11))
        with pen.at(100, 184):
            drawing(pen)
        yield drawing.__name__, pen
