"""One-time links and sessions."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.inbox import configure_inbox, is_signed_in
from tests.support.inside.web import SESSION_COOKIE
from tests.support.programs import on_sqlite


def use(client, link, **form):
    return client.post("/sign-in", data={"link": link, **form})


def age_everything(site):
    site.sql("UPDATE outbox_passes SET expires_at = (SELECT min(at) FROM outbox_operations)")


def test_a_link_outlasts_scanners_and_then_signs_in_exactly_one_browser(inbox):
    link, scanner = inbox.link("ana"), inbox.client()
    for address in (link, link.replace("#", "?link=")):
        assert [scanner.request(verb, address).status_code for verb in ("GET", "HEAD")] == [200] * 2
    assert not scanner.cookies
    browsers = [inbox.client() for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        statuses = list(pool.map(lambda browser: use(browser, link).status_code, browsers))
    assert sorted(statuses) == [303, *[403] * 5]
    assert sum(map(is_signed_in, browsers)) == 1


def test_links_and_sessions_expire_and_are_cleared_away(inbox, site):
    ana, link = inbox.sign_in("ana"), inbox.link("ana")
    age_everything(site)
    assert not is_signed_in(ana)
    assert "has expired" in use(ana, link).text
    inbox.link("bo")
    assert site.sql("SELECT person FROM outbox_passes") == [("bo",)]


def test_removing_a_reviewer_ends_all_that_they_hold_for_good(inbox, site):
    browser, program, link = inbox.sign_in("ana"), inbox.as_reviewer("ana"), inbox.link("ana")
    bo = inbox.sign_in("bo")
    site.cli("reviewer", "remove", "ANA")
    site.cli("reviewer", "add", "ana")
    assert not is_signed_in(browser)
    assert program.get("/v1/me").status_code == 401
    assert use(browser, link).status_code == 403
    assert is_signed_in(bo)


@on_sqlite
def test_signing_out_ends_the_session_on_the_server(inbox):
    ana = inbox.sign_in("ana")
    copy = inbox.client(cookies={SESSION_COOKIE: ana.cookies[SESSION_COOKIE]})
    assert is_signed_in(copy)
    del ana.headers["X-CSRF-Token"]
    assert ana.post("/sign-out", data={"csrf": ana.csrf}).headers["location"] == "/sign-in"
    assert not ana.cookies
    assert not is_signed_in(copy)


@on_sqlite
def test_each_secret_serves_one_purpose_and_none_is_stored(inbox, site):
    link = inbox.link("ana").partition("#")[2]
    session, token = inbox.sign_in("ana").cookies[SESSION_COOKIE], inbox.as_reviewer("ana").secret
    for secret in (link, token):
        assert not is_signed_in(inbox.client(cookies={SESSION_COOKIE: secret}))
    for secret in (session, token):
        assert use(inbox.client(), secret).status_code == 403
    for secret in (link, session):
        bearer = {"Authorization": f"Bearer {secret}"}
        assert inbox.client().get("/v1/me", headers=bearer).status_code == 401
    stored = b"".join(file.read_bytes() for file in site.folder.glob("app.db*"))
    assert b"signed_in" in stored
    assert not any(secret.encode() in stored for secret in (link, session, token))


@on_sqlite
def test_one_comes_back_to_the_page_asked_for_but_never_to_another_site(inbox):
    browser = inbox.client()
    assert browser.get("/overview?over=week").headers["location"] == (
        "/sign-in?next=%2Foverview%3Fover%3Dweek"
    )
    hostile = ["https://evil.test/", "//evil.test", "/\\evil.test", "/\t/evil.test", "/%2e%2e/x"]
    wanted = ["/overview?over=week", *hostile]
    landed = [use(browser, inbox.link(), next=one).headers["location"] for one in wanted]
    assert landed == ["/overview?over=week", *["/"] * len(hostile)]


@on_sqlite
def test_another_site_cannot_sign_a_browser_in(inbox):
    link, browser = inbox.link("ana"), inbox.client(headers={"Origin": "https://evil.test"})
    assert use(browser, link).status_code == 403
    assert use(inbox.client(), link).status_code == 303


@on_sqlite
def test_failures_are_limited_for_each_address(site, serve):
    configure_inbox(site, failures_per_minute=3)
    inbox = serve()
    link, program, guesser = inbox.link(), inbox.as_agent(), inbox.client()
    assert [use(guesser, "guess").status_code for _ in range(4)] == [403, 403, 403, 429]
    assert 0 < int(use(guesser, link).headers["retry-after"]) <= 60
    assert guesser.get("/v1/me", headers={"Authorization": "Bearer guess"}).status_code == 429
    assert program.get("/v1/me").status_code == 200
    # uvicorn takes the word of a proxy on this machine.
    assert use(inbox.client(headers={"X-Forwarded-For": "192.0.2.7"}), link).status_code == 303


@on_sqlite
@pytest.mark.parametrize("path", ["/ops/sign-in", "/sign-in"])
def test_behind_a_proxy_the_cookie_is_secure_and_kept_to_the_public_path(site, serve, path):
    configure_inbox(site, url="https://outbox.example.com/ops/", session_lasts="2h")
    inbox = serve()
    public = {"Host": "outbox.example.com", "Origin": "https://outbox.example.com"}
    proxy = inbox.client(headers=public)
    answer = proxy.post(path, data={"link": inbox.link()})
    assert answer.headers["location"] == "/ops/"
    flags = set(answer.headers["set-cookie"].split("; ")[1:])
    assert flags == {"HttpOnly", "Max-Age=7200", "Path=/ops", "SameSite=lax", "Secure"}
    assert proxy.get(path.replace("sign-in", "static/sign_in.js")).status_code == 200
