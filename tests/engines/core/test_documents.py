import json
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import Field

from bot.reports.text.voice import Voice
from engines.core.documents import MAX_FILE_BYTES, read_document
from engines.core.faults import located
from engines.core.forms import FileModel
from engines.core.phrases import Invalid, Refusal

CLEAN = "turn: 3\nnations:\n  No: {wealth: 3}\n\n  Рим:\n    allies: [No, 1984]\n    city: ~\n"
MEANT = {
    "turn": "3",
    "nations": {"No": {"wealth": "3"}, "Рим": {"allies": ["No", "1984"], "city": None}},
}
BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n"
    for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)


def told(refusal):
    assert Voice("ru")(refusal.value.phrase)
    return Voice()(refusal.value.phrase)


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
        *(CLEAN.encode(name) for name in ("utf-16-le", "utf-16-be")),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "\t\n").encode(),
        CLEAN.replace("  ", "\u00a0\u00a0").encode(),
        CLEAN.replace("3", '"3"').encode(),
        f"\t# A comment\n---\n{CLEAN}---\n".encode(),
        f"```yaml\n{CLEAN}```".encode(),
        json.dumps(MEANT, indent="\t").encode(),
        json.dumps(MEANT, indent=2).replace("\n", "\n  // A comment: yes\n", 1).encode(),
    ],
    ids=range(15),
)
def test_a_file_means_the_same_however_it_was_saved(data):
    assert read_document(data).data == MEANT


@given(st.text().filter(lambda text: not any(map(str.isdecimal, text))))
def test_json_reads_back(text):
    data = {"name": f"🦀{text}\\ud83e", "null": "null"}
    assert read_document(json.dumps(data).encode()).data == data


def test_aliases_and_merges_are_written_out():
    data = read_document(b"a: &a {x: 1, y: 2}\nb: {X: 3, <<: *a}\n1: a\n-1: b").data
    assert data == {"a": {"x": "1", "y": "2"}, "b": {"X": "3", "y": "2"}, "1": "a", "-1": "b"}


def test_a_seed_is_any_text():
    assert read_document(b"seed: 00123456789012345").data == {"seed": "00123456789012345"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing", "is empty"),
        ("- a", "`key: value`"),
        ("a: 1\nRome: 1\nROME: 2", "Line 3: duplicate key `ROME`, already given on line 2"),
        ('{"a": 1, "a": 2}', "duplicate key"),
        ("a:\n\tb: 1", "Line 2 is indented with a tab"),
        ("a:\n  b: 1\n\tc: 1", "Line 3 is indented with a tab"),
        ("a: 1\n---\nb: 2", "Line 3: a second document"),
        ("a: 1\nb: [1, 2\nc: 3", "Line 2: a bracket or a quote"),
        ("a: 1\nb: c: d", "Line 2 is not valid YAML"),
        ("a: 1\nb: \0\n" + "#" * 30, "Line 2 has the control character U+0000"),
        ("a: !!python/object/apply:print [1]", "tags such as"),
        ("[a]: 1", "a key must be plain text"),
        ("a: &a [*a]", "refers to nothing"),
        ("<<: 3", "alias of a mapping"),
        ("a: 1e400", "out of range"),
        ("a: " + "9" * 5000, "out of range"),
        ("a: " + "[" * 30 + "]" * 30, "too deep"),
        ("a: " + "[" * 100_000, "too deep"),
        ("a: &a 1\nb: [" + "*a," * 2000 + "]", "too many aliases"),
        (BOMB, "too many keys and values"),
        ("a: " + "x" * 20_000, "too long"),
        (f"a: &a {'x' * 10_000}\nb: [{'*a,' * 200}]", "too large"),
        ("#" * (MAX_FILE_BYTES + 1), "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_read_is_told_why(text, cause):
    with pytest.raises(Refusal) as refusal:
        read_document(text.encode())
    assert cause in told(refusal)


def test_a_legacy_encoding_is_not_guessed():
    with pytest.raises(Refusal) as refusal:
        read_document(CLEAN.encode("cp1251"))
    assert "Line 5: this is not UTF-8" in told(refusal)


@settings(max_examples=300)
@given(st.binary() | st.text("a1 \n\t:-[]{},&*!<?|>'\"\\#%ud8").map(str.encode))
def test_any_bytes_give_a_document_or_a_refusal(data):
    try:
        assert isinstance(read_document(data).data, dict)
    except Refusal as refusal:
        assert Voice()(refusal.phrase)


class Nation(FileModel):
    wealth: int = Field(0, ge=0)
    government: Literal["despotism", "free_city"] = "despotism"
    stocks: dict[Literal["food", "iron"], int] = Field(default_factory=dict)
    dice: tuple[Literal[4, 6], ...] = ()
    capital: int | list[int] | None = 1


class World(FileModel):
    turn: int
    nations: dict[str, Nation] = Field(default_factory=dict)


def test_forms_take_keys_and_words_in_any_case_and_empty_keys_as_left_out():
    text = """
    TURN: '2'
    Nations:
      No:
      Rome: {Wealth: , government: Free City, stocks: {FOOD: 1}, dice: [6], capital: null}
    """
    rome = Nation(government="free_city", stocks={"food": 1}, dice=[6], capital=None)
    world = World.model_validate(read_document(text.encode()).data)
    assert world == World(turn=2, nations={"No": Nation(), "Rome": rome})


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("welth: 1", "Line 4, `Nations.Rome.welth`: Unknown key. Did you mean `wealth`?"),
        ("xyz: 1", "The keys here are `wealth`, `government`"),
        ("Wealth: lots", "Line 4, `Nations.Rome.Wealth`: Expected a whole number"),
        ("wealth: -1", "it must be at least 0"),
        ("government: despotsm", "Did you mean `despotism`?"),
        ("stocks: {irn: 1}", "`Nations.Rome.stocks.irn`: I don't know “irn”. Did you mean `iron`?"),
        ("capital:\n    - 1\n    - x", "Line 6, `Nations.Rome.capital[2]`: Expected a whole"),
        ("dice: 6", "Expected a list"),
    ],
)
def test_a_fault_has_its_line_its_key_and_the_nearest_name(line, message):
    document = read_document(f"turn: 1\nNations:\n  Rome:\n    {line}".encode())
    with pytest.raises(Refusal) as refusal, located(document):
        World.model_validate(document.data)
    assert message in told(refusal)


def test_a_games_own_fault_is_placed_as_near_as_the_file_allows():
    document = read_document(b"turn: 1\nnations:\n  ROME: {}")
    with pytest.raises(Refusal) as refusal, located(document):
        raise Invalid(["nations", "Rome", "city"], "name-empty")
    assert told(refusal).startswith("Line 3, `nations.ROME.city`: A name needs")
