"""Phrases into words, for one reader of one game."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property

from babel import Locale
from babel.units import format_unit

from bot.games.stored.people import forum_seat, is_on_forum
from bot.reports.text.markup import DISCORD, PLAIN, Markup
from bot.reports.text.prose import frame_prose, write_prose
from bot.reports.text.translations import translation_of
from engines.core import config, roll_words, work
from engines.core.engine import AnyEngine
from engines.core.grammar import write
from engines.core.phrases import Arg, Code, Person, Phrase, Prose, Refusal, Term, Typed

log = logging.getLogger(__name__)

_OF_A_ROLL = ("roll", "die", "was", "result", "options")
_ROLL_FOR_A_FILE = "cli-roll"
"""It shows the id by which a position file fixes a roll."""


@dataclass(frozen=True)
class Voice:
    """Call it with a phrase. It gives text in its markup; `voice.plain` gives bare text."""

    language: str = config.DEFAULT_LANGUAGE
    engine: AnyEngine | None = None
    names: Sequence[str] = ()
    markup: Markup = DISCORD

    @cached_property
    def plain(self) -> "Voice":
        return replace(self, markup=PLAIN)

    @property
    def locale(self) -> Locale:
        return Locale.parse(self.language, sep="-")  # As Discord writes it: pt-BR.

    def knows(self, key: str) -> bool:
        return translation_of(key, self.language, self._game) is not None

    def lines(self, phrases: Iterable[Arg]) -> str:
        work.give_way()
        return "\n".join(map(self, phrases))

    def prose(self, text: str) -> str:
        """A person's writing, for a card or a block of its own."""
        return write_prose(self.markup, text)

    def quotation(self, text: str) -> str:
        """A person's writing, set apart from the bot's lines around it."""
        return self.markup.quoted(self.prose(text))

    def __call__(self, arg: Arg) -> str:
        match arg:
            case str():
                return self.markup.escape(arg)
            case Phrase():
                return self._phrase(arg)
            case int() | float():
                return str(arg)
            case Term(word):
                lexicon = self.engine.words if self.engine else None
                return self(lexicon.show(word, self.language) if lexicon else word)
            case Code(text):
                return self.markup.code(text)
            case Typed(text):
                return self(Code(self._translated(text)))
            case Prose(text):
                return frame_prose(self.markup, text)
            case Person(0):
                return self(Phrase("erased-person"))
            case Person(id) if is_on_forum(id):
                seated = forum_seat(id) < len(self.names)
                return self(self.names[forum_seat(id)] if seated else Phrase("forum-person"))
            case Person(id):
                return self.markup.person(id) or self(Phrase("chronicle-member", id=str(id)))
            case datetime():
                return self.markup.time(arg)
            case timedelta():
                return self._duration(arg)
            case _:
                work.give_way()
                return ", ".join(map(self, arg))

    @cached_property
    def _game(self) -> type[AnyEngine] | None:
        return type(self.engine) if self.engine else None

    def _phrase(self, phrase: Phrase) -> str:
        found = translation_of(phrase.key, self.language, self._game)
        if found is None:
            missing(phrase.key, "no such message")
            return self([phrase.key, *phrase.args.values()])
        given = self._with_roll_translated(phrase) if "roll" in phrase.args else phrase.args
        args: dict[str, str | float] = {}
        for name, value in given.items():
            if type(value) is Phrase:
                args[name] = self._phrase(value)
            elif isinstance(value, bool):
                args[name] = "yes" if value else "no"
            else:
                args[name] = value if isinstance(value, (int, float)) else self(value)
        text, errors = found.filled(phrase.key, args, self.markup)
        if errors:
            missing(phrase.key, str(errors))
        return text

    def _with_roll_translated(self, phrase: Phrase) -> Mapping[str, Arg]:
        """Stored messages hold a roll's id, so it is known by the name of its argument."""
        if phrase.key == _ROLL_FOR_A_FILE:
            return phrase.args
        return {k: self.roll(v) if k in _OF_A_ROLL else v for k, v in phrase.args.items()}

    def roll(self, arg: Arg) -> Arg:
        """A roll's name, die or result, in this language."""
        match arg:
            case str() if self.engine:
                return roll_words.shown(self.engine, arg, self.language, self.names)
            case Code(text):
                return Code(str(self.roll(text)))
            case list() | tuple():
                return [self.roll(each) for each in arg]
        return arg

    def _translated(self, text: str) -> str:
        if self.engine is None or self.language == config.DEFAULT_LANGUAGE:
            return text
        context = self.engine.context(self.names, self.language)
        try:
            return write(self.engine.grammar.read(text, context), context)
        except Refusal:
            return text

    def _duration(self, span: timedelta) -> str:
        hours, minutes = divmod(max(round(span.total_seconds() / 60), 0), 60)
        days, hours = divmod(hours, 24) if hours >= 48 else (0, hours)
        amounts = {"day": days, "hour": hours, "minute": minutes}
        units = [unit for unit in amounts if amounts[unit]] or ["minute"]
        return " ".join(
            format_unit(amounts[unit], f"duration-{unit}", locale=self.locale) for unit in units
        )


def missing(key: str, why: str) -> None:
    """A fault in a translation must not stop a game. The tests make it fail instead."""
    log.error("message %s: %s", key, why)
