"""What a policy would say about a series of actions. Nothing here writes to the database."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import Any

import sqlalchemy as sa

from gate.policy.cel.expressions import Failure
from gate.policy.evaluation import Policy, Verdict
from gate.policy.facts import facts_of
from gate.policy.measures import ON_ITS_WAY, Amount, as_number
from gate.policy.predicates import NotLoaded, Predicates
from outbox.model.action import Action
from outbox.model.states import UNSENT
from outbox.payloads.base import ForeignPayload
from outbox.store.actions.batch_limits import fetch_batch
from outbox.store.actions.rows import WITH_CONTENT
from outbox.store.actions.terms import ANYONE
from outbox.store.queries.actions import Selection, as_action
from outbox.store.schema.tables import IS_NOTICE, actions
from outbox.store.sql.dialect import one_of

_PAGE = 200
_Bucket = tuple[str, str]  # a total's name, and a group


@dataclass(frozen=True, slots=True)
class Judgement:
    verdict: Verdict
    totals: dict[str, int | float]

    @property
    def effect(self) -> dict[str, Any]:
        """All that it would do to the action, whichever rules say so."""
        verdict = self.verdict
        roles = {role: people for role, people in verdict.needs.items() if role != ANYONE}
        return {
            "then": verdict.then,
            "approvals": max(verdict.needs.get(ANYONE, 0), sum(roles.values())),
            "roles": roles,
            "expires_in": verdict.expires_in and verdict.expires_in.total_seconds(),
            "undo_window": verdict.undo_window.total_seconds(),
        }

    def to_dict(self) -> dict[str, Any]:
        why = {"rules": self.verdict.rules, "reason": self.verdict.reason, "totals": self.totals}
        return self.effect | why


@dataclass(frozen=True, slots=True)
class Comparison:
    action: Action
    before: Judgement | None  # None without a policy to compare with
    after: Judgement

    @property
    def is_change(self) -> bool:
        return self.before is not None and self.before.effect != self.after.effect


def compare(
    series: Iterable[tuple[Action, bool]],
    in_force: Policy | None,
    candidate: Policy,
    predicates: Predicates | None,
) -> Iterator[Comparison]:
    """Judge the series under both policies. Actions that aren't wanted only count in totals."""
    old, new = _Replay(in_force) if in_force else None, _Replay(candidate)
    for action, is_wanted in series:
        answers = _Answers(predicates, action)
        before = old.judge(action, is_wanted, answers) if old else None
        if (after := new.judge(action, is_wanted, answers)) and is_wanted:
            yield Comparison(action, before, after)


def history(
    connection: sa.Connection, selection: Selection, limit: int, lead_in: timedelta | None
) -> Iterator[tuple[Action, bool]]:
    """The newest `limit` that match, in order, among all others from `lead_in` before them."""
    conditions = [*selection.conditions(), ~IS_NOTICE]
    position = actions.c.position
    newest = sa.select(position, actions.c.created_at).where(*conditions)
    wanted = newest.order_by(position.desc()).limit(limit).subquery()
    first, last, began = connection.execute(
        sa.select(sa.func.min(wanted.c[0]), sa.func.max(wanted.c[0]), sa.func.min(wanted.c[1]))
    ).one()
    if first is None:
        return
    is_wanted = sa.and_(position >= first, *conditions)
    needed = is_wanted
    if lead_in:
        needed = (actions.c.updated_at >= began - lead_in) | one_of(actions.c.state, *ON_ITS_WAY)
    query = WITH_CONTENT.add_columns(is_wanted.label("is_wanted")).where(position <= last, needed)
    page, reached = query.where(~IS_NOTICE).order_by(position).limit(_PAGE), 0
    while rows := fetch_batch(connection, page.where(position > reached), {})[0]:
        yield from ((as_action(connection, row, None), bool(row.is_wanted)) for row in rows)
        reached = rows[-1].position


def can_be_judged(action: Action) -> bool:
    return action.payload is not None and not isinstance(action.payload, ForeignPayload)


class _Answers:
    """One set of the predicates' answers, which both policies get."""

    def __init__(self, predicates: Predicates | None, action: Action) -> None:
        self._ask = predicates and predicates.about(lambda: replace(action, state="proposed"))

    def __call__(self, name: str) -> object:
        try:
            return self._ask(name) if self._ask else None
        except NotLoaded as problem:
            raise Failure(str(problem)) from None


class _Replay:
    """One policy, with totals of its own that move with the actions' time."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._sums: dict[_Bucket, Amount] = defaultdict(int)
        self._leaving: list[tuple[datetime, int, _Bucket, Amount]] = []
        self._order = count()

    def judge(self, action: Action, is_wanted: bool, answers: _Answers) -> Judgement | None:
        if action.payload is None or not can_be_judged(action):
            return None
        reading = self._policy.read(facts_of(action, action.payload))
        if not (is_wanted or reading.shares):
            return None
        self._advance_to(action.created_at)
        totals = {
            measure.name: as_number(self._sums.get((measure.name, share.group), 0) + share.amount)
            for measure, share in reading.shares.items()
        }
        verdict = self._policy.judge(reading, totals, answers)
        for measure, share in reading.shares.items() if verdict.then != "reject" else ():
            bucket, leaves_at = (measure.name, share.group), _leaves_at(action, measure.over)
            self._sums[bucket] += share.amount
            heapq.heappush(self._leaving, (leaves_at, next(self._order), bucket, share.amount))
        return Judgement(verdict, totals)

    def _advance_to(self, moment: datetime) -> None:
        while self._leaving and self._leaving[0][0] <= moment:
            *_, bucket, amount = heapq.heappop(self._leaving)
            self._sums[bucket] -= amount
            if not self._sums[bucket]:
                del self._sums[bucket]


def _leaves_at(action: Action, over: timedelta) -> datetime:
    if action.state in ON_ITS_WAY:
        return datetime.max.replace(tzinfo=UTC)
    if _was_stopped(action):
        return action.updated_at
    is_sent = action.state in ("accepted", "delivered", "unknown")
    return (action.updated_at if is_sent else action.created_at) + over


def _was_stopped(action: Action) -> bool:
    """Whether anything but a rule stopped it. What rules rejected is being decided afresh."""
    decision = action.decision
    by_a_rule = decision and decision.by_type == "policy" and decision.rules
    return action.state in UNSENT and not (action.state == "rejected" and by_a_rule)
