"""The HTTP module tells the truth about what may have left, and bounds what comes back."""

import asyncio
import gc
import gzip
import os
import socket
import ssl
import time
from contextlib import suppress

import pytest
import trustme

from outbox import Delivered, MayHaveArrived, TryLater, Webhook
from tests.support.attempts import attempt_at
from tests.support.faults import stuck_handshake
from tests.support.inside.daemon import Released
from tests.support.inside.destinations import (
    Claim,
    WebhookDestination,
    connection_pool,
    dispatch,
    http,
)
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, Receiver, drop, hang
from tests.support.site import SECRET, webhook


async def deliver(url, timeout=60, left=None):
    destination = WebhookDestination(type="webhook", url=url, secret=SECRET, timeout=timeout)
    this = attempt_at(destination, timeout if left is None else left)
    return await dispatch(Claim("token", "", 0, Webhook(event="ping"), this, None))


async def fetch(url, method="POST"):
    destination = WebhookDestination(type="webhook", url=url, secret=SECRET)
    return await http.send(http.Request(method, url, {}, b"{}"), attempt_at(destination))


def in_turn(*steps):
    """Await each on one pool, and return the results."""

    async def run():
        async with connection_pool():
            return [await step for step in steps]

    return asyncio.run(run())


def raw(start, forever=b"", pause=0):
    def answer(handler):
        handler.close_connection = True
        handler.wfile.write(start)
        while forever:
            handler.wfile.write(forever)
            time.sleep(pause)

    return answer


def tls_for(authority, name):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(name).configure_cert(context)
    return context


class TestWhatMayHaveLeft:
    def test_a_refused_connection_is_no_doubt(self):
        with socket.socket() as not_listening:
            not_listening.bind(("127.0.0.1", 0))
            url = f"http://127.0.0.1:{not_listening.getsockname()[1]}"
            assert in_turn(deliver(url)) == [TryLater("connection_failed", trouble="outage")]

    def test_a_handshake_that_times_out_is_no_doubt(self):
        with stuck_handshake() as url:
            assert in_turn(deliver(url, timeout=0.5)) == [TryLater("timeout", trouble="outage")]

    @on_sqlite
    def test_only_a_trusted_certificate_for_the_right_name_gets_the_request(self, site):
        trusted = trustme.CA()
        trusted.cert_pem.write_to_path(site.folder / "ca.pem")
        contexts = {
            "good": tls_for(trusted, "127.0.0.1"),
            "wrong-name": tls_for(trusted, "other.example"),
            "untrusted": tls_for(trustme.CA(), "127.0.0.1"),
        }
        servers = {name: site.enter_context(Receiver(tls=tls)) for name, tls in contexts.items()}
        site.configure(destinations={name: webhook(to, retry=[]) for name, to in servers.items()})
        good, *bad = (site.propose(destination=name) for name in servers)
        # A process of its own, because the trusted authorities are read once.
        environment = os.environ | {"SSL_CERT_FILE": str(site.folder / "ca.pem")}
        assert site.spawn("relay", "--drain", env=environment).wait() == 0
        assert site.state(good) == "delivered"
        for action in map(site.box.get, bad):
            assert (action.state, action.result.error) == ("failed", "tls_failed")
        assert [len(server.requests) for server in servers.values()] == [1, 0, 0]

    @pytest.mark.parametrize(
        ("answer", "code"),
        [
            (drop, "connection_lost"),
            (raw(b"HTTP/1.1 200 OK\r\nContent-Le"), "connection_lost"),
            (raw(b"220 mail ready\r\n\r\n"), "malformed_reply"),
        ],
    )
    def test_anything_but_a_reply_after_the_request_is_doubt(self, receiver, answer, code):
        receiver.script = [answer]
        assert in_turn(deliver(receiver.url)) == [MayHaveArrived(code, trouble="outage")]
        assert len(receiver.requests) == 1

    @pytest.mark.parametrize("method", ["GET", "POST", "PUT", "PATCH", "DELETE"])
    def test_a_request_is_never_repeated_when_a_reused_connection_drops(self, receiver, method):
        peers = []

        def noting_peer(answer):
            return lambda handler: (peers.append(handler.client_address), answer(handler))

        receiver.script = [noting_peer(Answer()), noting_peer(drop)]
        with pytest.raises(http.HttpFailure, match="connection_lost"):
            in_turn(fetch(receiver.url, method), fetch(receiver.url, method))
        assert len(receiver.requests) == 2
        assert peers[0] == peers[1]

    def test_a_relay_that_stalled_after_claiming_sends_nothing(self, receiver):
        assert in_turn(deliver(receiver.url, left=1)) == [Released("claim_too_slow")]
        with pytest.raises(http.HttpFailure, match="timeout"):
            in_turn(
                http.send(
                    http.Request("POST", receiver.url, {}, b"{}"),
                    attempt_at(
                        WebhookDestination(type="webhook", url=receiver.url, secret=SECRET), -1
                    ),
                )
            )
        assert receiver.requests == []


