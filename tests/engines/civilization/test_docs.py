import re
from pathlib import Path

from engines.civilization import ENGINE
from engines.civilization.position.edit import EDITS
from engines.core.edits import read_edits
from engines.core.house_rules import load_setup
from engines.core.selfplay import play
from tests.engines.civilization import extras
from tests.engines.civilization.positions import CIV, resolved

DOCS = Path(__file__).parents[3] / "docs"
POSITIONS = (DOCS / "positions.md").read_text("utf-8")


def test_the_example_position_resolves():
    example = re.search("```yaml\nengine: civilization\n(.*?)```", POSITIONS, re.DOTALL)[1]
    outcome, _ = resolved(example)
    assert not outcome.refused
    assert outcome.state.nations[1].allies == ("A2",)


def test_every_form_of_edit_has_an_example():
    examples = re.findall("`((?:set|add|remove|rename|place|status) [^`]+)`", POSITIONS)
    names = ["Rome", "Gaul"]
    context = extras.CIV.context(names)
    edits = read_edits(EDITS, ";".join(examples), context, lambda: names, lambda: [0, 1])
    assert set(map(type, edits)) == set(EDITS)


def test_a_game_with_every_addition_of_the_house_rules_page_plays_to_its_end():
    page = (DOCS / "house-rules.md").read_text("utf-8").partition("## What you can add")[2]
    examples = re.findall("```yaml\n(.*?)```", page, re.DOTALL)
    assert len(examples) == 5
    engine = load_setup(ENGINE, "".join([*examples, "turns: 9"]).encode()).engine
    steps = list(play(engine, ["easy", "normal", "hard"], "1"))
    assert not any(step.outcome.refused for step in steps)
    assert "world-event-struck" in {event.kind for step in steps for event in step.outcome.events}
    last = steps[-1].outcome
    assert last.state.over and engine.read_position(engine.write_position(last)).state == last.state
    assert (engine.words.show("amber", "ru"), last.state.width) == ("янтарь", 8)


def test_the_rules_name_every_technology_and_order():
    rules = (DOCS / "civilization.md").read_text("utf-8")
    verbs = [form.syntax.split(" {")[0] for form in CIV.orders if not form.standing]
    missing = [word for word in (*CIV.rules.technologies, *verbs) if f"`{word}" not in rules]
    assert not missing, f"docs/civilization.md has no row for {missing}"
