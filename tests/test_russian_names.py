"""A name may be of any gender and number, so no Russian verb may agree with it."""

import re

import pytest

from engines.core import config

NAME = r"(?:«?\**\{ \$(?:name|other|rival|loser|player|by|achaeans|trojans) \}\**»?)"
VERB = r"(?:не |уже )?[а-яё]+(?:[аеуюя]ет|[её]тся|ится|[дрт]ёт|[дор]ит|жет|[аиыя]л[аои]?)\b"
# Such a noun is the subject. So is a pair of names, which is always plural.
CARRIER = (
    r"(?:[Дд]ержав[аыеу]|[Ии]грок(?:а|у|ом)?|[Мм]астера?|[Уу]частник|[Мм]ест[оа]|[Ии]мя|[Чч]удо| и)"
)
AGREEING = re.compile(rf"(?:(?P<carrier>{CARRIER}) )?«?{NAME} {VERB}")
LEADING = re.compile(rf"(?:[Хх]одит|[Пп]обеждает|получает|занимает|начинает|только) {NAME}")


def faults(text):
    found = [match[0] for match in AGREEING.finditer(text) if not match["carrier"]]
    return found + LEADING.findall(text)


@pytest.mark.parametrize(
    "text", ["**{ $name }** изучает", "{ $other } не может", "Ходит { $name }", "{ $by } выбыла"]
)
def test_the_check_finds_agreement(text):
    assert faults(text)


def test_no_verb_agrees_with_a_name():
    files = sorted(config.ROOT.glob("locales/ru/*/*.ftl"))
    found = {f"{f.parent.name}/{f.name}": faults(f.read_text("utf-8")) for f in files}
    assert files and {name: each for name, each in found.items() if each} == {}
