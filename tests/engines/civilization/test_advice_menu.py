from random import Random

import pytest

from engines.core.dice import Dice
from engines.core.referee import resolve_step, write_list
from tests.engines.civilization.positions import CIV, with_rules
from tests.engines.civilization.seated import Seated


class Thumb:
    """Plays by touch alone."""

    def __init__(self, rome, *texts):
        self.rome, self.texts, self.path = rome, list(texts), ""

    @property
    def menu(self):
        return CIV.menu(self.rome.view, self.rome.read(*self.texts), self.path)

    @property
    def choices(self):
        return [choice for row in self.menu.rows for choice in row.choices]

    def find(self, words):
        return next((c for c in self.choices if words in self.rome.say(c.label)), None)

    def tap(self, *labels):
        for words in labels:
            self.take(self.find(words))
        return self.texts

    def take(self, choice):
        self.texts += self.rome.write(choice.orders)
        self.path = choice.path


def test_the_examples_first_turns_take_a_tap_for_each_order():
    rome = Seated("{wealth: 5}", turn=1, map=["P M F P P P", "P P P P P P", "P P P P P P"])
    assert [rome.say(choice.label)[0] for choice in Thumb(rome).choices[:4]] == [*"⭐⭐⭐i"]
    rome.play(*Thumb(rome).tap("iron weapons"))
    rome.play(*Thumb(rome).tap("Build an army", "B1"))
    assert Thumb(rome).tap("Assimilate", "currency", "Move army 1", "C1") == [
        "assimilate B1",
        "research currency",
        "move 1 C1",
    ]


def test_a_conversion_comes_with_what_it_pays_for():
    rome = Seated("{wealth: 3, culture: 2, production: 3, food: 1}", cells="{B1: {owner: Rome}}")
    assert Thumb(rome).tap("Found a city") == [
        "convert 2 production wealth",
        "convert 2 culture wealth",
        "found B1",
    ]
    poorer = Seated("{wealth: 3, culture: 2, production: 2, food: 1}", cells="{B1: {owner: Rome}}")
    assert Thumb(poorer).find("Found a city") is None


def test_several_cities_can_be_founded_at_once():
    cells = "{B1: {owner: Rome}, C1: {owner: Rome}, D1: {owner: Rome}}"
    rome = Seated("{wealth: 14, production: 3, food: 3}", cells=cells)
    assert Thumb(rome).tap("Found cities") == ["found B1", "found C1"]


def test_a_treasure_can_be_taken_either_way():
    rome = Seated("{treasures: 2}")
    assert Thumb(rome).tap("the treasure as wealth", "as a technology", "crafts") == [
        "claim wealth",
        "claim crafts",
    ]


def test_a_destination_says_what_is_there():
    rome = Seated(
        "{units: {1: army B1}}",
        "{units: {1: army B2}}",
        "{C1: {barbarians: 1}, B2: {owner: Gaul}}",
    )
    thumb = Thumb(rome)
    thumb.tap("👣 Move")
    assert "Leaving loses B1" in rome.say(thumb.menu.prompt)
    assert [rome.say(thumb.find(cell).note) for cell in ("C1", "A1", "A3", "B2")] == [
        "⚔️ battle, 50% to win",
        "no danger in sight",
        "3 turns · gives 2 food · risk 13.9%",
        "war on Gaul · ⚔️ battle, 50% to win",
    ]
    assert thumb.tap("B2") == ["war Gaul", "move 1 B2"]


def test_a_march_can_be_begun_and_called_off():
    rome = Seated("{wealth: 9, units: {1: army A1, 2: army A1}}")
    thumb = Thumb(rome)
    thumb.path = "move"
    assert thumb.tap("2 armies", "D1") == ["march 1,2 D1", "move 1,2 D1"]
    rome.play(*thumb.tap("👣 Move", "army 2", "Stay"))
    assert rome.follow("march 1,2 D1", "march 2 A1") == ["march 1 D1", "move 1 D1"]


def test_one_move_leads_on_to_an_idle_army_but_never_to_a_garrison():
    units = "{1: army A1, 2: army B1, 3: army B2}"
    cells = "{B1: {owner: Rome}, B2: {owner: Rome}}"
    thumb = Thumb(Seated(f"{{units: {units}}}", cells=cells))
    assert thumb.tap("army 2", "C1", "C2") == ["move 2 C1", "move 3 C2"]
    assert thumb.path == "" and thumb.find("army 1")
    assert not Thumb(Seated(f"{{at_war: [Gaul], units: {units}}}", cells=cells)).find("army 1")


