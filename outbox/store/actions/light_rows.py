"""Reading a batch in one statement where its payloads are small, as they nearly always are."""

from typing import Any

import sqlalchemy as sa

from outbox.store.actions.batch_limits import PAYLOAD_BYTES
from outbox.store.actions.in_batches import split
from outbox.store.actions.rows import ActionRow, fetch

_SMALL = 16 * 2**10


def lightly(query: sa.Select[Any]) -> sa.Select[Any]:
    """Make the query give each payload's `size`, and leave out the large ones."""
    is_small = sa.literal_column(str(_SMALL)) >= PAYLOAD_BYTES
    return query.with_only_columns(
        *(
            sa.case((is_small, column)).label(name)
            if name in ("payload", "with_defaults")
            else column
            for name, column in query.selected_columns.items()
        ),
        PAYLOAD_BYTES.label("size"),
    )


def with_payloads(
    connection: sa.Connection, light: list[ActionRow], by_ids: sa.Select[Any]
) -> list[ActionRow]:
    """Return the first of these locked rows, until their payloads fill a batch.

    If one is large, they are read again with `by_ids`, whose parameter is `ids`.
    """
    first: list[ActionRow] = next(split((row, row.size) for row in light), [])
    if all(row.size <= _SMALL for row in first):
        return first
    whole = {row.id: row for row in fetch(connection, by_ids, {"ids": [row.id for row in first]})}
    return [whole[row.id] for row in first]
