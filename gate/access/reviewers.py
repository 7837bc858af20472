"""Reviewers and their roles."""

import json
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from pydantic import field_validator

from gate.access.assignments import open_assignments, reassign
from gate.access.principal import VIEWER
from gate.access.quorum import Approver, Needs, missing, person
from gate.access.standing import STANDS, end_with_role, revoke
from outbox.config.inbox import Tenants
from outbox.errors import NotFound
from outbox.model.action import Vote
from outbox.model.actor import Actor
from outbox.model.states import State
from outbox.store.actions.operations_log import record_operation
from outbox.store.actions.rows import ActionRow, Values, lock, lock_unread
from outbox.store.actions.terms import Terms, read_votes, written_votes
from outbox.store.actions.transitions import Change, apply, judge_again
from outbox.store.schema.tables import (
    actions,
    covers,
    passes,
    reviewers,
    standing_approvals,
    tokens,
)
from outbox.store.sql.dialect import among, now, one_of, upsert
from outbox.text.validation import Model, Name, suggestion, validate

_AMONG = sa.select(reviewers).where(among(reviewers.c.person, "people"))
# A row for each of the person's temporary roles, or one if they have none.
_ACCESS = (
    sa.select(*reviewers.c["roles", "tenants", "vouched_until"])
    .add_columns(*covers.c["role", "starts_at", "ends_at"])
    .outerjoin_from(reviewers, covers, covers.c.person == reviewers.c.person)
    .where(reviewers.c.person == sa.bindparam("name"))
)


class Reviewer(Model):
    """A person with the roles that rules ask for, who may use the inbox."""

    name: Name
    roles: tuple[Name, ...] = ()
    tenants: Tenants | None = None  # None: all of them

    @field_validator("name")
    @classmethod
    def _names_somebody(cls, name: str) -> str:
        if not person(name):
            raise ValueError("must not be blank")
        return name

    @field_validator("roles", "tenants")
    @classmethod
    def _each_once(cls, names: tuple[str, ...] | None) -> tuple[str, ...] | None:
        return names and tuple(dict.fromkeys(names))

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(mode="json")


def can_work_on(reviewer: Reviewer, tenant: str) -> bool:
    return (reviewer.tenants is None or tenant in reviewer.tenants) and VIEWER not in reviewer.roles


def is_within(reviewer: Reviewer, tenants: Collection[str] | None) -> bool:
    """Whether they have no tenant besides these. None stands for all."""
    return tenants is None or (reviewer.tenants is not None and {*reviewer.tenants} <= {*tenants})


def reviewer_from(row: Any) -> Reviewer:
    tenants = None if row.tenants is None else json.loads(row.tenants)
    return Reviewer(name=row.name, roles=json.loads(row.roles), tenants=tenants)


_UNDER_A_VOTE: tuple[State, ...] = ("pending", "approved", "sending")
_VOTED_ON = sa.select(actions.c.id, actions.c.votes).where(
    one_of(actions.c.state, *_UNDER_A_VOTE), actions.c.votes.is_not(None)
)


def list_reviewers(connection: sa.Connection) -> list[Reviewer]:
    rows = connection.execute(sa.select(reviewers).order_by(reviewers.c.person))
    return [reviewer_from(row) for row in rows]


def find_reviewer(connection: sa.Connection, name: str) -> Reviewer | None:
    row = connection.execute(_AMONG, {"people": [person(name)]}).first()
    return reviewer_from(row) if row else None


def no_such_reviewer(connection: sa.Connection, name: str) -> NotFound:
    hint = suggestion(name, [reviewer.name for reviewer in list_reviewers(connection)])
    return NotFound(f"no reviewer is named {name!r}; {hint}")


