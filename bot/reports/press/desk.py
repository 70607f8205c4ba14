"""What waits for the GM: petitions, letters that were shown, and scheduled events."""

from bot.games.gm import looks, scheduled
from bot.games.open_game import Caller, OpenGame
from bot.games.press import letters, petitions
from bot.games.press.narrative import excerpt
from bot.games.press.petitions import Petition
from bot.games.stored.phrases import from_json
from bot.reports import parts
from bot.reports.message import Message, Option, Select
from bot.reports.text.voice import Voice
from engines.core.phrases import Code, Phrase

PAGE = 8
EXCERPT = 200


def petitions_page(game: OpenGame, say: Voice, caller: Caller, page: int) -> Message:
    """Those that need an answer come first, the oldest leading."""
    found = sorted(petitions.open_petitions(game), key=lambda each: each.state != "waiting")
    lines = [Phrase("desk-heading", count=len(found))]
    lines += [Phrase("petition-how-to-rule")] if found else []
    texts = [_petition(game, say, each) for each in found[page * PAGE : (page + 1) * PAGE]]
    for letter in [] if page else letters.shown_letters(game):
        heading = letters.shown_heading(
            game, letter, unmasked=looks.is_impartial(game, caller.user_id)
        )
        texts.append(f"{say(heading)}\n{say.quotation(letter.text)}")
    more = parts.button(game, say, Phrase("button-more"), "desk", str(page + 1))
    rows = [[more]] if len(found) > (page + 1) * PAGE else []
    return Message(say.lines(lines), parts.paragraphs(*texts), rows=rows)


def _petition(game: OpenGame, say: Voice, petition: Petition) -> str:
    lines = [say(petitions.heading(game, petition)), say.quotation(petition.text)]
    if petition.terms:
        terms = map(from_json, petition.terms.facts["summary"])
        lines.append(say.lines([Phrase("desk-awaits-player"), *terms]))
    return "\n".join(lines)


def petition_choices(game: OpenGame, caller: Caller) -> list[tuple[str, str]]:
    return [
        (f"{n.number} · {game.names[n.seat]}: {excerpt(n.text, 55)}", str(n.number))
        for n in petitions.known_to(game, caller)
    ]


def scheduled_events(game: OpenGame, say: Voice, *lead: Phrase) -> Message:
    plans = scheduled.waiting(game)
    texts, options = [], []
    for plan in plans:
        event = plan.event
        to = event.readers(game)
        heading = Phrase("scheduled-event", turn=plan.turn, title=event.title, to=to)
        if plan.turn == scheduled.NEXT_REPORT:
            heading = Phrase("scheduled-narration")
        lines = [say(heading)]
        if plan.failure:
            lines += [say(Phrase("scheduled-failed", why=plan.failure)), say.quotation(event.text)]
        elif event.text:
            lines.append(say.markup.quoted(say(excerpt(event.text, EXCERPT))))
        if event.effects:
            lines.append(say(Phrase("scheduled-effects", effects=Code(event.effects))))
        texts.append("\n".join(lines))
        options.append(Option(say.plain(heading), str(plan.number)))
    cancel = Select(
        say.plain(Phrase("select-cancel-event")), parts.tag(game, "unschedule"), options
    )
    heading = Phrase("scheduled-heading", count=len(plans))
    return Message(
        say.lines([*lead, heading]), parts.paragraphs(*texts), rows=[cancel] if plans else []
    )