def test_a_stack_moves_whole_or_as_many_as_its_label_says():
    units = ", ".join(f"{number}: army A1" for number in range(101, 119))
    rome = Seated(f"{{units: {{{units}}}}}")
    assert Thumb(rome).tap("18 armies at A1", "B1") == ["move 101-118 B1"]
    thumb = Thumb(rome)
    assert thumb.tap("18 armies", "Only some", "7 armies", "B1") == ["move 101-107 B1"]
    assert thumb.tap("11 armies at A1 (Roma), of 18", "A2")[1:] == ["move 108-118 A2"]
    assert Thumb(rome).tap("18 armies", "Spread out") == ["move 101 B1", "move 102 A2"]


def test_idle_armies_can_all_be_sent_to_free_land_or_into_one_battle():
    rome = Seated(
        "{units: {1: army B1, 2: army B1, 3: army C2}}",
        cells="{B1: {owner: Rome}, C2: {owner: Rome}, C1: {barbarians: 1}}",
    )
    assert Thumb(rome).tap("to free land") == ["move 1 B2", "march 2 A2", "move 2 A2", "move 3 D2"]
    assert Thumb(rome).tap("Attack C1 with 3") == ["move 1,2 C1", "move 3 C1"]
    assert Thumb(rome).tap("Send all 3", "Roma") == ["move 1,2 A1", "march 3 A1", "move 3 B2"]


def test_several_picks_convert_only_what_they_need_together():
    rome = Seated("{wealth: 12, science: 1}")
    [row, _] = CIV.menu(rome.view, [], "research").rows
    assert rome.write(row.combine(row.choices[:2]).orders) == [
        "convert 4 wealth science",
        "research philosophy",
        "convert 8 wealth science",
        "research currency",
    ]


@pytest.mark.parametrize(
    "path",
    [
        "nonsense",
        "unit 9",
        "stack A1 army",
        "party 0",
        "land",
        "some",
        "first 0 unit 1",
        "raise army Q",
    ],
)
def test_a_path_to_nowhere_gives_the_top(path):
    view = Seated().view
    assert CIV.menu(view, [], path) == CIV.menu(view, [], "")


def test_every_choice_on_every_page_holds_and_fits():
    techs = "[sailing, democracy, pillage, scorched_earth, atomic_weapons, cleanup]"
    rome = Seated(
        f"{{wealth: 12, culture: 9, science: 1, production: 5, food: 2, treasures: 1, bombs: 1,"
        f" techs: {techs}, at_war: [Gaul], allies: [A3], units: {{1: army D1, 2: army D1}}}}",
        "{units: {1: army E1}}",
        "{D1: {owner: Gaul, city: Alesia}, C1: {owner: Gaul}, A3: {polis: military},"
        " A2: {owner: Rome}, B3: {radioactive: true}}",
        map=["P S P P P P", "P P P P P P", "P P P P P P"],
    )
    paths, verbs = [""], set()
    for path in paths:
        menu = CIV.menu(rome.view, [], path)
        assert 0 < len(menu.rows) <= (3 if path else 2)
        for choice in (choice for row in menu.rows for choice in row.choices):
            texts = rome.write(choice.orders)
            rome.read(*texts)
            verbs |= {order.slash for order in choice.orders}
            shown = [choice.label, choice.note or ""]
            assert max(len(rome.say(arg, lang)) for arg in shown for lang in ("en", "ru")) <= 100
            if not texts and choice.path not in paths:
                paths.append(choice.path)
    unoffered = {form.slash for form in CIV.orders if not form.top_command} - verbs
    assert unoffered == {"start", "standing if-holding"}


@pytest.mark.parametrize("fog", ["shared", "private"])
def test_a_whole_game_can_be_played_by_touch(fog):
    engine, rng = with_rules(fog=fog), Random(fog)
    state, texts = engine.begin(["Rome", "Gaul", "Troy"], Dice(fog, "0")).state, []
    while not engine.progress(state).over:
        rome = Seated(state=state)
        thumb = Thumb(rome, *rome.follow(*texts))
        for _ in range(4):
            thumb.take(rng.choice(rng.choice(thumb.menu.rows).choices))
        orders = rome.read(*thumb.texts)
        assert len(rome.tell(CIV.briefing(rome.view, orders))) < 2000
        assert rome.tell(CIV.odds(rome.view, orders, None))
        lists = {seat: engine.computer(engine.view(state, seat), rng, "easy") for seat in (1, 2)}
        written = {s: write_list(engine, rome.view.progress.names, lists[s]) for s in lists}
        outcome = resolve_step(
            engine, state, {0: thumb.texts, **written}, Dice(fog, str(state.turn))
        )
        assert 0 not in outcome.refused
        state, texts = outcome.state, rome.write([order for order in orders if order.standing])
    assert CIV.menu(CIV.view(state, 0), [], "") is None
