"""What is sent to Stripe, and with which settings."""

import pytest

from outbox import ConfigError, Delivered, Refused, TryLater
from tests.destinations.stripe.calls import (
    CAPTURE,
    PAYMENT,
    REFUND,
    TRANSFER,
    changed,
    configured,
    every_kind,
    send,
)
from tests.providers.http_api import reply
from tests.providers.stripe import error
from tests.support.receiver import Answer


class TestSettings:
    @pytest.mark.parametrize(
        "change",
        [
            {"live": True},
            {"account": "acct_1"},
            {"api_version": "2024-06-20"},
            {"url": "http://127.0.0.1:1"},
        ],
    )
    def test_an_approval_binds(self, change):
        assert configured(**change)["stripe"].fingerprint != configured()["stripe"].fingerprint

    @pytest.mark.parametrize(
        "change", [{"api_key": "${NOT_ON_THIS_MACHINE}"}, {"url": "https://api.stripe.com/v1/"}]
    )
    def test_an_approval_survives(self, change):
        assert configured(**change)["stripe"].fingerprint == configured()["stripe"].fingerprint

    @pytest.mark.parametrize(
        ("settings", "message"),
        [
            ({"api_key": "sk_live_abc"}, "api_key: is a live key; set `live = true`"),
            ({"api_key": "rk_test_abc", "live": True}, "api_key: is a test key"),
            ({"api_key": "pk_test_abc"}, "api_key: must be a secret key"),
            ({"api_key": "sk_test_a\nbc"}, "api_key: must be a secret key"),
            ({"dedupe_window": "25h"}, "dedupe_window: must be at most 24h"),
            ({"account": "acct_1\r\nX: y"}, "account: must be"),
            ({"api_version": "latest"}, "api_version: must be"),
            ({"url": "http://127.0.0.1:1/?a=b"}, "url: must not have a query"),
        ],
    )
    def test_mistakes_are_named(self, settings, message):
        with pytest.raises(ConfigError, match=f"^destinations.stripe.{message}"):
            configured(**settings).check_ready_to_send()

    def test_every_request_names_the_version_and_account(self, stripe):
        send(stripe, REFUND, settings={"account": "acct_1", "api_version": "2024-06-20"})
        named = [
            (r.headers["Stripe-Version"], r.headers["Stripe-Account"]) for r in stripe.requests
        ]
        assert named == [("2024-06-20", "acct_1")] * 2


class TestWhatMoves:
    @pytest.mark.parametrize(
        ("payload", "field"),
        [
            (changed(CAPTURE, payment="pi_2/cancel?"), "payment"),
            (changed(CAPTURE, payment=".."), "payment"),
            (changed(REFUND, payment="ch_1"), "payment"),
            (changed(PAYMENT, customer="Ana"), "customer"),
            (changed(PAYMENT, payment_method="4242 4242"), "payment_method"),
            (changed(TRANSFER, recipient="cus_1"), "recipient"),
            (changed(PAYMENT, amount=49), "amount"),
            (changed(TRANSFER, amount=10**12), "amount"),
            (changed(REFUND, currency="kwd", amount=1_001), "amount"),
            (changed(REFUND, currency="mga", amount=150), "amount"),
            (changed(REFUND, currency="ugx"), "currency"),
            (changed(REFUND, metadata={"outbox_key": "mine"}), "metadata"),
            (changed(REFUND, metadata={"a][b": "c"}), "metadata"),
            (changed(REFUND, metadata={"k" * 41: "v"}), "metadata"),
            (changed(REFUND, metadata={"k": "v" * 501}), "metadata"),
            (changed(CAPTURE, metadata={"order": ""}), "metadata"),
            (changed(REFUND, metadata={str(n): "v" for n in range(47)}), "metadata"),
        ],
    )
    def test_what_stripe_cannot_carry_is_never_sent(self, stripe, payload, field):
        objection = configured()["stripe"].objection(payload)
        assert objection.startswith(f"{field}: ")
        assert send(stripe, payload) == Refused("undeliverable", objection)
        assert not stripe.requests

    @pytest.mark.parametrize(
        ("currency", "sent"),
        [("usd", 500), ("jpy", 500), ("kwd", 500), ("huf", 500), ("isk", 50_000), ("mga", 5)],
    )
    def test_amounts_go_in_stripes_unit(self, stripe, currency, sent):
        outcome = send(stripe, changed(PAYMENT, amount=500, currency=currency))
        assert isinstance(outcome, Delivered)
        assert stripe.objects[outcome.provider_id]["amount"] == sent

    @pytest.mark.parametrize("payload", [CAPTURE, REFUND])
    def test_a_payment_in_another_currency_is_left_alone(self, stripe, payload):
        outcome = send(stripe, changed(payload, currency="jpy"))
        assert outcome == Refused("currency_mismatch", f"{payload.payment} is in USD, not JPY")
        assert not stripe.posts

    @pytest.mark.parametrize(
        ("answer", "kind", "trouble"),
        [
            (error(404, code="resource_missing"), Refused, None),
            (Answer(404, b"no such page"), TryLater, None),
            (error(401), TryLater, "credentials"),
            (error(503, "api_error"), TryLater, "outage"),
            (Answer(200, b"[]"), TryLater, None),
            (reply(200, {"id": "pi_9", "currency": "usd"}), TryLater, None),
        ],
    )
    def test_nothing_moves_unless_the_currency_was_read(self, stripe, answer, kind, trouble):
        stripe.script.append(answer)
        outcome = send(stripe, REFUND)
        assert (type(outcome), getattr(outcome, "trouble", None)) == (kind, trouble)
        assert not stripe.posts

    @every_kind
    def test_a_repeat_gets_the_first_result(self, stripe, payload):
        first = send(stripe, payload)
        assert isinstance(first, Delivered)
        assert (send(stripe, payload), stripe.effects) == (first, 1)
