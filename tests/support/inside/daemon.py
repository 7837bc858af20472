"""The relay's parts, to take one step at a time, shorten a wait or make a part fail."""

from relay import daemon, database
from relay.attempts import dispatch
from relay.attempts.backoff import LONGEST_RETRY_AFTER, next_gap
from relay.attempts.next_state import Released
from relay.cli.run import relay
from relay.daemon import Daemon
from relay.database import Database, prepared_statements
from relay.database.opening import _SETTINGS as POSTGRESQL_SETTINGS
from relay.delivery import lane, last_check, lookups, results
from relay.delivery.claims import BATCH, Claimant
from relay.delivery.due_actions import Slots
from relay.delivery.fresh_proposals import FreshProposals
from relay.delivery.lane import Lane
from relay.delivery.preconditions import CLAIM_LOCKS
from relay.delivery.results import record_results
from relay.workers import run_jobs, runs, triage
from relay.workers.poll import Poll
from relay.workers.triage import TriageWorker
