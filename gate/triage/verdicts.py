"""What a verdict does to an action, at triage or at a second look. Pure functions."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from gate.access.quorum import Approver, combined, missing
from gate.policy.evaluation import Verdict
from gate.triage.escalations import escalations_of, stricter_escalations
from gate.triage.review_reasons import LIKE
from outbox.model.actor import Actor
from outbox.payloads.encoding import digest
from outbox.store.actions.rows import ActionRow, Values, due_time, payload_text
from outbox.store.actions.terms import Terms
from outbox.store.actions.transitions import Change, stop

POLICY = Actor(type="policy", name="policy")


def terms_of(
    verdict: Verdict, totals: dict[str, int | float], receiver: str | None, now: datetime
) -> Terms:
    undo_seconds = verdict.undo_window.total_seconds()
    if verdict.then != "review":
        return Terms(
            rules=verdict.rules, totals=totals, undo_seconds=undo_seconds, receiver=receiver
        )
    alike = (name.removeprefix(LIKE) for name in verdict.concerns if name.startswith(LIKE))
    return Terms(
        rules=verdict.rules,
        totals=totals,
        undo_seconds=undo_seconds,
        receiver=receiver,
        why_held=verdict.reason,
        concerns=tuple(verdict.concerns),
        needs=dict(verdict.needs),
        missing=missing(verdict.needs, ()),
        review_seconds=verdict.expires_in and verdict.expires_in.total_seconds(),
        escalations=escalations_of(verdict.asking, now),
        like=next(alike, None),
    )


def approval(row: ActionRow, terms: Terms) -> Values:
    """Return the values that an approval sets, whether the policy or people gave it."""
    undo_ends = row.now + timedelta(seconds=terms.undo_seconds)
    return {
        "terms": terms.written(),
        "approved_digest": digest(payload_text(row)),
        "due_at": max(undo_ends, row.not_before or undo_ends),
    }


def holding(row: ActionRow, terms: Terms) -> Values:
    """Return the values that holding for review sets. A running time limit never restarts."""
    limits: list[datetime] = [row.due_at] if row.state == "pending" and row.due_at else []
    if terms.review_seconds:
        limits.append(row.now + timedelta(seconds=terms.review_seconds))
    return {
        "terms": terms.written(),
        "approved_digest": None,
        "blocked": False,
        "due_at": min(limits, default=None),
    }


def first_look(row: ActionRow, verdict: Verdict, terms: Terms) -> Change:
    if verdict.then == "reject":
        return _rejection(row, verdict, terms)
    if verdict.then == "review":
        return _hold(row, verdict, terms)
    change = Change(row, "approved", "approved", approval(row, terms), _code(verdict))
    change.decided_by(POLICY).values["decision_reason"] = verdict.reason
    return change


def second_look(
    row: ActionRow, verdict: Verdict, terms: Terms, approvers: Sequence[Approver]
) -> Change:
    """Apply a new verdict to a pending or approved action. It never gets easier to send."""
    if verdict.then == "reject":
        return _rejection(row, verdict, terms)
    before = Terms.read(row.terms)
    is_news = not set(terms.concerns) <= set(before.concerns)
    terms = _stricter(before, terms, is_news)
    wanted = missing(terms.needs, () if is_news else approvers, terms.stand_ins(row.now))
    if row.state == "approved":
        has_changed = (terms.needs, terms.escalations) != (before.needs, before.escalations)
        asks_more = has_changed and wanted is not None
        if not (is_news or asks_more):
            return _still_approved(row, terms, before)
        if row.in_doubt:
            return stop(row, "unknown", POLICY, code="approval_voided", note=verdict.reason)
    terms = terms.model_copy(update={"missing": wanted or before.missing})
    if is_news:
        change = _hold(row, verdict, terms)
        change.values["votes"] = None  # They were cast without knowing this.
        return change
    if terms.needs != before.needs or row.state == "approved":
        return _hold(row, verdict, terms)
    return Change(row, None, "pending", holding(row, terms))


def _stricter(before: Terms, after: Terms, is_news: bool) -> Terms:
    reasons = after if is_news or (after.needs and not before.needs) else before
    time_limits = filter(None, (before.review_seconds, after.review_seconds))
    return Terms(
        rules=reasons.rules if reasons.needs else after.rules,
        totals=after.totals,
        undo_seconds=max(before.undo_seconds, after.undo_seconds),
        receiver=before.receiver,
        why_held=reasons.why_held,
        concerns=tuple(dict.fromkeys((*before.concerns, *after.concerns))),
        needs=combined(before.needs, after.needs),
        review_seconds=min(time_limits, default=None),
        escalations=stricter_escalations(before, after),
        like=before.like,
    )


def _still_approved(row: ActionRow, terms: Terms, before: Terms) -> Change:
    values: Values = {"terms": terms.written()}
    if terms.undo_seconds > before.undo_seconds and not row.attempts:
        approved_at = row.decided_at or row.created_at  # Nobody decided on a notice.
        values["due_at"] = max(due_time(row), approved_at + timedelta(seconds=terms.undo_seconds))
    return Change(row, None, "approved", values)


def _hold(row: ActionRow, verdict: Verdict, terms: Terms) -> Change:
    values = holding(row, terms)
    change = Change(row, "held_for_review", "pending", values, _code(verdict), verdict.reason)
    return change.decided_by(POLICY)


def _rejection(row: ActionRow, verdict: Verdict, terms: Terms) -> Change:
    change = stop(row, "rejected", POLICY, code=_code(verdict), note=verdict.reason)
    change.values["terms"] = terms.written()
    return change


def _code(verdict: Verdict) -> str | None:
    # Rules' names are the operator's words, so they can stay in the event for good.
    return ", ".join(verdict.rules) or None
