"""The gate remembers what people have rejected."""

import pytest

from outbox import Payload, Webhook
from tests.gate.desk import Desk
from tests.gate.refunds import above, refund
from tests.support.clock import pass_time
from tests.support.programs import on_sqlite

ORDER = ["order:42"]


@pytest.fixture
def desk(site):
    desk = Desk(site)
    desk.policy(above(500, "reject"))
    return desk


def rejected(desk, payload, **options):
    return desk.site.gate.reject(desk.judged(payload, **options), by="alice", reason="no")


@on_sqlite
def test_a_reworded_proposal_goes_to_review_beside_the_verdict(site, desk):
    earlier = rejected(desk, refund(90), about=["customer:9", *ORDER])
    again = desk.judged(refund(89), about=ORDER)
    assert (again.state, again.review.like) == ("pending", earlier.id)
    desk.policy()
    assert desk.claimed() == []
    site.gate.approve(again, by="alice")
    assert desk.claimed() == [again.id]


def test_the_memory_lasts_as_long_as_the_policy_says(site, desk):
    desk.policy(remember_rejections="1h")
    rejected(desk, refund(90), about=ORDER)
    pass_time(site, minutes=59)
    assert desk.judged(refund(1), about=ORDER).state == "pending"
    pass_time(site, minutes=2)
    assert desk.judged(refund(1), about=ORDER).state == "approved"
    desk.policy(remember_rejections="0s")
    rejected(desk, refund(90), about=ORDER)
    assert desk.judged(refund(1), about=ORDER).state == "approved"


@on_sqlite
def test_the_same_payload_is_known_whatever_it_is_said_to_be_about(desk):
    earlier = rejected(desk, refund(90), about=ORDER)
    assert desk.judged(refund(90)).review.like == earlier.id


@on_sqlite
def test_a_deleted_action_is_remembered_too(site, desk):
    earlier = site.gate.delete(desk.judged(refund(90), about=ORDER), by="alice")
    assert desk.judged(refund(1), about=ORDER).review.like == earlier.id


@on_sqlite
def test_another_subject_tenant_or_kind_is_not_alike(site, desk, plugins):
    class Postcard(Payload):
        pass

    site.gate.reject(site.propose(Postcard(), about=["order:7"]), by="alice", reason="no")
    rejected(desk, refund(90), about=ORDER)
    for options in ({"about": ["order:7"]}, {"about": ORDER, "tenant": "acme"}, {}):
        assert desk.judged(Webhook(event="news"), **options).state == "approved"


@on_sqlite
def test_only_a_persons_rejection_counts_and_a_rule_can_still_reject(site, desk):
    assert desk.judged(refund(900), about=ORDER).state == "rejected"
    site.cancel(desk.judged(refund(2), about=ORDER))
    assert desk.judged(refund(1), about=ORDER).state == "approved"
    rejected(desk, refund(90), about=ORDER)
    assert desk.judged(refund(901), about=ORDER).state == "rejected"
