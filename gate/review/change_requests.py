"""Sending an action back to its agent for changes, and taking that request back."""

import sqlalchemy as sa

from gate.access.quorum import has_a_say, missing, person
from gate.access.reviewers import approvers
from gate.review import verbs
from gate.review.decider import Verb
from gate.triage.verdicts import holding
from outbox.errors import InvalidInput, NotAllowed
from outbox.model.action import Vote
from outbox.model.actor import Actor
from outbox.model.states import CHANGES_REQUESTED
from outbox.store.actions.follow_ups import leave_news
from outbox.store.actions.rows import ActionRow, awaits_changes, has_expired, read
from outbox.store.actions.terms import Terms
from outbox.store.actions.transitions import Change, apply
from outbox.store.queries.change_requests import latest_request

_WHY = "a reviewer asked for changes"


def _request(connection: sa.Connection, row: ActionRow, by: Actor, reason: str | None) -> None:
    if not (reason or "").strip():
        raise InvalidInput("a request for changes needs a reason that says what to change")
    if row.state == "proposed":
        raise verbs.not_judged_yet(row)
    if row.state not in ("pending", "approved") or row.in_doubt or row.cancel_requested:
        raise verbs.too_late(row, "sent back for changes")
    if has_expired(row):
        raise NotAllowed(f"action {row.id} has expired, so it can't be sent back for changes")
    if awaits_changes(row):
        raise NotAllowed(verbs.who_asked(connection, row))
    if row.state == "approved":
        verbs.withdraw(connection, row, by, None)
        [row] = read(connection, [row.id])
    terms = Terms.read(row.terms)
    reasons = dict.fromkeys([*(terms.why_held or "").split("; "), _WHY])
    news = {
        "why_held": "; ".join(filter(None, reasons)),
        # A concern of its own, so that no vote counts which was cast without knowing of it.
        "concerns": (*terms.concerns, f"{CHANGES_REQUESTED}:{len(terms.concerns)}"),
        "missing": missing(terms.needs, ()),
    }
    values = holding(row, terms.model_copy(update=news))
    values |= {"votes": None, "changes_asked_of": row.revision}
    # No rule may approve the next revision, however it comes, until people have seen it.
    values["review_required"] = row.review_required or _WHY
    apply(connection, by, [Change(row, CHANGES_REQUESTED, "pending", values, note=reason)])
    leave_news(connection, [row.id])


def _withdraw(connection: sa.Connection, row: ActionRow, by: Actor, reason: str | None) -> None:
    if not (awaits_changes(row) and (request := latest_request(connection, row, None))):
        raise NotAllowed(f"action {row.id} isn't waiting for changes")
    [they] = approvers(connection, row, [Vote(by=by.name, by_type=by.type, at=row.now)])
    is_theirs = person(request.by) == person(by.name)
    terms = Terms.read(row.terms)
    if not (is_theirs or has_a_say(terms.needs, they.roles, terms.stand_ins(row.now))):
        raise NotAllowed(
            f"only {request.by}, or somebody who may approve action {row.id}, "
            "can withdraw the request"
        )
    change = Change(row, "request_withdrawn", "pending", {"changes_asked_of": None}, note=reason)
    apply(connection, by, [change])
    leave_news(connection, [row.id])


REQUEST_CHANGES = Verb(_request, needs_verdict=True)
WITHDRAW_REQUEST = Verb(_withdraw, checks_why=True)
