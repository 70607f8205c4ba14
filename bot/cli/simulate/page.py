"""`simulate --report`: one self-contained HTML page, with a chart by turn for each measure."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bot.cli.simulate.findings import Findings
from bot.reports.axes import round_step
from bot.reports.text.markup import HTML
from bot.reports.text.voice import Voice
from engines.core.engine import AnyEngine
from engines.core.phrases import Phrase, Say
from engines.core.simulation import Band


@dataclass(frozen=True)
class Chart:
    """Places are in per cent of its width and height, so that its text never scales."""

    heading: str
    median: str
    spread: str
    """The points of the line, and of the band around it."""
    turns: dict[int, float]
    values: dict[int, float]
    """Each label of an axis, with its place."""
    description: str


def simulate_page(findings: Findings, language: str, engine: AnyEngine) -> str:
    html = Voice(language, engine, markup=HTML)
    say = html.plain
    environment = Environment(
        loader=PackageLoader("bot.cli.simulate", ""), autoescape=True, undefined=StrictUndefined
    )
    style = files("bot.reports").joinpath("chronicle", "page.css").read_text("utf-8")
    return environment.get_template("page.html").render(
        html=lambda phrase: Markup(html(phrase)),
        style=Markup(style),
        say=say,
        Phrase=Phrase,
        findings=findings,
        charts=[_chart(say(heading), bands, say) for heading, bands in findings.charts],
    )


def _chart(heading: str, bands: Sequence[Band], say: Say) -> Chart:
    least, most = min(0, *(band.low for band in bands)), max(1, *(band.high for band in bands))
    step = round_step(most - least)
    low, high = int(least // step * step), int(-(-most // step) * step)

    def x(turn: int) -> float:
        return round(100 * (turn - 1) / max(len(bands) - 1, 1), 2)

    def y(value: float) -> float:
        return round(100 * (high - value) / (high - low), 2)

    def line(part: str) -> list[str]:
        return [f"{x(turn)},{y(getattr(band, part))}" for turn, band in enumerate(bands, 1)]

    every = round_step(len(bands) - 1)
    ends = Phrase(
        "report-chart-ends", first=bands[0].median, last=bands[-1].median, turns=len(bands)
    )
    return Chart(
        heading,
        " ".join(line("median")),
        " ".join([*line("high"), *reversed(line("low"))]),
        {turn: x(turn) for turn in range(1, len(bands) + 1) if turn == 1 or turn % every == 0},
        {value: y(value) for value in range(low, high + 1, step)},
        say(ends),
    )
