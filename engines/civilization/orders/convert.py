"""Turning one resource into another."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Self

from engines.civilization.model.ruleset import Ruleset
from engines.civilization.model.terms import RESOURCES
from engines.civilization.orders.base import CivOrder, Cost
from engines.civilization.rules.ledger import Ledger
from engines.civilization.text.wording import amount, amounts
from engines.core.params import Number, Word
from engines.core.phrases import Arg, Phrase, Refusal, Typed


def _rates(rules: Ruleset) -> list[Phrase]:
    return [
        Phrase("note-exchange", price=amount(rate, source), gain=amount(1, target))
        for (source, target), rate in rules.rates.items()
    ]


@dataclass(frozen=True)
class Convert(CivOrder):
    syntax = "convert {amount} {source} {target}"
    buys = "convert"
    amount: Annotated[int, Number(1)]
    source: Annotated[str, Word(RESOURCES)]
    target: Annotated[str, Word(RESOURCES)]

    def check(self, ledger: Ledger) -> Cost:
        rate = ledger.rules.rates.get((self.source, self.target))
        if rate is None:
            raise Refusal("convert-no-rate", rates=_rates(ledger.rules))
        if self.amount < 1 or self.amount % rate:
            whole = max(self.amount // rate, 1) * rate
            order = Typed(f"convert {whole} {self.source} {self.target}")
            raise Refusal("convert-not-multiple", rate=rate, order=order)
        return {self.source: self.amount}

    def apply(self, ledger: Ledger) -> None:
        ledger.purse[self.target] += self._gain(ledger)

    def note(self, ledger: Ledger, price: Cost) -> Arg:
        gain = amount(self._gain(ledger), self.target)
        return Phrase("note-exchange", price=amounts(price), gain=gain)

    def _gain(self, ledger: Ledger) -> int:
        return self.amount // ledger.rules.rates[self.source, self.target]

    @classmethod
    def candidates(cls, ledger: Ledger) -> Iterable[Self]:
        for (source, target), rate in ledger.rules.rates.items():
            most = ledger.purse[source] // rate
            for gain in sorted({*range(1, min(most, 6)), most} - {0}):
                yield cls(gain * rate, source, target)

    @classmethod
    def help(cls, rules: Ruleset) -> Phrase:
        return Phrase("help-convert", rates=_rates(rules), leftover=rules.leftover_production)
