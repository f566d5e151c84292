"""The five buildings as one layer, their lights as another, and the bars of the cell."""

from collections.abc import Iterator

from kit import Pen

from .depot import draw_depot
from .estate import draw_estate
from .laboratory import draw_laboratory
from .saloon import draw_saloon
from .sheriff import draw_sheriff, jail_bars
from .site import Site


def drawings() -> Iterator[tuple[str, Pen]]:
    site = Site()
    with site.posed(move=(0, -54), scale=0.904):  # as the land is laid
        for build in (draw_depot, draw_estate, draw_laboratory):
            build(site)
    with site.posed(move=(-6, -124)):
        draw_sheriff(site)
    with site.posed(move=(-134, -124)):
        draw_saloon(site)
    yield "buildings", site.day
    yield "lights", site.night
    yield "jail-bars", jail_bars()
