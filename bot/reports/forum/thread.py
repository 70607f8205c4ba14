"""The public post. Everything in it is made from the public view."""

from collections.abc import Iterator, Sequence

from bot.games.open_game import OpenGame, Status
from bot.games.play import ending, lobby_rules
from bot.games.play.turn_messages import latest_report
from bot.games.policies import policy_of
from bot.games.press.narrative import Item, excerpt
from bot.games.schedule.clock import Pause
from bot.games.stored.log import entry_phrase
from bot.games.stored.notices import Chronicle, Notice, Report, Superseded, Words
from bot.games.stored.people import is_on_forum
from bot.reports import parts
from bot.reports.forum.voice import joined, written
from bot.reports.press import narrative
from bot.reports.text.voice import Voice
from bot.reports.turns import turn_report
from bot.reports.turns.result import result
from engines.core.phrases import Phrase
from engines.core.seats import PUBLIC

_GM_ACTS = (
    "edit",
    "private-edit",
    "changed",
    "override",
    "secret-override",
    "rollback",
    "announce",
)


def post_of(game: OpenGame, say: Voice, notices: Sequence[Notice]) -> str:
    """What the channel would be told, as one post."""
    told = (text for notice in notices for text in _told(game, say, notice))
    return joined(say, [*told, *_what_next(game, say)])


def latest_post(game: OpenGame, say: Voice) -> str:
    """For a game on Discord: its latest report, with what has been said in the channel."""
    report, row = latest_report(game), game.row
    turns = range(min(report.turn, max(row.turn - 1, 0)), row.turn + 1)
    earlier = [Report(turn=turns[0], step=row.turn_start)] if 0 < turns[0] < report.turn else []
    items = [item for turn in turns for item in narrative.of_turn(game, PUBLIC, turn)]
    said = [narrative.text_of(game, say, item) for item in items if not _is_in_thread(game, item)]
    told = [text for each in (*earlier, report) for text in _told(game, say, each)]
    acts = (act for turn in turns for act in game.log_entries(turn=turn) if act.kind in _GM_ACTS)
    said.append(say.lines(map(entry_phrase, acts)))
    if row.status == Status.OVER:
        return joined(say, [*told, *said, result(game, say).card, say(ending.dice_line(game))])
    last = [parts.clock_line(game), *([ending.dice_line(game)] if report.step else [])]
    return joined(say, [*told, *said, *_what_next(game, say), say.lines(last)])


def _told(game: OpenGame, say: Voice, notice: Notice) -> list[str]:
    match notice:
        case Words():
            key = notice.lines[0].key if notice.lines else ""
            if key == "log-end":  # Its details are the scores, which the result gives in full.
                return [say.lines(notice.lines)]
            return [] if key == "post-by" else [written(say, notice)]
        case Report():
            return list(_report(game, say, notice))
        case Superseded():
            return []  # The correction's own lines say what no longer stands.
        case Chronicle():
            return [result(game, say).card]


def _report(game: OpenGame, say: Voice, notice: Report) -> Iterator[str]:
    """The whole story, as a forum has no button that would show the rest."""
    page = turn_report.words(game, say, notice.model_copy(update={"picture": False}), whole=True)
    yield page.text
    if game.history[notice.step].row.kind == "begin":
        yield say.lines(_introduction(game, say))
    yield page.card
    if game.history[notice.step].row.kind != "rollback":
        yield say.lines(_quotations(game, notice.turn))
    yield page.foot if game.row.status != Status.OVER else ""


def _introduction(game: OpenGame, say: Voice) -> list[Phrase]:
    return [
        Phrase("forum-seats", names=game.names),
        *lobby_rules.preset_lines(game),
        *lobby_rules.option_lines(game),
        *lobby_rules.house_rule_lines(game),
        ending.dice_line(game),
        Phrase("forum-how-to-post"),
        *([Phrase("first-steps")] if say.knows("first-steps-on-forum") else []),
    ]


def _is_in_thread(game: OpenGame, item: Item) -> bool:
    return item.kind == "post" and is_on_forum(game.seats[item.seat or 0].user_id)


def _quotations(game: OpenGame, turn: int) -> list[Phrase]:
    """The opening of each seat's post. The thread has the posts themselves."""
    items = reversed(narrative.of_turn(game, PUBLIC, turn))
    first = {item.seat or 0: item for item in items if _is_in_thread(game, item) and item.text}
    return [
        Phrase("front-quote", line=excerpt(post.text), author=narrative.signed(post))
        for _, post in sorted(first.items())
    ]


def _what_next(game: OpenGame, say: Voice) -> list[str]:
    if game.row.status == Status.OVER or game.row.pause == Pause.MOVED:
        return []
    engine, view = game.engine, game.view(PUBLIC)
    awaited = [seat.name for seat in game.seats if seat.awaited and not seat.level]
    call = Phrase("forum-orders-due", title=engine.title(game.row.turn), names=awaited)
    lines = say.lines([*engine.countdown(view), *([call] if awaited else [])])
    if policy_of(engine).keeps_lists:
        return [lines]
    return [say.lines(engine.situation(view)), say.lines(parts.standings(game, view)), lines]
