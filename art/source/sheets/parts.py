"""The clear sheet that every trick is printed on."""

from collections.abc import Callable, Iterator

from shapely.geometry import LineString

from kit import WHITE, Pen, box, outlines, oval
from kit.forms import rim, wire
from tech.parts import silhouette


def on_film(*family: Callable[[Pen], None]) -> Iterator[tuple[str, Pen]]:
    """Each drawing under its own name. A pale edge parts it from the technology beneath."""
    for drawing in family:
        pen = Pen(200, 200, 0.1)
        film = pen.fill(box(3, 3, 194, 194, 14), WHITE, opacity=0.07)
        pen.fill(rim(pen, film, 1.8), WHITE, opacity=0.6)
        pen.line("M-4 46L46-4M-4 60L60-4", 5, WHITE, "none", film, 0.22)
        pen.fill(silhouette(drawing).buffer(5), WHITE, film)
        drawing(pen)
        yield drawing.__name__, pen


def chain(pen: Pen, path: str, link: float, colour: str) -> None:
    """Links along a path, face on and edge on by turns."""
    run = LineString(outlines.trace(path)[0])
    joints = [run.interpolate(i * link).coords[0] for i in range(int(run.length / link) + 1)]
    links = [f"M{a} {b}L{c} {d}" for (a, b), (c, d) in zip(joints, joints[1:])]
    pen.shape(rim(pen, wire(pen, "".join(links[::2]), link * 0.9), link * 0.26), colour, link / 8)
    pen.shape(wire(pen, "".join(links[1::2]), link * 0.32), colour, link / 8)


def drop(pen: Pen, x: float, y: float, turn: float) -> None:
    with pen.at(x, y, turn):
        pen.shape("M0-10L4 1-4 1Z" + oval(0, 2, 4.2), "#9cd0ff", 1.4)
