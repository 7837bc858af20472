"""The list of actions."""

from fastapi import Response

from gate.web.pages.frame import READS, Visiting
from gate.web.routing import page_router
from gate.web.views import lists
from gate.web.views.filters import STATE_OPTIONS, Choice
from gate.web.views.search import LATEST
from outbox.store.connections.engines import reading

router = page_router()


@router.api_route("/", methods=READS, name="queue")
def queue(visit: Visiting) -> Response:
    choice, principal = Choice.read(visit.request.query_params), visit.desk.principal
    with reading(visit.desk.gate.engine) as connection:
        page = lists.page(connection, principal, choice)
        suggestions = lists.suggestions(connection, principal, page.entries)
    return visit.show(
        "queue.html",
        choice=choice,
        page=page,
        suggestions=suggestions,
        state_options=STATE_OPTIONS,
        searched=LATEST,
    )
