"""What the server's answers, and its silences, prove."""

import asyncio
import socket

import pytest
import uvloop

from outbox import Attachment, Delivered, Email, MayHaveArrived, Refused, TryLater
from tests.destinations.smtp.calls import claim_for, gist, send
from tests.providers.smtp import drop, hang
from tests.support.inside.destinations import dispatch


@pytest.mark.parametrize(
    ("step", "answer", "expected"),
    [
        ("AUTH", drop, (TryLater, "connection_failed", "outage")),
        ("AUTH", "421 Too many logins", (TryLater, "smtp_421", "throttled")),
        ("MAIL", drop, (TryLater, "connection_lost", "outage")),
        ("MAIL", "451 Not now", (TryLater, "smtp_451", "outage")),
        ("MAIL", "553 5.7.1 Not your address", (TryLater, "smtp_553", "credentials")),
        ("MAIL", "550 5.3.4 Too big", (Refused, "smtp_550", None)),
        ("MAIL", "nonsense", (TryLater, "malformed_reply", "outage")),
        ("DATA", drop, (TryLater, "connection_lost", "outage")),
        ("DATA", "250 OK", (TryLater, "smtp_250", "outage")),
        ("DATA", "451 Not now", (TryLater, "smtp_451", None)),
        ("DATA", "554 No", (Refused, "smtp_554", None)),
        (".", "451 Not now", (TryLater, "smtp_451", None)),
        (".", "421 Closing", (TryLater, "smtp_421", "throttled")),
        (".", "554 No", (Refused, "smtp_554", None)),
        (
            "DATA",
            "550 5.4.5 Daily user sending limit exceeded",
            (TryLater, "smtp_550", "throttled"),
        ),
        (".", "550 5.4.5 Daily user sending limit exceeded", (TryLater, "smtp_550", "throttled")),
        (".", "432 4.3.2 Concurrent connections limit", (TryLater, "smtp_432", "throttled")),
        (".", "554 5.2.0 SubmissionQuotaExceededException", (TryLater, "smtp_554", "throttled")),
        (".", "554 5.2.252 SendAsDenied; a@b.example", (TryLater, "smtp_554", "credentials")),
        (".", "452 4.3.1 Out of room", (TryLater, "smtp_452", "outage")),
        (".", "452 4.5.3 Too many", (Refused, "too_many_recipients", None)),
        (".", "552 5.7.0 Blocked attachment", (Refused, "smtp_552", None)),
        (".", drop, (MayHaveArrived, "connection_lost", "outage")),
        (".", "354 Go on", (MayHaveArrived, "smtp_354", "outage")),
        (".", "999 What", (MayHaveArrived, "malformed_reply", "outage")),
        (".", "nonsense", (MayHaveArrived, "malformed_reply", "outage")),
    ],
)
def test_what_each_answer_means(server, step, answer, expected):
    server.script[step] = answer
    outcome = send(server)
    assert gist(outcome) == expected
    assert server.effects == isinstance(outcome, MayHaveArrived)


@pytest.mark.parametrize(
    ("answer", "trouble"),
    [
        ("554 5.2.2 mailbox full; STOREDRV.Submission.Exception:QuotaExceeded", "throttled"),
        ("554 5.2.2 mailbox full; STOREDRV.Deliver.Exception:QuotaExceeded", None),
        ("550 5.7.236 Too much from onmicrosoft.com", "throttled"),
        ("550 5.7.501 Access denied", "credentials"),
        ("550 5.7.505 Access denied, banned recipient", None),
        ("550 5.7.26 The sender is unauthenticated", "credentials"),
        ("550 5.7.1 Daily SMTP relay sending limit exceeded", "throttled"),
        ("550 5.7.1 Invalid credentials for relay", "credentials"),
        ("454 Throttling failure: Daily message quota exceeded", "throttled"),
        ("554 Message rejected: Sending paused for this account", "credentials"),
    ],
)
def test_what_every_mail_would_meet_fails_none(server, answer, trouble):
    server.script["."] = answer
    assert gist(send(server)) == (TryLater if trouble else Refused, f"smtp_{answer[:3]}", trouble)


def test_a_mail_over_the_servers_size_is_refused(start):
    assert gist(send(start(data_size_limit=100))) == (Refused, "smtp_552", None)


def test_a_server_that_is_down_is_an_outage(server):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        outcome = send(server, url=f"smtp://127.0.0.1:{deaf.getsockname()[1]}")
    assert gist(outcome) == (TryLater, "connection_failed", "outage")


@pytest.mark.parametrize("run", [asyncio.run, uvloop.run], ids=["asyncio", "uvloop"])
class TestAroundTheFinalDot:
    @pytest.mark.parametrize("tls", ["starttls", "none"])
    def test_a_drop_during_the_upload_is_no_doubt(self, start, run, tls):
        async def read_a_little(session):
            connection = session.transport.get_extra_info("socket")
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
            await session.push("354 Go on")
            await session._reader.readline()
            await drop(session)

        server = start(tls=tls)
        server.script["DATA"] = read_a_little
        large = Attachment(filename="a", content=bytes(8_000_000))  # more than sockets buffer
        payload = Email(to="ana@example.com", subject="", text="", attachments=[large])
        assert gist(send(server, payload, run=run)) == (TryLater, "connection_lost", "outage")

    @pytest.mark.parametrize("answer", [drop, hang, "500 What"])
    def test_a_bad_goodbye_changes_nothing(self, server, run, answer):
        server.script["QUIT"] = answer
        assert isinstance(send(server, run=run), Delivered)

    @pytest.mark.parametrize(
        ("step", "ending"), [("DATA", "Released"), (".", "Interrupted"), ("QUIT", "Delivered")]
    )
    def test_a_relay_that_stops_knows_how_far_it_got(self, server, run, step, ending):
        async def stopped():
            task = asyncio.create_task(dispatch(claim_for(server)))

            async def stop(session):
                task.get_loop().call_soon_threadsafe(task.cancel)
                await hang(session)

            server.script[step] = stop
            return await task

        assert type(run(stopped())).__name__ == ending

    def test_a_relay_that_stalled_past_its_deadline_sends_no_dot(self, server, run):
        claim = claim_for(server)

        async def expire(session):
            claim.attempt.deadline = 0
            await session.smtp_DATA(None)

        server.script["DATA"] = expire
        assert gist(run(dispatch(claim))) == (TryLater, "timeout", "outage")
        assert not server.offered
