"""What pruning leaves of a seal: its hashes, and the operation that answers for the rest."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from hashlib import sha256

import sqlalchemy as sa

from gate.seal.leaves import SALTS, canonical
from gate.seal.unsealed import read_progress, save_progress
from outbox.model.actor import Actor
from outbox.store.actions.operations_log import record_operation
from outbox.store.schema.relay import pruned
from outbox.store.schema.tables import actions, events, seals
from outbox.store.sql.dialect import among, as_iso

_ITS_SEAL = seals.c.event == events.c.position
IS_SEALED = ~sa.exists().where(events.c.action_id == actions.c.id, ~sa.exists().where(_ITS_SEAL))

_REMAINS = pruned.c[
    *("id", "state", "revision", "created_at", "updated_at"),
    *("tenant", "key", "destination", "kind", "agent", "provider_id", "was_reversed"),
    *("submissions", "digests"),
]


def record_pruning(connection: sa.Connection, by: Actor, ids: Sequence[str]) -> None:
    """Record that these sealed actions go. They must be in `pruned`, and still have events."""
    theirs = among(events.c.action_id, ids)
    numbers = sa.select(seals.c.number).join_from(events, seals, _ITS_SEAL).where(theirs)
    entries = _ranges(sorted(connection.scalars(numbers)))
    remains = remains_digest(connection, ids)
    position = record_operation(
        connection, by, "pruned", actions=len(ids), entries=entries, remains=remains
    )
    left = {"pruned_by": position, "action_id": events.c.action_id}
    emptied = dict.fromkeys(("event", "facts", *SALTS))
    connection.execute(seals.update().where(_ITS_SEAL, theirs).values(**left, **emptied))
    if connection.dialect.name == "sqlite":  # It gives the highest positions out again.
        last = sa.select(events.c.position).where(~theirs).order_by(events.c.position.desc())
        progress = read_progress(connection)
        reach = progress.reach["event"]
        reach.to = min(reach.to, connection.scalar(last.limit(1)) or 0)
        save_progress(connection, progress)


def remains_digest(connection: sa.Connection, ids: Sequence[str]) -> str | None:
    """Hash what is left of these actions. None if one of them wasn't pruned."""
    rows = connection.execute(sa.select(*_REMAINS).where(among(pruned.c.id, ids)).order_by("id"))
    plain = [[as_iso(one) if isinstance(one, datetime) else one for one in row] for row in rows]
    return sha256(canonical(plain)).hexdigest() if len(plain) == len(ids) else None


def _ranges(numbers: Iterable[int]) -> list[list[int]]:
    """Return the first and the last of each run of numbers."""
    ranges: list[list[int]] = []
    for number in numbers:
        if ranges and ranges[-1][1] == number - 1:
            ranges[-1][1] = number
        else:
            ranges.append([number, number])
    return ranges
