"""Reading a suggestion's label as its value.

After someone picks a suggestion and then edits another field, their client sends the label.
"""

from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable, Hashable, Sequence
from itertools import islice

from bot.reports.player.suggestions import Pair

NOTE = " · "
"""In a label, what follows this only describes the value."""
CLIPPED = "…"
FIELDS_REMEMBERED, LABELS_REMEMBERED = 500, 75

Suggest = Callable[[str], Awaitable[Sequence[Pair]]]


def distinct(pairs: Sequence[Pair]) -> list[Pair]:
    """A label that two values share could not be read back, so each shows its value instead."""
    uses = Counter(text for pair in pairs for text in set(pair))
    return [(value if uses[label] > 1 else label, value) for label, value in pairs]


class Labels:
    """What was lately suggested in each field: one person's option of one command."""

    def __init__(self) -> None:
        self._fields: OrderedDict[Hashable, dict[str, str]] = OrderedDict()

    def remember(self, field: Hashable, pairs: Sequence[Pair]) -> None:
        older = self._fields.pop(field, {})
        # Autocomplete repeats what was typed, and that may be an earlier label.
        newer = {label: value for label, value in pairs if label != value}
        kept = islice(older.items(), LABELS_REMEMBERED - len(newer))
        self._fields[field] = newer | {label: value for label, value in kept if label not in newer}
        if len(self._fields) > FIELDS_REMEMBERED:
            self._fields.popitem(last=False)

    def recall(self, field: Hashable, text: str) -> str | None:
        """A list may have been typed on after the label."""
        known = self._fields.get(field, {})
        if text in known.values():
            return text
        label = max((x for x in known if f"{text};".startswith(f"{x};")), key=len, default=None)
        return None if label is None else known[label] + text.removeprefix(label)


async def look_up(text: str, suggest: Suggest, is_parsed: bool) -> str:
    """The value of a label that is not remembered, as after a restart. Other text is unchanged.

    Where the option `is_parsed`, a label without its note is as good as its value.
    """
    start = text.partition(NOTE)[0]
    if start.endswith(CLIPPED):
        start = start.rstrip(CLIPPED + NOTE)
    if is_parsed and start == text:
        return text
    for typed in (start, ""):
        pairs = distinct(await suggest(typed))
        if any(text == value for _, value in pairs):
            return text
        if values := [value for label, value in pairs if label == text]:
            return values[0]
        # A note tells how things stood, and may have changed since.
        if NOTE in text and ";" not in text.partition(NOTE)[2]:
            values = [value for label, value in pairs if label.startswith(start + NOTE)]
            if len(values) == 1:
                return values[0]
    return text
