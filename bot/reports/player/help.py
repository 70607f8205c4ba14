"""`/help`: the bot's own pages, each order, and the engine's topics."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any

from bot.reports.message import Message
from bot.reports.parts import paragraphs
from bot.reports.text.voice import Voice
from engines.core.displays import Topic
from engines.core.engine import AnyEngine
from engines.core.grammar import usage
from engines.core.orders import Order, subcommands
from engines.core.phrases import MAX_QUOTE, Code, Phrase, Refusal
from engines.core.spelling import fold, nearest

BOT_PAGES = ("playing", "deadlines", "role-play", "gm", "dice", "club")
A_SLIP = 0.8
"""How like a page's name a query must be to count as a misspelling of it."""
MOST_LISTED = 15


@dataclass(frozen=True)
class Page:
    word: str
    title: str
    names: Sequence[str]
    """Folded: all that it may be asked for by."""
    topic: Topic
    say: Voice

    @property
    def text(self) -> str:
        return self.say.lines([Phrase("help-title", title=self.topic.title), *self.topic.lines])


def pages(language: str, games: Sequence[tuple[AnyEngine, Any]]) -> list[Page]:
    """`games` pairs each engine with the reader's view of it, if there is one."""
    found = []
    for engine, view in games:
        say = Voice(language, engine, view.progress.names if view else ())
        own = engine.topics(view)
        topics = [*own, *_order_topics(engine, language)]
        found += [_page(say, topic, engine.words.spellings(topic.word)) for topic in topics]
        introduction = own[0].lines if own else [Phrase("game-summary"), Phrase("first-steps")]
        found.append(_page(say, Topic(engine.name, Phrase("game-name"), introduction), []))
    for word in BOT_PAGES:
        topic = Topic(word, Phrase(f"page-{word}-title"), [Phrase(f"page-{word}")])
        found.append(_page(Voice(language), topic, []))
    return found


def _page(say: Voice, topic: Topic, spellings: Sequence[str]) -> Page:
    title = say.plain(topic.title)
    return Page(topic.word, title, [*map(fold, (topic.word, title, *spellings))], topic, say)


def _order_topics(engine: AnyEngine, language: str) -> list[Topic]:
    context = engine.context((), language)

    def explained(form: type[Order]) -> Phrase:
        return Phrase("help-order", usage=Code(usage(form, context)), help=form.help(engine.rules))

    topics, commands = [], subcommands(engine.orders, engine.command)
    for slash, forms in groupby(sorted(engine.orders, key=lambda f: f.slash), lambda f: f.slash):
        word = slash.split()[-1].replace("-", " ")
        title = f"/{commands[slash]} {slash}"
        topics.append(Topic(word, title, [explained(form) for form in forms]))
    every = [Phrase("help-usage", usage=Code(usage(form, context))) for form in engine.orders]
    return [*topics, Topic("orders", Phrase("help-orders"), [*every, Phrase("help-orders-how")])]


def search(all_pages: Sequence[Page], query: str) -> list[Page]:
    """Pages named so, else those with a word like it in their name, else in their text."""
    wanted = fold(query).lstrip("/")
    return _named(all_pages, query) or [page for page in all_pages if wanted in fold(page.text)]


def _named(all_pages: Sequence[Page], query: str) -> list[Page]:
    wanted = fold(query).lstrip("/")
    return [page for page in all_pages if wanted in page.names] or [
        page for page in all_pages if any(f" {wanted}" in f" {name}" for name in page.names)
    ]


def help_message(
    say: Voice, all_pages: Sequence[Page], query: str | None, in_game: bool
) -> Message:
    if not query:
        return _front_page(say, all_pages, in_game)
    text, lead = query[:MAX_QUOTE], []
    found = _named(all_pages, query)
    if not found:
        match = nearest(query, (name for page in all_pages for name in page.names))
        if match is None or SequenceMatcher(None, fold(query), match).ratio() < A_SLIP:
            return _no_page(say, text, search(all_pages, query))
        found, lead = _named(all_pages, match), [Phrase("help-nearest", text=text)]
    exact = [page for page in found if fold(query) in page.names] or found[:1]
    others = [Code(page.word) for page in found if page not in exact][:MOST_LISTED]
    see_also = say(Phrase("help-see-also", topics=others)) if others else ""
    texts = dict.fromkeys(page.text for page in exact)
    return Message(say.lines(lead), paragraphs(*texts, see_also))


def _no_page(say: Voice, text: str, mentions: Sequence[Page]) -> Message:
    if not mentions:
        raise Refusal("help-not-found", text=text)
    topics = [Code(word) for word in dict.fromkeys(page.word for page in mentions)][:MOST_LISTED]
    return Message(say(Phrase("help-mentioned", text=text, topics=topics)))


def _front_page(say: Voice, all_pages: Sequence[Page], in_game: bool) -> Message:
    playing = next(page for page in all_pages if page.topic.title == Phrase("page-playing-title"))
    games = [page for page in all_pages if page.topic.title == Phrase("game-name")]
    if in_game:
        about = [page.text for page in games]
    else:
        about = ["\n".join([say(Phrase("help-no-game")), *map(_blurb, games)])]
    return Message(card=paragraphs(*about, playing.text), foot=say(Phrase("help-more")))


def _blurb(game: Page) -> str:
    summary = game.say.plain(Phrase("game-summary")).removeprefix(f"{game.title}: ")
    return game.say(Phrase("help-game", game=game.title, about=summary))
