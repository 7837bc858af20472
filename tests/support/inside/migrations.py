"""The parts of `outbox migrate`, to make up a later release."""

from outbox.migrations import locks, runner, separation
from outbox.store.schema import version
