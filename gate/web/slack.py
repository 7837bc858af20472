"""Where Slack reports that a notice's button was pressed."""

import hashlib
import hmac
import html
import logging
import re
import time
from urllib.parse import parse_qs

import httpx
from fastapi import BackgroundTasks, HTTPException, Request, Response
from sqlalchemy.exc import SQLAlchemyError

from gate.gate import Gate
from gate.notices.clicks import Click, handle_click
from gate.web.auth.credentials import is_same
from gate.web.outbound import transport_for
from gate.web.routing import page_router
from outbox.config.notices import SlackSettings
from outbox.errors import ConfigError, OutboxError
from outbox.plugins.proxy import Proxies
from outbox.store.connections.engines import describe_failure
from outbox.text.escape import visible

log = logging.getLogger("inbox")
router = page_router()

_TOLERANCE_SECONDS = 300
_REPLY_SECONDS = 10
_LONGEST_REPLY = 2000
_UNSIGNED = "this address takes only requests that Slack signed in the last five minutes"


@router.post("/slack")
async def slack_interaction(request: Request, afterwards: BackgroundTasks) -> Response:
    """Acknowledge a click and decide afterwards, since Slack waits only three seconds."""
    gate: Gate = request.app.state.gate
    settings, body = gate.config.settings.slack, await request.body()
    if settings is None or not _is_signed(request, body, settings):
        raise HTTPException(401, _UNSIGNED)
    try:
        click = Click.model_validate_json(parse_qs(body.decode())["payload"][0])
    except (KeyError, ValueError):
        return Response()  # Slack also reports what isn't ours, such as other messages' buttons.
    afterwards.add_task(_decide, gate, settings, click, hashlib.sha256(body).hexdigest())
    return Response()


def _is_signed(request: Request, body: bytes, settings: SlackSettings) -> bool:
    try:
        key = settings.signing_key()
    except ConfigError as problem:
        log.error("Slack's buttons can't work: %s", problem)
        return False
    stamp = request.headers.get("x-slack-request-timestamp", "")
    if not re.fullmatch("[0-9]{1,12}", stamp) or abs(time.time() - int(stamp)) > _TOLERANCE_SECONDS:
        return False
    signature = hmac.new(key, f"v0:{stamp}:".encode() + body, "sha256").hexdigest()
    return is_same(request.headers.get("x-slack-signature"), f"v0={signature}")


def _decide(gate: Gate, settings: SlackSettings, click: Click, request_digest: str) -> None:
    try:
        words = handle_click(gate, settings, click, request_digest)
    except OutboxError as refusal:
        words = f"Nothing was done: {refusal}"
    except SQLAlchemyError as error:
        log.warning("a decision from Slack met with: %s", describe_failure(error))
        words = "The database didn't answer. See in the inbox whether your decision was recorded."
    if words:
        _reply(settings, gate.config.proxies, click.response_url, words)


def _reply(settings: SlackSettings, proxies: Proxies, url: str, words: str) -> None:
    """Reply to the person alone. The address lets anybody post, so it is never logged."""
    if not url.startswith(f"{settings.response_host}/"):
        log.warning("Slack's response_url isn't under %s, so no reply went", settings.response_host)
        return
    message = {
        "response_type": "ephemeral",
        "replace_original": False,
        # A refusal can quote an agent, such as its reason for cancelling.
        "text": html.escape(visible(words)[:_LONGEST_REPLY], quote=False),
        "mrkdwn": False,
        "unfurl_links": False,
        "unfurl_media": False,
    }
    try:
        # Straight to the transport, since a client would log the address.
        with transport_for(url, proxies) as transport:
            limits = {"timeout": httpx.Timeout(_REPLY_SECONDS).as_dict()}
            request = httpx.Request("POST", url, json=message, extensions=limits)
            status = transport.handle_request(request).status_code
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        log.warning("the reply to Slack failed with %s", type(error).__name__)
    else:
        if status != 200:
            log.warning("Slack answered a reply with status %d", status)
