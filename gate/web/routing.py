"""What every route of the pages does before its own work: reading a form, within limits."""

from collections.abc import Callable, Coroutine
from typing import Any
from urllib.parse import parse_qsl

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.routing import APIRoute
from starlette.datastructures import FormData

_MOST_FIELDS = 5000
_ENCODING = "application/x-www-form-urlencoded"


class _FormRequest(Request):
    """A request that reads forms within our limits, since Starlette's differ by version."""

    _fields: FormData | None = None

    async def form(self, **ignored: Any) -> FormData:  # type: ignore[override]
        if self._fields is None:
            self._fields = _parse(self.headers.get("content-type", ""), await self.body())
        return self._fields


def _parse(content_type: str, body: bytes) -> FormData:
    if body and not content_type.lower().startswith(_ENCODING):
        raise HTTPException(415, f"a form must be sent as {_ENCODING}")
    text = body.decode(errors="replace")
    try:
        return FormData([*parse_qsl(text, keep_blank_values=True, max_num_fields=_MOST_FIELDS)])
    except ValueError:
        raise HTTPException(413, f"a form can have at most {_MOST_FIELDS:,} fields") from None


class _FormRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_form(request: Request) -> Response:
            return await handle(_FormRequest(request.scope, request.receive))

        return handle_form


def page_router() -> APIRouter:
    """Make a router for routes that take forms, and aren't part of the API."""
    return APIRouter(route_class=_FormRoute, include_in_schema=False)
