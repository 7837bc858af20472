"""Every view, in light on a desktop and in dark on a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support import busy_day
from tests.support.browser import sign_in
from tests.support.programs import on_sqlite
from tests.web.reading import path

pytest_plugins = ["tests.support.browser"]

# What is inside a mail's preview is the agent's work.
_ALL_RULES = {"resultTypes": ["violations"], "iframes": False, "preload": False}
_ALL_RULES["rules"] = {"region": {"enabled": False}}  # It is slow, and never more than moderate.
# The markup is the same on both screens, so the second needs only the rules about looks.
_LOOKS = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]
_OPTIONS = {"light": _ALL_RULES, "dark": _ALL_RULES | {"runOnly": _LOOKS}}
_RUN = "options => axe.run(options).then(found => found.violations)"
_SCREENS = {"light": {"width": 1200, "height": 800}, "dark": {"width": 340, "height": 700}}


@on_sqlite
@pytest.mark.timeout(400)
def test_axe_finds_no_serious_violation_and_nothing_overflows(site, serve, browse):
    day, inbox, page, faults = busy_day.set_up(site), serve(), browse(), []
    runs = busy_day.add_runs(site)
    axe = Axe().axe_script

    def check(address=None):
        if address:
            page.goto(inbox.url + address)
        page.wait_for_load_state()
        page.evaluate(axe)
        page.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)")
        for scheme, screen in _SCREENS.items():
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size(screen)
            faults.extend(
                (page.title(), scheme, one["id"], [node["html"] for node in one["nodes"]])
                for one in page.evaluate(_RUN, _OPTIONS[scheme])
                if one["impact"] in ("serious", "critical")
            )
            if page.evaluate("document.documentElement.scrollWidth") > screen["width"]:
                faults.append((page.title(), scheme, "wider than the screen"))

    def press(name):
        with page.expect_navigation():
            page.get_by_role("button", name=name, exact=True).click()

    check("/sign-in")
    page.goto("about:blank")
    sign_in(page, inbox.link())
    page.goto(inbox.url + path(day.refund))
    press("Approve")
    page.goto(f"{page.url}&state=all")
    page.get_by_label("Tick all").check()
    check()
    page.get_by_label("Tick all").press("?")
    check()
    inbox.sign_in().post("/overview", data={"verb": "pause", "destination": "stripe"})
    for address in ("/attention", "/overview", "/case?name=ticket-731", "/?q=zzz", "/actions/none"):
        check(address)
    for address in ("/operate", "/audit", "/rules"):
        check(address)
    for action in (day.again, day.unknown):
        check(path(action))
    for address in (runs.parked, f"{runs.parked}/entry?number=2", runs.stuck, path(runs.repeat)):
        check(address)
    press("Mark as a duplicate")
    assert site.box.events(runs.repeat)[-1].code == "duplicate"
    page.goto(inbox.url + path(day.mail, "/edit"))
    press("Check my changes")
    check()
    page.get_by_role("textbox", name="Text", exact=True).fill("Hello")
    press("Check my changes")
    check()
    assert faults == []
