"""What a verdict does to an action, at triage or at a second look. Pure functions."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from gate.access.quorum import Approver, combined, missing
from gate.policy.evaluation import Verdict
from gate.policy.memory import REMOVED_STRANGER, STRANGER
from gate.triage.escalations import escalations_of, stricter_escalations
from gate.triage.review_reasons import LIKE, UNJUDGED, was_set_aside
from outbox.model.actor import Actor
from outbox.model.tool import NO_TOOLS
from outbox.payloads.encoding import digest
from outbox.store.actions.rows import ActionRow, Values, due_time, payload_text
from outbox.store.actions.terms import Terms
from outbox.store.actions.transitions import Change, stop

POLICY = Actor(type="policy", name="policy")

# Concerns that each look finds afresh. Any other is found once, and its words must be kept.
_FOUND_AFRESH = "rule:", "rule failed:", "total failed:", "known failed:", STRANGER, UNJUDGED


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
        **_not_until(row, max(undo_ends, row.not_before or undo_ends)),
    }


def _not_until(row: ActionRow, moment: datetime) -> Values:
    """A call must stop waiting for its tools, or their listing would wake it before this moment."""
    if row.error == NO_TOOLS:
        return {"due_at": moment, "error": None, "detail": None}
    return {"due_at": moment}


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
    if row.terms:
        terms = terms.model_copy(update={"earlier_tool": Terms.read(row.terms).earlier_tool})
    if verdict.then == "reject":
        return _rejection(row, verdict, terms)
    if verdict.then == "review":
        return _hold(row, verdict, terms)
    change = Change(row, "approved", "approved", approval(row, terms), _code(verdict))
    change.decided_by(POLICY).values["decision_reason"] = verdict.reason
    return change


def standing_approval(row: ActionRow, terms: Terms, id: str, giver: str) -> Change:
    """Approve a proposal in the policy's name and with no vote, since nobody has looked at it.

    It keeps its needs, for whoever undoes the approval or edits the action.
    """
    terms = terms.model_copy(update={"standing": id, "missing": None})
    words = f"standing approval {id}, given by {giver}"
    change = Change(row, "approved", "approved", approval(row, terms), words, words)
    return change.decided_by(POLICY)


def second_look(
    row: ActionRow, verdict: Verdict, terms: Terms, approvers: Sequence[Approver]
) -> Change:
    """Apply a new verdict to a pending or approved action. It never gets easier to send."""
    if verdict.then == "reject":
        return _rejection(row, verdict, terms)
    before = Terms.read(row.terms)
    new = [name for name in terms.concerns if name not in before.concerns]
    is_news = any(_voids_votes(row, name) for name in new)
    once = [name for name in before.concerns if not name.startswith(_FOUND_AFRESH)]
    is_whole = set(once) <= set(terms.concerns)
    terms = _stricter(before, terms, is_news)
    if new and not (is_news and is_whole):
        added = (verdict.concerns[name] for name in new)
        why = _joined(*added, before.why_held if is_news else terms.why_held)
        terms = terms.model_copy(update={"why_held": why})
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


def _voids_votes(row: ActionRow, concern: str) -> bool:
    """People approved the payee that they saw, so a new list or an expiry voids nothing."""
    is_remark = concern.startswith(STRANGER) and not concern.startswith(REMOVED_STRANGER)
    return not is_remark or was_set_aside(row)


def _joined(*reasons: str | None) -> str:
    return "; ".join(dict.fromkeys(part for one in reasons if one for part in one.split("; ")))


def _stricter(before: Terms, after: Terms, is_news: bool) -> Terms:
    reasons = after if is_news or (after.needs and not before.needs) else before
    time_limits = filter(None, (before.review_seconds, after.review_seconds))
    return Terms(
        rules=reasons.rules if reasons.needs else after.rules,
        totals=after.totals,
        undo_seconds=max(before.undo_seconds, after.undo_seconds),
        receiver=before.receiver,
        tool=before.tool,
        earlier_tool=before.earlier_tool,
        why_held=reasons.why_held,
        concerns=tuple(dict.fromkeys((*before.concerns, *after.concerns))),
        needs=combined(before.needs, after.needs),
        review_seconds=min(time_limits, default=None),
        escalations=stricter_escalations(before, after),
        like=before.like,
    )


def _still_approved(row: ActionRow, terms: Terms, before: Terms) -> Change:
    kept = before.model_dump(include={"standing", "concerns", "why_held"})  # as it was approved
    values: Values = {"terms": terms.model_copy(update=kept).written()}
    if terms.undo_seconds > before.undo_seconds and not row.attempts:
        approved_at = row.decided_at or row.created_at  # Nobody decided on a notice.
        undo_ends = approved_at + timedelta(seconds=terms.undo_seconds)
        values |= _not_until(row, max(due_time(row), undo_ends))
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
