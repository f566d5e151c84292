"""The title's signpost: a post, and boards that point into town. The game paints the words."""

from collections.abc import Iterator

from kit import INK, WHITE, Pen, box, darker, lighter, mix

from .parts import GOLD, IRON, STEEL

BOARD = "M10 10L120 7 330 9 548 7 591 54 548 102 400 99 150 103 8 100 13 72 7 66 11 38Z"


def board(paint: str, trim: str, lit: bool) -> Pen:
    pen = Pen(600, 116)
    with pen.at(-2, 9):
        pen.fill(BOARD, INK, opacity=0.5)
    if lit:
        pen.fill(pen.area(BOARD).buffer(5.5), WHITE)
    wood = pen.shape(BOARD, paint, 3, 5, darker(paint))
    pen.line("M110 20Q260 14 420 21M300 90Q420 84 530 89M130 91Q190 87 250 91M470 30Q510 27 548 33"
             "M500 72Q530 68 562 70", 2.2, mix(paint, darker(paint), 0.7), clip=wood)
    pen.fill(wood.buffer(-7) - wood.buffer(-9), trim, opacity=0.7)
    pen.shape("M548 40L564 54 548 68 552 54Z", trim, 1.2)
    return pen


def post() -> Pen:
    pen, timber = Pen(80, 640), "#4a2a20"
    pen.shape("M16 30L40 6 64 30 66 640 14 640Z", timber, 3, 12)
    pen.line("M34 50Q30 200 36 330M48 260Q52 420 46 600M28 430Q26 520 30 620", 2.4, lighter(timber),
             opacity=0.35)
    pen.shape(box(11, 590, 58, 16, 2), IRON, 2.4)
    pen.dots([(24, 598), (56, 598)], 3, STEEL)
    return pen


def drawings() -> Iterator[tuple[str, Pen]]:
    yield "signpost", post()
    for name, paint, trim in (("signboard", "#5b3423", "#d9a441"),
                              ("signboard-gold", "#f0be52", "#96341c")):
        yield name, board(paint, trim, False)
        yield f"{name}-lit", board(mix(paint, GOLD, 0.12), trim, True)
