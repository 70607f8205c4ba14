import pytest

from engines.core.phrases import Refusal
from engines.core.reading.posts import MAX_POST, read_post
from tests.engines.core.reading.seats import seated


def read(text):
    return read_post(*seated("civilization"), text)


def texts(post):
    return [text for reading in post.orders for text in reading.texts]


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
        "Сенат заседал до утра. Народ ликует!\n\nWe will never forget the long war of our fathers."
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
    before, after = "The geese were uneasy.", "So the year ended."
    post = read(
        f"{before}\n\nWar with Gaul!\n[spoiler=Lore]An old tale.[/spoiler]\n\n{marked}\n\n{after}"
    )
    assert texts(post) == ["build army C4", "move 1 C2"]
    assert ["what else" in each.source for each in post.unclear] == [True]
    assert [each.source for each in post.withheld] == ["War with Gaul!"]
    assert post.prose == f"{before}\n\n{after}"


def test_plans_for_later_are_not_this_turns_orders():
    post = read("[spoiler]build army C4[/spoiler]\n[spoiler=Plans for next turn]war Gaul[/spoiler]")
    assert texts(post) == ["build army C4"]
    post = read("Orders:\nbuild army C4\n\nNext turn:\nwar Gaul\n\n**Story**\nCato laughs.")
    assert (texts(post), post.prose) == (["build army C4"], "**Story**\nCato laughs.")


@pytest.mark.parametrize(
    "secret",
    [
        "Biuld an armee in Roma.",
        "Reserch irigation.",
        "Sned the legoin to C2.",
        "secretly sneak my army north",
        "Изчуаю железнео оружие.",
        "Потом тихонько крадёмся лесами к С2, пока никто не видит.",
    ],
)
@pytest.mark.parametrize("orders", ["", "\n\nOrders:\nbuild army C4"])
def test_a_mistyped_order_is_shown_to_the_gm_and_is_not_prose(secret, orders):
    post = read(f"Cato laughs. {secret}\nДружина молчала.{orders}")
    assert [each.source for each in (*post.unclear, *post.withheld)] == [secret]
    assert post.prose == "Cato laughs.\nДружина молчала."


@pytest.mark.parametrize(
    "secret",
    [
        "- Betray them all.\n- build army C4",
        "build army C4\nBetray them all.",
        "build army [s]C3[/s] C4",
        "~~Betray them all.~~ build army C4",
        "build army C4\n\n[spoiler=For the GM]Betray them all.[/spoiler]",
        "[hide]Orders:\nbuild army C4\n\nBetray them all.[/hide]",
        "[spoiler][spoiler]An old tale.[/spoiler]Betray them all.\n\nbuild army C4[/spoiler]",
    ],
)
def test_what_is_hidden_struck_or_listed_among_orders_is_not_prose(secret):
    post = read(f"Cato laughs.\n\n{secret}")
    assert (texts(post), post.prose) == (["build army C4"], "Cato laughs.")


def test_a_post_has_a_limit_and_a_long_story_is_within_it():
    story = "Легионы шли на север через леса, и никто не знал, будет ли война с Галлией. "
    post = read(story * (MAX_POST // len(story) - 1) + "\n\nСтрою армию в С4")
    assert texts(post) == ["build army C4"]
    with pytest.raises(Refusal, match="typed-post-too-long"):
        read("x" * (MAX_POST + 1))
