"""The list of actions."""

from fastapi import Response

from gate.web.pages.frame import READS, Visiting
from gate.web.routing import page_router
from gate.web.views import lists
from gate.web.views.filters import STATE_OPTIONS, ListFilter
from gate.web.views.search import LATEST

router = page_router()


@router.api_route("/", methods=READS, name="queue")
def queue(visit: Visiting) -> Response:
    choice = ListFilter.read(visit.request.query_params)
    with visit.gate.reading() as reader:
        page = lists.page(reader, choice)
        suggestions = lists.suggestions(reader, page.entries)
    return visit.show(
        "queue.html",
        choice=choice,
        page=page,
        suggestions=suggestions,
        state_options=STATE_OPTIONS,
        searched=LATEST,
    )
