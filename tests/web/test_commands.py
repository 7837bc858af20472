"""`inbox`, `serve`, `token` and `reviewer link`, and their settings."""

import re
import signal
import socket
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import httpx
import pytest

from gate import Gate, Inbox
from outbox import ConfigError
from tests.notices.office import FOR_FINANCE, Office
from tests.support.inbox import answered, configure_inbox, is_signed_in
from tests.support.inside.config import Config
from tests.support.inside.web import listening
from tests.support.programs import on_sqlite
from tests.support.receiver import Stall
from tests.support.site import APPROVE_ALL
from tests.support.waiting import eventually

pytestmark = on_sqlite

OIDC = {"issuer": "https://id.example.com", "client_id": "inbox", "groups": {"staff": {}}}


def start(site, command, *options):
    process = site.spawn(command, "--port", "0", *options)
    eventually(lambda: "reviewer link" in process.log.read_text() or process.poll() is not None)
    address = re.search(r"is at (http://127\.0\.0\.1:\d+)", process.log.read_text())[1]
    client = site.enter_context(httpx.Client(base_url=address, timeout=60, trust_env=False))
    return process, client


def test_the_first_run_prints_a_link_and_no_log_line_holds_a_secret(site, capsys):
    site.configure(top={"notices": [{"destination": "partner"}]})
    process, browser = start(site, "inbox", "--access-log", "--as", "dana")
    link, secret = re.search(r"http\S+#(\S+)", process.log.read_text()).group(0, 1)
    browser.get(f"/sign-in?link={secret}")
    browser.get(f"/sign-in%23{secret}")
    browser.post("/sign-in", data={"link": link})
    assert is_signed_in(browser)
    process.terminate()
    assert process.wait() == 0
    output = process.log.read_text()
    assert "POST /sign-in 303" in output
    assert output.count(secret) == 1
    assert "Warning: notices link to http://127.0.0.1:8650" in output
    assert browser.cookies["outbox_session"] not in output
    assert site.cli_json("reviewer", "list") == [
        {"name": "dana", "roles": ["operator"], "tenants": None}
    ]
    with listening(Config(site.config), host=None, port=0, access_log=False, by="dana"):
        second_run = capsys.readouterr().out
    assert ("reviewer link" in second_run, "#" in second_run) == (True, False)


def test_serve_sends_links_to_its_own_port_and_at_sigterm_finishes_what_it_has_begun(site):
    office = site.enter_context(Office(site))
    office.configure(rules=[*APPROVE_ALL, FOR_FINANCE], inbox={})
    site.propose("refund")
    site.receiver.script = [stall := Stall()]
    token = site.cli("token", "create", "--agent", "bot").stdout.strip()
    sent, later = site.propose(), site.propose(not_before=datetime.now(UTC) + timedelta(days=30))
    process, agent = start(site, "serve")
    eventually(lambda: site.receiver.requests and office.heard)
    assert office.heard[0]["url"] == str(agent.base_url.join("/"))
    # The server reads a connection's requests in turn, so the wait begins as /healthz is answered.
    with socket.create_connection((agent.base_url.host, agent.base_url.port)) as connection:
        head = f"HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\r\n"
        wait = f"/v1/actions/{later.id}/wait?timeout=60"
        connection.sendall(f"GET /healthz {head}GET {wait} {head}".encode())
        assert connection.recv(1)
        answered(agent.get("/healthz"))
        process.send_signal(signal.SIGTERM)
        assert b'"done":false' in connection.makefile("rb").read()
    stall.release()
    assert process.wait() == 0
    assert site.state(sent) == "delivered"
    assert "Traceback" not in process.log.read_text()


def test_what_keeps_it_from_starting_is_one_message(site):
    taken = site.cli("inbox", "--port", site.receiver.port, code=2).output
    assert "already in use" in taken
    site.configure(secret="${UNSET_SECRET}")
    assert "UNSET_SECRET" in site.cli("serve", "--port", 0, code=2).output
    assert site.cli_json("reviewer", "list") == []
    (site.folder / "app.db").unlink()
    assert "outbox migrate" in site.cli("inbox", "--port", 0, code=2).output


