"""Players that lean on one trick. Each gives its own orders first, and `hard` fills in the rest."""

from engines.civilization import orders as civ
from engines.civilization.model.grid import distance
from engines.civilization.orders.wonder import BuildWonder
from engines.civilization.strategy.player import plan
from engines.civilization.strategy.shared.draft import Draft
from engines.civilization.strategy.shared.funding import fund
from engines.civilization.strategy.shared.temper import Temper

RUTHLESS = Temper(ruthless=True)


def player(first=None, last=None, never=(), temper=RUTHLESS):
    def orders(view, rng):
        draft = Draft(view, temper=temper)
        if first:
            first(draft)
        draft.busy |= set(draft.ledger.plans.routes)
        own = len(draft.orders)
        plan(draft, rng)
        if last:
            last(draft)
        return draft.orders[:own] + [o for o in draft.orders[own:] if not isinstance(o, never)]

    return orders


def learn(draft, *techs):
    """The first that is not known, if it can be paid for."""
    for tech in techs:
        order = civ.Research(tech)
        if price := draft.quote(order):
            fund(draft, price, ["wealth", "culture"])
            draft.give(order)
            return


def leader(draft):
    return max(draft.ledger.rivals(), key=draft.view.scores.__getitem__)


def neighbours(draft):
    own = draft.board.held(draft.seat)
    near = {cell for held in own for cell in draft.view.grid.neighbours[held]}
    return [seat for seat in draft.ledger.rivals() if near.intersection(draft.board.held(seat))]


def rush(draft):
    """Every army makes for the nearest foreign city, through the first half of the game."""
    draft.give(civ.Start("iron_weapons"))
    cities = [cell for seat in draft.ledger.rivals() for cell in draft.board.cities(seat)]
    if not (cities and draft.cities() and 1 < draft.view.turn <= draft.rules.turns // 2):
        return
    learn(draft, "horseback_riding", "catapults")
    home = draft.cities()[0]
    goal = min(cities, key=lambda cell: distance(home, cell))
    draft.give(civ.War(draft.board.tiles[goal].holder))
    draft.give_all(map(civ.Assimilate, draft.board.occupied(draft.seat)))
    while draft.give(civ.BuildArmy(min(draft.cities(), key=lambda cell: distance(goal, cell)))):
        pass
    draft.give_all(civ.Move((number,), (goal,)) for number in draft.ledger.units)


def bomb(draft):
    """As many as it can pay for, on the leader's best cities."""
    board = draft.board
    learn(draft, "atomic_weapons")
    cities = board.cities(leader(draft)) if draft.knows_how("bomb") else []
    for city in sorted(cities, key=lambda cell: not board.tiles[cell].wonder):
        if fund(draft, draft.rules.prices.bomb, ["culture"]) and draft.give(civ.BuildBomb()):
            draft.give(civ.Nuke(city))


def stockpile(draft):
    """Bombs are kept for the last turn, when nobody can answer."""
    board = draft.board
    learn(draft, "atomic_weapons")
    while draft.give(civ.BuildBomb()):
        pass
    if not draft.turns_left:
        cities = sorted(board.cities(leader(draft)), key=lambda cell: not board.tiles[cell].wonder)
        draft.give_all(map(civ.Nuke, cities))


def revolt(draft):
    draft.give(civ.Start("religion"))
    learn(draft, "communism", "art")
    draft.give(civ.Govern("communism"))
    for seat in neighbours(draft):
        draft.give_all(civ.Cancel(seat, kind) for kind in draft.board.treaties(draft.seat, seat))
    for order in list(civ.Revolt.candidates(draft.ledger)):
        if (price := draft.quote(order)) and fund(draft, price, ["wealth"]):
            draft.give(order)


def study(draft):
    draft.give(civ.Start("philosophy"))
    draft.give(civ.Govern("democracy"))
    if len(draft.cities()) > 2:
        learn(draft, "education", "printing", "democracy", *draft.rules.technologies)


def befriend(draft):
    for seat in draft.ledger.rivals():
        draft.give_all([civ.Treaty(seat, "peace"), civ.Treaty(seat, "trade")])


def make_war(draft):
    if draft.view.turn >= draft.rules.turns // 2:
        draft.give_all(map(civ.War, neighbours(draft)))


def betray(draft):
    if not draft.turns_left:
        draft.give_all(map(civ.War, draft.ledger.rivals()))


hard = player()
_hoarding = player(never=(BuildWonder, civ.Convert, civ.InspireCity, civ.Revolt, civ.BuildBomb))
_unlearned = player(never=(civ.Research,))


def hoard(view, rng):
    return (_hoarding if view.turn > view.rules.turns // 3 else hard)(view, rng)


def lie_low(view, rng):
    """It saves its science for the last turn, so as not to look like the leader."""
    return (_unlearned if 0 < view.rules.turns - view.turn < 4 else hard)(view, rng)


def surprise(view, rng):
    """Where `hard` would give a turn's warning, it attacks at once."""
    usual = hard(view, rng)
    victims = [o.party for o in usual if isinstance(o, civ.Cancel) and isinstance(o.party, int)]
    if not victims:
        return usual
    return player(lambda draft: draft.give_all(map(civ.War, dict.fromkeys(victims))))(view, rng)


def give_up(view, rng):
    return hard(view, rng) if view.turn <= view.rules.turns // 2 else []


def opening(tech):
    return player(first=lambda draft: draft.give(civ.Start(tech)))


TRICKS = {
    "rush": player(rush),
    "bombs": player(bomb),
    "spare-bombs": player(last=bomb),
    "last-bombs": player(stockpile),
    "revolts": player(revolt, never=(civ.Treaty,)),
    "science": player(study),
    "hoard": hoard,
    "turtle": player(befriend, temper=Temper(peaceful=True)),
    "war": player(make_war, never=(civ.Treaty,)),
    "betrayal": player(betray),
    "surprise": surprise,
    "lie-low": lie_low,
    "quitter": give_up,
}