def save_reviewer(connection: sa.Connection, by: Actor, reviewer: Reviewer) -> None:
    before = find_reviewer(connection, reviewer.name)
    tenants = reviewer.tenants and json.dumps(reviewer.tenants)
    values = {"name": reviewer.name, "roles": json.dumps(reviewer.roles), "tenants": tenants}
    row = upsert(connection.dialect.name, reviewers).values(person=person(reviewer.name), **values)
    connection.execute(row.on_conflict_do_update(index_elements=["person"], set_=values))
    record_operation(connection, by, "reviewer_added", **reviewer.model_dump())
    has_new_tenants = before and not is_within(reviewer, before.tenants)
    ended = _end_covers(connection, by, reviewer.name) if has_new_tenants else {}
    follow_change(connection, by, (before or reviewer).name, reviewer)
    for role, at in ended.items():  # Last, to keep to the order of locks.
        end_with_role(connection, reviewer.name, role, at)


def _end_covers(connection: sa.Connection, by: Actor, name: str) -> dict[str, datetime]:
    """End somebody's temporary roles, since whoever gave them may not have their new tenants."""
    running = covers.update().where(covers.c.person == person(name), covers.c.ends_at > now())
    ending = running.values(ends_at=now()).returning(*covers.c["role", "ends_at"])
    ended = {row.role: row.ends_at for row in connection.execute(ending)}
    for role in ended:
        record_operation(connection, by, "cover_ended", name=name, role=role)
    return ended


def remove_reviewer(connection: sa.Connection, by: Actor, name: str) -> None:
    """Remove a reviewer, and end their links, sessions, tokens and unsent approvals for good."""
    name = validate(Reviewer, {"name": name}).name
    before = find_reviewer(connection, name)
    for table in (passes, tokens, covers):  # SQLite doesn't follow the foreign keys.
        connection.execute(table.delete().where(table.c.person == person(name)))
    if not connection.execute(
        reviewers.delete().where(reviewers.c.person == person(name))
    ).rowcount:
        raise no_such_reviewer(connection, name)
    record_operation(connection, by, "reviewer_removed", name=name)
    follow_change(connection, by, before.name if before else name, None)


class Roster:
    """People's roles, each read once. It serves one batch of decisions, since roles change."""

    def __init__(self, connection: sa.Connection) -> None:
        self._connection = connection
        self._read: dict[str, Sequence[sa.Row[Any]]] = {}

    def approvers(self, row: ActionRow, votes: Iterable[Vote]) -> list[Approver]:
        """Return the voters with their present roles in its tenant, so that a lost role is void.

        A temporary role counts if they had it when they voted.
        """
        votes = tuple(votes)
        people = {person(vote.by): vote.at for vote in votes}
        editor = None if any(vote.with_edit for vote in votes) else row.editor
        interested = {person(name) for name in (row.on_behalf_of, editor) if name}
        return [
            Approver(self.roles(name, row.tenant, at) or (), name in interested)
            for name, at in people.items()
        ]

    def roles(self, name: str, tenant: str, at: datetime) -> list[str] | None:
        """Return a `person`'s roles in the tenant at that moment, or None if they had no access."""
        if name not in self._read:
            self._read[name] = self._connection.execute(_ACCESS, {"name": name}).all()
        if not (rows := self._read[name]):
            return None
        own = rows[0]
        if own.tenants is not None and tenant not in json.loads(own.tenants):
            return None
        if own.vouched_until is not None and at >= own.vouched_until:
            return None
        covered = [one.role for one in rows if one.role and one.starts_at <= at < one.ends_at]
        return [*json.loads(own.roles), *covered]


def approvers(connection: sa.Connection, row: ActionRow, votes: Iterable[Vote]) -> list[Approver]:
    """Like `Roster.approvers`, with the roles read afresh."""
    return Roster(connection).approvers(row, votes)


def could_approve_alone(connection: sa.Connection, row: ActionRow, by: Actor) -> bool:
    """Whether this person's vote alone would approve the action, had they not edited it."""
    terms, name = Terms.read(row.terms), person(by.name)
    roles = Roster(connection).roles(name, row.tenant, row.now) or ()
    is_interested = name == person(row.on_behalf_of or "")
    alone = [Approver(roles, is_interested)]
    return not terms.needs or missing(terms.needs, alone, terms.stand_ins(row.now)) is None


