"""What the Traveler's technology shares: its glow, its materials and some frontier oddments."""

from collections.abc import Callable, Iterator

from shapely.ops import unary_union

from kit import INK, TEAL, WHITE, Pen, Shape, oval, star

CHROME, PLASTIC, SLATE = "#c3ccd8", "#f0ece4", "#454058"
LEATHER, ROPE, GOLD = "#96582e", "#dcb46c", "#f4c23c"
RED, DEEP, GLARE = "#d44430", "#0f5560", "#d4fff8"
Drawing = Callable[[Pen], None]


class Tracer(Pen):
    """A pen that only notes where `shape` would ink, to find a drawing's silhouette."""

    def __init__(self) -> None:
        super().__init__()
        self.inked: list[Shape] = []

    def shape(self, outline: str | Shape, colour: str, ink: float = 3.4, shadow: float = 0,
              shade: str = "", clip: Shape | None = None) -> Shape:
        self.inked.append(self.area(outline) if clip is None else self.area(outline) & clip)
        return self.inked[-1]


def silhouette(drawing: Drawing) -> Shape:
    tracer = Tracer()
    drawing(tracer)
    return unary_union(tracer.inked)


def glowing(*family: Drawing) -> Iterator[tuple[str, Pen]]:
    """Each drawing under its own name, in a teal aura that follows its outline."""
    for drawing in family:
        pen = Pen(200, 200)
        pen.fill(oval(100, 100, 100),
                 pen.gradient([(0.3, TEAL, 0.65), (0.7, TEAL, 0.28), (1, TEAL, 0)], True))
        outline = silhouette(drawing)
        pen.fill(outline.buffer(12).buffer(-3), TEAL, opacity=0.3)
        pen.fill(outline.buffer(9).buffer(-3), TEAL)
        drawing(pen)
        yield drawing.__name__, pen


def sparkle(pen: Pen, x: float, y: float, size: float = 9) -> None:
    pen.fill(star(x, y, size, size / 4, 4), GLARE)


def rope(pen: Pen, path: str, width: float = 4) -> None:
    cord = pen.shape(pen.stroke(path, width), ROPE, 1.6)
    left, top, right, bottom = (int(edge) for edge in cord.bounds)
    lay = "".join(f"M{x} {top}L{x + bottom - top} {bottom}"
                  for x in range(left - bottom + top, right, 7))
    pen.line(lay, 1.4, LEATHER, "none", cord)


def horseshoe(pen: Pen, colour: str) -> None:
    """Toe up, 56 wide, round the origin."""
    pen.shape("M-24 34L-21 24C-42-8-22-32 0-32C22-32 42-8 21 24L24 34 9 34"
              "C26 0 18-17 0-17C-18-17-26 0-9 34Z", colour, 2.4, 4)
    pen.dots([(-21, 4), (-20, -11), (-9, -23), (9, -23), (20, -11), (21, 4)], 1.9)


def stetson(pen: Pen, colour: str = LEATHER) -> None:
    """100 wide, with the middle of its brim on the origin."""
    crown = pen.shape("M-25 0Q-26-28-14-36Q-6-37 0-31Q8-38 16-35Q26-24 25 0Z", colour, 2.6, 8)
    pen.line("M-28-9Q0-3 28-10", 8, INK, "none", crown)
    pen.line("M0-31L-1-20", 2.2)
    pen.shape("M-50-16Q-36 0 0-2Q36 0 50-18Q50 10 0 10Q-48 12-50-16Z", colour, 2.6, 4)
    pen.shape(star(6, -10, 6, 2.8), GOLD, 1)


def puff(pen: Pen, x: float, y: float, scale: float, colour: str = WHITE) -> None:
    with pen.at(x, y, scale=scale):
        pen.shape(oval(-11, 3, 8) + oval(0, -4, 11) + oval(12, 3, 8) + oval(0, 6, 8), colour, 1.8,
                  3)
