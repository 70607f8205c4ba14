"""The table. The Trojans are always at the top, so `left` and `right` look the same to all."""

from collections.abc import Sequence

from PIL import Image

from engines.core.displays import Picture, alt_text
from engines.core.drawing import Colour, fitted, png
from engines.core.events import Event
from engines.core.phrases import Arg, Phrase, Say, Term
from engines.core.seats import Seat
from engines.hector_achilles.model.battle import Battle, PlayedCard
from engines.hector_achilles.model.cards import FRONT, RESERVE, SEATS, SIDES, Troop, other
from engines.hector_achilles.model.events import BattleEnded
from engines.hector_achilles.model.view import TroyView, fighting_pile
from engines.hector_achilles.picture.sprites import (
    CLAY,
    DUST,
    GLAZE,
    GOLD,
    IVORY,
    PANEL,
    card,
    emblem,
    meander,
    plate,
    put,
    swatch,
    tile,
)
from engines.hector_achilles.text import reports

WIDTH, TABLE_HEIGHT, HAND_HEIGHT = 800, 780, 200
MARGIN, GAP, CARD_HEIGHT, TILE = 20, 10, 136, 176
MIDDLE = TABLE_HEIGHT // 2


def draw(view: TroyView, say: Say, events: Sequence[Event]) -> Picture:
    table = _Canvas(view, say, _ending(view, events))
    return Picture(png(table.image()), alt_text(map(say, table.description())))


def _ending(view: TroyView, events: Sequence[Event]) -> BattleEnded | None:
    """The battle of the events if it is over, unless the viewer is a player in the next one."""
    if view.battle and view.player is not None:
        return None
    return next((event for event in reversed(events) if isinstance(event, BattleEnded)), None)


def _row(seat: Seat, distance: int) -> int:
    return MIDDLE - distance if seat else MIDDLE + distance


