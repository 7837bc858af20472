"""The states of actions, for a list that no longer finds them on its page."""

from fastapi import Response
from fastapi.responses import JSONResponse

from gate.web.pages.frame import READS, Visiting
from gate.web.routing import page_router
from gate.web.views.action_row import MOST_AT_ONCE, entries

router = page_router()


@router.api_route("/row-states", methods=READS, name="row_states")
def row_states(visit: Visiting, ids: str = "") -> Response:
    with visit.gate.reading() as reader:
        found = entries(reader, ids.split(".")[:MOST_AT_ONCE])
    return JSONResponse(
        {
            entry.action.id: {
                "reference": entry.reference,
                "state": entry.action.state,
                "words": entry.state_words,
                "isUndecided": entry.is_undecided,
                "isOpen": entry.is_open,
            }
            for entry in found
        }
    )
