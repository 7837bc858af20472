"""What Stripe can carry, and its own way of counting money."""

import re
from collections.abc import Iterator
from fractions import Fraction

from outbox.payloads.currencies import DECIMALS
from outbox.payloads.money import Capture, Money, Payment, Refund, Transfer

OUR_PREFIX = "outbox_"
ID = re.compile(r"[a-z]+_[A-Za-z0-9_]{1,240}")

# Where Stripe's unit isn't ISO 4217's: it counts hundredths of a króna, and whole ariary.
_STRIPE_UNITS_PER_MINOR_UNIT = {"isk": Fraction(100), "mga": Fraction(1, 100)}
# Stripe's documentation gives UGX two different units, and the other two none.
_OF_UNCERTAIN_UNIT = ("ugx", "iqd", "lyd")
_LARGEST_AMOUNT = 10**12 - 1
_SMALLEST_PAYMENT_IN_CENTS = 50
# Stripe keeps 50 keys. A payment and its capture take two each.
_MOST_KEYS, _LONGEST_KEY, _LONGEST_VALUE = 46, 40, 500


def stripe_amount(payload: Money) -> int:
    return int(_in_stripe_units(payload))


def objections(payload: Money) -> Iterator[str]:
    yield from _to_amount(payload)
    yield from _to_ids(payload)
    yield from _to_metadata(payload.metadata)


def _in_stripe_units(payload: Money) -> Fraction:
    return payload.amount * _STRIPE_UNITS_PER_MINOR_UNIT.get(payload.currency, Fraction(1))


def _to_amount(payload: Money) -> Iterator[str]:
    amount, code = _in_stripe_units(payload), payload.currency.upper()
    if payload.currency in _OF_UNCERTAIN_UNIT:
        yield f"currency: Stripe's unit for {code} is unclear, so a different amount could move"
    if amount.denominator != 1:
        yield f"amount: Stripe takes only whole {code}, so it must be a multiple of 100"
    if DECIMALS[payload.currency] == 3 and amount % 10:
        yield f"amount: Stripe takes {code} only in multiples of 10"
    if amount > _LARGEST_AMOUNT:
        yield f"amount: {payload.formatted_amount} is more than Stripe can move at once"
    if isinstance(payload, Payment) and code == "USD" and amount < _SMALLEST_PAYMENT_IN_CENTS:
        yield "amount: Stripe's smallest payment is $0.50"


def _to_ids(payload: Money) -> Iterator[str]:
    ids: list[tuple[str, str | None, str]] = []
    match payload:
        case Payment():
            ids = [
                ("customer", payload.customer, "cus_"),
                ("payment_method", payload.payment_method, ""),
            ]
        case Capture() | Refund():
            # Never a charge's id: a payment with two names could be refunded past a running total.
            ids = [("payment", payload.payment, "pi_")]
        case Transfer():
            ids = [
                ("recipient", payload.recipient, "acct_"),
                ("source_transaction", payload.source_transaction, ""),
            ]
    for field, value, prefix in ids:
        if value is not None and not (ID.fullmatch(value) and value.startswith(prefix)):
            yield f"{field}: must be a Stripe id" + (prefix and f" that starts with {prefix}")


def _to_metadata(metadata: dict[str, str]) -> Iterator[str]:
    if len(metadata) > _MOST_KEYS:
        yield f"metadata: there is room for {_MOST_KEYS} keys"
    for key, value in metadata.items():
        if key.strip().lower().startswith(OUR_PREFIX):
            yield f"metadata: keys that start with {OUR_PREFIX} are the outbox's own"
        if len(key) > _LONGEST_KEY or "[" in key or "]" in key:
            yield f"metadata: a key has at most {_LONGEST_KEY} characters, and no square brackets"
        # To Stripe an empty value means "delete this key".
        if not 0 < len(value) <= _LONGEST_VALUE:
            yield f"metadata: a value has 1 to {_LONGEST_VALUE} characters"
