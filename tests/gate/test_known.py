"""Known lists."""

import json

import pytest

from outbox import Email, InvalidInput, Webhook
from tests.gate.desk import Desk
from tests.notices.office import Office
from tests.support.clock import LONG_AGO, make_due
from tests.support.inbox import ServedInbox
from tests.support.inside.known import memory
from tests.support.programs import on_sqlite

PAYEE = {"when": "kind == 'webhook'", "values": "payload.data.to"}
RULES = (
    {"name": "known", "when": "kind == 'webhook' && known.payee", "then": "approve"},
    {"name": "tiny", "when": "'tiny' in labels", "then": "approve"},
    {"name": "large", "when": "'large' in labels", "then": "review"},
)
FIRST_TIME = "first time to this payee; no rule matched"


def configure(site, rules=RULES, top=None, **lists):
    site.configure(rules=rules, top={"known": lists or {"payee": PAYEE}, **(top or {})})
    site.gate.apply_policy(by="olga")


@pytest.fixture(autouse=True)
def _payees(site):
    configure(site)


def pay(site, to, **options):
    action = site.propose(Webhook(event="pay", data={"to": to, "from": "us"}), **options)
    site.drain()
    return site.box.get(action)


def teach(site, to, **options):
    action = site.gate.approve(pay(site, to, **options), by="ana")
    site.drain()
    assert site.state(action) == "delivered"
    return action


def values(site):
    return [one.value for one in site.gate.known()]


def test_a_stranger_is_held_until_an_approved_payment_has_arrived(site):
    first = pay(site, "acct_10", tenant="acme")
    assert first.review.why == FIRST_TIME
    assert FIRST_TIME in " ".join(site.cli("show", first.id).stdout.split())
    site.gate.approve(first, by="ana")
    assert values(site) == []
    site.drain()
    assert pay(site, "acct_10", tenant="acme").state == "delivered"
    assert pay(site, "acct_10", tenant="globex").review.why == FIRST_TIME
    [one] = site.cli_json("known", "list")
    assert (one["tenant"], one["by"], one["action_id"]) == ("acme", "ana", first.id)


@on_sqlite
def test_the_page_and_the_notice_say_that_it_is_the_first_time(site):
    with Office(site) as office:
        office.configure({"destination": "slack", "channel": "#pay"}, known={"payee": PAYEE})
        site.gate.apply_policy(by="olga")
        held = pay(site, "a")
        [notice] = office.notices
    assert "first time to this payee" in notice.payload.model_dump_json()
    with ServedInbox(site) as inbox:
        assert "first time to this payee" in inbox.sign_in("ana").get(f"/actions/{held.id}").text


@on_sqlite
def test_a_stranger_is_seen_before_any_button_that_approves(site):
    teach(site, "a")
    known, stranger = pay(site, "a", labels={"large": "yes"}), pay(site, "b")
    warning = "Check whom this goes to"
    with ServedInbox(site) as inbox:
        ana = inbox.sign_in("ana")
        assert warning not in ana.get(f"/actions/{known.id}").text
        assert ana.get("/").text.count("To a stranger") == 1
        for to in "cd":
            pay(site, to, case="t-1")
        assert ana.get("/").text.count("To a stranger") == 2
        for page in (ana.get(f"/actions/{stranger.id}"), ana.get("/case?name=t-1")):
            assert page.text.index(warning) < page.text.index('class="columns"')


@on_sqlite
def test_no_other_mark_on_a_row_hides_a_stranger_or_a_possible_duplicate(site):
    configure(site, [{"name": "two", "then": "review", "approvals": 2}])
    site.gate.apply_policy(by="olga")
    pay(site, "b")
    site.gate.approve(pay(site, "b", hold_repeats=True), by="ana")
    with ServedInbox(site) as inbox:
        twins_row = inbox.sign_in("ana").get("/").text.rpartition('<li class="row"')[2]
    for mark in ("You approved", "To a stranger", "Possible duplicate"):
        assert mark in twins_row


