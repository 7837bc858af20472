"""Money from proposal to its final state."""

import pytest

from tests.destinations.stripe.calls import CAPTURE, PAYMENT, REFUND, changed
from tests.providers.stripe import DAY, error
from tests.support.clock import make_due
from tests.support.programs import on_sqlite
from tests.support.receiver import drop
from tests.support.waiting import eventually

pytestmark = on_sqlite


@pytest.fixture(autouse=True)
def configure(site, stripe):
    def configure(**settings):
        table = stripe.settings | {"retry": ["0s", "0s"]} | settings
        site.configure(destinations={"partner": table})

    configure()
    return configure


@pytest.mark.parametrize(
    ("ending", "state", "problem"),
    [
        ({"status": "succeeded"}, "delivered", None),
        ({"status": "failed", "failure_reason": "declined"}, "failed", "declined"),
    ],
)
def test_accepted_is_followed_to_its_end(site, stripe, ending, state, problem):
    stripe.refund_status = "pending"
    action = site.propose(REFUND)
    site.drain()
    accepted = site.box.get(action)
    assert accepted.state == "accepted"
    stripe.objects[accepted.result.provider_id].update(ending)
    make_due(site)
    site.drain()
    result = site.reaches(action, state).result
    assert (result.provider_id, result.error) == (accepted.result.provider_id, problem)
    assert len(stripe.posts) == 1


@pytest.mark.parametrize(
    ("payload", "state", "effects"),
    [
        (REFUND, "delivered", 1),
        (changed(PAYMENT, payment_method="pm_declined"), "failed", 0),
        (changed(PAYMENT, payment_method="pm_bank"), "accepted", 1),
    ],
)
def test_a_lookup_settles_doubt_once_the_key_is_gone(
    site, stripe, configure, payload, state, effects
):
    def lose_the_reply_and_the_key(use):
        stripe.skip(DAY)
        return drop

    configure(dedupe_window="1s")
    stripe.after_post.append(lose_the_reply_and_the_key)
    action = site.propose(payload)
    with site.running():
        site.reaches(action, state)
    assert site.history(action)[-2:] == ["unknown", state]
    assert (len(stripe.posts), stripe.effects) == (1, effects)


def test_a_lookup_that_finds_nothing_leaves_it_unknown(site, stripe, configure):
    configure(dedupe_window="1s")
    stripe.before_post.append(drop)
    action = site.propose(REFUND)
    site.drain()
    assert stripe.requests[-1].path.startswith("/v1/refunds?")
    assert (site.state(action), len(stripe.posts)) == ("unknown", 1)


@pytest.mark.parametrize(("headers", "posts"), [({"Stripe-Should-Retry": "false"}, 1), ({}, 2)])
def test_a_cached_500_goes_to_a_lookup(site, stripe, headers, posts):
    stripe.crash_after_acting(headers)
    action = site.propose(PAYMENT)
    with site.running():
        site.reaches(action, "delivered")
    assert site.history(action)[-2:] == ["unknown", "delivered"]
    assert (len(stripe.posts), stripe.effects) == (posts, 1)


def test_a_key_in_flight_is_waited_for(site, stripe, configure):
    configure(retry=["50ms"] * 1000)
    finish = stripe.keep_running()
    action = site.propose(CAPTURE)
    with site.running():
        eventually(lambda: len(stripe.posts) >= 2)
        finish()
        site.reaches(action, "delivered")
    assert "unknown" not in site.history(action)
    assert stripe.effects == 1


def test_a_refusal_by_the_read_does_not_clear_earlier_doubt(site, stripe):
    def lose_the_reply_and_spoil_the_next_read(use):
        stripe.script.append(error(404, code="resource_missing"))
        return drop

    stripe.after_post.append(lose_the_reply_and_spoil_the_next_read)
    action = site.propose(REFUND)
    with site.running():
        site.reaches(action, "delivered")
    assert site.history(action)[-2:] == ["unknown", "delivered"]
    assert stripe.effects == 1


def test_an_objection_comes_before_any_review(site, stripe):
    action = site.propose(changed(REFUND, currency="ugx"))
    site.drain()
    assert site.state(action) == "rejected"
    assert "UGX" in site.box.get(action).decision.reason
    assert not stripe.requests


def test_going_live_voids_approvals(site, stripe):
    rules = [{"name": "all", "then": "review"}]
    site.configure(destinations={"partner": stripe.settings}, rules=rules)
    action = site.propose(REFUND)
    site.cli("approve", action.id)
    live = stripe.settings | {"live": True, "api_key": "sk_live_notARealKey"}
    site.configure(destinations={"partner": live}, rules=rules)
    site.drain()
    assert (site.state(action), stripe.requests) == ("pending", [])
