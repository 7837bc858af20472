"""Mounted in an application that says who is signed in."""

import pytest
from fastapi import HTTPException

from gate import Inbox, Reviewer
from outbox import ConfigError
from tests.support import finance
from tests.support.clock import LONG_AGO
from tests.support.inbox import ServedInbox, configure_inbox
from tests.support.programs import on_sqlite
from tests.web.reading import Page, judge, path, send


@pytest.fixture
def staff():
    return {"cy": Reviewer(name="cy", roles=["finance"], tenants=["acme"])}


@pytest.fixture
def inbox(site, staff):
    """The host's middleware reads its own cookie, and `identify` what that found."""

    async def identify(request):
        assert request.app is served.host
        if request.state.user is None:
            raise HTTPException(303, headers={"Location": f"/login?next={request.url.path}"})
        return staff.get(request.state.user)

    served = ServedInbox(finance.set_up(site), prefix="/outbox", identify=identify)

    @served.host.middleware("http")
    async def read_cookie(request, call_next):
        request.state.user = request.cookies.get("user")
        return await call_next(request)

    return site.enter_context(served)


def visit(browser, address="/"):
    return Page(browser.get(address, follow_redirects=True))


def test_the_hosts_user_decides_within_their_tenants_with_no_other_sign_in(site, inbox):
    own, foreign = (finance.refund(site, tenant=name) for name in ("acme", "globex"))
    site.gate.approve(own, by="ana")
    cy = inbox.client(cookies={"user": "cy"})
    page = visit(cy, path(own))
    assert ("$250.00 refund" in page.text, "Sign out" in page.text) == (True, False)
    assert (visit(cy).rows, visit(cy, path(foreign)).status) == ([own.id], 404)
    assert send(cy, page, "revision", verb="approve", csrf="forged").status == 403
    send(cy, page, "revision", verb="approve")
    decision = site.box.get(own).decision
    assert (site.state(own), decision.by, decision.by_type) == ("approved", "cy", "reviewer")
    assert site.cli("audit").output.count("signed_in") == 1


@on_sqlite
def test_each_request_goes_by_what_the_host_says_now(site, inbox, staff):
    own, other = (finance.refund(site, tenant=name) for name in ("acme", "globex"))
    judge(site)
    browser = inbox.client(cookies={"user": "cy"})
    page = visit(browser, path(own))

    def refused():
        return send(browser, page, "revision", verb="reject", reason="no").status == 403

    staff["dee"] = Reviewer(name="dee", roles=["finance"], tenants=["acme"])
    browser.cookies.set("user", "dee")  # Somebody else, with cy's session still in the browser.
    assert refused()
    browser.cookies.set("user", "cy")
    staff["cy"] = Reviewer(name="cy", tenants=["globex", "bravo"])
    assert refused()
    assert visit(browser).rows == [other.id]
    assert Reviewer(name="cy", tenants=["bravo", "globex"]) in site.gate.reviewers()
    del staff["cy"]
    assert (refused(), visit(browser).status, site.state(own)) == (True, 403, "pending")
    browser.cookies.delete("user")
    assert browser.get("/overview").headers["location"] == "/login?next=/outbox/overview"


@on_sqlite
def test_nothing_but_the_hosts_word_opens_a_page_and_tokens_go_on_working(site, inbox, staff):
    stranger = inbox.client(cookies={"user": "eve"})
    assert stranger.post("/sign-in", data={"link": inbox.link("ana")}).status_code == 405
    assert visit(stranger, "/sign-in").status == 403
    assert inbox.client(cookies={"user": "cy"}).get("/v1/me").status_code == 401
    assert inbox.as_agent().get("/v1/me").status_code == 200
    assert visit(inbox.client(cookies={"user": "cy"})).status == 200
    for taken in ("ana", "CY"):
        staff["eve"] = Reviewer(name=taken, tenants=None)
        assert "another reviewer has the name" in visit(stranger).text
    staff["eve"] = True
    assert visit(stranger).status == 500


@on_sqlite
def test_forgetting_somebodys_tenants_shows_them_none(site, inbox, staff, caplog):
    action = finance.refund(site, tenant="globex")
    cy = inbox.client(cookies={"user": "cy"})
    staff["cy"] = Reviewer(name="cy", roles=["finance"])
    assert (visit(cy).status, visit(cy, path(action)).status) == (503, 503)
    assert "must give the Reviewer's `tenants`" in caplog.text
    staff["cy"] = Reviewer(name="cy", roles=["finance"], tenants=None)
    assert visit(cy).rows == [action.id]


@on_sqlite
def test_a_token_lapses_unless_the_host_lets_its_reviewer_in_again(site, inbox):
    browser = inbox.client(cookies={"user": "cy"})
    visit(browser)
    token = inbox.as_reviewer("cy")
    site.sql(f"UPDATE outbox_reviewers SET vouched_until = {LONG_AGO} WHERE vouched_until > ''")
    assert token.get("/v1/me").status_code == 401
    assert (visit(browser).status, token.get("/v1/me").status_code) == (200, 200)


@on_sqlite
def test_a_plain_function_will_do_but_not_beside_a_provider(site, serve):
    inbox = serve(identify=lambda request: Reviewer(name="cy", tenants=None))
    assert visit(inbox.client()).status == 200
    oidc = {"issuer": site.receiver.url, "client_id": "inbox", "groups": {"staff": {}}}
    configure_inbox(site, url=inbox.url, oidc=oidc)
    with pytest.raises(ConfigError, match="either `identify` or"):
        Inbox(site.config, identify=lambda request: None)
