"""What surrounds a face: the land and sky behind it, and what hangs in the air."""

from kit import DUSK, INK, WHITE, Pen, Shape, box, mix, oval


def horizon(pen: Pen, sky: str, skyline: str | Shape) -> None:
    """Distant scenery in the sky's own hue, and the ground in front of it."""
    pen.fill(skyline, mix(sky, DUSK, 0.45))
    pen.fill("M-4 338Q60 322 200 332Q340 338 404 324L404 404 -4 404Z", mix(sky, INK, 0.55))


def landscape(pen: Pen, sky: str, skyline: str, lines: str = "", width: float = 4) -> None:
    """A horizon whose scenery has both areas and strokes, such as stalks and fence rails."""
    horizon(pen, sky, pen.area(skyline).union(pen.stroke(lines, width)))
    pen.line("M8 352L50 349M24 374L62 372M344 346L392 343M356 370L398 368", 3,
             mix(sky, DUSK, 0.45))


def night(pen: Pen, zenith: str, low: str) -> None:
    """The sky behind an uncanny trait."""
    pen.fill(box(-4, -4, 408, 408), pen.gradient([(0, zenith, 1), (0.8, low, 1)]))


def glow(pen: Pen, x: float, y: float, radius: float, colour: str, strength: float = 0.7) -> None:
    stops = [(0, colour, strength), (0.5, colour, strength / 2), (1, colour, 0)]
    pen.fill(oval(x, y, radius), pen.gradient(stops, radial=True))


def billow(pen: Pen, *puffs: tuple[float, float, float]) -> Shape:
    """The area of a cloud, a fleece or a head of curls, from each puff's x, y and radius."""
    return pen.area("".join(oval(*puff) for puff in puffs))


def droplet(pen: Pen, x: float, y: float, turn: float, scale: float) -> None:
    with pen.at(x, y, turn, scale):
        pen.shape("M0-16C3-6 9-2 9 5C9 15-9 15-9 5C-9-2-3-6 0-16Z", "#dbe8f0", 2.2)
        pen.line("M-4 1Q-6 8 1 9", 2.6, "#8fa8c8")


def sparkle(pen: Pen, x: float, y: float, size: float, colour: str = WHITE) -> None:
    with pen.at(x, y, scale=size):
        pen.fill("M0-1Q.12-.12 .8 0Q.12 .12 0 1Q-.12 .12-.8 0Q-.12-.12 0-1Z", colour)
