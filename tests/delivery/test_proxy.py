"""Sending through an outbound proxy, and what its own answers prove."""

import os

import httpx
import pytest
import trustme

from outbox import ConfigError, Delivered, TryLater, Webhook, sender, tenant_settings
from tests.delivery.test_http import tls_for
from tests.providers import salesforce
from tests.support.gateways import PASSWORD, free_port, nginx, tinyproxy, with_login
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, Receiver, drop
from tests.support.site import SECRET, webhook
from tests.support.waiting import eventually

pytestmark = on_sqlite
# No resolver knows it, so only the tests' own proxy can lead to it.
FAR = "http://partner.invalid"


def forwarding(site, receiver):
    return nginx(site, f"location / {{ proxy_pass {receiver.url}; proxy_set_header Host $host; }}")


def endings(site, actions):
    found = {name: site.box.get(action) for name, action in actions.items()}
    return {name: (one.state, one.result.error) for name, one in found.items()}


def first_error(site, action):
    with site.running():
        return eventually(lambda: (result := site.box.get(action).result) and result.error)


def test_a_tunnel_carries_tls_and_only_what_went_into_it_is_in_doubt(site):
    authority = trustme.CA()
    tls = tls_for(authority, "127.0.0.1")
    named = site.enter_context(Receiver(tls=tls_for(authority, "localhost")))
    authority.cert_pem.write_to_path(site.folder / "ca.pem")
    good, lost, barred = (site.enter_context(Receiver(tls=tls)) for _ in range(3))
    lost.script.append(drop)
    closed = free_port()
    address, log = tinyproxy(site, good.port, named.port, lost.port, closed)
    through = {"proxy": with_login(address), "retry": []}
    (site.folder / "tenants.py").write_text(
        "from outbox import tenant_settings\n"
        f"at = lambda h: {{'url': f'https://{{h}}:{named.port}/t', 'secret': {SECRET!r}}}\n"
        "tenant_settings('tenant')(lambda _: at('localhost'))\n"
        "tenant_settings('neighbour')(lambda _: at('127.0.0.1'))"
    )
    tenants = {"per_tenant": True, "allowed_networks": ["127.0.0.1/32"]}
    tables = {
        "good": webhook(good, **through),
        "tenant": webhook(good, **through, **tenants),
        "lost": webhook(lost, **through),
        "barred": webhook(barred, **through),
        "closed": webhook(good, **through, url=f"https://127.0.0.1:{closed}"),
        "no-proxy": webhook(good, retry=[], proxy=f"127.0.0.1:{closed}"),
    }
    site.configure(
        destinations=tables | {"neighbour": tables["tenant"]}, top={"plugins": ["tenants"]}
    )
    actions = {name: site.propose(destination=name, tenant="acme") for name in tables}
    # Another name at that address, which mustn't get the connection that was verified for this one.
    actions["neighbour"] = site.propose(
        destination="neighbour", tenant="acme", after=[actions["tenant"]]
    )
    # A process of its own, because the trusted authorities are read once.
    environment = os.environ | {"SSL_CERT_FILE": str(site.folder / "ca.pem")}
    relay = site.spawn("relay", "--drain", env=environment)
    assert relay.wait() == 0
    assert endings(site, actions) == {
        "good": ("delivered", None),
        "tenant": ("delivered", None),
        "neighbour": ("failed", "tls_failed"),
        "lost": ("unknown", "connection_lost"),
        "barred": ("failed", "proxy_403"),
        "closed": ("failed", "proxy_500"),
        "no-proxy": ("failed", "proxy_unreachable"),
    }
    assert f"CONNECT 127.0.0.1:{named.port}" in log.read_text()
    assert "CONNECT localhost" not in log.read_text()
    assert not any("Proxy-Authorization" in request.headers for request in good.requests)
    assert PASSWORD not in relay.log.read_text()


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_407_rests_the_destination_and_leaves_no_doubt(site, receiver, scheme):
    address, _ = tinyproxy(site, receiver.port)
    url = f"{scheme}://127.0.0.1:{receiver.port}"
    site.configure(url=url, proxy=address, retry=[])
    action = site.propose()
    assert first_error(site, action) == "proxy_407"
    assert site.state(action) == "approved"
    assert "proxy_407" in site.cli("status").output
    site.configure(destinations={"tools": {"type": "mcp", "url": url, "proxy": address}})
    assert "proxy_407" in site.cli("doctor", code=1).output
    assert receiver.requests == []


def test_tokens_and_a_functions_client_take_the_proxy_too(site, receiver, plugins):
    @sender("own", Webhook)
    async def send(payload, attempt):
        async with attempt.http() as client:
            with pytest.raises(httpx.ConnectError, match="proxy_407"):
                await client.post(attempt.url)
        return Delivered()

    address, _ = tinyproxy(site, receiver.port)
    with salesforce.Provider() as crm:
        assert crm.send(proxy=address) == TryLater("proxy_407", trouble="credentials")
        assert isinstance(crm.send(proxy=with_login(address)), Delivered)
    site.configure(destinations={"partner": {"type": "own", "url": receiver.url, "proxy": address}})
    action = site.propose()
    site.drain()
    assert (site.state(action), receiver.requests) == ("delivered", [])


def test_a_command_refuses_a_proxy_of_its_own(site):
    site.configure(destinations={"tools": {"type": "mcp", "command": ["true"], "proxy": "h:1"}})
    with pytest.raises(ConfigError, match=r"tools\.proxy: it makes its own connections"):
        site.drain()


