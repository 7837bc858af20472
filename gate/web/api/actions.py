"""Proposing, reading, waiting and cancelling."""

import asyncio
from typing import Annotated, Literal

from fastapi import Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from gate.authorized.gate import AuthorizedGate
from gate.web.api import answers, bodies
from gate.web.api.routing import token_router
from gate.web.auth.credentials import ApiGate, authenticate_token
from outbox.errors import WaitTimeout
from outbox.store.proposals.operations import Reopening, Until, Wait
from outbox.store.queries.actions import Selection
from outbox.store.schema.tables import NO_TENANT
from outbox.text.validation import Name

_LONGEST_WAIT_SECONDS = 60
_REPLAY = "It was proposed before, and nothing has changed."

router = token_router("actions")
for_agents = token_router("actions", AuthorizedGate.require_agent)


class Listing(Selection, defer_build=False):
    key: Name | None = Field(default=None, description="Within `tenant`, or the token's tenant.")
    order: Literal["newest", "oldest"] = "newest"
    limit: int = Field(default=50, ge=1, le=100)
    cursor: Name | None = None


@router.get("/me")
def me(gate: ApiGate) -> answers.Me:
    """Say whom the token stands for."""
    who = gate.principal
    tenants = who.tenants and tuple(name for name in who.tenants if name != NO_TENANT)
    return answers.Me(who.name, who.type, who.roles, tenants)


@for_agents.post(
    "/actions", status_code=201, responses={200: {"model": answers.Action, "description": _REPLAY}}
)
def enqueue(gate: ApiGate, body: bodies.Proposal, response: Response) -> answers.Action:
    """Propose an action, as an agent. It is committed at once, outside your own transaction."""
    [action] = gate.propose([body])
    response.status_code = 201 if action.created else 200
    return answers.Action.of(action)


@for_agents.post("/bulk/enqueue")
def enqueue_many(gate: ApiGate, body: bodies.EnqueueManyRequest) -> answers.ActionList:
    """Propose several actions, all or none. `after` can name the key of an earlier one."""
    return answers.ActionList.of(gate.propose(body.actions))


@router.post("/actions/{id}/reopen")
def reopen(gate: ApiGate, id: str, body: bodies.ReopenRequest) -> answers.Action:
    """Make the next revision, if changes were requested, or it is cancelled, expired or failed."""
    again = Reopening(payload=body.payload, reason=body.reason, expires_in=body.expires_in)
    return answers.Action.of(gate.reopen(id, body.revision, again))


@router.get("/actions")
def list_actions(gate: ApiGate, listing: Annotated[Listing, Query()]) -> answers.ActionPage:
    """List the actions that the token may see. `state` can be repeated."""
    found, has_more = gate.select(
        Selection(**{name: getattr(listing, name) for name in Selection.model_fields}),
        key=listing.key,
        limit=listing.limit,
        cursor=listing.cursor,
        newest_first=listing.order == "newest",
    )
    page = [answers.Action.of(action) for action in found]
    return answers.ActionPage(page, page[-1].id if has_more else None)


@router.get("/actions/{id}")
def get_action(gate: ApiGate, id: str) -> answers.Action:
    """Read an action as it is now."""
    return answers.Action.of(gate.get(id))


@router.get("/actions/{id}/events")
def list_events(gate: ApiGate, id: str) -> answers.EventList:
    """List the action's audit trail, the oldest event first."""
    return answers.EventList(gate.events(id))


@router.get("/actions/{id}/wait")
async def wait(
    request: Request,
    gate: ApiGate,
    id: str,
    until: Until = "final",
    timeout: Annotated[float, Query(ge=0, le=_LONGEST_WAIT_SECONDS, description="Seconds.")] = 25,
) -> answers.WaitResponse:
    """Wait until it is final, `unknown` or to be revised, or with `until=judged` is judged."""
    pace = Wait(timeout, until)
    while True:
        action = await run_in_threadpool(gate.get, id)
        try:
            pause = pace.pause_after(action)
        except WaitTimeout:
            pause = 0
        if not pause or request.app.state.is_stopping() or await request.is_disconnected():
            break
        await asyncio.sleep(pause)
    await run_in_threadpool(authenticate_token, request)  # It may have been revoked meanwhile.
    return answers.WaitResponse(done=pause is None, action=answers.Action.of(action))


@router.post("/actions/{id}/cancel")
def cancel(
    gate: ApiGate, id: str, body: bodies.ReasonRequest | None = None
) -> answers.CancelResponse:
    """Take an action back. The answer says whether that came in time."""
    cancellation = gate.cancel(id, body.reason if body else None)
    return answers.CancelResponse(cancellation, answers.Action.of(gate.get(id)))
