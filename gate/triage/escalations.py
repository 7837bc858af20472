"""Which seats of a review open to another role, and when. Pure functions."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from gate.access.quorum import Needs, combined
from outbox.model.policy import Rule
from outbox.store.actions.terms import ANYONE, Escalation, Terms


def escalations_of(rules: Sequence[Rule], now: datetime) -> tuple[Escalation, ...]:
    """Return the escalations of the rules that hold an action, with their time running from now."""
    found = (
        Escalation(
            role=rule.role or ANYONE,
            people=rule.approvals,
            to=rule.escalate_to,
            since=now,
            seconds=rule.escalate_after.total_seconds(),
        )
        for rule in rules
        if rule.escalate_to and rule.escalate_after
    )
    firm = ({rule.role: rule.approvals} for rule in rules if rule.role and not rule.escalate_to)
    return _keeping(found, combined(*firm))


def stricter_escalations(before: Terms, after: Terms) -> tuple[Escalation, ...]:
    """Open a seat only as far as both verdicts do. A time that is running doesn't restart."""
    started = {(one.role, one.to): one.since for one in before.escalations}
    later = (
        one.model_copy(update={"since": started.get((one.role, one.to), one.since)})
        for one in after.escalations
    )
    return _keeping((*before.escalations, *later), combined(_kept(before), _kept(after)))


def _kept(terms: Terms) -> Needs:
    kept = {**terms.needs, **{one.role: one.kept for one in terms.escalations}}
    return {role: people for role, people in kept.items() if role != ANYONE}


def _keeping(escalations: Iterable[Escalation], kept: Needs) -> tuple[Escalation, ...]:
    narrowed = (one.model_copy(update={"kept": kept.get(one.role, 0)}) for one in escalations)
    return tuple(dict.fromkeys(one for one in narrowed if one.kept < one.people))
