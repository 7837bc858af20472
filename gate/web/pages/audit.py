"""Downloading the audit record, and one action's receipt."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from typing import TextIO
from urllib.parse import quote

from fastapi import Response
from fastapi.responses import StreamingResponse

from gate.authorized.audit import Layout, export, receipt, require_right_to_export
from gate.web.pages.frame import READS, REFUSALS, Visit, Visiting
from gate.web.routing import page_router
from outbox.errors import OutboxError
from outbox.store.queries.actions import Selection
from outbox.text.times import PastMoment
from outbox.text.validation import Model, validate

router = page_router()

_FILTERS = ("tenant", "destination", "agent", "case", "about")
_TYPES = {"csv": "text/csv", "jsonl": "application/jsonl"}
_PIECE = 2**16


class _Period(Model):
    since: PastMoment | None = None
    until: PastMoment | None = None


@router.api_route("/audit", methods=READS, name="audit")
def audit(visit: Visiting, format: Layout | None = None) -> Response:
    require_right_to_export(visit.gate)
    if not format:
        return _show(visit)
    with ExitStack() as stack:
        # Whole before any of it leaves, since half would pass for the record.
        file = stack.enter_context(tempfile.TemporaryFile("w+", encoding="utf-8", newline=""))
        try:
            period = validate(_Period, _given(visit, "since", "until"))
            selection = validate(Selection, _given(visit, *_FILTERS))
            export(visit.gate, file, format, selection, period.since, period.until)
        except REFUSALS as refusal:
            return _show(visit, refusal)
        headers = {
            "Content-Disposition": f'attachment; filename="outbox-audit.{format}"',
            "Content-Length": str(file.tell()),
        }
        stack.pop_all()
    return StreamingResponse(_pieces(file), 200, headers, _TYPES[format])


@router.api_route("/actions/{id}/receipt", methods=READS, name="receipt")
def download_receipt(visit: Visiting, id: str) -> Response:
    text = receipt(visit.gate, id)
    headers = {"Content-Disposition": f'attachment; filename="receipt-{quote(id, safe="")}.txt"'}
    return Response(text, 200, headers, "text/plain")


def _show(visit: Visit, refusal: OutboxError | None = None) -> Response:
    given = _given(visit, "since", "until", *_FILTERS)
    return visit.show("audit.html", refusal=refusal, filters=_FILTERS, given=given)


def _given(visit: Visit, *names: str) -> dict[str, str]:
    query = visit.request.query_params
    return {name: query[name] for name in names if query.get(name)}


def _pieces(file: TextIO) -> Iterator[str]:
    with file:
        file.seek(0)
        while piece := file.read(_PIECE):
            yield piece
