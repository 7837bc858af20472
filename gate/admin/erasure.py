"""Erasing one subject: stopping what is unsent, and removing what its actions and runs said."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from gate.admin import known
from gate.policy.evaluation import Policy
from gate.policy.ledger import Ledger
from gate.policy.versions import stored_policy, version_in_force
from gate.review.draft_files import remove_erased_drafts
from outbox.errors import InvalidInput, NotAllowed
from outbox.model.actor import Actor
from outbox.model.record import Record
from outbox.model.states import QUEUED, STATES, State
from outbox.store.actions.operations_log import record_operation
from outbox.store.actions.rows import ActionRow, fetch, select_columns
from outbox.store.actions.transitions import Change, apply, stop
from outbox.store.connections.engines import reading, writing
from outbox.store.erasure.actions import STEPS, Batch, Subject
from outbox.store.erasure.notices import erase_quotes
from outbox.store.erasure.runs import ENDED, erase_runs
from outbox.store.erasure.sqlite import overwrite_deleted, scrub
from outbox.store.queries.tenant_check import named_tenants
from outbox.store.schema.runs import IS_A_CONVERSATION
from outbox.store.schema.tables import (
    NO_TENANT,
    actions,
    dependencies,
    known_subjects,
    recounts,
    run_subjects,
    runs,
    subjects,
    totals,
)
from outbox.store.sql.dialect import among, locking, one_of
from outbox.text.validation import validate

BATCH = 200
_RUNS_NAMED = 10

_ROWS = select_columns("tenant", "key", "destination", "provider_id", "was_reversed").where(
    among(actions.c.id, "ids")
)
# Written so that SQLite looks actions up by their ids, and doesn't go through the whole queue.
_CAN_BE_CANCELLED = ~actions.c.in_doubt & ~one_of(
    actions.c.state, *(state for state in STATES if state not in QUEUED)
)
_HAS_UNCOUNTED = sa.select(
    sa.exists().where(totals.c.counted_to.is_not(None)) | sa.exists().select_from(recounts)
)


@dataclass(frozen=True, slots=True, kw_only=True)
class UnsettledAction:
    """An action that may have reached its receiver, or may yet."""

    id: str
    key: str
    state: State
    destination: str
    provider_id: str | None


@dataclass(slots=True, kw_only=True)
class Erasure(Record):
    """What an erasure did, or what it would do."""

    erased: int = 0  # actions in all
    cancelled: int = 0  # those of them that were waiting to be sent
    delivered: int = 0  # those of them whose receivers hold a copy
    followers_stopped: int = 0  # other subjects' actions, which were to follow a cancelled one
    in_flight: list[UnsettledAction] = field(default_factory=list)
    in_doubt: list[UnsettledAction] = field(default_factory=list)
    known_values: int = 0  # taken off the known lists
    runs: int = 0
    unfinished_runs: list[str] = field(default_factory=list)  # Nothing can roll these back now.
    tenants: list[str] = field(default_factory=list)  # "" for actions that have none
    not_scrubbed: str | None = None  # why SQLite's files may still hold the bytes


def subject_named(
    engine: sa.Engine, about: str, tenant: str | None, *, no_tenant: bool, all_tenants: bool
) -> Subject:
    """Find the subject, by default in the one tenant that has it, since tenants reuse names."""
    subject = validate(Subject, {"about": about, "tenant": tenant, "no_tenant": no_tenant})
    choices = sum(map(bool, (tenant, no_tenant, all_tenants)))
    if choices > 1:
        raise InvalidInput("give only one of --tenant, --no-tenant and --all-tenants")
    if choices:
        return subject
    of_actions = sa.select(actions.c.tenant).join(subjects, subjects.c.action_id == actions.c.id)
    of_runs = sa.select(runs.c.tenant).join(run_subjects, run_subjects.c.run == runs.c.ref)
    of_values = sa.select(known_subjects.c.tenant)
    query = sa.union(*(one.filter_by(subject=about) for one in (of_actions, of_runs, of_values)))
    with reading(engine) as connection:
        tenants = sorted(connection.scalars(query))
    if len(tenants) > 1:
        raise NotAllowed(
            f"{about!r} matches in {named_tenants(tenants)}, so nothing was erased; "
            "choose with --tenant, --no-tenant or --all-tenants"
        )
    # It stays in that tenant, whatever another proposes meanwhile.
    only = next(iter(tenants), NO_TENANT)
    return subject.model_copy(update={"tenant": only or None, "no_tenant": not only})


def preview(engine: sa.Engine, subject: Subject) -> Erasure:
    """Report what `erase` would do, and change nothing."""
    report = Erasure()
    marks: set[str] = set()
    for rows in _batches(engine, subject):
        _count(report, rows)
        with reading(engine) as connection:
            marks |= known.marks_of(connection, subject, [row.id for row in rows])
        report.cancelled += sum(row.state in QUEUED and not row.in_doubt for row in rows)
    for found in _runs(engine, subject):
        _count_runs(report, found)
    with reading(engine) as connection:
        _, report.followers_stopped = _followers(connection, subject, subject.condition())
        report.known_values = len(marks | known.marks_of(connection, subject, []))
    return report


def unfinished_runs(engine: sa.Engine, subject: Subject) -> list[str]:
    report = Erasure()
    for found in _runs(engine, subject):
        _count_runs(report, found)
    return report.unfinished_runs


def refuse_unfinished(run_ids: Sequence[str]) -> None:
    """Refuse to erase these runs, whose journals are all that says how to undo their writes."""
    if run_ids:
        named = ", ".join(map(repr, run_ids[:_RUNS_NAMED]))
        more = f" and {len(run_ids) - _RUNS_NAMED:,} more" if run_ids[_RUNS_NAMED:] else ""
        raise NotAllowed(
            f"nothing was erased, since these runs are unfinished and could never be rolled back "
            f"afterwards: {named}{more}; let them finish, use `outbox run rollback`, or pass "
            "--abandon-runs to leave their writes as they are"
        )


def erase(engine: sa.Engine, by: Actor, subject: Subject, *, vacuum: bool = True) -> Erasure:
    """Erase the subject, a batch in each transaction. After an interruption, call it again."""
    report = Erasure()

    def stop_unsent(connection: sa.Connection, rows: list[ActionRow]) -> None:
        queued = [row for row in rows if row.state in QUEUED]
        if not queued:
            return
        certain = [row.id for row in queued if not row.in_doubt]
        own, others = _followers(connection, subject, among(actions.c.id, certain))
        report.cancelled += len(certain) + own
        report.followers_stopped += others
        apply(connection, by, [stop(row, "cancelled", by, code="erased") for row in queued])

    def remove(connection: sa.Connection, rows: list[ActionRow]) -> None:
        stop_unsent(connection, rows)
        ids = [row.id for row in rows]
        rows = fetch(connection, _ROWS, {"ids": ids})
        apply(connection, by, map(_mark, rows))
        report.known_values += known.erase(connection, subject, ids)
        _run_steps(connection, Batch(subject, ids))
        erase_quotes(connection, ids)
        _count(report, rows)

    # Stopping comes first, so that the relays don't send from the end of a long list meanwhile.
    for rows in _batches(engine, subject):
        if unsent := [row.id for row in rows if row.state in QUEUED]:
            with writing(engine) as connection:
                stop_unsent(connection, _lock(connection, unsent))
    for found in _runs(engine, subject):
        with writing(engine) as connection:
            overwrite_deleted(connection)
            erase_runs(connection, among(runs.c.ref, [row.ref for row in found]))
        _count_runs(report, found)
    for rows in _batches(engine, subject):
        _once_counted(engine, [row.id for row in rows], remove)
    with writing(engine) as connection:
        report.known_values += known.erase(connection, subject, [])
        _run_steps(connection, Batch(subject, []))
        if report.erased or report.runs or report.known_values:
            # Not whose they were, or this log would be the last place to name them.
            counts = {"actions": report.erased, "cancelled": report.cancelled}
            counts |= {"runs": report.runs} if report.runs else {}
            counts |= {"known_values": report.known_values} if report.known_values else {}
            record_operation(connection, by, "erased", **counts)
    remove_erased_drafts(engine)
    report.not_scrubbed = scrub(engine, vacuum=vacuum)
    return report


def _count(report: Erasure, rows: Sequence[ActionRow]) -> None:
    report.erased += len(rows)
    report.tenants = sorted({*report.tenants, *(row.tenant for row in rows)})
    for row in rows:
        report.delivered += row.state == "delivered" or row.was_reversed
        if row.state in ("sending", "accepted"):
            report.in_flight.append(_unsettled(row))
        elif row.in_doubt or row.state == "unknown":
            report.in_doubt.append(_unsettled(row))


def _count_runs(report: Erasure, rows: Sequence[sa.Row[Any]]) -> None:
    report.runs += sum(not row.is_a_conversation for row in rows)
    report.unfinished_runs += [row.id for row in rows if row.state not in ENDED]


def _ids_where(condition: sa.ColumnElement[bool]) -> sa.Select[Any]:
    return sa.select(actions.c.id).where(condition)


def _batches(engine: sa.Engine, subject: Subject) -> Iterator[list[ActionRow]]:
    """Yield the subject's actions in batches, without locking them."""
    action_id, last = subjects.c.action_id, ""
    page = sa.select(action_id).where(subjects.c.subject == subject.about).order_by(action_id)
    while True:
        with reading(engine) as connection:
            ids = connection.scalars(page.where(action_id > last).limit(BATCH)).all()
            rows = fetch(connection, _ROWS, {"ids": ids})
        if not ids:
            return
        if rows := [row for row in rows if subject.within in (None, row.tenant)]:
            yield rows
        last = ids[-1]


