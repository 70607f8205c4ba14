"""A player's whole post, as a GM pastes it: its orders go into the list, its prose into the log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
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
from engines.core.reading.posts import MAX_POST_STEPS, Post, is_slip, read_post, read_story
from engines.core.reading.reader import Reading
from engines.core.reading.scope import STEP_WORK
from engines.core.referee import Line, write_list

MOST_QUOTED = 200


class LastPost(BaseModel):
    """Kept for each seat, so that its post can be replaced and its refusals put on its sheet."""

    turn: int
    step: int
    orders_before: list[str]
    refusals: list[StoredPhrase] = []


@dataclass(frozen=True)
class Taken:
    seat: int
    post: Post
    lines: Sequence[Sequence[Line]]
    """For each of the post's `orders`."""
    receipt: Receipt
    story: str
    replaces: bool
    drops_orders: bool
    """Whether the post that it replaces had orders, and it has none."""


def take(game: OpenGame, caller: Caller, name: str, text: str, private: bool = False) -> Taken:
    """It replaces the seat's earlier post, unless that has been played.

    A private message replaces only the orders, and none of it is published.
    """
    seat = _seat_for(game, caller, name, text)
    policy = policy_of(game.engine)
    earlier = last_post(game, seat)
    if earlier and not _is_unplayed(game, earlier.step):
        earlier = None
    this = earlier or LastPost(turn=game.row.turn, step=game.head, orders_before=seat.orders)
    attendance.mark_present(game, seat)
    standing = orders_at(game, this.step, this.orders_before, whole=False)
    had_orders = bool(earlier) and seat.orders != this.orders_before
    seat.orders, seat.ready = write_list(game.engine, game.names, standing), False
    if policy.keeps_lists:
        policy.restart_list(game, seat)
    post = _read(game, seat, text, caller.language)
    checked = iter(typed_orders.lines(game, seat, seat.orders, post.orders))
    lines = [list(islice(checked, len(each.texts))) for each in post.orders]
    unread = [Line(each.source, None, each.refusal) for each in post.unclear]
    receipt = policy.accept(game, seat, [*chain(*lines), *unread])
    order_lists.store(game, seat, seat.orders, receipt)
    story = "" if private else _keep_story(game, caller, seat, post)
    refused = [(line.text, line.refusal.phrase) for line in receipt.refused if line.refusal]
    refused += [(each.source, why_withheld(each)) for each in post.withheld]
    this.refusals = [
        Phrase("order-refused", order=Typed(source[:MOST_QUOTED]), why=why)
        for source, why in refused[: limits.ORDERS_PER_TURN]
    ]
    game.session.merge(Draft(**_key(game, seat), options=this.model_dump(mode="json"), at=game.now))
    drops_orders = had_orders and not receipt.accepted
    return Taken(seat.number, post, lines, receipt, story, earlier is not None, drops_orders)


def take_story(game: OpenGame, caller: Caller, name: str, text: str) -> str:
    """It replaces only the seat's public post. Gives what will be published."""
    seat = _seat_for(game, caller, name, text)
    return _keep_story(game, caller, seat, read_story(tidied(text)))


def why_withheld(reading: Reading) -> Phrase:
    if reading.refusal and is_slip(reading):
        return reading.refusal.phrase
    return Phrase("forum-outside-orders" if reading.texts else "forum-may-be-order")


def take_as_final(game: OpenGame, caller: Caller, name: str, text: str, private: bool) -> Taken:
    """Where a clock runs the game, a post with nothing refused also says that its seat is ready."""
    taken = take(game, caller, name, text, private)
    if policy_of(game.engine).keeps_lists:
        game.seats[taken.seat].ready = not taken.receipt.refused
    game.announce(game.log(caller, "forum-post", name=game.names[taken.seat]), quiet=True)
    return taken


def _seat_for(game: OpenGame, caller: Caller, name: str, text: str) -> SeatRow:
    seat = order_lists.open_seat(game, caller, seats.find(game, caller, name))
    if not text.strip():
        raise Refusal("forum-post-empty")
    return seat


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
    # The search for orders and the check of the prose each have the reader's steps.
    most = limits.REQUEST_WORK + 2 * STEP_WORK * MAX_POST_STEPS
    with work.limited(most, Refusal("typed-too-much")):
        post = read_post(game.engine, game.view(seat.number), tidied(text), seat.orders, language)
    if any(each.refusal and each.refusal.key == "typed-too-much" for each in post.unclear):
        raise Refusal("forum-post-too-costly")
    return post


def _keep_story(game: OpenGame, caller: Caller, seat: SeatRow, post: Post) -> str:
    """The log is sealed only at the end, so until the seat's orders are played its post can go."""
    player = replace(caller, user_id=forum_id(seat.number), name=seat.name)
    whole = story = story_of(post.prose)
    for entry in game.entries.find(kind="post", user_id=player.user_id, turn=game.row.turn):
        if policy_of(game.engine).keeps_lists or _is_unplayed(game, entry.step or 0):
            game.session.delete(entry)
    while story:
        end = len(story)
        if end > limits.PROSE:
            breaks = (story.rfind(mark, limits.PROSE // 2, limits.PROSE) for mark in "\n ")
            end = next((at for at in breaks if at > 0), limits.PROSE)
        posts.post_for(game, player, seat, story[:end])
        story = story[end:].strip()
    return whole
