"""What people made of each action, read from its events. Those outlast an erasure."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import groupby
from operator import attrgetter
from typing import Any, Literal

import sqlalchemy as sa

from gate.policy.refusals import PEOPLE, REFUSAL, REFUSALS, Refusal
from outbox.store.actions.grounds import Grounds
from outbox.store.schema.tables import events
from outbox.store.sql.dialect import among, one_of, read_clock

Outcome = Refusal | Literal["approved", "expired", "cancelled", "waiting"]

_AT_ONCE = 500

_e = events.c
_EVENTS = (
    sa.select(*_e["action_id", "at", "type", "actor", "actor_type", "from_state", "to_state"])
    .add_columns(*_e["code", "policy_version", "grounds"], REFUSAL)
    .where(among(_e.action_id, "ids"))
    .where(one_of(_e.actor_type, "policy", *PEOPLE) | one_of(_e.from_state, "pending"))
    .order_by(_e.action_id, _e.position)
)


@dataclass(frozen=True, slots=True)
class Hold:
    policy_version: int | None
    code: str | None
    grounds: str | None  # None if 0.1.0 wrote the event


@dataclass(slots=True)
class Review:
    """One action, however often it was held. A no outweighs any yes before it or after it."""

    id: str
    outcome: Outcome | None = None  # None if nobody was asked, and nobody objected
    holds: list[Hold] = field(default_factory=list)
    tool: str | None = None
    waited: timedelta = timedelta(0)  # for people, not for the agent's changes
    click: str | None = None  # the same for actions that were approved together

    @property
    def is_refused(self) -> bool:
        return self.outcome in REFUSALS


def reviews_of(connection: sa.Connection, ids: Sequence[str]) -> Iterator[Review]:
    """Yield a review for each of these actions that the policy or a person has dealt with."""
    moment = read_clock(connection)
    for start in range(0, len(ids), _AT_ONCE):
        rows = connection.execute(_EVENTS, {"ids": ids[start : start + _AT_ONCE]}).all()
        for id, history in groupby(rows, attrgetter("action_id")):
            yield _review(id, history, moment)


def rules_named(code: str | None, titles: Collection[str]) -> list[str]:
    """Split a verdict's code into its rules' titles, which can themselves hold commas."""
    rules, rest = [], f"{code}, " if code else ""
    while rest:
        fitting = [title for title in titles if rest.startswith(f"{title}, ")]
        if not fitting:
            return []
        rules.append(max(fitting, key=len))
        rest = rest[len(rules[-1]) + 2 :]
    return rules


def _review(id: str, history: Iterator[sa.Row[Any]], moment: datetime) -> Review:
    review, refusals = Review(id), []
    since: datetime | None = None
    for event in history:
        if event.actor_type == "policy":
            review.tool = Grounds.read(event.grounds).tool or review.tool
        if event.type == "held_for_review":
            review.holds.append(Hold(event.policy_version, event.code, event.grounds))
        if event.refusal:
            refusals.append(event.refusal)
        if event.type in ("held_for_review", "withdrawn", "request_withdrawn"):
            review.outcome, since = "waiting", since or event.at
        elif since and (event.to_state != "pending" or event.type == "changes_requested"):
            review.waited += event.at - since
            review.outcome, since = "expired" if event.type == "expired" else "cancelled", None
            if event.actor_type in PEOPLE and event.type == "approved":
                # Where no click is on record, one person's approvals of one minute pass for one.
                by_time = f"{event.actor} {event.at:%F %R}"
                review.outcome = "approved"
                review.click = Grounds.read(event.grounds).click or by_time
    if since:
        review.waited += moment - since
    review.outcome = max(refusals, key=REFUSALS.index, default=review.outcome)
    return review
