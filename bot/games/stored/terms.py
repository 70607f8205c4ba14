"""The terms of a ruling, which are fixed before its die is rolled."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict

from bot.games.stored.throws import Chance
from engines.core.dice import Dice, Roll
from engines.core.engine import AnyEngine, Outcome
from engines.core.phrases import Arg, Code, Phrase, percent


def ruling_label(salt: str) -> str:
    """No turn has it, and no two rulings share a number, so no roll depends on another."""
    return f"{salt}|ruling"


class Terms(BaseModel):
    """`cost`, `success` and `failure` are edits."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    ruling: int
    """It counts the game's rulings, as the public log does."""
    seat: int
    cost: str = ""
    chance: str = ""
    success: str = ""
    failure: str = ""
    public: bool = False

    @classmethod
    def from_facts(cls, facts: Mapping[str, Any]) -> "Terms":
        return cls.model_validate({key: facts.get(key) for key in cls.model_fields})

    def facts(self, summary: Sequence[Phrase]) -> dict[str, Arg]:
        return {**self.model_dump(), "summary": summary}

    @property
    def need_consent(self) -> bool:
        return bool(self.cost or self.chance)

    @property
    def need_step(self) -> bool:
        return self.need_consent or bool(self.success)

    def settle(self, engine: AnyEngine, state: Any, dice: Dice) -> Outcome[Any]:
        if self.chance:
            throw, audience = Chance.read(self.chance).throw, None if self.public else (self.seat,)
            dice.throw(f"ruling {self.ruling}", throw.dice, throw.sides, audience)
        return self.outcome(engine, state, self.succeeded(dice.rolls))

    def outcome(self, engine: AnyEngine, state: Any, succeeded: bool) -> Outcome[Any]:
        paid = engine.charge(state, self.cost) if self.cost else Outcome(state)
        effects = self.success if succeeded else self.failure
        done = engine.edit(paid.state, effects) if effects else Outcome(paid.state)
        return Outcome(done.state, [*paid.events, *done.events])

    def succeeded(self, rolls: Sequence[Roll]) -> bool:
        return not self.chance or self._total(rolls[0]) in Chance.read(self.chance).winning

    def _total(self, roll: Roll) -> int:
        return Chance.read(self.chance).throw.total(tuple(map(int, roll.result.split("+"))))

    def lines(self) -> list[Phrase]:
        lines = [Phrase("terms-cost", edits=Code(self.cost))] if self.cost else []
        if not self.chance:
            return [*lines, Phrase("terms-effect", edits=_shown(self.success))]
        odds = percent(Chance.read(self.chance).probability)
        return [
            *lines,
            Phrase("terms-chance", chance=Code(self.chance), odds=odds),
            Phrase("terms-success", edits=_shown(self.success)),
            Phrase("terms-failure", edits=_shown(self.failure)),
        ]

    def result_lines(self, rolls: Sequence[Roll]) -> list[Phrase]:
        """Effects that its player was never asked about may concern others, and are not told."""
        if not self.need_consent:
            return self.lines() if self.public and self.success else []
        if not self.chance:
            return self.lines()
        roll, succeeded = rolls[0], self.succeeded(rolls)
        rolled = Phrase(
            "terms-rolled",
            roll=Code(roll.id),
            chance=Code(self.chance),
            faces=roll.result,
            total=str(self._total(roll)),
            succeeded=succeeded,
        )
        settled = {"chance": "", "success": self.success if succeeded else self.failure}
        return [rolled, *self.model_copy(update=settled).lines()]


def _shown(edits: str) -> Arg:
    return Code(edits) if edits else Phrase("terms-no-change")
