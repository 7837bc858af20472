"""What Stripe's replies prove. Pure functions."""

import re
from collections.abc import Mapping
from typing import Any

from outbox.payloads.money import Capture, Payment, Refund, Transfer
from outbox.plugins.outcomes import (
    Accepted,
    Delivered,
    Finding,
    MayHaveArrived,
    Outcome,
    Refused,
    Trouble,
    TryLater,
)
from relay import http
from relay.destinations.stripe.calls import StripePayload
from relay.destinations.stripe.limits import ID, stripe_amount

Object = Mapping[str, Any]

_ON_ACCOUNT = re.compile(r"on account '(acct_[A-Za-z0-9_]{1,240})'")


def classify(reply: http.Reply, payload: StripePayload) -> Outcome:
    """What became of the POST."""
    if reply.status == 200:
        return finding_in(as_object(reply.json), payload) or MayHaveArrived(
            "unexpected_reply", f"Stripe's reply doesn't show this {payload.kind}"
        )
    error = _error_in(reply)
    code, detail = _explained(reply)
    should_retry = reply.headers.get("stripe-should-retry")
    if reply.status >= 500:
        was_replayed = reply.headers.get("idempotent-replayed") == "true"
        if should_retry == "false" or (was_replayed and should_retry != "true"):
            # Stripe keeps this answer for the key, so a repeat would only hear it again.
            trouble: Trouble | None = None if was_replayed else "outage"
            return MayHaveArrived(code, detail, trouble=trouble, repeat=False)
        return http.in_doubt(reply, code, detail)
    if reply.status == 409 or code == "idempotency_key_in_use":
        return http.in_doubt(reply, code, detail)
    if error.get("type") == "idempotency_error":
        # Another request ran under this key. A repeat could only succeed once Stripe forgot it.
        return MayHaveArrived(code, detail, repeat=False)
    if not error or error["type"] == "api_error":
        return http.in_doubt(reply, code, detail)
    if reply.status in (401, 403, 429) or code == "rate_limit":
        return _not_taken(reply)
    if reply.status in (400, 402, 404):
        return TryLater(code, detail) if should_retry == "true" else Refused(code, detail)
    return http.in_doubt(reply, code, detail)


def obstacle_in(reply: http.Reply, payload: Capture | Refund) -> Refused | TryLater | None:
    """Why the POST must not be made, by a read of its payment. It speaks for this attempt only.

    The payment's status and balance are not asked: an earlier attempt may be what changed them,
    and only the POST can replay its result.
    """
    if reply.status == 404 and _error_in(reply).get("code") == "resource_missing":
        return Refused(*_explained(reply))
    if reply.status != 200:
        return _not_taken(reply)
    intent = as_object(reply.json)
    currency = _text(intent, "currency")
    if intent.get("id") != payload.payment or not currency:
        return TryLater("unexpected_reply", f"Stripe's reply doesn't show {payload.payment}")
    if currency != payload.currency:
        return Refused(
            "currency_mismatch",
            f"{payload.payment} is in {currency.upper()}, not {payload.currency.upper()}",
        )
    return None


def account_in(reply: http.Reply) -> str | TryLater | None:
    """The id of the key's account, from Stripe's reply to a read of that account."""
    if reply.status == 200:
        found = _text(as_object(reply.json), "id") or ""
        return found if ID.fullmatch(found) else None
    if reply.status == 403 and (error := _error_in(reply)):
        # A restricted key may not read its account, but the refusal names it.
        named = _ON_ACCOUNT.search(_text(error, "message") or "")
        return named[1] if named else None
    return None if reply.status == 404 else _not_taken(reply)  # A mock may lack this call.


def finding_in(found: Object, payload: StripePayload) -> Finding:
    """Where the action stands, given the object that is its result. None if that is unclear."""
    found_id = _text(found, "id") or ""
    if not ID.fullmatch(found_id) or found.get("currency") != payload.currency:
        return None
    amount, kind = stripe_amount(payload), found.get("object")
    match payload:
        case Payment() if kind == "payment_intent" and found.get("amount") == amount:
            is_held = payload.hold and found.get("status") == "requires_capture"
            return Delivered(found_id, "held") if is_held else _of_intent(found, found_id)
        case Capture() if kind == "payment_intent" and found_id == payload.payment:
            finding = _of_intent(found, found_id)
            received = amount if isinstance(finding, Delivered) else 0
            is_consistent = found.get("amount_received") == received
            return finding if is_consistent or isinstance(finding, Accepted) else None
        case Refund() if kind == "refund" and found.get("amount") == amount:
            return refund_finding(found, found_id)
        case Transfer() if kind == "transfer" and found.get("amount") == amount:
            return Delivered(found_id)
    return None


def as_object(value: object) -> Object:
    return value if isinstance(value, dict) else {}


def _of_intent(intent: Object, intent_id: str) -> Finding:
    match intent.get("status"):
        case "succeeded":
            return Delivered(intent_id)
        case "processing" | "requires_action" as status:
            return Accepted(intent_id, status)
        case "canceled":
            return Refused("canceled", f"{intent_id} was cancelled")
        # With no error, it may be one that Stripe has made and not yet confirmed.
        case "requires_payment_method" if error := as_object(intent.get("last_payment_error")):
            return Refused(_code_of(error) or "payment_failed", _text(error, "message"))
    return None


def refund_finding(refund: Object, refund_id: str) -> Finding:
    match refund.get("status"):
        case "succeeded":
            return Delivered(refund_id)
        case "pending" | "requires_action" as status:
            return Accepted(refund_id, _text(refund, "pending_reason") or status)
        case "failed" | "canceled" as status:
            return Refused(_text(refund, "failure_reason") or status, f"{refund_id} is {status}")
    return None


def _not_taken(reply: http.Reply) -> TryLater:
    code, detail = _explained(reply)
    if code == "lock_timeout":  # One object is busy, which is no reason to rest the destination.
        return TryLater(code, detail, retry_after=reply.retry_after)
    if code == "rate_limit":  # Older API versions answer it with 400.
        return TryLater(code, detail, retry_after=reply.retry_after, trouble="throttled")
    return http.not_taken(reply, code, detail)


def _explained(reply: http.Reply) -> tuple[str, str | None]:
    error = _error_in(reply)
    code = _code_of(error) or f"http_{reply.status}"
    # These messages quote the end of the key, which redaction wouldn't recognise.
    if error and reply.status == 401:
        return code, "Stripe doesn't accept the API key"
    if error and reply.status == 403:
        return code, "the API key lacks a permission, or access to the account"
    return code, _text(error, "message")


def _error_in(reply: http.Reply) -> Object:
    """Stripe's error object, or an empty one if the reply came from something on the way."""
    error = as_object(as_object(reply.json).get("error"))
    return error if _text(error, "type") else {}


def _code_of(error: Object) -> str | None:
    return _text(error, "decline_code") or _text(error, "code") or _text(error, "type")


def _text(found: Object, field: str) -> str | None:
    value = found.get(field)
    return value if isinstance(value, str) else None
