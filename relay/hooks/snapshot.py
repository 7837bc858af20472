"""The action as a hook gets it: as it was at the outcome, even if it has moved on since."""

from dataclasses import asdict
from types import SimpleNamespace
from typing import Any

import sqlalchemy as sa

from outbox.errors import NotFound
from outbox.model.action import Action
from outbox.model.states import CHANGES_REQUESTED, RESTARTS, STOPPED
from outbox.store.actions.rows import WITH_CONTENT, awaits_changes
from outbox.store.queries.actions import as_action, whole_actions
from outbox.store.queries.change_requests import as_when_asked
from outbox.store.schema.tables import actions, events, hook_jobs, notes, outcomes, revisions
from relay.hooks.jobs import Job

_ACTION = WITH_CONTENT.where(actions.c.id == sa.bindparam("action_id"))


def _the_same_outcome(table: sa.Table) -> sa.Select[int]:
    same = (table.c[name] == sa.bindparam(name) for name in ("action_id", "revision", "state"))
    return sa.select(sa.func.count()).where(*same)


# An action that is retried can fail again under the same revision.
_REPEATS = sa.select(
    _the_same_outcome(outcomes).scalar_subquery()
    + _the_same_outcome(hook_jobs)
    .where(hook_jobs.c.hook == sa.bindparam("hook"))
    .where(hook_jobs.c.position > sa.bindparam("position"))
    .scalar_subquery()
)


def action_at_outcome(connection: sa.Connection, job: Job) -> Action:
    if not (row := connection.execute(_ACTION, asdict(job)).first()):
        raise NotFound(f"no action has the id {job.action_id!r}")
    repeats = connection.execute(_REPEATS, asdict(job)).scalar_one()
    outcome = CHANGES_REQUESTED if awaits_changes(row) else row.state
    if (outcome, row.revision) == (job.state, job.revision) and not repeats:
        return whole_actions(connection, [row])[0]
    event = _its_event(connection, job)
    then = _from_the_revision(connection, job) | _from_the_event(event)
    if job.state in ("accepted", "delivered", "reversed") and not _began_again(connection, event):
        del then["provider_id"]
    then["was_reversed"] = row.was_reversed and _was_reversed_by(connection, event)
    action = as_action(connection, SimpleNamespace(**row._asdict() | then), None)
    if job.state == CHANGES_REQUESTED:
        return as_when_asked(connection, action, event.at)
    return action


def _began_again(connection: sa.Connection, event: sa.Row[Any]) -> bool:
    """Whether it was proposed again since, which replaces the provider's id."""
    later = (events.c.action_id == event.action_id) & (events.c.position > event.position)
    again = sa.exists().where(later, events.c.to_state == "proposed")
    return bool(connection.scalar(sa.select(again)))


def _was_reversed_by(connection: sa.Connection, event: sa.Row[Any]) -> bool:
    so_far = (events.c.action_id == event.action_id) & (events.c.position <= event.position)
    reversal = sa.exists().where(so_far, events.c.to_state == "reversed")
    return bool(connection.scalar(sa.select(reversal)))


def _from_the_revision(connection: sa.Connection, job: Job) -> dict[str, Any]:
    stored = revisions.c
    content = stored["revision", "payload", "with_defaults", "reason", "editor", "editors_reason"]
    query = sa.select(*content).filter_by(action_id=job.action_id, revision=job.revision)
    return {"kind": job.kind, **connection.execute(query).one()._asdict()}


def _its_event(connection: sa.Connection, job: Job) -> sa.Row[Any]:
    is_the_outcome: sa.ColumnElement[bool]
    is_the_outcome = (events.c.to_state == job.state) & (events.c.from_state != job.state)
    if job.state in (CHANGES_REQUESTED, *RESTARTS):
        is_the_outcome = events.c.type == job.state
    its_note = (notes.c.action_id == events.c.action_id) & (notes.c.id == events.c.note_id)
    return connection.execute(
        sa.select(events, notes.c.text.label("note"))
        .outerjoin_from(events, notes, its_note)
        .where(events.c.action_id == job.action_id, events.c.revision == job.revision)
        .where(is_the_outcome)
        .order_by(events.c.position.desc())
        # Counted in this same statement, or a repeat that is committed just now would shift it.
        .offset(_REPEATS.scalar_subquery())
        .limit(1),
        asdict(job),
    ).one()


def _from_the_event(event: sa.Row[Any]) -> dict[str, Any]:
    values: dict[str, Any] = {
        "state": event.to_state,
        "updated_at": event.at,
        "in_doubt": event.to_state == "unknown",
        "policy_version": event.policy_version,
        # Later changes have overwritten these.
        **dict.fromkeys(("terms", "votes", "decided_by", "provider_id", "error", "detail")),
        "changes_asked_of": None,
    }
    if event.type in (CHANGES_REQUESTED, *RESTARTS):
        return values
    if event.to_state in ("accepted", "delivered"):
        return values | {"detail": event.note}
    if event.to_state not in STOPPED:
        return values | {"error": event.code or event.type, "detail": event.note}
    return values | {
        "decided_by": event.actor,
        "decided_by_type": event.actor_type,
        "decided_at": event.at,
        "decision_reason": event.note,
    }
