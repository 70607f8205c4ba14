import pytest

from engines.core.phrases import Refusal
from engines.core.reading.posts import MAX_POST, read_post
from tests.engines.core.reading.seats import seated


def read(text):
    return read_post(*seated("civilization"), text)


def test_orders_are_found_among_prose_which_keeps_its_paragraphs():
    post = read(
        "[quote=Gaul]Declare war on Gaul, if you dare.\nBuild army F4.[/quote]\n"
        "> research religion\n"
        "Сенат заседал до утра. Строим армию в С4. Народ ликует!\n\n"
        "- Изучаем философию (-2 Н)\n"
        "- армия 1 идёт на север\n"
        "- ассимилирую те холмы в С5\n\n"
        "We will never forget the long war of our fathers."
    )
    assert [(each.line, each.source, each.texts) for each in post.orders] == [
        (3, "Строим армию в С4.", ["build army C4"]),
        (5, "Изучаем философию (-2 Н)", ["research philosophy"]),
        (6, "армия 1 идёт на север", ["move 1 C2"]),
    ]
    assert [each.source for each in post.unclear] == ["ассимилирую те холмы в С5"]
    assert post.prose == (
        "Сенат заседал до утра. Народ ликует!\n\n- ассимилирую те холмы в С5\n\n"
        "We will never forget the long war of our fathers."
    )


@pytest.mark.parametrize(
    "marked",
    [
        "[spoiler]build army C4\nwhat else\nmove 1 C2[/spoiler]",
        '[spoiler="Приказы"]\nbuild army C4\nwhat else\nmove 1 C2\n[/spoiler]',
        "[code]build army C4; what else; move 1 C2[/code]",
        "```\nbuild army C4\nwhat else\nmove 1 C2\n```",
        "||build army C4; what else; move 1 C2||",
        "[b]Приказы:[/b]\nbuild army C4\nwhat else\n\nmove 1 C2",
        "## Orders for turn 6\n\n1. build army C4\n2. what else\n3. move 1 C2",
        "Orders: build army C4\nwhat else\nmove 1 C2",
    ],
)
def test_only_marked_orders_count_and_none_of_them_is_prose(marked):
    before, after = "War with Gaul!\n\n[spoiler=Lore]An old tale.[/spoiler]", "So the year ended."
    post = read(f"{before}\n\n{marked}\n\n{after}")
    assert post.texts == ["build army C4", "move 1 C2"]
    assert ["what else" in each.source for each in post.unclear] == [True]
    assert post.prose == f"{before}\n\n{after}"


def test_plans_for_later_are_not_this_turns_orders():
    post = read("[spoiler]build army C4[/spoiler]\n[spoiler=Plans for next turn]war Gaul[/spoiler]")
    assert post.texts == ["build army C4"]
    post = read("Orders:\nbuild army C4\n\nNext turn:\nwar Gaul\n\n**Story**\nPeace with Gaul.")
    assert (post.texts, post.prose) == (["build army C4"], "**Story**\nPeace with Gaul.")


def test_a_post_has_a_limit_and_a_long_story_is_within_it():
    story = "Легионы шли на север через леса, и никто не знал, будет ли война с Галлией. "
    post = read(story * (MAX_POST // len(story) - 1) + "\n\nСтрою армию в С4")
    assert post.texts == ["build army C4"]
    with pytest.raises(Refusal, match="typed-post-too-long"):
        read("x" * (MAX_POST + 1))
