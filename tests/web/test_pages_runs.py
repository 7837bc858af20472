"""Runs in the inbox: timelines, checkpoints, escalations and possible duplicates."""

import pytest

from outbox import Webhook
from outbox.runs import CheckpointNote
from tests.runs.shop import escalate, send
from tests.support.clock import LONG_AGO
from tests.support.inbox import answered
from tests.support.programs import on_sqlite
from tests.web.reading import Page, judge, look, path
from tests.web.test_pages_hostile_text import HOSTILE


@pytest.fixture
def inbox(site, serve):
    site.configure(rules=[{"then": "review"}])
    return serve()


def note(words):
    lists = dict.fromkeys(("done", "found", "assumed", "pending", "unresolved"), (words,))
    return CheckpointNote(**lists, next_intent=words, if_it_fails=words)


def timeline(site, id="job"):
    return "/runs/" + site.sql("SELECT ref FROM outbox_runs WHERE id = :id", id=id)[0][0]


def reworded(site, earlier_tenant="acme"):
    with site.box.run("job", tenant="acme") as run:
        run.checkpoint("start", context=["the first context"], note=note("the first note"))
        run.checkpoint("later", context=["a forgotten context"])
        earlier = send(run, "pay", "earlier words", tenant=earlier_tenant)
        run.restore("start")
        repeat = send(run, "pay", "later words")
    judge(site)
    return earlier, repeat


def test_a_reviewer_sees_the_checkpoint_and_can_follow_it_to_the_timeline(site, inbox):
    with site.box.run("job") as run:
        run.checkpoint("start", context=["x" * 30_000, "Maya wants a refund"], note=note("Checked"))
        run.checkpoint("dead end", context=["other things"])
        run.restore("start")
        for number in range(100):
            run.step(f"think {number}", str, number)
        action = send(run, "pay")
    ana = inbox.sign_in()
    page = look(ana, path(action))
    for words in (
        "checkpoint “start”",
        "Next intentChecked",
        "Maya wants a refund",
        "characters are left out",
    ):
        assert words in page.text
    assert "other things" not in page.text
    link, entry = [tag["href"] for tag in page.find("a") if "/runs/" in tag["href"]]
    assert "x" * 30_000 in look(ana, entry).text
    last = look(ana, link)
    assert ("Proposed “pay”" in last.text, "“think 1”" in last.text) == (True, False)
    assert "“think 1”" in look(ana, last.link("prev")).text
    assert look(ana, f"{timeline(site)}/entry", number=999).status == 404


@on_sqlite
def test_all_that_a_run_says_stays_text(site, inbox):
    with site.box.run(HOSTILE, tenant=HOSTILE, context={HOSTILE: HOSTILE}) as run:
        run.step(HOSTILE, str, HOSTILE)
        run.checkpoint(f"{HOSTILE}2", note=note(HOSTILE))
        run.send("first", Webhook(event=HOSTILE), destination="partner")
        run.restore(f"{HOSTILE}2")
        action = send(run, "again")
    escalate(site.box, HOSTILE, f"{HOSTILE}3", tenant=HOSTILE)
    site.sql("UPDATE outbox_runs SET agent = :text", text=HOSTILE)
    site.sql("UPDATE outbox_journal SET tool = :text, error = :text, actor = :text", text=HOSTILE)
    ana, run = inbox.sign_in(), timeline(site, HOSTILE)
    for address in (path(action), run, f"{run}/entry?number=3", "/attention"):
        page = look(ana, address)
        assert (page.status, page.find("xss")) == (200, [])
        assert "<xss onload=1>{{7*7}}U+202EU+200B" in page.text
        assert not {"\u202e", "\u200b"} & set(page.text)


@on_sqlite
@pytest.mark.parametrize(
    "stored", ["{", "#missing", "###loop", "[" * 100_000, '"\\ud800"'], ids=len
)
def test_a_malformed_journal_keeps_nobody_from_reviewing(site, inbox, stored):
    _, repeat = reworded(site)
    site.sql("UPDATE outbox_journal SET inputs = :text, output = :text", text=stored)
    loop = ",".join(["loop"] * 10_000)
    site.sql("INSERT INTO outbox_chunks SELECT ref, 'loop', :text FROM outbox_runs", text=loop)
    ana = inbox.sign_in()
    for address in (path(repeat), timeline(site), f"{timeline(site)}/entry?number=2"):
        assert look(ana, address).status == 200


@on_sqlite
def test_a_run_and_each_of_its_actions_are_shown_only_within_their_own_tenant(site, inbox):
    earlier, repeat = reworded(site, earlier_tenant="globex")
    acme, globex = (inbox.sign_in(name, tenants=[name]) for name in ("acme", "globex"))
    api, run = inbox.as_reviewer("acme"), timeline(site)
    entries = [f"{run}/entry?number={number}" for number in range(1, 10)]
    for address in (path(repeat), run, *entries):
        assert not any(x in acme.get(address).text for x in ("earlier words", earlier.id))
    assert "the first context" in look(acme, path(repeat)).text
    assert "context" not in look(globex, path(earlier)).text
    assert answered(api.get(f"/v1{path(repeat, '/details')}"))["may_repeat"] == []
    answered(
        api.post(f"/v1{path(repeat, '/mark-duplicate')}", json={"revision": 1, "of": earlier.id}),
        404,
    )


@on_sqlite
def test_the_same_as_that_one_on_the_page(site, inbox):
    earlier, repeat = reworded(site)
    ana = inbox.sign_in()
    page = look(ana, path(repeat))
    for words in ("It may repeat an earlier action", "earlier words", "Separate: approve"):
        assert words in page.text
    [button] = page.find("button", "form")
    fields = page.form("revision")[1] | {button["name"]: button["value"]}
    assert Page(ana.post(button["formaction"], data=fields | {"revision": 2})).status == 409
    assert ana.post(button["formaction"], data=fields).status_code == 303
    assert site.box.get(repeat).decision.reason == f"it is the same as action {earlier.id}"
    assert "Marked as a duplicate by ana" in look(ana, path(repeat)).text


@on_sqlite
def test_the_same_as_that_one_through_the_api(site, inbox):
    earlier, repeat = reworded(site)
    ana, address = inbox.as_reviewer(), f"/v1{path(repeat)}"
    [shown] = answered(ana.get(f"{address}/details"))["may_repeat"]
    marked = answered(
        ana.post(f"{address}/mark-duplicate", json={"revision": 1, "of": shown["id"]})
    )
    assert (shown["id"], marked["state"]) == (earlier.id, "rejected")


@on_sqlite
def test_an_escalated_run_needs_attention_until_it_is_answered_and_goes_when_pruned(site, inbox):
    escalate(site.box)
    ana = inbox.sign_in()
    page = look(ana, "/attention")
    for words in ("Needs attention 1", "RuntimeError", "outbox run recover job --retry"):
        assert words in page.text
    assert "Nothing needs attention" not in page.text
    site.cli("run", "rollback", "job", "--leave", "charge")
    assert "Nothing needs attention" in look(ana, "/attention").text
    site.sql(f"UPDATE outbox_runs SET updated_at = {LONG_AGO}")
    site.configure(top={"retention": {"runs": "1d"}})
    site.cli("prune")
    assert look(ana, timeline(site)).status == 404
