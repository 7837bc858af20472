"""Hosts whose clocks are ten minutes from the database's. SQLite has only one host."""

import os
import shutil
import subprocess
import time
from datetime import UTC, datetime, timedelta
from email.utils import formatdate

import pytest

from tests.support.faults import await_requests
from tests.support.programs import on_postgresql, require
from tests.support.receiver import Answer, Stall, drop
from tests.support.waiting import eventually


def host_with_clock(minutes):
    """The environment for a process. `faketime` itself would stand between it and its signals."""
    faketime = require(shutil.which("faketime"), "faketime")
    library = subprocess.check_output([faketime, "-m", "-f", "+0", "printenv", "LD_PRELOAD"])
    return os.environ | {
        "LD_PRELOAD": library.decode().strip(),
        "FAKETIME": f"{minutes:+}m",
        "FAKETIME_DONT_FAKE_MONOTONIC": "1",
        "FAKETIME_FORCE_MONOTONIC_FIX": "0",
    }


def waits_for(site, action):
    [(wait,)] = site.sql("SELECT due_at - now() FROM outbox_actions WHERE id = :id", id=action.id)
    return wait


@on_postgresql
@pytest.mark.parametrize("minutes", [10, -10])
def test_nothing_is_sent_early_and_no_claim_is_stolen(site, minutes):
    site.configure(timeout="2m", dedupe_window="8m", retry=["0s", "5m"], concurrency=1)
    ours, theirs = Stall(), Stall(drop)
    site.receiver.script = [ours, theirs, Answer(500)]
    in_five_minutes = datetime.now(UTC) + timedelta(minutes=5)
    later = site.propose("later", not_before=in_five_minutes, expires_in="6m")
    with site.running():
        site.callback(ours.release)
        held = site.propose("held")
        await_requests(site.receiver, 1)
        repeated = site.propose("repeated")
        site.spawn("relay", env=host_with_clock(minutes))
        await_requests(site.receiver, 2)
        # One sweep ends both leases and lives, so once this has expired both claims were seen.
        site.reaches(site.propose(not_before=in_five_minutes, expires_in="1s"), "expired")
        leases = site.sql("SELECT lease_until - now() FROM outbox_claims")
        assert [timedelta(0) < left <= timedelta(seconds=123) for (left,) in leases] == [True] * 2
        theirs.release()
        eventually(lambda: site.history(repeated).count("retry_scheduled") == 2)
        ours.release()
        site.reaches(held, "delivered")
    skew = int(site.receiver.requests[1].headers["webhook-timestamp"]) - time.time()
    assert abs(skew - minutes * 60) < 120, "the clock wasn't changed"
    assert site.receiver.events == ["held", "repeated", "repeated"]
    assert site.history(held) == ["proposed", "approved", "claimed", "delivered"]
    assert (site.state(later), site.state(repeated)) == ("approved", "approved")
    assert timedelta(minutes=1) < waits_for(site, repeated) < timedelta(minutes=5)


@on_postgresql
@pytest.mark.parametrize("minutes", [10, -10])
def test_retry_after_as_a_date_counts_from_the_receivers_own_clock(site, minutes):
    def come_back_in_five_minutes(handler):
        its_now = time.time() + minutes * 60
        handler.date_time_string = lambda: formatdate(its_now, usegmt=True)
        Answer(409, headers={"Retry-After": formatdate(its_now + 300, usegmt=True)})(handler)

    site.receiver.script = [come_back_in_five_minutes]
    action = site.propose()
    site.drain()
    assert timedelta(minutes=3) < waits_for(site, action) < timedelta(minutes=6)
