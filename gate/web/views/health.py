"""Each destination, summed up for the overview."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from gate.access.principal import Principal
from gate.web.views.backlog import Backlog
from gate.web.views.deliveries import Lately
from outbox.store.actions.pauses import ANY, Pause, Scope
from outbox.store.queries.relays import RelayRecord

_FAILING_AFTER = 3

Sign = tuple[Literal["good", "warn", "bad", "plain"], str]


@dataclass(frozen=True, slots=True)
class Health:
    name: str
    backlog: Backlog
    lately: Lately
    obstacles: list[Sign]  # what keeps it from being tried, which never hides how attempts went

    @property
    def verdict(self) -> Sign:
        lately = self.lately
        if not lately.attempts:
            return "plain", "Quiet"
        if lately.in_a_row >= min(_FAILING_AFTER, lately.attempts):
            return "bad", "Failing"
        if lately.troubled:
            return "warn", f"Trouble with {lately.troubled} of the last {lately.attempts}"
        return "good", "Working"


def obstacles(
    name: str,
    principal: Principal,
    backlog: Backlog,
    pauses: Sequence[Pause],
    relays: Sequence[RelayRecord],
) -> Iterator[Sign]:
    here = [pause for pause in pauses if pause.scope.destination in (name, ANY)]
    if paused := _extent([one.scope for one in here if not one.probe_at], principal, backlog):
        yield "warn", paused.format("Paused")
    if resting := _extent([one.scope for one in here if one.probe_at], principal, backlog):
        yield "bad", resting.format("Resting")
    if not any(relay.is_at_work and name in relay.destinations for relay in relays):
        yield "warn", "No relay"


def _extent(scopes: Sequence[Scope], principal: Principal, backlog: Backlog) -> str | None:
    """Say how much of a destination these pauses stop, as far as this person is concerned."""
    tenants = {scope.tenant for scope in scopes if scope.agent == ANY}
    if ANY in tenants or (principal.tenants and tenants >= set(principal.tenants)):
        return "{}"
    if any(scope.destination or backlog.within(scope).stage("unsent").count for scope in scopes):
        return "{} for some"
    return None
