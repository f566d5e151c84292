"""The enlarged card's furniture, 500 x 700. The portrait sits at (26, 92), 448 square."""

from collections.abc import Iterator

from kit import BRASS, INK, PAPER, RUST, WHITE, Pen, box, darker, lighter, mix, oval, star
from kit.forms import plaque, rim
from pieces.parts import GOLD, coin, flourish, flourishes

OUTLINE = box(1, 1, 498, 698, 26)
NOUN_PLATE = (246, 24, 228, 54)
EFFECT_PLATE = (26, 584, 448, 92)
STOCKS = {"blue": "#4a78b4", "red": "#b23a32"}
SLEEVES = {"green": ("#4f9e58", "#2a5434"), "purple": ("#9058c4", "#4a2a70"),
           "black": ("#45424f", "#24212b")}


def trait_under(colour: str) -> Pen:
    pen = Pen(500, 700)
    card = pen.fill(OUTLINE, INK)
    pen.fill(card.buffer(-3.5), colour)
    pen.fill(rim(pen, card, 1.5, 7), lighter(colour))
    sheet = pen.shape(card.buffer(-16), mix(PAPER, BRASS, 0.2), 1.2)
    pen.fill(sheet.buffer(-12).buffer(8), PAPER)
    pen.fill(box(21.5, 87.5, 457, 457, 4), INK)
    for x, y, width, height in (NOUN_PLATE, EFFECT_PLATE):
        bed = pen.fill(plaque(x + 5, y + 5, width - 10, height - 10), "#e6d0a0")
        pen.fill(rim(pen, bed, 1.4), "#bb9a62")
    flourishes(pen, (44, 598, 412, 64), 0.85, "#c9ab74")
    pen.fill(star(250, 630, 18, 8), "#c9ab74")
    pen.line("M110 631L222 631M278 631L390 631", 3, "#c9ab74")
    return pen


def trait_over() -> Pen:
    pen = Pen(500, 700)
    pen.fill("M96 506L474 506 462 543 474 581 96 581Z", INK, opacity=0.25)
    ribbon = pen.shape("M96 500L476 500 464 538 476 576 96 576Z", "#a53f26", 2.6, 4)
    pen.fill(box(96, 500, 380, 3, 0), "#d9703f", ribbon)
    stitches = "".join(f"M{x} {y}L{x + 7} {y}" for x in range(103, 462, 12) for y in (506, 570))
    pen.line(stitches, 1.5, GOLD, "none", opacity=0.75)
    return pen


def job_over(edge: str, deep: str) -> Pen:
    pen = Pen(500, 700)
    pen.fill(rim(pen, OUTLINE, 13), INK)
    pen.fill(rim(pen, OUTLINE, 8.4, 2.6), edge)
    pen.line("M7.5 230L7.5 30Q7.5 7.5 30 7.5L310 7.5M492.5 480L492.5 670Q492.5 692.5 470 692.5"
             "L360 692.5", 3.6, mix(edge, WHITE, 0.75))
    noun = pen.shape(plaque(*NOUN_PLATE), deep, 2.4)
    pen.fill(box(246, 24, 228, 22, 0), edge, noun, 0.25)
    pen.fill(rim(pen, noun, 1.2, 3), BRASS)
    effect = pen.shape(plaque(*EFFECT_PLATE), "#fff3d6", 2.4, 3, "#ecd8ab")
    pen.fill(rim(pen, effect, 1.3, 3.6), edge)
    return pen


def glass() -> Pen:
    pen = Pen(500, 700)
    sheet = pen.fill(box(4, 4, 492, 692, 23), "#e4f0ff", opacity=0.13)
    pen.fill("M300 0L414 0 0 570 0 412ZM434 0L456 0 0 628 0 598ZM500 410L500 484 342 700 288 700Z",
             WHITE, sheet, 0.1)
    return pen


def glint() -> Pen:
    pen = Pen(500, 700)
    pen.fill("M150 6L204 6 6 274 6 200ZM218 6L230 6 6 310 6 294Z", WHITE, opacity=0.13)
    return pen


def slot_card() -> Pen:
    pen = Pen(80, 114)
    card = pen.shape(box(4.5, 2.5, 73, 107, 8), WHITE, 2.4, 3.4, "#e2cfae")
    pen.fill(rim(pen, card, 1.2, 5), RUST)
    for x, y, turn in ((13, 11, 0), (69, 101, 180)):
        with pen.at(x, y, turn, 0.62):
            flourish(pen, RUST, 1.6)
    pen.fill(oval(66, 14, 1.8) + oval(16, 98, 1.8), darker(RUST))
    return pen


def drawings() -> Iterator[tuple[str, Pen]]:
    for name, colour in STOCKS.items():
        yield f"trait-under-{name}", trait_under(colour)
    for name, (edge, deep) in SLEEVES.items():
        yield f"job-over-{name}", job_over(edge, deep)
    cost = Pen(84, 84)
    coin(cost, 42.8, 41, 38)
    yield from {"trait-over": trait_over(), "job-glass": glass(), "job-glint": glint(),
                "cost-coin": cost, "slot-card": slot_card()}.items()
