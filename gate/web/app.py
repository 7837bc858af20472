"""Putting the inbox's routes together."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path

from fastapi import APIRouter, FastAPI, Request
from fastapi.staticfiles import StaticFiles

from gate.gate import Gate
from gate.review.context import Context
from gate.web import api, pages, provider_events, slack
from gate.web.api.description import describe
from gate.web.auth import host_sign_in, sign_in, single_sign_on
from gate.web.auth.credentials import Identify
from gate.web.auth.oidc import Provider
from gate.web.auth.throttle import Throttle
from gate.web.perimeter import Perimeter
from gate.web.problems import answer_errors
from outbox.errors import ConfigError
from outbox.store.connections.engines import reading

# A form spends up to three bytes on each of a payload's.
_BODY_BYTES_PER_PAYLOAD_BYTE = 4
_SMALLEST_BODY_LIMIT = 1024 * 1024


def build_app(
    gate: Gate, *, identify: Identify | None = None, is_stopping: Callable[[], bool] = lambda: False
) -> Perimeter:
    gate.config.load_plugins()
    settings = gate.config.inbox
    app = FastAPI(
        title="Gated Outbox",
        version=version("gated-outbox"),
        docs_url=None,  # Both load their scripts from other sites.
        redoc_url=None,
        lifespan=_closing_the_gate,
    )
    app.state.gate, app.state.settings, app.state.identify = gate, settings, identify
    app.state.throttle = Throttle(settings.failures_per_minute)
    app.state.context = Context(gate.engine.url)
    app.state.is_stopping = is_stopping
    signed = slack.router, provider_events.router
    for router in (*_ways_in(app), *pages.routers, *signed, *api.routers):
        app.router.routes.extend(router.routes)  # `include_router` would build each one again.
    app.add_api_route("/healthz", health, operation_id="health")
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"), name="static")
    app.openapi = cache(partial(describe, app))  # type: ignore[method-assign]
    answer_errors(app)
    roomy = gate.config.max_payload_bytes * _BODY_BYTES_PER_PAYLOAD_BYTE
    return Perimeter(app, settings, settings.max_body_bytes or max(roomy, _SMALLEST_BODY_LIMIT))


def health(request: Request) -> dict[str, str]:
    """Whether the inbox can reach its database. It needs no token."""
    with reading(request.app.state.gate.engine) as connection:
        connection.exec_driver_sql("SELECT 1")
    return {"status": "ok"}


def _ways_in(app: FastAPI) -> list[APIRouter]:
    settings = app.state.settings
    if app.state.identify and settings.oidc:
        raise ConfigError("people sign in through either `identify` or [inbox.oidc]; remove one")
    if app.state.identify:
        return [host_sign_in.router]
    if not settings.oidc:
        return [sign_in.router]
    app.state.provider = Provider(
        settings.oidc, settings.address + single_sign_on.CALLBACK, app.state.gate.config.proxies
    )
    return [single_sign_on.router, sign_in.router]


@asynccontextmanager
async def _closing_the_gate(app: FastAPI) -> AsyncIterator[None]:
    yield
    app.state.gate.close()
