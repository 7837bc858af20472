"""How the outbox stands, and the switch that pauses it."""

from collections.abc import Mapping
from typing import Annotated, Literal

from fastapi import Form, Response

from gate.admin.brake import NearMiss, count_covered
from gate.authorized.pauses import near_miss, pause, resume, their_pauses
from gate.web.pages.action import Reason
from gate.web.pages.frame import READS, REFUSALS, Visit, Visiting, typed
from gate.web.routing import page_router
from gate.web.views import deliveries
from gate.web.views.backlog import backlog
from gate.web.views.deliveries import Lately
from gate.web.views.health import Health, obstacles
from outbox.errors import InvalidInput, OutboxError
from outbox.store.actions.pauses import Scope
from outbox.store.queries.relays import known_relays

router = page_router()

Named = Annotated[str, Form()]


@router.api_route("/overview", methods=READS, name="overview")
def overview(
    visit: Visiting,
    over: deliveries.Period = "day",
    paused: bool = False,
    destination: str = "",
    agent: str = "",
    tenant: str = "",
) -> Response:
    return _show(visit, over, just_paused=Scope(destination, agent, tenant) if paused else None)


@router.post("/overview")
def switch(
    visit: Visiting,
    verb: Annotated[Literal["pause", "pause_as_typed", "resume"], Form()],
    destination: Named = "",
    agent: Named = "",
    tenant: Named = "",
    reason: Reason = "",
) -> Response:
    names = {"destination": destination, "agent": agent, "tenant": tenant}
    scope, form = {what: name or None for what, name in names.items()}, names | {"reason": reason}
    try:
        if verb == "resume":
            resume(visit.gate, **scope)
            return visit.go("overview")
        # A pause on a misspelt name stops nothing, while it looks as if it did.
        if verb == "pause" and (miss := near_miss(visit.gate, **scope)):
            return _show(visit, refusal=InvalidInput(str(miss)), form=form, miss=miss)
        pause(visit.gate, **scope, reason=typed(reason))
    except REFUSALS as refusal:
        return _show(visit, refusal=refusal, form=form)
    return visit.go("overview", paused=1, **names)


def _show(
    visit: Visit,
    over: deliveries.Period = "day",
    *,
    refusal: OutboxError | None = None,
    form: Mapping[str, str] | None = None,
    miss: NearMiss | None = None,
    just_paused: Scope | None = None,
) -> Response:
    gate, me = visit.gate, visit.gate.principal
    pauses, held = their_pauses(gate), None
    with gate.reading() as reader:
        chart, outstanding = deliveries.chart(reader, over), backlog(reader)
        lately, relays = deliveries.lately(reader, chart.now), known_relays(reader.connection)
        # Only one that is in force, so that no link can make the page claim a pause.
        if just_paused and any(one.scope == just_paused and not one.probe_at for one in pauses):
            held = count_covered(reader.connection, just_paused, *me.conditions())
    # Somebody who is limited to tenants learns only of the destinations that those use.
    names = {*lately, *outstanding.names("destination")}
    if me.tenants is None:
        names.update(gate.config.destinations)
    elif names:
        relays = [relay for relay in relays if not names.isdisjoint(relay.destinations)]
    destinations = []
    for name in sorted(names):
        own = outstanding.within(Scope(name))
        signs = list(obstacles(name, me, own, pauses, relays))
        destinations.append(Health(name, own, lately.get(name, Lately()), signs))
    return visit.show(
        "overview.html",
        refusal=refusal,
        backlog=outstanding,
        chart=chart,
        over=over,
        destinations=destinations,
        relays=relays,
        form=form or {},
        miss=miss,
        just_paused=just_paused,
        held=held,
    )
