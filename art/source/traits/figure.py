"""The large forms of a portrait: the land, the torso, the skull, the nose and masses of curls."""

from shapely.affinity import translate

from kit import DUSK, Pen, Shape, mix, oval
from kit.bust import long_johns

from .anatomy import horizon, neck


def shaded(skin: str) -> str:
    """Skin in shadow, which is warmer than cloth in shadow."""
    return mix(skin, "#6e2428", 0.28)


def landscape(pen: Pen, sky: str, skyline: str, lines: str = "", width: float = 4) -> None:
    """A horizon whose scenery has both areas and strokes, such as stalks and fence rails."""
    horizon(pen, sky, pen.area(skyline).union(pen.stroke(lines, width)))
    pen.line("M8 352L50 349M24 374L62 372M344 346L392 343M356 370L398 368", 3,
             mix(sky, DUSK, 0.45))


def torso(pen: Pen, skin: str, suit: str, half_width: float = 28, shade: str = "") -> Shape:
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


def nose(pen: Pen, profile: str, skin: str, tip: str = "", colour: str = "") -> Shape:
    """A nose from its bridge round to its near wing, coloured inside `tip`, and its shadow."""
    area = pen.area(profile + "Z")
    pen.fill(translate(area, -3, 6), "#5a1c24", opacity=0.26)
    pen.fill(area, skin)
    if tip:
        pen.fill(tip, colour, area)
    pen.line(profile, 4.6)
    return area


def billow(pen: Pen, *puffs: tuple[float, float, float]) -> Shape:
    """The area of a cloud, a fleece or a head of curls, from each puff's x, y and radius."""
    return pen.area("".join(oval(*puff) for puff in puffs))
