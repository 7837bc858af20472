"""What all the workers of one running relay share."""

from dataclasses import dataclass

from outbox.model.actor import Actor
from outbox.plugins.destinations import Destinations
from relay.database import Database


@dataclass(frozen=True, slots=True)
class Context:
    relay: Actor
    database: Database
    destinations: Destinations
    installation: str  # its id as the relay started, which goes into every idempotency key
