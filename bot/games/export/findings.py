"""What checking an export can come to."""

from dataclasses import dataclass, field

from bot.games.export.document import ExportedStep
from engines.core.phrases import Phrase, Refusal


class Mismatch(Refusal):
    def __init__(self, step: ExportedStep, why: Phrase) -> None:
        super().__init__("verify-failed", step=step.step, turn=step.turn, why=why)


@dataclass
class Verdict:
    """An export in which nothing is wrong."""

    replayed: int = 0
    rolls: int = 0
    seal: str | None = None
    """To compare with the channel's. There is none if it could not be worked out."""
    limits: list[Phrase] = field(default_factory=list)
    """What cannot be vouched for."""
