"""The few lines of a turn's story that concern one nation."""

from collections.abc import Iterator, Sequence

from engines.civilization.model import events as ev
from engines.civilization.model.grid import Cell
from engines.civilization.model.state import Party
from engines.civilization.model.view import CivView
from engines.civilization.text.captures import lasting_captures
from engines.civilization.text.cities import known_party, place_name
from engines.civilization.text.digest import fallen
from engines.civilization.text.story import story
from engines.core.events import Event
from engines.core.phrases import Arg, Phrase

MOST_EVENTS = 3
MOST_NAMED = 8

_DEEDS = (ev.CityFounded, ev.Learned, ev.GovernmentChanged, ev.Razed, ev.Assimilated)
"""A nation's own doings that are worth a reminder, the weightiest first."""


def news(view: CivView, events: Sequence[Event]) -> list[Phrase]:
    """Deeds, battles and land are summed up. Of the rest, only the gravest is told."""
    if view.seat not in view.stocks:
        return story(view, events)
    ranked = [(rank, n) for n, event in enumerate(events) if (rank := _rank(view, event))]
    kept = sorted(place for _, place in sorted(ranked)[:MOST_EVENTS])
    lines = [
        *_own_deeds(view, events),
        *(line for place in kept for line in story(view, [events[place]])),
        *_battles(view, events),
        *_land(view, events),
        *_idle_trade(view, events),
    ]
    if len(ranked) > len(kept):
        lines.append(Phrase("news-more", count=len(ranked) - len(kept)))
    return lines


def _idle_trade(view: CivView, events: Sequence[Event]) -> list[Phrase]:
    """What cuts a route may be out of sight, so this goes by what was paid."""
    paid = [e for e in events if isinstance(e, ev.IncomePaid) and e.seat == view.me]
    trading = view.nations[view.me].trade and view.rules.trade_wealth
    idle = paid and trading and not paid[-1].income["wealth"].get("trade")
    return [Phrase("trade-earned-nothing")] if idle else []


def _own_deeds(view: CivView, events: Sequence[Event]) -> list[Phrase]:
    deeds = [event for event in events if isinstance(event, _DEEDS) and event.seat == view.me]
    deeds.sort(key=lambda deed: _DEEDS.index(type(deed)))
    lines = story(view, deeds[:MOST_NAMED])
    if len(deeds) > MOST_NAMED:
        return [Phrase("news-and-more", line=line, count=len(deeds) - MOST_NAMED) for line in lines]
    return lines


def _rank(view: CivView, event: Event) -> int | None:
    """From 1 for the gravest. `None` if it does not concern the nation, or is summed up."""
    me = view.me
    match event:
        case ev.GameEnded() | ev.Eliminated():
            return 1
        case ev.WarDeclared() if me in (event.seat, event.party):
            return 1
        case ev.Devastated() if _bombed(view, event):
            return 1
        case ev.TreatyCancelled() | ev.TreatyMade() if me in (event.seat, event.party):
            return 2
        case ev.Edited(value=None):  # The nation is also told the value itself.
            return None
        case ev.Shortfall() | ev.StatusEarned() | ev.Edited() if event.seat == me:
            return 2
        case ev.ResourceGiven() | ev.TechGiven() | ev.CellGiven() if event.to == me:
            return 3
        case ev.Revolted(succeeded=False) | ev.UnrestStirred() if event.target == me:
            return 4
        case ev.SentHome() if event.unit.seat == me:
            return 4
        case ev.Blocked() | ev.OfferFailed() | ev.Revolted(succeeded=False) if event.seat == me:
            return 4
        case ev.BombDropped() | ev.WarDeclared(party=int()):
            return 5
    return None


def _bombed(view: CivView, event: ev.Devastated) -> bool:
    tile = view.tiles.get(event.cell)
    return bool(tile and tile.owner == view.me) or any(f.party == view.me for f in event.lost)


def _battles(view: CivView, events: Sequence[Event]) -> Iterator[Phrase]:
    results: list[tuple[Cell, bool]] = []
    foes: list[Party] = []
    lost = destroyed = 0
    for battle in (event for event in events if isinstance(event, ev.Battle)):
        parties = [f.party for f in (*battle.attackers, *battle.defenders, *battle.drowned)]
        if view.me in parties:
            attacking = battle.seat == view.me
            others = [party for party in parties if (party == battle.seat) != attacking]
            lost += sum(f.party == view.me for f in fallen(battle))
            destroyed += sum(f.party in others for f in fallen(battle))
            results.append((battle.cell, battle.won == attacking))
            foes += others
    if results:
        yield Phrase(
            "news-battle" if len(results) == 1 else "news-battles",
            cell=place_name(view, results[0][0]),
            count=len(results),
            won=sum(won for _, won in results),
            names=[known_party(view, party) for party in dict.fromkeys(foes)][:4],
            lost=lost,
            destroyed=destroyed,
        )


def _land(view: CivView, events: Sequence[Event]) -> Iterator[Phrase]:
    captures = lasting_captures(view, events)
    finds = (e for e in events if isinstance(e, ev.Explored) and e.finding == "treasure")
    cells = {
        "news-treasure": [find.cell for find in finds if find.seat == view.me],
        "news-taken": [capture.cell for capture in captures if capture.seat == view.me],
        "news-overrun": [capture.cell for capture in captures if capture.loser == view.me],
    }
    yield from (Phrase(key, cells=_some(view, found)) for key, found in cells.items() if found)


def _some(view: CivView, cells: Sequence[Cell]) -> Arg:
    places, more = [place_name(view, cell) for cell in cells[:MOST_NAMED]], len(cells) - MOST_NAMED
    return Phrase("news-and-more", line=places, count=more) if more > 0 else places
