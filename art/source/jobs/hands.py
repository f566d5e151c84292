"""Gloved hands for the jobs. Place, turn and mirror one with `pen.at`.

A pose that holds something is a context manager, and what is drawn inside it is held:

    with pen.at(334, 342, 4), fist(pen, Arm(glove=WHITE, sleeve=RUST)):
        pickaxe(pen)
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from kit import Pen, lighter


class Arm(NamedTuple):
    """An arm's colours. Without a `cuff`, the cuff is part of the glove."""

    glove: str
    sleeve: str
    cuff: str = ""


def forearm(pen: Pen, arm: Arm, length: float = 130) -> None:
    """A cuff at the origin, and a sleeve that runs down from it."""
    pen.shape(f"M-23 8L23 8Q34 50 36 {length}L-34 {length}Q-32 50-23 8Z", arm.sleeve, 3.6, 12)
    pen.line("M-22 34Q-6 44 14 38M2 52Q14 54 25 47", 2.4)
    pen.shape("M-20-3Q0 3 21-3L33 18Q0 29-32 18Z", arm.cuff or arm.glove, 3, 6)
    pen.hatch((-20, 14), (18, 14), 5, (5, 0), 2)


@contextmanager
def fist(pen: Pen, arm: Arm) -> Iterator[None]:
    """A fist round a handle that runs up x=0. It hides y=-32 to 28; the arm comes from below."""
    pen.shape("M-22-16C-4-30 24-26 30-6C34 10 28 24 24 36L-12 38C-24 22-28 2-22-16Z",
              arm.glove, 3.2, 8)
    with pen.at(6, 33, -7):
        forearm(pen, arm)
    yield
    pen.shape("M24-26C10-32-8-30-11-22Q-13-15-7-13C-18-10-17 1-9 2C-17 6-14 16-6 16"
              "C-10 24-4 29 4 28C20 28 32 22 33 12Q38 4 34-3Q37-12 31-16Q31-24 24-26Z",
              arm.glove, 2.8, 5)
    pen.line("M-8-13Q8-17 25-12M-10 2Q8-1 27 2M-7 16Q8 14 24 14", 2.6)
    pen.line("M8-24Q18-25 25-20M14-8Q24-9 30-5", 2.6, lighter(arm.glove))
    pen.shape("M-24 8C-36-6-32-28-18-36C-8-42 4-38 2-30C0-24-10-24-13-16Q-14-2-24 8Z",
              arm.glove, 2.8, 5)


@contextmanager
def palm(pen: Pen, arm: Arm) -> Iterator[None]:
    """An open palm under a load that rests on y=0, x=-45 to 35. The arm comes from below."""
    pen.shape("M-6 14C-22 10-40 0-42-8C-40-16-30-12-22-6C-30-16-20-22-12-12L14 6Z", arm.glove, 2.6)
    yield
    pen.shape("M-4 46C-8 34-22 30-34 22C-46 16-58 6-55-1C-51-7-42 0-32 4C-16 8 2 8 14 3"
              "C22 0 26-14 35-14C45-12 42 2 40 12C38 26 34 34 34 46Z", arm.glove, 3, 6)
    pen.line("M-46 6Q-32 16-16 18M8 14Q16 24 28 22", 2.4)
    pen.line("M35-8Q37 2 33 12", 2.8, lighter(arm.glove))
    with pen.at(15, 44, -4):
        forearm(pen, arm)


@contextmanager
def pinch(pen: Pen, arm: Arm) -> Iterator[None]:
    """Finger and thumb meet at the origin, the other fingers cocked. The wrist is at (38, 48)."""
    pen.shape("M40 8C48-6 52-20 60-24C70-26 70-16 66-8L56 24Z", arm.glove, 2.6, 3)
    pen.shape("M28-4C30-20 30-36 38-41C48-44 50-34 49-24L48 14Z", arm.glove, 2.6, 3)
    pen.shape("M22-10C16-20 6-30 8-38C14-47 23-40 28-32L42 2Z", arm.glove, 2.6, 3)
    yield
    hand = pen.area("M-4-2C-8-12 6-24 22-22C42-18 58 4 59 22C60 34 58 42 58 50L20 52"
                    "C16 40-2 28-6 10C-7 4-4 2-1 1Z")
    gap = pen.area("M3-1C10-8 22-10 27 0C32 12 24 20 17 16C12 12 10 4 3-1Z")
    pen.shape(hand.difference(gap), arm.glove, 2.8, 4)
    pen.line("M-5 1L6 0M38 12Q42 22 40 32M47 10Q51 20 49 30", 2.2)
    with pen.at(39, 49, -6):
        forearm(pen, arm, 230)


@contextmanager
def hang(pen: Pen, arm: Arm) -> Iterator[None]:
    """Fingers hooked over a handle that runs along y=0. The arm comes in from the right."""
    pen.shape("M-22-10C-18-32 8-36 26-28L48-20 40 18 10 12Z", arm.glove, 3.2, 6)
    with pen.at(42, -2, -68):
        forearm(pen, arm)
    yield
    pen.shape("M-27-8C-28-22-18-26-13-21Q-6-30 2-23Q10-29 16-21Q27-24 28-10L27 6C26 15 16 15 15 8"
              "C14 18 2 18 1 10C-1 19-12 18-13 9C-16 16-27 14-27 4Z", arm.glove, 2.8, 5)
    pen.line("M-13-16L-13 10M1-17L1 11M15-16L15 9", 2.6)
    pen.line("M-7-19L-5-8M8-19L10-8M21-16L23-6", 2.6, lighter(arm.glove))


def point(pen: Pen, arm: Arm) -> None:
    """A forefinger raised to (-10, -72). The arm comes from below."""
    pen.shape("M-12 38C-26 24-27 0-21-16L-19-62C-19-76-2-76-2-62L0-26Q10-32 16-22Q26-26 29-14"
              "Q38-14 37 0C36 16 28 24 25 36Z", arm.glove, 3.2, 6)
    pen.line("M0-28L1-4M15-22L14 0M28-14L26 4M-15-44L-6-45M0 0Q8 6 14-1Q20 8 27 2", 2.4)
    pen.line("M-7-66L-6-50", 2.8, lighter(arm.glove))
    pen.shape("M-24 10C-28-4-18-12-4-10C8-10 14-2 8 4C4 7-4 4-8 8Q-8 18-14 22Z", arm.glove, 2.4, 4)
    with pen.at(6, 33, -7):
        forearm(pen, arm)


def spread(pen: Pen, arm: Arm) -> None:
    """A flat hand, palm outwards, fingers spread up to y=-62. The arm comes from below."""
    pen.shape("M-16 38C-22 26-34 16-44 2C-50-8-40-14-33-7L-22 2-31-44C-32-56-18-58-16-46L-9-20"
              "-8-56C-7-67 7-66 7-55L8-20 17-50C21-60 33-56 31-45L23-13 37-31C44-38 53-31 47-22"
              "L32 4C32 18 26 26 24 38Z", arm.glove, 3.2, 5)
    pen.line("M-18 2Q-2 8-2 26M-10-8Q8-12 24-2M6 6Q16 6 22 12", 2.4)
    with pen.at(4, 35, -3):
        forearm(pen, arm)
