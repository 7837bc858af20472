"""The reviewers and their roles, where an operator gives somebody a role until a date."""

from datetime import date
from typing import Annotated

from fastapi import Form, Response

from gate.access import covers
from gate.access.principal import VIEWER
from gate.authorized import team
from gate.web.pages.frame import READS, REFUSALS, Visit, Visiting
from gate.web.routing import page_router
from outbox.errors import InvalidInput, OutboxError
from outbox.text.times import parse_date

router = page_router()

Text = Annotated[str, Form()]


@router.api_route("/team", methods=READS, name="team")
def show_team(visit: Visiting) -> Response:
    return _show(visit)


@router.post("/team")
def give(visit: Visiting, name: Text = "", role: Text = "", last_day: Text = "") -> Response:
    try:
        team.give_cover(visit.gate, name, role, _day(last_day))
    except REFUSALS as refusal:
        return _show(visit, refusal, name=name, role=role, last_day=last_day)
    return visit.go("team")


@router.post("/team/take-back", name="take_back")
def take_back(visit: Visiting, name: Text = "", role: Text = "") -> Response:
    try:
        team.take_back_cover(visit.gate, name, role)
    except REFUSALS as refusal:
        return _show(visit, refusal)
    return visit.go("team")


def _day(text: str) -> date:
    try:
        return parse_date(text)
    except ValueError as problem:
        raise InvalidInput(f"Last day: {problem}") from None


def _show(visit: Visit, refusal: OutboxError | None = None, **entered: str) -> Response:
    visit.gate.require_operator()
    me = visit.gate.principal
    with visit.gate.reading() as reader:
        connection = reader.connection
        people, running = team.managed_by(connection, me), covers.running_covers(connection)
        roles, today = team.roles_to_give(connection), covers.today(connection)
        may_give = team.is_lasting_operator(connection, me)
    return visit.show(
        "team.html",
        refusal=refusal,
        people=people,
        candidates=[one.name for one in people if one.name != me.name and VIEWER not in one.roles],
        covers=running,
        roles=roles,
        may_give=may_give,
        today=today,
        latest=today + covers.LONGEST,
        entered=entered,
    )
