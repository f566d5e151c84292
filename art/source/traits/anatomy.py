"""Parts that many faces are built on: necks, eyes, ears and the land behind them."""

from shapely.affinity import translate

from kit import DUSK, INK, WHITE, Pen, Shape, box, mix, oval
from kit.pen import Point

MOUTH = "#5a1618"


def horizon(pen: Pen, sky: str, skyline: str | Shape) -> None:
    """Distant scenery in the sky's own hue, and the ground in front of it."""
    pen.fill(skyline, mix(sky, DUSK, 0.45))
    pen.fill("M-4 338Q60 322 200 332Q340 338 404 324L404 404 -4 404Z", mix(sky, INK, 0.55))


def night(pen: Pen, zenith: str, low: str) -> None:
    """The sky behind an uncanny trait."""
    pen.fill(box(-4, -4, 408, 408), pen.gradient([(0, zenith, 1), (0.8, low, 1)]))


def glow(pen: Pen, x: float, y: float, radius: float, colour: str, strength: float = 0.7) -> None:
    stops = [(0, colour, strength), (0.5, colour, strength / 2), (1, colour, 0)]
    pen.fill(oval(x, y, radius), pen.gradient(stops, radial=True))


def neck(pen: Pen, skin: str, shade: str, half_width: float = 30) -> Shape:
    left, right = 202 - half_width, 202 + half_width
    area = pen.shape(f"M{left - 2} 236C{left + 4} 270 {left + 2} 300 156 316L202 350 248 316"
                     f"C{right - 2} 300 {right - 4} 270 {right + 2} 236Z", skin)
    pen.fill(f"M140 230L250 230 250 282Q215 308 {left + 14} 298L{left + 6} 340 140 340Z",
             shade, area)
    pen.feather(area, 272, 304, 20, 18)
    return area


def eye(pen: Pen, outline: str, gaze: Point, radius: float, iris: str = INK, ink: float = 2.2,
        white: str = WHITE) -> Shape:
    """An eyeball of any outline, with its iris at `gaze`."""
    x, y = gaze
    ball = pen.shape(outline, white, ink)
    pen.fill(ball.difference(translate(ball, 0, 4)), mix(white, "#80503c", 0.28))
    pen.fill(oval(x, y, radius), INK, ball)
    if iris != INK:
        pen.fill(oval(x, y, radius - 1.6), iris, ball)
        pen.fill(oval(x, y, radius / 2), INK, ball)
    if radius > 4.5:
        pen.fill(oval(x + radius * 0.4, y - radius * 0.3, radius * 0.27), WHITE, ball)
    return ball


def lid(pen: Pen, ball: Shape, edge: str, colour: str, ink: float = 6) -> None:
    """Lowers an eyelid as far as `edge`, a curve drawn from left to right."""
    pen.fill(f"{edge}L400 0 0 0Z", colour, ball)
    pen.line(edge, ink)


def ear(pen: Pen, x: float, y: float, scale: float, skin: str, shade: str, mirror: bool = False,
        turn: float = 0) -> None:
    with pen.at(x, y, turn, scale, mirror):
        pen.shape("M8-12C0-28-22-26-22-6C-22 8-12 14-8 21C-2 28 10 22 10 14Z", skin, 3.2)
        pen.fill("M2-6C-6-20-18-14-14-2C-12 6-6 12 2 13Z", shade)
        pen.line("M3-5C-5-21-19-15-14 1M0 0Q-9 2-2 12", 2.8)


def droplet(pen: Pen, x: float, y: float, turn: float = 0, scale: float = 1) -> None:
    with pen.at(x, y, turn, scale):
        pen.shape("M0-16C3-6 9-2 9 5C9 15-9 15-9 5C-9-2-3-6 0-16Z", "#dbe8f0", 2.2)
        pen.line("M-4 1Q-6 8 1 9", 2.6, "#8fa8c8")


def sparkle(pen: Pen, x: float, y: float, size: float, colour: str = WHITE) -> None:
    with pen.at(x, y, scale=size):
        pen.fill("M0-1Q.12-.12 .8 0Q.12 .12 0 1Q-.12 .12-.8 0Q-.12-.12 0-1Z", colour)
