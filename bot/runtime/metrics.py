"""What a host can watch, in Prometheus's format."""

from collections.abc import Callable, Iterator
from datetime import datetime

from prometheus_client import CollectorRegistry, Counter, Histogram
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from sqlmodel import col, func, select

from bot.games.service import GameService
from bot.store.tables import Game, OutboxItem


class Metrics(Collector):
    def __init__(self, service: GameService, now: Callable[[], datetime]) -> None:
        self._service, self._now = service, now
        self.registry = CollectorRegistry()
        self.registry.register(self)
        self.acknowledged = Histogram(
            "turnkeeper_acknowledge_seconds",
            "From an interaction's creation until Discord has taken its acknowledgement.",
            buckets=(0.05, 0.1, 0.25, 0.5, 1, 2, 3),
            registry=self.registry,
        )
        self.discord_errors = Counter(
            "turnkeeper_discord_errors",
            "Requests that failed, by HTTP status, or `network`.",
            ["status"],
            registry=self.registry,
        )

    def collect(self) -> Iterator[GaugeMetricFamily]:
        """These are read from the database at each scrape, so they cost nothing between."""
        now, shards = self._now(), self._service.shards
        due = select(func.count(), func.min(Game.due_at)).where(col(Game.due_at) <= now)
        waiting = select(func.count()).where(
            shards.hold(OutboxItem.guild_id), OutboxItem.recipient >= 0
        )
        with self._service.database.reading() as session:
            games, oldest = session.exec(due.where(shards.hold(Game.guild_id))).one()
            items = session.exec(waiting.select_from(OutboxItem)).one()
        late = (now - oldest).total_seconds() if oldest else 0
        yield GaugeMetricFamily("turnkeeper_games_due", "Games that wait for the bot.", games)
        yield GaugeMetricFamily(
            "turnkeeper_lateness_seconds", "How long the first of those has waited.", late
        )
        yield GaugeMetricFamily("turnkeeper_outbox_items", "Messages not yet delivered.", items)
