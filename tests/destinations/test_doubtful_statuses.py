"""A status that can follow an effect is doubt, at every destination that speaks HTTP."""

import contextlib
import importlib

import httpx
import pytest

from outbox import NotAllowed, Webhook, sender
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, drop

DOUBTFUL = (302, 303, 408, 500, 503)
TYPES = ("webhook", "http_api", "resend", "stripe", "hubspot", "salesforce", "slack")


@pytest.fixture(params=TYPES)
def provider(request):
    """It answers each request that carries an action with `status`, and keeps it in `carried`."""
    with importlib.import_module(f"tests.providers.{request.param}").Provider() as provider:
        usual, provider.carried = provider.respond, []

        def respond(request):
            if request.method == "GET" or request.path.endswith(("/token", "/auth.test")):
                return usual(request)
            provider.carried.append(request)
            return Answer(provider.status)

        provider.respond = respond
        yield provider


def meet(site, provider, status, **settings):
    # A destination each, or one status would open the circuit breaker on the next.
    provider.status, name = status, f"to-{status}"
    site.configure(destinations={name: provider.settings | settings})
    action = site.propose(provider.payload, destination=name)
    site.drain()
    return site.box.get(action)


@on_sqlite
def test_it_is_never_repeated_blindly_and_cancel_is_too_late(site, provider):
    retry = ["1h"] if provider.dedupes else ["0s"]
    for count, status in enumerate(DOUBTFUL, start=1):
        action = meet(site, provider, status, retry=retry)
        assert (action.in_doubt, len(provider.carried)) == (True, count), status
        assert (site.cancel(action), site.state(action)) == ("too_late", "unknown")


@on_sqlite
def test_the_operator_can_vouch_for_a_status(site, provider):
    for status in (302, 503):
        action = meet(site, provider, status, retry=["0s"], not_sent_statuses=[302, 503])
        assert (action.state, action.attempts) == ("failed", 2)
    assert meet(site, provider, 500, retry=[], not_sent_statuses=[302, 503]).state == "unknown"


@on_sqlite
def test_a_run_of_500s_opens_the_breaker(site, provider):
    provider.status = 500
    site.configure(destinations={"partner": provider.settings | {"concurrency": 1}})
    for number in range(5):
        site.propose(provider.payload, ordering_key=str(number))
    site.drain()
    assert [one["reason"] for one in site.cli_json("status")["pauses"]] == ["http_500"]


def test_a_key_that_met_a_302_cannot_be_reopened(site):
    site.receiver.respond = lambda request: Answer(302, headers={"Location": "/thanks"})
    action = site.propose()
    site.drain()
    with pytest.raises(NotAllowed), site.engine.begin() as connection:
        site.box.reopen(connection, action.key, action.payload)
    site.drain()
    assert (site.state(action), len(site.receiver.requests)) == ("unknown", 1)


@on_sqlite
@pytest.mark.usefixtures("plugins")
@pytest.mark.parametrize(
    ("raises", "answer"), [(True, Answer(500)), (False, Answer(500)), (False, drop)]
)
def test_a_function_of_the_users_is_in_doubt_and_rests_whether_or_not_it_looks(
    site, raises, answer
):
    @sender("own", Webhook)
    async def send(payload, attempt):
        with contextlib.suppress(httpx.TransportError):
            reply = await attempt.http().post(attempt.url)
            if raises:
                reply.raise_for_status()

    own = {"type": "own", "url": site.receiver.url, "concurrency": 1}
    site.configure(destinations={"partner": own})
    site.receiver.script = [Answer(), *[answer] * 5]
    site.propose_many(6)
    site.drain()
    assert (site.count("delivered"), site.count("unknown")) == (1, 5)
    assert len(site.cli_json("status")["pauses"]) == 1
