"""Whether a payload is one that an action's agent has proposed before, as a JSON value.

`outbox__is_replay`, in migrations/functions.sql, answers the same question for SQL.
"""

import sqlalchemy as sa

from outbox.payloads.base import Payload
from outbox.payloads.encoding import (
    alike,
    canonical_json,
    decode_for_reading,
    digest,
    every_value,
    submission_and_likeness,
)
from outbox.store.schema.relay import pruned
from outbox.store.schema.tables import actions, keys, revisions


def is_replay(
    connection: sa.Connection, action_id: str, destination: str, payload: Payload, text: str
) -> bool:
    """Compare with the stored texts, and with the digests that outlive erasure and pruning.

    The exact `text` counts too, since a deploy that changes defaults changes the other digests.
    """
    known: set[str | None] = set()
    texts = []
    kept = (
        sa.select(revisions.c.payload, keys.c.submission, actions.c.submission)
        .add_columns(revisions.c.submission, revisions.c.digest)
        .join_from(actions, revisions, revisions.c.action_id == actions.c.id)
        .join(keys, (keys.c.tenant == actions.c.tenant) & (keys.c.key == actions.c.key))
        .where(actions.c.id == action_id, actions.c.destination == destination)
        .where(revisions.c.editor.is_(None))
    )
    for stored, *digests in connection.execute(kept):
        known.update(digests)
        texts += [stored] if stored else []
    gone = (
        sa.select(keys.c.submission, pruned.c.submissions, pruned.c.digests)
        .join_from(pruned, keys, (keys.c.tenant == pruned.c.tenant) & (keys.c.key == pruned.c.key))
        .where(pruned.c.id == action_id, pruned.c.destination == destination)
    )
    for lists in connection.execute(gone):
        known.update(" ".join(filter(None, lists)).split())
    submission, likeness = submission_and_likeness(destination, payload)
    spellings = (alike(one) for one in (text, canonical_json(every_value(payload))))
    ours = {submission, likeness, digest(text), *(digest(destination, one) for one in spellings)}
    return not ours.isdisjoint(known) or any(
        submission_and_likeness(destination, decode_for_reading(one))[1] == likeness
        for one in texts
    )
