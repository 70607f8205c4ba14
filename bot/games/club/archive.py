"""Finding a server's games, finished ones too."""

from sqlmodel import Session, col, select

from bot.games.open_game import Caller, Status
from bot.store.club_tables import Participation
from bot.store.tables import Game
from engines.core.phrases import MAX_QUOTE, Refusal

PAGE = 25
SEARCHED = 200
"""How many of the latest games are suggested. An older one is found by its number or its name."""


def finished(session: Session, caller: Caller, page: int) -> list[Game]:
    """The latest first, with one more than a page if there is another."""
    query = select(Game).where(Game.guild_id == caller.guild_id, Game.status == Status.OVER)
    query = query.order_by(col(Game.id).desc()).offset((page - 1) * PAGE).limit(PAGE + 1)
    return list(session.exec(query))


def latest(session: Session, caller: Caller) -> list[Game]:
    query = select(Game).where(Game.guild_id == caller.guild_id)
    return list(session.exec(query.order_by(col(Game.id).desc()).limit(SEARCHED)))


def named(session: Session, caller: Caller, text: str) -> list[Game]:
    """By its number, or else by its name, which several may share."""
    query, number = select(Game).where(Game.guild_id == caller.guild_id), text.strip(" #")
    is_number = number.isascii() and number.isdecimal() and len(number) < 10
    if is_number and (game := session.exec(query.where(Game.id == int(number))).first()):
        return [game]
    name = "".join(filter(str.isprintable, text)).strip()
    return list(session.exec(query.where(Game.name == name).limit(PAGE))) if name else []


def only(games: list[Game], text: str) -> Game:
    if not games:
        raise Refusal("archive-no-such-game", text=text[:MAX_QUOTE])
    if len(games) > 1:
        raise Refusal("archive-which-game", numbers=[f"#{game.id}" for game in games])
    return games[0]


def took_part(session: Session, caller: Caller, games: list[Game]) -> set[int]:
    """Those of these games that the caller played in or ran."""
    query = select(Participation.game_id).where(
        Participation.user_id == caller.user_id,
        col(Participation.game_id).in_([game.id for game in games]),
    )
    return {*session.exec(query), *(game.id for game in games if caller.user_id in game.gms)}
