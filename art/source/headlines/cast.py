"""The townsfolk, and the scenery that they stand in. A head is 40 wide, round the origin."""

from collections.abc import Sequence

from kit import INK, box, outlines, oval, star
from kit.forms import rim, spokes

from .parts import BLANK, GREY, NEWSPRINT, SPOT, TINT, Burin

CROWNS = {
    "stetson": "M-16-15Q-18-38-7-39L0-35 8-39Q18-36 16-15Z",
    "topper": "M-14-15L-17-46Q0-51 17-46L14-15Z",
    "bowler": "M-17-15C-19-43 19-43 17-15Z",
}
BRIMS = {"stetson": "M-36-26Q-22-16 0-19Q22-16 36-26Q32-9 0-12Q-32-9-36-26Z"}
WHISKERS = {
    "walrus": "M5 5Q-10 2-13 17Q-2 16 5 11Q12 16 22 16Q20 2 5 5Z",
    "waxed": "M5 7Q-4 3-10 8Q-16 9-17 2Q-20 15-6 13L5 10 14 13Q28 14 25 1Q24 9 18 8Q12 3 5 7Z",
    "beard": "M-19 2Q-8 10 4 6Q14 9 21 2Q24 24 14 32L11 28 5 40 0 31-6 35Q-22 22-19 2Z",
    "mask": "M-21 3Q0 7 22 2Q20 20 4 32Q-16 20-21 3Z",
}
AKIMBO = ("M-15 28L-30 44-19 56", "M15 28L30 44 19 56")
STANDING = ("M-8 66L-10 96", "M8 66L10 96")
RUNNING = ("M-6 66L-18 84-38 78", "M6 66L26 74 28 94")


def hat(pen: Burin, kind: str, colour: str) -> None:
    crown = pen.shape(CROWNS[kind], colour, 1.6, 0 if colour in (INK, GREY) else 5)
    pen.fill(box(-20, -25, 40, 5, 1), SPOT if colour != SPOT else INK, crown)
    pen.shape(BRIMS.get(kind, "M-26-21Q0-15 26-21Q26-11 0-12Q-26-11-26-21Z"), colour, 1.6)


def eyes(pen: Burin, mood: str) -> None:
    for x, side in ((-4, -1), (11, 1)):
        if mood in ("asleep", "smug"):
            pen.line(f"M{x - 5}-3Q{x} {2 if mood == 'asleep' else -10} {x + 5}-3", 2.4)
            continue
        wide = mood == "shocked"
        white = pen.shape(oval(x, -4, 6.8 if wide else 5, 8 if wide else 5.5), BLANK, 1.1)
        pen.fill(oval(x + (0.5 if wide else 2), -3.5, 1.8 if wide else 2.5), INK, white)
        if mood == "cross":
            pen.line(f"M{x - side * 6}-5L{x + side * 7}-12", 4)
        elif mood == "sly":
            pen.fill(box(x - 6, -11, 12, 6.5, 1), INK, white)


def head(pen: Burin, mood: str, whiskers: str = "", wears: str = "", felt: str = GREY,
         nose: str = BLANK) -> None:
    """Turned to the right. Moods: plain, glad, smug, sly, cross, shocked and asleep."""
    pen.shape(oval(-20, 1, 4.5, 6), BLANK, 1.4)
    face = pen.shape("M-19-6C-20-28 20-28 20-6C26 12 16 23 2 23C-12 23-22 12-19-6Z", BLANK, 1.7, 4)
    pen.fill(oval(-9, 7, 5, 3.6), TINT)
    pen.fill("M-24-16L-11-16-14-2-24-6Z", INK, face)
    if whiskers == "beard":
        pen.shape(WHISKERS[whiskers], BLANK, 1.5, 5)
    if mood in ("shocked", "asleep"):
        pen.fill(oval(4, 16, 4, 5), INK)
    elif mood in ("glad", "smug"):
        pen.shape("M-7 10Q4 13 16 9Q13 20 4 20Q-4 19-7 10Z", BLANK, 1.3)
        pen.line("M0 12L0 19M5 12L5 20M10 11L10 18", 0.9, taper="none")
    else:
        pen.line("M-4 17Q4 11 12 17" if mood == "cross" else "M-4 14Q4 18 13 13", 2.2)
    eyes(pen, mood)
    if whiskers and whiskers != "beard":
        pen.shape(WHISKERS[whiskers], SPOT if whiskers == "mask" else INK, 1)
    if whiskers != "mask":
        pen.shape(oval(7, 4, 6.5, 4.8), nose, 1.3)
    if wears:
        with pen.at(0, -4 if mood == "shocked" else 0, -4):
            hat(pen, wears, felt)


def arm(pen: Burin, path: str, colour: str, points: bool = False) -> None:
    """A sleeve, and a hand at its end."""
    *_, before, wrist = outlines.trace(path)[0]
    along = (wrist - before) / max(float(((wrist - before) ** 2).sum()) ** 0.5, 0.01)
    x, y = wrist + along * 3
    pen.limb(path, 9, colour)
    if points:
        pen.limb(f"M{x} {y - 2}L{x + along[0] * 14} {y + along[1] * 14 - 2}", 3.6)
    pen.shape(oval(x, y, 6) + oval(x + along[1] * 5, y - along[0] * 5, 2.8), BLANK, 1.4)