def _runs(engine: sa.Engine, subject: Subject) -> Iterator[Sequence[sa.Row[Any]]]:
    page = sa.select(*runs.c["position", "ref", "id", "state"]).order_by(runs.c.position)
    page = page.add_columns(IS_A_CONVERSATION.label("is_a_conversation"))
    page, last = page.where(subject.concerns_run(), ~runs.c.erased).limit(BATCH), 0
    while True:
        with reading(engine) as connection:
            rows = connection.execute(page.where(runs.c.position > last)).all()
        if not rows:
            return
        yield rows
        last = rows[-1].position


def _lock(connection: sa.Connection, ids: Sequence[str]) -> list[ActionRow]:
    overwrite_deleted(connection)
    in_order = _ids_where(among(actions.c.id, ids)).order_by(actions.c.id)
    connection.execute(locking(in_order, actions)).close()
    # Another erasure may have dealt with some while we waited.
    return fetch(connection, _ROWS.where(~actions.c.erased), {"ids": ids})


def _once_counted(
    engine: sa.Engine, ids: Sequence[str], remove: Callable[[sa.Connection, list[ActionRow]], None]
) -> None:
    """Call `remove` once the totals have caught up, since they count from the payloads."""
    while True:
        with writing(engine) as connection:
            rows = _lock(connection, ids)
            if _totals_are_exact(connection):
                return remove(connection, rows)


