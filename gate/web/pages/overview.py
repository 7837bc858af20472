"""How the outbox stands, and the switch that pauses it."""

from typing import Annotated, Any, Literal

from fastapi import Form, Response

from gate.web.pages.action import Reason
from gate.web.pages.frame import READS, REFUSALS, Visit, Visiting, typed
from gate.web.routing import page_router
from gate.web.views import deliveries
from gate.web.views.health import backlog, destinations
from outbox.store.queries.counts import OUTSTANDING

router = page_router()

Named = Annotated[str, Form()]


@router.api_route("/overview", methods=READS, name="overview")
def overview(visit: Visiting, over: deliveries.Period = "day") -> Response:
    return _show(visit, over, form={})


@router.post("/overview")
def switch(
    visit: Visiting,
    verb: Annotated[Literal["pause", "resume"], Form()],
    destination: Named = "",
    agent: Named = "",
    tenant: Named = "",
    reason: Reason = "",
) -> Response:
    names = {"destination": destination, "agent": agent, "tenant": tenant}
    scope = {what: name or None for what, name in names.items()}
    try:
        if verb == "pause":
            visit.gate.pause(**scope, reason=typed(reason))
        else:
            visit.gate.resume(**scope)
    except REFUSALS as refusal:
        return _show(visit, "day", refusal=refusal, form=names | {"reason": reason})
    return visit.go("overview")


def _show(visit: Visit, over: deliveries.Period, **context: Any) -> Response:
    gate = visit.gate
    status = gate.status(OUTSTANDING)
    with gate.reading() as reader:
        chart = deliveries.chart(reader, over)
        lately = deliveries.lately(reader)
    # Somebody who is limited to tenants learns only of the destinations that those use.
    configured = gate.config.destinations if gate.principal.tenants is None else ()
    return visit.show(
        "overview.html",
        backlog=backlog(status.counts),
        chart=chart,
        over=over,
        destinations=destinations(configured, status, lately),
        relays=status.relays,
        **context,
    )
