"""What a claim holds, which a reversal must wait for."""

from gate.admin.brake import BRAKE_LOCK
from outbox.store.sql.dialect import take_named_lock
