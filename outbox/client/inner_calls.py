"""Keyless calls that a held function makes in the relay, when it is tried again."""

import sqlalchemy as sa

from outbox.plugins.function_tool import Running
from outbox.store.connections.caller_transaction import join
from outbox.store.proposals.operations import Operations
from outbox.store.proposals.submission import Submission
from outbox.store.schema.tables import keys
from outbox.store.sql.home import choosing

_MADE = sa.select(keys.c.key, keys.c.action_id).where(
    keys.c.tenant == sa.bindparam("tenant"),
    keys.c.key > sa.bindparam("prefix"),
    keys.c.key < sa.bindparam("end"),
)


def hold_if_reworded(
    connection: sa.Connection, operations: Operations, outer: Running, submission: Submission
) -> None:
    """Ask for review of a new call, if an earlier try made one of that tool that this try hasn't.

    It may be the next order in a loop, or the same one with a new timestamp.
    """
    tenant, key = submission.key
    prefix = key.rsplit(":", 2)[0]
    if (tenant, prefix) not in outer.earlier:
        wanted = {"tenant": tenant, "prefix": f"{prefix}:", "end": f"{prefix};"}
        with choosing(connection, operations.home):
            outer.earlier[tenant, prefix] = dict(join(connection).execute(_MADE, wanted).all())
    made = outer.earlier[tenant, prefix]
    left_out = (id for one, id in made.items() if one not in outer.given)
    if key not in made and (other := next(left_out, None)):
        submission.review_required = (
            f"it may repeat action {other}, which an earlier try of its caller proposed instead"
        )
