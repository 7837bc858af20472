"""What reviewers do."""

from gate.bulk import BulkVerb
from gate.desk import Desk
from gate.web.access import ApiDesk
from gate.web.api import answers, bodies
from gate.web.api.routing import token_router
from outbox.validation import Name

router = token_router("reviewers", Desk.require_reviewer)


@router.get("/actions/{id}/details")
def show(desk: ApiDesk, id: str) -> answers.Details:
    return answers.Details.of(desk.show(id))


@router.post("/actions/{id}/approve")
def approve(desk: ApiDesk, id: str, body: bodies.Approval) -> answers.Action:
    """Vote for it. It stays `pending` until the policy's demands are met."""
    return answers.Action.of(desk.approve(body.seen(id), body.reason)[0])


@router.post("/actions/{id}/reject")
def reject(desk: ApiDesk, id: str, body: bodies.Rejection) -> answers.Action:
    return answers.Action.of(desk.reject(body.seen(id), body.reason)[0])


@router.post("/actions/{id}/mark-duplicate")
def mark_duplicate(desk: ApiDesk, id: str, body: bodies.Sameness) -> answers.Action:
    """Say that it is the same as an earlier action of its run. Approving says it is separate."""
    return answers.Action.of(desk.mark_duplicate(id, body.revision, body.of, body.reason))


@router.post("/actions/{id}/delete")
def delete(desk: ApiDesk, id: str, body: bodies.Verdict) -> answers.Action:
    """Reject it, and erase its content."""
    return answers.Action.of(desk.delete(body.seen(id), body.reason)[0])


@router.post("/actions/{id}/withdraw")
def withdraw(desk: ApiDesk, id: str, body: bodies.Verdict) -> answers.Action:
    """Take back your vote, or anybody's approval, while it is unsent."""
    return answers.Action.of(desk.withdraw(id, body.revision, body.reason))


@router.post("/actions/{id}/edit")
def edit(desk: ApiDesk, id: str, body: bodies.Editing) -> answers.Details:
    """Make a new revision, which the policy judges afresh. `dry_run` only shows the result."""
    how = {"dry_run": body.dry_run, "only_if_held": body.only_if_held}
    return answers.Details.of(desk.edit(id, body.revision, body.changes, body.reason, **how))


@router.post("/bulk/{verb}")
def decide_many(desk: ApiDesk, verb: BulkVerb, body: bodies.Verdicts) -> answers.Actions:
    """Exactly these revisions, all or none. To reject needs a reason."""
    if verb == "reject":
        return answers.Actions.of(desk.reject(body.seen, body.reason or ""))
    decide = desk.approve if verb == "approve" else desk.delete
    return answers.Actions.of(decide(body.seen, body.reason))


@router.post("/cases/{case:path}/{verb}")
def decide_case(
    desk: ApiDesk, case: Name, verb: BulkVerb, body: bodies.Verdicts
) -> answers.Actions:
    """Like a decision in bulk, but refused if it leaves out a part of the case."""
    desk.require_whole_case(case, verb, body.seen)
    return decide_many(desk, verb, body)


@router.get("/status")
def status(desk: ApiDesk) -> answers.Status:
    found = desk.status()
    counts = [
        answers.Count(pile.state, pile.destination, pile.count, round(pile.oldest.total_seconds()))
        for pile in found.piles
    ]
    return answers.Status(counts, list(map(answers.Pause.of, found.pauses)), found.relays)
