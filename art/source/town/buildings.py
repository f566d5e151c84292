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
    for build in (draw_depot, draw_estate, draw_laboratory, draw_sheriff, draw_saloon):
        build(site)
    yield "buildings", site.day
    yield "lights", site.night
    yield "jail-bars", jail_bars()
