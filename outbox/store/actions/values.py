"""What attempts returned. It is content, so it is kept apart, and only read for one's own sake."""

import json
from collections.abc import Iterable, Sequence

import sqlalchemy as sa
from pydantic import JsonValue

from outbox.store.actions.rows import ActionRow
from outbox.store.actions.transitions import Change
from outbox.store.schema.tools import results
from outbox.store.sql.batches import insert_rows
from outbox.store.sql.dialect import among

_ENDS = ("delivered", "failed", "unknown")


def keep_values(connection: sa.Connection, ended: Iterable[tuple[Change, object]]) -> None:
    """Store the value of each outcome that its change makes the action's last."""
    rows = [
        {
            "action_id": change.row.id,
            "generation": change.row.generation,
            "state": change.to,
            "value": json.dumps(value),
        }
        for change, outcome in ended
        if (value := getattr(outcome, "value", None)) is not None
        if change.to in _ENDS and change.to != change.row.state and not change.row.erased
    ]
    if rows:
        forget_values(connection, [str(row["action_id"]) for row in rows])
        insert_rows(connection, results, rows)


def forget_values(connection: sa.Connection, ids: Sequence[str]) -> None:
    connection.execute(results.delete().where(among(results.c.action_id, ids)))


def values_of(connection: sa.Connection, rows: Sequence[ActionRow]) -> dict[str, JsonValue]:
    ended = {row.id: (row.generation, row.state) for row in rows if row.state in _ENDS}
    if not ended:
        return {}
    found = connection.execute(sa.select(results).where(among(results.c.action_id, list(ended))))
    return {
        row.action_id: json.loads(row.value)
        for row in found
        if ended[row.action_id] == (row.generation, row.state)
    }