def test_a_token_is_shown_once_and_ends_when_revoked_or_expired(inbox, site):
    def me(made):
        return inbox.client().get("/v1/me", headers={"Authorization": f"Bearer {made['token']}"})

    agents = site.cli_json("token", "create", "--agent", "bot", "--tenant", "acme")
    anas = site.cli_json("token", "create", "--reviewer", "ANA", "--expires-in", "90d")
    assert answered(me(agents)) == {
        "name": "bot",
        "type": "agent",
        "roles": [],
        "tenants": ["acme"],
    }
    assert answered(me(anas))["roles"] == ["finance"]
    assert [one["name"] for one in site.cli_json("token", "list")] == ["bot", "ana"]
    assert "agent bot in tenant acme" in site.cli("token", "list").output
    site.cli("token", "revoke", agents["id"])
    site.sql("UPDATE outbox_tokens SET expires_at = created_at")
    assert (me(agents).status_code, me(anas).status_code) == (401, 401)
    told = site.cli("token", "revoke", agents["token"], code=1).output + site.cli("audit").output
    assert "token_revoked" in told
    assert agents["token"] not in told


def test_mistakes_with_tokens_and_links_are_named(site):
    site.cli("reviewer", "add", "ana", "--tenant", "acme")
    for words, code, message in [
        ("token create", 2, "either a reviewer or an agent"),
        ("token create --agent a --reviewer ana", 2, "either a reviewer or an agent"),
        ("token create --agent a --expires-in 90", 2, "with its unit"),
        ("token create --reviewer anna", 1, "did you mean 'ana'"),
        ("token create --reviewer ana --tenant globex", 1, "doesn't review for"),
        ("reviewer link anna", 1, "did you mean 'ana'"),
        ("reviewer link ana --url outbox.test", 2, "write an address"),
    ]:
        assert message in site.cli(*words.split(), code=code).output


def test_links_lead_to_the_public_address_and_need_no_secret_of_the_provider(site):
    site.cli("reviewer", "add", "ana")
    assert site.cli("reviewer", "link", "ana").stdout.startswith("http://127.0.0.1:8650/sign-in#")
    oidc = OIDC | {"client_secret": "${UNSET_SECRET}"}
    configure_inbox(site, url="https://example.com/outbox/", oidc=oidc)
    made = site.cli_json("reviewer", "link", "ana")
    assert made["link"].startswith("https://example.com/outbox/sign-in#")
    with pytest.raises(ConfigError, match=r"client_secret: .* UNSET_SECRET"):
        Inbox(site.config)


def test_a_relay_needs_none_of_the_inboxs_variables(site):
    configure_inbox(site, url="${UNSET_URL}")
    action = site.propose()
    site.drain()
    assert site.state(action) == "delivered"
    assert "UNSET_URL" in site.cli("inbox", "--port", 0, code=2).output


def test_mistaken_settings_are_named(site):
    url = "https://example.com"
    for settings, message in [
        ({"ulr": url}, "did you mean 'url'"),
        ({"url": f"{url}/?a=b"}, "inbox.url: write an address"),
        ({"other_hosts": [url]}, "a name alone"),
        ({"oidc": OIDC}, "set `url`"),
        ({"url": url, "oidc": OIDC | {"issuer": "http://id.example.com"}}, "must be an https"),
        ({"url": url, "oidc": OIDC | {"groups": {}}}, "inbox.oidc.groups"),
        ({"url": url, "oidc": OIDC | {"groups": {"a": {"tenants": []}}}}, "a.tenants"),
    ]:
        configure_inbox(site, **settings)
        with pytest.raises(ConfigError, match=message):
            Gate(site.config)


def test_other_commands_load_no_web_framework(backend):
    check = "import sys, gate, gate.cli.inbox, relay.cli.serve; sys.exit('fastapi' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
