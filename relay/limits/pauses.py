"""The pauses, as a relay's claims meet them."""

from dataclasses import dataclass

from outbox.store.actions.pauses import ANY, Pause, Scope


@dataclass(slots=True)
class Brakes:
    """The pauses on one destination. In `stopped` and `probing`, ANY stands for all tenants."""

    stopped: set[str]
    probing: dict[str, Pause]
    only_notices: bool = False  # Everything else is paused.

    @classmethod
    def on(cls, destination: str, wide: list[Pause]) -> "Brakes":
        brakes = cls(set(), {})
        brakes.add(destination, wide)
        return brakes

    def add(self, destination: str, wide_or_breakers: list[Pause]) -> None:
        for one in wide_or_breakers:
            if one.scope.destination not in (ANY, destination):
                continue
            if one.scope == Scope():
                self.only_notices = True
            elif one.wants_probe:
                self.probing[one.scope.tenant] = one
            else:
                self.stopped.add(one.scope.tenant)

    @property
    def stop_everything(self) -> bool:
        return ANY in self.stopped

    def breaker_for(self, tenant: str) -> Pause | None:
        return self.probing.get(ANY) or self.probing.get(tenant)
