"""The seal of a finished game. It is made and checked by the same code, from the export."""

import hmac
import json
import re
from collections.abc import Iterator
from typing import Any

from bot.games.export.document import Export, ExportedLogEntry, SaltedHash
from bot.games.stored.personal import (
    NameMask,
    anonymous_name,
    entry_parts,
    impersonal_entry,
    step_parts,
)
from bot.games.stored.seals import canonical, moment, rules_digest, sha256, step_content, step_seal

_DISCORD_ID = re.compile("[0-9]{17,}")


def name_mask(export: Export) -> NameMask:
    return NameMask(export.steps[0].names if export.steps else ())


def personal_texts(export: Export) -> dict[str, str]:
    """What is hashed for each personal part that has not been erased, by its path."""
    mask, texts = name_mask(export), {}
    for seat, name in enumerate(export.steps[0].names if export.steps else ()):
        if name != anonymous_name(seat):
            texts[f"steps.0.names.{seat}"] = canonical(name)
    holders = [
        *((f"steps.{n}", step_parts(step.stored_record)) for n, step in enumerate(export.steps)),
        *((f"log.{n}", entry_parts(_stored(entry))) for n, entry in enumerate(export.log)),
    ]
    for place, parts in holders:
        for part in (part for part in parts if part.value):
            path, text = f"{place}.{part.path}", mask(canonical(part.value))
            if isinstance(part.value, str):
                # Somebody who is mentioned can be erased from another person's words.
                ids = enumerate(_DISCORD_ID.findall(text))
                texts |= {f"{path}@{n}": found for n, found in ids if found.strip("0")}
                text = _DISCORD_ID.sub("0" * 17, text)
            texts[path] = text
    return texts


def salted_hashes(export: Export, key: str) -> dict[str, SaltedHash]:
    hashes = {}
    for path, text in personal_texts(export).items():
        salt = hmac.digest(key.encode(), path.encode(), "sha256")[:16].hex()
        hashes[path] = SaltedHash(hash=salted_hash(salt, text), salt=salt)
    return hashes


def salted_hash(salt: str, text: str) -> str:
    return hmac.digest(salt.encode(), text.encode(errors="surrogatepass"), "sha256").hex()


def log_seals(export: Export) -> Iterator[str]:
    """Each covers its entry and all before it, apart from their personal parts."""
    mask, seal = name_mask(export), ""
    for entry in export.log:
        yield (seal := sha256(seal + mask(canonical(impersonal_entry(_stored(entry))))))


def game_seal(export: Export) -> str:
    mask = name_mask(export)
    # Erasure breaks a format-1 step's own seal, so such a step is hashed again in today's way.
    steps = [
        step_seal(step.seal or "", step, step_content(step.stored_record, step.state), mask)
        if step.format == 1
        else step.seal
        for step in export.steps
    ]
    sealed = {
        "format": 2,
        "engine": [export.engine, export.first_version],
        "language": export.language,
        "names": mask(canonical([export.name, export.seats])),
        "ruleset": rules_digest(export.ruleset),
        "position": mask(json.dumps(export.position, ensure_ascii=False, separators=(",", ":"))),
        "salt": export.salt,
        "commitments": [secret.commitment for secret in export.secrets],
        "head": export.head,
        "steps": steps,
        "log": list(log_seals(export))[-1:],
        "personal": {path: part.hash for path, part in export.personal.items()},
    }
    return sha256(canonical(sealed))


def _stored(entry: ExportedLogEntry) -> dict[str, Any]:
    data = entry.model_dump(mode="json", exclude_defaults=True, exclude={"seal"})
    return data | {"at": moment(entry.at)}
