from hypothesis import given
from hypothesis import strategies as st

from bot.reports.message import Message, Tag, clip, length, split

texts = st.builds(
    lambda pieces: "".join(piece * times for piece, times in pieces),
    st.lists(
        st.tuples(st.sampled_from(["word ", "я", "🎲", "line\n", "\\*"]), st.integers(1, 3000))
    ),
)


@given(texts, texts, texts)
def test_a_split_keeps_every_character_within_discords_limits(text, card, foot):
    parts = split(Message(text, card, foot, rows=[[]]))
    for part in parts:
        assert length(part.text) <= 2000 and length(part.card) <= 4096
        assert length(part.foot) <= 4096 and not part.foot.startswith("*")
        assert length(part.card) + length(part.foot) <= 6000
        assert not part.text.startswith("*") and not part.card.startswith("*")
    kept = "".join(part.text + part.card + part.foot for part in parts)
    assert "".join(kept.split()) == "".join((text + card + foot).split())
    assert [bool(part.rows) for part in parts] == [False] * (len(parts) - 1) + [True]


def test_a_long_card_fills_both_embeds_before_it_takes_another_message():
    (only,) = split(Message("Turn 3", "A line of the story.\n" * 250, "Standings"))
    assert only.foot.startswith("A line") and only.foot.endswith("\nStandings")


def test_a_label_is_clipped_by_discords_count():
    assert clip("🎲" * 50, 80) == "🎲" * 39 + "…"


def test_a_tag_reads_back_and_others_are_ignored():
    tag = Tag(12, 3, "pick", "0:abc:move 1")
    assert Tag.read(str(tag)) == tag and Tag.read("other:1") is None


@given(st.lists(st.tuples(st.sampled_from(["`", "**", ""]), st.integers(1, 600)), max_size=8))
def test_a_split_leaves_no_code_span_or_emphasis_open(pieces):
    text = ", ".join(f"{mark}{' '.join(['move'] * words)}{mark}" for mark, words in pieces)
    parts = [part.text for part in split(Message(text))]
    assert all(length(part) <= 2000 for part in parts)
    assert not [part for part in parts if part.count("`") % 2 or part.count("**") % 2]
    assert "".join(parts).count("move") == text.count("move")
    whole = [piece for piece in text.split(", ") if piece[:1] in "`*" and len(piece) < 1990]
    assert all(any(piece in part for part in parts) for piece in whole)
