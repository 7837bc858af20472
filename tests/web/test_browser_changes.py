"""Requesting changes, and going from one action to the next, in a real browser."""

import pytest
from playwright.sync_api import expect

from outbox import Refund
from tests.support.finance import mail, refund
from tests.support.programs import on_sqlite
from tests.web.reading import judge, path

pytest_plugins = ["tests.support.browser"]
pytestmark = [on_sqlite, pytest.mark.usefixtures("one_approval")]
PHONE = {"width": 375, "height": 700}


def keys(page, *names):
    page.wait_for_load_state()
    with page.expect_navigation():
        for name in names:
            page.keyboard.press(name)


def test_by_keyboard_from_a_request_through_its_revision_to_the_next(site, inbox, browse):
    money = refund(site, reason="The lamp arrived broken")
    news = mail(site, after=[money])
    judge(site)
    page = browse(inbox.link())
    keys(page, "j", "Enter")
    keys(page, "c", "Enter")
    expect(page.get_by_text("needs a reason that says what to change")).to_be_visible()
    page.get_by_label("Reason").fill("Please make it $40")
    keys(page, "Escape", "c", "Enter")
    expect(page.locator(".row").first).to_contain_text("Changes requested")

    with site.engine.begin() as connection:
        site.box.reopen(connection, money.key, Refund(payment="pi_1", amount=4000, currency="usd"))
    judge(site)
    page.goto(inbox.url + path(money))
    card = page.locator("section", has=page.get_by_role("heading", name="Changes requested by ana"))
    expect(card).to_contain_text("Please make it $40")
    expect(card.get_by_role("row", name="Amount")).to_have_text("Amount $250.00 $40.00")
    keys(page, "n", "Enter")
    assert path(news) in page.url
    keys(page, "n", "Enter")
    expect(page.get_by_role("heading", name="Inbox")).to_be_visible()
    assert site.count("approved") == 2


def test_on_a_phone_an_edit_is_approved_in_one_step(site, inbox, browse):
    money = site.gate.request_changes(refund(site), by="bo", reason="Less shipping")
    page = browse(inbox.link(), viewport=PHONE)
    page.goto(inbox.url + path(money))
    expect(page.get_by_role("button", name="Approve")).to_have_count(0)
    page.get_by_role("link", name="Edit").click()
    page.get_by_label("Amount").fill("200.00")
    page.get_by_role("button", name="Check my changes").click()
    expect(page.get_by_text("bo asked for changes: Less shipping")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.get_by_role("button", name="Save and approve").click()
    assert site.reaches(money, "approved").payload.amount == 20_000
