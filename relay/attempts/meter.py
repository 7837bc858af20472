"""What a lane counts as it works. Plain numbers with no lock: only the event loop touches them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from outbox.plugins.outcomes import Accepted, Delivered, MayHaveArrived, Refused, TryLater
from relay.attempts.next_state import Ending, Interrupted, Released

_OUTCOME_NAMES: dict[type[Ending], str] = {
    Delivered: "delivered",
    Accepted: "accepted",
    TryLater: "try_later",
    Refused: "refused",
    MayHaveArrived: "may_have_arrived",
    Interrupted: "interrupted",
    Released: "released",
}


def outcome_name(ending: Ending) -> str:
    for kind in type(ending).__mro__:  # A user's destination may return a subclass.
        if kind in _OUTCOME_NAMES:
            return _OUTCOME_NAMES[kind]
    return "other"


class Histogram:
    def __init__(self, bounds: Sequence[float]) -> None:
        self.bounds = bounds
        self.counts = [0] * (len(bounds) + 1)
        self.sum = 0.0

    def observe(self, seconds: float) -> None:
        self.counts[bisect_left(self.bounds, seconds)] += 1
        self.sum += seconds


class Meter:
    def __init__(self) -> None:
        self.attempts = Counter(dict.fromkeys(_OUTCOME_NAMES.values(), 0))
        self.attempt_seconds = Histogram((0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60))
        self.delivery_seconds = Histogram((0.1, 0.25, 0.5, 1, 5, 30, 300, 3600, 21_600, 86_400))

    def count_attempt(self, ending: Ending, seconds: float) -> None:
        self.attempts[outcome_name(ending)] += 1
        if not isinstance(ending, Released):
            self.attempt_seconds.observe(seconds)