def body(pen: Burin, coat: str, arms: Sequence[str] = AKIMBO, legs: Sequence[str] = STANDING,
         girth: float = 20) -> None:
    """It stands on y = 106. The head goes on afterwards."""
    for leg in legs:
        pen.limb(leg, 11, INK if coat == GREY else GREY)
        x, y = outlines.trace(leg)[0][-1]
        with pen.at(x, y, 70 if x < -30 else 0, mirror=-30 <= x < 0):
            pen.shape("M-6-4L6-4 6 2Q18 2 18 9L-6 9Z", INK, 1)
    pen.shape(f"M-15 20L15 20Q{girth + 8} 46 {girth} 72L{-girth} 72Q{-girth - 8} 46-15 20Z", coat,
              1.7, 0 if coat in (INK, GREY) else 7)
    pen.shape("M-8 20L10 20 2 44Z", BLANK, 1)
    pen.shape("M2 27L-5 24-5 32ZM2 27L9 24 9 32Z", INK if coat == SPOT else SPOT, 0.8)
    pen.dots([(2, 51), (2, 61)], 2, BLANK if coat == INK else INK)
    for path in arms:
        arm(pen, path, coat)


def badge(pen: Burin, x: float, y: float, size: float = 9) -> None:
    pen.shape(star(x, y, size, size / 2), SPOT, 1.2)


def sweat(pen: Burin, x: float, y: float) -> None:
    for turn in (0, 42, 84):
        with pen.at(x, y, turn):
            pen.shape("M0-4L3-12Q0-18-3-12Z", BLANK, 1)


def snore(pen: Burin, x: float, y: float) -> None:
    for step, size in ((0, 0.7), (10, 1.1)):
        with pen.at(x + step * 0.7, y - step * 1.2, -10, size):
            pen.line("M-4-4L4-4-4 4 4 4", 1.8, taper="none")


def cloud(pen: Burin, x: float, y: float, scale: float, colour: str = BLANK) -> None:
    with pen.at(x, y, scale=scale):
        pen.shape(oval(-15, 3, 9, 7) + oval(-3, -4, 12, 11) + oval(13, 1, 11, 9) +
                  oval(0, 5, 14, 6), colour, 1.3, 3)


def cobweb(pen: Burin, x: float, y: float, turn: float, scale: float = 1) -> None:
    with pen.at(x, y, turn, scale):
        pen.line("M0 0L36 3M0 0L30 19M0 0L18 30M0 0L3 36M30 2Q22 8 25 16Q16 16 15 25Q8 22 2 30"
                 "M17 1Q12 5 14 9Q9 9 8 14Q5 12 1 17", 1, taper="none")


def outdoors(pen: Burin, horizon: float = 150, sun: tuple[float, float] = (150, 110)) -> None:
    """A ruled sky, a low sun, two mesas and the dirt."""
    pen.rule(box(0, 0, 300, 44), 0, 3, 0.5)
    pen.rule(box(0, 44, 300, 40), 0, 6, 0.4)
    pen.fill(oval(*sun, 62), TINT)
    with pen.at(0, horizon):
        pen.shape("M-4 0L8-10 12-28 40-28 46-12 66 0ZM226 0L246-10 250-22 268-22 270-34 290-34 "
                  "304 0Z", NEWSPRINT, 0.9, 9)
    ground(pen, horizon)


def ground(pen: Burin, horizon: float) -> None:
    pen.shape(box(-9, horizon, 320, 90), NEWSPRINT, 1.2)
    pen.rule(box(0, horizon, 300, 9), 0, 2.2, 0.6)
    pen.line("".join(f"M{i * 67 % 290} {horizon + 14 + i * 11 % 36}L{i * 67 % 290 + 22} "
                     f"{horizon + 14 + i * 11 % 36}" for i in range(14)), 1.4)


def indoors(pen: Burin, floor: float = 164) -> None:
    """Striped wallpaper, with the lamplight on it."""
    pen.rule(pen.plate - pen.area(oval(150, 100, 112, 92)), 90, 3.4, 0.6)
    pen.fill(oval(150, 100, 106, 86), TINT)
    ground(pen, floor)


def sensation(pen: Burin, x: float = 150, y: float = 100) -> None:
    """A blast, and lines that rush in on it."""
    pen.fill(star(x, y, 108, 80, 15), TINT)
    pen.line(spokes(x, y, 260, 104, 45) + spokes(x, y, 260, 128, 45, 4), 2.2, taper="tail")


def shade(pen: Burin, x: float, y: float, width: float) -> None:
    """What something casts on the ground."""
    pen.rule(oval(x, y, width, 6), 0, 2, 1.1)


def boards(pen: Burin, outline: str, colour: str = BLANK, turn: float = 0) -> None:
    pen.rule(pen.shape(outline, colour, 1.8, 6), turn, 9, 0.9)


def bricks(pen: Burin, outline: str) -> None:
    wall = pen.shape(outline, BLANK, 2, 8)
    pen.rule(wall, 0, 12, 0.8)
    pen.line("".join(f"M{x + y % 24} {y}L{x + y % 24} {y + 12}" for y in range(4, 200, 12)
                     for x in range(0, 300, 24)), 0.8, INK, "none", wall)


def wheel(pen: Burin, x: float, y: float, radius: float) -> None:
    pen.line(spokes(x, y, 1, radius - 1, 10), 2, taper="none")
    pen.shape(rim(pen, oval(x, y, radius), 4) | pen.area(oval(x, y, 4)), SPOT, 1.4)


def money(pen: Burin, x: float, y: float, radius: float = 6) -> None:
    pen.shape(oval(x, y, radius), SPOT, 1.2)
    pen.fill(rim(pen, oval(x, y, radius * 0.7), 0.9), BLANK)
