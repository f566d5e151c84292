"""The rivals' tells. Each is a clear sheet in two poses, 0 and 1, which the game alternates.

A job's prop is on the right, so the free hand comes from the left, in a white glove and larger than
life. It must read at 100 pixels, and from the first pose alone.
"""

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager

from jobs.hands import Arm, fist, forearm, pinch, point
from kit import BRASS, INK, Pen, box, oval
from leaders.acting import GOLD, WATER, sparkle, sweat

GLOVE = "#ffffff"


def arm(sleeve: str) -> Arm:
    return Arm(GLOVE, sleeve)


def hand_at(pen: Pen, x: float, y: float, turn: float, sleeve: str,
            scale: float = 1.3) -> AbstractContextManager[None]:
    """Places a hand, on an arm that is long enough to leave the picture."""
    with pen.at(x, y, turn, scale, mirror=True), pen.at(6, 33, -7):
        forearm(pen, arm(sleeve), 300)
    return pen.at(x, y, turn, scale, mirror=True)


def flurry(pen: Pen, path: str) -> None:
    """Lines of movement, edged so that they show on any backdrop."""
    pen.shape(pen.stroke(path, 7, "both"), GOLD, 2)


def nose(pen: Pen, pose: int) -> None:
    """Rubs a nose that glows like a stove."""
    pen.shape(oval(226, 204, 25 + 3 * pose, 22 + 2 * pose), "#f0483c", 3, 6)
    pen.fill(oval(234, 196, 7, 5), "#ffffff")
    with hand_at(pen, 128 + 10 * pose, 268 - 16 * pose, 50 + 8 * pose, "#3f62a0"):
        point(pen, arm("#3f62a0"))
    flurry(pen, "M262 176L288 160M268 204L300 202M262 230L288 246" if pose else
           "M258 182L276 170M262 206L284 205M258 226L276 238")


def collar(pen: Pen, pose: int) -> None:
    """Hooks a finger in the collar, and lets out steam."""
    reach = 96 - 26 * pose
    pen.shape(f"M214 312L{reach} 270Q{reach - 12} 286 {reach} 304L210 338Z", GLOVE, 3.2, 6)
    for x, y, size in ((110, 232, 20), (84, 190 - 10 * pose, 27), (56, 132 - 18 * pose, 35)):
        puff = oval(x, y, size, size * 0.7) + oval(x - size * 0.4, y - size * 0.5, size * 0.6) + \
            oval(x + size * 0.4, y - size * 0.45, size * 0.55)
        pen.shape(puff, "#f4f0ff", 2.6, 5, "#c8c0e0")
    with hand_at(pen, reach - 10, 318, 24, "#2b2733"), fist(pen, arm("#2b2733")):
        pass


def coin(pen: Pen, pose: int) -> None:
    """Flips a coin, and never takes his eye off it."""
    y, height = ((150, 46), (74, 20))[pose]
    flurry(pen, f"M66 250L62 {y + 62}M90 246L90 {y + 56}M114 250L118 {y + 62}")
    pen.shape(oval(90, y + 7, 48, height), BRASS, 3.4)
    pen.shape(oval(90, y, 48, height), GOLD, 3)
    pen.line(oval(90, y, 33, height * 0.68), 3.4, BRASS, "none")
    sparkle(pen, 126, y - height * 0.7, 22)
    with hand_at(pen, 86, 306 - 10 * pose, 6, "#3a3f52", 1.2), fist(pen, arm("#3a3f52")):
        pass


def handkerchief(pen: Pen, pose: int) -> None:
    """Dabs at the eye that is not there."""
    x, y = 140 + 12 * pose, 236 - 14 * pose
    with pen.at(x, y, 8 * pose):
        cloth = pen.shape("M-4-10C-30-40-20-76 10-84C30-96 66-78 58-48C76-10 70 40 52 86"
                          "L22 58-6 84Z", GLOVE, 3.4, 9, "#d4d0e8")
        pen.fill(cloth.difference(cloth.buffer(-8)), "#b060c8")
        pen.line("M8-20Q14-52 30-66M20-10Q44 14 40 52", 2.6)
    with hand_at(pen, x - 16, y + 16, 28, "#2b2733", 1.15), fist(pen, arm("#2b2733")):
        pass
    sweat(pen, (92 - 22 * pose, 150 - 6 * pose, 100, 1.5), (104 - 30 * pose, 106, 130, 1.2))


