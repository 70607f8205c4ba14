"""`/league`, and a person's record in `/profile`."""

from collections.abc import Mapping, Sequence

from bot.games.club.league.records import PlayerRecord
from bot.reports.message import File, Message, clip
from bot.reports.text.voice import Voice
from engines.core.displays import MAX_ALT
from engines.core.phrases import Arg, Person, Phrase

NOTHING = "–"


def league(
    say: Voice, game: "Arg", rows: Sequence[PlayerRecord], names: Mapping[int, str], reader: int
) -> Message:
    from bot.reports.club.league_picture import draw  # Pillow is loaded only when it is needed.

    title, rules = Phrase("league-title", game=game), say(Phrase("league-rules"))
    if not rows:
        return Message(say.lines([Phrase("bold", name=title), Phrase("league-is-empty")]), rules)
    cells = [_cells(say, row, names[row.user_id]) for row in rows]
    columns = ("player", "rating", "games", "wins", "reliability")
    heads = ["", *(say.plain(Phrase(f"league-column-{column}")) for column in columns)]
    own = next((index for index, row in enumerate(rows) if row.user_id == reader), None)
    # The columns are named once, as alt text is short.
    listed = "; ".join(", ".join([c[0], clip(c[1], 24), *c[2:]]) for c in cells)
    alt = say.plain(Phrase("league-alt", title=title, rows=listed))
    picture = File("league.png", draw(say.plain(title), heads, cells, own), clip(alt, MAX_ALT))
    return Message(say(Phrase("bold", name=title)), foot=rules, files=[picture])


def _cells(say: Voice, row: PlayerRecord, name: str) -> list[str]:
    percent = row.reliability.percent
    return [
        str(row.place or NOTHING),
        name or say.plain(Phrase("league-unknown-player")),
        str(row.points or NOTHING),
        str(row.games),
        str(row.wins),
        NOTHING if percent is None else f"{percent}%",
    ]


def record_lines(record: PlayerRecord) -> list[Phrase]:
    who, reliability = Person(record.user_id), record.reliability.phrase
    lines = [
        Phrase("record-is", player=who, games=record.games, wins=record.wins, turns=reliability)
    ]
    if record.points and record.place:
        lines.append(Phrase("record-rating", points=str(record.points), place=record.place))
    return lines
