"""The rows that a new action consists of."""

import json
from datetime import datetime, timedelta
from types import SimpleNamespace
from typing import Any

import sqlalchemy as sa

from outbox.model.actor import Actor
from outbox.payloads.encoding import default_ordering_key
from outbox.store.actions.in_batches import split
from outbox.store.actions.rows import BLANK
from outbox.store.proposals.submission import Submission
from outbox.store.schema import tables
from outbox.store.schema.tables import actions, keys, revisions
from outbox.store.sql.batches import execute_batch, insert_rows
from outbox.store.sql.dialect import now, read_clock, upsert
from outbox.system.tracing import current_traceparent

_CHARACTERS_PER_STATEMENT = 4_000_000


def insert_actions(connection: sa.Connection, agent: Actor, new: list[Submission]) -> None:
    """Write the actions of submissions whose keys this transaction has taken."""
    for chunk in split(((one, len(one.text) + 1000) for one in new), _CHARACTERS_PER_STATEMENT):
        _write(connection, agent, chunk)


def insert_with_key(connection: sa.Connection, agent: Actor, one: Submission) -> None:
    """Take the key if it is free, and then write the action, in a single PostgreSQL statement."""
    lasts = one.proposal.expires_in
    whole = _action_row(one, agent, None) | one.content
    whole |= {"actor_type": agent.type, "keys_digest": one.digest}
    whole["microseconds"] = lasts and lasts // timedelta(microseconds=1)
    # What isn't given stays out of the statement, which is then quicker to plan and to start.
    given = {name: value for name, value in whole.items() if value is not None}
    if written := execute_batch(connection, _all_at_once, actions, [given]).first():
        at, whole["expires_at"] = written.created_at, written.expires_at
        times = {"created_at": at, "updated_at": at, "due_at": at, "revised_at": at, "now": at}
        one.created, one.row = True, SimpleNamespace(**BLANK | whole | times)


def _all_at_once(batch: sa.Subquery) -> sa.Executable:
    """Chain the INSERTs in one statement, so that an agent's guards see each in turn."""
    new = sa.select(batch).cte("outbox_new")  # By this name a dry run knows it for ours.

    def insert(table: sa.Table, once: sa.CTE, /, *same: str, **others: Any) -> Any:
        values = {name: new.c[name] for name in same if name in new.c} | others
        rows = sa.select(*values.values()).where(sa.exists().select_from(once))
        return upsert("postgresql", table).from_select(list(values), rows)

    key = insert(keys, new, "tenant", "key", action_id=new.c.id, submission=new.c.keys_digest)
    taken = key.on_conflict_do_nothing().returning(keys.c.key).cte("taken")
    expiry = {}
    if "microseconds" in new.c:
        lasts = sa.cast(new.c.microseconds, sa.BigInteger) * sa.text("interval '1 microsecond'")
        expiry["expires_at"] = now().op("+")(lasts)
    action = insert(actions, taken, *actions.c.keys(), **expiry)
    written = action.returning(actions.c.created_at, actions.c.expires_at).cte("written")
    first = {"action_id": new.c.id, "revision": sa.literal_column("1")}
    event = {"actor": new.c.agent, "type": new.c.state, "to_state": new.c.state}
    statement = sa.select(written).add_cte(
        insert(revisions, written, "payload", "digest", "with_defaults", "reason", **first).cte(),
        insert(tables.events, written, "actor_type", **first, **event).cte(),
    )
    if "about" not in new.c:
        return statement
    subject = sa.func.json_array_elements_text(sa.cast(new.c.about, sa.JSON))
    subjects = insert(tables.subjects, written, action_id=new.c.id, subject=subject)
    return statement.add_cte(subjects.on_conflict_do_nothing().cte())


def _write(connection: sa.Connection, agent: Actor, new: list[Submission]) -> None:
    expires = any(one.proposal.expires_in for one in new)
    moment = read_clock(connection) if expires else None
    proposed = {"revision": 1, "type": "proposed", "to_state": "proposed"}
    rows: dict[sa.Table, list[dict[str, Any]]] = {
        actions: [_action_row(one, agent, moment) for one in new],
        revisions: [{"action_id": one.id, "revision": 1, **one.content} for one in new],
        tables.subjects: [
            {"action_id": one.id, "subject": subject}
            for one in new
            for subject in set(one.proposal.about)
        ],
        tables.dependencies: [
            {"action_id": one.id, "parent_id": parent} for one in new for parent in one.parents
        ],
        tables.events: [
            {"action_id": one.id, "actor": agent.name, "actor_type": agent.type, **proposed}
            for one in new
        ],
    }
    for table, batch in rows.items():
        insert_rows(connection, table, batch)


def _action_row(one: Submission, agent: Actor, moment: datetime | None) -> dict[str, Any]:
    proposal = one.proposal
    return {
        "id": one.id,
        "state": "proposed",
        "tenant": one.key[0],
        "key": proposal.key,
        "destination": proposal.destination,
        "kind": proposal.payload.kind,
        "agent": agent.name,
        "on_behalf_of": proposal.on_behalf_of,
        "case": proposal.case,
        "about": json.dumps(proposal.about) if proposal.about else None,
        "labels": json.dumps(proposal.labels) if proposal.labels else None,
        "after": json.dumps(one.parents) if one.parents else None,
        "ordering_key": proposal.ordering_key
        or default_ordering_key(proposal.destination, proposal.payload),
        "not_before": proposal.not_before,
        "submission": one.likeness,
        "hold_repeats": proposal.hold_repeats,
        "review_required": one.review_required,
        "traceparent": current_traceparent(),
        "expires_at": moment + proposal.expires_in if moment and proposal.expires_in else None,
    }
