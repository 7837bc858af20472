"""Allowing more actions like one, and the list of what has been allowed."""

from datetime import timedelta
from typing import Annotated

from fastapi import Form, Response
from starlette.datastructures import FormData

from gate.review.shown import Shown
from gate.review.standing import Wanted, offer, payload_of
from gate.triage.coverage import fields_of
from gate.web.html import wording
from gate.web.pages.action import Reason, Revision, show_action
from gate.web.pages.frame import READS, REFUSALS, Visit, Visiting, WholeForm, typed
from gate.web.routing import page_router
from gate.web.views.action_row import entry
from gate.web.views.amounts import read_amount, written_amount
from outbox.errors import InvalidInput, OutboxError
from outbox.payloads.base import Payload
from outbox.payloads.money import Money
from outbox.text.numbers import parse_plain_number
from outbox.text.validation import validate

router = page_router()

Text = Annotated[str, Form()]
_HOURS = (1, 8, 24, 7 * 24, 30 * 24)


@router.api_route("/actions/{id}/allow-more", methods=READS, name="allow_more")
def form(visit: Visiting, id: str) -> Response:
    return _form(visit, id, FormData())


@router.post("/actions/{id}/allow-more")
def allow(
    visit: Visiting,
    id: str,
    revision: Revision,
    entered: WholeForm,
    why_digest: Text = "",
    step: Text = "",
    confirm: Text = "",
    reason: Reason = "",
) -> Response:
    if step == "back":
        return _form(visit, id, entered)
    gate, shown = visit.gate, Shown(id, revision, why_digest)
    try:
        with gate.reading(id) as reader:
            found = entry(reader, id)
        wanted = _wanted(payload_of(found.row), entered)
        if step == "allow":
            gate.allow_more(shown, wanted, typed(reason), confirm=confirm)
            return visit.go("standing_approvals", [id])
        preview = gate.allow_more(shown, wanted, typed(reason), dry_run=True)
    except REFUSALS as refusal:
        return _form(visit, id, entered, refusal)
    kept = {name: one for name, one in entered.items() if name not in ("csrf", "step", "confirm")}
    return visit.show("allow_check.html", entry=found, one=preview, kept=kept, place=wording.place)


@router.api_route("/standing-approvals", methods=READS, name="standing_approvals")
def show_all(visit: Visiting) -> Response:
    found = sorted(visit.gate.standing_approvals(ended=True), key=lambda one: bool(one.ended))
    return visit.show("standing_approvals.html", found=found, place=wording.place)


@router.post("/standing-approvals/{id}/revoke", name="revoke_standing")
def revoke(visit: Visiting, id: str) -> Response:
    visit.gate.revoke_standing_approval(id)
    return visit.go("standing_approvals")


def _form(visit: Visit, id: str, entered: FormData, refusal: OutboxError | None = None) -> Response:
    visit.gate.principal.require_more_than_viewer()
    try:
        with visit.gate.reading(id) as reader:
            found = entry(reader, id)
            most = offer(reader.connection, found.row, visit.gate.principal.actor)
        payload = payload_of(found.row)
    except REFUSALS as problem:
        return show_action(visit, id, problem)
    if entered and entered.get("revision") != str(found.row.revision):
        entered = FormData()  # Its choices go by position, among another revision's fields.
    times = [time for hours in _HOURS if (time := timedelta(hours=hours)) < most.longest]
    is_money = isinstance(payload, Money)
    return visit.show(
        "allow.html",
        refusal=refusal,
        entry=found,
        offer=most,
        times={f"{one.total_seconds()}s": wording.window(one) for one in (*times, most.longest)},
        fields=fields_of(payload),
        currency=getattr(payload, "currency", None) if is_money else None,
        written_amount=written_amount,
        entered=entered,
        place=wording.place,
    )


def _wanted(payload: Payload, entered: FormData) -> Wanted:
    """Read the form. Fields go by their positions, since a browser may respell an agent's names."""
    caps: dict[str, int | float] = {}
    free = []
    for number, field in enumerate(fields_of(payload)):
        how, cap = entered.get(f"how:{number}"), str(entered.get(f"cap:{number}", ""))
        if how == "free":
            free.append(field.path)
        elif how == "cap" and isinstance(payload, Money) and field.path == "amount":
            caps[field.path] = read_amount(cap, payload.currency)
        elif how == "cap":
            caps[field.path] = _number(cap, wording.place(field.path))
    uses = _number(str(entered.get("uses", "")), "How many more", places=0)
    return validate(
        Wanted, {"lasts": entered.get("lasts"), "uses": uses, "caps": caps, "free": free}
    )


def _number(text: str, name: str, places: int | None = None) -> int | float:
    try:
        return parse_plain_number(text, places)
    except ValueError as problem:
        raise InvalidInput(f"{name}: {problem}") from None
