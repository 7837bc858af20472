"""OpenID Connect, against a provider on loopback."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa
from joserfc.jwk import ECKey, OctKey

from outbox import NotAllowed
from tests.support import finance
from tests.support.identity_provider import CLIENT, IdentityProvider, encoded
from tests.support.inbox import ServedInbox, configure_inbox, is_signed_in
from tests.support.inside.store import pass_time, passes, reading, reviewers
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer

GROUPS = {
    "staff": {},
    "finance": {"roles": ["finance"]},
    "acme-ops": {"roles": ["operator"], "tenants": ["acme"]},
    "globex": {"tenants": ["globex"]},
}


@pytest.fixture
def provider():
    with IdentityProvider() as provider:
        yield provider


@pytest.fixture
def inbox(site, provider):
    inbox = ServedInbox(finance.set_up(site), prefix="/outbox")
    inbox.provider = provider
    configure_inbox(site, url=inbox.url, oidc={"issuer": provider.url, "groups": GROUPS, **CLIENT})
    return site.enter_context(inbox)


def begin(inbox, browser, **claims):
    away = browser.get("/sign-in/provider?next=/outbox/overview").headers["location"]
    return inbox.provider.authorize(away, **claims)


def sign_in(inbox, **claims):
    browser = inbox.client()
    browser.answer = browser.get(begin(inbox, browser, **claims))
    return browser


def newcomers(inbox):
    everybody = inbox.gate.reviewers()
    return [(one.name, one.roles, one.tenants) for one in everybody if "@" in one.name]


def test_a_member_signs_in_and_their_vote_counts(inbox, site):
    assert "/outbox/sign-in/provider" in inbox.client().get("/sign-in").text
    browser, refund = sign_in(inbox, groups=["finance", "chess"]), finance.refund(site)
    assert browser.answer.headers["location"] == "/outbox/overview"
    site.gate.approve(refund, by="ana")
    page = browser.get(f"/actions/{refund.id}").text
    hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page))
    browser.post(f"/actions/{refund.id}", data=hidden | {"verb": "approve"})
    decided = site.box.get(refund)
    assert (decided.state, decided.decision.by) == ("approved", "cy@example.com")


@on_sqlite
def test_each_sign_in_brings_roles_and_tenants_up_to_date(inbox):
    for groups, roles, tenants in [
        (["acme-ops"], ("operator",), ("acme",)),
        (["acme-ops", "globex"], (), ("acme", "globex")),  # no operator for globex
        (["acme-ops", "finance"], ("finance",), None),
        ("globex", (), ("globex",)),
    ]:
        browser = sign_in(inbox, groups=groups)
        assert newcomers(inbox) == [("cy@example.com", roles, tenants)]
    assert is_signed_in(browser)
    assert "in no group" in sign_in(inbox, groups=["chess"]).answer.text
    assert not is_signed_in(browser)


def let_days_pass(site, days):
    """For sign-ins alone."""
    with site.engine.begin() as connection:
        pass_time(connection, timedelta(days=days), [reviewers])


def test_access_lapses_unless_a_sign_in_renews_it(inbox, site):
    browser, cy = sign_in(inbox, groups=["finance"]), "cy@example.com"
    token, anas, refund = inbox.as_reviewer(cy), inbox.as_reviewer("ana"), finance.refund(site)
    link = inbox.link(cy)
    let_days_pass(site, 6)
    assert token.get("/v1/me").status_code == 200

    let_days_pass(site, 1)
    assert "must sign in again" in token.get("/v1/me").json()["detail"]
    assert (is_signed_in(browser), anas.get("/v1/me").status_code) == (False, 200)
    assert inbox.client().post("/sign-in", data={"link": link}).status_code == 403
    for command in (["reviewer", "link"], ["token", "create", "--reviewer"]):
        assert "has lapsed" in site.cli(*command, cy, code=1).stderr
    with pytest.raises(NotAllowed, match="needs somebody in finance"):
        site.gate.approve(refund, by=cy)
    assert "Access until" in site.cli("reviewer", "list").output

    sign_in(inbox, groups=["finance"])
    assert token.get("/v1/me").status_code == 200
    assert [vote.by for vote in site.gate.approve(refund, by=cy).review.votes] == [cy]


def test_leaving_every_group_ends_access_at_once_and_voids_no_approval(inbox, site):
    sign_in(inbox, groups=["finance"])
    token = inbox.as_reviewer("cy@example.com")
    approved, half = (finance.refund(site, payment=name) for name in ("pi_1", "pi_2"))
    site.gate.approve_all([approved, half], by="cy@example.com")
    site.gate.approve(approved, by="ana")

    assert sign_in(inbox, groups=["chess"]).answer.status_code == 403

    assert token.get("/v1/me").status_code == 401
    assert site.state(approved) == site.gate.approve(half, by="ana").state == "approved"
    audit = site.cli("audit").output
    assert (audit.count("reviewer_lapsed"), audit.count("reviewer_removed")) == (1, 0)


@on_sqlite
def test_a_session_ends_on_time_however_much_it_is_used(inbox, site):
    browser = sign_in(inbox)
    ends = site.sql("SELECT expires_at FROM outbox_passes")
    with reading(site.engine) as connection:
        left = connection.scalar(sa.select(passes.c.expires_at)) - datetime.now(UTC)
    assert timedelta(hours=11) < left <= timedelta(hours=12)
    assert is_signed_in(browser)
    assert site.sql("SELECT expires_at FROM outbox_passes") == ends


def test_nobody_takes_over_a_name_or_gets_a_second_one(inbox):
    sign_in(inbox, groups=["finance"])
    for name in ("CY@example.com", "\N{FULLWIDTH LATIN SMALL LETTER A}na"):
        impostor = sign_in(inbox, sub="2", email=name)
        assert "nother reviewer has the name" in impostor.answer.text
        assert not is_signed_in(impostor)
    assert is_signed_in(sign_in(inbox, email="renamed@example.com", groups=["finance"]))
    assert newcomers(inbox) == [("cy@example.com", ("finance",), None)]


@on_sqlite
def test_without_a_group_a_verified_name_or_consent_nobody_gets_in(inbox):
    for claims in (
        {"groups": None},
        {"groups": {"staff": True}},
        {"groups": "not-staff"},
        {"email_verified": None},
        {"email_verified": "false"},
        {"email": "a\nb@example.com"},
    ):
        assert sign_in(inbox, **claims).answer.status_code == 403, claims
    browser = inbox.client()
    denied = begin(inbox, browser).copy_remove_param("code").copy_set_param("error", "denied")
    assert browser.get(denied).status_code == 403
    assert newcomers(inbox) == []


@on_sqlite
def test_a_code_works_once_and_only_in_the_browser_that_began(inbox):
    browser, other = inbox.client(), inbox.client()
    callback = begin(inbox, browser)
    assert other.get(callback).status_code == 403
    others_callback = begin(inbox, other)
    assert other.get(callback).status_code == 403
    copy = inbox.client(cookies=browser.cookies)
    assert browser.get(callback).status_code == 303
    assert copy.get(callback).status_code == 502
    stolen = begin(inbox, inbox.client()).params["code"]
    assert other.get(others_callback.copy_set_param("code", stolen)).status_code == 502
    assert list(map(is_signed_in, (browser, other, copy))) == [True, False, False]


@on_sqlite
def test_an_id_token_that_proves_nothing_is_refused(inbox, provider, caplog):
    def unsigned(claims):
        parts = [encoded(json.dumps(part).encode()) for part in ({"alg": "none"}, claims)]
        return ".".join([*parts, ""])

    for fault in (
        {"iss": "https://other.test"},
        {"aud": "another-client"},
        {"exp": 1_000_000},
        {"nonce": "another"},
        {"nonce": None},
        {"sub": ""},
        {"sign": lambda claims: provider.sign(claims, ECKey.generate_key())},
        {"sign": lambda claims: provider.sign(claims, OctKey.generate_key(), "HS256")},
        {"sign": unsigned},
        {"sign": lambda claims: None},
        {"sign": lambda claims: "é"},
    ):
        assert sign_in(inbox, **fault).answer.status_code == 502, fault
    assert newcomers(inbox) == []
    assert "nonce" in caplog.text
    assert CLIENT["client_secret"] not in caplog.text


@on_sqlite
def test_a_new_key_works_at_once_and_userinfo_fills_in_for_the_same_person(inbox, provider):
    provider.metadata["token_endpoint_auth_methods_supported"] = ["client_secret_post"]
    for subject, status in (("2", 502), ("1", 303)):
        provider.key = ECKey.generate_key(auto_kid=True)
        provider.userinfo = {"sub": subject, "groups": ["finance"]}
        assert sign_in(inbox, groups=None).answer.status_code == status
    assert newcomers(inbox) == [("cy@example.com", ("finance",), None)]


@on_sqlite
def test_a_provider_that_is_down_or_misnamed_leaves_links_working(inbox, provider, caplog):
    provider.script = [Answer(503)]
    provider.metadata["issuer"] = "https://other.test"
    for logged in ("answered 503", "calls itself"):
        assert inbox.client().get("/sign-in/provider").status_code == 502
        assert logged in caplog.text
    assert is_signed_in(inbox.sign_in("ana"))
