"""Moving by touch. The path gathers the acts, so that a whole move is one submission."""

from collections.abc import Sequence

from engines.core.displays import Choice, Menu, Row
from engines.core.phrases import Arg, Phrase, Refusal, Term
from engines.hector_achilles.model.cards import name_pile
from engines.hector_achilles.model.view import TroyView
from engines.hector_achilles.orders.forms import orders_for
from engines.hector_achilles.rules.draft import ACTIONS, Act, Draft, Verb, name_card
from engines.hector_achilles.text import notes


def menu(view: TroyView, path: str) -> Menu | None:
    try:
        top = Draft.begin(view)
    except Refusal:
        return None
    draft, verb = _walk(top, path) or (top, None)
    if verb == "retreat":
        retreat = Choice(Phrase("menu-retreat-now"), orders_for([*draft.acts, Act("retreat")]))
        return Menu([Row(Phrase("menu-row-retreat"), [retreat])], notes.retreat_cost(draft))
    if verb:
        return Menu([_row(draft, verb)], Phrase(f"menu-row-{verb}"))
    return Menu(_rows(draft), _prompt(draft))


def _walk(draft: Draft, path: str) -> tuple[Draft, Verb | None] | None:
    """The draft that `path` has gathered, and the action whose card is being chosen."""
    for token in filter(None, path.split("/")):
        options = {_token(act): act for act in draft.options()}
        if verb := next((act.verb for act in options.values() if token == act.verb), None):
            return draft, verb
        if token not in options:
            return None
        draft = draft.take(options[token])
    return (draft, None) if draft.options() else None


def _token(act: Act) -> str:
    return f"{act.verb}-{act.what}".replace(" ", "")


def _path(acts: Sequence[Act], *more: str) -> str:
    return "/".join([*map(_token, acts), *more])


def _rows(draft: Draft) -> list[Row]:
    verbs = list(dict.fromkeys(act.verb for act in draft.options()))
    rows = [_row(draft, verb) for verb in verbs if verb not in ACTIONS]
    if actions := [_action(draft, verb) for verb in verbs if verb in ACTIONS]:
        rows.append(Row(Phrase("menu-row-action"), actions))
    if draft.acts and draft.acts[-1].verb in ("discard", "swap"):
        look = Choice(Phrase("menu-look"), orders_for(draft.acts))
        rows.insert(0, Row(Phrase("menu-row-look"), [look]))
    return rows


def _row(draft: Draft, verb: Verb) -> Row:
    choices = [_choice(draft, act) for act in draft.options() if act.verb == verb]
    return Row(Phrase(f"menu-row-{verb}"), choices)


def _action(draft: Draft, verb: Verb) -> Choice:
    """An action with one possible card skips the choice of it. A retreat is always confirmed."""
    options = [act for act in draft.options() if act.verb == verb]
    if len(options) == 1 and verb != "retreat":
        return _choice(
            draft, options[0], Phrase(f"menu-{verb}-only", card=name_card(options[0].what))
        )
    return Choice(Phrase(f"menu-{verb}"), path=_path(draft.acts, verb))


def _choice(draft: Draft, act: Act, label: Phrase | None = None) -> Choice:
    shown, after = label or _label(draft, act), draft.take(act)
    if act.verb in ("deploy", "favour", "swap") and len(after.hand) == 1:
        played = after.take(Act("play", after.hand[0]))
        # The new hero is worth a look if the tile is still to be decided.
        after = after if act.verb == "swap" and not played.complete else played
    if after.options():
        return Choice(shown, path=_path(after.acts))
    return Choice(shown, orders_for(after.acts))


def _label(draft: Draft, act: Act) -> Arg:
    effect = notes.effect(draft, act) if act.verb in ("attack", "army", "fate", "turn") else None
    if effect is None:
        return name_card(act.what)
    if act.verb in ("army", "fate"):
        return effect
    word = str(act.what)
    choice = name_pile(word) if act.verb == "attack" else Term(word)
    return Phrase("menu-choice", choice=choice, effect=effect)


def _prompt(draft: Draft) -> Phrase | None:
    if not draft.acts:
        return None
    return Phrase("menu-so-far", steps=[*map(_step, draft.acts)], stage=draft.stage)


def _step(act: Act) -> Arg:
    verb = Term(act.verb)
    return Phrase("menu-step", verb=verb, card=name_card(act.what)) if act.what else verb
