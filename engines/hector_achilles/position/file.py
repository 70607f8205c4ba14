"""Position files. `docs/hector-achilles.md` describes them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, Field

from engines.core.dice import Dice
from engines.core.engine import Outcome, Position
from engines.core.forms import FileModel, OrderList
from engines.core.params import Context, Param, Word
from engines.core.phrases import Invalid, invalid_at
from engines.core.seats import Seat
from engines.core.spelling import clean_name
from engines.hector_achilles.model.battle import Battle, Line, PlayedCard
from engines.hector_achilles.model.cards import COLOURS, FRONT, PILES, SEATS, SIDES, Troop
from engines.hector_achilles.model.state import Side, State
from engines.hector_achilles.orders.params import SideName, TroopName
from engines.hector_achilles.position.integrity import verify
from engines.hector_achilles.rules.dealer import deal, shuffled

T = TypeVar("T")
Path = Sequence[str | int]
Count = Annotated[int, Field(ge=0)]
Text = Annotated[str, BeforeValidator(lambda v: str(v) if isinstance(v, int | float) else v)]
Listed = Annotated[Sequence[Text], BeforeValidator(lambda v: v if isinstance(v, list) else [v])]
_TROOP_LISTS = ("hand", "lost", "discarded", "deserted")


class PlayedEntry(FileModel):
    troop: str
    hero: str | None = None
    favours: Count = 0


def _as_entry(value: Any) -> Any:
    return {"troop": value} if isinstance(value, str) else value


class SideEntry(FileModel):
    name: Text | None = None
    piles: dict[Text, Count | list[str]] | None = None
    heroes: Listed = ()
    favours: Count | None = None
    shame: Count = 0
    played: Sequence[Annotated[PlayedEntry, BeforeValidator(_as_entry)]] = ()
    hand: Listed = ()
    hero: str | None = None
    lost: Listed = ()
    discarded: Listed = ()
    deserted: Listed = ()
    fallen: Listed = ()
    refused: Any = None
    """Written with a result, and ignored when that is read back."""


class BattleEntry(FileModel):
    stage: Literal["army", "fate", "action", "troop", "turn"] = "action"
    mover: Text | None = None
    army: Text | None = None
    tile: Sequence[str] = ()


class File(FileModel):
    turn: Annotated[int, Field(ge=1)] = 1
    attacker: Text = SIDES[0]
    ties: Count = 0
    used_tiles: Listed = ()
    battle: BattleEntry | None = None
    achaeans: SideEntry = Field(default_factory=SideEntry)
    trojans: SideEntry = Field(default_factory=SideEntry)
    over: bool = False
    winners: Listed = ()
    orders: dict[Text, OrderList] = Field(default_factory=dict)
    rolls: dict[str, Listed] = Field(default_factory=dict)
    seed: Text = ""


def read(data: Mapping[str, Any], context: Context) -> Position[State]:
    return _Reader(File.model_validate(dict(data)), context).position()


class _Reader:
    def __init__(self, file: File, context: Context) -> None:
        self.file, self.rules = file, context.rules
        self.entries = file.achaeans, file.trojans
        names = [_name(side, entry) for side, entry in zip(SIDES, self.entries, strict=True)]
        self.context = Context(context.rules, names, context.lexicon)
        self.rolls = {name: ", ".join(result) for name, result in file.rolls.items()}
        self.dice = Dice(file.seed, "position")

    def position(self) -> Position[State]:
        file = self.file
        lines = self._line(0), self._line(1)
        attacker = self._one(SideName(), file.attacker, ["attacker"])
        state = State(
            turn=file.turn,
            attacker=attacker,
            sides=(self._side(0, lines[0]), self._side(1, lines[1])),
            used_tiles=self._each(Word(self.rules.tiles), file.used_tiles, ["used_tiles"]),
            ties=file.ties,
            battle=self._battle(attacker, lines),
            over=file.over,
            winners=self._each(SideName(), file.winners, ["winners"]),
        )
        verify(state, self.rules)
        return Position(state, self._orders(), self.rolls, file.seed)

    def _orders(self) -> dict[Seat, list[str]]:
        orders: dict[Seat, list[str]] = {}
        for name, texts in self.file.orders.items():
            seat = self._one(SideName(), name, ["orders", name])
            orders.setdefault(seat, []).extend(texts)
        return orders

    def _battle(self, attacker: Seat, lines: tuple[Line, Line]) -> Battle | None:
        entry = self.file.battle
        if entry is None:
            if any(lines):
                raise Invalid([SIDES[not lines[0]], "played"], "position-played")
            return None
        battle = Battle(
            attacker=attacker,
            mover=attacker,
            stage=entry.stage,
            army=entry.army and self._one(Word(FRONT), entry.army, ["battle", "army"]),
            tile=self._each(Word(COLOURS), entry.tile, ["battle", "tile"]),
            lines=lines,
        )
        if entry.mover is not None:
            return battle.but(mover=self._one(SideName(), entry.mover, ["battle", "mover"]))
        answers = battle.joined and not battle.level
        return battle.but(mover=battle.defender) if answers else battle

    def _line(self, seat: Seat) -> Line:
        return tuple(
            PlayedCard(
                troop=self._one(TroopName(), entry.troop, [SIDES[seat], "played", place]),
                hero=self._hero(seat, entry.hero, [SIDES[seat], "played", place, "hero"]),
                favours=entry.favours,
            )
            for place, entry in enumerate(self.entries[seat].played)
        )

    def _side(self, seat: Seat, line: Line) -> Side:
        entry, side = self.entries[seat], SIDES[seat]
        troops = {
            key: self._each(TroopName(), getattr(entry, key), [side, key]) for key in _TROOP_LISTS
        }
        placed = [troop for cards in troops.values() for troop in cards] + [p.troop for p in line]
        piles, unplaced = self._piles(seat, placed)
        troops["lost"] += unplaced
        own = Word(self.rules.heroes_of(seat))
        deck = self._each(own, entry.heroes, [side, "heroes"])
        fallen = self._each(own, entry.fallen, [side, "fallen"])
        hero = self._hero(seat, entry.hero, [side, "hero"])
        named = {*deck, *fallen, hero, *(played.hero for played in line)}
        unnamed = [name for name in self.rules.heroes_of(seat) if name not in named]
        unspent = max(self.rules.favours - sum(played.favours for played in line), 0)
        return Side(
            name=self.context.names[seat],
            piles=piles,
            heroes=deck + shuffled(self.dice, f"heroes {side}", unnamed),
            favours=unspent if entry.favours is None else entry.favours,
            shame=entry.shame,
            hero=hero,
            fallen=fallen,
            **troops,
        )

    def _piles(
        self, seat: Seat, placed: Sequence[Troop]
    ) -> tuple[dict[str, tuple[Troop, ...]], tuple[Troop, ...]]:
        """The piles, and the troops that the file leaves without a place."""
        given, path = self.entries[seat].piles, [SIDES[seat], "piles"]
        entries = {self._one(Word(PILES), k, [*path, k]): v for k, v in (given or {}).items()}
        piles = {
            pile: self._each(TroopName(), cards, [*path, pile])
            for pile, cards in entries.items()
            if isinstance(cards, list)
        }
        listed = Counter([*placed, *(troop for pile in piles.values() for troop in pile)])
        unlisted = list((Counter(self.rules.deck) - listed).elements())
        rest = shuffled(self.dice, f"troops {SIDES[seat]}", unlisted)
        if given is None:
            return deal(rest), ()
        for pile in PILES:
            if isinstance(size := entries.get(pile), int):
                if size > len(rest):
                    raise Invalid([*path, pile], "position-too-few-troops", left=len(rest))
                piles[pile], rest = rest[:size], rest[size:]
        return {pile: piles[pile] for pile in PILES if pile in piles}, rest

    def _hero(self, seat: Seat, name: str | None, path: Path) -> str | None:
        return None if name is None else self._one(Word(self.rules.heroes_of(seat)), name, path)

    def _one(self, param: Param[T], text: str, path: Path) -> T:
        with invalid_at(path):
            return param.require(text, self.context)

    def _each(self, param: Param[T], texts: Sequence[str], path: Path) -> tuple[T, ...]:
        return tuple(self._one(param, text, [*path, place]) for place, text in enumerate(texts))


def _name(side: str, entry: SideEntry) -> str:
    with invalid_at([side, "name"]):
        return clean_name(side.title() if entry.name is None else entry.name)


def write(outcome: Outcome[State]) -> dict[str, Any]:
    state = outcome.state
    data: dict[str, Any] = {
        "turn": state.turn,
        "attacker": SIDES[state.attacker],
        "ties": state.ties,
        "used_tiles": list(state.used_tiles),
        "battle": None,
    }
    if battle := state.battle:
        data["battle"] = battle.model_dump(mode="json", include={"stage", "army", "tile"})
        data["battle"]["mover"] = SIDES[battle.mover]
    for seat in SEATS:
        side = state.sides[seat].model_dump(mode="json", exclude_defaults=True)
        if battle:
            side["played"] = [_write_played(played) for played in battle.lines[seat]]
        if refused := outcome.refused.get(seat):
            side["refused"] = [place + 1 for place in refused]
        data[SIDES[seat]] = side
    if state.over:
        data |= {"over": True, "winners": [SIDES[seat] for seat in state.winners]}
    return data


def _write_played(played: PlayedCard) -> Any:
    entry = played.model_dump(mode="json", exclude_defaults=True)
    return entry if len(entry) > 1 else entry["troop"]
