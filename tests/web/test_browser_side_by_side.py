"""Going back, double clicks and colleagues, in a real browser. It has no back/forward cache."""

import pytest
from playwright.sync_api import expect

from outbox import Email
from tests.support import busy_day
from tests.support.browser import refresh
from tests.support.finance import mail, refund
from tests.support.programs import on_sqlite
from tests.web.reading import judge, path

pytest_plugins = ["tests.support.browser"]
pytestmark = on_sqlite


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def tick_of(page, action):
    return page.locator(f'[type=checkbox][value^="{action.id}@"]')


def row_of(page, action):
    return page.locator(f'.row[data-id="{action.id}"]')


def ticked(page):
    page.wait_for_load_state()
    return [box.get_attribute("value")[:-2] for box in page.locator("[name^=action]:checked").all()]


def letters(site, count):
    made = [mail(site, f"Letter {number}") for number in range(count)]
    judge(site)
    return made


@pytest.mark.parametrize(
    ("verb", "has_scripts"), [("Approve", True), ("Approve", False), ("Delete", True)]
)
def test_a_tick_stays_with_its_action_after_back(site, inbox, browse, verb, has_scripts):
    first, second, spared, fourth = made = letters(site, 4)
    page = browse(java_script_enabled=has_scripts)
    page.goto(f"{inbox.url}/")
    page.get_by_label("one-time link").fill(inbox.link())
    press(page, "Sign in")
    for action in made:
        tick_of(page, action).check()
    press(page, f"{verb}…")
    page.wait_for_url("**/selection?*")
    tick_of(page, spared).uncheck()
    page.locator(f'h2 a[href*="{first.id}"]').click()
    page.wait_for_url("**/actions/*")
    site.gate.delete(first, by="bo")
    page.go_back()
    assert ticked(page) == [second.id, fourth.id]
    press(page, "Approve the ticked actions" if verb == "Approve" else "Delete for good")
    page.wait_for_url("**/?done=*")
    assert (site.state(spared), ticked(page)) == ("pending", [])


def test_a_list_keeps_its_place_and_its_ticks(site, inbox, browse):
    made = letters(site, 30)
    gone, kept, edited, opened, following = made[20:25]
    page = browse(inbox.link())
    for action in (gone, kept, edited):
        tick_of(page, action).check()
    row_of(page, opened).scroll_into_view_if_needed()
    top = row_of(page, opened).bounding_box()["y"]
    row_of(page, opened).get_by_role("link").click()
    page.wait_for_url("**/actions/*")
    site.gate.reject(gone, by="bo", reason="No")
    site.gate.edit(edited, {"subject": "Other"}, by="bo")
    page.go_back()
    expect(row_of(page, opened).get_by_role("link")).to_be_focused()
    assert ticked(page) == [kept.id]
    assert row_of(page, opened).bounding_box()["y"] == pytest.approx(top, abs=2)

    page.keyboard.press("Enter")
    press(page, "Approve")
    expect(row_of(page, following).get_by_role("link")).to_be_focused()
    assert ticked(page) == [kept.id]


def test_an_undone_approval_is_seen_before_the_next(site, inbox, browse):
    action, other = letters(site, 2)
    alone, together = browse(inbox.link()), browse(inbox.link())
    alone.goto(inbox.url + path(action))
    together.get_by_label("Tick all").check()
    press(together, "Approve…")
    together.wait_for_url("**/selection?*")
    site.gate.withdraw(site.gate.approve(action, by="bo"), by="bo", reason="card is stolen")
    press(alone, "Approve")
    press(together, "Approve the ticked actions")
    for page in (alone, together):
        expect(page.get_by_role("alert")).to_contain_text("Nothing was changed")
        expect(page.locator(".withdrawal")).to_contain_text("card is stolen")
    assert (site.count("approved"), ticked(together)) == (0, [other.id])
    press(alone, "Approve")
    alone.wait_for_url("**/?done=*")
    assert site.state(action) == "approved"


def test_a_button_that_has_just_appeared_takes_no_click(site, serve, browse):
    day = busy_day.set_up(site)
    site.gate.resolve(day.unknown, sent=False, by="ana")
    page = browse(serve().link())
    page.get_by_role("link", name="Needs attention").click()
    retry = page.get_by_role("button", name="Retry", exact=True)
    expect(retry).to_have_count(2)
    retry.first.click(trial=True)
    # The next page stays in its first moment, with no script loaded, however slow this test is.
    page.route("**/*.js", lambda route: route.abort())
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.enable")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    retry.first.click()
    page.wait_for_url("**/attention?done=*")
    box = retry.bounding_box()
    page.mouse.click(box["x"] + 5, box["y"] + 5)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    retry.click(trial=True)
    assert (len(posts), site.count("failed")) == (1, 1)


def test_a_form_is_sent_once_while_its_answer_is_awaited(site, inbox, browse):
    action, page = refund(site), browse(inbox.link())
    page.goto(inbox.url + path(action))
    sent = page.evaluate("""() => {
        const sent = [], button = document.querySelector('[value=approve]');
        addEventListener('submit', (event) => {
            sent.push(!event.defaultPrevented);
            event.preventDefault();
        });
        button.click();
        button.click();
        return sent;
    }""")
    assert sent == [True, False]


def test_a_row_that_is_pushed_off_the_page_is_still_waiting(site, inbox, browse):
    made = letters(site, 54)
    site.gate.approve_all(made[:4], by="bo")
    page = browse(inbox.link())
    tick_of(page, made[-1]).check()
    for action in made[:4]:
        site.gate.withdraw(action, by="bo")
    site.gate.approve(made[-2], by="bo")
    refresh(page)
    expect(page.locator(".row.stale .status")).to_have_text(["Approved"])
    expect(row_of(page, made[0])).to_contain_text("Approval undone")
    assert ticked(page) == [made[-1].id]


def test_related_actions_keep_up(site, inbox, browse):
    parent = refund(site)
    follower, page = mail(site, after=[parent]), browse(inbox.link())
    judge(site)
    page.goto(inbox.url + path(parent))
    page.get_by_label("Reason").fill("Half a thought")
    site.gate.reject(follower, by="bo", reason="No")
    refresh(page)
    expect(page.locator(".related .pill")).to_have_text("Rejected")
    expect(page.get_by_label("Reason")).to_have_value("Half a thought")


def test_back_through_an_edit(site, inbox, browse):
    payload = Email(to=[f"{name}@example.com" for name in "abc"], subject="Hi", text="Hello")
    action, page = site.propose(payload, destination="mail"), browse(inbox.link())
    page.goto(inbox.url + path(action, "/edit"))
    page.get_by_label("Subject").fill("Mine")
    page.locator('[name="value:to"]').fill("b@example.com\nc@example.com")
    press(page, "Check my changes")
    expect(page.locator("tbody tr")).to_have_text(
        ["To 1 a@example.com not there", "Subject Hi Mine"]
    )
    page.go_back()
    expect(page.get_by_label("Subject")).to_have_value("Mine")
    press(page, "Check my changes")
    press(page, "Save changes")
    expect(page.get_by_role("heading", name="Edited by ana")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Edit", exact=True)).to_be_visible()
