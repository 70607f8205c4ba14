"""Queries that go straight to the driver behave as those through the session."""

import pickle
from contextlib import closing

import pytest
from sqlalchemy.exc import DBAPIError

from bot.games import preferences
from bot.store.rows import find_rows, first_row, read_rows
from bot.store.tables import Game, LogEntry, OutboxItem, PreparedResult, SeatRow, Step
from tests.stand_in.games import ALICE, GM, Games, place


@pytest.fixture
def games(either_url):
    with closing(Games(either_url)) as games:
        game_id = games.begin(place(1))
        games.run_out_of_time(game_id)
        games.service.advance(game_id, games.now())
        games.do(games.caller(place(1), GM), lambda game, gm: game.log(gm, "look", at="Ёж"))
        yield games


def typed(rows):
    return [
        {name: (type(value), value) for name, value in row.model_dump().items()} for row in rows
    ]


@pytest.mark.parametrize(
    ("table", "order"),
    [(Game, "id"), (SeatRow, "number"), (Step, "serial"), (LogEntry, "id"), (OutboxItem, "id")],
)
def test_the_rows_are_the_same_even_in_another_process(games, table, order):
    with games.database.reading() as session:
        read = pickle.loads(pickle.dumps(read_rows(session, table, order)))
        assert not session.identity_map
        assert read and typed(read) == typed(find_rows(session, table, order))


def test_only_the_rows_asked_for_are_read(games):
    for user in ALICE, GM:
        games.service.prefer(games.caller(place(1), user), "ru", None)
    with games.database.reading() as session:
        assert first_row(session, Step, "serial").serial == 0
        assert [step.serial for step in read_rows(session, Step, "serial", kind="turn")] == [1]
        assert [each.user_id for each in preferences.of_all(session, [ALICE, 1])] == [ALICE]
        assert preferences.of_all(session, []) == []


def test_a_change_that_is_not_written_yet_is_seen(games):
    with games.database.writing() as session:
        find_rows(session, LogEntry, "id", kind="look")[0].user_name = "erased"
        assert read_rows(session, LogEntry, "id", kind="look")[0].user_name == "erased"


def test_a_fault_is_the_databases_and_shows_no_value(games):
    with games.database.engine.begin() as connection:
        connection.exec_driver_sql("DROP TABLE prepared")
    secret = "the dice secret"
    with pytest.raises(DBAPIError) as raised, games.database.reading() as session:
        read_rows(session, PreparedResult, "key", key=secret)
    assert "prepared" in str(raised.value) and secret not in str(raised.value)


def test_a_lost_connection_is_the_databases_fault_and_is_not_used_again(games):
    with pytest.raises(DBAPIError), games.database.reading() as session:
        session.connection().connection.driver_connection.close()
        read_rows(session, Step, "serial")
    with games.database.reading() as session:
        assert len(read_rows(session, Step, "serial")) == 2
