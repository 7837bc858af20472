"""A URL that a customer chose reaches no private address, unless the operator allows it."""

import socket
from ipaddress import ip_network

import aiohttp
import pytest

from outbox import Webhook, sender, tenant_settings
from tests.support.inside.destinations import is_allowed
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer
from tests.support.site import SECRET, webhook

NAME = "merchant.test"


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.0.1", "100.64.0.1"),
        *("169.254.169.254", "224.0.0.1", "255.255.255.255", "240.0.0.1"),
        *("::", "::1", "fe80::1%eth0", "fec0::1", "fd00::1", "ff02::1"),
        *("::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::"),
        *("127.1", "2130706433", "0177.0.0.1", ""),
    ],
)
def test_addresses_that_are_not_public_are_refused(address):
    assert not is_allowed(address, ())


@pytest.mark.parametrize(
    "address", ["8.8.8.8", "2606:4700::1", "::ffff:8.8.8.8", "64:ff9b::808:808"]
)
def test_public_addresses_are_allowed(address):
    assert is_allowed(address, ())


def test_an_allowed_network_opens_itself_alone():
    allowed = (ip_network("10.1.0.0/16"),)
    addresses = ["10.1.2.3", "::ffff:10.1.2.3", "10.2.0.1", "::1"]
    assert [is_allowed(one, allowed) for one in addresses] == [True, True, False, False]


@on_sqlite
class TestConnections:
    @pytest.fixture
    def forbidden(self, site):
        """A listener beside the receiver, on the same port, which must never see a connection."""
        with socket.create_server(("127.0.0.2", site.receiver.port)) as listener:
            listener.setblocking(False)
            yield
            with pytest.raises(BlockingIOError):
                listener.accept()

    @pytest.fixture
    def dns(self, monkeypatch):
        """The addresses of NAME, asked afresh for each connection. No other name exists."""
        addresses = []

        def resolve(host, port, *arguments, **options):
            assert host == NAME
            return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (one, port)) for one in addresses]

        monkeypatch.setattr(socket, "getaddrinfo", resolve)
        monkeypatch.setattr(aiohttp.connector, "DefaultResolver", aiohttp.ThreadedResolver)
        monkeypatch.setattr(aiohttp.connector._DNSCacheTable, "expired", lambda *_: True)
        return addresses

    @pytest.fixture(params=["webhook", "own"])
    def point_at(self, site, request):
        @sender("own", Webhook)
        async def send(payload, attempt):
            await attempt.http().post(attempt.url, follow_redirects=True)

        def point_at(host, allowed=("127.0.0.1/32",)):
            settings = {"url": f"http://{host}:{site.receiver.port}", "secret": SECRET}
            tenant_settings("partner")(lambda tenant: settings)
            partner = {"type": request.param, "per_tenant": True, "retry": []}
            partner |= {"allowed_networks": list(allowed)} if allowed else {}
            site.configure(destinations={"partner": partner, "ours": webhook(site.receiver)})

        return point_at

    def error_of_next(self, site):
        action = site.box.wait(site.propose(tenant="acme"))
        return action.result and action.result.error

    def test_by_default_loopback_is_refused_though_the_operator_has_a_connection_to_it(
        self, site, point_at
    ):
        point_at("127.0.0.1", allowed=None)
        with site.running():
            site.reaches(site.propose(destination="ours"), "delivered")
            assert self.error_of_next(site) == "forbidden_address"
        assert len(site.receiver.requests) == 1

    def test_a_name_that_turns_to_a_forbidden_address_never_reaches_it(
        self, site, point_at, dns, forbidden
    ):
        def answer_and_close(handler):
            handler.close_connection = True
            handler.wfile.write(b"HTTP/1.1 204 No Content\r\nConnection: close\r\n\r\n")

        site.receiver.respond = lambda request: answer_and_close
        point_at(NAME)
        with site.running():
            for addresses, error in (
                (["127.0.0.1"], None),
                (["127.0.0.2"], "forbidden_address"),
                (["127.0.0.2", "127.0.0.1"], None),
            ):
                dns[:] = addresses
                assert self.error_of_next(site) == error
        assert len(site.receiver.requests) == 2

    def test_a_redirect_never_reaches_a_forbidden_address(self, site, point_at, forbidden):
        location = {"Location": f"http://127.0.0.2:{site.receiver.port}"}
        site.receiver.script = [Answer(307, headers=location)]
        point_at("127.0.0.1")
        with site.running():
            assert self.error_of_next(site) in ("http_307", "forbidden_address")

    def test_the_operators_own_url_is_not_guarded(self, site):
        tenant_settings("partner")(lambda tenant: {"secret": SECRET})
        site.configure(per_tenant=True)
        with site.running():
            assert self.error_of_next(site) is None
        assert len(site.receiver.requests) == 1
