"""The clear sheet that every trick is printed on."""

from collections.abc import Callable, Iterator

from kit import WHITE, Pen, box
from kit.forms import rim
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