@on_sqlite
@pytest.mark.parametrize("rules", [RULES[1:], RULES])
def test_a_new_list_voids_no_approval_and_hides_no_warning(site, rules):
    site.configure(rules=RULES[1:])
    site.gate.apply_policy(by="olga")
    site.gate.pause(by="olga")
    approved = site.gate.approve(pay(site, "a"), by="ana")
    twin = pay(site, "a", hold_repeats=True)
    assert "may repeat" in twin.review.why
    configure(site, rules)
    site.gate.resume(by="olga")
    site.drain()
    assert site.state(approved) == "delivered"
    assert site.box.get(twin).review.why == f"first time to this payee; {twin.review.why}"
    configure(site, [{"name": "all", "then": "review"}])
    site.drain()
    assert site.box.get(twin).review.why.startswith("matched 'all'; ")
    assert "may repeat" in site.box.get(twin).review.why


@on_sqlite
def test_only_the_exact_text_is_known(site):
    site.gate.add_known("payee", ["acct_10", "7"], by="olga")
    twins = ["ACCT_10", "acct_1O", "\u0430cct_10", "acct_10 ", "acct\u200b_10"]
    odd = [7, "", [], None, [["acct_10"]], ["acct_10", ""], ["acct_10", 7], {"acct_10": 1}]
    sent = [Webhook(event="pay", data={"to": to}) for to in (*twins, *odd, ["7", "b", "acct_10"])]
    proposed = [site.propose(one) for one in (*sent, Webhook(event="pay"))]
    site.drain()
    whys = [site.box.get(one).review.why for one in proposed]
    assert all("looks like a known one" in why for why in whys[: len(twins)])
    assert whys[-2].startswith("first time to 1 of its 3 payees (data.to[1]);")
    assert whys[-1] == "known list 'payee' failed: there is no field 'to'"
    assert pay(site, ["7", "acct_10"]).state == "delivered"


@on_sqlite
def test_no_address_of_a_mail_hides_in_a_list_that_is_not_read(site):
    smtp = {"type": "smtp", "url": "smtp://127.0.0.1:9", "from": "shop@example.com"}
    site.configure(destinations={"partner": smtp})
    desk = Desk(site)
    for written in ("payload.to", "payload.to[0]", "payload.recipients"):
        rules = [{"when": "known.recipients", "then": "approve"}]
        known = {"known": {"recipients": {"values": written}}}
        site.configure(rules=rules, destinations={"partner": smtp}, top=known)
        site.gate.apply_policy(by="olga")
        site.gate.add_known("recipients", "ana@Example.com", by="olga")
        mail = {"to": ["ana@example.com"], "subject": written, "text": "Hello"}
        assert desk.judged(Email(**mail)).state == "approved"
        for field in ("bcc", "reply_to"):
            held = desk.judged(Email(**mail, **{field: ["eve@example.com"]}))
            assert held.review.why.startswith(f"first time to 1 of its 2 recipients ({field}[0])")


@on_sqlite
def test_a_rule_teaches_nothing_even_after_a_persons_edit(site):
    assert pay(site, "a", labels={"tiny": "yes"}).state == "delivered"
    configure(site, [*RULES, {"when": "payload.event == 'ok'", "then": "approve"}])
    edited = site.gate.edit(pay(site, "b"), {"event": "ok"}, by="ana")
    corrected = site.gate.edit(pay(site, "typo"), {"data": {"to": "c"}}, by="ana")
    site.gate.approve(corrected, by="bo")
    site.drain()
    assert site.state(edited) == "delivered"
    assert values(site) == ["c"]


@on_sqlite
def test_resolving_teaches_only_what_people_approved_and_nobody_stopped(site):
    ids = {to: pay(site, to).id for to in ("approved", "stopped", "unapproved")}
    for to in ("approved", "stopped"):
        site.gate.approve(ids[to], by="ana")
    site.sql("UPDATE outbox_actions SET in_doubt = true WHERE state = 'approved'")
    site.gate.reject(ids["stopped"], by="ana", reason="a mistake")
    site.sql("UPDATE outbox_actions SET state = 'unknown'")
    for id in ids.values():
        site.gate.resolve(id, sent=True, by="olga")
    assert values(site) == ["approved"]


