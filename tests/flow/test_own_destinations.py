"""A destination that is a function of the user's."""

import asyncio
import json
import re
import sys
import threading
from pathlib import Path

import httpx
import pytest

from outbox import Delivered, Payload, Refused, TryLater, Webhook, sender
from tests.support.forking import fork
from tests.support.inside.limits import FAILURES_TO_OPEN
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, drop
from tests.support.site import webhook
from tests.support.waiting import free_port

pytestmark = [on_sqlite, pytest.mark.usefixtures("long_rests")]

MANUAL = Path(__file__).parents[2] / "docs/guides/destinations/your-own.md"


def install(site, function, **settings):
    sender("own", Webhook)(function)
    own = {"type": "own", "url": site.receiver.url, "secret": "s3cret-t0ken", **settings}
    site.configure(destinations={"partner": own, "other": webhook(site.receiver)})


def outcome_of(site, function, **settings):
    install(site, function, **settings)
    action = site.propose()
    site.drain()
    return site.box.get(action)


def as_async(function):
    async def send(payload, attempt):
        return function(payload, attempt)

    return send


either_kind = pytest.mark.parametrize("kind", [lambda one: one, as_async], ids=["sync", "async"])


def test_the_plugin_in_the_manual_works(site):
    (site.folder / "texting.py").write_text(
        re.findall(r"```python\n(.*?)```", MANUAL.read_text(), re.S)[0]
    )
    sms = {"type": "sms", "url": site.receiver.url, "secret": "token"}
    site.configure(destinations={"sms": sms}, top={"plugins": ["texting"]})
    site.receiver.script = [Answer(201, b'{"id": "msg_1"}')]
    payload = {"kind": "sms", "to": "+15550100", "text": "Shipped"}
    site.cli(
        "enqueue", "-", input=json.dumps({"destination": "sms", "key": "k", "payload": payload})
    )
    assert fork(site, "relay", "--drain").wait() == 0
    [action], [request] = site.box.list(), site.receiver.requests
    assert (action.state, action.result.provider_id) == ("delivered", "msg_1")
    assert request.json == {"to": "+15550100", "text": "Shipped"}
    assert request.headers["Authorization"] == "Bearer token"


@either_kind
@pytest.mark.parametrize(
    ("returned", "state", "attempts"),
    [
        (None, "delivered", 1),
        (Refused("no"), "failed", 1),
        (TryLater("busy"), "failed", 2),
        (False, "unknown", 1),
        (Delivered, "unknown", 1),
        (TryLater("busy", retry_after=30), "unknown", 1),
    ],
)
def test_what_it_returns_leads_to_its_state(site, kind, returned, state, attempts):
    action = outcome_of(site, kind(lambda payload, attempt: returned), retry=["0s"])
    assert (action.state, action.attempts) == (state, attempts)


@either_kind
@pytest.mark.parametrize("error", [KeyError, SystemExit, StopIteration, asyncio.CancelledError])
def test_an_exception_is_doubt_and_is_placed_but_never_quoted(site, kind, error, caplog):
    def send(payload, attempt):
        raise error("private text")

    action = outcome_of(site, kind(send), retry=["0s"])
    assert (action.state, action.attempts) == ("unknown", 1)
    assert action.result.detail.startswith("raised at ")
    if error is not StopIteration:  # Python itself replaces that one in a coroutine.
        assert f"{Path(__file__).name}:{send.__code__.co_firstlineno + 1}" in action.result.detail
    assert "private text" not in repr([action, site.box.events(action)]) + caplog.text


def test_the_secret_is_struck_from_what_it_reports(site):
    def send(payload, attempt):
        return Refused("denied", f"{attempt.secret} is wrong")

    assert outcome_of(site, send).result.detail == "*** is wrong"


