"""Who is asking: a session's cookie for the pages, a bearer token for the API. Never both."""

import hmac
import inspect
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Annotated
from urllib.parse import quote, urlsplit

from fastapi import Depends, HTTPException, Request, Response, Security
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param

from gate.access.principal import Forbidden, Principal
from gate.access.reviewers import Reviewer
from gate.access.sessions import principal_of, session_holder, with_covers
from gate.access.tokens import token_holder
from gate.authorized.gate import AuthorizedGate
from outbox.errors import ConfigError
from outbox.store.connections.engines import reading

SESSION_COOKIE = "outbox_session"
SAFE_METHODS = ("GET", "HEAD")
_OUT_OF_DATE = "this form is out of date, so nothing was done; load the page again"

Identify = Callable[[Request], Reviewer | Awaitable[Reviewer | None] | None]


class SignInNeeded(Exception):
    """The browser has no session."""


def derived(secret: str, purpose: str) -> str:
    """Derive a value that only the secret's holder can know, and that doesn't reveal it."""
    return hmac.new(secret.encode(errors="replace"), purpose.encode(), "sha256").hexdigest()


def is_same(given: object, expected: str) -> bool:
    return isinstance(given, str) and given.isascii() and hmac.compare_digest(given, expected)


def root_path(request: Request) -> str:
    """Where the inbox begins, with a slash at its end."""
    return quote(f"{request.scope['root_path']}/")


def set_cookie(
    request: Request, response: Response, name: str, value: str, lasts: timedelta
) -> None:
    # Lax, so that a link in a notice or from the provider arrives with it.
    response.set_cookie(
        name,
        value,
        max_age=int(lasts.total_seconds()),
        path=root_path(request).rstrip("/") or "/",
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="lax",
    )


def require_same_origin(request: Request) -> None:
    """Refuse a request from another site, by the headers that no page can forge."""
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    public = urlsplit(request.app.state.settings.url or "")
    ours = {f"{public.scheme}://{public.netloc}", f"{request.url.scheme}://{request.url.netloc}"}
    # Behind a proxy that ends TLS unannounced, only the browser knows its scheme.
    ours.add(f"https://{request.url.netloc}")
    if site not in (None, "same-origin", "none") or origin not in (None, *ours):
        raise Forbidden("this request came from another site, so nothing was done")


async def hosts_reviewer(request: Request) -> Reviewer:
    """Ask the host application who is signed in, giving `identify` the host's own request."""
    found = await run_in_threadpool(request.app.state.identify, Request(request.state.hosts_scope))
    if not (found := await found if inspect.isawaitable(found) else found):
        raise Forbidden("first sign in to the application, as somebody who may review")
    if not isinstance(found, Reviewer):
        raise TypeError(f"`identify` must return a Reviewer or None, not {type(found).__name__}")
    if "tenants" not in found.model_fields_set:
        # Forgetting them would show one customer's actions to every other.
        raise ConfigError("`identify` must give the Reviewer's `tenants`: a list, or None for all")
    # In one order, or each would look like a change of roles.
    tenants = None if found.tenants is None else sorted(found.tenants)
    return Reviewer(name=found.name, roles=sorted(found.roles), tenants=tenants)


async def page_gate(request: Request) -> AuthorizedGate:
    secret = request.cookies.get(SESSION_COOKIE, "")
    holder = await run_in_threadpool(_session_holder, request, secret) if secret else None
    own, principal = holder or (None, None)
    if request.app.state.identify and own != principal_of(await hosts_reviewer(request)):
        # Signing in again takes no press, so a decision would seem to have been made.
        raise SignInNeeded if request.method in SAFE_METHODS else Forbidden(_OUT_OF_DATE)
    if principal is None:
        raise SignInNeeded
    request.state.principal, request.state.csrf = principal, derived(secret, "csrf")
    if request.method not in SAFE_METHODS:
        require_same_origin(request)
        given = request.headers.get("x-csrf-token") or (await request.form()).get("csrf")
        if not is_same(given, request.state.csrf):
            raise Forbidden(_OUT_OF_DATE)
        if request.scope["route"].name != "sign_out":
            principal.require_more_than_viewer()
    return AuthorizedGate(request.app.state.gate, principal)


def _session_holder(request: Request, secret: str) -> tuple[Principal, Principal] | None:
    """Return the session's reviewer with their own roles, and with their temporary ones too."""
    with reading(request.app.state.gate.engine) as connection:
        own = session_holder(connection, secret)
        return (own, with_covers(connection, own)) if own else None


def authenticate_token(request: Request) -> Principal:
    scheme, secret = get_authorization_scheme_param(request.headers.get("authorization"))
    problem = "send a token from `outbox token create`, as `Authorization: Bearer TOKEN`"
    if scheme.lower() == "bearer" and secret:
        with reading(request.app.state.gate.engine) as connection:
            if principal := token_holder(connection, secret):
                return principal
        # Only now, so that one program's stale token can't shut out others at its address.
        request.app.state.throttle.check(request)
        request.app.state.throttle.count_failure(request)
        problem = "this token is unknown, revoked or expired, or its reviewer must sign in again"
    raise HTTPException(401, problem, {"WWW-Authenticate": "Bearer"})


_BEARER = HTTPBearer(auto_error=False, scheme_name="token", description="`outbox token create`")


async def api_gate(
    request: Request, _described: Annotated[object, Security(_BEARER)]
) -> AuthorizedGate:
    principal = request.state.principal or await run_in_threadpool(authenticate_token, request)
    if request.method not in SAFE_METHODS:
        principal.require_more_than_viewer()
    return AuthorizedGate(request.app.state.gate, principal)


PageGate = Annotated[AuthorizedGate, Depends(page_gate)]
ApiGate = Annotated[AuthorizedGate, Depends(api_gate)]
