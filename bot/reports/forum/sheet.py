"""A seat's private sheet: all that its player needs to write their next post."""

from bot.games.forum import pasted, seats
from bot.games.open_game import OpenGame, Status
from bot.games.orders import offers
from bot.games.play.turn_messages import latest_report
from bot.games.policies import policy_of
from bot.reports import parts
from bot.reports.forum.voice import joined, written
from bot.reports.player.briefing import news
from bot.reports.player.list_lines import list_lines
from bot.reports.text.voice import Voice
from bot.reports.turns import turn_report
from bot.store.tables import SeatRow
from engines.core.phrases import Phrase
from engines.core.seats import PUBLIC


def sheet(game: OpenGame, say: Voice, seat: SeatRow) -> str:
    title = Phrase("forum-sheet", name=seat.name, title=game.engine.title(game.row.turn))
    return joined(
        say,
        [
            say(title),
            _news(game, say, seat),
            say.lines(_refusals(game, seat)),
            *(written(say, words) for words in seats.mail(game, seat)),
            *_present(game, say, seat),
        ],
    )


def _news(game: OpenGame, say: Voice, seat: SeatRow) -> str:
    """Where the thread's report tells little, the sheet has the seat's own report in full."""
    report = latest_report(game)
    if game.engine.reports_privately(game.view(PUBLIC)):
        own = report.model_copy(update={"viewer": seat.number, "picture": False})
        page = turn_report.words(game, say, own, whole=True)
        return f"{page.text}\n{page.card}"
    entries = policy_of(game.engine).steps_of_report(game, report.turn, report.step)
    return news(game, say, seat, since=(entries[0].row.serial if entries else report.step) - 1)


def _refusals(game: OpenGame, seat: SeatRow) -> list[Phrase]:
    post, turn = pasted.last_post(game, seat), game.row.turn
    if post is None or not post.refusals or post.turn not in (turn - 1, turn):
        return []
    return [Phrase("forum-sheet-refusals", title=game.engine.title(post.turn)), *post.refusals]


def _present(game: OpenGame, say: Voice, seat: SeatRow) -> list[str]:
    engine, view = game.engine, game.view(seat.number)
    if game.row.status == Status.OVER:
        return [say.lines(engine.belongings(view)), say.lines(parts.standings(game, view))]
    offered = [
        Phrase("offer-from", name=game.names[offer.seat], terms=offer.terms)
        for offer in offers.waiting(seat)
    ]
    listed = list_lines(game.checked(seat))
    return [
        say.lines(engine.briefing(view, game.planned(seat.number))),
        say.lines(engine.belongings(view)),
        say.lines(offered),
        say.lines([Phrase("forum-sheet-orders"), *listed] if listed else []),
    ]
