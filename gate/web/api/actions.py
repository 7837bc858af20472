"""Proposing, reading, waiting and cancelling."""

import asyncio
from typing import Annotated, Literal

from fastapi import Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from gate.authorized.gate import Desk
from gate.web.api import answers, bodies
from gate.web.api.routing import token_router
from gate.web.auth.credentials import ApiDesk, authenticate_token
from outbox.errors import WaitTimeout
from outbox.store.proposals.operations import Until, Wait
from outbox.store.queries.actions import Selection
from outbox.store.schema.tables import NO_TENANT
from outbox.text.validation import Name

_LONGEST_WAIT_SECONDS = 60
_REPLAY = "It was proposed before, and nothing has changed."

router = token_router("actions")
for_agents = token_router("actions", Desk.require_agent)


class Listing(Selection, defer_build=False):
    key: Name | None = Field(default=None, description="Within `tenant`, or the token's tenant.")
    order: Literal["newest", "oldest"] = "newest"
    limit: int = Field(default=50, ge=1, le=100)
    cursor: Name | None = None


@router.get("/me")
def me(desk: ApiDesk) -> answers.Me:
    who = desk.principal
    tenants = who.tenants and tuple(name for name in who.tenants if name != NO_TENANT)
    return answers.Me(who.name, who.type, who.roles, tenants)


@for_agents.post(
    "/actions", status_code=201, responses={200: {"model": answers.Action, "description": _REPLAY}}
)
def enqueue(desk: ApiDesk, body: bodies.Proposal, response: Response) -> answers.Action:
    """For agents. It is committed at once, apart from any transaction of yours."""
    [action] = desk.propose([body])
    response.status_code = 201 if action.created else 200
    return answers.Action.of(action)


@for_agents.post("/bulk/enqueue")
def enqueue_many(desk: ApiDesk, body: bodies.EnqueueManyRequest) -> answers.ActionList:
    """For agents. All or none. `after` can name the key of an earlier one."""
    return answers.ActionList.of(desk.propose(body.actions))


@router.get("/actions")
def list_actions(desk: ApiDesk, listing: Annotated[Listing, Query()]) -> answers.ActionPage:
    """Those that the token may see. `state` can be repeated."""
    found = desk.select(
        Selection(**{name: getattr(listing, name) for name in Selection.model_fields}),
        key=listing.key,
        limit=listing.limit + 1,
        cursor=listing.cursor,
        newest_first=listing.order == "newest",
    )
    page = [answers.Action.of(action) for action in found[: listing.limit]]
    return answers.ActionPage(page, page[-1].id if len(found) > len(page) else None)


@router.get("/actions/{id}")
def get_action(desk: ApiDesk, id: str) -> answers.Action:
    return answers.Action.of(desk.get(id))


@router.get("/actions/{id}/events")
def list_events(desk: ApiDesk, id: str) -> answers.EventList:
    """Its audit trail, the oldest first."""
    return answers.EventList(desk.events(id))


@router.get("/actions/{id}/wait")
async def wait(
    request: Request,
    desk: ApiDesk,
    id: str,
    until: Until = "final",
    timeout: Annotated[float, Query(ge=0, le=_LONGEST_WAIT_SECONDS, description="Seconds.")] = 25,
) -> answers.WaitResponse:
    """Answer once it is final or `unknown`; with `until=judged`, once the policy has judged it."""
    pace = Wait(timeout, until)
    while True:
        action = await run_in_threadpool(desk.get, id)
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
    desk: ApiDesk, id: str, body: bodies.ReasonRequest | None = None
) -> answers.CancelResponse:
    cancellation = desk.cancel(id, body.reason if body else None)
    return answers.CancelResponse(cancellation, answers.Action.of(desk.get(id)))
