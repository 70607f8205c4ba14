"""The log: a line for each event, in UTC, with no secret in it."""

import logging
import re
import time
from collections.abc import Iterable
from urllib.parse import quote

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


def start_logging(secrets: Iterable[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets))
    handler.addFilter(_shorten_reconnections)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for name in ("bot", "discord.gateway"):
        logging.getLogger(name).setLevel(logging.INFO)


def _shorten_reconnections(record: logging.LogRecord) -> bool:
    """discord.py logs a whole traceback for each failed try to connect."""
    if record.exc_info and "Attempting a reconnect" in str(record.msg):
        record.msg, record.args = f"{record.getMessage()}: {record.exc_info[1]}", None
        record.exc_info = None
    return True