class _Canvas:
    def __init__(self, view: TroyView, say: Say, ending: BattleEnded | None) -> None:
        self.view, self.rules, self.say, self.ending = view, view.rules, say, ending
        self.battle = ending.battle if ending else view.battle
        in_play = ending is None and view.battle is not None and view.battle.joined
        self.hands = [
            seat
            for seat, camp in enumerate(view.camps)
            if in_play and camp.hand and (camp.hand_size or camp.holds_hero)
        ]
        height = TABLE_HEIGHT + HAND_HEIGHT * len(self.hands)
        self.canvas = Image.new("RGB", (WIDTH, height), GLAZE)
        slots = self.rules.rounds + 1
        self.card_size = min((WIDTH - 2 * MARGIN + GAP) // slots - GAP, 144), CARD_HEIGHT
        step = self.card_size[0] + GAP
        self.slots = [WIDTH // 2 + step * (2 * n + 1 - slots) // 2 for n in range(slots)]

    def image(self) -> Image.Image:
        for seat in SEATS:
            put(self.canvas, meander(WIDTH), WIDTH // 2, _row(seat, MIDDLE - 9))
            self._camp(seat, _row(seat, 314))
            self._piles(seat, _row(seat, 314))
            self._line(seat, _row(seat, 180))
        self._heading()
        self._centre()
        for place, seat in enumerate(self.hands):
            self._hand(seat, TABLE_HEIGHT + HAND_HEIGHT * place)
        return self.canvas

    def description(self) -> list[Phrase]:
        view, battle = self.view, self.battle
        lines = [self.ending.tell(view) if self.ending else reports.decision(view)]
        lines += [reports.describe_hand(view, seat) for seat in self.hands]
        if battle and battle.joined:
            lines.append(Phrase("picture-alt-tile", tile=[*map(Term, battle.tile)]))
        for seat, name in enumerate(view.progress.names):
            if battle and battle.lines[seat]:
                cards, total = (
                    reports.name_line(battle, seat, self.rules),
                    battle.total(seat, self.rules),
                )
                lines.append(Phrase("picture-alt-line", name=name, cards=cards, total=total))
        return lines + [reports.describe_camp(view, seat) for seat in SEATS]

    def _write(
        self, text: Arg, size: int, ink: Colour, at: tuple[int, int], width: int, align: float = 0.5
    ) -> None:
        put(self.canvas, fitted(self.say(text), size, ink, width), *at, align)

    def _camp(self, seat: Seat, y: int) -> None:
        camp, progress = self.view.camps[seat], self.view.progress
        marked = (self.ending.winner,) if self.ending else progress.awaited or progress.winners
        edge = GOLD if seat in marked else PANEL
        put(self.canvas, plate(WIDTH - 2 * MARGIN, 104, PANEL, edge), WIDTH // 2, y)
        x = MARGIN + 14
        if seat == (self.battle.attacker if self.battle else self.view.attacker):
            put(self.canvas, emblem("sword", 36, GOLD), x - 6, y - 24, 0)
            x += 30
        self._write(progress.names[seat], 34, IVORY, (x, y - 25), 420 - x, 0)
        self._write(Term(SIDES[seat]), 28, CLAY, (MARGIN + 14, y + 23), 130, 0)
        counts = {
            "helmet": camp.heroes + camp.holds_hero,
            "favour": camp.favours,
            "shame": camp.shame,
        }
        for place, (sign, count) in enumerate(counts.items()):
            x, ink = 192 + 82 * place, IVORY if count else DUST
            put(self.canvas, emblem(sign, 32, GOLD if sign == "favour" else DUST), x, y + 23)
            self._write(count, 32, ink, (x + 20, y + 22), 40, 0)

    def _piles(self, seat: Seat, y: int) -> None:
        """The Trojans' run from right to left, so that each army stands over the one it faces."""
        piles = self.view.camps[seat].piles
        army = self.battle.army_of(seat) if self.battle and not self.ending else None
        for place, pile in enumerate([*(FRONT[::-1] if seat else FRONT), RESERVE]):
            x, fights = 470 + 86 * place, army and pile == fighting_pile(piles, army)
            fill, ink = (CLAY, GLAZE) if fights else (GLAZE, IVORY)
            put(self.canvas, plate(78, 86, fill, CLAY if pile in piles else GLAZE, 2), x, y)
            name: Arg = (
                Phrase("picture-reserve")
                if pile == RESERVE
                else Phrase("picture-army", number=pile)
            )
            self._write(name, 24, GLAZE if fights else DUST, (x, y - 24), 68)
            self._write(piles.get(pile, "×"), 44, ink if pile in piles else DUST, (x, y + 13), 68)

    def _line(self, seat: Seat, y: int) -> None:
        line = self.battle.lines[seat] if self.battle else ()
        colours = self._scoring_colours(seat)
        for x in self.slots[len(line) :]:
            put(self.canvas, plate(*self.card_size, GLAZE, PANEL), x, y)
        for x, played in zip(self.slots, line, strict=False):
            put(self.canvas, self._played(played, played.scores(colours)), x, y)
            if played.favours:
                left, top = x - self.card_size[0] // 2 + 32, y - CARD_HEIGHT // 2 + 6
                put(self.canvas, plate(72, 38, GOLD, GLAZE), left, top)
                put(self.canvas, emblem("favour", 24, GLAZE), left - 19, top)
                self._write(f"+{played.favours}", 28, GLAZE, (left + 11, top - 1), 42)

    def _scoring_colours(self, seat: Seat) -> list[str]:
        if self.battle is None or not self.battle.joined:
            return []
        hero = self.ending.shown[seat] if self.ending else self.view.hero_in_hand(seat)
        return self.battle.scoring_colours(seat, hero, self.rules)

    def _played(self, played: PlayedCard, scores: bool) -> Image.Image:
        return self._hero(played.hero) if played.hero else self._troop(played.troop, scores)

    def _troop(self, troop: Troop, scores: bool) -> Image.Image:
        caption = self.say(Term(troop.colour))
        return card(self.card_size, troop.colour, troop.strength, caption, False, scores)

    def _hero(self, name: str) -> Image.Image:
        hero = self.rules.hero[name]
        return card(self.card_size, hero.colour, hero.strength, self.say(Term(name)), True, True)

    def _heading(self) -> None:
        turn = self.ending.turn if self.ending else self.view.progress.turn
        self._write(Phrase("battle-title", turn=turn), 46, CLAY, (150, MIDDLE - 26), 250)
        self._write(self._subtitle(), 30, IVORY, (150, MIDDLE + 26), 260)

    def _subtitle(self) -> Phrase:
        battle, ending, progress = self.battle, self.ending, self.view.progress
        if ending or progress.over:
            winner = ending.winner if ending else next(iter(progress.winners), None)
            if winner is None:
                return Phrase("picture-tied")
            if ending and ending.scores is None:
                return Phrase("picture-retreat", side=Term(SIDES[other(winner)]))
            return Phrase("picture-won", side=Term(SIDES[winner]))
        if battle is None or not battle.joined:
            return Phrase("picture-attack", side=Term(SIDES[self.view.attacker]))
        return Phrase("picture-round", round=battle.round, rounds=self.rules.rounds)

    def _centre(self) -> None:
        battle = self.battle
        if battle is None or not battle.tile:
            put(self.canvas, plate(TILE, TILE, GLAZE, PANEL), WIDTH // 2, MIDDLE)
            put(self.canvas, emblem("helmet", 110, PANEL), WIDTH // 2, MIDDLE)
            return
        put(self.canvas, tile(battle.tile, TILE), WIDTH // 2, MIDDLE)
        for seat in SEATS if battle.joined else ():
            pointer = emblem("red", 22, IVORY).resize((44, 16))
            put(self.canvas, pointer if seat else pointer.rotate(180), WIDTH // 2, _row(seat, 99))
            self._figures(battle, seat, _row(seat, 48))

    def _figures(self, battle: Battle, seat: Seat, y: int) -> None:
        """The total, or after the scoring the score, and the colours known to score."""
        ending = self.ending
        if ending and ending.scores:
            figure, ahead = ending.scores[seat], ending.winner == seat
            caption = Phrase("picture-score")
        else:
            figure, ahead = battle.total(seat, self.rules), battle.leader(self.rules) == seat
            caption = Phrase("picture-total")
        self._write(figure, 76, GOLD if ahead else IVORY, (560, y - 2), 100)
        self._write(caption, 26, DUST, (618, y - 19), 160, 0)
        colours = self._scoring_colours(seat)
        for place, colour in enumerate(colours):
            put(self.canvas, swatch(colour), 640 + 50 * place, y + 19)

    def _hand(self, seat: Seat, top: int) -> None:
        hand, colours = self.view.camps[seat].hand, self._scoring_colours(seat)
        self.canvas.paste(PANEL, (0, top, WIDTH, top + HAND_HEIGHT))
        title = Phrase("picture-hand", name=self.view.progress.names[seat])
        self._write(title, 30, GOLD, (MARGIN, top + 25), WIDTH - 2 * MARGIN, 0)
        y = top + 50 + CARD_HEIGHT // 2
        for x, troop in zip(self.slots, hand.troops if hand else (), strict=False):
            put(self.canvas, self._troop(troop, troop.colour in colours), x, y)
        if hero := self.view.hero_in_hand(seat):
            put(self.canvas, self._hero(hero), self.slots[-1], y)
