"""Which of Stripe's calls carries each payload, and where its result can be found again."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, assert_never
from urllib.parse import quote, urlencode

from outbox.payloads.money import Capture, Payment, Refund, Transfer
from outbox.plugins.destination import LiveAttempt
from relay.destinations.stripe.limits import OUR_PREFIX, stripe_amount

StripePayload = Payment | Capture | Refund | Transfer

KEY_LIFETIME = timedelta(hours=24)
# After a restore from backup, Stripe can know a key from before what we think was its first use.
# The extra hour is for the difference between Stripe's clock and the database's.
_LOOK_BACK = KEY_LIFETIME + timedelta(hours=1)

KEY_MARKS = (f"{OUR_PREFIX}key", f"{OUR_PREFIX}capture_key")

_COLLECTIONS = {
    Payment.kind: "payment_intents",
    Capture.kind: "payment_intents",
    Refund.kind: "refunds",
    Transfer.kind: "transfers",
}


@dataclass(frozen=True, slots=True)
class Call:
    path: str
    parameters: Mapping[str, Any]

    @property
    def query(self) -> str:
        return urlencode(list(_flattened(self.parameters)))

    @property
    def form(self) -> bytes:
        return urlencode(list(_flattened(self.parameters)), safe="[]").encode()


def effect(payload: StripePayload, attempt: LiveAttempt) -> Call:
    """The POST. It is the same on every attempt, or Stripe would refuse the key."""
    amount = stripe_amount(payload)
    path = _COLLECTIONS[payload.kind]
    parameters: dict[str, Any]
    match payload:
        case Payment():
            parameters = {
                "amount": amount,
                "currency": payload.currency,
                "customer": payload.customer,
                "payment_method": payload.payment_method,
                "description": payload.description or None,
                "capture_method": "manual" if payload.hold else None,
                # No customer is there to authenticate or follow a redirect.
                "confirm": True,
                "off_session": True,
                "error_on_requires_action": True,
                "automatic_payment_methods": {"enabled": True, "allow_redirects": "never"},
            }
        case Capture():
            path = f"{intent_of(payload).path}/capture"
            parameters = {"amount_to_capture": amount}
        case Refund():
            parameters = {
                "payment_intent": payload.payment,
                "amount": amount,
                "reason": payload.reason,
                "reverse_transfer": payload.reverse_transfer or None,
                "refund_application_fee": payload.refund_application_fee or None,
            }
        case Transfer():
            parameters = {
                "amount": amount,
                "currency": payload.currency,
                "destination": payload.recipient,
                "source_transaction": payload.source_transaction,
                "transfer_group": payload.transfer_group,
                "description": payload.description or None,
            }
        case _:
            assert_never(payload)
    ours = {
        _mark(payload, "action"): attempt.action_id,
        _mark(payload, "key"): attempt.idempotency_key,
    }
    return Call(path, parameters | {"metadata": payload.metadata | ours})


def refund(provider_id: str) -> Call:
    return Call(f"refunds/{quote(provider_id, safe='')}", {})


def intent_of(payload: Capture | Refund) -> Call:
    return Call(f"payment_intents/{quote(payload.payment, safe='')}", {})


def result(payload: StripePayload, provider_id: str) -> Call:
    return Call(f"{_COLLECTIONS[payload.kind]}/{quote(provider_id, safe='')}", {})


def candidates(
    payload: Payment | Refund | Transfer, attempt: LiveAttempt, after: str | None
) -> Call:
    """A page of the shortest list that would hold the result. Lists can't filter on metadata."""
    created = {"gte": int((attempt.first_attempt_at - _LOOK_BACK).timestamp())}
    filters: dict[str, Any]
    match payload:
        case Payment():
            filters = {"customer": payload.customer, "created": created}
        case Refund():
            filters = {"payment_intent": payload.payment}
        case Transfer():
            filters = {"destination": payload.recipient, "created": created}
    return Call(_COLLECTIONS[payload.kind], filters | {"limit": 100, "starting_after": after})


def bears_our_key(found: Mapping[str, Any], payload: StripePayload, attempt: LiveAttempt) -> bool:
    """Whether the object has this key. The action's id is also on what an earlier try left."""
    metadata = found.get("metadata")
    return (
        isinstance(metadata, dict)
        and metadata.get(_mark(payload, "key")) == attempt.idempotency_key
    )


def _mark(payload: StripePayload, name: str) -> str:
    # A capture writes to its payment's metadata, and must leave the payment's own marks there.
    return OUR_PREFIX + (f"capture_{name}" if isinstance(payload, Capture) else name)


def _flattened(parameters: Mapping[str, Any], parent: str = "") -> Iterator[tuple[str, str]]:
    for key, value in parameters.items():
        name = f"{parent}[{key}]" if parent else key
        if isinstance(value, Mapping):
            yield from _flattened(value, name)
        elif isinstance(value, bool):
            yield name, str(value).lower()
        elif value is not None:
            yield name, str(value)
