"""Keeping the inbox's search index up to date, and rid of what was erased."""

import asyncio
import math
import time
from collections.abc import Callable, Collection

from outbox.store.erasure.sqlite import purge_index
from outbox.store.search import index
from relay.database import Database
from relay.housekeeping import SECONDS_BETWEEN_BATCHES

# While there are attempts under way, indexing rests this many times as long as it works.
_REST_FROM_INDEXING = 30


async def update(
    database: Database, tokens_in_hand: Callable[[], Collection[str]], seconds: float = math.inf
) -> None:
    """List what has changed for the inbox's search, in the time that deliveries leave."""
    stop_at = time.monotonic() + seconds
    while time.monotonic() < stop_at and await database.read(index.has_work):
        began = time.monotonic()
        await database.write(index.list_batch)
        rest = _REST_FROM_INDEXING if tokens_in_hand() else 0.25
        await asyncio.sleep(min((time.monotonic() - began) * rest, 5))


async def purge(database: Database) -> None:
    while await database.write(purge_index):
        await asyncio.sleep(SECONDS_BETWEEN_BATCHES)
