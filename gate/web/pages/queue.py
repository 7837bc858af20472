"""The list of actions."""

from fastapi import Response

from gate.web.pages.frame import READS, Visiting
from gate.web.routing import page_router
from gate.web.views import lists
from gate.web.views.filters import DUE_OPTIONS, SORT_OPTIONS, STATE_OPTIONS, ListFilter
from outbox.store.search.catch_up import catch_up

router = page_router()


@router.api_route("/", methods=READS, name="queue")
def queue(visit: Visiting) -> Response:
    choice = ListFilter.read(visit.request.query_params)
    is_whole = not choice.needs_index or catch_up(visit.gate.engine)
    with visit.gate.reading() as reader:
        page = lists.page(reader, choice)
        suggestions = lists.suggestions(reader, page.entries)
    return visit.show(
        "queue.html",
        choice=choice,
        page=page,
        suggestions=suggestions,
        state_options=STATE_OPTIONS,
        sort_options=SORT_OPTIONS,
        due_options=DUE_OPTIONS,
        is_whole=is_whole,
    )
