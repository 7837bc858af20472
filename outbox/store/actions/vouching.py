"""Making a replay as durable as the proposal that it repeats."""

from collections.abc import Sequence

import sqlalchemy as sa

from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import among

# The weakest lock: only pruning conflicts with it, and what is being pruned was committed long ago.
_SHARE = (
    sa.select(actions.c.id)
    .where(among(actions.c.id, "ids"))
    .with_for_update(read=True, key_share=True, skip_locked=True)
)


def vouch_for(connection: sa.Connection, ids: Sequence[str]) -> None:
    """Make this transaction's commit wait until any synchronous standby has these actions.

    One whose own commit gave up that wait exists on the primary alone. PostgreSQL doesn't wait for
    a transaction that wrote nothing, but a row lock is a write, and follows the action in the log.
    """
    if ids and connection.dialect.name == "postgresql":
        connection.execute(_SHARE, {"ids": list(ids)}).close()
