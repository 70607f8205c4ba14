"""A finished game as one self-contained HTML page."""

from base64 import b64encode
from functools import cache, partial
from hashlib import sha256
from importlib.resources import files
from typing import Any

from babel.dates import format_date
from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from bot.games.export.document import Export
from bot.games.play.results import Result
from bot.reports.chronicle.chapters import Chapter, chapters_of
from bot.reports.chronicle.chart import score_chart
from bot.reports.chronicle.illustrations import draw_illustrations, fit
from bot.reports.chronicle.outline import outline
from bot.reports.interventions import interventions
from bot.reports.parts import places
from bot.reports.text.markup import HTML
from bot.reports.text.voice import Voice
from bot.reports.turns.result import verdict
from bot.reports.turns.standings import score_sources
from engines.core import config
from engines.core.drawing import SEAT_COLOURS
from engines.core.engine import AnyEngine
from engines.core.headlines import leading
from engines.core.phrases import Phrase, Prose, Refusal

USUAL_SIZE = 2 * 2**20
LEAST_FOR_PICTURES = 2**20


def chronicle(export: Export, size_limit: int | None = None) -> str:
    """Pictures thin out to keep `USUAL_SIZE`. Stories go only to keep `size_limit`, in bytes."""
    if not export.finished:
        raise Refusal("chronicle-too-early")
    engine, gm_acts = export.bound_engine(), interventions(export)
    language = export.language if export.language in config.LANGUAGES else config.DEFAULT_LANGUAGE
    say = Voice(language, engine, export.seats, HTML)
    chapters = chapters_of(export, engine, gm_acts)
    page = partial(_page, export, engine, say, chapters, gm_acts=gm_acts)
    illustrations = draw_illustrations(engine, say.plain, chapters)
    first_story = 0
    while True:
        words = len(page(illustrations=[], first_story=first_story).encode())
        room = max(USUAL_SIZE - words, LEAST_FOR_PICTURES)
        if size_limit is None or (room := min(room, size_limit - words)) >= 0:
            return page(illustrations=fit(illustrations, room), first_story=first_story)
        if first_story == len(chapters):
            raise Refusal("chronicle-too-large", limit=size_limit)
        first_story = (first_story + len(chapters) + 1) // 2


def _page(
    export: Export, engine: AnyEngine, say: Voice, chapters: list[Chapter], **contents: Any
) -> str:
    last = chapters[-1]
    finished = last.view.progress.over
    endings = [entry.facts for entry in export.log if entry.kind == "end"]
    return _template().render(
        export=export,
        say=say,
        html=lambda arg: Markup(say(arg)),
        prose=lambda said: Markup(say.prose(said.text)),
        text=lambda key, **args: say.plain(Phrase(key, **args)),
        day=partial(format_date, format="long", locale=say.locale),
        chapters=chapters,
        verdict=verdict(Result.of(last.view.progress, endings), export.seats),
        notes=engine.result_notes(last.view) if finished else (),
        sources=partial(score_sources, engine, last.view),
        outline=outline(chapters),
        chart=score_chart(chapters),
        **contents,
    )


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader(__name__, ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.tests["prose"] = lambda said: isinstance(said, Prose)
    colours = "".join(f".seat-{n}{{--seat:rgb{rgb}}}" for n, rgb in enumerate(SEAT_COLOURS))
    style, script = _asset("page.css") + colours, _asset("page.js")
    policy = (
        "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none';"
        f" style-src '{_digest(style)}'; script-src '{_digest(script)}'"
    )
    shared = {"Phrase": Phrase, "places": places, "looks": len(SEAT_COLOURS), "policy": policy}
    shared |= {"leading": leading, "style": Markup(style), "script": Markup(script)}
    return environment.get_template("page.html", globals=shared)


def _asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text("utf-8")


def _digest(text: str) -> str:
    return f"sha256-{b64encode(sha256(text.encode()).digest()).decode()}"
