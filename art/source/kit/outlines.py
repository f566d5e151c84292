"""Geometry: path data becomes points, and points become areas."""

import math
import re
from typing import Any, Literal, TypeAlias

import numpy as np
from shapely.geometry import Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import unary_union
from shapely.validation import make_valid

Shape: TypeAlias = BaseGeometry
Points = Any  # a numpy array with one (x, y) row a point
Taper = Literal["both", "head", "tail", "none"]

POINTS_PER_COMMAND = {"L": 1, "Q": 2, "C": 3}
AWAY_FROM_LIGHT = np.array([-0.36, 0.42])


def oval(x: float, y: float, rx: float, ry: float = 0) -> str:
    """Path data for an ellipse round (x, y); a circle without `ry`."""
    ry = ry or rx
    kx, ky = rx * 0.552, ry * 0.552
    return (f"M{x - rx} {y}C{x - rx} {y - ky} {x - kx} {y - ry} {x} {y - ry} "
            f"{x + kx} {y - ry} {x + rx} {y - ky} {x + rx} {y} "
            f"{x + rx} {y + ky} {x + kx} {y + ry} {x} {y + ry} "
            f"{x - kx} {y + ry} {x - rx} {y + ky} {x - rx} {y}Z")


def box(x: float, y: float, width: float, height: float, radius: float = 3) -> str:
    """Path data for a rectangle with round corners."""
    right, bottom, r = x + width, y + height, radius
    return (f"M{x + r} {y}L{right - r} {y}Q{right} {y} {right} {y + r}"
            f"L{right} {bottom - r}Q{right} {bottom} {right - r} {bottom}"
            f"L{x + r} {bottom}Q{x} {bottom} {x} {bottom - r}L{x} {y + r}Q{x} {y} {x + r} {y}Z")


def star(x: float, y: float, outer: float, inner: float, tips: int = 5) -> str:
    """Path data for a star with one tip straight up."""
    corners = []
    for i in range(2 * tips):
        radius, angle = (inner if i % 2 else outer), math.pi * i / tips
        corners.append(f"{x + radius * math.sin(angle):.2f} {y - radius * math.cos(angle):.2f}")
    return "M" + " ".join(corners) + "Z"


def trace(path: str) -> list[Points]:
    """Points along each subpath. Only the absolute commands M, L, Q, C and Z are known."""
    if unknown := re.search(r"[^MLQCZe\d\s,.+-]", path):
        raise ValueError(f"unknown path command {unknown[0]!r} in {path!r}")
    runs: list[list[Points]] = []
    for command, text in re.findall(r"([MLQCZ])([^MLQCZ]*)", path):
        numbers = [float(n) for n in re.findall(r"-?\d*\.?\d+(?:e-?\d+)?", text)]
        count = POINTS_PER_COMMAND.get(command, 1)
        if len(numbers) % (2 * count):
            raise ValueError(f"{command}{text} needs a multiple of {2 * count} numbers")
        points = list(np.array(numbers).reshape(-1, 2))
        if command == "M":
            runs.append([points.pop(0)])
        elif command == "Z":
            points = [runs[-1][0]]
        for i in range(0, len(points), count):
            runs[-1].extend(_bezier(np.array([runs[-1][-1], *points[i:i + count]])))
    return [np.array(run) for run in runs if len(run) > 1]


def _bezier(controls: Points) -> Points:
    """Points along a curve of any degree, without the first."""
    length = np.linalg.norm(np.diff(controls, axis=0), axis=1).sum()
    if length < 0.01:
        return []
    degree = len(controls) - 1
    t = np.linspace(0, 1, max(12, int(length / 1.5)))[1:, None]
    return sum(math.comb(degree, i) * t**i * (1 - t)**(degree - i) * point
               for i, point in enumerate(controls))


def polygons(shape: Shape) -> list[Polygon]:
    """The separate pieces of an area."""
    if shape.geom_type == "Polygon":
        return [] if shape.is_empty else [shape]
    return [piece for part in getattr(shape, "geoms", []) for piece in polygons(part)]


def enclose(points: Points) -> Shape:
    """The area inside a ring of points, which may cross itself."""
    return unary_union(polygons(make_valid(Polygon(points))))


def _normals(directions: Points) -> Points:
    return _unit(directions)[:, ::-1] * [1, -1]


def _unit(vectors: Points) -> Points:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def brush(points: Points, width: float, taper: Taper) -> Shape:
    """The area of a brush stroke; `taper` names the ends that come to a point."""
    along = np.r_[0, np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))]
    t = along / along[-1]
    swell = {"both": (4 * t * (1 - t))**0.8, "tail": 1 - t * t,
             "head": t * (2 - t), "none": np.ones_like(t)}[taper]
    side = _normals(np.gradient(points, axis=0)) * swell[:, None] * width / 2
    return enclose(np.vstack([points + side, (points - side)[::-1]]))


def contour(shape: Shape, width: float) -> Shape:
    """The ink under a shape: thin on the lit side, thick on the shadow side."""
    pieces = []
    for piece in polygons(shape):
        ring = np.array(piece.exterior.coords)[::1 if piece.exterior.is_ccw else -1][:-1]
        ring = ring[np.linalg.norm(ring - np.roll(ring, 1, 0), axis=1) > 0.05]
        if len(ring) < 3:
            continue
        normals = _normals(np.roll(ring, -1, 0) - ring)
        mitres = _unit(normals + np.roll(normals, 1, 0))
        mitres /= np.maximum((mitres * normals).sum(1), 0.5)[:, None]
        grown = ring + (mitres + AWAY_FROM_LIGHT) * width * (1.22 if width > 2.9 else 1.08)
        solid = unary_union([Polygon(p.exterior) for p in polygons(enclose(grown).union(piece))])
        holes = [Polygon(hole).buffer(-width * 0.8) for hole in piece.interiors]
        pieces.append(solid.difference(unary_union(holes)))
    return unary_union(pieces)


def path_data(shape: Shape, tolerance: float = 0.07) -> str:
    """Compact SVG path data for an area, in tenths of a unit, within `tolerance` of its outline."""
    data = ""
    for piece in polygons(shape.simplify(tolerance)):
        for ring in [piece.exterior, *piece.interiors] if piece.area > 0.5 else []:
            tenths = np.round(np.array(ring.coords)[:-1] * 10).astype(int)
            steps = " ".join(f"{n / 10:g}" for n in np.diff(tenths, axis=0).ravel())
            data += f"M{tenths[0][0] / 10:g} {tenths[0][1] / 10:g}l{steps}z"
    return data.replace(" -", "-")
