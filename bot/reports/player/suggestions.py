"""Autocomplete: pairs of what is shown and what is filled in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from bot.games.gm import looks
from bot.games.gm.rolls import find_roll
from bot.games.open_game import Caller, OpenGame
from bot.games.orders import typed_orders
from bot.reports.message import OPTIONS_LIMIT, clip, length
from bot.reports.text.voice import Voice
from engines.core.grammar import parts, usage, write
from engines.core.orders import Order
from engines.core.params import Context
from engines.core.phrases import Phrase, Typed
from engines.core.reading.failures import Question
from engines.core.reading.reader import Reader, Reading
from engines.core.referee import check_list
from engines.core.spelling import fold

Pair = tuple[str, str]
VALUE_LIMIT = 100


def best(pairs: Iterable[Pair], typed: str) -> list[Pair]:
    """Those that start with what was typed, then those that hold it."""
    wanted, first, later = fold(typed), dict[str, str](), dict[str, str]()
    for label, value in pairs:
        if not 0 < length(value) <= VALUE_LIMIT:
            continue
        if fold(label).startswith(wanted) or fold(value).startswith(wanted):
            first.setdefault(value, label)
        elif wanted in fold(label):
            later.setdefault(value, label)
        if len(first) == OPTIONS_LIMIT:
            break
    found = islice((first | {v: later[v] for v in later if v not in first}).items(), OPTIONS_LIMIT)
    return [(clip(label, VALUE_LIMIT), value) for value, label in found]


def _planning(game: OpenGame, caller: Caller, more: Iterable[str] = ()) -> tuple[Any, list[Order]]:
    seat = game.own_seat(caller)
    game.require_open_turn()
    view = game.view(seat.number)
    return view, check_list(game.engine, view, [*seat.orders, *more]).orders


def order_option(
    game: OpenGame, say: Voice, caller: Caller, slash: str, field: str, filled: Mapping[str, str]
) -> Iterator[Pair]:
    view, earlier = _planning(game, caller)
    stored, shown = game.engine.context(game.names), _shown(game, say)
    reader = _reader(game, caller)
    for form in game.engine.orders:
        named = {part.field: part for part in parts(form) if part.field}
        if form.slash != slash or not named.keys() >= {field, *filled}:
            continue
        values = {name: reader.value(named[name].param, text) for name, text in filled.items()}
        given = {name: value for name, value in values.items() if value is not None}
        param = named[field].param
        for suggestion in form.suggest(field, given, view, earlier):
            label = param.write(suggestion.value, shown)
            note = f" · {say.plain(suggestion.note)}" if suggestion.note else ""
            yield label + note, param.write(suggestion.value, stored)


def _reader(game: OpenGame, caller: Caller) -> Reader:
    seat = game.own_seat(caller)
    return typed_orders.reader(game, seat, seat.orders, caller.language)


def _shown(game: OpenGame, say: Voice) -> Context:
    return game.engine.context(game.names, say.language)


def order_text(game: OpenGame, say: Voice, caller: Caller, typed: str) -> list[Pair]:
    """Whole orders that go on from the last one typed. What was typed is always offered first."""
    done, _, last = typed.rpartition(";")
    reader = _reader(game, caller)
    view, earlier = _planning(game, caller, (t for each in reader.read(done) for t in each.texts))
    context, wanted = _shown(game, say), fold(last)
    before = f"{done.strip()}; " if done.strip() else ""
    pairs = [(typed, typed)] if wanted else []
    for form in game.engine.orders:
        verb = fold(usage(form, context)).split()[0]
        if not (verb.startswith(wanted) or wanted.startswith(verb)):
            continue
        whole = islice(_whole_orders(form, {}, view, earlier), 200 if wanted else 3)
        for order, note in whole:
            text = write(order, context)
            if fold(text).startswith(wanted):
                label = f"{before}{text} · {say.plain(note)}" if note else before + text
                pairs.append((label, before + text))
    if len(pairs) == 1 and wanted:
        pairs = _readings(say, reader.read(last), typed, before)
    # With a note of its own, the order that was typed in full keeps its place at the top.
    labels = {fold(value): label for label, value in pairs}
    return best(((labels[fold(value)], value) for _, value in pairs), "")


def _readings(say: Voice, readings: Sequence[Reading], typed: str, before: str) -> list[Pair]:
    """What was typed, with how it is read, and then each thing that it may mean."""
    refusals = [each.refusal for each in readings if each.refusal]
    if readings and not refusals:
        orders = [Typed(text) for each in readings for text in each.texts]
        return [(f"{typed} · {say.plain(orders)}", typed)]
    asked = refusals[0].choices if len(readings) == 1 and isinstance(refusals[0], Question) else ()
    meant = (before + "; ".join(say.plain(Typed(text)) for text in texts) for texts in asked)
    return [(text, text) for text in (typed, *meant)]


def _whole_orders(
    form: type[Order], given: dict[str, Any], view: Any, earlier: list[Order]
) -> Iterator[tuple[Order, Any]]:
    needed = [p.field for p in parts(form) if p.field and not p.optional and p.field not in given]
    for suggestion in form.suggest(needed[0], given, view, earlier) if needed else ():
        values = given | {needed[0]: suggestion.value}
        if len(needed) == 1:
            yield form(**values), suggestion.note
        else:
            yield from _whole_orders(form, values, view, earlier)


def rolls(game: OpenGame, say: Voice, caller: Caller) -> Iterator[Pair]:
    for roll in looks.rolls_to_suggest(game, caller):
        label = Phrase("roll-choice", roll=roll.id, die=roll.die, result=roll.result)
        yield say.plain(label), roll.id


def results(game: OpenGame, say: Voice, caller: Caller, name: str) -> list[Pair]:
    roll = find_roll(game, looks.rolls_to_suggest(game, caller), name)
    if roll is None:
        return []
    dice, _, sides = roll.die.partition("d")
    if roll.alternatives or not (sides.isdecimal() and roll.result.replace("+", "").isdecimal()):
        return [(say.plain(say.roll(text)), text) for text in (*roll.alternatives, roll.result)]
    return [(str(total), str(total)) for total in range(int(dice), int(dice) * int(sides) + 1)]


def edits(game: OpenGame, caller: Caller, typed: str) -> list[Pair]:
    done, _, last = typed.rpartition(";")
    before = f"{done.strip()}; " if done.strip() else ""
    view = game.view(looks.own_viewer(game, caller))
    texts = [before + text for text in islice(game.engine.suggest_edits(view, last.lstrip()), 50)]
    return best(((text, text) for text in [typed, *texts] if text.strip()), "")
