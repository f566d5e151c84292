"""The drawing kit: centre lines go in, plain filled SVG paths come out."""

from .colours import BRASS, DUSK, INK, PAPER, RUST, SAGE, TEAL, WHITE, darker, lighter, mix
from .outlines import Shape, box, oval, star
from .pen import Pen

__all__ = [
    "BRASS", "DUSK", "INK", "PAPER", "RUST", "SAGE", "TEAL", "WHITE",
    "Pen", "Shape", "box", "darker", "lighter", "mix", "oval", "star",
]
