"""What Stripe's replies prove, and what a lookup finds."""

from datetime import timedelta

import pytest

from outbox import Accepted, Delivered, MayHaveArrived, Refused, TryLater
from tests.destinations.stripe.calls import (
    CAPTURE,
    PAYMENT,
    REFUND,
    TRANSFER,
    USD,
    changed,
    every_kind,
    look_up,
    send,
)
from tests.providers.http_api import reply
from tests.providers.stripe import API_KEY, error
from tests.support.inside.destinations import HttpFailure
from tests.support.receiver import Answer

RETRY, NO_RETRY = {"Stripe-Should-Retry": "true"}, {"Stripe-Should-Retry": "false"}


def refund_reply(**fields):
    return reply(200, {"id": "re_1", "object": "refund", "status": "succeeded", **USD} | fields)


class TestReplies:
    @pytest.mark.parametrize(
        ("answer", "kind", "trouble"),
        [
            (refund_reply(), Delivered, None),
            (refund_reply(status="pending"), Accepted, None),
            (refund_reply(status="requires_action"), Accepted, None),
            (refund_reply(status="failed"), Refused, None),
            (refund_reply(status="canceled"), Refused, None),
            (refund_reply(status="a_new_one"), MayHaveArrived, None),
            (refund_reply(status=["succeeded"]), MayHaveArrived, None),
            (refund_reply(amount=1), MayHaveArrived, None),
            (refund_reply(currency="eur"), MayHaveArrived, None),
            (refund_reply(object="charge"), MayHaveArrived, None),
            (refund_reply(id="../x"), MayHaveArrived, None),
            (Answer(200, b'{"id": "re_1", "obj'), MayHaveArrived, None),
            (Answer(204), MayHaveArrived, None),
            (Answer(302, headers={"Location": "/"}), MayHaveArrived, "outage"),
            (Answer(400, b"Bad request"), MayHaveArrived, None),
            (reply(400, {"error": "no"}), MayHaveArrived, None),
            (error(400), Refused, None),
            (error(400, headers=RETRY), TryLater, None),
            (error(400, "idempotency_error"), MayHaveArrived, None),
            (error(400, "api_error"), MayHaveArrived, None),
            (error(400, code="rate_limit"), TryLater, "throttled"),
            (error(401), TryLater, "credentials"),
            (error(403), TryLater, "outage"),
            (error(409, "idempotency_error", code="idempotency_key_in_use"), MayHaveArrived, None),
            (error(424), MayHaveArrived, None),
            (error(429), TryLater, "throttled"),
            (error(429, code="lock_timeout"), TryLater, None),
            (error(500, "api_error", NO_RETRY), MayHaveArrived, "outage"),
            (error(503, "api_error", RETRY), MayHaveArrived, "outage"),
            (error(503, "api_error", {"Idempotent-Replayed": "true"}), MayHaveArrived, None),
            (Answer(502, b"Bad gateway"), MayHaveArrived, "outage"),
        ],
    )
    def test_each_reply(self, stripe, answer, kind, trouble):
        stripe.before_post.append(answer)
        outcome = send(stripe, REFUND)
        assert (type(outcome), getattr(outcome, "trouble", None)) == (kind, trouble)

    def test_a_decline_says_why(self, stripe):
        outcome = send(stripe, changed(PAYMENT, payment_method="pm_declined"))
        assert outcome == Refused("insufficient_funds", "It failed.")

    @pytest.mark.parametrize(
        ("payload", "fields", "kind"),
        [
            (PAYMENT, {"status": "processing"}, Accepted),
            (PAYMENT, {"status": "requires_capture"}, MayHaveArrived),
            (changed(PAYMENT, hold=True), {"status": "requires_capture"}, Delivered),
            (PAYMENT, {"status": "requires_confirmation"}, MayHaveArrived),
            (PAYMENT, {"status": "requires_payment_method"}, MayHaveArrived),
            (PAYMENT, {"status": "canceled"}, Refused),
            (CAPTURE, {"status": "processing"}, Accepted),
            (CAPTURE, {"status": "requires_capture"}, MayHaveArrived),
            (CAPTURE, {"status": "succeeded", "amount_received": 100_000}, MayHaveArrived),
            (CAPTURE, {"status": "canceled", "amount_received": 25_000}, MayHaveArrived),
        ],
    )
    def test_a_200_is_not_success(self, stripe, payload, fields, kind):
        stripe.before_post.append(reply(200, stripe.objects["pi_2"] | USD | fields))
        assert type(send(stripe, payload)) is kind

    @pytest.mark.parametrize("status", [401, 403])
    def test_no_part_of_the_key_is_quoted(self, stripe, status):
        stripe.before_post.append(error(status, message=f"The key sk_test_****{API_KEY[-4:]}."))
        assert API_KEY[-4:] not in repr(send(stripe, REFUND))


class TestLookups:
    @every_kind
    def test_it_finds_what_this_key_did_and_nothing_else(self, stripe, payload):
        assert look_up(stripe, payload) is None
        sent = send(stripe, payload)
        assert look_up(stripe, payload) == sent
        assert look_up(stripe, payload, idempotency_key="another") is None
        assert look_up(stripe, changed(payload, amount=100)) is None
        assert len(stripe.posts) == 1

    def test_a_decline_before_a_retry_is_not_taken_for_the_retry(self, stripe):
        payload = changed(PAYMENT, payment_method="pm_declined")
        send(stripe, payload, idempotency_key="first")
        assert look_up(stripe, payload, idempotency_key="first").code == "insufficient_funds"
        assert look_up(stripe, payload, idempotency_key="second") is None

    def test_a_capture_leaves_its_payment_findable(self, stripe):
        hold = changed(PAYMENT, hold=True)
        held = send(stripe, hold).provider_id
        send(stripe, changed(CAPTURE, payment=held, amount=100), idempotency_key="capture")
        assert look_up(stripe, hold) == Delivered(held)

    def test_a_hold_that_lapsed_was_never_captured(self, stripe):
        stripe.objects["pi_2"]["status"] = "canceled"
        assert look_up(stripe, CAPTURE) == Refused("canceled", "pi_2 was cancelled")

    @pytest.mark.parametrize(("newer", "is_found"), [(999, True), (1000, False)])
    def test_paging_is_bounded(self, stripe, newer, is_found):
        sent = send(stripe, TRANSFER)
        for _ in range(newer):
            stripe.add("transfer", destination="acct_2", **USD)
        assert look_up(stripe, TRANSFER) == (sent if is_found else None)
        assert len(stripe.requests) == 1 + 10

    @pytest.mark.parametrize("answer", [error(404), error(403), Answer(200, b"{}")])
    def test_a_failed_read_proves_nothing(self, stripe, answer):
        stripe.script.append(answer)
        with pytest.raises(HttpFailure):
            look_up(stripe, REFUND)

    def test_a_key_used_before_a_restore_is_found_again(self, stripe):
        stripe.skip(-timedelta(hours=20).total_seconds())
        sent = send(stripe, PAYMENT, action_id="lost with the database")
        stripe.skip(timedelta(hours=20).total_seconds())
        assert send(stripe, PAYMENT).code == "idempotency_error"
        assert (look_up(stripe, PAYMENT), stripe.effects) == (sent, 1)
