"""Tables, locks and connections, to age rows, hold a lock or check what is stored."""

from outbox.client.async_client import open_async_engine
from outbox.model.actor import Actor
from outbox.model.states import FINAL, STATES, TRANSITIONS
from outbox.store.actions.pauses import Scope
from outbox.store.actions.rows import BARE, lock, read
from outbox.store.actions.terms import ANYONE, Terms
from outbox.store.actions.transitions import CLEARED_FOR_TRIAGE
from outbox.store.connections.engines import open_engine, parse_url, reading, writing
from outbox.store.connections.notify import CHANNEL
from outbox.store.connections.restore_detection import record_place
from outbox.store.connections.snapshots import snapshot
from outbox.store.proposals import cancellations, enqueue, insert
from outbox.store.queries.actions import Selection
from outbox.store.queries.duplicates import may_repeat
from outbox.store.queries.waits import waiting_for
from outbox.store.schema.tables import (
    NO_TENANT,
    VERSION_TABLE,
    actions,
    claims,
    events,
    installation,
    metadata,
    passes,
    rejections,
    reviewers,
    revisions,
    tallies,
)
from outbox.store.schema.version import SCHEMA_VERSION, stored_version
from outbox.store.sql import sqlite_files
from outbox.store.sql.dialect import now
from relay.testing import database
from relay.testing.database import pass_time
