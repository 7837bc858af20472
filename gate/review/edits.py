"""A reviewer's edit: a new revision, which the policy judges afresh."""

from collections.abc import Mapping
from functools import partial
from typing import Any, cast

import sqlalchemy as sa

from gate.access.quorum import person
from gate.access.reviewers import could_approve_alone
from gate.review import verbs
from gate.review.decider import Decider, Verb
from gate.review.shown import Shown, is_news
from gate.triage.judge import Triage
from gate.triage.review_reasons import was_set_aside
from outbox.errors import InvalidInput, NotAllowed
from outbox.model.action import Action
from outbox.model.actor import Actor
from outbox.model.states import QUEUED
from outbox.model.tool import INVALID_CALL
from outbox.payloads.base import Payload
from outbox.payloads.differences import differences
from outbox.payloads.email import Email
from outbox.payloads.encoding import (
    as_dict,
    decode,
    encode,
    from_dict,
    ordering_key_after_change,
    submission_and_likeness,
)
from outbox.payloads.tool_call import ToolCall
from outbox.store.actions.calls import judged_text
from outbox.store.actions.revisions import add_revision, revision_content
from outbox.store.actions.rows import (
    ActionRow,
    awaits_changes,
    check_revision,
    has_expired,
    read,
)
from outbox.store.actions.terms import Terms
from outbox.store.actions.transitions import apply, back_to_triage
from outbox.store.queries.actions import as_actions
from outbox.store.queries.details import Details, details_of

Changes = Payload | Mapping[str, Any]


def edit(
    decider: Decider,
    shown: Shown,
    changes: Changes,
    by: Actor,
    reason: str | None,
    *,
    only_if_held: bool = False,
    approve: bool = False,
) -> Action:
    verb = _verb(decider, shown, changes, only_if_held, approve)
    return decider.decide(verb, [shown], by, reason)[0]


def preview(
    decider: Decider,
    shown: Shown,
    changes: Changes,
    by: Actor,
    reason: str | None,
    *,
    only_if_held: bool = False,
    approve: bool = False,
) -> Details:
    """Return the action as `edit` would leave it, with the new verdict. This changes nothing."""
    with decider.rehearsal() as (connection, rehearser):
        verb = _verb(rehearser, shown, changes, only_if_held, approve)
        [trial] = rehearser.attempt(connection, verb, {shown.id: shown}, by, reason)
        return details_of(connection, read(connection, [trial.allowed().id])[0])


def may_approve(decider: Decider, shown: Shown, changes: Changes, by: Actor) -> bool:
    """Whether this person could make the edit and approve it in one step."""
    try:
        preview(decider, shown, changes, by, None, approve=True)
    except NotAllowed:
        return False
    return True


def editable(connection: sa.Connection, id: str, revision: int | None) -> tuple[Action, Payload]:
    """Return the action and its payload, refusing before anybody types if it can't be edited."""
    [row] = read(connection, [id])
    check_revision(row, revision)
    payload = _editable_payload(row)
    return as_actions(connection, [row])[0], payload


def rebuilt(current: Payload, fields: Mapping[str, Any]) -> Payload:
    """Build a payload of the same kind from just these fields."""
    _require_same_kind(current, fields.get("kind", current.kind))
    fields = {**fields, "kind": current.kind}
    if isinstance(current, Email) and current.names and fields.get("names") == current.names:
        # A recipient who is taken off takes their name along, and a name typed anew wins.
        email = cast(Email, from_dict(fields | {"names": {}}))
        staying = {*email.recipients, *email.reply_to}
        names = {address: name for address, name in current.names.items() if address in staying}
        fields["names"] = names | email.names
    return from_dict(fields)


def _verb(
    decider: Decider, shown: Shown, changes: Changes, only_if_held: bool, approve: bool
) -> Verb:
    if approve and only_if_held:
        raise InvalidInput("give either approve or only_if_held")
    save = partial(_edit, changes=changes, triage=decider.triage, only_if_held=only_if_held)
    save = partial(save, max_bytes=decider.config.max_payload_bytes)

    def save_and_approve(
        connection: sa.Connection, row: ActionRow, by: Actor, reason: str | None
    ) -> None:
        _editable_payload(row)
        _require_sole_say(connection, row, by, shown.why_digest)
        save(connection, row, by, reason)
        _approve_edit(connection, row, by, reason)

    return Verb(save_and_approve if approve else save, needs_verdict=True)


