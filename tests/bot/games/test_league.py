"""How games are counted, and that the counts follow old data, erasure and deletion."""

import shutil
from datetime import timedelta
from pathlib import Path

import pytest
from sqlmodel import SQLModel, delete, select, update

from bot.games.club import spectators
from bot.games.club.league import ratings, records
from bot.games.club.people import deputies, holidays, own_games
from bot.games.gm.corrections import End
from bot.games.play import lobby
from bot.games.press import votes
from bot.games.privacy import retention, traces
from bot.games.privacy.erasure import erase_person
from bot.runtime.club_upkeep import ClubUpkeep
from bot.store.club_tables import LeagueUpdate, Participation, Rating
from bot.store.tables import Game, SeatRow
from tests.e2e.harness import skirmish
from tests.hosted import PEOPLE, Host

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format-1" / "turnkeeper.db"


def table(host):
    """Each person's points, games and wins."""
    ratings.update_server(host.database, host.guild_id)
    names = {user_id: name for name, user_id in PEOPLE.items()}
    with host.database.reading() as session:
        rows = records.table(session, host.guild_id, ratings.ALL_GAMES, 0)
    return {names[row.user_id]: (row.points, row.games, row.wins) for row in rows}


def tables_with(host, user_id):
    with host.database.reading() as session:
        rows = {
            t.name: session.connection().execute(t.select()).all()
            for t in SQLModel.metadata.sorted_tables
        }
    return [name for name in rows if str(user_id) in repr(rows[name])]


def lend_gaul(host):
    with host.database.writing() as session:
        holidays.plan(session, PEOPLE["Bors"], host.now, None, "in 3 days", PEOPLE["Gwen"])
    host.do("Bors", lambda game, _: holidays.follow(game))
    host.do("Gwen", deputies.accept, 1)


def test_draws_substitutes_deputies_and_stopped_games_are_counted_as_the_league_says(either_url):
    host = Host(either_url)
    host.begin("civilization", skirmish())
    host.correct(End(reason="Bored"))
    assert table(host) == {}

    host.begin("civilization", skirmish())
    for who in "Alys", "Bors":
        host.do(who, votes.propose, "draw")
    drawn = table(host)
    assert drawn["Alys"] == drawn["Bors"] and drawn["Alys"][1:] == (1, 0)

    host.begin("civilization", skirmish())
    host.do("Bors", lobby.leave)
    host.do("Gwen", lobby.join, None)
    host.correct(End(reason="Won", winners="Gaul"))
    after = table(host)
    assert after["Gwen"] == (None, 1, 1) and after["Bors"][1:] == (2, 0)
    assert after["Bors"][0] < drawn["Bors"][0] < after["Alys"][0]

    host.begin("civilization", skirmish())
    lend_gaul(host)
    host.correct(End(reason="Won", winners="Gaul"))
    last = table(host)
    assert last["Gwen"] == (None, 1, 1) and last["Bors"][1:] == (3, 1)

    with host.database.writing() as session:
        session.add(LeagueUpdate(guild_id=host.guild_id, afresh=True))
    assert table(host) == last
    with host.database.writing() as session:  # As an upgrade from the first release leaves them.
        for added in Participation, Rating:
            session.exec(delete(added))
        session.exec(update(Game).values(recorded=None))
    ClubUpkeep(host.service, None)._round(host.now)
    assert table(host) == last
    policy = retention.DataPolicy(keep_finished=timedelta(days=1))
    retention.sweep(host.service, host.now + timedelta(days=2), policy)
    assert tables_with(host, PEOPLE["Alys"]) == []
    host.database.close()


@pytest.mark.parametrize("who", ["Alys", "Bors", "Gwen"])
def test_erasure_reaches_ratings_roles_rematches_and_deputies(who):
    host, user_id = Host(), PEOPLE[who]
    host.begin("civilization", skirmish())
    host.correct(End(reason="Won", winners="Rome"))
    host.service.rematch(host.caller("Alys"), host.now, 1)
    host.game_id = 2
    host.do("Gwen", spectators.admit, PEOPLE["Gwen"])
    host.begin("civilization", skirmish())
    lend_gaul(host)
    table(host)
    with host.database.reading() as session:
        copy = traces.copy_for(session, user_id)
    assert copy["games"][1]["roles"] and bool(copy["ratings"]) == (who != "Gwen")

    erase_person(host.service, host.now, user_id, [who])
    assert who not in table(host) and tables_with(host, user_id) == []
    with host.game(3) as game:
        assert game.seats[1].vacant == (who == "Bors")


def test_the_first_releases_games_reach_me_and_the_league(tmp_path):
    host = Host(f"sqlite:///{shutil.copy(FORMAT_1, tmp_path)}")
    ClubUpkeep(host.service, None)._round(host.now)
    with host.database.reading() as session:
        seats = session.exec(select(Game, SeatRow).join(SeatRow).where(SeatRow.user_id > 0)).all()
        for game, seat in seats:
            listed = [own.row.id for own in own_games.of(session, seat.user_id, host.now)]
            assert (game.id in listed) == (game.status != "over")
        assert any(part.turns_given for part in session.exec(select(Participation)))
    host.database.close()
