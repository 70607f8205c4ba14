"""What `/privacy` says."""

import json
from typing import Any

from bot.games.privacy.erasure import Erased
from bot.games.privacy.retention import DataPolicy
from bot.reports.export_files import in_parts
from bot.reports.message import Button, Message, Tag
from bot.reports.text.voice import Voice
from engines.core.phrases import Arg, Code, Phrase


def notice(say: Voice, policy: DataPolicy, owner: "Arg | None") -> Message:
    finished, removed = policy.keep_finished, policy.keep_removed
    lines = [
        Phrase("privacy-kept"),
        Phrase("privacy-finished-kept")
        if finished is None
        else Phrase("privacy-finished-deleted", days=finished.days),
        Phrase("privacy-removed-kept")
        if removed is None
        else Phrase("privacy-removed-deleted", days=removed.days),
        Phrase("privacy-choices"),
        Phrase("privacy-out-of-reach"),
    ]
    if contact := (Code(policy.contact) if policy.contact else owner):
        lines.append(Phrase("privacy-host", contact=contact))
    else:
        lines.append(Phrase("privacy-host-unknown"))
    if policy.url:
        lines.append(Phrase("privacy-policy", url=Code(policy.url)))
    return Message(say.lines(lines))


def download(say: Voice, copy: dict[str, Any]) -> list[Message]:
    files = in_parts("my-data.json", json.dumps(copy, ensure_ascii=False, indent=1).encode())
    return [Message(say(Phrase("privacy-download")), files=[file]) for file in files]


def question(say: Voice) -> Message:
    buttons = [
        Button(say.plain(Phrase("button-confirm")), Tag(0, 0, "erase-me"), "danger"),
        Button(say.plain(Phrase("button-cancel")), Tag(0, 0, "keep-me")),
    ]
    lines = [Phrase("privacy-erase"), Phrase("privacy-out-of-reach"), Phrase("preview-waits")]
    return Message(say.lines(lines), rows=[buttons])


def receipt(erased: Erased) -> list[Phrase]:
    kept = [Phrase("privacy-names-kept", names=erased.names_kept)] if erased.names_kept else []
    return [
        Phrase("privacy-erased", games=len(erased.game_ids)),
        *kept,
        Phrase("privacy-out-of-reach"),
    ]
