"""Parts that many faces are built on, from the torso up."""

from shapely.affinity import translate

from kit import INK, WHITE, Pen, Shape, mix, oval
from kit.bust import long_johns
from kit.pen import Point

MOUTH = "#5a1618"


def shaded(skin: str) -> str:
    """Skin in shadow, which is warmer than cloth in shadow."""
    return mix(skin, "#6e2428", 0.28)


def neck(pen: Pen, skin: str, shade: str, half_width: float) -> Shape:
    left, right = 202 - half_width, 202 + half_width
    area = pen.shape(f"M{left - 2} 236C{left + 4} 270 {left + 2} 300 156 316L202 350 248 316"
                     f"C{right - 2} 300 {right - 4} 270 {right + 2} 236Z", skin)
    pen.fill(f"M140 230L250 230 250 282Q215 308 {left + 14} 298L{left + 6} 340 140 340Z",
             shade, area)
    pen.feather(area, 272, 304, 20, 18)
    return area


def torso(pen: Pen, skin: str, suit: str, half_width: float, shade: str = "") -> Shape:
    """Long johns and the neck that comes out of them; returns the neck."""
    area = neck(pen, skin, shade or shaded(skin), half_width)
    long_johns(pen, suit)
    return area


def head(pen: Pen, jaw: str, skin: str, shade: str = "") -> Shape:
    """The dome that every hat fits, over a jaw that starts at the near temple, (131, 118).

    The jaw leaves off the end point of its last curve, which is the far temple.
    """
    return pen.shape(f"M131 118{jaw} 270 118C255 58 145 58 131 118Z", skin, 3.8, 15,
                     shade or shaded(skin))


def ear(pen: Pen, x: float, y: float, scale: float, skin: str, shade: str, mirror: bool = False,
        turn: float = 0) -> None:
    with pen.at(x, y, turn, scale, mirror):
        pen.shape("M8-12C0-28-22-26-22-6C-22 8-12 14-8 21C-2 28 10 22 10 14Z", skin, 3.2)
        pen.fill("M2-6C-6-20-18-14-14-2C-12 6-6 12 2 13Z", shade)
        pen.line("M3-5C-5-21-19-15-14 1M0 0Q-9 2-2 12", 2.8)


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


def nose(pen: Pen, profile: str, skin: str, tip: str = "", colour: str = "") -> Shape:
    """A nose from its bridge round to its near wing, coloured inside `tip`, and its shadow."""
    area = pen.area(profile + "Z")
    pen.fill(translate(area, -3, 6), "#5a1c24", opacity=0.26)
    pen.fill(area, skin)
    if tip:
        pen.fill(tip, colour, area)
    pen.line(profile, 4.6)
    return area
