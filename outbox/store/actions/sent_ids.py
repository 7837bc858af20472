"""The id that a receiver is given for an action, such as a webhook's `webhook-id`."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sa

from outbox.store.actions.rows import ActionRow
from outbox.store.actions.watches import watch_refunds
from outbox.store.schema.relay import sent_ids
from outbox.store.sql.batches import Writes
from outbox.store.sql.dialect import among

_SENT_ID = re.compile("[0-9a-f]{40}")


def sent_id(installation: str, tenant: str, key: str, generation: int) -> str:
    """Make the id from the action's key and not its id, so that it survives a restore."""
    identity = "\x00".join((installation, tenant, key, str(generation)))
    return hashlib.sha256(identity.encode()).hexdigest()[:40]


def record_sent_ids(writes: Writes, installation: str, rows: Sequence[ActionRow]) -> None:
    """Record the ids of actions that may leave, or may have left, in their present generation.

    From then on a refund is watched, however it comes to be delivered.
    """
    new = [
        {
            "id": sent_id(installation, row.tenant, row.key, row.generation),
            "action_id": row.id,
            "generation": row.generation,
        }
        for row in rows
    ]
    writes.insert(sent_ids, new, if_absent=True)
    watch_refunds(writes, rows)


def sent_ids_of(connection: sa.Connection, ids: Sequence[str]) -> dict[str, list[str]]:
    """Return the ids that each action was sent with, the latest first."""
    query = sa.select(sent_ids).where(among(sent_ids.c.action_id, ids))
    found = defaultdict(list)
    for row in connection.execute(query.order_by(sent_ids.c.generation.desc())):
        found[row.action_id].append(row.id)
    return found


def action_sent_with(connection: sa.Connection, text: str) -> str | None:
    """Return the id of the action that was sent with this id, if the text is one."""
    if not _SENT_ID.fullmatch(text):
        return None
    found: str | None = connection.scalar(
        sa.select(sent_ids.c.action_id).where(sent_ids.c.id == text)
    )
    return found


def tries_sent_with(connection: sa.Connection, texts: Sequence[str]) -> dict[str, int]:
    """Return, by action, the generation that was sent with one of these ids."""
    ours = among(sent_ids.c.id, list(filter(_SENT_ID.fullmatch, texts)))
    found = connection.execute(sa.select(sent_ids).where(ours))
    return {row.action_id: row.generation for row in found}


def name_of_sent_id(kind: str) -> str:
    """Say what the receiver of this kind of payload calls it."""
    return "webhook-id" if kind == "webhook" else "idempotency key"
