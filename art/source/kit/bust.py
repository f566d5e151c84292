"""What the rig fixes for every portrait, so that any job fits over any trait."""

import math

from .colours import DUSK, INK, WHITE, mix
from .outlines import Shape, box, oval
from .pen import Pen

SHOULDERS = ("M38 410C40 362 56 330 92 318L150 296C172 322 232 322 254 296"
             "L306 316C340 328 356 362 360 410Z")


def sunburst(pen: Pen, colour: str, rays: int) -> None:
    """A trait's backdrop, before its own scenery."""
    pen.fill(box(-4, -4, 408, 408), colour)
    wedges = ""
    for i in range(rays):
        first, last = math.tau * i / rays, math.tau * (i + 0.5) / rays
        wedges += (f"M205 190L{205 + 340 * math.cos(first)} {190 + 340 * math.sin(first)} "
                   f"{205 + 340 * math.cos(last)} {190 + 340 * math.sin(last)}Z")
    pen.fill(wedges, mix(colour, WHITE, 0.1))
    pen.fill(oval(205, 190, 158), WHITE, opacity=0.22)
    pen.hatch((-6, 4), (-6, 84), 11, (60, 0), 1.6, INK, 0.3)
    pen.hatch((406, 4), (406, 84), 11, (-60, 0), 1.6, INK, 0.3)


def long_johns(pen: Pen, colour: str) -> Shape:
    """What a trait wears until a job dresses it."""
    body = pen.shape("M76 410C78 368 94 340 122 330L160 312C180 334 226 334 244 312"
                     "L282 328C310 338 324 368 326 410Z", colour, 3.8, 16)
    pen.feather(body, 346, 404, 26)
    pen.line("M150 320C176 350 230 350 254 320M196 346L195 404M216 346L217 404", 2.6)
    pen.line("M122 372Q128 388 126 404M286 372Q281 388 283 404", 2.8)
    pen.shape(oval(206, 362, 4.5) + oval(206, 386, 4.5), WHITE, 1.8)
    return body


def hat_shadow(pen: Pen) -> None:
    """The only thing that a job draws on the face."""
    pen.fill("M133 110L272 110 274 132C220 122 160 128 130 146Z", DUSK, opacity=0.3)


def coat(pen: Pen, colour: str) -> Shape:
    """The least that a job's clothes must cover."""
    body = pen.shape(SHOULDERS, colour, 4.2, 20)
    pen.feather(body, 334, 404, 32)
    return body
