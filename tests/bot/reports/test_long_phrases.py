from bot.reports.text.voice import Voice
from engines.core.phrases import Code, Phrase


def test_a_long_argument_is_said_whole():
    orders = [Code(f"build army number {number}") for number in range(200)]
    assert Voice()(Phrase("orders-accepted", orders=orders)).count("build army") == 200


def test_a_plain_list_has_no_escapes():
    assert Voice().plain(Phrase("standing", place=1, name="Rome", score=7)) == "1. Rome: 7"


def test_a_long_argument_is_said_whole_though_other_messages_select_by_its_name():
    assert "{0}" * 1000 in Voice()(Phrase("log-line", turn=1, what="{0}" * 1000))
