"""What a policy would say about a series of actions. Nothing here writes to the database."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

import sqlalchemy as sa

from gate.policy.cel.expressions import Failure
from gate.policy.evaluation import Policy, Reading, Verdict
from gate.policy.facts import facts_of
from gate.policy.history import Revision
from gate.policy.measures import ON_ITS_WAY, as_number
from gate.policy.predicates import NotLoaded, Predicates
from gate.policy.replay_known import PastLists
from gate.policy.replay_memory import ReplayMemory
from outbox.model.action import Action
from outbox.model.states import UNSENT
from outbox.payloads.encoding import digest
from outbox.store.actions.terms import ANYONE

_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Judgement:
    verdict: Verdict
    totals: dict[str, int | float]
    known: dict[str, bool]
    sample: float  # the chance of a spot check, which a replay doesn't draw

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
            "escalations": verdict.escalations,
            "undo_window": verdict.undo_window.total_seconds(),
            "sample": self.sample,
        }

    def to_dict(self) -> dict[str, Any]:
        why = {"rules": self.verdict.rules, "reason": self.verdict.reason, "totals": self.totals}
        return self.effect | why | {"known": self.known}


@dataclass(frozen=True, slots=True)
class Comparison:
    revision: Revision
    before: Judgement | None  # None without a policy to compare with
    after: Judgement

    @property
    def is_change(self) -> bool:
        return self.before is not None and self.before.effect != self.after.effect

    @property
    def overrules(self) -> bool:
        """Whether the candidate approves what a person wouldn't."""
        return self.revision.objection is not None and self.after.verdict.then == "approve"


def compare(
    series: Iterable[Revision],
    in_force: Policy | None,
    candidate: Policy,
    predicates: Predicates | None,
    connection: sa.Connection | None,
) -> Iterator[Comparison]:
    """Judge the series under both policies, each with its own totals and known values."""
    with closing(ReplayMemory()) as old_memory, closing(ReplayMemory()) as new_memory:
        old = _Replay(in_force, old_memory, connection) if in_force else None
        new = _Replay(candidate, new_memory, connection)
        for revision in series:
            action = revision.action
            if action.payload is None or not revision.can_be_judged:
                continue
            facts, answers = facts_of(action, action.payload), _Answers(predicates, action)
            was, reading = in_force and in_force.read(facts), candidate.read(facts)
            if not (revision.is_wanted or _counts(reading) or (was and _counts(was))):
                continue
            before = old.judge(revision, was, answers, None) if old and was else None
            after = new.judge(revision, reading, answers, before)
            if revision.is_wanted:
                yield Comparison(revision, before, after)


def _counts(reading: Reading) -> bool:
    return bool(reading.shares or reading.values)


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
    """One policy, with totals and known values of its own that move with the actions' time."""

    def __init__(
        self, policy: Policy, memory: ReplayMemory, connection: sa.Connection | None
    ) -> None:
        self._lists = PastLists(policy, memory, connection)
        self._policy = policy
        self._memory = memory

    def judge(
        self, revision: Revision, reading: Reading, answers: _Answers, before: Judgement | None
    ) -> Judgement:
        action, memory = revision.action, self._memory
        memory.advance_to(revision.at)
        # An earlier revision still counts if this policy would have sent it.
        sent = memory.tallies_of(action.id) if action.revision > 1 else {}
        buckets = {one: digest(one.name, share.group) for one, share in reading.shares.items()}
        totals = {}
        for measure, bucket in buckets.items():
            total = memory.total(bucket) - sent.get(bucket, 0) + reading.shares[measure].amount
            totals[measure.name] = as_number(total)
        reading.recognize(partial(self._lists.knows, revision))
        verdict = self._policy.judge(reading, totals, answers)
        # No person would have seen it, so what people did with it wouldn't have happened.
        is_freed = bool(before and before.verdict.then != verdict.then == "approve")
        if verdict.then != "reject" and not sent:
            goes_at = _goes_at(revision, verdict) if is_freed else None
            for measure, bucket in buckets.items():
                leaves_at = _leaves_at(revision, measure.over, goes_at)
                memory.count(action.id, bucket, reading.shares[measure].amount, leaves_at)
        if verdict.then != "reject" and not is_freed:
            self._lists.learn(revision, reading)
        rule = self._policy.text.sampling_rule(verdict.rules) if verdict.then == "approve" else None
        return Judgement(verdict, totals, reading.known, rule.share if rule else 0)


def _goes_at(revision: Revision, verdict: Verdict) -> datetime:
    return max(revision.at + verdict.undo_window, revision.action.not_before or revision.at)


def _leaves_at(revision: Revision, over: timedelta, goes_at: datetime | None) -> datetime:
    """When it stops counting. `goes_at` is for one that would have been sent with no review."""
    action = revision.action
    ended_at = revision.ended_at or (action.updated_at if _was_stopped(action) else None)
    if goes_at and action.state != "failed" and goes_at <= (ended_at or _NEVER):
        return goes_at + over
    if ended_at:
        return ended_at
    if action.state in ON_ITS_WAY:
        return _NEVER
    is_sent = action.state in ("accepted", "delivered", "unknown", "reversed")
    return (action.updated_at if is_sent else revision.at) + over


def _was_stopped(action: Action) -> bool:
    """Whether anything but a rule stopped it. What rules rejected is being decided afresh."""
    decision = action.decision
    by_a_rule = decision and decision.by_type == "policy" and decision.rules
    return action.state in UNSENT and not (action.state == "rejected" and by_a_rule)
