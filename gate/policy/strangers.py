"""Which waiting actions go to strangers: as they were held, and by the lists as they are now."""

from collections.abc import Sequence

import sqlalchemy as sa

from gate.policy.evaluation import Policy, Reading
from gate.policy.known import can_be_known
from gate.policy.memory import REMOVED_STRANGER, STRANGER, look_up, reading_of
from outbox.store.actions.rows import ActionRow
from outbox.store.actions.terms import Terms


def has_stranger(terms: Terms) -> bool:
    """Whether the action was held with a value that isn't known."""
    return any(concern.startswith(STRANGER) for concern in terms.concerns)


def strangers_now(
    connection: sa.Connection, policy: Policy, rows: Sequence[ActionRow]
) -> dict[str, str]:
    """Describe each action's strangers, by id. The lists may have changed since it was held.

    It only reads, so a value that the lists have yet to learn is a stranger.
    """
    found = {row.id: _doubts(reading) for row, reading in _read_now(connection, policy, rows)}
    return {id: "; ".join(doubts) for id, doubts in found.items() if doubts}


def with_new_removals(
    connection: sa.Connection, policy: Policy, rows: Sequence[ActionRow]
) -> set[str]:
    """Return the ids of those with a value that somebody has removed since they were held."""
    return {
        row.id
        for row, reading in _read_now(connection, policy, rows)
        for concern in reading.strangers
        if concern.startswith(REMOVED_STRANGER) and concern not in Terms.read(row.terms).concerns
    }


def _read_now(
    connection: sa.Connection, policy: Policy, rows: Sequence[ActionRow]
) -> list[tuple[ActionRow, Reading]]:
    batch = [(row, reading_of(policy, row)) for row in rows] if policy.checklists else []
    if any(reading.values for _, reading in batch):
        look_up(connection, policy, batch)
    return batch


def _doubts(reading: Reading) -> list[str]:
    """Describe its strangers, and count among them whomever a list can't read or never knows."""
    unchecked = [
        f"the known list {checklist.name!r} can't check whom this goes to"
        for checklist, values in reading.values.items()
        if not (values and all(map(can_be_known, values)))
    ]
    return [*dict.fromkeys(reading.strangers.values()), *unchecked]
