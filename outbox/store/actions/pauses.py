"""Reading the pauses: an operator's brake, and the relays' circuit breakers."""

import shlex
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from outbox.store.actions.rows import ActionRow, due_time
from outbox.store.schema.notices import NOTICE_AGENT
from outbox.store.schema.tables import actions, pauses
from outbox.store.sql.dialect import among, first_row, now, one_of

ANY = ""

_ROWS = sa.select(pauses, now().label("now"))
_ALL = _ROWS.order_by(pauses.c.is_breaker, pauses.c.since)
# As unions, so that each half is a range of the index.
_ON_TENANTS = sa.union_all(
    *(
        _ROWS.where(kind, among(pauses.c.tenant, "tenants"))
        for kind in (~pauses.c.is_breaker, pauses.c.is_breaker)
    )
).order_by("is_breaker", "since")
_WIDE = sa.union_all(
    *(
        _ROWS.where(kind, one_of(pauses.c.tenant, ANY), one_of(pauses.c.agent, ANY))
        for kind in (~pauses.c.is_breaker, pauses.c.is_breaker)
    )
)
# When the breaker on an action's own tenant is next to be probed, or NULL if it has none.
PROBE_AT = (
    first_row(sa.select(pauses.c.probe_at))
    .where(pauses.c.destination == actions.c.destination, one_of(pauses.c.agent, ANY))
    .where(pauses.c.tenant == actions.c.tenant, pauses.c.is_breaker)
    .correlate(actions)
    .scalar_subquery()
)


@dataclass(frozen=True, slots=True)
class Scope:
    destination: str = ANY
    agent: str = ANY
    tenant: str = ANY

    def as_dict(self) -> dict[str, str]:
        return {"destination": self.destination, "agent": self.agent, "tenant": self.tenant}

    def named(self) -> list[tuple[str, str]]:
        """The parts that narrow it, such as ("tenant", "acme")."""
        return [(what, name) for what, name in self.as_dict().items() if name != ANY]

    @property
    def spares_notices(self) -> bool:
        """Whether notices still go. People need them most while something is being stopped."""
        return self.destination == self.agent == ANY

    def resume_command(self) -> str:
        named = [(f"--{what}", name) for what, name in self.named()]
        return shlex.join(["outbox", "resume", *(word for pair in named for word in pair)])

    def __str__(self) -> str:
        parts = [f"{what} {name!r}" for what, name in self.named()]
        return " for ".join(parts) or "everything"


@dataclass(frozen=True, slots=True)
class Pause:
    scope: Scope
    by: str
    reason: str | None
    since: datetime
    probe_at: datetime | None  # only a circuit breaker has one
    probes: int
    read_at: datetime

    @property
    def wants_probe(self) -> bool:
        return self.probe_at is not None and self.probe_at <= self.read_at

    def covers(self, row: ActionRow) -> bool:
        if self.scope.spares_notices and is_notice(row):
            return False
        if self.probe_at and row.error and due_time(row) > max(self.probe_at, self.read_at):
            return False  # It was told to wait for longer than the breaker rests.
        return all(name in (ANY, getattr(row, what)) for what, name in self.scope.as_dict().items())


def is_notice(row: ActionRow) -> bool:
    """Ask `IS_NOTICE` of a row that has been read."""
    return row.agent == NOTICE_AGENT and row.receiver is not None and row.policy_version is None


def list_pauses(connection: sa.Connection) -> list[Pause]:
    """List every pause, and then every circuit breaker, the oldest first."""
    return _read(connection, _ALL)


def pauses_on_tenants(connection: sa.Connection, tenants: Collection[str]) -> list[Pause]:
    """Like `list_pauses`, but without those on other tenants, of which there may be thousands."""
    return _read(connection, _ON_TENANTS, tenants=[ANY, *tenants])


def wide_pauses(connection: sa.Connection) -> list[Pause]:
    """List all but the pauses on a tenant or an agent, which a claim looks up action by action."""
    return _read(connection, _WIDE)


def _read(connection: sa.Connection, query: sa.Executable, **wanted: list[str]) -> list[Pause]:
    return [
        Pause(
            Scope(row.destination, row.agent, row.tenant),
            row.paused_by,
            row.reason,
            row.since,
            row.probe_at,
            row.probes,
            row.now,
        )
        for row in connection.execute(query, wanted)
    ]
