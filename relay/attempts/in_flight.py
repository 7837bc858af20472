"""A claim in a relay's hands, and the attempt that it allows."""

import time
from dataclasses import dataclass
from typing import TYPE_CHECKING

from outbox.payloads.base import Payload
from outbox.plugins.destination import Destination, LiveAttempt
from outbox.store.actions.pauses import Pause
from outbox.store.actions.rows import ActionRow
from outbox.store.actions.sent_ids import sent_id
from relay.attempts.next_state import Ending

if TYPE_CHECKING:
    import httpx


@dataclass(slots=True, eq=False)
class Claim:
    token: str
    tenant: str
    generation: int
    payload: Payload
    attempt: LiveAttempt
    probes: Pause | None  # the circuit breaker that this attempt tests
    # Filled in only for tracing: which of the action's attempts this is, and who proposed it.
    number: int = 0
    traceparent: str | None = None


Finished = tuple[Claim, Ending]


def attempt_for(
    row: ActionRow, destination: Destination, installation: str, deadline: float, ahead: int = 0
) -> LiveAttempt:
    """Build the next attempt, or for a lookup the one that is `ahead` generations later."""
    return LiveAttempt(
        action_id=row.id,
        idempotency_key=sent_id(installation, row.tenant, row.key, row.generation + ahead),
        lasting_key=sent_id(installation, row.tenant, row.key, 0),
        tenant=row.tenant or None,
        proposed_at=row.revised_at,
        first_attempt_at=row.first_attempt_at or row.now,
        destination=destination,
        provider_id=None if ahead else row.provider_id,
        deadline=deadline,
        open_http=_open_http,
    )


def is_too_late_to_start(attempt: LiveAttempt) -> bool:
    """Whether less than half of its time is left, so that it would too likely end in doubt."""
    return attempt.deadline - time.monotonic() < attempt.destination.timeout.total_seconds() / 2


def _open_http(attempt: LiveAttempt) -> "httpx.AsyncClient":
    from relay.http.httpx_client import open_client  # Only users' own destinations need httpx.

    return open_client(attempt)
