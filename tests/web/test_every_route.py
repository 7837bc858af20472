"""Every route that the app has, so that a new one can't be left open by forgetfulness."""

import pytest

from tests.runs.shop import escalate
from tests.support import finance
from tests.support.inbox import configure_inbox
from tests.support.inside.store import metadata
from tests.support.inside.web import SESSION_COOKIE
from tests.support.programs import on_sqlite

pytestmark = on_sqlite

OPEN = {"/healthz", "/openapi.json", "/static", "/sign-in"}
OPEN |= {"/sign-in/provider", "/sign-in/callback"}
SIGNED_BY_SLACK = "/slack"
OPEN |= {"/events/{name}", "/events/{name}/{tenant:path}"}  # They take only what is signed.
FOR_ANY_TOKEN = {"/v1/me", "/v1/actions", "/v1/bulk/enqueue"}
FOR_OWN_ACTIONS = {
    f"/v1/actions/{{id}}{end}" for end in ("", "/events", "/wait", "/cancel", "/reopen")
}
SECRET_WORDS = "only-for-acme"


class Walk:
    """Sends each route a request that would be carried out for somebody who may."""

    def __init__(self, inbox, action, run):
        self.inbox, self.action, self.run = inbox, action, run
        routes = inbox.inbox._app.app.routes
        assert {route.path for route in routes} >= OPEN
        self.routes = [
            (method, route.path)
            for route in routes
            for method in sorted(getattr(route, "methods", ["GET"]))
            if route.path not in OPEN
        ]
        self.api = [route for route in self.routes if route[1].startswith("/v1/")]
        self.pages = [
            one for one in self.routes if one not in self.api and one[1] != SIGNED_BY_SLACK
        ]
        assert min(len(self.api), len(self.pages)) > 15

    def ask(self, client, routes, **options):
        return {route: self._send(client, *route, **options) for route in routes}

    def statuses(self, client, routes, **options):
        return {answer.status_code for answer in self.ask(client, routes, **options).values()}

    def _send(self, client, method, path, **options):
        verb = {"/overview": "pause", "/actions/{id}/settle": "retry"}.get(path, "approve")
        id = self.action.id
        is_run = path.startswith("/runs/")
        address = path.format(id=self.run if is_run else id)
        if path.startswith("/v1/"):
            return client.request(method, address, json=self._body(method, path), **options)
        fields = {"revision": 1, "number": 2 * is_run, "name": "ticket-7", "action": f"{id}@1"}
        fields |= {"tenant": "acme", "verb": verb, "reason": "because"}
        fields |= {"shown": fields["action"], "version": "1", "of": id}
        where = "data" if method == "POST" else "params"
        return client.request(method, address, **{where: fields}, **options)

    def _body(self, method, path):
        last = path.rpartition("/")[2]
        if "/bulk/" in path:
            return {"actions": [{"id": self.action.id, "revision": 1}], "reason": "because"}
        if last in (
            "approve",
            "reject",
            "delete",
            "withdraw",
            "request-changes",
            "withdraw-request",
        ):
            return {"revision": 1, "reason": "because"}
        bodies = {"edit": {"revision": 1, "changes": {"text": "x"}}, "resolve": {"sent": True}}
        bodies["reopen"] = {"revision": 1, "payload": {"kind": "webhook", "event": "x"}}
        bodies["mark-duplicate"] = {"revision": 1, "of": self.action.id}
        bodies["allow-more"] = {"revision": 1, "lasts": "1h", "uses": 1}
        return bodies.get(last, {"tenant": "acme"} if last in ("pause", "resume") else None)


@pytest.fixture
def walk(site, serve):
    """Whatever a test here does, no action, vote or pause may have changed by its end."""
    finance.set_up(site)
    oidc = {"issuer": site.receiver.url, "client_id": "inbox", "groups": {"staff": {}}}
    configure_inbox(site, url="http://localhost", oidc=oidc, failures_per_minute=1000)
    action = finance.mail(site, SECRET_WORDS, tenant="acme", case="ticket-7", key=SECRET_WORDS)
    escalate(site.box, SECRET_WORDS, tenant="acme")
    [(run,)] = site.sql("SELECT ref FROM outbox_runs")
    list(site.gate.walk(by="ana"))
    access = {f"outbox_{name}" for name in ("passes", "tokens", "reviewers", "operations")}
    seals = {"outbox_seals", "outbox_sealer"}  # A receipt or an export first seals what is there.
    others = sorted({*metadata.tables} - access - seals)

    def everything_else():
        return [site.sql(f"SELECT * FROM {name}") for name in others]

    before = everything_else()
    assert site.state(action) == "pending"
    yield Walk(serve(), action, run)
    assert everything_else() == before


def test_with_no_or_wrong_credentials_nothing_is_served(walk, site):
    revoked, gone = walk.inbox.as_reviewer("ana"), walk.inbox.sign_in("cy", roles=["operator"])
    site.cli("token", "revoke", revoked.token.id)
    site.cli("reviewer", "remove", "cy")
    made_up = walk.inbox.client(
        headers={"Authorization": "Bearer outbox_0_x", "X-CSRF-Token": "x"},
        cookies={SESSION_COOKIE: "x"},
    )
    others = [route for route in walk.routes if route not in walk.pages]
    for stranger in (walk.inbox.client(), made_up, revoked, gone):
        assert walk.statuses(stranger, others) == {401}
        for answer in walk.ask(stranger, walk.pages).values():
            assert answer.headers["location"].startswith("/sign-in")


