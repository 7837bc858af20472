"""An `Outbox` or an `AsyncOutbox`, behind logic that is written once."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy.util import greenlet_spawn

from outbox.client.async_client import AsyncOutbox
from outbox.client.sync_client import Outbox
from outbox.errors import ConfigError

Box = Outbox | AsyncOutbox
T = TypeVar("T")


class Database:
    def __init__(self, box: Box) -> None:
        if not isinstance(box, Outbox | AsyncOutbox):
            raise ConfigError(
                f"expected an Outbox or an AsyncOutbox, got {type(box).__name__}; "
                'write @gated(box, destination="...")'
            )
        self.is_async = isinstance(box, AsyncOutbox)
        self.engine = box.engine.sync_engine if isinstance(box, AsyncOutbox) else box.engine
        self.operations = box._operations

    async def awaited(self, function: Callable[..., T], *arguments: object) -> T:
        """Run a function that uses `engine`, without blocking the event loop."""
        if self.is_async:
            return await greenlet_spawn(function, *arguments)
        return await asyncio.to_thread(function, *arguments)
