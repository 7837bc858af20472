"""Possible duplicates, and what a reviewer has said about them."""

from collections.abc import Iterable

import sqlalchemy as sa

from outbox.model.action import Action
from outbox.model.states import UNSENT
from outbox.store.queries.actions import get_actions
from outbox.store.schema.tables import actions, journal, lookalikes
from outbox.store.sql.dialect import among, one_of

_MOST_SHOWN = 100

_SAME = sa.select(lookalikes.c.action_id, lookalikes.c.earlier_id).where(
    among(lookalikes.c.action_id, "ids"), lookalikes.c.is_same
)
_reversal = journal.alias("reversal")
_IS_COMPENSATED = sa.select(
    sa.exists().where(
        journal.c.action_id == sa.bindparam("id"),
        _reversal.c.run == journal.c.run,
        _reversal.c.effect == journal.c.number,
        actions.c.id == _reversal.c.action_id,
        one_of(_reversal.c.type, "compensating"),
        ~one_of(actions.c.state, *UNSENT),
    )
)


def is_compensated(connection: sa.Connection, action_id: str) -> bool:
    """Whether a rollback has proposed to undo it, by an action that was or may yet be sent."""
    return bool(connection.scalar(_IS_COMPENSATED, {"id": action_id}))


def originals(connection: sa.Connection, ids: Iterable[str]) -> dict[str, str]:
    """Map each id to the action that it was marked a duplicate of, or else to itself."""
    found = {id: id for id in ids}
    while same := dict(connection.execute(_SAME, {"ids": list(found.values())}).all()):
        found = {id: same.get(original, original) for id, original in found.items()}
    return found


def may_repeat(connection: sa.Connection, action_id: str) -> list[Action]:
    """The earlier actions to show beside this one, the oldest first."""
    query = (
        sa.select(actions.c.id)
        .join_from(lookalikes, actions, actions.c.id == lookalikes.c.earlier_id)
        .where(lookalikes.c.action_id == action_id)
        .order_by(actions.c.position)
        .limit(_MOST_SHOWN)
    )
    ids = connection.scalars(query).all()
    return get_actions(connection, ids) if ids else []
