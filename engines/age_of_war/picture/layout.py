"""The table: the dice on top, every castle in its clan's place, and the players below.

Castles never move, so a clan reads at a glance and six players need little more room than two.
"""

from collections.abc import Iterator, Sequence

from PIL import Image

from engines.age_of_war.model.events import CastleTaken
from engines.age_of_war.model.lines import SYMBOLS
from engines.age_of_war.model.state import Board
from engines.age_of_war.picture import pieces
from engines.age_of_war.picture.icons import icon
from engines.age_of_war.picture.pieces import (
    CARD_HEIGHT,
    CARD_WIDTH,
    GOLD,
    MIST,
    NIGHT,
    SLATE,
    WHITE,
    Card,
    Chip,
    put,
    put_centred,
)
from engines.age_of_war.text.reports import holdings
from engines.core.displays import Picture, alt_text
from engines.core.drawing import fitted, label, plate, png
from engines.core.events import Event
from engines.core.phrases import Phrase, Say, Term
from engines.core.seats import Seat

COLUMNS = 4
MARGIN = 14
GAP = 10
WIDTH = 2 * MARGIN + COLUMNS * CARD_WIDTH + (COLUMNS - 1) * GAP
_HEADING = 42
_LEGEND_COLUMNS = 2

Run = tuple[str, Sequence[str]]
"""A clan, and those of its castles that stand side by side in one row."""


def draw(board: Board, say: Say, events: Sequence[Event], asked_for: str | None) -> Picture:
    taken = [event.castle for event in events if isinstance(event, CastleTaken)]
    marked = asked_for or board.state.target or (taken[-1] if taken else None)
    rows, legend = [_castle_row(board, runs, say, marked) for runs in _rows(board)], _legend(say)
    rows[-1].paste(legend, (WIDTH - MARGIN - legend.width, _HEADING))
    players = [_player(board, seat, say) for seat in board.ranking]
    bands = [_header(board, say), *rows, _band(GAP), *players]
    image, y = Image.new("RGB", (WIDTH, sum(band.height for band in bands) + GAP), NIGHT), 0
    for band in bands:
        image.paste(band, (0, y))
        y += band.height
    return Picture(png(image), alt_text(map(say, _alt(board))))


def _band(height: int) -> Image.Image:
    return Image.new("RGB", (WIDTH, height), NIGHT)


def _headline(board: Board) -> Phrase:
    state = board.state
    if board.over:
        return Phrase("picture-winners", names=[state.names[seat] for seat in board.winners])
    if state.target:
        return Phrase("picture-attacking", name=board.attacker_name, castle=Term(state.target))
    return Phrase("picture-to-play", name=board.attacker_name)


def _header(board: Board, say: Say) -> Image.Image:
    band, size = _band(66 if board.over else 152), 80
    emblem = icon("keep", 44, GOLD) if board.over else pieces.badge(board.state.attacker, 44)
    x = put(band, emblem, MARGIN, 36) + 12
    put(band, fitted(say(_headline(board)), 36, WHITE, WIDTH - x - MARGIN), x, 35)
    if not board.over:
        sprites = [pieces.die(face, size) for face in board.state.roll]
        sprites += [plate(size, size, 13, NIGHT, SLATE, 3)] * (board.rules.dice - len(sprites))
        for place, sprite in enumerate(sprites):
            put(band, sprite, MARGIN + place * (size + GAP), 108)
    return band


def _rows(board: Board) -> list[list[Run]]:
    """Each clan goes into the first row with room for it. The last leaves room for the legend."""
    rows: list[list[Run]] = []
    for clan, castles in board.rules.clan_castles.items():
        for start in range(0, len(castles), COLUMNS):
            run = castles[start : start + COLUMNS]
            if row := next((row for row in rows if _room(row) >= len(run)), None):
                row.append((clan, run))
            else:
                rows.append([(clan, run)])
    return rows if _room(rows[-1]) >= _LEGEND_COLUMNS else [*rows, []]


def _room(row: Sequence[Run]) -> int:
    return COLUMNS - sum(len(castles) for _, castles in row)


