import re
from pathlib import Path

from engines.civilization.position.edit import EDITS
from engines.core.grammar import Grammar
from tests.engines.civilization.positions import CIV, resolved

DOCS = Path(__file__).parents[3] / "docs"
POSITIONS = (DOCS / "positions.md").read_text("utf-8")


def test_the_example_position_resolves():
    example = re.search("```yaml\nengine: civilization\n(.*?)```", POSITIONS, re.DOTALL)[1]
    outcome, _ = resolved(example)
    assert not outcome.refused
    assert outcome.state.nations[1].allies == ("A2",)


def test_every_form_of_edit_has_an_example():
    examples = re.findall("`((?:set|add|remove|rename|place) [^`]+)`", POSITIONS)
    grammar, context = Grammar(EDITS, CIV.lexicon()), CIV.context(["Rome", "Gaul"])
    assert {type(grammar.read(text, context)) for text in examples} == set(EDITS)


def test_the_rules_name_every_technology_and_order():
    rules = (DOCS / "civilization.md").read_text("utf-8")
    verbs = [form.syntax.split(" {")[0] for form in CIV.orders if not form.standing]
    assert [word for word in (*CIV.rules.technologies, *verbs) if f"`{word}" not in rules] == []