class TestTheRequest:
    def send(self, url, method="POST", headers=(), body=b"{}"):
        attempt = attempt_at(WebhookDestination(type="webhook", url=url, secret=SECRET))
        return attempt, http.send(http.Request(method, url, dict(headers), body), attempt)

    def test_its_length_is_always_the_true_one_and_given_headers_replace_ours(self, receiver):
        given = {"content-length": "1", "Transfer-Encoding": "chunked", "user-agent": "mine"}
        in_turn(self.send(receiver.url + "/a%20b?c=d", headers=given)[1])
        [got] = receiver.requests
        assert (got.path, got.body, got.headers["Transfer-Encoding"]) == ("/a%20b?c=d", b"{}", None)
        assert got.headers.get_all("User-Agent") == ["mine"]
        assert got.headers["Host"] == f"127.0.0.1:{receiver.port}"

    @pytest.mark.parametrize(
        ("path", "request_"),
        [
            ("", {"headers": {"A": "b\r\nC: d"}}),
            ("", {"headers": {"A": "b\x00"}}),
            ("", {"headers": {"A: b\r\nC": "d"}}),
            ("", {"headers": {"A\n": "d"}}),
            ("", {"method": "GET / HTTP/1.1\r\nA:"}),
            ("/a b", {}),
        ],
    )
    def test_text_that_would_break_out_of_its_line_never_departs(self, receiver, path, request_):
        attempt, sending = self.send(receiver.url + path, **request_)
        with pytest.raises(ValueError, match=r"holds|percent"):
            in_turn(sending)
        assert not attempt.departed

    def test_nothing_more_of_it_leaves_once_the_attempt_is_over(self):
        body = bytes(64 * 1024 * 1024)  # far more than the sockets' buffers take

        def read_to_the_end(connection):
            with connection, suppress(ConnectionResetError):
                return sum(map(len, iter(lambda: connection.recv(1 << 20), b"")))
            return 0

        async def give_up_then_read(server):
            sending = self.send(f"http://127.0.0.1:{server.getsockname()[1]}", body=body)[1]
            task = asyncio.ensure_future(sending)
            connection, _ = await asyncio.to_thread(server.accept)
            await asyncio.to_thread(connection.recv, 1)
            task.cancel()
            await asyncio.wait([task])
            return await asyncio.to_thread(read_to_the_end, connection)

        with socket.create_server(("127.0.0.1", 0)) as server:
            assert in_turn(give_up_then_read(server))[0] < len(body)


class TestNothingCarriesOver:
    def test_no_cookie_is_kept(self, receiver):
        receiver.script = [Answer(headers={"Set-Cookie": "session=1"})]
        url = f"http://localhost:{receiver.port}"  # Jars ignore a bare address anyway.
        in_turn(fetch(url), fetch(url))
        assert [request.headers["Cookie"] for request in receiver.requests] == [None, None]

    @pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
    def test_no_redirect_is_followed(self, receiver, status):
        receiver.script = [Answer(status, headers={"Location": "/elsewhere"})]
        [reply] = in_turn(fetch(receiver.url))
        assert (reply.status, len(receiver.requests)) == (status, 1)

    def test_loopback_takes_no_proxy_and_netrc_is_ignored(self, receiver, monkeypatch, tmp_path):
        (tmp_path / "netrc").write_text("machine 127.0.0.1 login someone password something")
        monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
        with Receiver() as proxy:
            for spell in (str.lower, str.upper):
                monkeypatch.delenv(spell("no_proxy"), raising=False)
                for name in ("http_proxy", "https_proxy", "all_proxy"):
                    monkeypatch.setenv(spell(name), proxy.url)
            assert in_turn(deliver(receiver.url)) == [Delivered()]
        assert proxy.requests == []
        assert receiver.requests[0].headers["Authorization"] is None

    @pytest.mark.parametrize("comes", ["with the reply", "while the connection is idle"])
    def test_the_rest_of_one_reply_is_never_taken_for_the_next(self, receiver, comes):
        reply, rest = (b"HTTP/1.1 %d X\r\nContent-Length: 0\r\n\r\n" % n for n in (500, 200))
        if comes == "with the reply":
            reply, rest = reply + rest, b""
        connections = []

        def answer(handler):
            connections.append(handler.connection)
            handler.wfile.write(reply)

        async def send_the_rest():
            if rest:
                connections[0].sendall(rest)
                for _ in range(2):  # The event loop polls its sockets, then reads what has come.
                    await asyncio.sleep(0)

        receiver.script = [answer, Answer(503)]
        first, _, second = in_turn(deliver(receiver.url), send_the_rest(), deliver(receiver.url))
        assert (first.code, second.code) == ("http_500", "http_503")


