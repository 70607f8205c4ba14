"""What `/me` and `/league` cost with few games stored, and with many."""

import time
from datetime import UTC, datetime, timedelta
from random import Random

from sqlalchemy import insert
from sqlmodel import Session

from bot.games import preferences
from bot.games.club.league import ratings, records
from bot.games.club.people import own_games
from bot.reports.club.league import league
from bot.reports.club.own_games import overview
from bot.reports.text.voice import Voice
from bot.store.club_tables import LeagueUpdate, Participation
from bot.store.tables import Game, Ruleset, SeatRow
from engines.core.phrases import Phrase
from tests.benchmarks.population import open_database
from tests.benchmarks.stopwatch import Stopwatch

NOW = datetime(2026, 1, 1, tzinfo=UTC)
GUILD, READER, RUNNING, SEATS = 1, 1, 5, 4


def fill(database, games):
    """All on one server and all with the reader, among people whose number grows with the games."""
    rng, rows = Random(games), {Game: [], SeatRow: [], Participation: []}
    for number in range(1, games + 1):
        over, own = number > RUNNING, {"game_id": number}
        place = {"guild_id": GUILD, "engine": "civilization"}
        about = {"name": f"Game {number}", "language": "en", "ruleset": "", "schedule": "24h"}
        state = (
            {"status": "over"} if over else {"status": "running", "deadline": NOW + timedelta(1)}
        )
        rows[Game].append(
            dict(place, **about, **state, id=number, channel_id=number, created_at=NOW)
        )
        people = [READER, *rng.sample(range(2, 20 + games // 4), SEATS - 1)]
        rng.shuffle(people)
        for seat, user in enumerate(people):
            own |= {"user_id": user, "turns_given": 20}
            rows[SeatRow].append(dict(own, number=seat, name=f"Seat{seat}", awaited=not over))
            result = {"stage": "finished", "ended_at": NOW, "place": seat + 1, "won": not seat}
            part = dict(own, **place, seat=seat, from_start=True)
            rows[Participation].append(part | result if over else part)
    with database.engine.begin() as connection, Session(connection) as session:
        session.exec(insert(Ruleset).values(digest="", text="{}"))
        for table, values in rows.items():
            session.exec(insert(table), params=values)
        session.exec(insert(LeagueUpdate).values(guild_id=GUILD, afresh=True))


def me(database, timed):
    with timed("me"), database.reading() as session:
        games = own_games.of(session, READER, NOW)
        overview(Voice(), games, preferences.of(session, READER), NOW)
    assert len(games) == RUNNING


def table(database, timed):
    with timed("league"):
        with timed("league_queries"):
            ratings.update_server(database, GUILD)
            with database.reading() as session:
                rows = records.table(session, GUILD, ratings.ALL_GAMES, READER)
        names = {row.user_id: f"Player {row.user_id}" for row in rows}
        assert league(Voice(), Phrase("league-all-games"), rows, names, READER).files


def measure(folder, few=100, many=10_000, runs=100):
    with (
        open_database(f"sqlite:///{folder}/few.db") as small,
        open_database(f"sqlite:///{folder}/many.db") as large,
    ):
        watches = {small: Stopwatch(), large: Stopwatch()}
        for database, games in (small, few), (large, many):
            fill(database, games)
            start = time.process_time()
            ratings.update_server(database, GUILD)
            recount = time.process_time() - start
        for _ in range(runs):
            for database, watch in watches.items():
                me(database, watch)
                table(database, watch)
    quick, slow = (watch.medians() for watch in watches.values())
    figures = {f"{name}_ratio": slow[name] / quick[name] for name in slow}
    return figures | {f"{name}_ms": slow[name] for name in slow} | {"league_recount_s": recount}
