"""What a receiver gets, and what its answer leads to."""

import base64
import html
import json
import logging
from datetime import UTC, datetime, timedelta
from urllib.parse import quote, unquote

import pytest
import standardwebhooks

from outbox import Webhook
from tests.support.inside.store import metadata, read, reading
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, drop
from tests.support.site import SECRET, webhook

NEW_SECRET = "whsec_" + base64.b64encode(b"the key that replaces the first!").decode()
DATA = {"name": "Zoë 🎁", "lines": "a\r\nb\0", "big": 2**62, "share": 0.1, "none": None, "z": [{}]}


def verify(secret, request):
    return standardwebhooks.Webhook(secret).verify(request.body, dict(request.headers))


@on_sqlite
def test_every_attempt_carries_the_same_bytes_and_the_reference_package_verifies_it(site):
    site.configure(retry=["1h"])
    site.receiver.script = [Answer(409)]
    action = site.propose(Webhook(event="order.shipped", data=DATA))
    site.drain()
    site.sql("UPDATE outbox_actions SET due_at = created_at")
    site.drain()
    first, second = site.receiver.requests
    assert (first.body, first.headers["webhook-id"]) == (second.body, second.headers["webhook-id"])
    assert (first.method, first.headers["Content-Type"]) == ("POST", "application/json")
    message = verify(SECRET, first)
    assert verify(SECRET, second) == message
    assert list(message) == ["type", "timestamp", "data"]
    assert (message["type"], message["data"]) == ("order.shipped", DATA)
    assert abs(datetime.fromisoformat(message["timestamp"]) - action.created_at).seconds < 60


@on_sqlite
def test_during_a_rotation_either_secret_verifies_and_approvals_stand(site):
    site.configure(rules=[])
    action = site.propose()
    site.gate.approve(action, by="alice")
    site.configure(rules=[], secret=[NEW_SECRET, SECRET])
    site.drain()
    site.configure(secret=NEW_SECRET)
    site.propose()
    site.drain()
    during, after = site.receiver.requests
    assert verify(SECRET, during) == verify(NEW_SECRET, during) == during.json
    assert verify(NEW_SECRET, after) == after.json
    with pytest.raises(standardwebhooks.WebhookVerificationError):
        verify(SECRET, after)


@on_sqlite
@pytest.mark.parametrize("secret", ["hunter2", "whsec_c2hvcnQ=", [SECRET, "whsec_é" * 9]])
def test_a_relay_refuses_to_start_with_a_bad_secret_and_does_not_quote_it(site, secret):
    site.configure(secret=secret)
    said = site.cli("relay", "--drain", code=2).stderr
    assert "destinations.partner.secret" in said
    assert (secret if isinstance(secret, str) else secret[1]) not in said


@on_sqlite
def test_each_status_leads_to_its_state(site):
    table = {
        ("delivered", 1): [200, 201, 202, 204, 299],
        ("failed", 1): [301, 307, 308],
        ("failed", 2): [400, 403, 404, 409, 422, 499],
        ("unknown", 1): [302, 303, 304, 408, 500, 501, 502, 503, 504, 520, 524, 600],
        ("approved", 0): [401, 410, 429],
    }
    elsewhere = {"Location": "/elsewhere"}
    resting = {"Retry-After": 3600}
    site.receiver.respond = lambda request: Answer(
        status := int(request.json["type"]), headers=resting if status in (401, 429) else elsewhere
    )
    expected = {str(status): end for end, statuses in table.items() for status in statuses}
    # A destination each, or one status would open the circuit breaker on the others.
    site.configure(destinations=dict.fromkeys(expected, webhook(site.receiver, retry=["0s"])))
    for status in expected:
        site.propose(status, key=status, destination=status)
    site.drain()
    assert {action.key: (action.state, action.attempts) for action in site.box.list()} == expected
    assert {request.path for request in site.receiver.requests} == {"/hooks"}


@on_sqlite
def test_retry_after_puts_off_the_next_attempt(site):
    site.configure(retry=["0s"])
    site.receiver.script = [Answer(409, headers={"Retry-After": 3600})]
    action, start = site.propose(), datetime.now(UTC)
    site.drain()
    with reading(site.engine) as connection:
        [row] = read(connection, [action.id])
    assert (row.state, row.attempts) == ("approved", 1)
    assert timedelta(minutes=59) < row.due_at - start < timedelta(minutes=70)


