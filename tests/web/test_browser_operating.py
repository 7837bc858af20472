"""The overview, "Needs attention" and the operators' pages, in a real browser."""

import csv
import io

from playwright.sync_api import expect

from tests.support.browser import refresh
from tests.support.busy_day import drain
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, drop
from tests.support.site import webhook

pytest_plugins = ["tests.support.browser"]
pytestmark = on_sqlite


def visit(browse, inbox, address, name="op", **access):
    page = browse(inbox.link(name, **(access or {"roles": ["operator"]})))
    page.goto(inbox.url + address)
    return page


def test_a_misspelt_pause_is_caught_and_says_what_it_holds(site, serve, browse):
    site.box = type(site.box)(site.engine, agent="flood-bot")
    site.propose_many(3, tenant="acme")
    page = visit(browse, serve(), "/overview")
    page.get_by_text("Only for one agent or tenant").click()
    for typed, meant in (
        ("acme", "the tenant “acme”"),
        ("Flood-bot", "the agent “flood-bot”"),
        ("flood-bot ", "the agent “flood-bot”"),
    ):
        page.get_by_label("Agent", exact=True).fill(typed)
        with page.expect_navigation():
            page.get_by_role("button", name="Pause sending").click()
        offer = page.get_by_role("button", name=f"Pause {meant}", exact=True)
        expect(offer).to_be_visible()
        assert site.cli_json("status")["pauses"] == []
    offer.press("Enter")
    expect(page.get_by_text("All sending for the agent “flood-bot” is paused.")).to_be_visible()
    expect(page.get_by_text("It holds 3 unsent actions.")).to_be_visible()
    drain(site)
    assert site.receiver.requests == []


def test_the_overview_follows_attempts_and_pauses_for_one_tenant(site, serve, browse):
    both = {name: webhook(site.receiver, retry=["1h"]) for name in ("partner", "private")}
    site.configure(destinations=both)
    site.propose(tenant="acme")
    site.propose(tenant="globex", destination="private")
    drain(site)
    site.gate.pause(destination="private", reason="private outage", by="admin")
    page = visit(browse, serve(), "/overview", "cy", tenants=["acme"])
    row = page.get_by_role("row", name="partner")
    expect(row).to_contain_text("Working")
    expect(page.get_by_text("Nothing is paused.")).to_be_visible()

    site.receiver.script = [Answer(400)] * 3
    site.propose_many(3, tenant="acme")
    drain(site)
    site.gate.pause(agent="bot", by="admin")
    row.get_by_role("link").focus()
    refresh(page)
    expect(row).to_contain_text("Failing")
    expect(row).to_contain_text("Paused for some")
    expect(row.get_by_role("link")).to_be_focused()
    expect(page.get_by_text("It holds 3 unsent actions.")).to_be_visible()
    expect(page.get_by_text("Nothing is paused.")).to_be_hidden()
    assert "private" not in page.content()


def test_unknown_webhooks_are_told_apart_and_no_card_moves(site, serve, browse):
    site.receiver.script = [drop] * 3
    first = site.propose(tenant="acme", about=["order:1"])
    drain(site)
    second = site.propose(tenant="globex")
    drain(site)
    logged = [request.headers["webhook-id"] for request in site.receiver.requests]
    inbox = serve()
    page = visit(browse, inbox, "/attention")
    ours, theirs = (page.get_by_role("article").filter(has_text=id) for id in logged)
    expect(ours).to_contain_text("acme")
    expect(theirs).to_contain_text("globex")
    ours.get_by_label("How do you know?").fill("Half a thought")
    place = ours.bounding_box()

    site.gate.resolve(second, sent=True, by="admin")
    site.propose(tenant="initech")
    drain(site)
    refresh(page)
    expect(page.get_by_role("article").last).to_contain_text("initech")
    expect(theirs.get_by_role("button", name="Resolve")).to_be_disabled()
    expect(ours.get_by_label("How do you know?")).to_have_value("Half a thought")
    assert ours.bounding_box() == place

    page.goto(f"{inbox.url}/?q={logged[0]}")
    expect(page.locator(".row")).to_have_attribute("data-id", first.id)


def test_an_operator_retries_by_filter_and_a_viewer_exports_it(site, serve, browse):
    site.configure(retry=[])
    site.receiver.script = [Answer(400)] * 3
    site.propose_many(2, tenant="acme")
    other = site.propose(tenant="globex")
    drain(site)
    inbox = serve()
    page = visit(browse, inbox, "/attention")
    page.get_by_role("link", name="Retry or cancel by filter").click()
    page.get_by_label("Tenant").fill("acme")
    expect(page.get_by_role("button", name="Retry 3 actions")).to_be_hidden()
    page.get_by_label("Tenant").press("Enter")
    page.get_by_role("button", name="Retry 2 actions").press("Enter")
    expect(page.get_by_text("Now proposed: 2 actions.")).to_be_visible()
    assert site.state(other) == "failed"

    viewer = visit(browse, inbox, "/overview", "vi", roles=["viewer"])
    viewer.get_by_role("link", name="Audit record").click()
    with viewer.expect_download() as download:
        viewer.get_by_role("button", name="Download for a spreadsheet").click()
    rows = csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    assert [row["by"] for row in rows if row["type"] == "retried"] == ["op", "op"]
