"""Standing approvals."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, StrictBool, StrictFloat, StrictInt

from gate.authorized.gate import AuthorizedGate
from gate.review.standing import StandingApproval, Wanted
from gate.web.api import bodies
from gate.web.api.routing import token_router
from gate.web.auth.credentials import ApiGate
from outbox.text.validation import FreeText

router = token_router("reviewers", AuthorizedGate.require_reviewer)


class AllowMoreRequest(bodies.ApproveRequest):
    lasts: bodies._Duration
    uses: Annotated[int, Field(strict=True, ge=1)]
    caps: dict[FreeText, StrictInt | StrictFloat] = Field(default_factory=dict)
    free: list[FreeText] = Field(default_factory=list)
    dry_run: StrictBool = False
    confirm: FreeText | None = Field(None, description="What a dry run gave as `confirm`.")


@dataclass(frozen=True, slots=True)
class StandingApprovalList:
    standing_approvals: list[StandingApproval]


@router.post("/actions/{id}/allow-more")
def allow_more(gate: ApiGate, id: str, body: AllowMoreRequest) -> StandingApproval:
    """Approve the action, and allow more like it. Every field is fixed unless capped or free."""
    wanted = Wanted(lasts=body.lasts, uses=body.uses, caps=body.caps, free=body.free)
    return gate.allow_more(
        body.seen(id)[0], wanted, body.reason, confirm=body.confirm, dry_run=body.dry_run
    )


@router.get("/standing-approvals")
def standing_approvals(gate: ApiGate, ended: bool = False) -> StandingApprovalList:
    """List the standing approvals in force, and with `ended` those of the last 30 days."""
    return StandingApprovalList(gate.standing_approvals(ended=ended))


@router.post("/standing-approvals/{id}/revoke")
def revoke_standing_approval(gate: ApiGate, id: str) -> StandingApproval:
    """End it, and return to review what it approved that is still unsent."""
    return gate.revoke_standing_approval(id)