def test_bad_bytes_in_a_reply_are_stored_and_the_rest_of_the_batch_finishes(site):
    site.configure(retry=[])
    replies = {
        "nul": Answer(400, b"a\0b"),
        "not-utf8": Answer(400, b"a\xff\xfeb", {"Retry-After": "\xff\xb2"}),
        "surrogate": Answer(400, b"a\xed\xa0\x80b"),
        "escapes": Answer(400, b'a\\u0000 \\ud800 NaN " \x1b[2Jb'),
        "long": Answer(400, "é".encode() * 100_000),
        "fine": Answer(200, b"\0\xff"),
    }
    site.receiver.respond = lambda request: replies[request.json["type"]]
    actions = {name: site.propose(name) for name in replies}
    site.drain()
    assert site.state(actions.pop("fine")) == "delivered"
    assert {name: site.box.get(action).result.detail for name, action in actions.items()} == {
        "nul": "a\ufffdb",
        "not-utf8": "a\ufffd\ufffdb",
        "surrogate": "a\ufffd\ufffd\ufffdb",
        "escapes": 'a\\u0000 \\ud800 NaN " \x1b[2Jb',
        "long": "é" * 1000,
    }
    assert site.count("failed") == 5


@on_sqlite
def test_no_secret_is_kept_or_logged_however_the_receiver_echoes_it(site, caplog):
    caplog.set_level(logging.DEBUG)
    key = "KEYAA/KEYBB+KEYCC/KEYDD+KEYEE/KEYFF+KEYGGxA="
    token, target = "TOKAA%2FTOKBB%3DTOKCC", "/catch/PATHA/PATHB"
    target += f"?v=1&token={token}"
    echo = f"whsec_{key} {target} {token}"
    spellings = [
        echo,
        unquote(echo),
        quote(echo, safe=""),
        quote(unquote(echo), safe="").replace("%2F", "%2f"),
        json.dumps(echo).replace("/", "\\/").replace("+", "\\u002B").replace("&", "\\u0026"),
        html.escape(echo).replace("/", "&#x2F;").replace("=", "&#61;"),
        target.partition("?")[0],
        key.rstrip("="),
        "." * 990 + key,  # across the end of what is kept
        " " * (64 * 1024 - 30) + key,  # across the end of what is read
    ]
    site.receiver.script = [
        *(Answer(400, f"no: {text}".strip().encode()) for text in spellings[:-1]),
        Answer(400, spellings[-1].encode()),
        Answer(302, headers={"Location": target}),
        lambda handler: handler.wfile.write(f"{echo}\r\n\r\n".encode()),
        drop,
    ]
    url = site.receiver.url + target
    site.configure(
        destinations={"partner": webhook(site.receiver, url=url, secret=f"whsec_{key}", retry=[])}
    )
    actions = site.propose_many(len(site.receiver.script))
    said = site.cli("relay", "--drain").output
    assert [request.path for request in site.receiver.requests] == [target] * len(actions)
    stored = repr([site.sql(f"SELECT * FROM {table}") for table in metadata.tables])
    assert "no: ***" in stored
    assert "http_400" in caplog.text
    for place in (stored, said, caplog.text):
        assert [word for word in ("KEYA", "KEYD", "TOKA", "TOKC", "PATHB") if word in place] == []


class TestResolve:
    @pytest.fixture
    def unknown(self, site):
        site.receiver.script = [drop]
        action = site.propose()
        site.drain()
        return site.reaches(action, "unknown")

    @on_sqlite
    def test_sent_delivers_it_and_lets_its_follower_go(self, site, unknown):
        follower = site.propose("follower", after=[unknown])
        site.drain()
        assert site.state(follower) == "approved"
        site.cli("resolve", unknown.id, "--sent", "--as", "olga", "--reason", "in their log")
        last = site.box.events(unknown)[-1]
        assert (last.to_state, last.by, last.note) == ("delivered", "olga", "in their log")
        site.drain()
        assert site.receiver.events == ["thing.happened", "follower"]

    def test_not_sent_fails_it_and_only_a_retry_sends_it_again(self, site, unknown):
        site.cli("resolve", unknown.id, "--not-sent")
        site.drain()
        assert (site.state(unknown), len(site.receiver.requests)) == ("failed", 1)
        site.cli("retry", unknown.id, "--reason", "their server is back")
        assert site.box.events(unknown)[-1].note == "their server is back"
        site.drain()
        assert (site.state(unknown), len(site.receiver.requests)) == ("delivered", 2)

    @on_sqlite
    def test_it_takes_one_answer_once(self, site, unknown):
        for flags in ([], ["--sent", "--not-sent"]):
            assert "either" in site.cli("resolve", unknown.id, *flags, code=2).stderr
        site.cli("resolve", unknown.id, "--sent")
        assert "is delivered" in site.cli("resolve", unknown.id, "--not-sent", code=1).stderr