def _edited(current: Payload, changes: Changes) -> Payload:
    """Apply an edit: a payload replaces the current one, and a mapping the fields it names."""
    if isinstance(changes, Payload):
        _require_same_kind(current, changes.kind)
    elif isinstance(changes, Mapping):
        changes = rebuilt(current, {**as_dict(current, exclude_unset=True), **changes})
    else:
        raise InvalidInput(f"an edit is a payload or a mapping, not {type(changes).__name__}")
    if isinstance(current, ToolCall) and as_dict(changes).get("tool") != current.tool:
        raise InvalidInput(f"payload.tool: an edit can't change it from {current.tool!r}")
    if not differences(current, changes):
        raise InvalidInput("this edit changes nothing")
    return changes


def _require_same_kind(current: Payload, kind: object) -> None:
    if kind != current.kind:
        raise InvalidInput(
            f"payload.kind: an edit can't change it from {current.kind!r} to {kind!r:.80}"
        )


def _editable_payload(row: ActionRow) -> Payload:
    if row.state not in QUEUED or row.in_doubt:
        raise verbs.too_late(row, "edited")
    if has_expired(row):
        raise NotAllowed(f"action {row.id} has expired, so it can't be edited")
    if row.cancel_requested or row.payload is None:
        # A new revision starts clean, which would undo that.
        raise NotAllowed(f"action {row.id} is being cancelled, so it can't be edited")
    return decode(judged_text(row))


def _edit(
    connection: sa.Connection,
    row: ActionRow,
    by: Actor,
    reason: str | None,
    *,
    changes: Changes,
    triage: Triage,
    max_bytes: int,
    only_if_held: bool,
) -> None:
    payload = _edited(_editable_payload(row), changes)
    content = revision_content(payload, encode(payload, max_bytes))
    add_revision(connection, row, content | {"editor": by.name, "editors_reason": reason})
    ordering_key = ordering_key_after_change(row.ordering_key, row.destination, payload)
    change = back_to_triage(row, "edited")
    change.values |= {"revision": row.revision + 1, "ordering_key": ordering_key}
    _, change.values["edited_submission"] = submission_and_likeness(row.destination, payload)
    change.note = reason
    is_judged = row.policy_version == triage.policy(connection).version
    if not (row.review_required or (is_judged and could_approve_alone(connection, row, by))):
        # Or editing it into what a rule approves would be a way round the demands.
        change.values["review_required"] = "its editor couldn't have approved it alone"
    apply(connection, by, [change])
    for verdict in triage.judge(connection, read(connection, [row.id])).changes:
        if verdict.code == INVALID_CALL:
            raise InvalidInput(f"payload.{verdict.note}")
        if verdict.to == "rejected":
            # A rejection is for good, which a slip of the finger doesn't deserve.
            raise NotAllowed(f"action {row.id} is unchanged: the edit is refused ({verdict.note})")
        if verdict.to == "approved" and only_if_held:
            raise NotAllowed(
                f"action {row.id} is unchanged: the rules would now approve the edit, and it "
                "would be sent with no further review; check it again"
            )
    triage.hold_followers(connection, [row.id])


def _require_sole_say(
    connection: sa.Connection, row: ActionRow, by: Actor, why_digest: str | None
) -> None:
    """Refuse unless this person could approve the revision that they saw, with nobody else."""
    terms = Terms.read(row.terms)
    if row.state == "pending" and (
        is_news(terms, why_digest) or (why_digest is None and awaits_changes(row))
    ):
        raise NotAllowed(f"action {row.id} has a new reason for review; look again")
    # Or two edits in a row would get round what held the first.
    is_held_for_others = row.review_required and person(row.editor or "") == person(by.name)
    if is_held_for_others or not could_approve_alone(connection, row, by):
        raise NotAllowed(
            f"action {row.id} is unchanged: {by.name} couldn't have approved it alone, "
            "so the edit needs somebody else"
        )


def _approve_edit(
    connection: sa.Connection, before: ActionRow, by: Actor, reason: str | None
) -> None:
    [row] = read(connection, [before.id])
    if row.state == "approved":
        return
    terms = Terms.read(row.terms)
    # Another rule only says who must approve. The rest, such as a likely duplicate, is news.
    unseen = set(terms.concerns) - {*Terms.read(before.terms).concerns, "required"}
    if was_set_aside(row) or any(not name.startswith("rule:") for name in unseen):
        raise NotAllowed(
            f"action {row.id} is unchanged: the edit has a new reason for review, "
            "so it can be saved, and not approved in the same step"
        )
    if not could_approve_alone(connection, row, by):
        raise NotAllowed(f"action {row.id} is unchanged: the edit needs {terms.missing}")
    verbs.approve(connection, row, by, reason, with_edit=True)
