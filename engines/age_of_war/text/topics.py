"""The pages of `/help`, with the figures of the game's own ruleset."""

from engines.age_of_war.model.ruleset import Rules
from engines.age_of_war.text.signs import dice_signs, line_signs
from engines.core.displays import Topic
from engines.core.phrases import Phrase, Term, percent


def topics(rules: Rules) -> list[Topic]:
    pages = {
        "rules": [
            Phrase("topic-goal", castles=len(rules.castles)),
            Phrase("topic-turn", dice=rules.dice),
            Phrase("topic-quick"),
            Phrase("topic-credit"),
        ],
        "dice": [
            Phrase("topic-faces", faces=dice_signs(rules.faces)),
            Phrase("topic-lines"),
            Phrase("topic-target"),
            Phrase("topic-forced"),
        ],
        "castles": [_castle_line(rules, castle) for castle in rules.castle_names],
        "stealing": [Phrase("topic-stealing"), *_steal_lines(rules)],
        "clans": [Phrase("topic-clans"), *(_clan_line(rules, clan) for clan in rules.clan_castles)],
        "scoring": [Phrase("topic-ending"), Phrase("topic-ties")],
    }
    return [Topic(word, Phrase(f"topic-title-{word}"), lines) for word, lines in pages.items()]


def _steal_lines(rules: Rules) -> list[Phrase]:
    if not rules.steal_lines:
        return []
    return [Phrase("topic-steal-line", line=line_signs(*rules.steal_lines))]


def _castle_line(rules: Rules, name: str) -> Phrase:
    castle = rules.castles[name]
    return Phrase(
        "topic-castle",
        castle=Term(name),
        clan=Term(castle.clan),
        points=castle.points,
        lines=line_signs(*castle.lines),
        chance=percent(rules.fresh_chance(name)),
    )


def _clan_line(rules: Rules, clan: str) -> Phrase:
    castles = [Term(castle) for castle in rules.clan_castles[clan]]
    return Phrase("topic-clan", clan=Term(clan), points=rules.clans[clan], castles=castles)
