"""Keeping the actions of paused tenants and agents out of the index that claims walk.

Parking only saves work. What stops an action is the pause itself, which every claim asks about.
"""

import sqlalchemy as sa

from outbox.store.actions.pauses import ANY, Scope
from outbox.store.schema.tables import IS_NOTICE, actions, operations, pauses
from outbox.store.sql.dialect import among, first_row, locking, one_of


def _is_paused(*, keep_pause: bool) -> sa.ColumnElement[bool]:
    # One exact lookup for each scope, so that no plan reads the other tenants' pauses.
    pause, action = pauses.c, actions.c
    anywhere, there = one_of(pause.destination, ANY), pause.destination == action.destination
    its_tenant = one_of(pause.agent, ANY) & (pause.tenant == action.tenant)
    its_agent = one_of(pause.tenant, ANY) & (pause.agent == action.agent)
    lookups = [
        first_row(sa.select(pause.since).where(scope, ~pause.is_breaker)).correlate(actions)
        for scope in (
            anywhere & its_tenant & ~IS_NOTICE,  # See `Scope.spares_notices`.
            anywhere & its_agent,
            there & its_tenant,
            there & its_agent,
        )
    ]
    if keep_pause:
        # A resume under way is passed over. A later one waits, and so finds what was parked.
        lookups = [
            query.with_for_update(read=True, key_share=True, skip_locked=True) for query in lookups
        ]
    return sa.func.coalesce(*(query.scalar_subquery() for query in lookups)).is_not(None)


IS_PAUSED = _is_paused(keep_pause=False)

_PAUSED_AMONG = locking(
    sa.select(actions.c.id).where(among(actions.c.id, "ids"), _is_paused(keep_pause=True)),
    actions,
    skip_locked=True,
)
_PARK = actions.update().where(among(actions.c.id, "ids")).values(parked=True)
_UNPARKED_AT_ONCE = 1000
_LEFT_PARKED = sa.select(actions.c.id).where(actions.c.parked == sa.true(), ~IS_PAUSED)


def park(connection: sa.Connection, ids: list[str]) -> None:
    """Park those of these actions that a pause covers."""
    if paused := connection.scalars(_PAUSED_AMONG, {"ids": ids}).all():
        connection.execute(_PARK, {"ids": paused})


def unpark(connection: sa.Connection, scope: Scope) -> int:
    """Unpark and count a batch of those that no pause covers. The relays see to the rest.

    In any state, since one under review may be approved again.
    """
    covered = [actions.c[what] == name for what, name in scope.named()]
    batch = locking(
        _LEFT_PARKED.where(*covered).limit(_UNPARKED_AT_ONCE), actions, skip_locked=True
    )
    ids = connection.scalars(batch).all()
    connection.execute(_PARK.values(parked=False), {"ids": ids})
    return len(ids)


def is_any_left_parked(connection: sa.Connection) -> bool:
    return connection.scalar(first_row(_LEFT_PARKED)) is not None


def count_resumes(connection: sa.Connection) -> int:
    query = sa.select(sa.func.count()).where(operations.c.type == "resumed")
    return connection.execute(query).scalar_one()
