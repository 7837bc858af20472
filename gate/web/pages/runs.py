"""A run's timeline, and one entry of it in full."""

from typing import Annotated

from fastapi import Query, Response

from gate.web.pages.frame import READS, Visiting
from gate.web.routing import page_router
from gate.web.views import run_records
from outbox.errors import NotFound
from outbox.runs.views.timeline import escalations
from outbox.store.schema.tables import runs

router = page_router()

Number = Annotated[int, Query(ge=0, lt=2**31)]


@router.api_route("/runs/{id}", methods=READS, name="run")
def run(visit: Visiting, id: str, after: Number = 0) -> Response:
    with visit.gate.reading() as reader:
        found = run_records.visible_run(reader, id)
        lines = run_records.lines(reader, found.ref, after)
        stuck = escalations(reader.connection, runs.c.ref == found.ref, limit=1)
    return visit.show(
        "run.html",
        known=[line.action for line in lines if line.action],
        run=found,
        lines=lines,
        escalation=next(iter(stuck), None),
        after=after,
        size=run_records.PAGE,
        last=run_records.page_start(found.length),
    )


@router.api_route("/runs/{id}/entry", methods=READS, name="run_entry")
def run_entry(visit: Visiting, id: str, number: Number) -> Response:
    with visit.gate.reading() as reader:
        found = run_records.visible_run(reader, id)
        lines = run_records.lines(reader, found.ref, number - 1, in_full=True)
    if not lines or lines[0].row.number != number:
        raise NotFound(f"this run has no entry {number}")
    after = run_records.page_start(number)
    return visit.show("run_entry.html", run=found, line=lines[0], after=after)
