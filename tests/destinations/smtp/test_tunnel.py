"""Mail through an outbound proxy."""

from outbox import Delivered, MayHaveArrived, TryLater
from tests.destinations.smtp.calls import gist, send
from tests.providers.http_api import reply
from tests.providers.smtp import Provider, drop
from tests.support.gateways import free_port, tinyproxy, with_login
from tests.support.programs import on_sqlite

pytestmark = on_sqlite


def test_a_tunnel_carries_mail_and_only_what_passed_the_final_dot_is_in_doubt(site, start):
    servers = [start(tls=tls) for tls in ("starttls", "implicit")]
    address, log = tinyproxy(site, *(server.port for server in servers))
    proxy = with_login(address)
    for server in servers:
        assert isinstance(send(server, proxy=proxy), Delivered)
        assert f"CONNECT 127.0.0.1:{server.port}" in log.read_text()
    for settings, code, trouble in [
        ({"proxy": address}, "proxy_407", "credentials"),
        ({"url": f"smtp://127.0.0.1:{free_port()}"}, "proxy_403", "outage"),
        ({"proxy": f"127.0.0.1:{free_port()}"}, "proxy_unreachable", "outage"),
        ({"proxy": proxy.replace("http", "https")}, "proxy_unusable", "outage"),
        ({"tenants_url": True}, "forbidden_address", "outage"),
    ]:
        assert gist(send(server, **{"proxy": proxy} | settings)) == (TryLater, code, trouble)
    assert gist(send(server, proxy=with_login(address, "wrong")))[2] == "credentials"
    assert server.effects == 1
    server.script["."] = drop
    assert isinstance(send(server, proxy=proxy), MayHaveArrived)


def test_the_installations_proxy_carries_the_token_and_the_mail(site, server, receiver):
    server.tokens.add("the-token")
    receiver.respond = lambda _: reply(200, {"access_token": "the-token"})
    address, log = tinyproxy(site, server.port)
    login = {"token_url": receiver.url, "client_id": "app", "client_secret": "its-secret"}
    table = {**server.settings, **login, "username": "", "password": "", "retry": []}
    # Names that no resolver knows, and that the proxy refuses.
    tables = {
        "near": table | {"proxy": with_login(address)},
        "far-token": table | {"token_url": "https://login.invalid/token"},
        "far-mail": table | {"url": "smtp://mail.invalid"},
    }
    site.configure(destinations=tables, top={"proxy": with_login(address)})
    actions = [site.propose(Provider.payload, destination=name) for name in tables]
    site.drain()
    assert [(one.state, one.result.error) for one in map(site.box.get, actions)] == [
        ("delivered", None),
        ("failed", "proxy_403"),
        ("failed", "proxy_403"),
    ]
    for target in (f"127.0.0.1:{server.port}", "login.invalid:443", "mail.invalid:587"):
        assert f"CONNECT {target}" in log.read_text()
