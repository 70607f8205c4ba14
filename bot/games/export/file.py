"""Reading an export's file, which may come from anyone."""

import gzip
import io
import json
import zlib
from typing import Any

from pydantic import ValidationError

from bot.games.export import key_order
from bot.games.export.document import Export
from bot.games.stored.records import FORMAT
from engines.core.phrases import MAX_QUOTE, Refusal
from engines.core.spelling import fold

MAX_EXPORT_BYTES = 200 * 2**20
MAX_VALUES = 10_000_000
MAX_STEPS = 50_000
MAX_PACKING = 200
"""How many times smaller than its JSON a gzip may be, so that a small file costs little."""


def read_export(data: bytes) -> Export:
    """It may be gzipped, or saved again: in UTF-16, with a byte-order mark, with sorted keys."""
    document = _parse(data)
    if not isinstance(document, dict) or fold(str(document.get("turnkeeper"))) != "export":
        raise Refusal("export-is-something-else")
    if document.get("format") not in range(1, FORMAT + 1):
        raise Refusal("export-is-newer", format=str(document.get("format"))[:MAX_QUOTE])
    if isinstance(document.get("steps"), list) and len(document["steps"]) > MAX_STEPS:
        raise Refusal("export-too-many-steps", limit=MAX_STEPS)
    try:
        export = Export.model_validate(document)
        key_order.restore(export)
    except ValidationError as error:
        fault = error.errors(include_url=False, include_input=False)[0]
        place = fault["loc"]
        where = ".".join(map(str, place))
        if place[0] == "steps" and len(place) > 1:
            raise Refusal("step-is-damaged", step=place[1], where=where, why=fault["msg"]) from None
        raise Refusal("export-is-damaged", where=where, why=fault["msg"]) from None
    except (ValueError, OverflowError, RecursionError) as error:
        raise Refusal("export-is-no-json", why=str(error)[:200]) from None
    return export


def _parse(data: bytes) -> Any:
    try:
        if data.startswith(b"\x1f\x8b"):
            limit = min(len(data) * MAX_PACKING, MAX_EXPORT_BYTES)
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limit + 1)
            if limit < len(data) <= MAX_EXPORT_BYTES:
                raise Refusal("export-packed-too-well", times=MAX_PACKING)
        if len(data) > MAX_EXPORT_BYTES or sum(map(data.count, b",[{")) > MAX_VALUES:
            raise Refusal("export-too-large", limit=MAX_EXPORT_BYTES // 2**20, values=MAX_VALUES)
        return json.loads(data)
    except (ValueError, OSError, EOFError, RecursionError, zlib.error) as error:
        raise Refusal("export-is-no-json", why=str(error)) from None
