"""What the four leaders share: a suit for a halo, and the way an eye and a glove are inked."""

from kit import DUSK, INK, WHITE, Pen, box, darker, lighter, mix, oval
from kit.bust import sunburst

SPADE = ("M0-100C-30-60-100-30-100 20C-100 70-40 80-10 40Q-10 80-40 100L40 100Q10 80 10 40"
         "C40 80 100 70 100 20C100-30 30-60 0-100Z")
HEART = "M0 100C-30 60-100 20-100-40C-100-100-20-110 0-50C20-110 100-100 100-40C100 20 30 60 0 100Z"
DIAMOND = "M0-110Q40-40 90 0Q40 40 0 110Q-40 40-90 0Q-40-40 0-110Z"
CLUB = (oval(0, -50, 50) + oval(-54, 24, 50) + oval(54, 24, 50)
        + "M-10-20L10-20Q10 70 40 100L-40 100Q-10 70-10-20Z")


def halo(pen: Pen, suit: str, colour: str) -> None:
    """A backdrop with the suit, gilt-edged, as large as the picture."""
    sunburst(pen, mix(colour, INK, 0.22), 18)
    with pen.at(200, 198, scale=1.8):
        emblem = pen.area(suit)
    pen.fill(emblem.buffer(9), darker(colour))
    pen.fill(emblem.buffer(5), "#f3cf78")
    pen.fill(emblem, pen.gradient([(0, lighter(lighter(colour)), 1), (1, colour, 1)]))
    pen.fill(box(-4, 250, 408, 154), pen.gradient([(0, INK, 0), (1, INK, 0.55)]))


def pip(pen: Pen, suit: str, x: float, y: float, size: float, colour: str) -> None:
    with pen.at(x, y, scale=size / 100):
        pen.shape(suit, colour, 1.8, size / 4)


def eye(pen: Pen, outline: str, x: float, y: float, radius: float, iris: str) -> None:
    white = pen.shape(outline, WHITE, 1.6)
    pen.fill(oval(x, y, radius + 1.3), INK, white)
    pen.fill(oval(x, y, radius), iris, white)
    pen.fill(oval(x, y, radius * 0.55), INK, white)
    pen.fill(box(x - 40, y - 34, 80, 30), DUSK, white, 0.28)
    pen.fill(oval(x + radius * 0.4, y - radius * 0.25, radius * 0.28), "#ffffff", white)


def fist(pen: Pen, glove: str, sleeve: str, cuff: str) -> None:
    """A raised hand that grips whatever stands at the origin."""
    pen.shape("M-22 44L32 38Q46 70 52 120L-30 120Q-30 76-22 44Z", sleeve, 3.6, 14)
    pen.shape("M-16 16L24 12Q28 30 40 42Q8 60-28 50Q-18 36-16 16Z", cuff, 3, 9)
    pen.shape("M-18-20Q10-34 26-14Q36 10 22 26Q0 34-18 22Z", glove, 3.2, 8)
    for left, y in ((-22, 18), (-27, 6), (-29, -6), (-26, -18)):
        pen.shape(box(left, y - 6, 34, 13, 6.5), glove, 2.1, 4)
    pen.shape("M26 2Q32-22 16-30Q2-36-6-30Q-8-22 4-19Q12-14 12-2Z", glove, 2.2, 3)
    pen.line("M8-28Q20-26 23-16", 3, lighter(glove))
