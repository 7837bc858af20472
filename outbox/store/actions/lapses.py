"""Which approvals by people have grown too old to send on."""

from collections.abc import Sequence
from datetime import timedelta

import sqlalchemy as sa

from outbox.store.actions.rows import ActionRow
from outbox.store.actions.transitions import Change, judge_again
from outbox.store.schema.tables import APPROVAL_CAN_LAPSE, actions, dependencies
from outbox.store.sql.dialect import among, one_of

_parent = actions.alias("parent")
_LONG_AGO = sa.bindparam("long_ago", type_=actions.c.sendable_since.type)
# An action can't go before its parents have, so its time runs from the last of them.
HAS_LAPSED = (
    APPROVAL_CAN_LAPSE
    & (actions.c.sendable_since <= _LONG_AGO)
    & ~actions.c.cancel_requested
    & ~sa.exists().where(
        dependencies.c.action_id == actions.c.id,
        dependencies.c.parent_id == _parent.c.id,
        ~one_of(_parent.c.state, "delivered") | (_parent.c.updated_at > _LONG_AGO),
    )
)
_LAPSED = sa.select(actions.c.id).where(among(actions.c.id, "ids"), HAS_LAPSED)


def lapsed(connection: sa.Connection, rows: Sequence[ActionRow], lifetime: timedelta) -> set[str]:
    """Return the ids of those whose approval has lapsed. It reads nothing unless one is old."""
    long_ago = rows[0].now - lifetime
    old = [row.id for row in rows if row.sendable_since and row.sendable_since <= long_ago]
    return set(connection.scalars(_LAPSED, {"ids": old, "long_ago": long_ago})) if old else set()


def lapse(row: ActionRow) -> Change:
    why = "it was approved, but waited too long to be sent on that approval"
    return judge_again(row, "approval_lapsed", review_required=why)
