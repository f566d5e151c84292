"""The main street on the last night, shuttered and waiting. Scores go over the dark middle."""

from collections.abc import Iterator

from kit import Pen, oval

from .parts import HEIGHT, LAMP, NIGHT, WIDTH, Stage, band, butte, cloud, glow, saguaro, stars
from .street import Street, water_tower

HORIZON = 930


def moon(pen: Stage) -> None:
    glow(pen, 1960, 290, 380, 380, "#8890e0", 0.45)
    disc = pen.fill(oval(1960, 290, 92), "#e8e4d8")
    pen.fill(disc - pen.area(oval(1978, 278, 90)), "#b8b8d0")
    pen.fill(oval(1936, 262, 20, 16) + oval(1992, 318, 25, 19) + oval(1998, 250, 9)
             + oval(1930, 322, 10), "#c8c8d4")


def drawings() -> Iterator[tuple[str, Pen]]:
    pen = Stage(WIDTH, HEIGHT)
    pen.fill(band(-8, HORIZON + 8),
             pen.gradient([(0, "#0b0a20", 1), (0.6, "#1a1a42", 1), (1, "#34305e", 1)]))
    stars(pen, 230, 760)
    moon(pen)
    for x, y, scale in ((2060, 390, 1), (620, 300, -1.2), (1300, 640, 0.8)):
        cloud(pen, x, y, scale, "#1e1e48", "#383a70")
    butte(pen, 1040, HORIZON + 4, 0.75, "#1e1c42", "#282852")
    butte(pen, 1530, HORIZON + 4, -0.5, "#1e1c42", "#282852")
    pen.fill(band(HORIZON, HEIGHT + 8), pen.gradient([(0, "#28244c", 1), (1, "#120e22", 1)]))
    # The agents' lanterns, still a long way off.
    glow(pen, 1290, HORIZON, 120, 34, LAMP, 0.3)
    pen.dots([(1256 + 13 * i, HORIZON - 3 - i % 2 * 3) for i in range(6)], 2, LAMP)
    water_tower(pen, 640, 900, 1.15, "#14122e", "#484c88")
    street = Street(pen, (1280, HORIZON - 6), "#1e1c42", "#6870b8", 0.72)
    street.ruts("#0c0a1c")
    street.row(1350, 1050, 2, 0.25)
    street.row(-1350, 1000, 5, 0.25)
    saguaro(pen, 2400, 1500, 1.1, NIGHT, "#383c70")
    yield "night", pen
