"""What every claim must know first. It is one read, since each turn of each lane makes it."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from gate.admin.brake import BRAKE_LOCK
from gate.policy.versions import NEWEST, POLICY_LOCK
from gate.triage.backlog import OLDEST_PROPOSAL
from outbox.store.actions.pauses import Pause, wide_pauses
from outbox.store.connections.restore_detection import LINEAGE, Lineage, as_lineage
from outbox.store.schema.tables import pauses
from outbox.store.sql.dialect import first_row, take_named_lock
from relay.delivery.due_actions import FIRST_TENANT, NEXT_TENANT

CLAIM_LOCKS = BRAKE_LOCK, POLICY_LOCK

_NEXT_ROUND = sa.func.coalesce(NEXT_TENANT.scalar_subquery(), FIRST_TENANT.scalar_subquery())
_next = first_row(sa.select(_NEXT_ROUND.label("next_tenant"))).subquery()  # worked out once
_IF_NONE_IS_DUE = sa.case((_next.c.next_tenant.is_(None), OLDEST_PROPOSAL.scalar_subquery()))
_PRECONDITIONS = {
    dialect: lineage.add_columns(
        sa.exists().select_from(pauses).label("any_pause"),
        NEWEST.scalar_subquery().label("policy_version"),
        _next.c.next_tenant,
        _IF_NONE_IS_DUE.label("oldest_proposal"),
    ).join(_next, sa.true())
    for dialect, lineage in LINEAGE.items()
}


@dataclass(frozen=True, slots=True)
class Preconditions:
    lineage: Lineage  # Any transaction may have reached another server than the last.
    any_pause: bool  # of any scope
    pauses: list[Pause]  # the wide ones
    policy_version: int
    next_tenant: str | None  # the next in turn that has anything due
    oldest_proposal: int | None  # the position of this relay's first, if nothing is due


def read_preconditions(
    connection: sa.Connection, destination: str, from_tenant: str, all_ours: Sequence[str]
) -> Preconditions:
    """Read what a claim needs, and keep out any new pause, recovery or policy until it commits."""
    take_named_lock(connection, *CLAIM_LOCKS, shared=True)
    wanted = {"destination": destination, "from_tenant": from_tenant, "destinations": all_ours}
    row = connection.execute(_PRECONDITIONS[connection.dialect.name], wanted).one()
    in_force = wide_pauses(connection) if row.any_pause else []
    return Preconditions(
        as_lineage(row),
        row.any_pause,
        in_force,
        row.policy_version or 0,
        row.next_tenant,
        row.oldest_proposal,
    )