class TestBounds:
    @pytest.mark.parametrize(
        "answer",
        [
            raw(b"HTTP/1.1 200 OK\r\nContent-Length: 999999\r\n\r\n", b".", pause=0.02),
            raw(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n", b"1\r\n.\r\n" * 1000),
            raw(b"HTTP/1.1 200 OK\r\n\r\n", b"." * 65536),
            raw(b"HTTP/1.1 200 OK\r\nContent-Length: 10\r\n\r\ncut"),
        ],
        ids=["trickles", "endless chunks", "endless", "cut short"],
    )
    def test_a_bad_body_does_not_spoil_a_good_status(self, receiver, answer):
        receiver.script = [answer]
        assert in_turn(deliver(receiver.url), deliver(receiver.url)) == [Delivered()] * 2

    @pytest.mark.parametrize(
        ("answer", "timeout", "code"),
        [
            (raw(b"HTTP/1.1 200 OK\r\nSlow: ", b".", pause=0.02), 1, "timeout"),
            (raw(b"", b"HTTP/1.1 102 Processing\r\n\r\n" * 100), 1, "timeout"),
            (raw(b"HTTP/1.1 200 OK\r\nLong: ", b"." * 65536), 60, "malformed_reply"),
            (raw(b"HTTP/1.1 200 OK\r\n", b"Many: headers\r\n" * 1000), 60, "malformed_reply"),
        ],
        ids=["trickles", "always processing", "endless header", "endless headers"],
    )
    def test_a_head_that_never_ends_is_doubt(self, receiver, answer, timeout, code):
        receiver.script = [answer]
        assert in_turn(deliver(receiver.url, timeout)) == [MayHaveArrived(code, trouble="outage")]

    def test_only_the_start_of_a_body_is_read_and_nothing_is_inflated(self, receiver):
        packed = gzip.compress(bytes(10_000_000))
        receiver.script = [
            raw(b"HTTP/1.1 200 OK\r\n\r\n", b"." * 65536),
            Answer(200, packed, {"Content-Encoding": "gzip"}),
        ]
        endless, compressed = in_turn(fetch(receiver.url), fetch(receiver.url))
        assert (len(endless.body), compressed.body) == (64 * 1024, packed)

    def test_500_attempts_that_time_out_at_varied_moments_leak_nothing(self, receiver, caplog):
        stages = [
            hang,
            raw(b"HTTP/1.1 500 Oops\r\nSlow: ", b".", pause=0.05),
            raw(b"HTTP/1.1 500 Oops\r\n\r\n", b".", pause=0.05),
        ]
        receiver.respond = lambda request: stages[len(receiver.requests) % 3]

        async def time_out_then_deliver(handshake):
            endings = []
            for _ in range(10):
                urls = [receiver.url] * 40 + [handshake] * 10
                endings += await asyncio.gather(
                    *(deliver(url, 0.001 + n * 7 % 50 * 0.004) for n, url in enumerate(urls))
                )
            assert {ending.code for ending in endings} >= {"timeout"}
            assert {type(ending) for ending in endings} >= {TryLater, MayHaveArrived}
            assert not http.current_pool.get()._connectors[None]._acquired
            receiver.respond = lambda request: Answer()
            return await deliver(receiver.url)

        with stuck_handshake() as handshake:
            assert in_turn(time_out_then_deliver(handshake)) == [Delivered()]
        gc.collect()  # aiohttp and asyncio report what was left open as it is collected.
        assert [one.message for one in caplog.records if one.name == "asyncio"] == []
