"""The client that a gated tool is given."""

from outbox.client.async_client import AsyncOutbox
from outbox.client.database import Database
from outbox.client.sync_client import Outbox
from outbox.errors import ConfigError

Box = Outbox | AsyncOutbox


def database_of(box: Box) -> Database:
    if not isinstance(box, Outbox | AsyncOutbox):
        raise ConfigError(
            f"expected an Outbox or an AsyncOutbox, got {type(box).__name__}; "
            'write @gated(box, destination="...")'
        )
    return Database(box)
