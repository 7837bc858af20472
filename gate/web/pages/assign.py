"""Assigning one action from its page, or the ticked ones from a list."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal

from fastapi import Form, Response

from gate.authorized import team
from gate.web.pages.action import show_action
from gate.web.pages.frame import READS, REFUSALS, Visit, Visiting
from gate.web.routing import page_router
from gate.web.views.action_row import MOST_AT_ONCE, entries
from gate.web.views.team import colleagues
from outbox.errors import InvalidInput, OutboxError

router = page_router()

_TICKED_ID = re.compile(r"([a-z2-7]{1,64})@")

Text = Annotated[str, Form()]
Whom = Annotated[Literal["me", "chosen", "nobody"], Form()]


@router.post("/actions/{id}/assign", name="assign_one")
def assign_one(
    visit: Visiting, id: str, whom: Whom = "chosen", to: Text = "", was: Text = "", draft: Text = ""
) -> Response:
    """`draft` is the reason that they were typing for their decision, which is only shown again."""
    try:
        team.assign(visit.gate, {id: was or None}, _assignee(visit, whom, to))
    except REFUSALS as refusal:
        return show_action(visit, id, refusal, draft)
    if draft:
        return show_action(visit, id, reason=draft)
    return visit.go("action", id=id, back=visit.back.query())


@router.api_route("/assign", methods=READS, name="assign")
def choose(visit: Visiting) -> Response:
    fields = visit.request.query_params.multi_items()
    ticks = " ".join(value for name, value in fields if name.startswith("action"))
    return _show(visit, _few(_TICKED_ID.findall(ticks)))


@router.post("/assign")
def assign(
    visit: Visiting,
    action: Annotated[list[str], Form()],
    whom: Whom = "chosen",
    to: Text = "",
) -> Response:
    """Each `action` is an id, then `@` and the assignee that the page showed."""
    seen = {id: was or None for id, _, was in (one.partition("@") for one in _few(action))}
    try:
        team.assign(visit.gate, seen, _assignee(visit, whom, to))
    except REFUSALS as refusal:
        return _show(visit, list(seen), refusal)
    return visit.go("queue", **visit.back.parameters())


def _assignee(visit: Visit, whom: str, to: str) -> str | None:
    if whom == "chosen" and not to:
        raise InvalidInput("choose a colleague to assign it to")
    return {"me": visit.gate.principal.name, "chosen": to}.get(whom)


def _few(given: list[str]) -> list[str]:
    if len(given) > MOST_AT_ONCE:
        raise InvalidInput(f"at most {MOST_AT_ONCE} actions can be assigned at once")
    return given


def _show(visit: Visit, ids: Sequence[str], refusal: OutboxError | None = None) -> Response:
    with visit.gate.reading(*ids) as reader:
        found = entries(reader, ids)
        waiting = [entry for entry in found if entry.is_undecided]
        people = colleagues(reader, waiting)
    return visit.show(
        "assign.html",
        refusal=refusal,
        known=found,
        chosen=waiting,
        left_out=len(found) - len(waiting),
        colleagues=people,
    )