def hat(pen: Pen, pose: int) -> None:
    """Fiddles with the brim of his hat."""
    with pen.at(122, 112 + 12 * pose, 4 - 8 * pose, 1.35, mirror=True):
        with pinch(pen, arm("#c8322c")):
            pass
    flurry(pen, "M296 84Q316 104 300 130M322 70Q348 104 326 144" if pose else
           "M292 70Q312 90 296 116")


def whistle(pen: Pen, pose: int) -> None:
    """Whistles, as the innocent do."""
    flurry(pen, "M176 252Q140 262 112 240M178 268Q134 290 92 268")
    for x, y, turn, colour in ((62, 226, -14, GOLD), (96, 140, 10, "#ffffff"),
                               (42, 84, -8, WATER)):
        with pen.at(x + 10 * pose, y - 16 * pose, turn * (1 - 2 * pose), 1.3):
            note = oval(0, 0, 19, 14) + box(10, -54, 9, 54) + \
                "M12-56C26-50 44-42 36-16C32-30 24-34 12-36Z"
            pen.shape(note, colour, 4)


def watch(pen: Pen, pose: int) -> None:
    """Consults a watch, in the open."""
    x, y = 84, 226 - 8 * pose
    pen.shape(pen.stroke(f"M{x + 30} {y + 40}Q150 380 196 350", 6), GOLD, 2)
    with hand_at(pen, x - 6, y + 74, 8, "#4a5568", 1.2), fist(pen, arm("#4a5568")):
        pass
    pen.shape(box(x - 10, y - 76, 20, 22, 5), BRASS, 3)
    pen.shape(oval(x, y, 58), GOLD, 3.6, 7, BRASS)
    pen.shape(oval(x, y, 45), "#fffaf0", 2)
    pen.dots([(x + 36 * math.cos(i * math.tau / 12), y + 36 * math.sin(i * math.tau / 12))
              for i in range(12)], 2.6)
    pen.line(f"M{x} {y}L{x - 18} {y - 14}", 7, INK, "none")
    pen.line(f"M{x} {y}L{x + 14 + 18 * pose} {y - 32 + 22 * pose}", 5, "#e8482c", "none")
    flurry(pen, f"M{x - 44} {y - 62}L{x - 60} {y - 84}M{x + 40} {y - 64}L{x + 52} {y - 88}")


def fan(pen: Pen, pose: int) -> None:
    """Flutters a fan, up to the eyes."""
    ribs = [(140 * math.sin(i * 0.26), -140 * math.cos(i * 0.26)) for i in range(-4, 5)]
    with pen.at(168, 340, 20 - 20 * pose):
        leaf = pen.area("M0 0" + "".join(f"L{x} {y}" for x, y in ribs) + "Z")
        lace = pen.area("".join(oval(x * 0.97, y * 0.97, 19) for x, y in ribs))
        pen.shape(lace, "#ffffff", 3)
        pen.shape(leaf, "#e0386c", 3, 10)
        pen.line("".join(f"M0 0L{x} {y}" for x, y in ribs), 3.4, GOLD, "none", leaf)
    with hand_at(pen, 160, 356, 24, GLOVE, 1), fist(pen, arm(GLOVE)):
        pass


def drawings() -> Iterator[tuple[str, Pen]]:
    for gesture in (nose, collar, coin, handkerchief, hat, whistle, watch, fan):
        for pose in (0, 1):
            pen = Pen(tolerance=0.22)
            gesture(pen, pose)
            yield f"{gesture.__name__}-{pose + 1}", pen
