"""The manual's recipes, against npm's `oidc-provider` with each provider's claims."""

import html
import json
import re
import subprocess
import tomllib
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest

from outbox import ConfigError
from tests.support.inbox import ServedInbox, configure_inbox, is_signed_in
from tests.support.node import node_command
from tests.support.programs import on_sqlite

pytestmark = on_sqlite

HERE = Path(__file__).parent
MANUAL = (HERE.parents[1] / "docs/guides/review/sign-in-providers.md").read_text()
CY, ROLES = "cy@example.com", "https://outbox.example.com/roles"
VERIFIED = {"email": CY, "email_verified": True}
ENTRAS = ["upn", "roles", "groups", "hasgroups"]
# For each provider: the claims that a scope brings, and what it says of a member of finance.
PROVIDERS = {
    "Entra ID": (
        {"profile": ENTRAS},
        {"email": "cfo@example.com", "upn": CY, "roles": ["finance"]},
    ),
    "Google Workspace": ({"openid": ["sub", "hd"]}, VERIFIED | {"hd": "example.com"}),
    "Okta": ({"groups": ["groups"]}, VERIFIED | {"groups": ["Everyone", "finance"]}),
    "Keycloak": ({"openid": ["sub", "groups"]}, VERIFIED | {"groups": ["/finance"]}),
    "Auth0": ({"openid": ["sub", ROLES]}, VERIFIED | {ROLES: ["finance"]}),
}


def recipe(provider):
    section = MANUAL.partition(f"## {provider}\n")[2]
    return tomllib.loads(re.search(r"```toml\n(.*?)```", section, re.DOTALL)[1])["inbox"]["oidc"]


class Setup:
    """An inbox with the recipe, in which only the issuer's host is changed."""

    def __init__(self, site, provider, **changes):
        oidc, self.inbox = recipe(provider) | changes, ServedInbox(site)
        scopes, self.member = PROVIDERS[provider]
        client = {"client_id": oidc["client_id"], "client_secret": "s3cret+/~"}
        shape = {
            "path": urlsplit(oidc["issuer"]).path,
            "client": client | {"redirect_uris": [f"{self.inbox.url}/sign-in/callback"]},
            "scopes": {"email": list(VERIFIED), "profile": ["name"]} | scopes,
            "thin": provider == "Okta",  # It keeps most claims for the userinfo endpoint.
        }
        command = [*node_command(HERE / "oidc_provider.mjs", site.folder), json.dumps(shape)]
        server = site.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        site.callback(server.kill)
        issuer = next(line.strip() for line in server.stdout if line.startswith("http"))
        configure_inbox(site, url=self.inbox.url, oidc=oidc | {"issuer": issuer})
        site.enter_context(self.inbox)

    def sign_in(self, **changes):
        """A claim of None is left out."""
        claims = {"sub": "1"} | self.member | changes
        person = json.dumps({name: value for name, value in claims.items() if value is not None})
        browser = self.inbox.client()
        away = browser.get("/sign-in/provider").headers["location"]
        page = httpx.URL(away).join(browser.get(away).headers["location"])
        answer = browser.get(page, params={"person": person}, follow_redirects=True)
        browser.said = html.unescape(answer.text)
        return browser

    def refusal(self, **changes):
        browser = self.sign_in(**changes)
        assert not is_signed_in(browser)
        return browser.said

    def reviewers(self):
        return [(one.name, one.roles) for one in self.inbox.gate.reviewers()]


@pytest.fixture(autouse=True)
def secret(monkeypatch):
    monkeypatch.setenv("OIDC_CLIENT_SECRET", "s3cret+/~")


OVERFLOW = {"_claim_names": {"groups": "src1"}, "_claim_sources": {"src1": {"endpoint": "x"}}}
REFUSALS = {
    "Entra ID": [
        ({"sub": "2", "upn": None, "email": CY}, "gave no 'upn'"),
        ({"roles": None}, "gave no 'roles'"),
    ],
    "Google Workspace": [
        ({"sub": "2", "email": "di@example.com", "hd": None}, "isn't managed by example.com"),
        ({"hd": "example.org"}, "isn't managed by example.com"),
        ({"sub": "2", "email": "ed@example.com"}, "in no group"),
        ({"error": "invalid_scope"}, "answered 'invalid_scope'"),
    ],
    "Okta": [({"email_verified": False}, "no verified 'email'")],
    "Keycloak": [
        ({"groups": None}, "gave no 'groups'"),
        ({"groups": ["finance"]}, "writes 'finance', where [inbox.oidc.groups] has '/finance'"),
        ({"sub": "2", "email": "ed@example.com", "groups": ["/interns/finance"]}, "in no group"),
    ],
    "Auth0": [({ROLES: None}, f"gave no '{ROLES}'")],
}


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_recipe_lets_a_member_in_and_a_refusal_names_its_cause_and_removes_nobody(site, provider):
    setup = Setup(site, provider)
    member = setup.sign_in()
    for claims, cause in REFUSALS[provider]:
        assert cause in setup.refusal(**claims)
    assert is_signed_in(member)
    assert setup.reviewers() == [(CY, ("finance",))]


def test_entras_overflow_removes_nobody_and_a_list_without_our_groups_does(site):
    setup = Setup(site, "Entra ID", groups_claim="groups")
    member = setup.sign_in(groups=["finance"])
    for overflow in (OVERFLOW, {"hasgroups": True}):
        assert "too many groups" in setup.refusal(**overflow)
    assert is_signed_in(member)
    assert "in no group" in setup.refusal(groups=[])
    assert not is_signed_in(member)


def test_an_address_that_somebody_typed_brings_no_role(site):
    setup = Setup(site, "Entra ID", groups_claim="email", groups={"cfo@example.com": {}})
    assert "no verified 'email'" in setup.refusal()
    assert setup.reviewers() == []


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ({"scopes": ["email", "groups"]}, "no groups claim or scope"),
        ({"groups_claim": "groups"}, "no groups claim or scope"),
        ({"domains": []}, "set `domains`"),
    ],
)
def test_settings_that_cannot_work_with_google_are_refused_at_the_start(site, mistake, cause):
    configure_inbox(site, url="http://localhost", oidc=recipe("Google Workspace") | mistake)
    with pytest.raises(ConfigError, match=cause), ServedInbox(site):
        pass
