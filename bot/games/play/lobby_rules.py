"""The rules of a game that has not started: a preset, with the GM's options and file over it."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict
from sqlmodel import Session

from bot.games.open_game import OpenGame
from bot.games.stored.notices import Action, Choice, Choices
from bot.games.stored.seals import rules_digest
from bot.games.stored.upgrade import read_state
from bot.store.database import insert_if_missing
from bot.store.tables import Ruleset
from engines.core.engine import AnyEngine
from engines.core.house_rules import Setup, differences, load_setup
from engines.core.phrases import Phrase, Refusal, Term
from engines.core.presets import Preset, preset_named


class HouseRules(BaseModel):
    """As the GM gave them. They are kept, to be laid over any other preset."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    options: dict[str, str | int] = {}
    file: bytes | None = None

    def over(self, game: type[AnyEngine], preset: str | None) -> Setup:
        setup = load_setup(game, self.file, self.options, preset)
        if setup.position:
            progress, least = setup.engine.progress(setup.position.state), setup.engine.players[0]
            if progress.over:
                raise Refusal("position-is-over")
            if len(progress.names) < least:
                raise Refusal("position-too-few", least=least)
        return setup


def keep_rules(session: Session, engine: AnyEngine) -> str:
    """Gives their digest."""
    text = engine.rules.model_dump_json()
    digest = rules_digest(json.loads(text))
    insert_if_missing(session, Ruleset(digest=digest, text=text))
    return digest


def position_text(setup: Setup) -> str | None:
    return setup.position.state.model_dump_json() if setup.position else None


def lay_over(
    game: OpenGame,
    preset: str | None,
    options: Mapping[str, str | int] | None = None,
    file: bytes | None = None,
) -> None:
    """Change the preset, some options or the file, and keep the rest. The seats must still fit."""
    row, kind = game.row, type(game.engine)
    name = preset_named(kind.presets(), preset or game.settings.preset).name
    for option in (options or {}).keys() - kind.options.keys():
        raise Refusal("option-of-another-game", option=option)
    # The first release kept neither the file nor the options.
    if row.house_rules is None and file is None and (row.position or house_rule_lines(game)):
        raise Refusal("rules-need-the-file")
    before = HouseRules.model_validate_json(row.house_rules or "{}")
    own = HouseRules(
        options={**before.options, **(options or {})}, file=before.file if file is None else file
    )
    try:
        setup = own.over(kind, name)
    except Refusal as refusal:
        if options or file is not None:
            raise
        raise Refusal("preset-does-not-fit", why=refusal.phrase) from None
    row.house_rules = own.model_dump_json()
    if len(game.seats) > (most := setup.engine.players[-1]):
        raise Refusal("preset-too-small", most=most, have=len(game.seats))
    game.engine, row.engine_version = setup.engine, setup.engine.version
    row.ruleset, row.position = keep_rules(game.session, setup.engine), position_text(setup)
    row.settings = row.settings | {"preset": name}


def _label(preset: Preset) -> Phrase:
    return Phrase("preset-label", preset=preset.title, recommended=preset.heading.recommended)


def preset_lines(game: OpenGame) -> list[Phrase]:
    """Nothing for a game that has no choice of presets."""
    presets = game.engine.presets()
    preset = presets.get(game.settings.preset)
    if preset is None or len(presets) == 1:
        return []
    if preset.about:
        return [Phrase("preset-is-about", preset=preset.title, about=preset.about)]
    return [Phrase("preset-is", preset=preset.title)]


def preset_choices(game: OpenGame) -> Choices | None:
    presets = game.engine.presets()
    entries = [
        Choice(
            value=name,
            label=_label(preset),
            note=Phrase("preset-note", about=preset.about) if preset.about else None,
            chosen=name == game.settings.preset,
        )
        for name, preset in presets.items()
    ]
    if len(entries) == 1:
        return None
    return Choices(verb="preset", label=Phrase("preset-choose"), entries=entries[:25])


def withdraw_presets(game: OpenGame, *kept: Action) -> None:
    """The lobby's words stay as they are, since they hold the commitment."""
    if game.is_installed and preset_choices(game):
        game.announce(trims="lobby", actions=list(kept))


def start_position(game: OpenGame) -> Any:
    row = game.row
    return read_state(game.engine, row.position, row.engine_version) if row.position else None


def option_lines(game: OpenGame) -> list[Phrase]:
    options = [
        Phrase("option-chosen", option=Term(key), value=Term(str(value)))
        for key, value in game.engine.options_in_force(start_position(game)).items()
        if value is not None
    ]
    return [Phrase("options-are", options=options)] if options else []


def house_rule_lines(game: OpenGame) -> list[Phrase]:
    changes = differences(game.engine, preset=game.settings.preset)
    return [Phrase("house-rules"), *changes] if changes else []
