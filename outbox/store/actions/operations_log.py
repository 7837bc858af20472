"""The audit trail of what concerns no single action."""

import json

import sqlalchemy as sa

from outbox.model.actor import Actor
from outbox.store.schema.tables import operations


def record_operation(connection: sa.Connection, actor: Actor, type: str, **subject: object) -> int:
    """Write the operation, and return its position."""
    insert = operations.insert().values(
        type=type, actor=actor.name, actor_type=actor.type, subject=json.dumps(subject)
    )
    return int(connection.execute(insert.returning(operations.c.position)).scalar_one())
