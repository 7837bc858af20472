"""Opening a run as a person or a relay, to answer its escalation or to roll it back."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

import sqlalchemy as sa
from sqlalchemy.util import greenlet_spawn

from outbox.errors import InvalidInput, NotAllowed
from outbox.model.actor import Actor
from outbox.payloads.encoding import DEFAULT_MAX_PAYLOAD_BYTES
from outbox.runs.model.options import Opening
from outbox.runs.run import Run
from outbox.store.connections.caller_transaction import repair_sqlite_savepoints
from outbox.store.proposals.operations import Operations
from outbox.store.sql.home import engine_for

if TYPE_CHECKING:
    from outbox.config.loader import Config

T = TypeVar("T")


def as_operator(
    engine: sa.Engine,
    id: str,
    *,
    by: str,
    tenant: str | None = None,
    take_over: bool = False,
    schema: str | None = None,
) -> Run:
    """Open a run as a person, to recover it or roll it back.

    The name is self-declared, as on the command line. The agent's role can't write under it.
    """
    if not isinstance(engine, sa.Engine):
        raise InvalidInput(f"engine: expected a synchronous Engine, got {type(engine).__name__}")
    opening = Opening.of(id, {"tenant": tenant, "take_over": take_over})
    engine = engine_for(engine, schema)
    return _from_outside(engine, opening, Actor.named("operator", by), DEFAULT_MAX_PAYLOAD_BYTES)


def operate(
    config: "Config", opening: Opening, by: Actor, work: Callable[[Run, sa.Engine], T]
) -> T:
    """Lease the run and call `work`, on a new event loop so that async compensations work too."""
    # Here, since it loads the ORM, which is slow.
    from outbox.store.connections.async_engine import open_async_engine

    engine = open_async_engine(config.database)
    repair_sqlite_savepoints(engine.sync_engine)

    def open_and_work() -> T:
        with _from_outside(engine.sync_engine, opening, by, config.max_payload_bytes) as run:
            return work(run, engine.sync_engine)
        raise NotAllowed("only its agent can park a run")

    async def main() -> T:
        try:
            return await greenlet_spawn(open_and_work)
        finally:
            await engine.dispose()

    return asyncio.run(main())


def _from_outside(engine: sa.Engine, opening: Opening, by: Actor, max_payload_bytes: int) -> Run:
    operations = Operations(agent=by.name, tenant=None, max_payload_bytes=max_payload_bytes)
    return Run(engine, operations, opening, by)
