"""Editing an action: its fields, then the changes to confirm."""

from typing import Annotated, Literal

from fastapi import Form, Response

from gate.review.shown import Shown
from gate.web.html.wording import window
from gate.web.pages.action import Reason, Revision, show_action
from gate.web.pages.frame import READS, REFUSALS, Visit, Visiting, WholeForm, typed
from gate.web.routing import page_router
from gate.web.views.action_row import entry, payload_at
from gate.web.views.diff import compare
from gate.web.views.edit_form import FormChanges, groups
from outbox.errors import NotAllowed, OutboxError
from outbox.payloads.differences import differences
from outbox.store.queries.calls import definition_of
from outbox.store.queries.details import totals_in_words

router = page_router()


@router.api_route("/actions/{id}/edit", methods=READS, name="edit")
def form(visit: Visiting, id: str) -> Response:
    return _show_form(visit, id, FormChanges())


@router.post("/actions/{id}/edit")
def edit(
    visit: Visiting,
    id: str,
    fields: WholeForm,
    revision: Revision,
    step: Annotated[Literal["check", "save", "send", "approve", "back"], Form()] = "check",
    why_digest: Annotated[str, Form()] = "",
    reason: Reason = "",
) -> Response:
    gate = visit.gate
    with gate.reading() as reader:
        current = entry(reader, id)
        if current.action.payload is None:
            return _show_form(visit, id, FormChanges(), reason)
        seen = payload_at(reader, id, revision)
        tool = definition_of(reader.connection, current.row, seen)
    typing = FormChanges.read(fields, seen, tool)
    if step == "back":
        return _show_form(visit, id, typing, reason)
    try:
        edited = typing.applied_to(seen, tool)
        if step == "approve":
            gate.edit_and_approve(Shown(id, revision, why_digest), edited, typed(reason))
            return visit.go("queue", [id], **visit.back.parameters())
        # The verdict may have changed since the check. Only a button that said so may send.
        how = {"dry_run": step == "check", "only_if_held": step == "save"}
        result = gate.edit(id, revision, edited, typed(reason), **how)
    except REFUSALS as refusal:
        return _show_form(visit, id, typing, reason, refusal)
    if step != "check":
        return visit.go("action", id=id, back=visit.back.query())
    with gate.reading() as reader:
        totals = totals_in_words(reader.connection, result.action, result.policy_version, window)
    return visit.show(
        "edit_check.html",
        totals=totals,
        entry=current,
        revision=revision,
        changes=compare(differences(seen, edited), edited),
        result=result,
        may_approve=gate.may_edit_and_approve(
            Shown(id, revision, current.terms.why_digest), edited
        ),
        typing=typing.values,
        reason=reason,
    )


def _show_form(
    visit: Visit, id: str, typing: FormChanges, reason: str = "", refusal: OutboxError | None = None
) -> Response:
    with visit.gate.reading() as reader:
        current = entry(reader, id)
        payload = current.action.payload
        tool = definition_of(reader.connection, current.row, payload)
    if payload is None or not (current.is_editable or typing.values):
        return show_action(visit, id, NotAllowed(f"action {id} can no longer be edited"), reason)
    return visit.show(
        "edit.html",
        refusal=refusal,
        entry=current,
        groups=groups(payload, tool),
        typing=typing.values,
        reason=reason,
    )
