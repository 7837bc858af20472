"""The pauses, as a relay's claims meet them."""

from dataclasses import dataclass

from outbox.store.actions.pauses import ANY, Pause


@dataclass(frozen=True, slots=True)
class Brakes:
    """The pauses on one destination. In `stopped` and `probing`, ANY stands for all tenants."""

    stopped: set[str]
    probing: dict[str, Pause]

    @classmethod
    def on(cls, destination: str, wide_or_breakers: list[Pause]) -> "Brakes":
        brakes = cls(set(), {})
        for pause in wide_or_breakers:
            if pause.scope.destination not in (ANY, destination):
                continue
            if pause.wants_probe:
                brakes.probing[pause.scope.tenant] = pause
            else:
                brakes.stopped.add(pause.scope.tenant)
        return brakes

    @property
    def stop_everything(self) -> bool:
        return ANY in self.stopped

    def breaker_for(self, tenant: str) -> Pause | None:
        return self.probing.get(ANY) or self.probing.get(tenant)
