"""How payloads are encoded, compared and shown, to try many values quickly."""

from outbox.payloads import base, time_limit
from outbox.payloads.base import payload_classes
from outbox.payloads.currencies import DECIMALS, format_money
from outbox.payloads.differences import leaves
from outbox.payloads.encoding import (
    as_dict,
    decode,
    digest,
    encode,
    from_dict,
    submission_and_likeness,
)
from outbox.payloads.mail_headers import Mailbox
from outbox.payloads.money import MAX_AMOUNT
from outbox.text.escape import visible
