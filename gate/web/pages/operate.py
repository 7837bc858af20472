"""Cancelling, retrying or resolving all that a filter matches: a plan, then its confirmation."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import Form, Response

from gate.admin import bulk, operations
from gate.review.confirmation import TOKEN, token_of
from gate.web.html import wording
from gate.web.pages.action import Reason
from gate.web.pages.frame import READS, REFUSALS, Visit, Visiting, typed
from gate.web.routing import page_router
from gate.web.views.action_row import entries
from outbox.errors import InvalidInput, OutboxError
from outbox.model.states import QUEUED, State
from outbox.store.queries.actions import Selection
from outbox.text.validation import validate

router = page_router()

DeedName = Literal["cancel", "retry", "give_up", "sent", "not_sent"]

_FILTERS = ("destination", "agent", "tenant", "kind", "case", "about", "since")
_LISTED = 20


@dataclass(frozen=True, slots=True)
class Deed:
    words: str
    button: str
    states: tuple[State, ...]
    effect: str


_DEEDS: dict[DeedName, Deed] = {
    "cancel": Deed(
        "Cancel unsent actions",
        "Cancel {}",
        (*QUEUED, "sending"),  # It is too late for an attempt under way, but not for the next.
        "Whatever waits for them is cancelled with them. One that is being sent may still arrive.",
    ),
    "retry": Deed(
        "Retry failed actions",
        "Retry {}",
        ("failed",),
        "Each goes through the rules and any approval again, and may then be sent at once.",
    ),
    "give_up": Deed(
        "Cancel failed actions",
        "Cancel {}",
        ("failed",),
        "Whatever waits for them is cancelled with them.",
    ),
    "sent": Deed(
        "Resolve unknown actions as sent",
        "Resolve {} as sent",
        ("unknown",),
        "Nothing checks your word. None is sent again, and whatever waits for them goes ahead.",
    ),
    "not_sent": Deed(
        "Resolve unknown actions as not sent",
        "Resolve {} as not sent",
        ("unknown",),
        "Nothing checks your word. They can then be retried, so any that did arrive happens twice.",
    ),
}


@router.api_route("/operate", methods=READS, name="operate")
def plan(visit: Visiting, deed: DeedName = "retry") -> Response:
    visit.gate.require_operator()
    return _show(visit, deed)


@router.post("/operate")
def confirm(
    visit: Visiting,
    deed: DeedName = "retry",
    token: Annotated[str, Form()] = "",
    reason: Reason = "",
) -> Response:
    visit.gate.require_operator()
    try:
        if not TOKEN.fullmatch(token):
            raise InvalidInput("look at the actions that match first, and then confirm them")
        operation = _operation(visit, deed, typed(reason))
        outcome = visit.gate.operate_on_all(operation, _selection(visit, deed), token)
    except REFUSALS as refusal:
        return _show(visit, deed, refusal, reason)
    return visit.show(
        "operated.html",
        states={wording.STATES[state]: count for state, count in outcome.states.most_common()},
        refused=list(outcome.refused.values()),
        again={"deed": deed, **_filters(visit)},
    )


def _show(
    visit: Visit, deed: DeedName, refusal: OutboxError | None = None, reason: str = ""
) -> Response:
    try:
        chosen = visit.gate.choose(_selection(visit, deed))
    except REFUSALS as problem:
        chosen, refusal = [], problem
    with visit.gate.reading() as reader:
        first = entries(reader, [row.id for row in chosen[:_LISTED]])
    piles = Counter((row.destination, row.tenant, wording.STATES[row.state]) for row in chosen)
    return visit.show(
        "operate.html",
        refusal=refusal,
        reason=reason,
        deeds=_DEEDS,
        deed=deed,
        filters=_filters(visit),
        total=len(chosen),
        piles=piles.most_common(),
        first=first,
        token=token_of(bulk.marks(chosen, _operation(visit, deed, None))),
    )


def _filters(visit: Visit) -> dict[str, str]:
    return {name: visit.request.query_params.get(name, "") for name in _FILTERS}


def _selection(visit: Visit, deed: DeedName) -> Selection:
    given = {name: value for name, value in _filters(visit).items() if value}
    return validate(Selection, {"state": _DEEDS[deed].states, **given})


def _operation(visit: Visit, deed: DeedName, reason: str | None) -> operations.Operation:
    if deed in ("cancel", "give_up"):
        return operations.cancel_in_bulk(visit.gate.principal.actor, reason)
    if deed == "retry":
        return operations.retry(reason)
    return operations.resolve(deed == "sent", reason)
