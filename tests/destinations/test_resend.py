"""The `resend` destination against a fake, and both against Resend's own SDK."""

import asyncio
from datetime import timedelta

import pytest
import resend

from outbox import Attachment, Delivered, Email, InvalidInput, MayHaveArrived, Refused, TryLater
from tests.providers.http_api import reply
from tests.providers.resend import API_KEY, Provider, error
from tests.support.attempts import attempt_at
from tests.support.inside.config import validate
from tests.support.inside.destinations import Claim, ResendDestination, connection_pool, dispatch
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, drop

PLAIN = {"to": ["ana@example.com"], "subject": "Hi", "text": "Hi"}


@pytest.fixture
def fake():
    with Provider() as fake:
        yield fake


@pytest.fixture
def sdk(fake, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(resend, "api_url", fake.url)
    monkeypatch.setattr(resend, "api_key", API_KEY)
    return lambda fields, key="key": resend.Emails.send(
        {"from": "Support <support@example.com>", **fields}, {"idempotency_key": key}
    )["id"]


def destination(fake, **settings):
    return validate(ResendDestination, fake.settings | settings)


def send(fake, payload=Provider.payload):
    async def attempt():
        async with connection_pool():
            return await dispatch(
                Claim("token", "", 0, payload, attempt_at(destination(fake)), None)
            )

    return asyncio.run(attempt())


class TestAgainstTheSdk:
    def test_it_encodes_the_same_call(self, fake, sdk):
        fields = {
            "to": ["Zoë <zoe@example.com>", "ana@example.com"],
            "cc": ['"Silva, Bo" <bo@example.com>'],
            "bcc": ["cy@example.com"],
            "reply_to": ["help@example.com"],
            "subject": "Grüße",
            "text": "één",
            "html": "<p>één</p>",
        }
        file = {"filename": "a.pdf", "content_type": "application/pdf"}
        outcome = send(fake, Email(**fields, attachments=[Attachment(**file, content=b"\xff\xfe")]))
        key = fake.requests[0].headers["Idempotency-Key"]
        email_id = sdk(fields | {"attachments": [file | {"content": "//4="}]}, key)
        ours, theirs = fake.requests
        assert (ours.method, ours.path, ours.json) == (theirs.method, theirs.path, theirs.json)
        for name in ("Authorization", "Accept", "Content-Type", "Idempotency-Key"):
            assert ours.headers[name] == theirs.headers[name]
        assert (outcome, fake.effects) == (Delivered(email_id), 1)

    def test_the_fake_remembers_a_key_for_a_day(self, fake, sdk):
        first = sdk(PLAIN)
        fake.clock += timedelta(hours=23)
        assert sdk(PLAIN) == first
        with pytest.raises(resend.exceptions.ResendError) as conflict:
            sdk(PLAIN | {"subject": "Other"})
        assert conflict.value.error_type == "invalid_idempotent_request"
        fake.clock += timedelta(hours=1)
        assert sdk(PLAIN) != first

    def test_it_understands_the_fakes_errors(self, fake, sdk, monkeypatch):
        fake.misbehave("throttle")
        with pytest.raises(resend.exceptions.RateLimitError):
            sdk(PLAIN)
        with pytest.raises(resend.exceptions.MissingRequiredFieldsError):
            sdk({"to": ["ana@example.com"]})
        monkeypatch.setattr(resend, "api_key", "re_wrong")
        with pytest.raises(resend.exceptions.InvalidApiKeyError):
            sdk(PLAIN)


@pytest.mark.parametrize(
    ("answer", "kind", "trouble"),
    [
        (error(400, "validation_error"), Refused, None),
        (error(422, "invalid_attachment"), Refused, None),
        (error(400, "validation_error", "API key is invalid"), TryLater, "credentials"),
        (error(401, "missing_api_key"), TryLater, "credentials"),
        (error(403, "invalid_api_key"), TryLater, "credentials"),
        (error(403, "validation_error", "The domain is not verified"), TryLater, "outage"),
        (error(404, "not_found"), TryLater, "outage"),
        (error(409, "concurrent_idempotent_requests"), MayHaveArrived, None),
        (error(429, "rate_limit_exceeded"), TryLater, "throttled"),
        (error(429, "daily_quota_exceeded"), TryLater, "throttled"),
        (error(500, "application_error"), MayHaveArrived, "outage"),
        (error(503, "service_unavailable"), MayHaveArrived, "outage"),
        (error(418, "never_heard_of"), MayHaveArrived, None),
        (Answer(400, b"<html>"), MayHaveArrived, None),
        (Answer(307, headers={"Location": "/emails"}), MayHaveArrived, None),
        (reply(200, {}), MayHaveArrived, None),
        (reply(200, ["id"]), MayHaveArrived, None),
        (reply(200, {"id": ""}), MayHaveArrived, None),
        (reply(200, {"id": 7}), MayHaveArrived, None),
        (reply(200, {"id": "a", "statusCode": 500}), MayHaveArrived, None),
        (reply(202, {"id": "a"}), MayHaveArrived, None),
        (reply(422, {"name": ["a"], "message": 1}), MayHaveArrived, None),
    ],
)
def test_what_each_reply_means(fake, answer, kind, trouble):
    fake.script.append(answer)
    outcome = send(fake)
    assert (type(outcome), getattr(outcome, "trouble", None)) == (kind, trouble)


def test_a_rate_limit_says_how_long_to_wait(fake):
    fake.script.append(error(429, "rate_limit_exceeded", "Slow down", {"Retry-After": 7}))
    wait = timedelta(seconds=7)
    assert send(fake) == TryLater(
        "rate_limit_exceeded", "Slow down", retry_after=wait, trouble="throttled"
    )


@on_sqlite
class TestThroughTheRelay:
    def settle(self, site, fake, payload=Provider.payload, **settings):
        site.configure(destinations={"partner": fake.settings | {"retry": ["0s"] * 3} | settings})
        action = site.propose(payload)
        with site.running():
            return site.box.wait(action)

    def test_a_repeat_that_overtakes_the_first_request_is_repeated(self, site, fake):
        def lose_and_be_busy(handler):
            fake.script.append(error(409, "concurrent_idempotent_requests"))
            drop(handler)

        fake.spoiled.append(lose_and_be_busy)
        action = self.settle(site, fake)
        assert (action.state, action.attempts) == ("delivered", 3)
        assert [action.result.provider_id] == list(fake.mails)

    def test_a_key_that_another_mail_used_is_left_to_a_person(self, site, fake):
        fake.script.append(error(409, "invalid_idempotent_request"))
        action = self.settle(site, fake)
        assert (action.state, len(fake.requests)) == ("unknown", 1)

    def test_nothing_is_repeated_past_the_window(self, site, fake):
        fake.misbehave("lose_reply")
        action = self.settle(site, fake, dedupe_window="15s", timeout="15s")
        assert (action.state, len(fake.requests)) == ("unknown", 1)

    def test_triage_refuses_what_resend_would(self, site, fake):
        action = self.settle(site, fake, Email(**PLAIN, cc=["bo@example.com"] * 50))
        assert (action.state, fake.requests) == ("rejected", [])
        assert "at most 50 recipients" in action.decision.reason


@pytest.mark.parametrize(
    ("fields", "objection"),
    [
        ({"reply_to": ["zoë@example.com"]}, "ASCII"),
        ({"subject": " "}, "needs a subject"),
        ({"text": ""}, "some text"),
        ({"attachments": [{"filename": "a.pdf.EXE", "content": b"x"}]}, "end in .EXE"),
    ],
)
def test_objections(fake, fields, objection):
    assert objection in destination(fake).objection(Email(**PLAIN | fields))


def test_the_size_limit_counts_base64(fake):
    payload = Email(**PLAIN, attachments=[Attachment(filename="a", content=bytes(30_000_000))])
    assert "at most 40,000,000 bytes" in destination(fake).objection(payload)


def test_no_objection_at_the_limits(fake):
    file = Attachment(filename="a.exe.json", content=b"{}")
    payload = Email(**PLAIN, cc=["Zoë <zoe@bücher.example>"] * 49, attachments=[file])
    assert destination(fake).objection(payload) is None
    assert isinstance(send(fake, payload), Delivered)


def test_the_window_is_a_day_at_most(fake):
    assert destination(fake).dedupe_window == timedelta(hours=24)
    with pytest.raises(InvalidInput, match="dedupe_window: can be at most 24h"):
        destination(fake, dedupe_window="25h")


def test_a_url_that_no_path_can_follow_is_refused(fake):
    with pytest.raises(InvalidInput, match="url: must not have a query"):
        destination(fake, url=f"{fake.url}/?team=1")


def test_a_sender_or_key_that_resend_cannot_take_is_named(fake):
    with pytest.raises(InvalidInput, match="from: "):
        destination(fake, **{"from": "zoë@example.com"})
    with pytest.raises(ValueError, match="api_key: "):
        destination(fake, api_key="re_1\nX-Evil: 1").check_secrets()
