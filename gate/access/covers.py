"""Roles that an operator gives somebody until a date, as cover for a colleague who is away."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

import sqlalchemy as sa

from gate.access.quorum import person
from gate.access.reviewers import Reviewer, follow_change
from gate.access.standing import end_with_role
from outbox.errors import InvalidInput, NotAllowed
from outbox.model.actor import Actor
from outbox.store.actions.operations_log import record_operation
from outbox.store.schema.tables import covers, reviewers
from outbox.store.sql.dialect import locking, now, read_clock
from outbox.text.validation import storable

LONGEST = timedelta(days=366)  # A mistyped year must not give a role for good.
_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Cover:
    name: str
    role: str
    ends_at: datetime
    given_by: str

    @property
    def last_day(self) -> date:
        return (self.ends_at.astimezone(UTC) - _DAY).date()


def running_covers(connection: sa.Connection) -> list[Cover]:
    query = sa.select(reviewers.c.name, covers.c.role, covers.c.ends_at, covers.c.given_by)
    query = query.join_from(covers, reviewers).where(covers.c.ends_at > now())
    return [Cover(*row) for row in connection.execute(query.order_by(*covers.primary_key))]


def today(connection: sa.Connection) -> date:
    return read_clock(connection).astimezone(UTC).date()


def give_cover(
    connection: sa.Connection, by: Actor, reviewer: Reviewer, role: str, last_day: date
) -> None:
    """Give a role to the end of a day in UTC. If they have it for a time already, move that end."""
    if role in reviewer.roles:
        raise NotAllowed(f"{reviewer.name} has the role {role} already, with no end")
    if not timedelta(0) <= last_day - today(connection) <= LONGEST:
        raise InvalidInput("the last day must be between today and a year from today")
    ends_at = datetime.combine(last_day + _DAY, time(), UTC)
    who = person(reviewer.name)
    # Or two operators at once would each add a row.
    connection.execute(locking(sa.select(reviewers.c.person).filter_by(person=who), reviewers))
    values = {"ends_at": ends_at, "given_by": by.name}
    if not connection.execute(covers.update().where(_runs(reviewer, role)).values(values)).rowcount:
        connection.execute(covers.insert().values(person=who, role=role, starts_at=now(), **values))
    end_with_role(connection, reviewer.name, role, ends_at)
    record_operation(
        connection, by, "cover_given", name=reviewer.name, role=role, until=ends_at.isoformat()
    )


def take_back_cover(connection: sa.Connection, by: Actor, reviewer: Reviewer, role: str) -> None:
    """Take a temporary role away. As with any lost role, unsent approvals under it are void."""
    if not connection.execute(covers.delete().where(_runs(reviewer, role))).rowcount:
        raise NotAllowed(f"{reviewer.name} has no temporary role {role[:80]!r} to take back")
    record_operation(connection, by, "cover_taken_back", name=reviewer.name, role=role)
    follow_change(connection, by, reviewer.name, reviewer)


def _runs(reviewer: Reviewer, role: str) -> sa.ColumnElement[bool]:
    row = covers.c
    return (
        (row.person == person(reviewer.name)) & (row.role == storable(role)) & (row.ends_at > now())
    )
