"""Sealing the record as it grows, at a pace that gives way to deliveries."""

import asyncio
import time
from collections.abc import Callable, Collection
from datetime import timedelta
from functools import partial

from gate.seal.sealer import seal_batch, time_behind
from gate.seal.unsealed import SealerAltered
from relay.database import Database
from relay.housekeeping import SECONDS_BETWEEN_BATCHES

# While there are attempts under way, sealing rests this many times as long as it works.
_REST_FROM_SEALING = 20
_SEALING_GIVES_WAY_FOR = timedelta(minutes=5)  # It stops resting once it is this far behind.


async def seal(
    database: Database, tokens_in_hand: Callable[[], Collection[str]], *, wait: bool = False
) -> None:
    """Seal what is committed, in the time that deliveries leave."""
    while True:
        began = time.monotonic()
        try:
            has_more = await database.write(partial(seal_batch, wait=False))
        except SealerAltered as problem:  # A drain must still end.
            return await database.recover_from(problem)
        if has_more is None and wait:  # Another relay is sealing.
            await asyncio.sleep(SECONDS_BETWEEN_BATCHES)
        elif not has_more:
            return None
        elif tokens_in_hand():
            rest = min((time.monotonic() - began) * _REST_FROM_SEALING, 5)
            if await database.read(time_behind) < _SEALING_GIVES_WAY_FOR:
                await asyncio.sleep(rest)
