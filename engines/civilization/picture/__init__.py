"""The map as a PNG with its alt text, from a view and the events that its viewer may see."""

from collections.abc import Sequence

from engines.civilization.model.view import CivView
from engines.civilization.picture.alt import describe
from engines.civilization.picture.area import overview, zoom
from engines.civilization.picture.page import draw_page
from engines.civilization.picture.scene import compose
from engines.core.displays import Picture
from engines.core.events import Event
from engines.core.orders import Order
from engines.core.phrases import Phrase, Say


def draw_map(
    view: CivView,
    say: Say,
    title: Phrase,
    events: Sequence[Event] = (),
    orders: Sequence[Order] = (),
    area: str | None = None,
) -> Picture:
    scene, heading = compose(view, events, orders, say), say(title)
    window = zoom(view, area) if area and area.strip() else overview(scene, view.grid)
    png = draw_page(view, scene, window, heading, say)
    return Picture(png, describe(view, scene, window, heading, say))
