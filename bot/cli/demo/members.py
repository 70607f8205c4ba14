"""Simulated people, who play only as real ones can: by commands, buttons, and being late."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

import simcord

from bot.cli.demo.server import DemoServer
from bot.games.gm.rolls import last_rolled
from bot.games.open_game import Status
from bot.games.policies import policy_of
from bot.games.schedule import clock
from engines.core.engine import AnyEngine
from engines.core.grammar import parts
from engines.core.orders import Order, subcommands
from engines.core.phrases import Phrase, Refusal
from engines.core.referee import write_list
from engines.core.seats import View

THINKING = timedelta(minutes=7)
LATE_EVERY = 5
"""In one turn of so many, somebody lets the deadline pass."""


class Cast:
    def __init__(self, server: DemoServer, gm: simcord.MemberActor) -> None:
        self._server, self._gm = server, gm
        self._has_overridden, self._late_in = False, 0

    async def play_step(self) -> None:
        server = self._server
        if not self._has_overridden:
            await self._try_an_override()
        with server.open_game() as game:
            engine, head, turn = game.engine, game.head, game.row.turn
            views = {seat.user_id: game.view(seat.number) for seat in clock.waited_for(game)}
        late = turn % LATE_EVERY == 3 and turn != self._late_in
        self._late_in = turn if late else self._late_in
        for member in server.members:
            if member.id in views and (policy_of(engine).keeps_lists or not late):
                await server.env.advance_time(THINKING.total_seconds())
                await self._give_orders(member, engine, views[member.id], head)
                if policy_of(engine).keeps_lists and not late:
                    await server.slash(member, "ready")
        await self._see_it_resolved(head)

    async def _give_orders(
        self, member: simcord.MemberActor, engine: AnyEngine, view: View, step: int
    ) -> None:
        server, names = self._server, view.progress.names
        rng = Random(f"{server.script.seed}/{step}/{view.seat}")
        orders = list(engine.computer(view, rng, engine.levels[0]))
        # In a game of turns a submission is one move, and cannot be given in parts.
        if orders and (policy_of(engine).keeps_lists or (len(orders) == 1 and rng.random() < 0.5)):
            first = orders.pop(0)
            options = _options(engine, names, first)
            command = subcommands(engine.orders, engine.command)[first.slash]
            await server.slash(member, f"{command} {first.slash}", **options)
        if orders:
            await server.slash(member, "order", text="; ".join(write_list(engine, names, orders)))

    async def _see_it_resolved(self, head: int) -> None:
        """Let the deadline come, and if it finds nobody there, have the GM step in."""
        server = self._server
        for remedy in self._wait_for_deadline, self._resume_and_resolve:
            with server.open_game() as game:
                if game.head != head or game.row.status == Status.OVER:
                    return
            await remedy()
        with server.open_game() as game:
            if game.head == head:
                raise Refusal("demo-is-stuck", turn=game.row.turn)

    async def _wait_for_deadline(self) -> None:
        with self._server.open_game() as game:
            left = (game.row.deadline or game.now) - game.now
        await self._server.wait(left - THINKING)  # The reminder comes first.
        await self._server.wait(THINKING)

    async def _resume_and_resolve(self) -> None:
        await self._server.slash(self._gm, "gm resume")
        await self._server.slash(self._gm, "gm resolve")

    async def _try_an_override(self) -> None:
        server = self._server
        with server.open_game() as game:
            entry, _ = last_rolled(game)
            too_early = policy_of(game.engine).keeps_lists and entry.row.kind == "begin"
            rolls = [] if too_early else entry.record.rolls
        reason = server.say.plain(Phrase("demo-override-reason"))
        for roll in rolls[-1:]:
            choices = await self._gm.autocomplete(
                server.channel, "gm override", "result", "", roll=roll.id
            )
            if result := _another_result(roll.result, [choice["value"] for choice in choices]):
                preview = await server.slash(
                    self._gm, "gm override", roll=roll.id, result=result, reason=reason
                )
                self._has_overridden = await server.confirm(self._gm, preview)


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
