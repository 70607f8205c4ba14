"""Phrases as JSON, so that they can wait in the database and be put into any language later."""

from datetime import datetime, timedelta
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from engines.core.phrases import Arg, Code, Person, Phrase, Prose, Term, Typed


def to_json(arg: Arg) -> Any:
    match arg:
        case str() | int() | float():
            return arg
        case Phrase():
            return {"key": arg.key, "args": {k: to_json(value) for k, value in arg.args.items()}}
        case Term(word):
            return {"term": word}
        case Code(text):
            return {"code": text}
        case Typed(text):
            return {"order": text}
        case Prose(text):
            return {"prose": text}
        case Person(id):
            return {"person": id}
        case datetime():
            return {"time": arg.isoformat()}
        case timedelta():
            return {"seconds": arg.total_seconds()}
        case _:
            return [to_json(item) for item in arg]


def from_json(data: Any) -> Arg:
    match data:
        case str() | int() | float() | Phrase():
            return data
        case list():
            return [from_json(item) for item in data]
        case {"key": str(key), "args": dict(args)}:
            return Phrase(key, **{name: from_json(value) for name, value in args.items()})
        case {"term": str(word)}:
            return Term(word)
        case {"code": str(text)}:
            return Code(text)
        case {"order": str(text)}:
            return Typed(text)
        case {"prose": str(text)}:
            return Prose(text)
        case {"person": int(id)}:
            return Person(id)
        case {"time": str(time)}:
            return datetime.fromisoformat(time)
        case {"seconds": int(seconds) | float(seconds)}:
            return timedelta(seconds=seconds)
    raise ValueError("not a stored phrase")


StoredPhrase = Annotated[Phrase, PlainValidator(from_json), PlainSerializer(to_json)]