def test_a_removal_stops_what_relied_on_it_and_holds_until_a_fresh_approval(site):
    early = pay(site, "a")
    teach(site, "a")
    site.gate.pause(by="olga")
    site.gate.approve(early, by="ana")
    unsent = [
        early,
        pay(site, "a"),
        site.gate.approve(pay(site, "a", labels={"large": "yes"}), by="bo"),
    ]
    assert {site.state(one) for one in unsent} == {"approved"}
    site.cli("known", "remove", "payee", "a", "--as", "olga")
    site.gate.resume(by="olga")
    site.drain()
    for one in unsent:
        assert site.box.get(one).review.why.startswith("somebody removed this payee from the known")
    assert site.count("pending") == 3
    # Not even a list that reads the whole history afresh.
    configure(site, RULES[1:], other={"values": "payload.data.to"})
    assert values(site) == []
    configure(site)
    teach(site, "a")
    assert values(site) == ["a"]
    [(subject,)] = site.sql("SELECT subject FROM outbox_operations WHERE type = 'known_removed'")
    assert json.loads(subject) == {"list": "payee", "tenant": None, "values": 1}


@on_sqlite
def test_a_removal_that_misses_says_so(site):
    for tenant in ("acme", "globex"):
        site.cli("known", "add", "payee", "a", "--tenant", tenant)
    assert "--all-tenants" in site.cli("known", "remove", "payee", "a", code=1).output
    assert "did you mean" in site.cli("known", "remove", "paye", "a", code=1).output
    missed = site.cli("known", "remove", "payee", "a", "b", "--tenant", "acme", code=1)
    assert "not on the list: 'b'" in missed.output
    assert [one.tenant for one in site.gate.known()] == ["globex"]
    assert site.gate.remove_known("payee", "a", all_tenants=True, by="olga") == ["a"]
    with pytest.raises(InvalidInput, match="value 2"):
        site.gate.add_known("payee", ["c", 7], by="olga")
    assert values(site) == []


@on_sqlite
def test_a_value_expires_however_much_rules_use_it(site):
    configure(site, [RULES[0] | {"undo_window": "1h"}], payee=PAYEE | {"expires_in": "90d"})
    site.gate.add_known("payee", "a", by="olga")
    before = site.gate.known()
    used = pay(site, "a")
    make_due(site)
    waiting = pay(site, "a")
    assert (site.state(used), waiting.state) == ("delivered", "approved")
    assert site.gate.known() == before
    site.sql(f"UPDATE outbox_known_values SET at = {LONG_AGO}")
    make_due(site)
    site.drain()
    assert site.box.get(waiting).review.why.startswith("no person has approved this payee lately")
    assert [one.expired for one in site.gate.known()] == [True]


def test_a_changed_list_reads_the_history_afresh_and_a_renamed_one_keeps_all(site, monkeypatch):
    monkeypatch.setattr(memory, "_UPKEEP", 2)
    configure(site, payee=PAYEE | {"values": "payload.data['from']"})
    held = [site.propose(Webhook(event="pay", data={"to": to, "from": "us"})) for to in "abcde"]
    site.gate.approve_all(held, by="ana")
    site.drain()
    assert values(site) == ["us"]
    configure(site, [RULES[0], {"when": "!known.payee", "then": "reject"}])
    assert pay(site, "e").state == "delivered"
    assert pay(site, "us").state == "rejected"
    site.gate.add_known("payee", "f", by="olga")
    configure(site, RULES[1:], supplier=PAYEE)
    assert values(site) == list("abcdef")


