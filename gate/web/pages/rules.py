"""Which rules ask for reviews, and what people made of them."""

from datetime import timedelta
from typing import Literal

from fastapi import Response

from gate.policy import findings
from gate.policy.report import make_report
from gate.web.pages.frame import READS, Visiting
from gate.web.routing import page_router
from outbox.text.times import parse_moment

router = page_router()


@router.api_route("/rules", methods=READS, name="rules")
def rules(visit: Visiting, over: Literal["7d", "30d", "all"] = "all") -> Response:
    since = None if over == "all" else parse_moment(over)
    with visit.gate.reading() as reader:
        report = make_report(reader.connection, reader.principal.conditions(), since)
    return visit.show(
        "rules.html", report=report, over=over, findings=findings, timedelta=timedelta
    )
