"""The notebook's pencil, which somebody has been chewing."""

from collections.abc import Iterator

from kit import BRASS, INK, Pen, box


def drawings() -> Iterator[tuple[str, Pen]]:
    pen = Pen(400, 120)
    with pen.at(20, 92, -10):
        pen.fill("M14 14L64 26 368 26 368 0Z", INK, opacity=0.3)
        wood = pen.shape("M0 0L62-16 62 16Z", "#f0cf9c", 3)
        pen.fill(box(-4, -20, 26, 40), "#454458", wood)
        pen.shape(box(322, -16, 40, 32, 10), "#e8687a", 3, 5)
        pen.shape("M62-16L304-16 304 16 62 16Q54 11 62 5Q54 0 62-5Q54-11 62-16Z", "#f2b632", 3, 6)
        pen.line("M64-5L302-5M64 5L302 5", 1.8, INK, "none", opacity=0.5)
        pen.line("M250-13L254-7M264-14L266-7M278-13L277-6M258 13L260 7M272 14L272 7", 3)
        pen.shape(box(300, -17, 30, 34, 2), BRASS, 3, 6)
        pen.line("M309-15L309 15M320-15L320 15", 2)
    yield "pencil", pen
