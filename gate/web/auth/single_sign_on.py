"""Signing in through the OpenID Connect provider."""

import logging
from datetime import timedelta
from urllib.parse import quote, unquote

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from gate.access import sessions
from gate.access.identities import admit
from gate.access.principal import Forbidden
from gate.web.auth.credentials import derived, is_same, set_cookie
from gate.web.auth.oidc import ProviderTrouble
from gate.web.auth.sign_in import let_in, offer_sign_in, refuse, way_back
from gate.web.routing import page_router
from outbox.errors import InvalidInput
from outbox.store.connections.engines import writing

log = logging.getLogger("inbox")
router = page_router()

CALLBACK = "/sign-in/callback"
# It holds the flow's secret and the page to return to, so an attempt costs the database nothing.
_FLOW_COOKIE = "outbox_sign_in"
_TIME_TO_SIGN_IN = timedelta(minutes=15)


@router.get("/sign-in/provider", name="sign_in_with_provider")
def to_provider(request: Request, next: str = "") -> Response:
    request.app.state.throttle.check(request)
    flow = sessions.new_secret()
    try:
        response = RedirectResponse(request.app.state.provider.authorization_url(flow), 303)
    except ProviderTrouble as trouble:
        return _provider_failed(request, trouble, next)
    remembered = f"{flow}.{quote(way_back(request, next), safe='')}"
    set_cookie(request, response, _FLOW_COOKIE, remembered, _TIME_TO_SIGN_IN)
    return response


@router.get(CALLBACK, name="sign_in_callback")
def from_provider(request: Request, state: str = "", code: str = "", error: str = "") -> Response:
    request.app.state.throttle.check(request)
    flow, _, quoted = request.cookies.get(_FLOW_COOKIE, "").partition(".")
    next = unquote(quoted)
    if not (flow and is_same(state, derived(flow, "state"))):
        return refuse(request, "This sign-in took too long, or didn't begin here. Try again.", next)
    try:
        response = let_in(request, _open_session(request, flow, code, error), next)
    except (Forbidden, InvalidInput) as refusal:
        response = refuse(request, f"You can't sign in: {refusal}.", next)
    except ProviderTrouble as trouble:
        response = _provider_failed(request, trouble, next)
    set_cookie(request, response, _FLOW_COOKIE, "", timedelta(0))
    return response


def _open_session(request: Request, flow: str, code: str, error: str) -> str:
    if not code:
        raise Forbidden(f"your provider didn't allow it, and answered {error[:60]!r}")
    state = request.app.state
    identity = state.provider.identify(flow, code)
    with writing(state.gate.engine) as connection:
        if reviewer := admit(
            connection, identity, state.settings.oidc, state.settings.access_lasts
        ):
            return sessions.open_session(connection, reviewer, state.settings.session_lasts, "oidc")
    raise Forbidden(f"{identity.name} is in no group that may use this inbox")


def _provider_failed(request: Request, trouble: ProviderTrouble, next: str) -> Response:
    log.warning("OpenID Connect provider: %s", trouble)
    request.app.state.throttle.count_failure(request)
    why = "Signing in with your provider didn't work. The inbox's log says why."
    return offer_sign_in(request, next, 502, why)
