"""Sending a mail with an OAuth access token in the place of a password."""

from dataclasses import replace

from outbox.plugins.destination import LiveAttempt
from outbox.plugins.outcomes import Outcome, TryLater
from relay import http
from relay.destinations.smtp.connection import Server, xoauth2_response
from relay.destinations.smtp.transaction import Envelope, submit
from relay.http import oauth
from relay.http.redaction import redacted


async def submit_with_token(
    envelope: Envelope, server: Server, username: str, grant: http.Request, attempt: LiveAttempt
) -> Outcome:
    """Log in with the grant's token. If that is refused, try once more with a fresh one."""
    tried: list[str] = []
    for _ in range(2):
        token = await oauth.access_token(grant, attempt, other_than=tried)
        if isinstance(token, TryLater):
            return token
        tried.append(token)
        with_token = replace(server, login=(username, token), login_is_token=True)
        outcome = await submit(envelope, with_token, attempt)
        if attempt.departed or not (isinstance(outcome, TryLater) and outcome.code == "smtp_535"):
            break
    # Here, because the destination doesn't count tokens among its secrets.
    sent = [*tried, *(xoauth2_response(username, token) for token in tried)]
    detail = outcome.detail and redacted(outcome.detail, sent, may_be_cut=True)
    return replace(outcome, detail=detail)
