"""Deciding by a notice's button in Slack, once the request's signature has been checked."""

from datetime import timedelta
from typing import Any

import sqlalchemy as sa
from pydantic import AliasChoices, AliasPath, BaseModel, ConfigDict, Field

from gate.access.principal import Principal
from gate.access.reviewers import find_reviewer
from gate.access.sessions import reviewer_named
from gate.authorized.gate import AuthorizedGate
from gate.gate import Gate
from gate.notices.slack_blocks import APPROVE, REASON, REJECT, REQUEST_CHANGES, reason_block
from gate.review.shown import Shown, approved_first
from outbox.config.notices import SlackSettings
from outbox.errors import InvalidInput, NotAllowed
from outbox.model.action import Action
from outbox.store.connections.engines import reading, writing
from outbox.store.schema.tables import IS_NOTICE, actions, slack_clicks
from outbox.store.sql.batches import insert_absent_rows
from outbox.store.sql.dialect import read_clock
from outbox.text.validation import Name

# Far longer than a request's time stamp is accepted for.
_REMEMBERED = timedelta(hours=1)


def _at(*path: str | int, **options: Any) -> Any:
    return Field(validation_alias=AliasPath(str(path[0]), *path[1:]), **options)


class Click(BaseModel):
    """The part of Slack's `block_actions` that matters here."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    button: str = _at(
        "actions", 0, "action_id", pattern=f"^({APPROVE}|{REJECT}|{REQUEST_CHANGES})$"
    )
    target: str = _at("actions", 0, "value", pattern="^[a-z2-7]+:[a-z2-7]+:[0-9]{1,9}:[0-9a-f]*$")
    member: Name = _at("user", "id")
    # In a channel that workspaces share, the person's own can differ from the message's.
    workspace: Name = Field(
        validation_alias=AliasChoices(AliasPath("user", "team_id"), AliasPath("team", "id"))
    )
    channel: Name = _at("container", "channel_id")
    message: Name = _at("container", "message_ts")
    inputs: dict[str, dict[str, dict[str, Any]]] = _at("state", "values", default_factory=dict)
    response_url: str = ""


def handle_click(
    gate: Gate, settings: SlackSettings, click: Click, request_digest: str
) -> str | None:
    """Decide, and say how the action stands. None for a request that has come before."""
    with writing(gate.engine) as connection:
        if not _is_first(connection, request_digest):
            return None
    notice, id, revision, why_digest = click.target.split(":")
    with reading(gate.engine) as connection:
        authorized = AuthorizedGate(gate, _principal(connection, settings, click))
        _require_our_message(connection, notice, click)
    typed = click.inputs.get(reason_block(id), {}).get(REASON, {}).get("value")
    shown = Shown(id, int(revision), why_digest)
    try:
        return _standing(
            _decide(authorized, click.button, shown, str(typed or "").strip()), authorized.principal
        )
    except NotAllowed as refusal:
        if not _is_outdated(shown, authorized.get(id)):
            raise
        advice = "Use its next notice, which may still be on its way, or the inbox"
        raise NotAllowed(f"{refusal}. {advice}: {gate.config.inbox.address}/actions/{id}") from None


def _decide(authorized: AuthorizedGate, button: str, shown: Shown, reason: str) -> Action:
    if button == APPROVE:
        return authorized.decide("approve", [shown], reason or None)[0]
    if not reason:
        what = "a rejection" if button == REJECT else "a request for changes"
        raise InvalidInput(f"{what} needs a reason; type one above the buttons, then try again")
    if button == REQUEST_CHANGES:
        return authorized.request_changes(shown.id, shown.revision or 1, reason)
    return authorized.decide("reject", [shown], reason)[0]


def _is_outdated(shown: Shown, action: Action) -> bool:
    if not (action.state == "pending" and action.review):
        return False
    return (shown.revision, shown.why_digest) != (action.revision, action.review.why_digest)


def _is_first(connection: sa.Connection, request_digest: str) -> bool:
    """Record the request, and say if it is new. A replay could restore a withdrawn approval."""
    long_ago = read_clock(connection) - _REMEMBERED
    connection.execute(slack_clicks.delete().where(slack_clicks.c.at < long_ago))
    return bool(insert_absent_rows(connection, slack_clicks.c.digest, [{"digest": request_digest}]))


def _principal(connection: sa.Connection, settings: SlackSettings, click: Click) -> Principal:
    name = settings.reviewers.get(click.workspace, {}).get(click.member)
    if name is None:
        raise NotAllowed(
            f"you aren't a reviewer here; an operator can add {click.member} under "
            f"[slack.reviewers.{click.workspace}] in outbox.toml"
        )
    if not find_reviewer(connection, name):
        raise NotAllowed(f"{name} isn't a reviewer; an operator can run `outbox reviewer add`")
    return reviewer_named(connection, name)


def _require_our_message(connection: sa.Connection, notice: str, click: Click) -> None:
    """Refuse a click outside our notice, since an agent could post our button with its words."""
    posted_as = sa.select(actions.c.provider_id).where(actions.c.id == notice, IS_NOTICE)
    if connection.scalar(posted_as) != f"{click.channel}:{click.message}":
        raise NotAllowed("the outbox has no record of posting this message; use the inbox")


def _standing(action: Action, principal: Principal) -> str:
    if first := approved_first(action, principal.name):
        return f"{first} approved action {action.id} first, so your vote wasn't counted."
    if action.changes_requested:
        return f"You have asked for changes. Action {action.id} waits for its agent to revise it."
    if action.state == "pending":
        return f"Your approval counts. Action {action.id} still waits for {action.waiting_for}."
    if action.state == "unknown":
        return f"Action {action.id} is stopped, but an earlier attempt may have arrived."
    return f"Action {action.id} is {action.state}."
