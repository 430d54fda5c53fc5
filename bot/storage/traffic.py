"""The whole usage log summed up for the host: uses, outcomes and latency."""

import math
from array import array
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from bot.storage.files import reading
from bot.storage.schema import version_of

_MEANT = ("ok", "refused", "throttled")


@dataclass
class Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    latencies: "array[float]" = field(default_factory=lambda: array("d"))

    @property
    def uses(self) -> int:
        return self.outcomes.total()

    @property
    def failures(self) -> int:
        """Refusing bad input or a flood is the bot working as it should."""
        return self.uses - sum(self.outcomes[outcome] for outcome in _MEANT)

    def percentiles(self, *percents: int) -> list[float]:
        """By nearest rank, so each is a latency that someone had."""
        ordered = sorted(self.latencies)
        return [ordered[math.ceil(len(ordered) * percent / 100) - 1] for percent in percents]


@dataclass
class Traffic:
    total: Tally = field(default_factory=Tally)
    by_action: defaultdict[tuple[str, str], Tally] = field(
        default_factory=lambda: defaultdict(Tally)
    )
    """By kind and name."""
    members: int = 0
    servers: int = 0


def traffic_since(path: Path, since: float) -> Traffic:
    traffic, rows = Traffic(), "FROM usage WHERE at >= ?"
    with reading(path) as connection:
        if not version_of(connection, path):
            return traffic
        uses = connection.execute(f"SELECT kind, command, outcome, latency_ms {rows}", [since])
        for kind, name, outcome, latency in uses:
            for tally in (traffic.total, traffic.by_action[kind, name]):
                tally.outcomes[outcome] += 1
                tally.latencies.append(latency)
        traffic.members, traffic.servers = connection.execute(
            f"SELECT count(DISTINCT user_id), count(DISTINCT guild_id) {rows}", [since]
        ).fetchone()
    return traffic
