from dataclasses import dataclass
from typing import Annotated

import pytest

from bot.reports.text.voice import Voice
from engines.core.grammar import Grammar, split_orders, usage, write
from engines.core.orders import Order
from engines.core.params import Context, Name, Number, SeatName, Several, Word
from engines.core.phrases import Refusal
from engines.core.spelling import Lexicon


@dataclass(frozen=True)
class Learn(Order):
    syntax = "learn {tech}"
    tech: Annotated[str, Word(["iron_weapons", "sailing"])]


@dataclass(frozen=True)
class Pay(Order):
    syntax = "pay {nation} {amount} gold"
    nation: Annotated[int, SeatName()]
    amount: Annotated[int, Number(1, 99)]


@dataclass(frozen=True)
class BuildTown(Order):
    syntax = "build town {plots} {name}"
    plots: Annotated[tuple[int, ...], Several(Number(), 3, ",")]
    name: Annotated[str | None, Name()] = None


LEXICON = Lexicon({"ru": {"learn": ["изучить"], "iron_weapons": ["железное оружие"]}})
GRAMMAR = Grammar([Learn, Pay, BuildTown], LEXICON)
CONTEXT = Context(None, ["Rome", "Rome 2", "Новый Свет"], LEXICON)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("  LEARN   Iron Weapons ", Learn("iron_weapons")),
        ("Изучить железное оружие", Learn("iron_weapons")),
        ("pay rome 2 gold", Pay(0, 2)),
        ("pay rome 2 3 gold", Pay(1, 3)),
        ('pay "новый свет" 3 gold', Pay(2, 3)),
        ("build town 1 's-Hertogenbosch", BuildTown((1,), "'s-Hertogenbosch")),
        ('build town 1 «New "Old" York»', BuildTown((1,), 'New "Old" York')),
        ("build-town 1, 2", BuildTown((1, 2))),
        ("build town 1 New  York", BuildTown((1,), "New York")),
    ],
)
def test_text_is_read_and_written_back(text, order):
    assert GRAMMAR.read(text, CONTEXT) == order
    assert GRAMMAR.read(write(order, CONTEXT), CONTEXT) == order


@pytest.mark.parametrize(
    ("text", "explanation"),
    [
        ("lern sailing", "Did you mean `learn`?"),
        ("learn iron wepons", "Did you mean `iron_weapons`?"),
        ("biuld town 1", "Did you mean `build town`?"),
        ("pay Roma 2 gold", "Did you mean `Rome`?"),
        ("pay Rome 0 gold", "from 1 to 99"),
        ("learn", "`learn TECH`"),
        ("build", "`build town PLOTS [NAME]`"),
        ("learn sailing now", "“now”"),
        ("xyzzy", "is not an order"),
        ("learn " + "a" * 500, "at most 400"),
    ],
)
def test_a_wrong_order_is_explained(text, explanation):
    with pytest.raises(Refusal) as caught:
        GRAMMAR.read(text, CONTEXT)
    assert explanation in Voice()(caught.value.phrase)


def test_slash_options_make_the_same_order():
    assert GRAMMAR.fill("pay", {"nation": "ROME 2", "amount": "3"}, CONTEXT) == Pay(1, 3)
    assert BuildTown.slash == "build-town"


def test_an_order_is_shown_in_the_readers_language():
    russian = Context(None, [], LEXICON, "ru")
    assert write(Learn("iron_weapons"), russian) == "изучить железное оружие"
    assert usage(Learn, russian) == "изучить TECH"


def test_lists_split_at_semicolons_and_lines():
    assert split_orders("a;; b c \n d;") == ["a", "b c", "d"]


def test_a_pasted_list_loses_its_bullets():
    text = "1. learn sailing\r- `pay Rome 2 gold`\n•\n2) build town 1 - 2"
    assert split_orders(text) == ["learn sailing", "pay Rome 2 gold", "build town 1 - 2"]


def test_a_long_option_is_refused_and_not_cut_short():
    with pytest.raises(Refusal, match="order-too-long"):
        GRAMMAR.fill("build-town", {"plots": "1" + " " * 400 + "2"}, CONTEXT)
