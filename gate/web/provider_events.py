"""Where providers send their signed events. The signature is the only credential."""

import asyncio
import json
import logging

from fastapi import HTTPException, Request, Response
from pydantic import TypeAdapter
from starlette.concurrency import run_in_threadpool

from gate.admin.provider_events import record_event
from gate.gate import Gate
from gate.web.routing import page_router
from outbox.config.loader import Config
from outbox.errors import ConfigError
from outbox.plugins.destinations import TenantUnresolved
from outbox.plugins.provider_events import PAUSES_SECONDS, EventsSecrets, TakesEvents
from outbox.text.environment import Secret, expand, require_variables
from outbox.text.validation import is_storable

log = logging.getLogger("inbox")
router = page_router()

_SECRETS: TypeAdapter[tuple[Secret, ...]] = TypeAdapter(EventsSecrets)
_UNSIGNED = (
    "this address takes only events that were signed in the last five minutes, "
    "with its destination's `events_secret`"
)


@router.post("/events/{name}")
@router.post("/events/{name}/{tenant:path}")
async def provider_event(request: Request, name: str) -> Response:
    """Answer 2xx only once the event is recorded or of no use, since any other is sent again."""
    gate: Gate = request.app.state.gate
    config, tenant, body = gate.config, request.path_params.get("tenant"), await request.body()
    kind = config.destinations.type_of(name) if name in config.destinations else None
    if not (kind and issubclass(kind, TakesEvents)):
        raise HTTPException(401, _UNSIGNED)
    secrets = await run_in_threadpool(_secrets, config, name, tenant)
    if not any(kind.is_signed(secret, request.headers, body) for secret in secrets):
        log.warning("an event for %s was refused: %s", name, _UNSIGNED)
        raise HTTPException(401, _UNSIGNED)
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise HTTPException(400, "an event must be a JSON object")
    if not (event := kind.read_event(fields)):
        return Response(status_code=204)
    for pause in PAUSES_SECONDS:
        await asyncio.sleep(pause)
        about = config.destinations, name, tenant, event
        if await run_in_threadpool(record_event, gate.engine, *about):
            return Response(status_code=204)
    raise HTTPException(503, "its action is still being sent", {"Retry-After": "30"})


def _secrets(config: Config, name: str, tenant: str | None) -> tuple[Secret, ...]:
    """A tenant's secrets, or else the table's, which speak for every tenant."""
    if tenant is None:
        secrets = _SECRETS.validate_python(
            expand(config.settings.destinations[name].get("events_secret", []))
        )
    elif config.destinations.is_per_tenant(name) and is_storable(tenant):
        try:
            destination = config.destinations.resolve(name, tenant)
        except TenantUnresolved as problem:
            log.warning("an event for %s met with: %s", name, problem)
            return ()
        secrets = destination.events_secret if isinstance(destination, TakesEvents) else ()
    else:
        return ()
    # An unset variable stays as it is written, and anybody could sign with that.
    require_variables([one.reveal() for one in secrets], f"destinations.{name}.events_secret")
    if not all(one.reveal() for one in secrets):
        raise ConfigError(f"destinations.{name}.events_secret: is blank")
    return secrets
