"""Tables, locks and connections, to age rows, hold a lock or check what is stored."""

from outbox.model.actor import Actor
from outbox.model.states import FINAL, STATES, TRANSITIONS
from outbox.store.actions import batch_limits, parking
from outbox.store.actions.pauses import Scope
from outbox.store.actions.rows import BARE, WITH_CONTENT, ActionRow, Values, lock, read
from outbox.store.actions.terms import ANYONE, Terms
from outbox.store.actions.transitions import CLEARED_FOR_TRIAGE
from outbox.store.connections.async_engine import open_async_engine
from outbox.store.connections.engines import open_engine, parse_url, reading, writing
from outbox.store.connections.notify import CHANNEL
from outbox.store.connections.restore_detection import record_place
from outbox.store.connections.snapshots import snapshot
from outbox.store.proposals import cancellations, enqueue, insert
from outbox.store.proposals.cancellations import reopen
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
    pauses,
    rejections,
    reviewers,
    revisions,
    tallies,
)
from outbox.store.schema.version import SCHEMA_VERSION, stored_version
from outbox.store.sql import sqlite_files
from outbox.store.sql.dialect import now, take_named_lock
from relay.testing import database
from relay.testing.database import pass_time
