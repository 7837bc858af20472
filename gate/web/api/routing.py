"""What every route of the API does before its own work."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute

from gate.authorized.gate import AuthorizedGate
from gate.web.auth.credentials import ApiGate, authenticate_token
from gate.web.problems import PROBLEM_JSON
from outbox.errors import InvalidInput
from outbox.text.strict_json import decoder

_PROBLEM = {"content": {PROBLEM_JSON: {"schema": {"$ref": "#/components/schemas/Problem"}}}}


class _StrictRequest(Request):
    async def json(self) -> Any:
        try:
            return decoder.decode((await self.body()).decode("utf-8-sig"))
        except (ValueError, RecursionError) as problem:
            raise HTTPException(400, f"the body isn't valid JSON: {problem}") from None


def _refuse_repeats(request: Request) -> None:
    """FastAPI would keep the last value, and answer for one tenant where two were asked for."""
    for name in request.query_params:
        if name != "state" and len(request.query_params.getlist(name)) > 1:
            raise InvalidInput(f"{name[:80]}: takes one value; ask once for each")


class _TokenRoute(APIRoute):
    """A route that checks the token first, since FastAPI reads a body before any dependency."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_authenticated(request: Request) -> Response:
            request = _StrictRequest(request.scope, request.receive)
            request.state.principal = await run_in_threadpool(authenticate_token, request)
            if await request.body() and "json" not in request.headers.get("content-type", ""):
                raise HTTPException(415, "send JSON, with `Content-Type: application/json`")
            _refuse_repeats(request)
            return await handle(request)

        return handle_authenticated


def token_router(
    tag: str, requirement: Callable[[AuthorizedGate], None] | None = None
) -> APIRouter:
    """Make a router that checks the role before the body, so that 403 comes before 422."""

    async def check_role(gate: ApiGate) -> None:
        if requirement:
            requirement(gate)

    return APIRouter(
        prefix="/v1",
        tags=[tag],
        route_class=_TokenRoute,
        dependencies=[Depends(check_role)],
        responses={
            "4XX": {"description": "Refused. Nothing was changed.", **_PROBLEM},
            "5XX": {"description": "The inbox or its database failed.", **_PROBLEM},
        },
        generate_unique_id_function=lambda route: route.name,
    )
