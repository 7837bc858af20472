"""A relay that is told to stop waits for all that is within its timeout."""

import re
import threading
from datetime import timedelta
from pathlib import Path

import pytest

from outbox import on_outcome, tenant_settings
from outbox.runs import Undo, compensation, undoable
from tests.runs.shop import Shop, send
from tests.support.faults import await_requests
from tests.support.forking import fork
from tests.support.inside.config import Config
from tests.support.receiver import Answer
from tests.support.site import webhook
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]
ON_DEFAULTS = {"relay": {}}


@pytest.fixture
def backend():
    return "sqlite"


def test_sigterm_waits_for_a_receiver_that_takes_ten_seconds(site):
    site.configure(top=ON_DEFAULTS)
    site.propose_many(16)

    def slowly(handler):
        threading.Event().wait(10)
        Answer()(handler)

    site.receiver.respond = lambda request: slowly
    relay = fork(site, "relay")
    await_requests(site.receiver, 16)
    relay.terminate()
    assert relay.wait(60) == 0, relay.log.read_text()
    assert site.count("delivered") == 16


def test_an_idle_relay_does_not_wait_out_its_grace(site):
    site.configure(top=ON_DEFAULTS, timeout="1h")
    relay = fork(site, "relay")
    site.reaches(site.propose(), "delivered")
    relay.terminate()
    assert relay.wait(60) == 0
    assert "stopping, within 5400s" in relay.log.read_text()


def test_the_grace_follows_the_longest_timeout_unless_it_is_set(site, plugins):
    def grace(top=ON_DEFAULTS, **destinations):
        return Config(site.configure(destinations=destinations, top=top)).grace.total_seconds()

    tenant_settings("each")(lambda tenant: {})
    each = webhook(site.receiver, per_tenant=True, timeout="1m")
    assert grace() == 10
    assert grace(one=webhook(site.receiver), each=each) == 90
    on_outcome("delivered", name="slow", timeout="2m")(lambda session, action: None)
    assert grace(each=each) == 180
    assert grace({"relay": {"grace": "3s"}}, each=each) == 3


@pytest.mark.parametrize(
    "example", ["examples/deploy/outbox-relay.service", "docs/guides/operations/deployment.md"]
)
def test_the_examples_allow_the_grace_that_they_promise(site, example):
    [seconds] = re.findall(
        r"(?:TimeoutStopSec=|--stop-timeout )(\d+)", (ROOT / example).read_text()
    )
    config = Config(site.configure(top=ON_DEFAULTS, timeout="75s"))
    assert timedelta(seconds=int(seconds)) > config.grace


began, may_end = threading.Event(), threading.Event()


@compensation
def release_slowly(session):
    began.set()
    may_end.wait(60)


@undoable
def reserve(session):
    return Undo(release_slowly)


def test_a_stop_waits_for_a_compensation_under_way(site):
    shop = Shop(site, "sync")
    with shop.run(roll_back_if_rejected=True) as run:
        run.do("reserve", reserve)
        action = send(run, "big")
        run.wait(action, park_after=0)
    with site.running():
        site.gate.reject(site.reaches(action, "pending"), by="ana", reason="no")
        eventually(began.is_set)
        threading.Timer(1, may_end.set).start()  # The compensation is slow.
    assert shop.state() == "rolled_back"
