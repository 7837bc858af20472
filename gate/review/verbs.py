"""What a person's decision does to a locked action."""

import sqlalchemy as sa

from gate.access.quorum import combined, has_a_say, missing, person
from gate.access.reviewers import Roster, approvers
from gate.review.withdrawals import with_withdrawal
from gate.triage.likeness import remember_rejections
from gate.triage.verdicts import approval, holding
from outbox.errors import NotAllowed
from outbox.model.action import Vote
from outbox.model.actor import Actor
from outbox.model.states import QUEUED, STOPPED
from outbox.store.actions.grounds import Grounds
from outbox.store.actions.rows import ActionRow, awaits_changes, has_expired, new_id
from outbox.store.actions.terms import ANYONE, Terms, read_votes, written_votes
from outbox.store.actions.transitions import Change, apply, stop
from outbox.store.erasure.actions import erase_content
from outbox.store.erasure.notices import erase_quotes
from outbox.store.queries.change_requests import latest_request
from outbox.store.sql.batches import Writes


def approve(
    connection: sa.Connection,
    row: ActionRow,
    by: Actor,
    reason: str | None,
    *,
    with_edit: bool = False,
) -> None:
    """Cast a vote on this action alone, and write it."""
    if change := vote(connection, row, by, reason, Roster(connection), with_edit=with_edit):
        apply(connection, by, [change])


def vote(
    connection: sa.Connection,
    row: ActionRow,
    by: Actor,
    reason: str | None,
    roster: Roster,
    *,
    with_edit: bool = False,
    click: str | None = None,
) -> Change | None:
    """Work out a vote. The one that completes what the policy asks for approves the action.

    Votes that were cast together share a `click`, so that they never pass for separate looks.
    """
    if row.state == "approved":
        return None
    if row.state == "proposed":
        raise not_judged_yet(row)
    if row.state != "pending":
        raise too_late(row, "approved")
    if has_expired(row):
        raise NotAllowed(f"action {row.id} has expired, so it can't be approved")
    if awaits_changes(row):
        raise NotAllowed(
            f"{who_asked(connection, row)}; it can be approved once it is revised or edited, "
            "or the request is withdrawn"
        )
    terms, earlier = Terms.read(row.terms), read_votes(row.votes)
    others = _without(earlier, by)
    votes = (*others, Vote(by=by.name, by_type=by.type, at=row.now, with_edit=with_edit))
    voted = roster.approvers(row, votes)
    if not has_a_say(terms.needs, voted[-1].roles, terms.stand_ins(row.now)):
        roles = " or ".join(terms.roles)
        raise NotAllowed(f"action {row.id} needs somebody in {roles}, which {by.name} isn't")
    wanted = missing(terms.needs, voted, terms.stand_ins(row.now))
    terms = terms.model_copy(update={"missing": wanted})
    if terms.missing and others != earlier:
        raise NotAllowed(f"{by.name} has approved action {row.id}; it waits for {terms.missing}")
    if terms.missing:
        change = Change(row, "voted", "pending", {"terms": terms.written()}, note=reason)
    else:
        values = approval(row, terms)
        values |= {"review_required": None, "sendable_since": values["due_at"]}
        change = Change(row, "approved", "approved", values, note=reason).decided_by(by)
    change.values["votes"] = written_votes(votes)
    change.policy_version = row.policy_version
    change.grounds = Grounds(rules=terms.rules, click=click or new_id())
    return change


def withdraw(connection: sa.Connection, row: ActionRow, by: Actor, reason: str | None) -> None:
    """Take one's own vote back. From a non-voter, return an approved action to review."""
    if row.state not in ("pending", "approved") or row.in_doubt or row.cancel_requested:
        raise too_late(row, "withdrawn")
    earlier = read_votes(row.votes)
    votes = _without(earlier, by)
    if votes == earlier:
        if row.state == "pending":
            raise NotAllowed(f"{by.name} has no approval of action {row.id} to withdraw")
        votes = ()
    why, terms = "its approval was withdrawn", Terms.read(row.terms)
    needs = combined(terms.needs, {ANYONE: 1})
    wanted = missing(needs, approvers(connection, row, votes), terms.stand_ins(row.now))
    terms = terms.model_copy(
        update={"needs": needs, "missing": wanted, "why_held": terms.why_held or why}
    )
    values = holding(row, with_withdrawal(terms, row)) | {"votes": written_votes(votes)}
    change = Change(row, "withdrawn", "pending", values, note=reason).decided_by(by)
    if row.state == "approved":
        # Or the policy would approve it again after an edit or a retry.
        change.values["review_required"] = why
    apply(connection, by, [change])


def reject(connection: sa.Connection, row: ActionRow, by: Actor, reason: str | None) -> Change:
    if row.state not in QUEUED:
        raise too_late(row, "rejected")
    return _rejection(row, by, reason)


def write_votes(connection: sa.Connection, by: Actor, changes: list[Change]) -> None:
    """Write them in one round trip. No agent's role can vote, so no guard needs them in turn."""
    apply(connection, by, changes, Writes(connection))


def write_rejections(connection: sa.Connection, by: Actor, changes: list[Change]) -> None:
    remember_rejections(connection, [change.row for change in changes])
    apply(connection, by, changes)


def delete(connection: sa.Connection, row: ActionRow, by: Actor, reason: str | None) -> None:
    if row.state in STOPPED:
        change = Change(row, "deleted", row.state, note=reason)
        if row.state != "rejected":  # Its agent can reopen it.
            change.values["review_required"] = "a person deleted it"
    elif row.state in QUEUED:
        remember_rejections(connection, [row])
        change = _rejection(row, by, reason, code="deleted")
    else:
        raise too_late(row, "deleted")
    # An action in doubt keeps its content: somebody has to find out whether it was sent.
    if change.to in STOPPED:
        erase_content(connection, [row.id])
        erase_quotes(connection, [row.id])
    apply(connection, by, [change])


def not_judged_yet(row: ActionRow) -> NotAllowed:
    why = row.detail or "it has just gone back to triage; look again"
    return NotAllowed(f"action {row.id} can't be judged yet: {why}")


def who_asked(connection: sa.Connection, row: ActionRow) -> str:
    request = latest_request(connection, row, None)
    return f"{request.by if request else 'somebody'} has asked for changes to action {row.id}"


def too_late(row: ActionRow, verb: str) -> NotAllowed:
    if row.in_doubt:
        return NotAllowed(f"action {row.id} may have been sent, so it can't be {verb}")
    if row.state == "approved" and row.cancel_requested:
        return NotAllowed(f"action {row.id} is being cancelled, so it can't be {verb}")
    if verb == "approved" and row.state not in STOPPED and read_votes(row.votes):
        first = read_votes(row.votes)[-1].by
        return NotAllowed(f"{first} approved action {row.id} first, and it is {row.state}")
    decided = row.state in ("rejected", "cancelled")
    by = f" (by {row.decided_by}: {row.decision_reason or 'no reason given'})" if decided else ""
    return NotAllowed(f"action {row.id} is {row.state}{by}, so it can't be {verb}")


def _rejection(row: ActionRow, by: Actor, note: str | None, code: str | None = None) -> Change:
    change = stop(row, "rejected", by, code=code, note=note)
    if row.in_doubt:
        # It may turn out to have failed, and a failed action can be proposed again.
        change.values["review_required"] = "a person rejected it after an earlier attempt"
    return change


def _without(votes: tuple[Vote, ...], voter: Actor) -> tuple[Vote, ...]:
    return tuple(one for one in votes if person(one.by) != person(voter.name))
