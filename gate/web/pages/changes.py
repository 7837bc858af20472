"""Asking an agent for changes, and taking the request back."""

from typing import Annotated

from fastapi import Form, Response

from gate.review.shown import Shown
from gate.web.pages.action import Reason, Revision, show_action
from gate.web.pages.frame import REFUSALS, Visiting, typed
from gate.web.routing import page_router

router = page_router()


@router.post("/actions/{id}/request-changes", name="request_changes")
def request_changes(visit: Visiting, id: str, revision: Revision, reason: Reason = "") -> Response:
    try:
        visit.gate.request_changes(id, revision, typed(reason))
    except REFUSALS as refusal:
        return show_action(visit, id, refusal, reason)
    return visit.go("queue", [id], **visit.back.parameters())


@router.post("/actions/{id}/withdraw-request", name="withdraw_request")
def withdraw_request(
    visit: Visiting,
    id: str,
    revision: Revision,
    why_digest: Annotated[str, Form()] = "",
    reason: Reason = "",
) -> Response:
    try:
        visit.gate.withdraw_request(Shown(id, revision, why_digest), typed(reason))
    except REFUSALS as refusal:
        return show_action(visit, id, refusal, reason)
    return visit.go("action", id=id, back=visit.back.query())
