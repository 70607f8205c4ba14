"""A GM's event, and telling it once it has happened."""

from pydantic import BaseModel

from bot.games.gm import readers
from bot.games.gm.readers import Changes, Outgoing
from bot.games.open_game import OpenGame, users_in
from bot.games.play.handovers import seat_ever_held
from bot.games.stored.log import Author
from bot.games.stored.notices import Words
from bot.games.stored.records import Record, ResolvedStep, play
from engines.core.phrases import Arg, Phrase, Prose
from engines.core.seats import Seat


class EventCard(BaseModel):
    title: str
    text: str = ""
    effects: str = ""
    to: list[Seat] | None = None

    def readers(self, game: OpenGame) -> Arg:
        return Phrase("everyone") if self.to is None else [game.names[seat] for seat in self.to]

    def play(self, game: OpenGame, author: Author) -> ResolvedStep:
        """Its effects on the present position."""
        record = Record(
            kind="edit",
            cause="event",
            edit=self.effects,
            private=self.to is not None,
            by=author.name,
            user_id=author.user_id,
        )
        return play(game.engine, game.state, record, game.row.secrets)

    def tell(self, game: OpenGame, author: Author, changes: Changes) -> Outgoing:
        facts: dict[str, Arg] = {
            "title": self.title,
            "text": Prose(self.text),
            "to": self.readers(game),
        }
        audience = None if self.to is None else tuple(self.to)
        game.entries.add(author, "event", facts, audience=audience)
        title, users = game.engine.title(game.row.turn), users_in(game.seats)
        card = Words(lines=[], title=self.title, prose=self.text)
        if self.to is not None:
            card.lines = [Phrase("event-card-secret", title=title, names=self.readers(game))]
        else:
            card.lines = [Phrase("event-card", title=title), *readers.mentions(users)]
            card.ping = users
        messages = readers.outgoing(game, author, changes, card, self.to)
        if self.to is not None and self.effects and seat_ever_held(game, author.user_id):
            # Otherwise a GM who plays could help themself, and nobody know before the end.
            messages.append((0, Words(lines=[game.log(author, "private-effects")])))
        return messages
