"""What each rule costs in reviews, and what people made of them. It only reads."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from statistics import median
from typing import Any, Literal

import sqlalchemy as sa

from gate.policy.evidence import upper_bound
from gate.policy.refusals import PEOPLE, REFUSALS
from gate.policy.reviews import Hold, Outcome, Review, reviews_of, rules_named
from gate.policy.versions import stored_policy
from outbox.model.policy import PolicyText, Rule
from outbox.model.record import Record
from outbox.payloads.tool_call import ToolCall
from outbox.store.actions.grounds import Grounds
from outbox.store.schema.actions import IS_SETBACK
from outbox.store.schema.tables import actions, events
from outbox.store.sql.dialect import one_of

# The newest so many are read, so that time and memory don't grow with the history.
MOST_HELD, MOST_ACTIONS = 20_000, 100_000
# The bound that an unbroken run of yeses must get under. That takes `ENOUGH` decisions.
RARELY, ENOUGH = 0.02, 149

Cause = Literal["rule", "sample", "error", "no_rule", "other"]
Finding = Literal["always_yes", "too_few", "unanswered", "mixed", "refused", "undecided"]

_OTHERS = {
    "required": "Needs a person whatever the rules say",
    "like": "Like an action that was rejected",
    "cancelled": "Like an action that was cancelled",
    "sent back": "Like an action that was sent back",
    "unchecked": "Like an action that missed its spot check",
    "twin": "May repeat another action",
    "edited": "Follows an action that was edited",
    "distant": "Due far in the future",
    "login": "Reopened by another login",
    "unjudged": "The policy couldn't judge it",
    "unreadable": "The policy couldn't read it",
    "total failed": "A total had an error",
    "known failed": "A known list had an error",
}
_OF_A_RULE: dict[str, Cause] = {"rule": "rule", "rule failed": "error", "sample": "sample"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Counts(Record):
    """Each held action has one outcome, so those from `approved` to `waiting` add up to `held`."""

    held: int
    approved: int  # by people, unchanged
    edited: int
    sent_back: int
    rejected: int
    stopped: int  # A person cancelled it, or withdrew an approval.
    expired: int
    cancelled: int  # by anything but a person's judgement of it
    waiting: int
    held_alone: int  # for no other reason
    median_wait_seconds: float | None
    longest_wait_seconds: float | None
    approved_by_rule: int
    rejected_by_rule: int
    approved_by_standing: int  # It would have held these, but for a standing approval.

    @property
    def refused(self) -> int:
        return self.edited + self.sent_back + self.rejected + self.stopped

    @property
    def undecided(self) -> int:
        return self.expired + self.cancelled + self.waiting


@dataclass(frozen=True, slots=True, kw_only=True)
class Part(Record):
    """One kind or tool. Evidence is weighed here, since one tool's yeses say nothing of another."""

    kind: str
    tool: str | None
    counts: Counts
    looks: int  # decisions, where approving many at once is one
    refusal_bound: float | None
    refused_elsewhere: int  # of this kind and tool, outside this reason or this period
    finding: Finding


