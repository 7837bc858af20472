"""The steps of an erasure, to make its batches small and to interrupt it."""

from gate.admin import erasure
from outbox.store.erasure import actions, sqlite
from outbox.store.erasure.runs import erase_ended_runs
