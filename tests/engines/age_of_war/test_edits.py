import pytest

from engines.core.phrases import Refusal
from engines.core.seats import REFEREE
from tests.engines.age_of_war.tables import ENGINE, all_but, kinds, position, said

STATE = position("D A 1 1", ben=["Edo"], target="Gifu", filled="C")


def facts(state):
    found = list(ENGINE.facts(ENGINE.view(state, REFEREE)))
    return dict(zip(said(f.label for f in found), said(f.value for f in found), strict=True))


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        (
            "give kumamoto aki",
            {"Kumamoto": "Aki", "Clan Shimazu united by": "Aki", "Aki: score": "3"},
        ),
        ("вернуть Эдо", {"Edo": "Centre", "Ben: score": "0"}),
        ("dice c d", {"Dice": "👑 🐎"}),
        ("target Edo AC D", {"Target": "Edo", "Lines filled": "🏹🐎 / 👑"}),
        ("clear target", {"Target": "none", "Lines filled": "none"}),
        (
            "give Gifu Ben",
            {"Gifu": "Ben", "Ben: score": "4", "Target": "none", "Lines filled": "none"},
        ),
        (
            "rename Ben Big Ben",
            {"Players": "Aki, Big Ben", "Edo": "Big Ben", "Big Ben: score": "3"},
        ),
        (
            "turn Ben; dice D D",
            {
                "Turn": "2",
                "To play": "Ben",
                "Dice": "👑 👑",
                "Target": "none",
                "Lines filled": "none",
            },
        ),
    ],
)
def test_edits_change_the_facts_and_are_announced(text, changes):
    outcome = ENGINE.edit(STATE, text)
    assert dict(facts(outcome.state).items() - facts(STATE).items()) == changes
    story = ENGINE.story(ENGINE.view(outcome.state, None), outcome.events)
    assert [line[:6] for line in said(story, "ru")] == ["Мастер"] * (text.count(";") + 1)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "edit-unknown"),
        ("destroy Edo", "edit-unknown"),
        ("give Edo Cho", "word-unknown"),
        ("dice D 4", "face-not-on-die"),
        ("dice 1 1 1 1 1 1 1", "position-dice"),
        ("target Odani 10", "position-filled"),
        ("give Edo Aki; target Edo 3", "position-closed"),
        ("rename Ben AKI", "name-twice"),
        ("turn Ben", "edit-turn-needs-dice"),
    ],
)
def test_impossible_edits(text, why):
    with pytest.raises(Refusal) as caught:
        ENGINE.edit(STATE, text)
    assert caught.value.key == why
    assert said([caught.value.phrase], "ru") != said([caught.value.phrase])


def test_an_edit_can_end_the_game_and_another_reopen_it():
    ended = ENGINE.edit(position(ben=all_but("Gifu")), "give Gifu Aki")
    assert kinds(ended) == ["castle-moved", "game-ended"]
    with pytest.raises(Refusal, match="position-dice"):
        ENGINE.edit(ended.state, "return Gifu")
    assert not ENGINE.progress(ENGINE.edit(ended.state, "return Gifu; dice D A C").state).over


@pytest.mark.parametrize(
    ("state", "verbs"),
    [
        (position(ben=["Edo"]), "give return dice target turn rename"),
        (STATE, "give return dice target turn clear rename"),
        (position(ben=all_but()), "give return rename"),
    ],
)
def test_suggested_edits_hold(state, verbs):
    view = ENGINE.view(state, REFEREE)
    assert [text.split()[0] for text in ENGINE.suggest_edits(view, "")] == verbs.split()
    assert ENGINE.suggest_edits(view, "GIVE ed") == ["give Edo Aki"]
    for verb in verbs.split():
        for text in ENGINE.suggest_edits(view, verb):
            assert ENGINE.edit(state, text).events