def stands_for(
    connection: sa.Connection, who: Actor, tenant: str, needs: Needs, at: datetime
) -> bool:
    """Whether they alone meet these needs at that moment. An escalation doesn't count."""
    name = person(who.name)
    roles = Roster(connection).roles(name, tenant, at)
    # An operator needn't be among the reviewers, but one who is has only that access.
    if roles is None and (who.type != "operator" or find_reviewer(connection, name)):
        return False
    alone = [Approver(roles or (), is_interested=False)]
    return VIEWER not in (roles or ()) and missing(needs, alone) is None


def follow_change(
    connection: sa.Connection, by: Actor, name: str, reviewer: Reviewer | None
) -> None:
    """Void the approvals that somebody may no longer give, and free what they can't work on.

    `name` is as it was spelled until now, and `reviewer` is None if they were removed.
    """
    moves = {
        id: reviewer.name if reviewer and can_work_on(reviewer, tenant) else None
        for id, tenant in open_assignments(connection, name).items()
    }
    moves = {id: to for id, to in moves.items() if to != name}
    voted = [
        row.id
        for row in connection.execute(_VOTED_ON)
        if any(person(vote.by) == person(name) for vote in read_votes(row.votes))
    ]
    lock_unread(connection, [*voted, *moves])  # At once, to keep to the order of locks.
    reassign(connection, by, name, moves)
    changes = [_recount(connection, row, name, reviewer) for row in lock(connection, voted)]
    apply(connection, by, filter(None, changes))
    revoke(connection, by, _beyond_their_rights(connection, name, is_removed=not reviewer))


def _beyond_their_rights(connection: sa.Connection, name: str, *, is_removed: bool) -> list[str]:
    """Return the ids of the standing approvals that somebody gave, and could give no longer."""
    it = standing_approvals.c
    query = sa.select(*it["id", "tenant", "needs", "given_by", "given_by_type", "given_at"])
    return [
        id
        for id, tenant, needs, giver, type, at in connection.execute(query.where(STANDS)).all()
        if person(giver) == person(name)
        if is_removed
        or not stands_for(connection, Actor(type=type, name=giver), tenant, json.loads(needs), at)
    ]


def _recount(
    connection: sa.Connection, row: ActionRow, name: str, reviewer: Reviewer | None
) -> Change | None:
    terms, votes = Terms.read(row.terms), read_votes(row.votes)
    if row.state not in _UNDER_A_VOTE or row.cancel_requested or not votes:
        return None
    may_vote = reviewer and can_work_on(reviewer, row.tenant)
    standing = tuple(vote for vote in votes if may_vote or person(vote.by) != person(name))
    wanted = missing(terms.needs, approvers(connection, row, standing), terms.stand_ins(row.now))
    if row.state == "pending":
        # Only a vote approves, and it counts afresh. This keeps the words true until then.
        words = wanted or "one of its approvers to approve it again, as roles have changed"
        written = terms.model_copy(update={"missing": words}).written()
        if standing == votes:  # Their text is sealed, so only an event may write it anew.
            return Change(row, None, "pending", {"terms": written})
        values: Values = {"terms": written, "votes": written_votes(standing)}
        return Change(row, "approval_voided", "pending", values, "approver_removed")
    # Even a vote that can be spared goes, or a later count would rely on it.
    left: Values = {"votes": written_votes(standing)}
    event = None if standing == votes else "vote_removed"
    if not wanted:
        return Change(row, event, row.state, left, "approver_removed") if event else None
    why = "somebody who approved it was removed, or lost the right to"
    if row.state == "sending":  # This attempt can't be recalled, but no other follows.
        return Change(row, event, "sending", left | {"review_required": why}, "approver_removed")
    return judge_again(row, "approver_removed", review_required=why)