def _totals_are_exact(connection: sa.Connection) -> bool:
    stored = stored_policy(connection, version_in_force(connection))
    if not (stored and stored.text.totals and connection.scalar(_HAS_UNCOUNTED)):
        return True
    ledger = Ledger(connection, Policy(stored.text, stored.version))
    is_exact = ledger.catch_up()
    ledger.save()
    return is_exact


def _mark(row: ActionRow) -> Change:
    change = Change(row, "erased", row.state, {"erased": True})
    if row.state == "sending":
        change.values["cancel_requested"] = True  # No attempt follows this one.
    return change


def _run_steps(connection: sa.Connection, batch: Batch) -> None:
    overwrite_deleted(connection)
    for step in STEPS:
        step(connection, batch)


def _followers(
    connection: sa.Connection, subject: Subject, stopped: sa.ColumnElement[bool]
) -> tuple[int, int]:
    """Count the followers that cancelling these stops: the subject's own, and others."""
    first = _ids_where(stopped & _CAN_BE_CANCELLED).correlate(None)
    children = sa.select(dependencies.c.action_id).join_from(
        dependencies, actions, (actions.c.id == dependencies.c.action_id) & _CAN_BE_CANCELLED
    )
    line = children.where(dependencies.c.parent_id.in_(first)).cte(recursive=True)
    line = line.union(children.join(line, line.c.action_id == dependencies.c.parent_id))
    query = (
        sa.select(sa.func.count(), sa.func.count().filter(subject.condition()))
        .select_from(actions)
        .where(actions.c.id.in_(sa.select(line).except_(first)))
    )
    in_all, own = connection.execute(query).one()
    return own, in_all - own


def _unsettled(row: ActionRow) -> UnsettledAction:
    return UnsettledAction(
        **{name: getattr(row, name) for name in UnsettledAction.__dataclass_fields__}
    )
