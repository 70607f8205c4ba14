"""Most orders have been given before, in this game or another, and need not be read again."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from engines.core import work
from engines.core.engine import AnyEngine
from engines.core.orders import Order

MOST_KNOWN = 20_000

_known: dict[Hashable, Order] = {}


class _WatchedNames(Sequence[str]):
    def __init__(self, names: Sequence[str]) -> None:
        self._names, self.consulted = names, False

    def __getitem__(self, index: Any) -> Any:
        self.consulted = True
        return self._names[index]

    def __iter__(self) -> Iterator[str]:
        self.consulted = True
        return iter(self._names)

    def __len__(self) -> int:
        self.consulted = True
        return len(self._names)


class OrderReader:
    """Gives what the grammar gives.

    A reading that looked at the seats' names holds only for those names, so it is not kept.
    Where work is limited, every text is read, so that its count never depends on what is known.
    """

    def __init__(self, engine: AnyEngine, names: Sequence[str], language: str | None) -> None:
        self._grammar, self._names = engine.grammar, _WatchedNames(names)
        self._context = engine.context(self._names, language)

    def read(self, text: str) -> Order:
        key = self._grammar, self._context.language, text  # Each ruleset has its own grammar.
        if not work.is_limited() and (order := _known.get(key)):
            return order
        self._names.consulted = False
        order = self._grammar.read(text, self._context)
        if not self._names.consulted:
            if len(_known) >= MOST_KNOWN:
                _known.clear()
            _known[key] = order
        return order