def _castle_row(board: Board, runs: Sequence[Run], say: Say, marked: str | None) -> Image.Image:
    band, x = _band(_HEADING + CARD_HEIGHT + 8), MARGIN
    middle = _HEADING + CARD_HEIGHT // 2
    for clan, castles in runs:
        _clan_heading(band, board, clan, say, x, len(castles) * (CARD_WIDTH + GAP) - GAP)
        for castle in castles:
            if castle == marked:
                put(
                    band,
                    plate(CARD_WIDTH + 14, CARD_HEIGHT + 14, 18, NIGHT, GOLD, 5),
                    x - 7,
                    middle,
                )
            x = put(band, pieces.card(_card(board, castle, say)), x, middle) + GAP
    return band


def _clan_heading(band: Image.Image, board: Board, clan: str, say: Say, x: int, width: int) -> None:
    colour, middle = GOLD if clan in board.united else MIST, _HEADING // 2 - 2
    points = label(str(board.rules.clans[clan]), 26, GOLD, True)
    end = put(band, fitted(say(Term(clan)), 26, colour, width - 50), x + 2, middle)
    end = put(band, points, end + 10, middle) + 10
    if end < x + width - 6:
        band.paste(colour, (end, middle + 1, x + width - 6, middle + 3))
        band.paste(colour, (x + width - 8, middle + 1, x + width - 6, middle + 12))


def _card(board: Board, castle: str, say: Say) -> Card:
    owner, own_lines = board.owners.get(castle), board.rules.castles[castle].lines
    filled = list(board.state.filled if castle == board.state.target else ())
    chips = []
    for place, line in enumerate(board.lines(castle)):
        chips.append(Chip(line, filled=line in filled, to_steal=place >= len(own_lines)))
        if line in filled:
            filled.remove(line)
    return Card(
        say(Term(castle)),
        board.rules.castles[castle].points,
        tuple(chips),
        owner,
        say(Phrase("centre") if owner is None else board.state.names[owner]),
        say(Phrase("picture-united")) if board.face_down(castle) else None,
    )


def _legend(say: Say) -> Image.Image:
    keys = [(icon(symbol, 30, MIST), f"picture-{name}") for symbol, name in SYMBOLS.items()]
    keys += [
        (icon("infantry", 28, MIST), "picture-infantry"),
        (label("+", 40, MIST, True), "picture-steal"),
    ]
    legend = Image.new("RGB", (_LEGEND_COLUMNS * CARD_WIDTH, CARD_HEIGHT), NIGHT)
    for place, (emblem, key) in enumerate(keys):
        column, row = divmod(place, 3)
        x, middle = 30 + column * CARD_WIDTH, 34 + row * 50
        put_centred(legend, emblem, x, middle)
        put(legend, fitted(say(Phrase(key)), 25, MIST, CARD_WIDTH - 54, False), x + 24, middle)
    return legend


def _player(board: Board, seat: Seat, say: Say) -> Image.Image:
    names_from, step = 330, 30
    held = [label(say(Term(clan)), 24, GOLD, True) for clan in board.clans_of(seat)]
    held += [label(say(Term(castle)), 24, WHITE) for castle in board.face_up_castles(seat)]
    rows = pieces.flow(held, WIDTH - names_from - MARGIN - GAP, 16)
    height = 20 + step * len(rows)
    band, middle = _band(height + 6), height // 2
    edge = GOLD if seat in (board.winners or board.progress.awaited) else None
    put(band, plate(WIDTH - 2 * MARGIN, height, 12, SLATE, edge), MARGIN, middle)
    x = put(band, pieces.badge(seat, 36), MARGIN + 8, middle) + 10
    put(band, fitted(board.state.names[seat], 28, WHITE, 190), x, middle - 1)
    put_centred(band, label(str(board.tally(seat).score), 36, GOLD, True), 290, middle - 1)
    for index, row in enumerate(rows):
        x = names_from
        for sprite in row:
            x = put(band, sprite, x, 24 + step * index) + 16
    return band


def _alt(board: Board) -> Iterator[Phrase]:
    yield Phrase("alt-table", turn=board.state.turn, headline=_headline(board))
    if not board.over:
        yield Phrase("alt-dice", faces=[Term(SYMBOLS.get(face, face)) for face in board.state.roll])
    for seat in board.ranking:
        name, points = board.state.names[seat], board.tally(seat).score
        yield Phrase("alt-player", name=name, points=points, held=holdings(board, seat))
    if not board.over:
        yield Phrase("alt-centre", castles=[Term(castle) for castle in board.centre])
