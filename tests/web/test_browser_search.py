"""Searching, sorting and opening a case in a real browser, by keyboard and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.support.finance import mail, refund
from tests.support.programs import on_sqlite
from tests.web.reading import judge

pytest_plugins = ["tests.support.browser"]
pytestmark = on_sqlite


@pytest.mark.parametrize("width", [375, 1200])
def test_search_sort_and_a_case(site, inbox, browse, width):
    refund(site, about=["order:1100"], case="t-7", reason="The lamp arrived broken")
    mail(site, "Sorry für den Ärger", case="t-7")
    refund(site, 90_000, "pi_2")
    stolen = refund(site, 40_000, "pi_3")
    judge(site)
    site.gate.reject(stolen, by="bo", reason="The card is stolen")
    ana = browse(inbox.link(), viewport={"width": width, "height": 800})
    titles = ana.locator(".row strong")
    for words, title in {
        **dict.fromkeys(["order 1100", "#1100", "$250", "lamp broken"], "$250.00 refund"),
        **dict.fromkeys(["ärger", "zoe@example.com"], "Email to zoe@example.com"),
        "card is stolen": "$400.00 refund",
    }.items():
        ana.keyboard.press("/")
        ana.keyboard.press("ControlOrMeta+a")
        ana.keyboard.type(words)
        with ana.expect_navigation():
            ana.keyboard.press("Enter")
        expect(titles).to_have_text([title])

    ana.goto(f"{inbox.url}/")
    expect(titles).to_have_text(["Case t-7", "$900.00 refund"])
    ana.get_by_text("Filters").press("Enter")
    ana.get_by_label("Sort", exact=True).select_option("amount")
    with ana.expect_navigation():
        ana.get_by_role("button", name="Apply").press("Enter")
    expect(titles).to_have_text(["$900.00 refund", "Case t-7"])
    assert ana.evaluate("document.documentElement.scrollWidth") <= width
    for key in ("j", "j", "Enter"):
        ana.keyboard.press(key)
    expect(ana.get_by_role("article")).to_have_count(2)
