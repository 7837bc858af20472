"""Giving, listing and revoking standing approvals."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Annotated

import sqlalchemy as sa
from pydantic import Field, StrictFloat, StrictInt

from gate.access import standing
from gate.access.quorum import person
from gate.access.reviewers import stands_for
from gate.policy import versions
from gate.policy.as_toml import exact_duration
from gate.policy.memory import STRANGER
from gate.review import verbs
from gate.review.decider import APPROVE, Decider
from gate.review.shown import Shown
from gate.triage.coverage import Coverage, coverage_of
from gate.triage.standing import IS_USABLE, rules_that_allow, scope_of
from outbox.errors import InvalidInput, NotAllowed, NotFound
from outbox.model.actor import Actor
from outbox.model.record import Record
from outbox.payloads.base import Payload
from outbox.payloads.encoding import canonical_json, digest
from outbox.payloads.time_limit import decode_in_time
from outbox.payloads.tool_call import ToolCall
from outbox.store.actions.calls import judged_text
from outbox.store.actions.operations_log import record_operation
from outbox.store.actions.rows import ActionRow, awaits_changes, new_id
from outbox.store.actions.terms import Terms
from outbox.store.schema.tables import actions, covers, standing_approvals
from outbox.store.sql.dialect import now, one_of, read_clock
from outbox.text.durations import PositiveDuration
from outbox.text.numbers import counted
from outbox.text.validation import FreeText, Model, storable

_it = standing_approvals.c
_ENDED_SHOWN = timedelta(days=30)
_LAPSED = "whoever gave it has lost access, and it resumes only if they regain that in time"


class Wanted(Model):
    lasts: PositiveDuration
    uses: Annotated[int, Field(strict=True, ge=1)]
    caps: Mapping[FreeText, StrictInt | StrictFloat] = Field(default_factory=dict)
    free: Sequence[FreeText] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class StandingApproval(Record):
    """A person's approval of more actions like one that they approved."""

    id: str | None  # None in a dry run
    action_id: str
    by: str
    tenant: str | None
    given_at: datetime
    ends_at: datetime
    uses: int
    used: int = 0
    ended: str | None = None  # why it approves no more
    is_revocable: bool = True  # False once nothing can be sent on it
    what: str = "actions whose description was erased"
    fields: dict[str, str] = field(default_factory=dict)  # by path, what each may be
    most: str | None = None  # the most money that all of its uses can move
    rules: tuple[str, ...] = ()
    confirm: str | None = None  # From a dry run. Pass it on to give exactly what that showed.


@dataclass(frozen=True, slots=True)
class Offer:
    """The most that a person may allow on one action."""

    rules: tuple[str, ...]
    longest: timedelta
    most_uses: int


def offer(connection: sa.Connection, row: ActionRow, by: Actor) -> Offer:
    """Raise `NotAllowed` unless this person may allow more like this action."""
    if row.state != "pending" or awaits_changes(row):
        raise NotAllowed(f"action {row.id} isn't waiting for approval, so it can't allow more")
    terms, policy = Terms.read(row.terms), versions.stored_policy(connection)
    # This person weighs this action's strangers. A later action with one is still held.
    concerns = [one for one in terms.concerns if not one.startswith(STRANGER)]
    if not (rules := rules_that_allow(policy.text, concerns) if policy else []):
        raise NotAllowed(
            f"action {row.id} is held for a reason that allows no standing approval; "
            "only a rule with standing_for does"
        )
    interested = {person(name) for name in (row.on_behalf_of, row.editor) if name}
    if person(by.name) in interested or not stands_for(
        connection, by, row.tenant, terms.needs, row.now
    ):
        raise NotAllowed(
            f"only somebody whom its rules let approve action {row.id} alone can allow more like it"
        )
    return Offer(
        tuple(dict.fromkeys(rule.title for rule in rules)),
        min(rule.standing_for or timedelta(0) for rule in rules),
        min(rule.standing_uses or 0 for rule in rules),
    )


def payload_of(row: ActionRow) -> Payload:
    try:
        return decode_in_time(row.kind, judged_text(row))
    except Exception:  # A user's validator can raise anything.
        raise NotAllowed(f"action {row.id} can't be read, so it can't be approved") from None


def give(
    decider: Decider,
    shown: Shown,
    wanted: Wanted,
    by: Actor,
    reason: str | None,
    *,
    confirm: str | None,
    dry_run: bool,
) -> StandingApproval:
    """Approve the action and allow more like it, or do neither."""
    given = []

    def make(connection: sa.Connection, row: ActionRow, by: Actor, reason: str | None) -> None:
        made = _store(connection, row, wanted, by)
        if confirm not in (None, made.confirm):
            raise NotAllowed("that would no longer cover what you were shown; look again")
        verbs.approve(connection, row, by, reason)
        given.append(replace(made, id=None) if dry_run else replace(made, confirm=None))

    decider.decide(replace(APPROVE, make=make), [shown], by, reason, dry_run=dry_run)
    return given[-1]


