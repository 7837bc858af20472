"""Host names, sizes, errors, mounting, and the database's roles."""

import re

import pytest
from fastapi import FastAPI
from sqlalchemy.exc import ProgrammingError

import gate
from tests.support import finance
from tests.support.inbox import ServedInbox, answered, configure_inbox, is_signed_in, serving
from tests.support.inside.web import AuthorizedGate
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.separated import separated

HOOK = {"destination": "partner", "key": "k", "payload": {"kind": "webhook", "event": "e"}}


@on_sqlite
def test_it_answers_only_to_its_own_names(site, serve):
    configure_inbox(site, url="https://outbox.example.com", other_hosts=["Outbox.Internal"])
    client = serve().client()

    def status(host, path="/sign-in"):
        return client.get(path, headers={"Host": host}).status_code

    ours = ["localhost:1", "[::1]:80", "10.0.0.7", "OUTBOX.example.com", "outbox.internal:8650"]
    assert {status(host) for host in ours} == {200}
    rebound = ["evil.test", "localhost.evil.test", "127.0.0.1.evil.test", "evil.test@localhost"]
    assert {status(host) for host in rebound} <= {400, 421}
    assert status("evil.test", "/static/sign_in.js") == 421
    assert status("any.load-balancer.test", "/healthz") == 200


@on_sqlite
def test_a_body_past_the_limit_is_refused_however_it_is_sent(site, serve):
    configure_inbox(site, max_body_bytes=2000)
    inbox = serve()
    agent = inbox.as_agent()
    agent.headers["Content-Type"] = "application/json"
    for body in (b" " * 2001, iter([b" " * 1500] * 2)):
        assert answered(agent.post("/v1/actions", content=body), 413)["code"] == "too_large"
    assert inbox.client().post("/sign-in", data={"link": "x" * 2001}).status_code == 413
    assert inbox.client().post("/v1/actions", content=b" " * 2001).status_code == 401
    answered(agent.post("/v1/actions", json=HOOK), 201)


@on_sqlite
def test_a_form_can_carry_the_largest_payload(inbox):
    ana = inbox.sign_in()
    del ana.headers["X-CSRF-Token"]
    assert ana.post("/sign-out", data={"csrf": ana.csrf, "x": "é" * 2**19}).status_code == 303


@on_sqlite
def test_a_fault_shows_nothing_of_itself(inbox, monkeypatch):
    def fail(*arguments):
        raise RuntimeError("hunter2")

    monkeypatch.setattr(AuthorizedGate, "get", fail)
    answer = inbox.as_agent().get("/v1/actions/x")
    assert answered(answer, 500)["code"] == "internal_error"
    assert "hunter2" not in answer.text
    assert "content-security-policy" in answer.headers


@on_sqlite
def test_health_tells_whether_the_database_is_there_and_nothing_else(inbox, site):
    assert answered(inbox.client().get("/healthz")) == {"status": "ok"}
    (site.folder / "app.db").rename(site.folder / "moved.db")
    assert "app.db" not in answered(inbox.client().get("/healthz"), 503)["detail"]


@on_sqlite
def test_mounted_in_another_app_all_stays_under_its_path(site):
    finance.set_up(site)
    action = finance.refund(site)
    inbox = site.enter_context(ServedInbox(site, prefix="/admin/out box"))
    root = "/admin/out%20box"
    assert inbox.client().get("/").headers["location"] == f"{root}/sign-in"
    browser = inbox.client()
    answer = browser.post("/sign-in", data={"link": inbox.link(), "next": "/admin/elsewhere"})
    assert answer.headers["location"] == f"{root}/"
    assert f"Path={root};" in answer.headers["set-cookie"]
    for path in ("/sign-in", "/", f"/actions/{action.id}", "/nowhere"):
        links = re.findall(r'(?:href|src|action)="(/[^"]*)"', browser.get(path).text)
        assert links
        assert all(link.startswith(f"{root}/") for link in links), links
    assert browser.get("/static/sign_in.js").status_code == 200
    assert answered(browser.get("/v1/me"), 401)["code"] == "unauthenticated"
    assert answered(browser.get("/openapi.json"))["servers"] == [{"url": "/admin/out box"}]
    assert answered(inbox.as_agent().get(f"/v1/actions/{action.id}"))["key"] == action.key


@on_sqlite
def test_a_host_keeps_its_own_routes_and_headers(site):
    host, inbox = FastAPI(), gate.Inbox(site.config)
    site.callback(inbox.close)
    host.add_api_route("/login", lambda: "the host's", name="sign_in")
    host.mount("/outbox", inbox)
    served = ServedInbox(site)
    site.callback(served.close)
    with serving(host, served.listener):
        client = served.client()
        assert client.get("/outbox/").headers["location"] == "/outbox/sign-in"
        assert "content-security-policy" not in client.get("/login").headers


@on_postgresql
def test_the_daemons_role_runs_it_and_the_agents_has_nothing_on_its_tables(site):
    with separated(site), ServedInbox(site) as inbox:
        site.configure(rules=[])
        ana, agent = inbox.sign_in("ana"), inbox.as_agent()
        id = answered(agent.post("/v1/actions", json=HOOK), 201)["id"]
        decided = inbox.as_reviewer("ana").post(f"/v1/actions/{id}/approve", json={"revision": 1})
        assert answered(decided)["state"] == "approved"
        assert is_signed_in(ana)
        for table in ("outbox_passes", "outbox_tokens", "outbox_reviewers"):
            for statement in (
                "SELECT * FROM {}",
                "INSERT INTO {} DEFAULT VALUES",
                "DELETE FROM {}",
            ):
                with pytest.raises(ProgrammingError, match="permission denied"):
                    site.sql(statement.format(table))
        site.cli("reviewer", "remove", "ana")
        assert not is_signed_in(ana)
