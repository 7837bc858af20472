"""The backlog and each destination, summed up for the overview."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

import sqlalchemy as sa

from gate.authorized.gate import Status
from outbox.store.actions.pauses import ANY
from outbox.store.queries.counts import StateCount

_STAGES = {
    "waiting": ("proposed", "pending"),
    "approved": ("approved",),
    "under_way": ("sending", "accepted"),
    "troubled": ("unknown", "failed"),
}
_RECENT = 10

Tone = Literal["good", "warn", "bad", "plain"]


@dataclass(frozen=True, slots=True)
class Stage:
    count: int
    oldest: timedelta | None


@dataclass(frozen=True, slots=True)
class Health:
    name: str
    tone: Tone
    words: str
    backlog: dict[str, Stage]
    last_sent: datetime | None


def backlog(counts: Sequence[StateCount]) -> dict[str, Stage]:
    stages = {}
    for name, states in _STAGES.items():
        within = [group for group in counts if group.state in states]
        oldest = max((group.oldest for group in within), default=None)
        stages[name] = Stage(sum(group.count for group in within), oldest)
    return stages


def destinations(
    configured: Iterable[str], status: Status, lately: Mapping[str, list[sa.Row[Any]]]
) -> list[Health]:
    return [
        Health(
            name,
            *_verdict(name, status, lately.get(name, [])[:_RECENT]),
            backlog([group for group in status.counts if group.destination == name]),
            next(
                (ending.at for ending in lately.get(name, []) if ending.to_state == "delivered"),
                None,
            ),
        )
        for name in sorted({*configured, *lately, *(group.destination for group in status.counts)})
    ]


def _verdict(name: str, status: Status, recent: list[sa.Row[Any]]) -> tuple[Tone, str]:
    for pause in status.pauses:
        if pause.scope.destination in (name, ANY):
            in_part = " for some" if pause.scope.agent or pause.scope.tenant else ""
            return ("bad", f"Resting{in_part}") if pause.probe_at else ("warn", f"Paused{in_part}")
    if not any(relay.running and name in relay.destinations for relay in status.relays):
        return "warn", "No relay"
    if troubled := sum(ending.to_state != "delivered" for ending in recent):
        return "warn", f"Trouble with {troubled} of the last {len(recent)}"
    return ("good", "Working") if recent else ("plain", "Quiet")
