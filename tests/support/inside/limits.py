"""Breakers, pauses and rates, to drive them without a relay and to shorten their rests."""

from relay.limits import breaker
from relay.limits.breaker import FAILURES_TO_OPEN, Breaker
from relay.limits.pauses import Brakes
from relay.limits.rate import Allowance
