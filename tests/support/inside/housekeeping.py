"""Sweeps, retention and recovery, to run one at a chosen moment or in small batches."""

from relay.housekeeping import last_beat, recovery, retention, run_retention, sweeps
from relay.housekeeping.timers import Housekeeping
