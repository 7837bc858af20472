"""Signing in on the word of the application in which the inbox is mounted.

The person still gets a session, for the audit trail and their forms' CSRF token. It counts only for
as long as the application says the same of them.
"""

from typing import Annotated

from fastapi import Depends, Request, Response

from gate.access import sessions
from gate.access.identities import admit_from_host
from gate.access.reviewers import Reviewer
from gate.web.auth.credentials import hosts_reviewer
from gate.web.auth.sign_in import let_in
from gate.web.routing import page_router
from outbox.store.connections.engines import writing

router = page_router()


@router.api_route("/sign-in", methods=["GET", "HEAD"], name="sign_in")
def sign_in(
    request: Request, vouched: Annotated[Reviewer, Depends(hosts_reviewer)], next: str = ""
) -> Response:
    gate, settings = request.app.state.gate, request.app.state.settings
    with writing(gate.engine) as connection:
        reviewer = admit_from_host(connection, vouched, settings.access_lasts)
        session = sessions.open_session(connection, reviewer, settings.session_lasts, "application")
    return let_in(request, session, next)
