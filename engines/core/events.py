"""What happened in a step, and who may know."""

import re
from collections.abc import Iterable
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel, ConfigDict

from engines.core.phrases import Arg, Phrase
from engines.core.seats import Audience, Viewer, may_see


def kebab(class_name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "-", class_name).lower()


class Event(BaseModel):
    """A subclass `CityFounded` is stored as `city-founded`: its name and fields are a format.

    Whoever is in the audience may know every field.
    """

    model_config = ConfigDict(frozen=True, defer_build=True)
    kind: ClassVar[str]

    audience: Audience = None

    def __init_subclass__(cls) -> None:
        cls.kind = kebab(cls.__name__)

    def tell(self, view: Any) -> Phrase | None:
        """Its line in the story. By default `event-KIND` with `details`; `seat` gives `name`."""
        args = self.details(view)
        if (seat := getattr(self, "seat", None)) is not None:
            args["name"] = view.progress.names[seat]
        return Phrase(f"event-{self.kind}", **args)

    def details(self, view: Any) -> dict[str, Arg]:
        """The arguments of that message. By default each field that has a value."""
        return {name: value for name, value in self if name != "audience" and value is not None}


E = TypeVar("E", bound=Event)


def seen_by(viewer: Viewer, events: Iterable[E]) -> list[E]:
    return [event for event in events if may_see(viewer, event.audience)]
