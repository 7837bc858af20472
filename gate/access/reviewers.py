"""Reviewers and their roles."""

import json
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from pydantic import field_validator

from gate.access.quorum import Approver, missing, person
from outbox.config.inbox import Tenants
from outbox.errors import NotFound
from outbox.model.action import Vote
from outbox.model.actor import Actor
from outbox.model.states import State
from outbox.store.actions.operations_log import record_operation
from outbox.store.actions.rows import ActionRow, Values, lock
from outbox.store.actions.terms import Terms, read_votes, written_votes
from outbox.store.actions.transitions import Change, apply, judge_again
from outbox.store.schema.tables import actions, passes, reviewers, tokens
from outbox.store.sql.dialect import among, one_of, upsert
from outbox.text.validation import Model, Name, suggestion, validate

_AMONG = sa.select(reviewers).where(among(reviewers.c.person, "people"))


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


def save_reviewer(connection: sa.Connection, by: Actor, reviewer: Reviewer) -> None:
    tenants = reviewer.tenants and json.dumps(reviewer.tenants)
    values = {"name": reviewer.name, "roles": json.dumps(reviewer.roles), "tenants": tenants}
    row = upsert(connection.dialect.name, reviewers).values(person=person(reviewer.name), **values)
    connection.execute(row.on_conflict_do_update(index_elements=["person"], set_=values))
    record_operation(connection, by, "reviewer_added", **reviewer.model_dump())
    _count_votes_again(connection, by, reviewer.name, reviewer)


def remove_reviewer(connection: sa.Connection, by: Actor, name: str) -> None:
    """Remove a reviewer, and end their links, sessions, tokens and unsent approvals for good."""
    name = validate(Reviewer, {"name": name}).name
    for table in (passes, tokens):  # SQLite doesn't follow the foreign keys.
        connection.execute(table.delete().where(table.c.person == person(name)))
    if not connection.execute(
        reviewers.delete().where(reviewers.c.person == person(name))
    ).rowcount:
        hint = suggestion(name, [reviewer.name for reviewer in list_reviewers(connection)])
        raise NotFound(f"no reviewer is named {name!r}; {hint}")
    record_operation(connection, by, "reviewer_removed", name=name)
    _count_votes_again(connection, by, name, None)


def approvers(connection: sa.Connection, row: ActionRow, votes: Iterable[Vote]) -> list[Approver]:
    """Return the voters with their present roles in its tenant, so that a lost role is void."""
    votes = tuple(votes)
    people = {person(vote.by): vote.at for vote in votes}
    roles = _roles(connection, people, row.tenant) if people else {}
    editor = None if any(vote.with_edit for vote in votes) else row.editor
    interested = {person(name) for name in (row.on_behalf_of, editor) if name}
    return [Approver(roles.get(name, ()), name in interested) for name in people]


def could_approve_alone(connection: sa.Connection, row: ActionRow, by: Actor) -> bool:
    """Whether this person's vote alone would approve the action, had they not edited it."""
    needs, name = Terms.read(row.terms).needs, person(by.name)
    roles = _roles(connection, {name: row.now}, row.tenant).get(name, ())
    is_interested = name == person(row.on_behalf_of or "")
    return not needs or missing(needs, [Approver(roles, is_interested)]) is None


def _roles(
    connection: sa.Connection, people: Mapping[str, datetime], tenant: str
) -> dict[str, list[str]]:
    """Return the roles of each person whose access was valid at the moment given for them."""
    return {
        row.person: json.loads(row.roles)
        for row in connection.execute(_AMONG, {"people": list(people)})
        if row.tenants is None or tenant in json.loads(row.tenants)
        if row.vouched_until is None or people[row.person] < row.vouched_until
    }


def _count_votes_again(
    connection: sa.Connection, by: Actor, name: str, reviewer: Reviewer | None
) -> None:
    """Void the approvals that somebody may no longer give. `reviewer` is None if removed."""
    voted = [
        row.id
        for row in connection.execute(_VOTED_ON)
        if any(person(vote.by) == person(name) for vote in read_votes(row.votes))
    ]
    changes = [_recount(connection, row, name, reviewer) for row in lock(connection, voted)]
    apply(connection, by, filter(None, changes))


def _recount(
    connection: sa.Connection, row: ActionRow, name: str, reviewer: Reviewer | None
) -> Change | None:
    terms, votes = Terms.read(row.terms), read_votes(row.votes)
    if row.state not in _UNDER_A_VOTE or row.cancel_requested or not votes:
        return None
    may_vote = reviewer and (reviewer.tenants is None or row.tenant in reviewer.tenants)
    standing = tuple(vote for vote in votes if may_vote or person(vote.by) != person(name))
    wanted = missing(terms.needs, approvers(connection, row, standing))
    if row.state == "pending":
        # Only a vote approves, and it counts afresh. This keeps the words true until then.
        words = wanted or "one of its approvers to approve it again, as roles have changed"
        written = terms.model_copy(update={"missing": words}).written()
        event = None if standing == votes else "approval_voided"
        values: Values = {"terms": written, "votes": written_votes(standing)}
        return Change(row, event, "pending", values, "approver_removed")
    # Even a vote that can be spared goes, or a later count would rely on it.
    left: Values = {"votes": written_votes(standing)}
    if not wanted:
        return None if standing == votes else Change(row, None, row.state, left)
    why = "somebody who approved it was removed, or lost the right to"
    if row.state == "sending":  # This attempt can't be recalled, but no other follows.
        return Change(row, None, "sending", left | {"review_required": why})
    return judge_again(row, "approver_removed", review_required=why)
