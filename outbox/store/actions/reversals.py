"""Actions that a provider took and later gave back."""

from collections.abc import Sequence

import sqlalchemy as sa

from outbox.errors import NotAllowed
from outbox.model.states import REVERSIBLE
from outbox.store.actions.blockers import is_overtaken
from outbox.store.actions.rows import ActionRow, PrunedRow, Values, lock
from outbox.store.actions.transitions import Change
from outbox.store.schema.relay import pruned, reversals
from outbox.store.schema.tables import actions, dependencies, revisions, unlisted
from outbox.store.sql.batches import insert_absent_rows
from outbox.store.sql.dialect import among
from outbox.text.validation import storable


def reversal(row: ActionRow, *, reason: str | None, code: str = "reversed") -> Change:
    """Make the change to `reversed`. Pass it to `prepare` before it is applied."""
    if row.state == "reversed":
        raise NotAllowed(f"action {row.id} is reversed already; retry it or close it")
    if row.state not in REVERSIBLE:
        raise NotAllowed(
            f"action {row.id} is {row.state}; only one that was sent can be marked as reversed"
        )
    values: Values = {"in_doubt": False, "error": code, "detail": reason and storable(reason)}
    values["was_reversed"] = True  # for good, so that no rule approves any later try
    return Change(row, "reversed", "reversed", values, code, reason)


def prepare(connection: sa.Connection, changes: Sequence[Change]) -> None:
    """Write what must go with each change that makes an action `reversed`, or ends that."""
    for change in changes:
        if change.to == "reversed" and isinstance(change.row, PrunedRow):
            change.row = _bring_back(connection, change.row)
        row = change.row
        if (change.to == "reversed") == (row.state == "reversed"):
            continue
        if change.to == "proposed" and is_overtaken(connection, row.id):
            # Or a relay would cancel it after its approval, which only closing it may do.
            raise NotAllowed(
                f"a later action with the ordering key of {row.id} has been sent, so a retry "
                "would be out of order; close it, and propose it under a new key"
            )
        provider_id = change.values.get("provider_id", row.provider_id)
        if change.to == "reversed" and provider_id:
            spent = {"provider_id": provider_id, "action_id": row.id}
            insert_absent_rows(connection, reversals.c.action_id, [spent])
        _adopt_descendants(connection, row.id)


def is_given_back(connection: sa.Connection, action_id: str, provider_id: str) -> bool:
    """Whether this id's reversal is on record, so that a report of it is only a repeat."""
    known = (reversals.c.provider_id == provider_id) & (reversals.c.action_id == action_id)
    return bool(connection.scalar(sa.select(sa.exists().where(known))))


def actions_known_as(
    connection: sa.Connection, destination: str, provider_id: str, tenant: str | None = None
) -> list[str]:
    """Return the actions that have this id at the provider, or had it before a reversal."""
    earlier = sa.select(reversals.c.action_id).where(reversals.c.provider_id == provider_id)
    spent = connection.scalars(earlier).all()
    found = [
        sa.select(table.c.id).where(
            match,
            table.c.destination == destination,
            sa.true() if tenant is None else table.c.tenant == tenant,
        )
        for table in (actions, pruned)
        for match in (table.c.provider_id == provider_id, among(table.c.id, spent))
    ]
    return sorted({id for query in found for id in connection.scalars(query.limit(5))})


def _adopt_descendants(connection: sa.Connection, id: str) -> None:
    """Have all that follows it name it directly, since a delivered link would hold nothing up."""
    link = dependencies.c
    below = sa.select(link.action_id).where(link.parent_id == id).cte(recursive=True)
    below = below.union(sa.select(link.action_id).where(link.parent_id == below.c.action_id))
    if found := connection.scalars(sa.select(below)).all():
        links = [{"action_id": one, "parent_id": id} for one in found]
        insert_absent_rows(connection, link.action_id, links)


def _bring_back(connection: sa.Connection, row: ActionRow) -> ActionRow:
    """Give a pruned action a row again, without content, so that it can come to a person."""
    kept = {column.name for column in pruned.c if column.name in actions.c} - {"position"}
    values = {name: getattr(row, name) for name in kept}
    connection.execute(actions.insert().values(**values, erased=True))
    connection.execute(
        revisions.insert().values(action_id=row.id, revision=row.revision, digest="")
    )
    connection.execute(unlisted.insert().values(action_id=row.id))
    return lock(connection, [row.id])[0]
