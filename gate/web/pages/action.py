"""One action: looking at it, and deciding it."""

from typing import Annotated, Literal

from fastapi import Form, Response

from gate.review.shown import Shown, approved_first
from gate.web.html import wording
from gate.web.pages.frame import READS, REFUSALS, Visit, Visiting, typed
from gate.web.routing import page_router
from gate.web.views.action_detail import action_detail, relatives
from gate.web.views.action_row import entries
from gate.web.views.next_action import next_action
from gate.web.views.run_records import origins
from gate.web.views.team import colleagues
from outbox.errors import NotAllowed, OutboxError

router = page_router()

Revision = Annotated[int, Form(ge=1, lt=2**31)]
Reason = Annotated[str, Form()]


@router.api_route("/actions/{id}", methods=READS, name="action")
def action(visit: Visiting, id: str) -> Response:
    return show_action(visit, id)


@router.post("/actions/{id}")
def decide(
    visit: Visiting,
    id: str,
    verb: Annotated[Literal["approve", "reject", "withdraw"], Form()],
    revision: Revision,
    why_digest: Annotated[str, Form()] = "",
    reason: Reason = "",
    then: Literal["list", "next"] = "list",
) -> Response:
    gate = visit.gate
    with gate.reading() as reader:  # First, while this action still has its place in the list.
        onward = next_action(reader, visit.back, id) if then == "next" else None
    try:
        if verb == "withdraw":
            gate.withdraw(id, revision, typed(reason))
            return visit.go("action", id=id, back=visit.back.query())
        [decided] = gate.decide(verb, [Shown(id, revision, why_digest)], typed(reason))
        if first := approved_first(decided, gate.principal.name):
            raise NotAllowed(f"{first} approved action {id} first, so your vote wasn't counted")
    except REFUSALS as refusal:
        return show_action(visit, id, refusal, reason)
    if onward:
        return visit.go("action", [id], id=onward, back=visit.back.query())
    return visit.go("queue", [id], **visit.back.parameters())


@router.post("/actions/{id}/duplicate", name="duplicate")
def duplicate(
    visit: Visiting, id: str, of: Annotated[str, Form()], revision: Revision, reason: Reason = ""
) -> Response:
    try:
        visit.gate.mark_duplicate(id, revision, of, typed(reason))
    except REFUSALS as refusal:
        return show_action(visit, id, refusal, reason)
    return visit.go("queue", [id], **visit.back.parameters())


@router.post("/actions/{id}/clear-likeness", name="clear_likeness")
def clear_likeness(
    visit: Visiting, id: str, of: Annotated[str, Form()], reason: Reason = ""
) -> Response:
    try:
        visit.gate.clear_likeness(of, typed(reason))
    except REFUSALS as refusal:
        return show_action(visit, id, refusal, reason)
    return visit.go("action", id=id, back=visit.back.query())


def show_action(
    visit: Visit, id: str, refusal: OutboxError | None = None, reason: str = ""
) -> Response:
    with visit.gate.reading() as reader:
        if not (found := next(iter(entries(reader, [id])), None)):
            return _show_pruned(visit, id)
        about, related = action_detail(reader, found), relatives(reader, found)
        its_runs, people = origins(reader, found), colleagues(reader, [found])
    known = [entry for group in related.values() for entry in group.entries]
    known += [earlier for earlier, _ in about.may_repeat]
    return visit.show(
        "action.html",
        refusal=refusal,
        known=[*known, about.like] if about.like else known,
        entry=found,
        detail=about,
        relatives=related,
        origins=its_runs,
        colleagues=people,
        records=visit.request.app.state.context.about([found.action]),
        events=visit.gate.events(id),
        reason=reason,
    )


def _show_pruned(visit: Visit, id: str) -> Response:
    """Show what remains of a pruned action, since an old notice may still link to it."""
    remains = visit.gate.get(id)
    page = visit.show("pruned.html", action=remains, state_words=wording.STATES[remains.state])
    page.status_code = 410
    return page