def _store(
    connection: sa.Connection, row: ActionRow, wanted: Wanted, by: Actor
) -> StandingApproval:
    most, terms, payload = offer(connection, row, by), Terms.read(row.terms), payload_of(row)
    if wanted.lasts > most.longest or wanted.uses > most.most_uses:
        raise InvalidInput(
            f"the policy allows at most {counted(most.most_uses, 'use')}, "
            f"for at most {exact_duration(most.longest)}"
        )
    what = _what(row, payload, terms)
    coverage = coverage_of(payload, most.rules, what, wanted.uses, wanted.caps, wanted.free)
    cut = _end_of_cover(connection, row, by, row.now + wanted.lasts)
    agreed = {
        "action_id": row.id,
        "tenant": row.tenant,
        "scope": scope_of(row, payload, row.receiver, terms.tool),
        "policy_version": row.policy_version,
        "coverage": coverage.model_dump_json(),
        "needs": json.dumps(terms.needs),
        "given_by": by.name,
        "given_by_type": by.type,
        "uses": wanted.uses,
    }
    id, ends_at = new_id(), cut or row.now + wanted.lasts
    connection.execute(
        standing_approvals.insert().values(id=id, given_at=row.now, ends_at=ends_at, **agreed)
    )
    # The names of fields, and their values, are content, which this log must not keep.
    limits = {"uses": wanted.uses, "until": ends_at.isoformat(), "rules": most.rules}
    record_operation(connection, by, "standing_given", id=id, action=row.id, **limits)
    confirm = digest(canonical_json(agreed), str(wanted.lasts), str(cut))[-12:]
    return replace(_read(connection, _it.id == id)[0], confirm=confirm)


def _what(row: ActionRow, payload: Payload, terms: Terms) -> str:
    is_call = isinstance(payload, ToolCall)
    kind = f"calls of {getattr(payload, 'tool', '')!r}" if is_call else f"{row.kind!r} actions"
    tenant = f" for the tenant {row.tenant!r}" if row.tenant else ""
    receiver = f" at {terms.receiver}" if terms.receiver else ""
    return f"{kind} that the agent {row.agent!r} proposes{tenant}, to {row.destination!r}{receiver}"


def _end_of_cover(
    connection: sa.Connection, row: ActionRow, by: Actor, until: datetime
) -> datetime | None:
    """Return when they stop having a temporary role that it needs, if that is before `until`."""
    needs = Terms.read(row.terms).needs
    theirs = sa.select(covers.c.ends_at, covers.c.role).filter_by(person=person(by.name))
    theirs = theirs.where(covers.c.ends_at > row.now, covers.c.ends_at < until)
    return min((end for end, role in connection.execute(theirs) if role in needs), default=None)


def listed(
    connection: sa.Connection, tenants: Sequence[str] | None, *, ended: bool
) -> list[StandingApproval]:
    """List the newest first. With `ended`, also those whose time ended in the last 30 days."""
    since = read_clock(connection) - _ENDED_SHOWN
    found = _read(connection, _within(tenants), _it.ends_at > since)
    return [one for one in found if ended or one.ended in (None, _LAPSED)]


def revoke(
    connection: sa.Connection, id: str, by: Actor, tenants: Sequence[str] | None
) -> StandingApproval:
    named = _it.id == storable(id)
    if not _read(connection, named, _within(tenants)):
        raise NotFound(f"no standing approval has the id {id[:80]!r}")
    standing.revoke(connection, by, [id])
    return _read(connection, named)[0]


def _within(tenants: Sequence[str] | None) -> sa.ColumnElement[bool]:
    return sa.true() if tenants is None else _it.tenant.in_(tenants)


def _read(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[StandingApproval]:
    is_current = _it.policy_version == connection.scalar(versions.NEWEST)
    ended = sa.case(
        (_it.revoked_by.is_not(None), "revoked by " + _it.revoked_by),
        (_it.coverage.is_(None), "its first action was erased"),
        (standing.IS_UNDONE, "the approval of its first action was undone"),
        (_it.used >= _it.uses, "used up"),
        (_it.ends_at <= now(), "its time ran out"),
        (~is_current, "the policy changed"),
    )
    has_unsent = sa.exists().where(
        one_of(actions.c.state, "approved", "sending"), actions.c.terms.contains(_it.id)
    )
    is_revocable = (IS_USABLE & is_current) | (standing.STANDS & (_it.used > 0) & has_unsent)
    query = sa.select(standing_approvals, ended.label("ended"), is_revocable.label("is_revocable"))
    query = query.add_columns(now().label("now")).where(*conditions).order_by(_it.given_at.desc())
    found = []
    for row in connection.execute(query).all():
        same = ("id", "action_id", "given_at", "ends_at", "uses", "used", "ended", "is_revocable")
        values = {name: getattr(row, name) for name in same}
        giver, needs = Actor(type=row.given_by_type, name=row.given_by), json.loads(row.needs)
        if not (row.ended or stands_for(connection, giver, row.tenant, needs, row.now)):
            values["ended"] = _LAPSED
        if row.coverage:
            words = Coverage.model_validate_json(row.coverage)
            values |= words.model_dump(include={"what", "fields", "most", "rules"})
        found.append(StandingApproval(**values, by=row.given_by, tenant=row.tenant or None))
    return found
