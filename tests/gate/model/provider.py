"""The truth about what has happened out there, which the store only hears about."""

from collections import Counter

from outbox import Accepted, Delivered, MayHaveArrived, Refused, TryLater
from tests.support.inside.daemon import Released

MEMORY_MINUTES = 150

# Whether the request arrives, and what the relay will report.
FATES = {
    "reply lost": (True, MayHaveArrived("timeout")),
    "busy": (False, TryLater("http_503")),
    "delivered": (True, Delivered("re_1")),
    "refused": (False, Refused("http_400")),
    "request lost": (False, MayHaveArrived("timeout")),
    "never left": (False, Released("relay_stopped")),
    "accepted": (True, Accepted("re_1")),
}


class Provider:
    def __init__(self):
        self.effects = Counter()
        self._seen_at = {}
        self._payloads = {}

    def attempt(self, claim, fate, now):
        arrives, ending = FATES[fate]
        key = claim.attempt.destination.fingerprint, claim.attempt.idempotency_key
        if not isinstance(ending, Released):
            first = self._payloads.setdefault(key, claim.payload)
            assert first == claim.payload, "P4: one key for two payloads"
        if arrives and now >= self._seen_at.get(key, -MEMORY_MINUTES) + MEMORY_MINUTES:
            self._seen_at[key] = now
            self.effects[claim.attempt.action_id] += 1
        return ending
