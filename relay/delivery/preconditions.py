"""What every claim must know first. It is one read, since each turn of each lane makes it."""

from dataclasses import dataclass

import sqlalchemy as sa

from gate.admin.brake import BRAKE_LOCK
from gate.policy.versions import NEWEST, POLICY_LOCK
from outbox.store.actions.pauses import Pause, wide_pauses
from outbox.store.connections.restore_detection import LINEAGE, Lineage, as_lineage
from outbox.store.schema.tables import pauses
from outbox.store.sql.dialect import take_named_lock
from relay.delivery.due_actions import NEXT_TENANT

_PRECONDITIONS = {
    dialect: lineage.add_columns(
        sa.exists().select_from(pauses).label("any_pause"),
        NEWEST.scalar_subquery().label("policy_version"),
        NEXT_TENANT.scalar_subquery().label("next_tenant"),
    )
    for dialect, lineage in LINEAGE.items()
}


@dataclass(frozen=True, slots=True)
class Preconditions:
    lineage: Lineage  # Any transaction may have reached another server than the last.
    pauses: list[Pause]
    policy_version: int
    next_tenant: str | None  # the first from `from_tenant` on that has anything due


def read_preconditions(
    connection: sa.Connection, destination: str, from_tenant: str
) -> Preconditions:
    """Read what a claim needs, and keep out any new pause, recovery or policy until it commits."""
    take_named_lock(connection, BRAKE_LOCK, POLICY_LOCK, shared=True)
    wanted = {"destination": destination, "from_tenant": from_tenant}
    row = connection.execute(_PRECONDITIONS[connection.dialect.name], wanted).one()
    in_force = wide_pauses(connection) if row.any_pause else []
    return Preconditions(as_lineage(row), in_force, row.policy_version or 0, row.next_tenant)