def test_a_sync_function_that_hangs_is_doubt_and_blocks_neither_others_nor_the_exit(site):
    never = threading.Event()
    site.callback(never.set)
    install(site, lambda payload, attempt: never.wait(), timeout="1s")
    stuck, other = site.propose(), site.propose(destination="other")
    site.drain()
    assert (site.state(stuck), site.state(other)) == ("unknown", "delivered")


def test_a_kind_that_it_does_not_carry_is_rejected_at_triage(site):
    class Fax(Payload):
        pass

    install(site, lambda payload, attempt: sys.exit())
    action = site.propose(Fax())
    site.drain()
    assert site.reaches(action, "rejected").decision.reason.endswith("carries webhook, not fax")


def test_mistakes_in_registering_are_named(site):
    with pytest.raises(TypeError, match="name the type and its payload classes"):
        sender("own")
    sender("webhook", Webhook)(print)
    with pytest.raises(TypeError, match="on both print and repr"):
        sender("webhook", Webhook)(repr)
    assert "built-in type" in site.cli("relay", "--drain", code=2).stderr


async def post(payload, attempt):
    """Trusts `ConnectError`, as the manual says that it may."""
    try:
        reply = await attempt.http().post(attempt.url, follow_redirects=True)
    except httpx.ConnectError:
        return Refused("nothing_left")
    return Delivered(reply.text)


class TestHttp:
    @pytest.fixture
    def closed(self):
        return f"http://127.0.0.1:{free_port()}"

    def test_a_refused_connection_is_a_connect_error(self, site, closed):
        assert outcome_of(site, post, url=closed).result.error == "nothing_left"

    @pytest.mark.parametrize("how", ["dropped", "redirected", "cut short", "too long"])
    def test_no_failure_after_a_request_left_is_a_connect_error(self, site, closed, how):
        def cut_short(handler):
            Answer(200, b"tx_", {"Content-Length": 9})(handler)
            drop(handler)

        site.receiver.script = [
            {
                "dropped": drop,
                "redirected": Answer(303, headers={"Location": closed}),
                "cut short": cut_short,
                "too long": Answer(200, bytes(2**20 + 1)),
            }[how]
        ]
        assert (outcome_of(site, post).state, len(site.receiver.requests)) == ("unknown", 1)

    def test_a_reply_that_comes_in_parts_is_whole(self, site):
        site.receiver.script = [Answer(200, b"x" * 900_000)]
        assert outcome_of(site, post).state == "delivered"

    def test_a_password_in_the_url_becomes_basic_authentication(self, site):
        url = site.receiver.url.replace("//", "//user:word@")
        assert outcome_of(site, post, url=url).state == "delivered"
        assert site.receiver.requests[0].headers["Authorization"] == "Basic dXNlcjp3b3Jk"

    def test_its_urls_reach_no_log_and_the_applications_own_still_do(self, site, caplog):
        caplog.set_level("INFO")
        assert outcome_of(site, post, url=f"{site.receiver.url}/t0ken").state == "delivered"
        httpx.get(f"{site.receiver.url}/elsewhere", trust_env=False, verify=False)
        assert ("t0ken" in caplog.text, "elsewhere" in caplog.text) == (False, True)

    def test_a_sync_function_is_told_that_it_cannot_use_it(self, site):
        action = outcome_of(site, lambda payload, attempt: attempt.http().post(site.receiver.url))
        assert action.result.detail == "attempt.http() works only in an async function"

    @pytest.mark.parametrize("client", ["the relay's", "its own"])
    def test_an_outage_opens_the_breaker_before_it_puts_all_in_doubt(self, site, closed, client):
        async def ours(payload, attempt):
            await attempt.http().post(closed)

        def own(payload, attempt):
            httpx.post(closed, trust_env=False, verify=False)

        install(site, own if client == "its own" else ours, concurrency=1)
        site.propose_many(20)
        site.drain()
        assert site.count("unknown") == FAILURES_TO_OPEN
        assert site.count("approved") == 20 - FAILURES_TO_OPEN
