"""Simulated people, who play only as real ones can: by commands, buttons, and being late."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

import simcord

from bot.cli.demo.server import Exchange, Stage
from bot.games.gm.corrections import last_rolled
from bot.games.open_game import Status
from bot.games.schedule import clock
from engines.core.engine import AnyEngine
from engines.core.grammar import parts
from engines.core.orders import Order
from engines.core.phrases import Phrase, Refusal
from engines.core.referee import write_list
from engines.core.seats import View

THINKING = timedelta(minutes=7)
LATE_EVERY = 5
"""In one turn of so many, somebody lets the deadline pass."""


class Cast:
    def __init__(self, stage: Stage, gm: simcord.MemberActor) -> None:
        self._stage, self._gm = stage, gm
        self._has_overridden, self._late_in = False, 0

    async def play_step(self) -> None:
        stage = self._stage
        if not self._has_overridden:
            await self._try_an_override()
        with stage.table() as table:
            engine, head, turn = table.engine, table.head, table.game.turn
            views = {chair.user_id: table.view(chair.seat) for chair in clock.waited_for(table)}
        late = turn % LATE_EVERY == 3 and turn != self._late_in
        self._late_in = turn if late else self._late_in
        for member in stage.members:
            if member.id in views and (engine.simultaneous or not late):
                await stage.env.advance_time(THINKING.total_seconds())
                await self._give_orders(member, engine, views[member.id], head)
                if engine.simultaneous and not late:
                    await stage.slash(member, "ready")
        await self._see_it_resolved(head)

    async def _give_orders(
        self, member: simcord.MemberActor, engine: AnyEngine, view: View, step: int
    ) -> None:
        stage, names = self._stage, view.progress.names
        rng = Random(f"{stage.script.seed}/{step}/{view.seat}")
        orders = list(engine.computer(view, rng, engine.levels[0]))
        # In a game of turns a submission is one move, and cannot be given in parts.
        if orders and (engine.simultaneous or (len(orders) == 1 and rng.random() < 0.5)):
            first = orders.pop(0)
            options = _options(engine, names, first)
            await stage.slash(member, f"{engine.command} {first.slash}", **options)
        if orders:
            await stage.slash(member, "order", text="; ".join(write_list(engine, names, orders)))

    async def _see_it_resolved(self, head: int) -> None:
        """Let the deadline come, and if it finds nobody there, have the GM step in."""
        stage = self._stage
        for remedy in self._wait_for_deadline, self._resume_and_resolve:
            with stage.table() as table:
                if table.head != head or table.game.status == Status.OVER:
                    return
            await remedy()
        with stage.table() as table:
            if table.head == head:
                raise Refusal("demo-is-stuck", turn=table.game.turn)

    async def _wait_for_deadline(self) -> None:
        with self._stage.table() as table:
            left = (table.game.deadline or table.now) - table.now
        await self._stage.wait(left - THINKING)  # The reminder comes first.
        await self._stage.wait(THINKING)

    async def _resume_and_resolve(self) -> None:
        await self._stage.slash(self._gm, "gm resume")
        await self._stage.slash(self._gm, "gm resolve")

    async def _try_an_override(self) -> None:
        stage = self._stage
        with stage.table() as table:
            entry, _ = last_rolled(table)
            too_early = table.engine.simultaneous and entry.row.kind == "begin"
            rolls = [] if too_early else entry.record.rolls
        reason = stage.say.plain(Phrase("demo-override-reason"))
        for roll in rolls[-1:]:
            choices = await self._gm.autocomplete(
                stage.channel, "gm override", "result", "", roll=roll.id
            )
            if result := _another_result(roll.result, [choice["value"] for choice in choices]):
                preview = await stage.slash(
                    self._gm, "gm override", roll=roll.id, result=result, reason=reason
                )
                self._has_overridden = await self._confirm(preview)

    async def _confirm(self, preview: Exchange) -> bool:
        message, label = preview.answers[-1], self._stage.say.plain(Phrase("button-confirm"))
        if message.components:
            self._stage.note(self._gm, f"[{label}]", await self._gm.click(message, label=label))
        return bool(message.components)


def _options(engine: AnyEngine, names: Sequence[str], order: Order) -> dict[str, str]:
    context = engine.context(names)
    return {
        part.field: part.param.write(value, context)
        for part in parts(type(order))
        if part.field and (value := getattr(order, part.field)) is not None
    }


def _another_result(result: str, suggested: Sequence[str]) -> str | None:
    """Dice with named faces have no suggestions, so one of them is turned to match another."""
    faces = result.split()
    turned = [" ".join([face, *faces[1:]]) for face in faces]
    return next((other for other in (*suggested, *turned) if other != result), None)
