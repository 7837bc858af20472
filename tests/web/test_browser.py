"""The inbox in a real browser."""

import socket

import pytest
from playwright.sync_api import expect

from outbox import Email, Webhook
from tests.support.browser import refresh
from tests.support.finance import mail, refund
from tests.support.programs import on_sqlite
from tests.support.waiting import eventually
from tests.web.reading import judge, path

pytest_plugins = ["tests.support.browser"]
pytestmark = on_sqlite


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_from_sign_in_through_an_edit_and_approval_to_the_receiver(site, serve, browse):
    site.configure(rules=[])
    action = site.propose(Webhook(event="credit.issued", data={"cents": 900, "note": "a\r\n\x00b"}))
    inbox = serve(prefix="/ops/inbox")
    with site.running():
        site.reaches(action, "pending")
        ana = browse(inbox.link("ana"))
        ana.get_by_role("link", name="credit.issued").click()
        ana.get_by_role("link", name="Edit").click()
        ana.get_by_role("textbox", name="cents").fill("250")
        press(ana, "Check my changes")
        expect(ana.get_by_role("row", name="cents")).to_have_text("Data: cents 900 250")
        press(ana, "Save changes")
        expect(ana.get_by_role("heading", name="Edited by ana")).to_be_visible()

        # The second reviewer has a phone, and no JavaScript.
        bo = browse(java_script_enabled=False, viewport={"width": 375, "height": 700})
        bo.goto(f"{inbox.url}/")
        bo.get_by_label("one-time link").fill(inbox.link("bo"))
        press(bo, "Sign in")
        bo.get_by_role("checkbox", name="Tick Webhook").check()
        press(bo, "Approve…")
        assert site.receiver.requests == []
        press(bo, "Approve the ticked actions")
        site.reaches(action, "delivered")
    [request] = site.receiver.requests
    assert request.json["data"] == {"cents": 250, "note": "a\r\n\x00b"}
    refresh(ana)
    expect(ana.get_by_text("It reached partner.")).to_be_visible()


def test_an_operators_sections_fit_one_row_of_a_phone(site, inbox, browse):
    site.configure(rules=[])
    site.propose_many(12)
    judge(site)
    page = browse(inbox.link(roles=["operator"]), viewport={"width": 375, "height": 700})
    links = page.get_by_role("navigation", name="Sections").get_by_role("link").all()
    assert len(links) == 5
    assert len({link.bounding_box()["y"] for link in links}) == 1


def test_by_keyboard_alone(site, inbox, browse):
    first, second, third = (mail(site, words) for words in ("One", "Two", "Three"))
    judge(site)
    page = browse(inbox.link())

    def keys(*names, then):
        for name in names[:-1]:
            page.keyboard.press(name)
        with page.expect_navigation():
            page.keyboard.press(names[-1])
        expect(page.get_by_text(then).first).to_be_visible()

    page.wait_for_load_state()
    keys("j", "j", "j", "k", "Enter", then="Two")
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    for stray in ("Enter", "Space", "y", "a", "a", "z", "x"):
        page.keyboard.press(stray)
    expect(page.get_by_role("button", name="Approve", exact=True)).to_be_focused()
    page.get_by_role("button", name="Approve", exact=True).hover()
    page.mouse.down(click_count=2)  # as if the first click had opened this page
    page.mouse.up(click_count=2)
    keys("u", then="Mine to decide")
    assert posts == []

    keys("Enter", then="Two")
    keys("a", "Enter", then="Undo")
    assert site.state(second) == "approved"
    keys("z", "Enter", then="Waiting for a reviewer's decision")

    keys("j", "x", "j", "j", "x", "r", "Enter", then="Reject 2 actions")
    page.get_by_role("checkbox").first.press("Enter")
    page.keyboard.press("r")
    page.keyboard.type("a duplicate")
    keys("Tab", "Enter", then="Mine to decide")
    assert [site.state(one) for one in (first, second, third)] == [
        "rejected",
        "pending",
        "rejected",
    ]
    assert (site.box.get(third).decision.reason, len(posts)) == ("a duplicate", 3)
    keys("/", *"two", "Enter", then="Results for")
    expect(page.locator(".row")).to_have_count(1)


def test_refreshing_moves_no_row_and_swaps_no_revision(site, inbox, browse):
    decided, edited, kept = (refund(site, payment=f"pi_{number}") for number in range(3))
    judge(site)
    page = browse(inbox.link())
    rows = page.locator(".row")
    page.get_by_label("Tick all").check()
    rows.nth(2).hover()
    places = [row.bounding_box() for row in rows.all()]

    gate = site.gate
    gate.reject(decided, by="bo", reason="No")
    gate.edit(edited, {"amount": 999_900}, by="bo")
    gate.approve(kept, by="bo")
    mail(site)
    refresh(page)
    expect(rows).to_contain_text(["Rejected", "Changed", "1 of 2 approvals", "Email to"])
    assert [row.bounding_box() for row in rows.all()[:3]] == places
    expect(page.locator(".row:hover")).to_have_attribute("data-id", kept.id)
    expect(page.locator(".row :checked")).to_have_value(f"{kept.id}@1")

    rows.nth(2).get_by_role("link").click()
    page.wait_for_url("**/actions/*")
    gate.edit(kept, {"amount": 500_000}, by="bo")
    refresh(page)
    expect(page.get_by_text("This has changed since you opened it.")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("$250.00 refund")

    page.context.clear_cookies()
    refresh(page)
    expect(page.get_by_text("can't keep up to date")).to_be_visible()


def test_a_mails_preview_reaches_nobody(site, inbox, browse):
    with socket.create_server(("127.0.0.1", 0)) as spy:
        spy.setblocking(False)
        url = f"http://127.0.0.1:{spy.getsockname()[1]}/"
        html = f"""<meta http-equiv="refresh" content="0;url={url}"><base href="{url}">
            <link rel="preconnect" href="{url}"><link rel="stylesheet" href="{url}">
            <style>@import "{url}"; @font-face {{ font-family: f; src: url({url}) }}
            p {{ font-family: f; background: url({url}); color: rgb(1, 2, 3) }}</style>
            <body background="{url}"><p>Hello\u202e</p><a href="{url}" ping="{url}">Press here</a>
            <img src="{url}" srcset="{url} 2x"><iframe src="{url}"></iframe><video poster="{url}">
            <svg><image href="{url}"/></svg><object data="{url}"></object>
            <script>fetch("{url}")</script><img src="x" onerror="fetch('{url}')">"""
        payload = Email(to=["a@example.com"], subject="Hi", html=html)
        action, page = site.propose(payload, destination="mail"), browse(inbox.link())
        page.goto(inbox.url + path(action))
        preview = page.frame_locator("iframe")
        expect(preview.locator("p")).to_have_css("color", "rgb(1, 2, 3)")
        expect(preview.locator("p")).to_have_text("HelloU+202E")
        expect(page.get_by_text(url, exact=True)).to_be_visible()
        preview.get_by_text("Press here").click()
        page.goto(inbox.url + path(action, "/preview?revision=1"))
        page.get_by_text("Press here").click()
        assert page.evaluate("origin") == "null"
        with pytest.raises(BlockingIOError):
            spy.accept()

        # The same browser does reach the spy from a page that nothing guards.
        page.goto("about:blank")
        page.evaluate("url => { window.open(url) }", url)
        eventually(lambda: _has_caller(spy), what="the browser to connect")


def _has_caller(listener):
    try:
        listener.accept()[0].close()
    except BlockingIOError:
        return False
    return True
