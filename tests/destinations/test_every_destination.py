"""One suite for every destination, through the real gate and relay."""

import asyncio
import importlib
from datetime import timedelta
from unittest import mock

import pytest

from tests.support.inside.daemon import dispatch
from tests.support.inside.limits import breaker
from tests.support.programs import on_sqlite
from tests.support.waiting import eventually

pytestmark = on_sqlite


@pytest.fixture(
    params=[
        "webhook",
        "http_api",
        "smtp",
        "resend",
        "stripe",
        "hubspot",
        "salesforce",
        "slack",
        "function",
    ]
)
def provider(request, site):
    with importlib.import_module(f"tests.providers.{request.param}").Provider() as provider:
        provider.configure = lambda **settings: site.configure(
            destinations={"partner": provider.settings | {"retry": ["0s", "0s"]} | settings}
        )
        provider.configure()
        yield provider


@pytest.fixture
def end_the_attempt(monkeypatch):
    """Bring the deadline of the attempt under way forward to now."""
    deadlines = []

    def timeout(seconds):
        deadlines.append((asyncio.get_running_loop(), asyncio.timeout(seconds)))
        return deadlines[-1][1]

    def end():
        [(loop, deadline)] = deadlines
        loop.call_soon_threadsafe(deadline.reschedule, 0)

    theirs = mock.Mock(timeout=timeout, CancelledError=asyncio.CancelledError)
    monkeypatch.setattr(dispatch, "asyncio", theirs)
    return end


def send(site, provider, misbehaviour=None, after_the_effect=None):
    if misbehaviour:
        provider.misbehave(misbehaviour)
    action = site.propose(provider.payload)
    with site.running():
        if after_the_effect:
            eventually(lambda: provider.effects)
            after_the_effect()
        eventually(lambda: site.state(action) in ("delivered", "failed", "unknown"))
        if provider.effects and getattr(provider, "offers_lookup", False):
            site.reaches(action, "delivered")
    return site.box.get(action)


def test_success(site, provider):
    action = send(site, provider)
    assert (action.state, action.attempts, provider.effects) == ("delivered", 1, 1)


def test_a_refusal_fails_at_once_and_says_why(site, provider):
    action = send(site, provider, "refuse")
    assert (action.state, action.attempts, provider.effects) == ("failed", 1, 0)
    assert action.result.error


@pytest.mark.parametrize("how", ["throttle", "deny_credentials"])
def test_trouble_with_the_account_costs_no_attempt(site, provider, how, caplog, monkeypatch):
    for limit in ("_FIRST_REST", "LONGEST_RETRY_AFTER"):
        monkeypatch.setattr(breaker, limit, timedelta(milliseconds=10))
    provider.configure(retry=[])
    action = send(site, provider, how)
    assert (action.state, action.attempts, provider.effects) == ("delivered", 1, 1)
    assert "retry_scheduled" in site.history(action)
    assert provider.secret_text not in repr(site.box.events(action)) + caplog.text


@pytest.mark.parametrize("how", ["lose_reply", "hang", "talk_nonsense"])
def test_doubt_never_has_a_second_effect(site, provider, how, end_the_attempt):
    provider.configure(timeout="2m")
    action = send(site, provider, how, end_the_attempt if how == "hang" else None)
    assert provider.effects == 1
    assert action.state == ("delivered" if provider.dedupes else "unknown")
    assert site.history(action)[3] in ("retry_scheduled", "unknown")
