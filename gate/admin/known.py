"""Adding to known lists, reading them, and removing from them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from gate.policy import memory
from gate.policy.evaluation import Policy
from gate.policy.known import LONGEST_VALUE, Checklist, can_be_known, mark_of
from gate.policy.memory import ADDED, REMOVED
from gate.policy.versions import POLICY_LOCK, stored_policy, version_in_force
from gate.review.decider import Decider
from outbox.errors import InvalidInput, NotFound
from outbox.model.actor import Actor
from outbox.model.policy import PolicyText
from outbox.model.record import Record
from outbox.store.actions.operations_log import record_operation
from outbox.store.actions.rows import read
from outbox.store.connections.engines import writing
from outbox.store.erasure.actions import Subject
from outbox.store.erasure.sqlite import overwrite_deleted
from outbox.store.schema.tables import NO_TENANT, known_subjects, known_values
from outbox.store.sql.dialect import among, read_clock, take_named_lock
from outbox.text.validation import Model, Name, is_storable, suggestion, validate

_v = known_values.c


@dataclass(frozen=True, slots=True, kw_only=True)
class KnownValue(Record):
    """A value on a known list, and who last vouched for it."""

    list: str
    tenant: str | None
    value: str
    by: str
    at: datetime
    action_id: str | None  # the action that they approved, or None if they added it
    expires_at: datetime | None
    expired: bool


class _Whose(Model):
    tenant: Name | None
    about: Name | None = None


def add(
    decider: Decider,
    by: Actor,
    name: str,
    values: str | Iterable[str],
    tenant: str | None,
    about: str | None,
) -> list[str]:
    """Add all of the values or none, and return them as they are stored."""
    own = validate(_Whose, {"tenant": tenant, "about": about}).tenant or NO_TENANT
    given = _checked(values)
    decider.require_policy(by)
    with writing(decider.engine) as connection:
        version_in_force(connection)
        checklist = _named(_in_force(connection), name)
        memory.lock_lists(connection)
        spelt, at = list(dict.fromkeys(map(checklist.spelt, given))), read_clock(connection)
        rows = [memory.entry(name, own, value, ADDED, by.name, at) for value in spelt]
        memory.save(connection, rows, [(about, own, row["mark"]) for row in rows if about])
        # Not the values, since nothing erases this log.
        record_operation(connection, by, "known_added", list=name, tenant=tenant, values=len(rows))
    return spelt


def listed(decider: Decider, name: str | None, tenant: str | None) -> list[KnownValue]:
    validate(_Whose, {"tenant": tenant})
    found: dict[tuple[str, str, str], KnownValue] = {}
    with _caught_up(decider) as (connection, policy):
        moment = read_clock(connection)
        for checklist in policy.checklists if name is None else [_named(policy, name)]:
            query = sa.select(known_values).where(_is_on(checklist)).order_by(_v.at)
            for row in connection.execute(query.filter_by(tenant=tenant) if tenant else query):
                expires_at = row.at + checklist.expires_in if checklist.expires_in else None
                found[row.list, row.tenant, row.value] = KnownValue(
                    list=row.list,
                    tenant=row.tenant or None,
                    value=row.value,
                    by=row.actor,
                    at=row.at,
                    action_id=row.action_id,
                    expires_at=expires_at,
                    expired=bool(expires_at and expires_at <= moment),
                )
    return [found[key] for key in sorted(found)]


def remove(
    decider: Decider,
    by: Actor,
    name: str,
    values: str | Iterable[str],
    tenant: str | None,
    all_tenants: bool,
) -> list[str]:
    """Remove the values, and return those that were on the list.

    The others are recorded as removed too, since an approval that is under way would teach them.
    """
    own = validate(_Whose, {"tenant": tenant}).tenant or NO_TENANT
    if tenant and all_tenants:
        raise InvalidInput("give either a tenant or all of them")
    given = _checked(values)
    with _caught_up(decider, alone=True) as (connection, policy):
        checklist = _named(policy, name)
        spellings = {one: value for value in given for one in (value, checklist.spelt(value))}
        holders = sa.select(_v.tenant, _v.value).where(among(_v.value, list(spellings)))
        held = {
            (row.tenant, row.value) for row in connection.execute(holders.where(_is_on(checklist)))
        }
        elsewhere = {value for _, value in held} - {value for whose, value in held if whose == own}
        if elsewhere and not (tenant or all_tenants):
            raise InvalidInput(
                f"{min(elsewhere)!r} is known to a tenant, so nothing was removed; "
                "choose with --tenant or --all-tenants"
            )
        held = {pair for pair in held if all_tenants or pair[0] == own}
        pairs, at = held | {(own, value) for value in spellings}, read_clock(connection)
        rows = [memory.entry(name, whose, value, REMOVED, by.name, at) for whose, value in pairs]
        overwrite_deleted(connection)
        marks = [row["mark"] for row in rows]
        connection.execute(known_values.delete().where(among(_v.mark, marks), _v.list == name))
        is_left = sa.exists().where(_v.mark == known_subjects.c.mark, _v.source != REMOVED)
        connection.execute(
            known_subjects.delete().where(among(known_subjects.c.mark, marks), ~is_left)
        )
        memory.save(connection, rows, ())
        scope = {"all_tenants": True} if all_tenants else {"tenant": tenant}
        record_operation(connection, by, "known_removed", list=name, **scope, values=len(held))
    removed = {spellings[value] for _, value in held}
    return [value for value in given if value in removed]


def marks_of(connection: sa.Connection, subject: Subject, ids: Sequence[str]) -> set[str]:
    """The known values that these actions have. With no ids, those that are about the subject."""
    if not ids:
        about = sa.select(known_subjects.c.mark).filter_by(subject=subject.about)
        within = about if subject.within is None else about.filter_by(tenant=subject.within)
        return set(connection.scalars(within))
    if not (policy := _in_force(connection)).checklists:
        return set()
    marks = [
        mark_of(row.tenant, value)
        for id in ids  # One at a time, since a payload can be large.
        for row in read(connection, [id])
        if row.payload is not None
        for _, value in memory.reading_of(policy, row).lessons
    ]
    return set(connection.scalars(sa.select(_v.mark).where(_are_values(marks))))


def erase(connection: sa.Connection, subject: Subject, ids: Sequence[str]) -> int:
    """Take those values off every list, and count them. Removals stay, so that they still hold."""
    version_in_force(connection)
    memory.lock_lists(connection)  # Or one could be learned from a payload that is being erased.
    marks = list(marks_of(connection, subject, ids))
    overwrite_deleted(connection)
    connection.execute(known_values.delete().where(_are_values(marks)))
    connection.execute(known_subjects.delete().where(among(known_subjects.c.mark, marks)))
    return len(marks)


def _are_values(marks: Sequence[str]) -> sa.ColumnElement[bool]:
    return among(_v.mark, marks) & (_v.source != REMOVED)


def _is_on(checklist: Checklist) -> sa.ColumnElement[bool]:
    return (_v.list == checklist.name) & _v.source.in_((ADDED, checklist.definition))


def _checked(values: str | Iterable[str]) -> Collection[str]:
    given = [values] if isinstance(values, str) else list(values)
    for number, value in enumerate(given, start=1):
        if not (isinstance(value, str) and can_be_known(value) and is_storable(value)):
            limit = f"{LONGEST_VALUE:,} characters"
            raise InvalidInput(f"value {number}: must be text that isn't blank, of up to {limit}")
    return dict.fromkeys(given)


def _in_force(connection: sa.Connection) -> Policy:
    stored = stored_policy(connection)
    return Policy(stored.text, stored.version) if stored else Policy(PolicyText())


def _named(policy: Policy, name: str) -> Checklist:
    for checklist in policy.checklists:
        if checklist.name == name:
            return checklist
    hint = suggestion(name, policy.text.known) if policy.checklists else "see `outbox policy apply`"
    raise NotFound(f"the policy in force has no known list {name!r}; {hint}")


@contextmanager
def _caught_up(decider: Decider, *, alone: bool = False) -> Iterator[tuple[sa.Connection, Policy]]:
    """A transaction in which the lists are whole. `alone` outwaits every verdict and claim."""
    decider.config.load_plugins()
    while True:
        with writing(decider.engine) as connection:
            take_named_lock(connection, POLICY_LOCK, shared=not alone)
            if memory.catch_up(connection, policy := _in_force(connection)):
                yield connection, policy
                return
