"""Turns a font's letters into areas that the kit can draw."""

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from shapely import affinity
from shapely.geometry import LinearRing, Polygon
from shapely.ops import unary_union

from kit import Shape
from kit.outlines import enclose, trace
from kit.pen import Point


class GlyphPath(BasePen):
    """Turns a glyph into the path data that the kit reads."""

    path = ""

    def _moveTo(self, point: Point) -> None:
        self.path += "M{} {}".format(*point)

    def _lineTo(self, point: Point) -> None:
        self.path += "L{} {}".format(*point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.path += "C{} {} {} {} {} {}".format(*first, *second, *end)


def glyph(font: TTFont, letter: str) -> tuple[Shape, float]:
    """A letter's area and its advance. Rings that wind against the largest are holes."""
    glyphs = font.getGlyphSet()
    outline, source = GlyphPath(glyphs), glyphs[font.getBestCmap()[ord(letter)]]
    source.draw(outline)
    rings = sorted(trace(outline.path), key=lambda ring: -enclose(ring).area)
    area = Polygon()
    for ring in rings:
        solid = LinearRing(ring).is_ccw == LinearRing(rings[0]).is_ccw
        area = area | enclose(ring) if solid else area - enclose(ring)
    return area, source.width


def word(font: TTFont, text: str, place: tuple[float, float, float, float],
         spacing: float) -> Shape:
    """Text stretched to fill x, y, width and height."""
    letters, x = [], 0.0
    for letter in text:
        area, advance = glyph(font, letter)
        letters.append(affinity.translate(area, x))
        x += advance * spacing
    line = unary_union(letters)
    left, bottom, right, top = line.bounds
    across, down = place[2] / (right - left), place[3] / (top - bottom)
    return affinity.affine_transform(
        line, [across, 0, 0, -down, place[0] - left * across, place[1] + top * down])