def test_values_outlive_pruning_but_not_erasure(site):
    configure(site, top={"retention": {"actions": "30d"}})
    teach(site, "pruned", about=["customer:1"], tenant="acme")
    site.sql(f"UPDATE outbox_actions SET created_at = {LONG_AGO}, updated_at = {LONG_AGO}")
    site.cli("prune")
    assert site.count("delivered") == 0
    site.gate.add_known("payee", ["used", "kept"], tenant="acme", by="olga")
    site.gate.add_known("payee", "linked", tenant="acme", about="customer:2", by="olga")
    assert values(site) == ["kept", "linked", "pruned", "used"]
    pay(site, "used", about=["customer:2"], tenant="acme")
    teach(site, "unlearned", about=["customer:2"], tenant="acme")
    assert site.gate.erase("customer:1", by="dana", dry_run=True).known_values == 1
    assert "Known values erased: 1" in site.cli("erase", "--about", "customer:1", "--yes").stdout
    site.gate.erase("customer:2", by="dana")
    assert values(site) == ["kept"]
    assert site.sql("SELECT value FROM outbox_known_values") == [("kept",)]
    assert site.sql("SELECT * FROM outbox_known_subjects") == []


@on_sqlite
def test_values_as_people_type_them(site):
    for problem, *words in [
        ("part of a list", "a,", "b"),
        ("part of a list", "a, b"),
        ("part of a list", "a;b"),
        ("value 2: 'b", "a", "b\u200b"),
        ("spoilt", "1.23457E+15"),
    ]:
        assert problem in site.cli("known", "add", "payee", *words, code=1).output
    assert values(site) == []
    site.cli("known", "add", "payee", " a ", "b\xa0")
    site.gate.add_known("payee", ["c\n", "d, e"], by="olga")
    assert values(site) == ["a", "b", "c", "d, e"]
    site.cli("known", "remove", "payee", "a", "b ", " c", "d, e")
    assert values(site) == []


@on_sqlite
def test_files_as_people_save_them(site):
    def add(name, content, *options, code=0):
        (file := site.folder / name).write_bytes(content)
        return site.cli("known", "add", "payee", "--file", file, "--json", *options, code=code)

    table = "--column", "account"
    for name, content, *options in [
        ("a.txt", b"\xef\xbb\xbf007\r\n\r\n  b, c\xc2\xa0\r\n007"),
        ("a.txt", "007\nb, c\n".encode("utf-16")),
        ("a.csv", b'Name,Account\nAna,="007"\n,\nBo, "b, c"\nCy,\n', *table),
        ("a.csv", b"sep=;\nPayees;\nAccount ;Name;\n007;Ana\nb, c;Bo;\n", *table),
    ]:
        assert json.loads(add(name, content, *options).stdout) == {"added": ["007", "b, c"]}
    for problem, name, content, *options in [
        ("--column", "a.csv", b"account\nx\n"),
        ("no column is headed", "a.csv", b"name\nx\n", *table),
        ("line 3: a spreadsheet", "a.csv", b"account\nx\n1.23457E+15\n", *table),
        ("line 2: it has 3 cells", "a.csv", b"name,account\nLee, Ana,x\n", *table),
        ("line 2", "a.txt", "x\ny\u200b\n".encode()),
        ("no values", "a.txt", b"\n"),
    ]:
        assert problem in add(name, content, *options, code=1).output
    assert values(site) == ["007", "b, c"]


@on_sqlite
@pytest.mark.parametrize(
    ("when", "written", "problem"),
    [
        ("known.paye", "payload.recipient", "did you mean 'payee'?"),
        ("kind == 'refund' && known.payee", "payload.recipient", "doesn't cover this kind"),
        ("kind == 'transfer' && known.payee", "payload.amount", "write string(...)"),
        ("kind == 'transfer' && known.payee", "known.payee", "can't read known"),
    ],
)
def test_mistakes_are_found_before_the_policy_is_in_force(site, when, written, problem):
    known = {"payee": {"when": "kind == 'transfer'", "values": written}}
    site.configure(rules=[{"when": when, "then": "approve"}], top={"known": known})
    assert problem in " ".join(site.cli("policy", "check", code=2).output.split())
