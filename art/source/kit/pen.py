"""The pen that inks one drawing. Light comes from the upper right."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from shapely.affinity import translate
from shapely.geometry import LineString
from shapely.ops import unary_union

from . import outlines
from .colours import INK, darker
from .outlines import Points, Shape, Taper

Point = tuple[float, float]
Stop = tuple[float, str, float]  # offset from 0 to 1, colour, opacity


class Pen:
    """Draws back to front. An area is path data, or a Shape that an earlier call returned."""

    def __init__(self, width: float = 400, height: float = 400, tolerance: float = 0.07) -> None:
        self.width, self.height, self.tolerance = width, height, tolerance
        self._placement = np.eye(3)
        self._elements: list[str] = []

    @contextmanager
    def at(self, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1,
           mirror: bool = False) -> Iterator[None]:
        """Moves the origin for path data. Ink widths and the light stay as they are."""
        cos, sin = math.cos(math.radians(turn)) * scale, math.sin(math.radians(turn)) * scale
        flip = -1 if mirror else 1
        outer = self._placement
        self._placement = outer @ np.array([[cos * flip, -sin, x], [sin * flip, cos, y], [0, 0, 1]])
        yield
        self._placement = outer

    @contextmanager
    def posed(self, pivot: Point, turn: float = 0, move: Point = (0, 0),
              scale: float = 1) -> Iterator[None]:
        """Turns, scales and moves a finished part like a cut-out, ink and shadows included."""
        x, y = pivot
        self._elements.append(f'<g transform="translate({x + move[0]:g} {y + move[1]:g}) '
                              f'rotate({turn:g}) scale({scale:g}) translate({-x:g} {-y:g})">')
        yield
        self._elements.append("</g>")

    def area(self, outline: str | Shape) -> Shape:
        """The area inside an outline, without drawing it."""
        if not isinstance(outline, str):
            return outline
        return unary_union([outlines.enclose(run) for run in self._trace(outline)])

    def stroke(self, path: str, width: float, taper: Taper = "none") -> Shape:
        """The area of a brush stroke, without drawing it: a rope, a handle, a braid."""
        return unary_union([outlines.brush(run, width, taper) for run in self._trace(path)])

    def fill(self, outline: str | Shape, colour: str, clip: Shape | None = None,
             opacity: float = 1) -> Shape:
        """Flat colour, with no contour."""
        area = self._clipped(outline, clip)
        if data := outlines.path_data(area, self.tolerance):
            faded = f' opacity="{opacity:g}"' if opacity < 1 else ""
            self._elements.append(f'<path fill="{colour}"{faded} d="{data}"/>')
        return area

    def shape(self, outline: str | Shape, colour: str, ink: float = 3.4, shadow: float = 0,
              shade: str = "", clip: Shape | None = None) -> Shape:
        """Colour inside a thick-and-thin contour, with a cel shadow `shadow` units deep."""
        area = self._clipped(outline, clip)
        self.fill(outlines.contour(area, ink), INK)
        self.fill(area, colour)
        if shadow and not area.is_empty:
            runs_off_bottom = area.bounds[3] > self.height + 4
            lit = translate(area, shadow, 0 if runs_off_bottom else -shadow * 0.7)
            self.fill(area.difference(lit), shade or darker(colour))
        return area

    def line(self, path: str, width: float = 3, colour: str = INK, taper: Taper = "both",
             clip: Shape | None = None, opacity: float = 1) -> Shape:
        """A brush line along each subpath."""
        return self.fill(self.stroke(path, width, taper), colour, clip, opacity)

    def dots(self, centres: Sequence[Point], radius: float, colour: str = INK,
             opacity: float = 1) -> None:
        """Freckles, rivets, polka dots."""
        self.fill("".join(outlines.oval(x, y, radius) for x, y in centres), colour, None, opacity)

    def hatch(self, start: Point, end: Point, count: int, stroke: Point, width: float = 1.8,
              colour: str = INK, opacity: float = 1) -> None:
        """`count` strokes stepping from `start` to `end`; the middle ones are longest."""
        path = ""
        for t in np.linspace(0, 1, count):
            x, y = start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t
            reach = 0.65 + 0.35 * math.sin(math.pi * t)
            path += f"M{x} {y}L{x + stroke[0] * reach} {y + stroke[1] * reach}"
        self.line(path, width, colour, opacity=opacity)

    def feather(self, area: Shape, top: float, bottom: float, length: float,
                turn: float = -22) -> None:
        """Woodcut wedges that grow out of an area's shadow side, between two page heights."""
        step, wedges = 6, []
        direction = np.array([math.cos(math.radians(turn)), math.sin(math.radians(turn))])
        for i, y in enumerate(np.arange(top, bottom, step)):
            cut = area.intersection(LineString([(-self.width, y), (2 * self.width, y)]))
            if cut.is_empty:
                continue
            swell = 0.4 + 0.6 * math.sin(math.pi * (y - top + step / 2) / (bottom - top + step))
            root = np.array([cut.bounds[0] - 1.5, y])
            tip = root + direction * length * swell * (1, 0.8, 0.93)[i % 3]
            wedges.append(outlines.enclose([root, tip, root + [-1, 2.6]]))
        self.fill(unary_union(wedges), INK)

    def gradient(self, stops: Sequence[Stop], radial: bool = False) -> str:
        """A paint to use as a colour in `fill`: top to bottom, or from the middle outwards."""
        name = f"paint{len(self._elements)}"
        # SDL2_image reads a bare 1 as one pixel, so coordinates are percentages.
        tag, place = (("radialGradient", 'cx="50%" cy="50%" r="50%"') if radial else
                      ("linearGradient", 'x1="0%" y1="0%" x2="0%" y2="100%"'))
        body = "".join(f'<stop offset="{offset:g}" stop-color="{colour}" stop-opacity="{alpha:g}"/>'
                       for offset, colour, alpha in stops)
        self._elements.append(f'<defs><{tag} id="{name}" {place}>{body}</{tag}></defs>')
        return f"url(#{name})"

    def svg(self) -> str:
        """The finished file."""
        return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width:g}" '
                f'height="{self.height:g}" viewBox="0 0 {self.width:g} {self.height:g}" '
                'fill-rule="evenodd">\n' + "\n".join(self._elements) + "\n</svg>\n")

    def _trace(self, path: str) -> list[Points]:
        matrix = self._placement
        return [run @ matrix[:2, :2].T + matrix[:2, 2] for run in outlines.trace(path)]

    def _clipped(self, outline: str | Shape, clip: Shape | None) -> Shape:
        area = self.area(outline)
        return area if clip is None else area.intersection(clip)
