"""The Prometheus metrics. No label holds anything that an agent chose."""

import time
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import accumulate, product

from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from outbox.store.actions.pauses import ANY, Pause
from outbox.store.queries.counts import OUTSTANDING
from relay.attempts.meter import Histogram
from relay.monitoring.sampler import Backlog, Sampler
from relay.monitoring.vitals import Vitals

# An agent can name any destination, so those that the configuration lacks share one label.
OTHER = "(other)"
_RESULTS = ("delivered", "accepted", "approved", "failed", "unknown")

Values = Mapping[tuple[str, ...], float]


class Metrics(Collector):
    def __init__(self, vitals: Vitals, sampler: Sampler) -> None:
        self._vitals = vitals
        self._sampler = sampler

    def collect(self) -> Iterator[Metric]:
        yield from _of_this_relay(self._vitals)
        if backlog := self._sampler.latest:
            yield from _of_the_actions(backlog, self._vitals.lanes)
            yield from _of_the_installation(backlog, self._vitals.lanes)


def _of_this_relay(vitals: Vitals) -> Iterator[Metric]:
    lanes = vitals.lanes.items()
    yield GaugeMetricFamily(
        "outbox_healthy", "1 while the health check passes.", not vitals.why_unhealthy()
    )
    yield CounterMetricFamily(
        "outbox_database_failures",
        "Transactions that failed or had no answer.",
        vitals.database.failures if vitals.database else 0,
    )
    yield _filled(
        CounterMetricFamily(
            "outbox_attempts", "Attempts, by how they ended.", labels=("destination", "outcome")
        ),
        {(name, how): n for name, lane in lanes for how, n in lane.meter.attempts.items()},
    )
    yield _filled(
        CounterMetricFamily(
            "outbox_results",
            "Attempts that were recorded, by the state that they led to.",
            labels=("destination", "state"),
        ),
        {(name, state): lane.outcomes[state] for name, lane in lanes for state in _RESULTS},
    )
    yield _gauge(
        "outbox_attempts_in_flight",
        "Attempts under way.",
        {(name,): lane.in_flight for name, lane in lanes},
    )
    yield _gauge(
        "outbox_slots",
        "The most attempts that can be under way.",
        {(name,): lane.concurrency for name, lane in lanes},
    )
    yield _histogram(
        "outbox_attempt_duration_seconds",
        "How long an attempt took.",
        {name: lane.meter.attempt_seconds for name, lane in lanes},
    )
    yield _histogram(
        "outbox_delivery_latency_seconds",
        "From proposal, or the last edit, until the receiver had it. Review is included.",
        {name: lane.meter.delivery_seconds for name, lane in lanes},
    )


def _of_the_actions(backlog: Backlog, destinations: Collection[str]) -> Iterator[Metric]:
    labels = ("destination", "state")
    counts: dict[tuple[str, ...], float]
    counts = dict.fromkeys(product((*destinations, OTHER), OUTSTANDING), 0)
    ages = counts.copy()
    for group in backlog.groups:
        key = group.destination if group.destination in destinations else OTHER, group.state
        counts[key] += group.count
        ages[key] = max(ages[key], group.oldest.total_seconds())
    yield _gauge("outbox_actions", "Unfinished actions.", counts, labels)
    yield _gauge("outbox_oldest_action_age_seconds", "The age of the oldest.", ages, labels)
    waits = {name: wait.total_seconds() for name, wait in backlog.overdue.items()}
    yield _gauge(
        "outbox_overdue_seconds",
        "The longest that an approved action has been due without being claimed.",
        {(name,): waits.get(name, 0) for name in destinations},
    )


def _of_the_installation(backlog: Backlog, destinations: Collection[str]) -> Iterator[Metric]:
    breakers = [pause for pause in backlog.pauses if pause.probe_at]
    pauses = [pause for pause in backlog.pauses if not pause.probe_at]
    yield _gauge("outbox_open_breakers", "Open breakers.", _covering(breakers, destinations))
    yield _gauge("outbox_pauses", "Pauses that need a person.", _covering(pauses, destinations))
    yield _gauge(
        "outbox_hook_jobs",
        "Jobs that wait for a hook.",
        {(hook.name,): hook.waiting for hook in backlog.hooks},
        ("hook",),
    )
    yield _gauge(
        "outbox_hook_jobs_failing",
        "Those of them whose last call failed.",
        {(hook.name,): hook.failing for hook in backlog.hooks},
        ("hook",),
    )
    yield GaugeMetricFamily("outbox_relays", "Running relays.", backlog.relays)
    yield GaugeMetricFamily(
        "outbox_backlog_sample_age_seconds",
        "How long ago the gauges of the whole installation were read.",
        time.monotonic() - backlog.read_at,
    )


def _covering(pauses: list[Pause], destinations: Collection[str]) -> Values:
    counts = Counter(pause.scope.destination for pause in pauses)
    return {(name,): counts[name] + counts[ANY] for name in destinations}


def _gauge(
    name: str, meaning: str, values: Values, labels: Sequence[str] = ("destination",)
) -> Metric:
    return _filled(GaugeMetricFamily(name, meaning, labels=labels), values)


def _filled(family: CounterMetricFamily | GaugeMetricFamily, values: Values) -> Metric:
    for labels, value in values.items():
        family.add_metric(labels, value)
    return family


def _histogram(name: str, meaning: str, by_destination: Mapping[str, Histogram]) -> Metric:
    family = HistogramMetricFamily(name, meaning, labels=("destination",))
    for destination, histogram in by_destination.items():
        bounds = [*map(floatToGoString, histogram.bounds), "+Inf"]
        buckets = list(zip(bounds, accumulate(histogram.counts), strict=True))
        family.add_metric((destination,), buckets, histogram.sum)
    return family