@dataclass(frozen=True, slots=True, kw_only=True)
class Reason(Record):
    """A rule, or something else that holds actions."""

    cause: Cause
    name: str
    in_force: bool  # False if its rule has changed or gone, or for "no_rule" if any has
    counts: Counts
    needless: int  # approvals that it alone asked for, in the parts where people always say yes
    parts: tuple[Part, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Report(Record):
    since: datetime | None  # later than was asked for, if too many were held to read them all
    by_rule_since: datetime | None  # the same, for what rules decided by themselves
    counts: Counts  # with each action once
    reasons: tuple[Reason, ...]  # the most needless reviews first, then the most held


@dataclass(frozen=True, slots=True, order=True)
class _Key:
    cause: Cause
    name: str
    in_force: bool = True


_Topic = tuple[str, str]  # a kind, and a tool or ""


@dataclass(slots=True)
class _Tally:
    outcomes: Counter[Outcome | None] = field(default_factory=Counter)
    by_rule: Counter[str] = field(default_factory=Counter)
    waits: list[float] = field(default_factory=list)
    clicks: set[str | None] = field(default_factory=set)
    alone: int = 0
    approved_alone: int = 0

    def add(self, review: Review, is_alone: bool) -> None:
        self.outcomes[review.outcome] += 1
        self.waits.append(review.waited.total_seconds())
        self.alone += is_alone
        if review.outcome == "approved":
            self.clicks.add(review.click)
            self.approved_alone += is_alone


class _Names:
    """Knows a rule by what it tests: it keeps its record if renamed, and loses it if changed."""

    def __init__(self, connection: sa.Connection) -> None:
        self._connection = connection
        self._current = self._meanings(None)
        self._at = cache(self._meanings)
        self.of_hold = cache(self._of_hold)

    def _meanings(self, version: int | None) -> dict[str, object]:
        stored = stored_policy(self._connection, version)
        text = stored.text if stored else PolicyText()
        return {rule.title: _meaning(rule, text) for rule in text.rules}

    def rule(self, cause: Cause, title: str, version: int | None) -> _Key:
        meaning = self._at(version).get(title)
        same = [name for name, other in self._current.items() if other == meaning]
        return _Key(cause, same[0] if same and title not in same else title, bool(same))

    def titles(self, code: str | None, version: int | None) -> list[str]:
        return rules_named(code, self._at(version)) if version else []

    def _of_hold(self, hold: Hold) -> set[_Key]:
        version = hold.policy_version
        concerns = Grounds.read(hold.grounds).concerns
        if hold.grounds is None:
            if version is None:
                return {_other("unjudged")}
            concerns = tuple(f"rule:{title}" for title in self.titles(hold.code, version))
            if not concerns:
                return {_Key("other", "No rule is on record")}
        keys = set()
        for concern in concerns:
            sort, _, title = concern.partition(":")
            cause = _OF_A_RULE.get(sort)
            keys.add(self.rule(cause, title, version) if cause else _other(sort))
        return keys or {self._no_rule(version)}

    def _no_rule(self, version: int | None) -> _Key:
        """A new rule takes the easy actions, whose yeses say nothing of those that are left."""
        then, now = self._at(version).values(), self._current.values()
        is_same = all(one in now for one in then) and all(one in then for one in now)
        return _Key("no_rule", "No rule covers it", is_same)


def make_report(
    connection: sa.Connection,
    within: Sequence[sa.ColumnElement[bool]] = (),
    since: datetime | None = None,
) -> Report:
    """Report on the actions that meet the conditions, and were proposed since that time."""
    names, whole = _Names(connection), _Tally()
    tallies: dict[_Key, dict[_Topic, _Tally]] = defaultdict(lambda: defaultdict(_Tally))
    refused: Counter[_Topic] = Counter()
    held, held_since = _newest_held(connection, within, since)
    for review in reviews_of(connection, list(held)):
        kind, proposed_at = held[review.id]
        topic = (kind, review.tool or "")
        refused[topic] += review.is_refused  # Even before the period, which mustn't hide a no.
        if not review.holds or (since and proposed_at < since):
            continue
        first, *later = map(names.of_hold, review.holds)
        keys = first.union(*later)
        if review.is_refused:  # An edit or a request for changes asks for the next review itself.
            keys = first | (keys - {_other("required")})
        whole.add(review, len(keys) == 1)
        for key in keys:
            tallies[key][topic].add(review, len(keys) == 1)
    within, by_rule_since = _newest_actions(connection, within, since)
    for row in _verdicts(connection, within):
        grounds = Grounds.read(row.grounds)
        # Only a standing approval lets an action by that has a reason for review.
        verdict = "standing" if row.type == "approved" and grounds.concerns else row.type
        titles = grounds.rules or names.titles(row.code, row.policy_version)
        topic, number = (row.kind, grounds.tool or ""), row.number
        whole.by_rule[verdict] += number if titles else 0
        for title in titles:
            key = names.rule("rule", title, row.policy_version)
            tallies[key][topic].by_rule[verdict] += number
    reasons = [_reason(key, tallies[key], refused) for key in sorted(tallies)]
    reasons.sort(key=lambda one: (not one.in_force, -one.needless, -one.counts.held))
    return Report(
        since=held_since, by_rule_since=by_rule_since, counts=_counts(whole), reasons=(*reasons,)
    )


def _meaning(rule: Rule, text: PolicyText) -> object:
    tables = text.model_dump(include={"totals", "known"}).items()
    read = [
        one
        for sort, named in tables
        for name, one in named.items()
        if f"{sort}.{name}" in rule.when
    ]
    return rule.when.split(), rule.predicate, rule.then, read


def _other(sort: str) -> _Key:
    return _Key("other", _OTHERS.get(sort) or sort.replace("_", " ").capitalize())


def _newest_held(
    connection: sa.Connection, within: Sequence[sa.ColumnElement[bool]], since: datetime | None
) -> tuple[dict[str, tuple[str, datetime]], datetime | None]:
    """Find those that were held or refused, and the time from which none is missing."""
    query = sa.select(actions.c.id, actions.c.kind, actions.c.created_at, events.c.at)
    query = query.join_from(events, actions, actions.c.id == events.c.action_id)
    is_asked = one_of(events.c.type, "held_for_review") | one_of(events.c.actor_type, *PEOPLE)
    query = query.where(IS_SETBACK, is_asked, *within)
    query = query.order_by(events.c.position.desc()).limit(MOST_HELD + 1)
    rows = connection.execute(query).all()
    if len(rows) > MOST_HELD:
        since = max(rows[-1].at, since or rows[-1].at)
    return {row.id: (row.kind, row.created_at) for row in rows[:MOST_HELD]}, since


def _newest_actions(
    connection: sa.Connection, within: Sequence[sa.ColumnElement[bool]], since: datetime | None
) -> tuple[list[sa.ColumnElement[bool]], datetime | None]:
    """Return the conditions that pick them, and the time from which none is missing."""
    query = sa.select(actions.c.position, actions.c.created_at).where(*within)
    query = query.order_by(actions.c.position.desc()).offset(MOST_ACTIONS).limit(1)
    conditions = [*within, *([actions.c.created_at >= since] if since else [])]
    if beyond := connection.execute(query).first():
        conditions.append(actions.c.position > beyond.position)
        since = max(beyond.created_at, since or beyond.created_at)
    return conditions, since


def _verdicts(
    connection: sa.Connection, within: Sequence[sa.ColumnElement[bool]]
) -> Sequence[sa.Row[*tuple[Any, ...]]]:
    """Count what the rules approved or rejected with nobody asked."""
    e = events.c
    columns = (e.type, e.code, e.policy_version, e.grounds, actions.c.kind)
    query = sa.select(*columns, sa.func.count(e.action_id.distinct()).label("number")).group_by(
        *columns
    )
    query = query.join_from(actions, events, actions.c.id == e.action_id).where(*within)
    query = query.where(one_of(e.actor_type, "policy"), one_of(e.type, "approved", "rejected"))
    return connection.execute(query).all()


def _reason(key: _Key, tallies: dict[_Topic, _Tally], refused: Counter[_Topic]) -> Reason:
    parts = [_part(topic, tallies[topic], refused[topic]) for topic in sorted(tallies)]
    can_change = key.in_force and key.cause in ("rule", "no_rule")
    needless = [
        tallies[part.kind, part.tool or ""].approved_alone
        for part in parts
        if part.finding == "always_yes"
    ]
    return Reason(
        cause=key.cause,
        name=key.name,
        in_force=key.in_force,
        counts=_counts(*tallies.values()),
        needless=sum(needless) if can_change else 0,
        parts=tuple(sorted(parts, key=lambda part: -part.counts.held)),
    )


def _part(topic: _Topic, tally: _Tally, all_refused: int) -> Part:
    counts = _counts(tally)
    looks = len(tally.clicks) + counts.refused
    bound = upper_bound(counts.refused, looks)
    finding: Finding = "always_yes"
    if counts.refused:
        finding = "refused"
    elif not looks:
        finding = "undecided"
    elif topic == (ToolCall.kind, ""):
        finding = "mixed"  # A harmless tool's yeses would speak for a dangerous one.
    elif bound > RARELY:
        finding = "too_few"
    elif counts.undecided > counts.held / 10:
        finding = "unanswered"  # People may be leaving alone just those that they dislike.
    return Part(
        kind=topic[0],
        tool=topic[1] or None,
        counts=counts,
        looks=looks,
        refusal_bound=bound if looks else None,
        refused_elsewhere=all_refused - counts.refused,
        finding=finding,
    )


def _counts(*tallies: _Tally) -> Counts:
    waits = [wait for tally in tallies for wait in tally.waits]
    outcomes: tuple[Outcome, ...] = ("approved", *REFUSALS, "expired", "cancelled", "waiting")
    return Counts(
        held=len(waits),
        **{str(name): sum(tally.outcomes[name] for tally in tallies) for name in outcomes},
        held_alone=sum(tally.alone for tally in tallies),
        median_wait_seconds=median(waits) if waits else None,
        longest_wait_seconds=max(waits, default=None),
        approved_by_rule=sum(tally.by_rule["approved"] for tally in tallies),
        approved_by_standing=sum(tally.by_rule["standing"] for tally in tallies),
        rejected_by_rule=sum(tally.by_rule["rejected"] for tally in tallies),
    )
