"""The making of notices, to gather and word them without waiting for a relay."""

from gate.notices import audiences, clicks, gather
from gate.notices.digest import Digest, RunItem
from gate.notices.forms import payload_for
from gate.notices.notifier import Notifier
from outbox.config.notices import OCCASIONS, Audience
