"""What an outbox item can say. It is put into words when it is delivered."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from bot.games.stored.phrases import StoredPhrase


class Action(BaseModel):
    """A button."""

    verb: str
    label: StoredPhrase
    argument: str = ""
    style: str = "primary"


class Choice(BaseModel):
    value: str
    label: StoredPhrase
    note: StoredPhrase | None = None
    chosen: bool = False


class Choices(BaseModel):
    """A select."""

    verb: str
    label: StoredPhrase
    entries: list[Choice]


class Words(BaseModel):
    kind: Literal["words"] = "words"
    lines: list[StoredPhrase]
    details: list[StoredPhrase] = []
    prose: str = ""
    """A person's writing. It has the card to itself, and `details` follow in another."""
    title: str = ""
    seat: int | None = None
    """Whose colour the card has."""
    ping: list[int] = []
    actions: list[Action] = []
    choices: Choices | None = None
    step: int = 0
    """The step that its buttons belong to."""
    replaces: str | None = None
    """A slot: the message last posted in it is deleted."""
    edits: str | None = None
    """A slot: the message last posted in it is edited into this one."""
    trims: str | None = None
    """A slot: the message last posted in it keeps its words, and has only these controls."""
    quiet: bool = False
    elsewhere: bool = False
    """Its recipient is not a person, but a channel that the game has left."""
    only_until: int | None = None
    """Not worth sending once this step is no longer the present one."""
    fallback: "Words | None" = None
    """Posted in the channel if a direct message cannot be delivered."""


class Report(BaseModel):
    """The story of `turn`, up to and including `step`. Turn 0 is the beginning."""

    kind: Literal["report"] = "report"
    turn: int
    step: int
    viewer: int | None = None
    picture: bool = True


class Superseded(BaseModel):
    kind: Literal["superseded"] = "superseded"
    turn: int


class Chronicle(BaseModel):
    kind: Literal["chronicle"] = "chronicle"


Notice = Annotated[Words | Report | Superseded | Chronicle, Field(discriminator="kind")]
NOTICE: TypeAdapter[Notice] = TypeAdapter(Notice)


def turn_slot(turn: int) -> str:
    return f"turn {turn}"
