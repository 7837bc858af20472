"""What the built-in destinations that speak HTTP have in common."""

from typing import Annotated

from pydantic import Field

from outbox.plugins.destination import Destination
from outbox.plugins.outcomes import MayHaveArrived, Outcome, Refused
from relay import http


class OverHttp(Destination):
    reports_departure = True

    not_sent_statuses: tuple[Annotated[int, Field(ge=300, le=599)], ...] = ()

    def as_promised(self, reply: http.Reply, outcome: Outcome) -> Outcome:
        """The reply's usual outcome, unless the operator vouches that its status has no effect."""
        if reply.status in self.not_sent_statuses and isinstance(outcome, MayHaveArrived | Refused):
            return http.not_taken(reply, outcome.code, outcome.detail)
        return outcome