def test_a_session_is_no_token_and_a_token_is_no_session(walk):
    assert walk.statuses(walk.inbox.sign_in("op", roles=["operator"]), walk.api) == {401}
    assert walk.statuses(walk.inbox.as_reviewer("op"), walk.pages) == {303}


def test_no_page_acts_on_a_forged_request(walk):
    ana, others_token = walk.inbox.sign_in("ana"), walk.inbox.sign_in("ana").csrf
    unsafe = [route for route in walk.pages if route[0] not in ("GET", "HEAD")]
    for forgery in (
        {"X-CSRF-Token": ""},
        {"X-CSRF-Token": others_token},
        {"X-CSRF-Token": "é".encode()},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert walk.statuses(ana, unsafe, headers=forgery) == {403}


def test_no_form_takes_a_file_or_endless_fields(walk):
    ana = walk.inbox.sign_in("ana")
    del ana.headers["X-CSRF-Token"]
    for path in ["/sign-in", *(path for method, path in walk.pages if method == "POST")]:
        address, csrf = path.format(id=walk.action.id), {"csrf": ana.csrf}
        assert ana.post(address, data=csrf, files={"file": b"x"}).status_code == 415
        assert ana.post(address, data=csrf | {"x": [""] * 5000}).status_code == 413


def test_get_and_head_change_nothing_whoever_sends_them(walk):
    """A mail scanner or a link preview may even have the reviewer's cookie."""
    paths = {path for _, path in walk.routes} - {"/v1/actions/{id}/wait"}
    reads = [(method, path) for path in paths for method in ("GET", "HEAD")]
    browser = walk.inbox.sign_in("ana", roles=["finance", "operator"])
    browser.headers["Authorization"] = f"Bearer {walk.inbox.as_reviewer('ana').secret}"
    answers = walk.ask(browser, reads)
    for path in ("/actions/{id}", "/runs/{id}", "/runs/{id}/entry", "/attention"):
        assert SECRET_WORDS in answers["GET", path].text
    assert answers["GET", "/v1/actions/{id}/approve"].status_code == 405
    assert max(answer.status_code for answer in answers.values()) < 500


def test_an_agent_can_decide_nothing_not_even_its_own_action(walk):
    closed = [route for route in walk.api if route[1] not in FOR_ANY_TOKEN | FOR_OWN_ACTIONS]
    walk.inbox.add_reviewer("bot", roles=["operator", "finance"])  # A namesake lends it nothing.
    assert walk.statuses(walk.inbox.as_agent("bot"), closed) == {403}


def test_another_agent_finds_nothing(walk):
    routes = [route for route in walk.api if route[1] in FOR_OWN_ACTIONS]
    for agent in (walk.inbox.as_agent("other"), walk.inbox.as_agent("bot", tenant="globex")):
        assert walk.statuses(agent, routes) == {404}


def test_operating_needs_the_role(walk):
    last_words = ("resolve", "retry", "pause", "resume")
    routes = [route for route in walk.api if route[1].endswith(last_words)]
    assert walk.statuses(walk.inbox.as_reviewer("ana"), routes) == {403}
    pages = [("POST", "/overview"), ("POST", "/actions/{id}/settle")]
    assert walk.statuses(walk.inbox.sign_in("ana"), pages) == {403}


def test_a_viewer_changes_nothing_whatever_other_roles_they_have(walk):
    roles = ["viewer", "operator", "finance"]
    changes = [
        one for one in walk.routes if one[0] not in ("GET", "HEAD") and one[1] != "/sign-out"
    ]
    pages, api = ([one for one in changes if one in some] for some in (walk.pages, walk.api))
    assert walk.statuses(walk.inbox.sign_in("vi", roles=roles), pages) == {403}
    assert walk.statuses(walk.inbox.as_reviewer("vi"), api) == {403}


def test_an_operator_of_another_tenant_sees_and_changes_nothing(walk):
    limits = {"roles": ["operator", "finance"], "tenants": ["globex"]}
    staying = [route for route in walk.pages if route[1] != "/sign-out"]
    answers = walk.ask(walk.inbox.sign_in("gil", **limits), staying)
    answers |= walk.ask(walk.inbox.as_reviewer("gil"), walk.api)
    for (_, path), answer in answers.items():
        assert SECRET_WORDS not in answer.text
        assert answer.status_code < 500
        if "{" in path or ("/bulk/" in path and path not in FOR_ANY_TOKEN):
            assert answer.status_code == 404, path


def test_every_answer_carries_a_policy_and_is_not_cached(walk):
    ana = walk.inbox.sign_in("ana")
    answers = walk.ask(ana, [("GET", path) for _, path in walk.routes] + [("GET", "/nowhere")])
    for (_, path), answer in answers.items():
        policy = answer.headers["content-security-policy"]
        assert answer.headers["x-content-type-options"] == "nosniff"
        assert "no-store" in answer.headers["cache-control"]
        if "sandbox" not in policy:
            assert "frame-ancestors 'none'" in policy, path
            assert "unsafe" not in policy, path
