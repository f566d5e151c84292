"""The reporter wears yesterday's edition, and the notes on today's have got out of hand."""

from kit import INK, PAPER, RUST, WHITE, Pen, box
from kit.bust import coat, hat_shadow

from .hands import Arm, fist

NEWSPRINT, TWEED, PRINT = "#e9e0c8", "#b9803c", "#6a6068"


def clothes(pen: Pen) -> None:
    body = coat(pen, TWEED)
    checks = "".join(f"M{x} 290L{x - 14} 410" for x in range(72, 370, 28))
    checks += "".join(f"M30 {y}Q200 {y - 24} 370 {y}" for y in (346, 372, 398))
    pen.line(checks, 4, "#6e3a24", "none", body, 0.55)
    pen.shape("M152 296C172 322 232 322 252 296L238 410 172 410Z", "#c4d4de", 2.4, 9)
    pen.shape("M196 340L212 340 236 388 224 406 204 396ZM192 328L214 326 212 344 198 345Z",
              "#4f7a52", 2.4, 4)
    pen.shape("M152 288Q168 312 196 320L168 342Q150 318 152 288Z"
              "M252 288Q238 312 212 320L250 330Q258 310 252 288Z", WHITE, 2.4)
    pen.shape("M148 294L120 312 130 336 122 346 166 410 176 410Q150 350 148 294Z", "#8a5632", 2.6)
    pen.fill("M84 350C78 336 94 334 97 344C110 334 118 348 106 356C120 366 106 372 101 367L101 386"
             "Q96 396 92 386L92 368C74 374 70 356 84 350Z", "#283058")
    pen.dots([(76, 340), (114, 378)], 3, "#283058")


def hat(pen: Pen) -> None:
    """A folded newspaper, with a wanted face on its front page."""
    page = pen.shape("M92 104L140 50 206 6 264 48 312 100Z", NEWSPRINT, 4, 16)
    pen.line("M172 40L194 39M199 39L214 38M219 38L238 38", 11, INK, "none", page)
    columns = "".join(f"M{146 - (y - 56) * 0.8} {y}L176 {y - 1}M234 {y - 2}L{y + 200} {y - 2}"
                      for y in range(56, 96, 8))
    pen.line(columns, 2.8, PRINT, "none", page)
    pen.shape(box(184, 52, 42, 38, 1), "#bdb29c", 1.6)
    pen.fill("M188 68L196 65 198 56 212 56 214 65 222 68 213 70 212 79 222 90 188 90 198 79 197"
             " 70Z", INK)
    fold = pen.shape("M70 82Q200 98 332 78L300 126Q200 110 106 131Z", WHITE, 3.6, 8)
    pen.line("M108 100L168 102M180 102L236 101M248 100L302 95M116 109L168 110M180 110L236 109"
             "M248 108L294 106", 2.8, PRINT, "none", fold)
    with pen.at(286, 68, 38):
        pen.shape("M-6 22L-6-28 0-46 6-28 6 22Z", "#ffc93c", 2.2, 3)
        pen.fill("M-6-28L0-46 6-28Z", PAPER)
        pen.fill("M-3-37L0-47 3-37Z", INK)


def notes(pen: Pen) -> None:
    pen.shape("M304 208C296 170 306 138 336 138L376 140C398 146 398 176 378 180L338 178Z",
              "#cfc0a8", 2.8)
    pen.shape("M306 214C304 190 350 186 348 160Q346 142 332 138L378 140C400 160 384 186 368 214Z",
              WHITE, 2.8, 6)
    pen.line("M354 152Q358 146 362 153Q368 146 372 153L380 151M354 168Q360 161 363 169Q370 162 378"
             " 168M344 184Q350 177 354 185Q362 178 370 184M326 199Q334 192 338 200L360 198", 2.4,
             "#283058")
    with pen.at(336, 334, 3), fist(pen, Arm("#6a6078", TWEED, WHITE)):
        pen.shape(box(-42, -122, 84, 106, 4), "#6e3a24", 3)
        pen.shape(box(-37, -122, 74, 98, 2), WHITE, 1.8, 6)
        for y in (-100, -86, -72):
            pen.line(f"M-26 {y}Q-20 {y - 9}-16 {y}Q-10 {y - 8}-5 {y}Q2 {y - 9} 6 {y}"
                     f"Q14 {y - 7} 28 {y - 2}", 2.6, "#283058")
        pen.line("M-4-64L-3-48M10-64L10-48M24-64L23-48", 6, RUST, "tail")
        pen.dots([(-3, -43), (10, -43), (23, -43)], 2.8, RUST)
        for x in range(-28, 30, 14):
            pen.shape(box(x - 2, -130, 5, 16, 2), "#a3a7ad", 1.6)


def draw(pen: Pen) -> None:
    hat_shadow(pen)
    clothes(pen)
    hat(pen)
    notes(pen)
