"""The log: a line for each event, in UTC, with no secret in it."""

import logging
import re
import time
from collections import Counter
from collections.abc import Iterable
from urllib.parse import quote

REPEAT_SECONDS = 3600
MOST_OF_A_KIND = 100
"""Lines of one wording in that time, whatever games they name."""

_DICE_SECRET = r"[0-9a-f]{64}"
_INTERACTION_TOKEN = r"(?:(?<=/webhooks/)|(?<=/interactions/))\d+/[\w.-]+"


class DiscreetFormatter(logging.Formatter):
    """No message is written with a secret in it, but a library's error may quote one."""

    converter = staticmethod(time.gmtime)

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%dT%H:%M:%SZ")
        spellings = {form for text in secrets if text for form in (text, quote(text, safe=""))}
        known = map(re.escape, sorted(spellings, key=len, reverse=True))
        self._secret = re.compile("|".join([*known, _DICE_SECRET, _INTERACTION_TOKEN]))

    def format(self, record: logging.LogRecord) -> str:
        return self._secret.sub("[hidden]", super().format(record))


class Repeats(logging.Filter):
    """A fault that comes back every second must not fill the disk.

    In each hour a warning or an error is written once, and a traceback once for its kind.
    """

    def __init__(self) -> None:
        super().__init__()
        self._hour = 0
        self._written: set[tuple[str, str]] = set()
        self._kinds: Counter[tuple[str, str]] = Counter()
        self._left_out = 0

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        left_out = 0
        if (hour := int(record.created // REPEAT_SECONDS)) != self._hour:
            self._hour, self._written, self._kinds = hour, set(), Counter()
            left_out, self._left_out = self._left_out, 0
        error = record.exc_info[1] if record.exc_info else None
        cause = f"{type(error).__name__}: {error}".partition("\n")[0] if error else ""
        text, kind = record.getMessage(), (str(record.msg), type(error).__name__)
        if (text, cause) in self._written or self._kinds[kind] >= MOST_OF_A_KIND:
            self._left_out += 1
            return False
        self._written.add((text, cause))
        self._kinds[kind] += 1
        if error and (kind[0], cause) in self._written and kind[0] != text:
            text, record.exc_info, record.exc_text = f"{text}: {cause}", None, None
        self._written.add((kind[0], cause))
        if left_out:
            text = f"{text} ({left_out} repeated lines were left out before this one)"
        record.msg, record.args = text, None
        return True


def start_logging(secrets: Iterable[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets))
    handler.addFilter(_shorten_reconnections)
    handler.addFilter(Repeats())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for name in ("bot", "discord.gateway"):
        logging.getLogger(name).setLevel(logging.INFO)


def _shorten_reconnections(record: logging.LogRecord) -> bool:
    """discord.py logs a whole traceback for each failed try to connect."""
    if record.exc_info and "Attempting a reconnect" in str(record.msg):
        record.msg, record.args = f"{record.getMessage()}: {record.exc_info[1]}", None
        record.exc_info = None
    return True
