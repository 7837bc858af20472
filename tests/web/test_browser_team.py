"""Sharing the queue in a real browser: by keyboard, and on a phone."""

from datetime import UTC, datetime, timedelta

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from outbox import review_context
from tests.support.browser import refresh
from tests.support.finance import refund
from tests.support.programs import on_sqlite
from tests.web.reading import judge, path

pytest_plugins = ["tests.support.browser"]
pytestmark = on_sqlite

PHONE = {"width": 340, "height": 700}


def is_usable(page):
    page.wait_for_load_state()
    page.evaluate(Axe().axe_script)
    found = page.evaluate("axe.run({preload: false}).then(found => found.violations)")
    assert [one["id"] for one in found if one["impact"] in ("serious", "critical")] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_cover_is_given_and_two_people_split_the_queue(site, inbox, browse, plugins):
    order = {"Status": "paid"}

    @review_context
    def order_on_file(session, action):
        return order

    first = refund(site)
    refund(site, 30_000, "pi_2")
    judge(site)
    cy = browse(inbox.link("cy"))
    olga = browse(inbox.link("olga", roles=["operator"]), viewport=PHONE)

    olga.get_by_role("link", name="Team").click()
    olga.get_by_label("Person").select_option("cy")
    olga.get_by_label("Role", exact=True).select_option("finance")
    olga.get_by_label("Last day").fill(f"{datetime.now(UTC) + timedelta(days=7):%Y-%m-%d}")
    olga.get_by_label("Last day").press("Enter")
    expect(olga.get_by_role("button", name="Take back finance from cy")).to_be_visible()
    is_usable(olga)

    cy.goto(inbox.url + path(first))
    cy.keyboard.press("m")
    cy.keyboard.press("Enter")
    expect(cy.get_by_role("heading", name="Assigned to you")).to_be_visible()
    expect(cy.get_by_role("button", name="Approve", exact=True)).to_be_visible()
    order["Status"] = "disputed"
    is_usable(cy)
    refresh(cy)
    expect(cy.locator(".records")).to_contain_text("disputed")

    olga.goto(inbox.url)
    expect(olga.get_by_text("Assigned to cy")).to_be_visible()
    olga.get_by_role("checkbox", name="Tick $300.00").check()
    is_usable(olga)
    olga.get_by_role("button", name="Assign…").click()
    olga.get_by_label("Colleague").select_option("bo")
    is_usable(olga)
    olga.get_by_role("button", name="Assign", exact=True).click()
    expect(olga.get_by_text("Assigned to bo")).to_be_visible()

    cy.goto(inbox.url)
    cy.get_by_role("link", name="Assigned to me").click()
    expect(cy.locator(".row")).to_have_count(1)
    expect(cy.locator(".row")).to_contain_text("$250.00")
