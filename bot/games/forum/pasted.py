"""A player's whole post, as a GM pastes it: its orders go into the list, its prose into the log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel

from bot.games import limits
from bot.games.forum import seats
from bot.games.forum.post_text import story_of, tidied
from bot.games.open_game import Caller, OpenGame
from bot.games.orders import order_lists, typed_orders
from bot.games.play import attendance
from bot.games.policies import policy_of
from bot.games.policies.base import Receipt, orders_at
from bot.games.press import posts
from bot.games.stored.people import forum_id
from bot.games.stored.phrases import StoredPhrase
from bot.store.tables import Draft, SeatRow
from engines.core import work
from engines.core.phrases import Phrase, Refusal, Typed
from engines.core.reading.posts import MAX_POST_STEPS, Post, read_post
from engines.core.reading.reader import Reading
from engines.core.reading.scope import STEP_WORK
from engines.core.referee import Line, write_list


class LastPost(BaseModel):
    """Kept for each seat, so that its post can be replaced and its refusals put on its sheet."""

    turn: int
    step: int
    orders_before: list[str]
    refusals: list[StoredPhrase] = []


@dataclass(frozen=True)
class Taken:
    seat: int
    readings: Sequence[tuple[Reading, Sequence[Line]]]
    unclear: Sequence[Reading]
    receipt: Receipt
    story: str
    replaces: bool


def take(game: OpenGame, caller: Caller, name: str, text: str) -> Taken:
    """It replaces the seat's earlier post, unless that has been played."""
    seat = order_lists.open_seat(game, caller, seats.find(game, caller, name))
    policy = policy_of(game.engine)
    if not text.strip():
        raise Refusal("forum-post-empty")
    earlier = last_post(game, seat)
    if earlier and not _is_unplayed(game, earlier.step):
        earlier = None
    this = earlier or LastPost(turn=game.row.turn, step=game.head, orders_before=seat.orders)
    attendance.mark_present(game, seat)
    standing = orders_at(game, this.step, this.orders_before, whole=False)
    seat.orders, seat.ready = write_list(game.engine, game.names, standing), False
    if policy.keeps_lists:
        policy.restart_list(game, seat)
    post = _read(game, seat, text, caller.language)
    checked = iter(typed_orders.lines(game, seat, seat.orders, post.orders))
    readings = [(each, [next(checked) for _ in each.texts]) for each in post.orders]
    lines = [line for _, group in readings for line in group]
    unread = [Line(each.source, None, each.refusal) for each in post.unclear]
    receipt = policy.accept(game, seat, [*lines, *unread])
    order_lists.store(game, seat, seat.orders, receipt)
    story = story_of(post)
    _keep_story(game, replace(caller, user_id=forum_id(seat.number), name=seat.name), story)
    this.refusals = [
        Phrase("order-refused", order=Typed(line.text[:200]), why=line.refusal.phrase)
        for line in receipt.refused[: limits.ORDERS_PER_TURN]
        if line.refusal
    ]
    game.session.merge(Draft(**_key(game, seat), options=this.model_dump(mode="json"), at=game.now))
    return Taken(seat.number, readings, post.unclear, receipt, story, earlier is not None)


def take_as_final(game: OpenGame, caller: Caller, name: str, text: str) -> Taken:
    """Where a clock runs the game, a post with nothing refused also says that its seat is ready."""
    taken = take(game, caller, name, text)
    if policy_of(game.engine).keeps_lists:
        game.seats[taken.seat].ready = not taken.receipt.refused
    game.announce(game.log(caller, "forum-post", name=game.names[taken.seat]), quiet=True)
    return taken


def _key(game: OpenGame, seat: SeatRow) -> dict[str, Any]:
    return {"game_id": game.row.id, "user_id": forum_id(seat.number), "key": "forum post"}


def last_post(game: OpenGame, seat: SeatRow) -> LastPost | None:
    draft = game.session.get(Draft, _key(game, seat))
    return LastPost.model_validate(draft.options) if draft else None


def _is_unplayed(game: OpenGame, step: int) -> bool:
    """Whether nothing but corrections of the position has followed this step."""
    later = (game.history[serial] for serial in range(step + 1, game.head + 1))
    return all(each.row.kind == "edit" or each.record.replaces is not None for each in later)


def _read(game: OpenGame, seat: SeatRow, text: str, language: str | None) -> Post:
    most = limits.REQUEST_WORK + STEP_WORK * MAX_POST_STEPS
    with work.limited(most, Refusal("typed-too-much")):
        post = read_post(game.engine, game.view(seat.number), tidied(text), seat.orders, language)
    if any(each.refusal and each.refusal.key == "typed-too-much" for each in post.unclear):
        raise Refusal("forum-post-too-costly")
    return post


def _keep_story(game: OpenGame, player: Caller, story: str) -> None:
    """The log is sealed only at the end, so until the seat's orders are played its post can go."""
    for entry in game.entries.find(kind="post", user_id=player.user_id, turn=game.row.turn):
        if policy_of(game.engine).keeps_lists or _is_unplayed(game, entry.step or 0):
            game.session.delete(entry)
    while story:
        end = len(story)
        if end > limits.PROSE:
            breaks = (story.rfind(mark, limits.PROSE // 2, limits.PROSE) for mark in "\n ")
            end = next((at for at in breaks if at > 0), limits.PROSE)
        posts.post_for(game, player, game.own_seat(player), story[:end])
        story = story[end:].strip()
