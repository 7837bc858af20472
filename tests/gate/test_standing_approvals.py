"""Standing approvals: what one covers, who can give one, and how it ends."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from outbox import InvalidInput, NotAllowed, Outbox, Refund, Webhook, predicate
from tests.support.clock import LONG_AGO
from tests.support.inbox import ServedInbox, answered
from tests.support.programs import on_sqlite

pytest_plugins = ["tests.support.browser"]

RULE = {"name": "credits", "then": "review", "standing_for": "1d", "standing_uses": 20}
WAITS = RULE | {"role": "finance", "undo_window": "1h"}
LIMITS = {"lasts": "8h", "uses": 20, "caps": {"data.cents": 500}, "free": ["data.note"]}
CREDIT = {"cents": 100, "note": "sorry", "currency": "usd", "to": {"id": 1}}


def credit(site, options=None, **data):
    return site.propose(Webhook(event="credit", data=CREDIT | data), **(options or {}))


def allow(site, *rules, **limits):
    site.configure(rules=rules or [WAITS])
    site.gate.add_reviewer("ana", roles=["finance"], by="admin")
    first = credit(site, {"about": ["customer:1"]})
    return site.gate.allow_more(first, by="ana", **LIMITS | limits)


@on_sqlite
def test_it_covers_only_what_it_says(site):
    given = allow(site)
    assert given.fields["data.cents"] == "above zero, and at most 500 (10,000 in all)"
    assert given.fields["data.to.id"] == "only 1"
    covered = [credit(site, cents=500), credit(site, note={"any": ["thing"]})]
    others = [credit(site, cents=cents) for cents in (501, 0, -5, True, "5", None, [5])]
    others += [credit(site, to=to) for to in ({"id": 2}, {"id": True}, {"id": 1, "x": 1}, {}, 1)]
    others += [credit(site, currency="jpy"), credit(site, extra=None)]
    late = datetime.now(UTC) + timedelta(hours=9)
    for options in ({"tenant": "acme"}, {"on_behalf_of": "ANA"}, {"not_before": late}):
        others.append(credit(site, options, cents=7))
    site.box = Outbox(site.engine, agent="other")
    others.append(credit(site, cents=8))
    site.drain()
    assert [site.state(one) for one in covered] == ["approved"] * 2  # in their undo window
    assert [site.state(one) for one in others] == ["pending"] * len(others)


@on_sqlite
def test_it_overrides_nothing_else(site):
    def rule(note, then="review", **settings):
        return {"when": f"payload.data.note == '{note}'", "then": then, **settings}

    broken = {"when": "payload.data.note == 'error' && payload.data.nope > 1", "then": "approve"}
    also = rule("also", standing_for="1d", standing_uses=5)
    allow(site, WAITS, rule("no", "reject"), rule("plain"), rule("two", approvals=2), broken, also)
    refused = credit(site, {"about": ["order:1"]}, note="plain")
    site.gate.reject(refused, by="ana", reason="no")
    held = [credit(site, note=note, cents=2) for note in ("plain", "two", "error", "also")]
    held.append(credit(site, {"about": ["order:1"]}, note="alike"))
    held.append(credit(site, {"hold_repeats": True}))
    rejected = credit(site, note="no")
    site.drain()
    assert [site.state(one) for one in (rejected, *held)] == ["rejected"] + ["pending"] * 6
    for one in held[:3] + held[4:]:
        with pytest.raises(NotAllowed, match="allows no standing approval"):
            site.gate.allow_more(one.id, by="ana", **LIMITS)


@on_sqlite
def test_totals_count_its_uses_and_predicates_are_asked_before_sending(site, plugins):
    disputed = set()

    @predicate
    def is_disputed_credit(session, action):
        return action.id in disputed

    rules = [WAITS, {"predicate": "is_disputed_credit", "then": "review"}]
    rules.append({"when": "totals.credited > 250", "then": "review"})
    total = {"credited": {"sum": "payload.data.cents", "over": "1d"}}
    site.configure(rules=rules, top={"totals": total})
    site.gate.add_reviewer("ana", roles=["finance"], by="admin")
    site.gate.allow_more(credit(site), by="ana", **LIMITS)
    within, beyond = credit(site, note="b"), credit(site, note="c")
    site.drain()
    assert (site.state(within), site.state(beyond)) == ("approved", "pending")
    disputed.add(within.id)
    site.sql("UPDATE outbox_actions SET due_at = created_at WHERE state = 'approved'")
    site.drain()
    assert site.state(within) == "pending"


def test_the_count_is_exact_and_each_use_is_recorded(site):
    given = allow(site, RULE, uses=3)
    proposed = [credit(site, cents=cents) for cents in range(1, 9)]
    gates = [site.gate for _ in proposed]

    def judge(gate, action):  # A refused vote still has it judged.
        with pytest.raises(NotAllowed):
            gate.approve(action.id, by="bo", revision=2)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(judge, gates, proposed))
    assert site.count("pending") == 5
    site.drain()
    sent = [one for one in proposed if site.state(one) == "delivered"]
    assert len(sent) == 3
    [event] = [one for one in site.box.events(sent[0]) if one.type == "approved"]
    assert (event.by_type, event.code) == ("policy", f"standing approval {given.id}, given by ana")
    assert site.cli("audit").stdout.count(given.id) >= 4
    assert [one.ended for one in site.gate.standing_approvals(ended=True)] == ["used up"]


@on_sqlite
def test_what_can_be_given_and_by_whom(site):
    site.configure(rules=[WAITS])
    gate = site.gate
    gate.add_reviewer("ana", roles=["finance"], by="admin")
    gate.add_reviewer("cy", roles=["finance"], by="admin")
    action = credit(site, {"on_behalf_of": "cy"})
    for by in ("bo", "cy"):
        with pytest.raises(NotAllowed, match="alone"):
            gate.allow_more(action, by=by, **LIMITS)
    for problem, limits in {
        "at most 20 uses": {"uses": 21},
        "at most 1d": {"lasts": "25h"},
        "did you mean 'data.note'": {"free": ["data.nots"]},
        "only one currency": {"free": ["data.currency"]},
        "isn't a number": {"caps": {"data.currency": 5}},
        "above zero": {"caps": {"data.cents": -5}},
    }.items():
        with pytest.raises(InvalidInput, match=problem):
            gate.allow_more(action, by="ana", **LIMITS | limits)
    shown = gate.allow_more(action, by="ana", dry_run=True, **LIMITS | {"uses": 2})
    with pytest.raises(NotAllowed, match="what you were shown"):
        gate.allow_more(action, by="ana", confirm=shown.confirm, **LIMITS)
    assert (site.state(action), gate.standing_approvals(ended=True)) == ("pending", [])


def change_policy(site, given):
    site.configure(rules=[{"name": "credits", "then": "review", "role": "finance"}])
    site.gate.apply_policy(by="admin")


def lose_role_for_a_moment(site, given):
    site.gate.add_reviewer("ana", roles=[], by="admin")
    site.gate.add_reviewer("ana", roles=["finance"], by="admin")


ENDINGS = {
    "revoked": lambda site, given: site.gate.revoke_standing_approval(given.id, by="bo"),
    "removed": lambda site, given: site.gate.remove_reviewer("ana", by="admin"),
    "undone": lambda site, given: site.gate.withdraw(given.action_id, by="ana"),
    "erased": lambda site, given: site.gate.erase("customer:1", by="admin"),
    "role": lose_role_for_a_moment,
    "policy": change_policy,
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_its_end_stops_what_is_unsent(site, ending):
    given = allow(site)
    unsent = credit(site, cents=1)
    site.drain()
    assert site.state(unsent) == "approved"
    ENDINGS[ending](site, given)
    later = credit(site, cents=2)
    site.sql("UPDATE outbox_actions SET due_at = created_at WHERE state = 'approved'")
    site.drain()
    assert (site.state(unsent), site.state(later)) == ("pending", "pending")
    [listed] = site.gate.standing_approvals(ended=True)
    assert listed.ended
    assert bool(listed.fields) == (ending != "erased")
    site.gate.add_reviewer("cy", roles=["finance"], by="admin")
    site.gate.approve(unsent.id, by="cy")
    site.sql("UPDATE outbox_actions SET due_at = created_at WHERE state = 'approved'")
    site.drain()
    assert site.state(unsent) == "delivered"


@on_sqlite
@pytest.mark.parametrize("ending", ["close", "reject", "edit"])
def test_it_ends_when_a_person_stops_or_edits_its_first_action_after_a_reversal(site, ending):
    first = allow(site, RULE).action_id
    site.drain()
    site.gate.mark_reversed(first, by="ops")
    if ending == "close":
        site.gate.close_reversed(first, by="ana")
    else:
        site.gate.retry(first, by="ops")
        edit = [{"event": "other"}] * (ending == "edit")
        getattr(site.gate, ending)(site.box.get(first), *edit, by="ana", reason="Fraud")
    later = credit(site, cents=2)
    site.drain()
    assert site.state(later) == "pending"


@on_sqlite
def test_what_it_covers_is_still_drawn_for_spot_checks(site):
    sampled = {"when": "payload.data.note == 'check'", "then": "approve", "sample": "100%"}
    allow(site, WAITS, sampled, uses=1)
    drawn, other = credit(site, note="check"), credit(site, note="other")
    site.drain()
    assert "spot check" in site.box.get(drawn).review.why
    assert site.state(other) == "approved"  # The check spent no use.
    site.gate.add_reviewer("bo", by="admin")
    with pytest.raises(NotAllowed, match="finance"):
        site.gate.approve(drawn.id, by="bo")


@on_sqlite
def test_it_is_not_listed_as_in_force_while_its_giver_has_no_access(site):
    allow(site)
    site.sql(f"UPDATE outbox_reviewers SET vouched_until = {LONG_AGO}")
    [listed] = site.gate.standing_approvals()
    assert ("lost access" in listed.ended, listed.is_revocable) == (True, True)


@on_sqlite
def test_it_runs_out_and_ends_with_a_cover(site):
    site.configure(rules=[WAITS | {"standing_for": "7d"}])
    action, today = credit(site), datetime.now(UTC).date()
    site.drain()
    with ServedInbox(site) as inbox:
        inbox.add_reviewer("ana")
        cover = {"name": "ana", "role": "finance", "last_day": str(today + timedelta(days=1))}
        boss = inbox.sign_in("boss", roles=["operator"])
        boss.post("/team", data=cover)
        given = site.gate.allow_more(action, by="ana", **LIMITS | {"lasts": "7d"})
        assert given.ends_at.date() == today + timedelta(days=2)
        boss.post("/team", data=cover | {"last_day": str(today)})
        assert site.gate.standing_approvals()[0].ends_at.date() == today + timedelta(days=1)
    site.sql("UPDATE outbox_standing_approvals SET ends_at = given_at")
    later = credit(site, cents=1)
    site.drain()
    assert site.state(later) == "pending"


@on_sqlite
def test_the_terminal(site):
    site.configure(rules=[RULE])
    give = "standing", "give", credit(site).id, "--for", "1h", "--uses", 2, "--cap", "data.cents=9"
    site.cli(*give, code=2)
    shown = site.cli(*give, "--dry-run").stdout
    assert "above zero, and at most 9" in shown
    given = site.cli_json(*give, "--confirm", shown.split()[-1])
    assert site.cli_json("standing", "list") == [given]
    site.cli("standing", "revoke", given["id"])
    assert "No standing approvals" in site.cli("standing", "list").stdout


@on_sqlite
def test_the_api_keeps_to_roles_and_tenants(site):
    site.configure(rules=[RULE])
    path = f"/v1/actions/{credit(site, {'tenant': 'acme'}).id}/allow-more"
    body = LIMITS | {"revision": 1}
    site.drain()
    with ServedInbox(site) as inbox:
        ana, stranger = inbox.as_reviewer("ana"), inbox.as_reviewer("bo", tenants=["other"])
        viewer = inbox.as_reviewer("vi", roles=["viewer"])
        refused = inbox.as_agent(tenant="acme"), viewer, stranger
        assert [one.post(path, json=body).status_code for one in refused] == [403, 403, 404]
        revoke = f"/v1/standing-approvals/{answered(ana.post(path, json=body))['id']}/revoke"
        assert answered(stranger.get("/v1/standing-approvals")) == {"standing_approvals": []}
        assert [one.post(revoke).status_code for one in refused] == [403, 403, 404]
        assert answered(ana.post(revoke))["ended"] == "revoked by ana"


@on_sqlite
def test_the_pages_say_what_is_covered_and_store_that(site, browse):
    stripe = {"type": "stripe", "api_key": "sk_test_1", "url": site.receiver.url}
    site.configure(rules=[WAITS], destinations={"stripe": stripe})

    def refund(amount, payment, currency="usd"):
        payload = Refund(amount=amount, currency=currency, payment=payment, metadata={"by": "<b>"})
        return site.propose(payload, destination="stripe")

    def drain():
        with ThreadPoolExecutor() as pool:  # The browser has this thread's event loop.
            pool.submit(site.drain).result()

    first = refund(2500, "pi_1")
    drain()
    with ServedInbox(site) as inbox:
        page = browse(inbox.link("ana", roles=["finance"]))
        page.goto(f"{inbox.url}/actions/{first.id}")
        page.get_by_role("link", name="Allow more like this").click()
        page.get_by_label("Up to USD").check()
        page.get_by_label("The most for Amount").fill("40")
        page.get_by_role("group", name="Payment").get_by_label("Anything").check()
        page.get_by_role("button", name="Check what this covers").click()
        assert "at most $200.00 in all" in page.inner_text("form.card")
        page.get_by_role("button", name="Approve, and allow these").click()
        later = refund(4000, "pi_2"), refund(4001, "pi_3"), refund(10, "pi_4", "eur")
        drain()
        assert [site.state(one) for one in later] == ["approved", "pending", "pending"]
        page.goto(f"{inbox.url}/actions/{later[0].id}")
        page.get_by_role("link", name="standing approval").click()
        page.get_by_role("button", name="Revoke").click()
        assert "Ended: revoked by ana" in page.inner_text("main")
    assert site.state(later[0]) == "proposed"