def test_a_wrong_password_is_no_doubt_and_is_never_shown(site, receiver, caplog):
    address, _ = tinyproxy(site, receiver.port)
    site.configure(proxy=with_login(address, "wrong-password"), retry=[])
    action = site.propose()
    assert first_error(site, action) in ("http_401", "proxy_407")  # tinyproxy's versions differ
    assert site.state(action) == "approved"
    assert "wrong-password" not in caplog.text + repr(site.box.get(action))


def test_a_proxys_answer_to_plain_http_is_not_the_receivers_word(site, receiver):
    def respond(request):
        """The filter stands for one that dislikes the answer, after the receiver has acted."""
        if request.path == "/filtered":
            return Answer(403)
        return drop if request.path == "/dies" else Answer()

    receiver.respond = respond
    address, _ = tinyproxy(site, receiver.port)
    tiny = {"proxy": with_login(address), "retry": []}
    vouched = {"proxy": forwarding(site, receiver), "not_sent_statuses": [502], "retry": []}
    tables = {
        "good": webhook(receiver, **tiny),
        "barred": webhook(receiver, **tiny, url=FAR),
        "filtered": webhook(receiver, **tiny, url=f"{receiver.url}/filtered"),
        "dies": webhook(receiver, **vouched, url=f"{FAR}/dies"),
    }
    site.configure(destinations=tables)
    actions = {name: site.propose(destination=name) for name in tables}
    site.drain()
    assert endings(site, actions) == {
        "good": ("delivered", None),
        "barred": ("unknown", "http_403_via_proxy"),
        "filtered": ("unknown", "http_403_via_proxy"),
        "dies": ("unknown", "http_502_via_proxy"),
    }
    assert sorted(one.path for one in receiver.requests) == ["/dies", "/filtered", "/hooks"]


def test_a_tenant_neither_chooses_the_proxy_nor_reaches_private_addresses(site, receiver, plugins):
    address, log = tinyproxy(site, receiver.port)
    own = {"url": f"http://localhost:{receiver.port}/hooks", "secret": SECRET}
    table = {"type": "webhook", "per_tenant": True, "retry": []}
    table["proxy"] = with_login(address)
    tables = {"guarded": table, "allowed": table | {"allowed_networks": ["127.0.0.1/32"]}}
    for name in tables:
        tenant_settings(name)(lambda who: own | ({"proxy": False} if who == "b" else {}))
    site.configure(destinations=tables)
    actions = {name: site.propose(destination=name, tenant="a") for name in tables}
    site.drain()
    assert endings(site, actions) == {
        "guarded": ("failed", "forbidden_address"),
        "allowed": ("delivered", None),
    }
    assert [one.headers["Host"] for one in receiver.requests] == [f"localhost:{receiver.port}"]
    assert log.read_text().count(f"CONNECT 127.0.0.1:{receiver.port}") == 1
    with pytest.raises(Exception, match="can't set proxy"):
        site.gate.config.destinations.resolve("allowed", "b")


@pytest.mark.parametrize("source", ["setting", "environment"])
def test_one_proxy_serves_the_installation_but_not_loopback(site, receiver, monkeypatch, source):
    near = site.enter_context(Receiver())
    monkeypatch.setenv(
        "HTTP_PROXY" if source == "environment" else "EGRESS", forwarding(site, receiver)
    )
    top = {"proxy": "${EGRESS}"} if source == "setting" else {}
    tables = {"far": webhook(receiver, url=FAR), "near": webhook(near)}
    site.configure(destinations=tables, top=top)
    for name in tables:
        site.propose(name, destination=name)
    site.drain()
    assert (receiver.events, near.events) == (["far"], ["near"])
    assert receiver.requests[0].headers["Host"] == "partner.invalid"


def test_doctor_says_what_the_environment_decides_and_what_goes_round(site, receiver, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", with_login("http://127.0.0.1:9"))
    monkeypatch.setenv("HTTP_PROXY", with_login("socks5://127.0.0.1:9"))
    monkeypatch.setenv("no_proxy", "*.inside.invalid, 10.0.0.0/8,port.invalid:8443")
    hosts = "a.inside.invalid", "10.1.2.3", "port.invalid:8443", "port.invalid", "notinside.invalid"
    tables = {f"d{n}": webhook(receiver, url=f"https://{host}") for n, host in enumerate(hosts)}
    tables["direct"] = webhook(receiver, url="https://partner.invalid", proxy=False)
    tables["plain"] = webhook(receiver, url=FAR)
    tables["mail"] = {"type": "smtp", "url": "smtp://mail.invalid", "from": "shop@example.com"}
    tables["mail"] |= {"token_url": "https://login.invalid", "client_id": "a", "client_secret": "b"}
    site.configure(destinations=tables)
    said = " ".join(site.cli("doctor", code=1).output.split())
    assert [name for name in tables if f"{name} goes through http://127.0.0.1:9" in said] == [
        "d3",
        "d4",
    ]
    assert "because HTTPS_PROXY is set" in said
    assert "destinations.plain: HTTP_PROXY: must be like" in said
    assert "destinations.mail makes its own connections" in said
    assert "destinations.mail.token_url goes through" in said
    assert PASSWORD not in said


@pytest.mark.parametrize(
    "proxy", [True, "", "socks5://h:1", f"http://u:{PASSWORD}/x@h", "${UNSET}"]
)
@pytest.mark.parametrize("place", ["top", "destination"])
def test_a_bad_proxy_stops_the_relay_from_starting(site, proxy, place):
    site.configure(**({"top": {"proxy": proxy}} if place == "top" else {"proxy": proxy}))
    with pytest.raises(ConfigError, match="proxy: ") as raised:
        site.drain()
    assert PASSWORD not in str(raised.value)
