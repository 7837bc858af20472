"""Signing in with a one-time link, and signing out."""

import re
from datetime import timedelta
from typing import Annotated

from fastapi import Form, Request, Response
from fastapi.responses import RedirectResponse

from gate.access import sessions
from gate.web.auth.credentials import (
    SESSION_COOKIE,
    PageGate,
    require_same_origin,
    root_path,
    set_cookie,
)
from gate.web.html.templates import render
from gate.web.routing import page_router
from outbox.store.connections.engines import writing

router = page_router()

_PATH_HERE = re.compile(r"/(?![/\\])[!-\[\]-~]{0,2000}")


@router.api_route("/sign-in", methods=["GET", "HEAD"], name="sign_in")
def sign_in_page(request: Request, next: str = "") -> Response:
    return offer_sign_in(request, next)


@router.post("/sign-in")
def sign_in_with_link(
    request: Request, link: Annotated[str, Form()] = "", next: Annotated[str, Form()] = ""
) -> Response:
    state = request.app.state
    require_same_origin(request)
    state.throttle.check(request)
    with writing(state.gate.engine) as connection:
        if reviewer := sessions.spend_link(connection, link.strip().rpartition("#")[2]):
            secret = sessions.open_session(
                connection, reviewer, state.settings.session_lasts, "link"
            )
            return let_in(request, secret, next)
    return refuse(request, "That link was used already, or has expired. Ask for a new one.", next)


@router.post("/sign-out", name="sign_out")
def sign_out(request: Request, gate: PageGate) -> Response:
    with writing(gate.engine) as connection:
        sessions.close_session(connection, request.cookies[SESSION_COOKIE])
    response = RedirectResponse(f"{root_path(request)}sign-in", 303)
    set_cookie(request, response, SESSION_COOKIE, "", timedelta(0))
    return response


def offer_sign_in(request: Request, next: str, status: int = 200, refusal: str = "") -> Response:
    has_provider = request.app.state.settings.oidc is not None
    context = {"next": way_back(request, next), "refusal": refusal, "has_provider": has_provider}
    return render(request, "sign_in.html", status=status, **context)


def refuse(request: Request, why: str, next: str = "") -> Response:
    request.app.state.throttle.count_failure(request)
    return offer_sign_in(request, next, 403, why)


def let_in(request: Request, session: str, next: str) -> Response:
    response = RedirectResponse(way_back(request, next), 303)
    set_cookie(request, response, SESSION_COOKIE, session, request.app.state.settings.session_lasts)
    return response


def way_back(request: Request, wanted: str) -> str:
    """Return the page to go to after sign-in: the wanted one if it is ours, or the first."""
    root = root_path(request)
    climbs = ".." in wanted.partition("?")[0].lower().replace("%2e", ".")
    is_ours = _PATH_HERE.fullmatch(wanted) and wanted.startswith(root) and not climbs
    return wanted if is_ours else root
