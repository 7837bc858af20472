"""Cancelling, resolving or retrying all the actions that a selection finds."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

import sqlalchemy as sa

from gate.admin.operations import Operation, carry_out
from outbox.errors import NotAllowed
from outbox.model.actor import Actor
from outbox.model.states import State
from outbox.store.actions.recovery_marks import IS_MARKED
from outbox.store.actions.rows import ActionRow, lock
from outbox.store.connections.engines import reading, writing
from outbox.store.queries.actions import Selection
from outbox.store.queries.names import Configured, require_known
from outbox.store.queries.tenant_check import require_one_tenant
from outbox.store.schema.relay import recovered
from outbox.store.schema.tables import actions

_BATCH = 200

Chosen = Sequence[ActionRow]


@dataclass(frozen=True, slots=True)
class Outcome:
    states: Counter[State] = field(default_factory=Counter)  # how many went to each
    refused: dict[str, str] = field(default_factory=dict)  # by id, why


def choose(
    engine: sa.Engine,
    selection: Selection,
    config: Configured,
    was: Sequence[State] = (),
    *,
    within: Sequence[sa.ColumnElement[bool]] = (),
    own: Collection[tuple[str, str]] = (),
) -> Chosen:
    """Find the actions, the oldest first. With `was`, only those that a recovery found so."""
    columns = actions.c["id", "key", "tenant", "destination", "state", "revision", "generation"]
    query = sa.select(*columns, recovered.c.was).outerjoin_from(actions, recovered, IS_MARKED)
    query = query.where(*selection.conditions(), *([recovered.c.was.in_(was)] if was else []))
    with reading(engine) as connection:
        chosen = connection.execute(query.where(*within).order_by(actions.c.position)).all()
        if not chosen:
            require_known(connection, selection, config, within=within, own=own, to_change=True)
    require_one_tenant(selection, (row.tenant for row in chosen))
    return chosen


def marks(chosen: Chosen, operation: Operation) -> list[str]:
    """What a confirmation covers: each action as it stands, and what is done to it."""
    return [operation.deed.format(f"{row.id}@{row.revision}.{row.generation}") for row in chosen]


def operate(engine: sa.Engine, chosen: Chosen, operation: Operation, by: Actor) -> Outcome:
    """Change them, a batch in each transaction. A refusal stops only its own action."""
    outcome = Outcome()
    for start in range(0, len(chosen), _BATCH):
        batch, changes = {row.id: row for row in chosen[start : start + _BATCH]}, []
        with writing(engine) as connection:
            for row in lock(connection, list(batch)):
                seen = batch[row.id]
                try:
                    if (row.revision, row.generation) != (seen.revision, seen.generation):
                        raise NotAllowed(f"action {row.id} has changed since the dry run")
                    changes.append(operation.change(row))
                except NotAllowed as refusal:
                    outcome.refused[row.id] = str(refusal)
            carry_out(connection, by, changes)
        outcome.states.update(change.to for change in changes)
    return outcome
