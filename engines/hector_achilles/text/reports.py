"""The position in words: what there is to decide, and how the sides stand."""

from engines.core.displays import Standing, Topic
from engines.core.phrases import Arg, Phrase, Term
from engines.core.seats import Seat
from engines.hector_achilles.model.battle import Battle, PlayedCard
from engines.hector_achilles.model.cards import (
    FRONT,
    PILES,
    SEATS,
    SIDES,
    name_pile,
    name_troop,
    name_troops,
)
from engines.hector_achilles.model.events import verdict
from engines.hector_achilles.model.ruleset import Rules
from engines.hector_achilles.model.view import TroyView


def standings(view: TroyView) -> list[Standing]:
    """By troops left, except that the winner comes first."""
    winners = view.progress.winners
    return [
        Standing(seat, view.troops_left(seat), _detail(view, seat))
        for seat in sorted(SEATS, key=lambda seat: (seat not in winners, -view.troops_left(seat)))
    ]


def _detail(view: TroyView, seat: Seat) -> Phrase:
    armies = sum(army in view.camps[seat].piles for army in FRONT)
    return Phrase("standing-detail", side=Term(SIDES[seat]), armies=armies)


def situation(view: TroyView) -> list[Phrase]:
    battle, lines = view.battle, []
    if battle and battle.joined:
        lines += [_tally(view, battle, seat) for seat in SEATS]
        lines += [line for seat in SEATS for line in _hand(view, battle, seat)]
    return [*lines, decision(view)]


def _tally(view: TroyView, battle: Battle, seat: Seat) -> Phrase:
    name, total = view.progress.names[seat], battle.total(seat, view.rules)
    return Phrase("situation-tally", name=name, total=total, colour=Term(battle.fate(seat)))


def _hand(view: TroyView, battle: Battle, seat: Seat) -> list[Phrase]:
    hand, rules = view.camps[seat].hand, view.rules
    if hand is None:
        return []
    colours = [Term(colour) for colour in battle.scoring_colours(seat, hand.hero, rules)]
    return [
        describe_hand(view, seat),
        Phrase("situation-score", score=battle.score(seat, hand.hero, rules), colours=colours),
    ]


def decision(view: TroyView) -> Phrase:
    if view.progress.over:
        return verdict(view, next(iter(view.progress.winners), None))
    name, battle = view.progress.names[view.progress.awaited[0]], view.battle
    if battle is None:
        return Phrase("situation-attack", name=name)
    return Phrase(
        f"situation-{battle.stage}",
        name=name,
        round=battle.round,
        rounds=view.rules.rounds,
        tile=[Term(colour) for colour in battle.tile],
    )


def briefing(view: TroyView) -> list[Phrase]:
    lines = []
    for seat, camp in enumerate(view.camps):
        lines.append(describe_camp(view, seat))
        if view.battle and view.battle.lines[seat]:
            lines.append(Phrase("briefing-played", cards=name_line(view.battle, seat, view.rules)))
        if camp.lost or camp.fallen:
            cards: list[Arg] = [*map(name_troop, sorted(camp.lost)), *map(Term, camp.fallen)]
            lines.append(Phrase("briefing-lost", cards=cards))
        if camp.hand and camp.hand.discarded:
            lines.append(Phrase("briefing-discarded", cards=name_troops(camp.hand.discarded)))
    if view.ties:
        lines.append(Phrase("briefing-ties", ties=view.ties, limit=view.rules.stalemate))
    return lines + situation(view)


def describe_camp(view: TroyView, seat: Seat) -> Phrase:
    camp = view.camps[seat]
    piles = [
        Phrase("pile-size", pile=name_pile(pile), count=camp.piles[pile])
        if pile in camp.piles
        else Phrase("pile-gone", pile=name_pile(pile))
        for pile in PILES
    ]
    return Phrase(
        "camp",
        name=view.progress.names[seat], side=Term(SIDES[seat]), piles=piles,
        heroes=camp.heroes + camp.holds_hero, favours=camp.favours, shame=camp.shame,
    )  # fmt: skip


def describe_hand(view: TroyView, seat: Seat) -> Phrase:
    hand = view.camps[seat].hand
    return Phrase(
        "hand",
        name=view.progress.names[seat],
        troops=name_troops(hand.troops if hand else ()),
        hero=view.rules.name_hero(view.hero_in_hand(seat)),
    )


def name_line(battle: Battle, seat: Seat, rules: Rules) -> list[Phrase]:
    return [_name_played(played, rules) for played in battle.lines[seat]] or [Phrase("none")]


def _name_played(played: PlayedCard, rules: Rules) -> Phrase:
    card = name_troop(played.troop)
    if played.hero:
        card = Phrase("card-covered", hero=rules.name_hero(played.hero), troop=card)
    return Phrase("card-favoured", card=card, favours=played.favours) if played.favours else card


def topics(rules: Rules) -> list[Topic]:
    timing = rules.tile_turns.removeprefix("each_")
    heroes = [
        Phrase(
            "topic-heroes-side",
            side=Term(side),
            heroes=[*map(rules.name_hero, rules.heroes_of(seat))],
        )
        for seat, side in enumerate(SIDES)
    ]
    tiles = [Phrase("topic-tile", colours=[*map(Term, tile)]) for tile in rules.tiles.values()]
    pages = {
        "war": [
            Phrase("topic-war-sides", troops=len(rules.deck)),
            Phrase("topic-war-aim", limit=rules.broken_at),
            Phrase("topic-war-draw", ties=rules.stalemate),
            Phrase("topic-war-credit"),
        ],
        "battle": [
            Phrase("topic-battle-opening"),
            Phrase("topic-battle-hands", rounds=rules.rounds),
            Phrase("topic-battle-move"),
            Phrase("topic-battle-look"),
        ],
        "scoring": [
            Phrase("topic-scoring-total"),
            Phrase("topic-scoring-score"),
            Phrase("topic-scoring-losses"),
        ],
        "tiles": [Phrase("help-turn", timing=timing), Phrase("topic-tiles-list"), *tiles],
        "heroes": [Phrase("topic-heroes-use", favours=rules.favours), *heroes],
        "shame": [Phrase("help-retreat"), Phrase("topic-shame-markers", count=rules.shame_markers)],
        "secrets": [Phrase("topic-secrets-hidden"), Phrase("topic-secrets-shown")],
    }
    return [Topic(word, Phrase(f"topic-{word}"), lines) for word, lines in pages.items()]
