"""What reviewers do."""

from gate.authorized.gate import Desk, Seen
from gate.review.bulk import BulkVerb
from gate.web.api import answers, bodies
from gate.web.api.routing import token_router
from gate.web.auth.credentials import ApiDesk

router = token_router("reviewers", Desk.require_reviewer)


@router.get("/actions/{id}/details")
def show(desk: ApiDesk, id: str) -> answers.Details:
    return answers.Details.of_details(desk.show(id))


@router.post("/actions/{id}/approve")
def approve(desk: ApiDesk, id: str, body: bodies.ApproveRequest) -> answers.Action:
    """Vote for it. It stays `pending` until the policy's demands are met."""
    return answers.Action.of(desk.approve(body.seen(id), body.reason)[0])


@router.post("/actions/{id}/reject")
def reject(desk: ApiDesk, id: str, body: bodies.RejectRequest) -> answers.Action:
    return answers.Action.of(desk.reject(body.seen(id), body.reason)[0])


@router.post("/actions/{id}/mark-duplicate")
def mark_duplicate(desk: ApiDesk, id: str, body: bodies.MarkDuplicateRequest) -> answers.Action:
    """Say that it is the same as an earlier action. Approving says it is separate."""
    return answers.Action.of(desk.mark_duplicate(id, body.revision, body.of, body.reason))


@router.post("/actions/{id}/delete")
def delete(desk: ApiDesk, id: str, body: bodies.DecisionRequest) -> answers.Action:
    """Reject it, and erase its content."""
    return answers.Action.of(desk.delete(body.seen(id), body.reason)[0])


@router.post("/actions/{id}/withdraw")
def withdraw(desk: ApiDesk, id: str, body: bodies.DecisionRequest) -> answers.Action:
    """Take back your vote, or anybody's approval, while it is unsent."""
    return answers.Action.of(desk.withdraw(id, body.revision, body.reason))


@router.post("/actions/{id}/edit")
def edit(desk: ApiDesk, id: str, body: bodies.EditRequest) -> answers.Details:
    """Make a new revision, which the policy judges afresh. `dry_run` only shows the result."""
    how = {"dry_run": body.dry_run, "only_if_held": body.only_if_held}
    return answers.Details.of_details(
        desk.edit(id, body.revision, body.changes, body.reason, **how)
    )


@router.post("/bulk/approve")
def approve_all(desk: ApiDesk, body: bodies.BulkRequest) -> answers.ActionList:
    """Exactly these revisions, all or none."""
    return answers.ActionList.of(desk.approve(_seen(desk, "approve", body), body.reason))


@router.post("/bulk/reject")
def reject_all(desk: ApiDesk, body: bodies.RejectAllRequest) -> answers.ActionList:
    """Exactly these revisions, all or none."""
    return answers.ActionList.of(desk.reject(_seen(desk, "reject", body), body.reason))


@router.post("/bulk/delete")
def delete_all(desk: ApiDesk, body: bodies.BulkRequest) -> answers.ActionList:
    """Exactly these revisions, all or none."""
    return answers.ActionList.of(desk.delete(_seen(desk, "delete", body), body.reason))


def _seen(desk: Desk, verb: BulkVerb, body: bodies.BulkRequest) -> Seen:
    if body.case:
        desk.require_whole_case(body.case, verb, body.seen)
    return body.seen


@router.get("/status")
def status(desk: ApiDesk) -> answers.Status:
    return answers.Status.of(desk.status())
