"""What Stripe's signed events prove. Pure functions."""

import hmac
from collections.abc import Mapping

from outbox.model.states import DISPUTE_LOST
from outbox.payloads.base import Payload
from outbox.payloads.money import Capture, Payment, Refund, Transfer
from outbox.plugins.outcomes import Delivered, Refused
from outbox.plugins.provider_events import (
    Completed,
    ProviderEvent,
    Remark,
    Report,
    Reversed,
    is_among,
    is_recent,
    part,
    words,
)
from outbox.text.environment import Secret
from relay.destinations.stripe.calls import KEY_MARKS, StripePayload
from relay.destinations.stripe.limits import ID, stripe_amount
from relay.destinations.stripe.replies import Object, finding_in, refund_finding

_LAPSED = ("automatic", "expired")  # the reasons for cancelling that are Stripe's own
# A debit that the bank returns comes as a lost dispute too, although the customer didn't object.
_RETURNED = (
    "bank_cannot_process",
    "check_returned",
    "incorrect_account_details",
    "insufficient_funds",
)


def is_signed(secret: Secret, headers: Mapping[str, str], body: bytes) -> bool:
    fields = [field.partition("=") for field in headers.get("stripe-signature", "").split(",")]
    timestamp = next((value for name, _, value in fields if name == "t"), "")
    if not is_recent(timestamp):
        return False
    expected = hmac.new(secret.reveal().encode(), f"{timestamp}.".encode() + body, "sha256")
    return is_among(expected.hexdigest(), (value for name, _, value in fields if name == "v1"))


def read_event(body: Object) -> ProviderEvent | None:
    found = _object_in(body)
    match found.get("object"):
        case "dispute":
            provider_id, keys = words(found, "payment_intent"), []
        case "payment_intent" | "refund" | "transfer":
            provider_id = words(found, "id")
            keys = [words(part(found, "metadata"), mark) for mark in KEY_MARKS]
        case _:
            return None
    return ProviderEvent(provider_id, keys, body) if ID.fullmatch(provider_id) else None


def reports_in(event: ProviderEvent, kind: str, payload: Payload | None) -> list[Report]:
    """Read the object that the event carries, whatever its type: it has the whole state."""
    found = _object_in(event.body)
    money = payload if isinstance(payload, StripePayload) else None
    finding = finding_in(found, money) if money else None
    match found.get("object"):
        case "refund" if kind == Refund.kind:
            finding = finding if money else refund_finding(found, event.provider_id)
            if isinstance(finding, Refused):
                return [finding, Reversed(finding.code, finding.detail)]
        case "transfer" if kind == Transfer.kind and (finding or not money):
            if found.get("reversed") is True:
                return [Reversed("transfer_reversed", f"{event.provider_id} was reversed")]
            if isinstance(back := found.get("amount_reversed"), int) and back:
                detail = f"{back} of {found.get('amount')} came back, in Stripe's units"
                return [*filter(None, [finding]), Remark(f"partly_reversed_{back}", detail)]
        case "payment_intent" if kind == Payment.kind and found.get("status") == "canceled":
            # Of delivered payments, only a hold can be cancelled.
            has_lapsed = found.get("cancellation_reason") in _LAPSED
            ending = Reversed("hold_lapsed") if has_lapsed else Remark("hold_released")
            return [*filter(None, [finding]), ending]
        case "payment_intent" if isinstance(finding, Delivered) and found["status"] == "succeeded":
            return [Completed(finding.provider_id)]  # A customer can pay one that was declined.
        case "dispute" if kind in (Payment.kind, Capture.kind):
            return _of_dispute(found, money)
    return [finding] if finding else []


def _of_dispute(dispute: Object, payload: StripePayload | None) -> list[Report]:
    if isinstance(payload, Payment) and payload.hold:
        return []  # Its capture took the money.
    status, reason = words(dispute, "status"), words(dispute, "reason")
    amount = dispute.get("amount")
    detail = f"{words(dispute, 'id')}: {reason}"
    if status != "lost":
        return [Remark(f"dispute_{status}", detail)]
    if payload and isinstance(amount, int) and amount < stripe_amount(payload):
        return [Remark("dispute_partly_lost", detail)]
    # A lost dispute can still be won, and never the other way round.
    return [Reversed(reason if reason in _RETURNED else DISPUTE_LOST, detail, "dispute_won")]


def _object_in(body: Object) -> Object:
    return part(part(body, "data"), "object")
