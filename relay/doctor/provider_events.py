"""How each destination hears of a failure that comes after delivery."""

from collections.abc import Iterator

from outbox.config.loader import Config
from outbox.plugins.provider_events import TakesEvents


def late_failures(config: Config) -> Iterator[str]:
    for name, table in config.settings.destinations.items():
        if not issubclass(kind := config.destinations.type_of(name), TakesEvents):
            continue
        route = f"{config.inbox.address}/events/{name}"
        if kind.look_again is TakesEvents.look_again:
            otherwise = "a bounce goes unnoticed"
        else:
            otherwise = "refunds are looked at again, and other late failures go unnoticed"
        if table.get("events_secret"):
            yield f"{name} takes its provider's events at {route}."
        elif table.get("per_tenant"):
            yield (
                f"{name} takes events at {route}/TENANT for each tenant with an `events_secret`. "
                f"For the others, {otherwise}."
            )
        else:
            yield f"{name} has no `events_secret`, so {otherwise}. Its events would go to {route}."
