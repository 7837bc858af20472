"""How a running relay is doing, for whoever monitors it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from relay.database import Database
from relay.delivery.lane import Lane


@dataclass(slots=True)
class Vitals:
    database: Database | None = None
    lanes: Mapping[str, Lane] = field(default_factory=dict)
    has_started: bool = False
    policy_differs: bool = False
    is_stopping: bool = False

    def why_unhealthy(self) -> str | None:
        return self.database.trouble() if self.database else None

    def why_not_ready(self) -> str | None:
        if self.is_stopping:
            return "stopping"
        if self.policy_differs:
            return "its file's policy isn't the one in force; see `outbox policy apply`"
        return self.why_unhealthy() or (None if self.has_started else "starting")
