"""Concurrency, the rate limit, and each tenant's share of them."""

from collections import Counter
from contextlib import closing
from datetime import timedelta

import pytest

from tests.support.clock import LONG_AGO
from tests.support.faults import await_requests
from tests.support.inside.daemon import Slots
from tests.support.inside.limits import Allowance, Brakes
from tests.support.inside.plugins import DeliverySettings
from tests.support.inside.store import writing
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.receiver import Stall
from tests.support.site import webhook
from tests.support.stepping import Stepper
from tests.support.waiting import eventually


def test_two_relays_share_one_rate_limit_and_the_rest_say_why_they_wait(site):
    limited = webhook(site.receiver, rate="100/d", concurrency=3)
    site.configure(destinations={"partner": limited, "other": webhook(site.receiver)})
    stall = Stall()
    site.receiver.script = [stall] * 5
    site.sql(f"INSERT INTO outbox_rates VALUES ('partner', {LONG_AGO})")
    site.propose_many(20)
    with site.running(), site.running():
        # After a lull a twentieth may go at once: more than one relay's slots, fewer than two's.
        await_requests(site.receiver, 5)
        assert len(site.sql("SELECT DISTINCT relay FROM outbox_claims")) == 2
        stall.release()
        eventually(lambda: site.count("delivered") >= 5)
        site.reaches(site.propose(destination="other"), "delivered")
        waiting = [(one.attempts, one.waiting_for) for one in site.box.list(state="approved")]
    assert waiting == [(0, "its turn under the rate limit")] * 15
    site.configure()
    site.drain()
    assert site.count("delivered") == 21


@on_postgresql
def test_two_relays_work_off_a_backlog_no_faster_than_the_rate(site):
    site.configure(rate="10/250ms")
    site.propose_many(41)
    with site.running(), site.running():
        eventually(lambda: site.count("delivered") == 41)
    events = [event for action in site.box.list() for event in site.box.events(action)]
    times = [event.at for event in events if event.type in ("approved", "claimed")]
    assert max(times) - min(times) >= timedelta(seconds=1)


@on_sqlite
def test_a_raised_limit_does_not_wait_out_the_old_one(site):
    site.configure(rate="1000/s")
    with writing(site.engine) as connection:
        old = Allowance.take(connection, "partner", DeliverySettings(type="any", rate="1/d").rate)
        old.spend(connection, 1)
    action = site.propose()
    site.drain()
    assert site.state(action) == "delivered"


@on_sqlite
@pytest.mark.parametrize("rate", [25, "25", "0/s", "5/0s", "10/fortnight"])
def test_a_mistaken_rate_is_refused_by_name(site, rate):
    site.configure(rate=rate)
    assert "destinations.partner.rate: write" in site.cli("relay", "--drain", code=2).stderr


@pytest.mark.parametrize(
    ("backend", "limit"),
    [("sqlite", {"concurrency": 1}), ("postgresql", {"rate": "20/s"})],
    ids=["slots", "rate"],
)
def test_tenants_take_turns_whatever_their_backlogs(site, limit):
    site.configure(**limit)
    tenants = {}
    for tenant, count in (("big", 8), ("small", 2), (None, 2)):
        tenants |= {one.key: tenant for one in site.propose_many(count, tenant=tenant)}
    # Only approved actions take turns, and a relay may send the oldest before it has judged all.
    with closing(Stepper(site.config)) as relay:
        relay.store_policy()
        relay.triage()
    assert site.count("approved") == 12
    site.drain()
    claimed = site.sql(
        "SELECT key FROM outbox_events e JOIN outbox_actions a ON a.id = e.action_id "
        "WHERE type = 'claimed' ORDER BY e.position"
    )
    assert [tenants[key] for (key,) in claimed[:6]] == [None, "big", "small"] * 2


def test_each_stuck_tenant_leaves_room_for_the_next():
    slots = Slots(16, Counter(), Brakes.on("partner", []))
    assert [sum(slots.take(tenant) for _ in range(99)) for tenant in "abcd"] == [12, 3, 1, 0]


def test_actions_without_a_tenant_may_use_every_slot():
    slots = Slots(16, Counter(), Brakes.on("partner", []))
    assert sum(slots.take("") for _ in range(99)) == 16
