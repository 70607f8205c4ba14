"""Position files, and what makes a position possible."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from engines.age_of_war.model.lines import arranged
from engines.age_of_war.model.ruleset import PLAYERS, Faces, Lines, Rules
from engines.age_of_war.model.state import Board, State
from engines.age_of_war.orders.forms import why_closed
from engines.age_of_war.rules.turn import opening_roll
from engines.age_of_war.text.signs import line_signs
from engines.core.dice import Dice
from engines.core.engine import Outcome, Position
from engines.core.faults import known
from engines.core.forms import FileModel, OrderList
from engines.core.phrases import Invalid, Term, invalid_at
from engines.core.spelling import clean_name, fold


def _roll(value: Any) -> Any:
    return " ".join(map(str, value)) if isinstance(value, list) else value


class Player(FileModel):
    castles: list[str] = Field(default_factory=list)
    score: Any = None
    refused: Any = None

    @model_validator(mode="before")
    @classmethod
    def _castles_alone(cls, data: Any) -> Any:
        if isinstance(data, str):
            data = [name.strip() for name in data.split(",") if name.strip()]
        return data if isinstance(data, dict) else {"castles": data or []}


class PositionFile(FileModel):
    """Fields of type `Any` are written for the reader's sake, and worked out afresh when read."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    turn: Annotated[int, Field(ge=1, le=1_000_000)] = 1
    players: dict[str, Player]
    attacker: str | None = None
    dice: Faces | None = None
    target: str | None = None
    filled: Lines = ()
    orders: dict[str, OrderList] = Field(default_factory=dict)
    rolls: dict[str, Annotated[str, BeforeValidator(_roll)]] = Field(default_factory=dict)
    seed: str = ""
    centre: Any = None
    over: Any = None
    winners: Any = None


def read_position(rules: Rules, data: Mapping[str, Any]) -> Position[State]:
    file = PositionFile.model_validate(dict(data))
    names = _names(file)
    state = State(
        names=names,
        castles=_castles(rules, file),
        turn=file.turn,
        attacker=names.index(known(["attacker"], file.attacker or names[0], names)),
        roll=(),
        target=known(["target"], file.target, rules.castles) if file.target else None,
        filled=file.filled,
    )
    board = Board(rules, state)
    if file.dice:
        faces = (known(["dice", at], face, rules.faces) for at, face in enumerate(file.dice))
        board = board.but(roll=arranged(faces))
    elif not board.over and not file.target:
        board = board.but(roll=opening_roll(rules, Dice(file.seed, "position")))
    orders = {
        names.index(known(["orders", name], name, names)): texts
        for name, texts in file.orders.items()
    }
    return Position(validated(board).state, orders, file.rolls, file.seed)


def _names(file: PositionFile) -> tuple[str, ...]:
    if len(file.players) not in PLAYERS:
        raise Invalid(["players"], "position-players", low=PLAYERS[0], high=PLAYERS[-1])
    names = []
    for name in file.players:
        with invalid_at(["players", name]):
            names.append(clean_name(name))
    return tuple(names)


def _castles(rules: Rules, file: PositionFile) -> tuple[tuple[str, ...], ...]:
    owners: dict[str, str] = {}
    for name, player in file.players.items():
        for text in player.castles:
            castle = known(["players", name], text, rules.castles)
            if castle in owners:
                raise Invalid(["players", name], "position-castle-twice", castle=Term(castle))
            owners[castle] = name
    return tuple(
        tuple(castle for castle in sorted(owners) if owners[castle] == name)
        for name in file.players
    )


def validated(board: Board) -> Board:
    """The table, cleared of dice if the game is over. Raises `Invalid` if it cannot be."""
    state = board.state
    for place, name in enumerate(state.names):
        if fold(name) in map(fold, state.names[:place]):
            raise Invalid(["players", name], "name-twice", name=name)
    if board.over:
        return board.but(roll=(), target=None, filled=())
    if bool(state.target) != bool(state.filled):
        raise Invalid(["target" if state.target else "filled"], "position-target-and-filled")
    if state.target:
        _check_attack(board, state.target)
    most = board.rules.dice - board.rules.fewest_dice(state.filled)
    if not 1 <= len(state.roll) <= most:
        raise Invalid(["dice"], "position-dice", most=max(most, 0))
    return board


def _check_attack(board: Board, target: str) -> None:
    if why_closed(board, board.state.attacker, target):
        raise Invalid(["target"], "position-closed", castle=Term(target), name=board.attacker_name)
    lines = board.lines(target)
    if not Counter(board.state.filled) < Counter(lines):
        raise Invalid(["filled"], "position-filled", castle=Term(target), lines=line_signs(*lines))


def write_position(rules: Rules, outcome: Outcome[State]) -> dict[str, Any]:
    state, board = outcome.state, Board(rules, outcome.state)
    players: dict[str, dict[str, Any]] = {
        name: {"castles": list(state.castles[seat]), "score": board.tally(seat).score}
        for seat, name in enumerate(state.names)
    }
    for seat, refusals in outcome.refused.items():
        players[state.names[seat]]["refused"] = [place + 1 for place in refusals]
    data = {
        "turn": state.turn,
        "players": players,
        "centre": board.centre,
        "attacker": board.attacker_name,
        "dice": " ".join(state.roll),
        "target": state.target,
        "filled": list(state.filled),
        "over": board.over,
        "winners": [state.names[seat] for seat in board.winners],
    }
    return {key: value for key, value in data.items() if value}
