"""What reviewers do."""

from gate.authorized.gate import AuthorizedGate
from gate.authorized.status import read_status
from gate.review.shown import Shown
from gate.web.api import answers, bodies
from gate.web.api.routing import token_router
from gate.web.auth.credentials import ApiGate

router = token_router("reviewers", AuthorizedGate.require_reviewer)


@router.get("/actions/{id}/details")
def show(gate: ApiGate, id: str) -> answers.Details:
    """Read an action with all that a reviewer should see of it."""
    return answers.Details.of_details(gate.show(id))


@router.post("/actions/{id}/approve")
def approve(gate: ApiGate, id: str, body: bodies.ApproveRequest) -> answers.Action:
    """Vote for the action. It stays `pending` until the policy's demands are met."""
    return answers.Action.of(gate.decide("approve", body.seen(id), body.reason)[0])


@router.post("/actions/{id}/reject")
def reject(gate: ApiGate, id: str, body: bodies.RejectRequest) -> answers.Action:
    """Stop the action for good, with a reason for the agent."""
    return answers.Action.of(gate.decide("reject", body.seen(id), body.reason)[0])


@router.post("/actions/{id}/request-changes")
def request_changes(gate: ApiGate, id: str, body: bodies.ChangesRequest) -> answers.Action:
    """Ask its agent for another revision. It stays `pending`, and nobody can approve it."""
    return answers.Action.of(gate.request_changes(id, body.revision, body.reason))


@router.post("/actions/{id}/withdraw-request")
def withdraw_request(gate: ApiGate, id: str, body: bodies.ApproveRequest) -> answers.Action:
    """Take back a request for changes, so that the action can be approved as it is."""
    return answers.Action.of(gate.withdraw_request(body.seen(id)[0], body.reason))


@router.post("/actions/{id}/mark-duplicate")
def mark_duplicate(gate: ApiGate, id: str, body: bodies.MarkDuplicateRequest) -> answers.Action:
    """Stop the action as a duplicate of an earlier one. If it is separate, approve it."""
    return answers.Action.of(gate.mark_duplicate(id, body.revision, body.of, body.reason))


@router.post("/actions/{id}/delete")
def delete(gate: ApiGate, id: str, body: bodies.DecisionRequest) -> answers.Action:
    """Reject the action, and erase its content."""
    return answers.Action.of(gate.decide("delete", body.seen(id), body.reason)[0])


@router.post("/actions/{id}/withdraw")
def withdraw(gate: ApiGate, id: str, body: bodies.DecisionRequest) -> answers.Action:
    """Take back your vote, or anybody's approval, while it is unsent."""
    return answers.Action.of(gate.withdraw(id, body.revision, body.reason))


@router.post("/actions/{id}/edit")
def edit(gate: ApiGate, id: str, body: bodies.EditRequest) -> answers.Details:
    """Make a new revision, which the policy judges afresh. `dry_run` only shows the result."""
    if body.approve:
        shown = Shown(id, body.revision, body.why_digest)
        return answers.Details.of_details(
            gate.edit_and_approve(shown, body.changes, body.reason, dry_run=body.dry_run)
        )
    how = {"dry_run": body.dry_run, "only_if_held": body.only_if_held}
    return answers.Details.of_details(
        gate.edit(id, body.revision, body.changes, body.reason, **how)
    )


@router.post("/bulk/approve")
def approve_all(gate: ApiGate, body: bodies.BulkRequest) -> answers.ActionList:
    """Approve exactly these revisions, all or none."""
    return answers.ActionList.of(gate.decide("approve", body.seen, body.reason, body.case))


@router.post("/bulk/reject")
def reject_all(gate: ApiGate, body: bodies.RejectAllRequest) -> answers.ActionList:
    """Reject exactly these revisions, all or none."""
    return answers.ActionList.of(gate.decide("reject", body.seen, body.reason, body.case))


@router.post("/bulk/delete")
def delete_all(gate: ApiGate, body: bodies.BulkRequest) -> answers.ActionList:
    """Delete exactly these revisions, all or none."""
    return answers.ActionList.of(gate.decide("delete", body.seen, body.reason, body.case))


@router.get("/status")
def status(gate: ApiGate) -> answers.Status:
    """Count the actions in each state, and list the pauses and the running relays."""
    return answers.Status.of(read_status(gate))
