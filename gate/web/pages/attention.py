"""What only a person can move on: unknown, reversed or failed actions, and escalated runs."""

from typing import Annotated, Literal

from fastapi import Form, Response

from gate.admin import operations
from gate.web.pages.action import Reason, show_action
from gate.web.pages.frame import READS, REFUSALS, Visiting, typed
from gate.web.routing import page_router
from gate.web.views import lists
from gate.web.views.action_row import entry
from gate.web.views.filters import ListFilter
from outbox.errors import InvalidInput, NotAllowed
from outbox.runs.views.timeline import escalations
from outbox.store.actions.sent_ids import sent_ids_of

router = page_router()

_SHOWN = 20


@router.api_route("/attention", methods=READS, name="attention")
def attention(visit: Visiting) -> Response:
    with visit.gate.reading() as reader:
        pages = {
            state: lists.page(reader, ListFilter(state=state), _SHOWN)
            for state in ("unknown", "reversed", "failed")
        }
        stuck = escalations(reader.connection, reader.visible_runs, limit=_SHOWN + 1)
        ids = [entry.action.id for page in pages.values() for entry in page.entries]
        sent_ids = sent_ids_of(reader.connection, ids)
    return visit.show(
        "attention.html",
        pages=pages,
        sent_ids=sent_ids,
        runs=stuck[:_SHOWN],
        more_runs=stuck[_SHOWN:],
    )


@router.post("/actions/{id}/settle", name="settle")
def settle(
    visit: Visiting,
    id: str,
    version: Annotated[str, Form()],
    verb: Annotated[
        Literal["sent", "not_sent", "retry", "cancel", "reverse", "close", ""], Form()
    ] = "",
    reason: Reason = "",
) -> Response:
    gate = visit.gate
    gate.require_operator()
    with gate.reading() as reader:
        current = entry(reader, id)
    try:
        # It may have been tried again since, and what they found out is about an earlier attempt.
        if current.version != version:
            raise NotAllowed(f"action {id} has changed since you looked; this is how it stands now")
        if not verb:
            raise InvalidInput("choose whether it was sent")
        if verb == "cancel":
            gate.cancel(id, typed(reason))
        elif verb == "reverse":
            gate.operate(operations.reverse(typed(reason)), id)
        elif verb == "close":
            gate.operate(operations.close(gate.principal.actor, typed(reason)), id)
        elif verb == "retry":
            gate.operate(operations.retry(typed(reason)), id)
        else:
            gate.operate(operations.resolve(verb == "sent", typed(reason)), id)
    except REFUSALS as refusal:
        return show_action(visit, id, refusal, reason)
    return visit.go("attention", [id])
