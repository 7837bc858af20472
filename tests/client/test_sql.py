"""Proposing through plain SQL, under the agent's role, beside a Python client."""

import json
import os
import subprocess
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import timedelta
from threading import Event
from uuid import uuid4

import psycopg
import pytest
import sqlalchemy as sa
from pydantic import Field, field_validator

from outbox import (
    InvalidInput,
    KeyConflict,
    NotAllowed,
    NotFound,
    Outbox,
    Payload,
    Webhook,
    predicate,
    sender,
    tenant_settings,
)
from outbox.migrations import migrate
from tests.manual.pages import ROOT, blocks
from tests.notices.office import Office
from tests.support.inbox import ServedInbox
from tests.support.inside.store import pass_time
from tests.support.node import node_command
from tests.support.plain_sql import SqlBox
from tests.support.postgres import run_script
from tests.support.programs import on_postgresql
from tests.support.receiver import Answer, drop
from tests.support.separated import separated
from tests.support.site import APPROVE_ALL, webhook
from tests.support.waiting import eventually

pytestmark = on_postgresql

HOOK = {"kind": "webhook", "event": "e"}
REFUND = {"kind": "refund", "payment": "pi_1", "amount": 2500, "currency": "usd"}
MAIL = {"kind": "email", "subject": "Hello", "text": "Hello"}
CREDIT = {"kind": "credit", "account": "a", "points": 25, "unit": "mile"}  # with its default
IS_HELD = "kind == 'webhook' && payload.event.startsWith('held')"
REVIEW_HELD = [*APPROVE_ALL, {"when": IS_HELD, "then": "review"}]
SQL = SqlBox()


@pytest.fixture
def site(site):
    with separated(site):
        yield site


def libpq(url):
    return sa.make_url(url).set(drivername="postgresql").render_as_string(hide_password=False)


@contextmanager
def transaction(site):
    with site.engine.begin() as connection:
        yield connection.connection.driver_connection


def by_sql(site, payload=HOOK, *, destination="partner", key=None, **options):
    with transaction(site) as connection:
        key = uuid4().hex if key is None else key
        return SQL.enqueue(connection, payload, destination=destination, key=key, **options)


def by_python(site, payload=HOOK, **options):
    options = {"destination": "partner", "key": uuid4().hex} | options
    with site.engine.begin() as connection:
        return site.box.enqueue(connection, payload, **options)


def as_owner(site, query):
    with psycopg.connect(libpq(site.owner_url)) as connection:
        return connection.execute(query).fetchall()


@pytest.fixture
def sent(site, plugins):
    """A kind with defaults, and the destination `bank`. Returns what that was sent."""
    payloads = []

    class Credit(Payload):
        account: str
        points: float
        unit: str = "mile"

        @field_validator("account", mode="before")
        @classmethod
        def trim(cls, account):
            return account.strip()

        def record_identity(self):
            return self.account

    class Voucher(Payload):
        code: str = Field(default_factory=lambda: uuid4().hex)

    @sender("bank", Credit, Voucher)
    def send(payload, attempt):
        payloads.append(payload)

    destinations = {"partner": webhook(site.receiver), "bank": {"type": "bank"}}
    retention = {"retention": {"actions": "10d", "content": "2d"}}
    site.configure(rules=REVIEW_HELD, destinations=destinations, top=retention)
    return payloads


def test_the_signatures_stay_and_only_our_two_roles_may_call(site):
    def signatures():
        return as_owner(
            site,
            "SELECT proname || '(' || pg_get_function_arguments(oid) || ') ' "
            "|| pg_get_function_result(oid) FROM pg_proc "
            "WHERE proname ~ '^outbox_[a-z]+$' ORDER BY 1",
        )

    state = (
        "TABLE(id text, key text, tenant text, state text, revision integer, changes_requested "
        "boolean, decision_reason text, provider_id text, error text, detail text)"
    )
    with_options = {
        "outbox_enqueue(destination text, key text, payload anycompatible": (
            "TABLE(id text, created boolean)"
        ),
        "outbox_cancel(action text": "text",
        "outbox_reopen(key text, payload anycompatible": "text",
    }
    assert {one for (one,) in signatures()} == {
        f"outbox_get(action text) {state}",
        f"outbox_find(key text, tenant text DEFAULT NULL::text) {state}",
        *(
            f"{start}, options {type}) {result}"
            for start, result in with_options.items()
            for type in ("text DEFAULT NULL::text", "json", "jsonb")
        ),
    }
    migrate(site.url)  # There is nothing to replace, so it needn't be the owner.
    run_script(site.owner_url, "COMMENT ON FUNCTION outbox_get(text) IS 'of an earlier release'")
    migrate(site.owner_url)
    assert by_sql(site).created
    assert not as_owner(
        site,
        "SELECT proname FROM pg_proc WHERE proname ~ '^outbox_(?!guard)' "
        "AND (prosecdef OR has_function_privilege('public', oid, 'EXECUTE'))",
    )


def test_json_arrives_untyped_or_as_any_type_whatever_the_sessions_settings(site):
    casts = "", "::text", "::varchar", "::json", "::jsonb"
    payload = json.dumps(HOOK | {"data": {"n": 0.12345678901234566}})
    with transaction(site) as connection:
        home = connection.execute("SELECT current_schema()").fetchone()[0]
        connection.execute("CREATE TEMP TABLE outbox_keys (x int) ON COMMIT DROP")
        connection.execute("SET LOCAL search_path = ''; SET LOCAL extra_float_digits = 0")
        answers = [
            connection.execute(
                f"SELECT * FROM {home}.outbox_enqueue('partner', 'k', '{payload}'{cast}{options})"
            ).fetchone()
            for cast in casts
            for options in ("", ", NULL", *(f", '{{}}'{one}" for one in casts))
        ]
    action = site.box.find("k")
    assert answers == [(action.id, True)] + [(action.id, False)] * 34
    assert (action.agent, action.payload.data) == ("agent", {"n": 0.12345678901234566})


def test_every_option_is_stored_as_python_stores_it(site):
    parents = [site.propose(key=key, tenant="acme") for key in "ab"]
    numbers = [10**40, -(2**63), 25.0, 0.1, 1e-7, 5e-324, 0.0001, 1234567890123456.5, -2.5, 0]
    data = {"z": numbers, "é": '"\\\n\x01\x7f😀', "Z": {"aa": [], "b": {}}, "": [None, True]}
    options = {
        **{"tenant": "acme", "reason": "two\nlines", "about": ["Zoë", "o:1", "Zoë"], "case": "7"},
        **{"on_behalf_of": "ana", "labels": {"a": "😀"}, "after": ["a", parents[1].id]},
        **{"ordering_key": "o:1", "not_before": "2131-02-03T12:00:00.123456+02:00"},
        **{"expires_in": "1h 30.5m", "hold_repeats": True},
    }
    ids = [way(site, HOOK | {"data": data}, **options).id for way in (by_sql, by_python)]
    ours, pythons = map(site.box.get, ids)
    own = "id", "key", "created_at", "updated_at", "expires_at"
    assert replace(ours, **{name: getattr(pythons, name) for name in own}) == pythons
    assert ours.expires_at - ours.created_at == timedelta(minutes=90.5)
    stored = """SELECT DISTINCT payload, digest, a.submission, hold_repeats FROM outbox_actions a
        JOIN outbox_revisions r ON r.action_id = a.id WHERE a.id = ANY (:ids)"""
    assert len(site.sql(stored, ids=ids)) == 1
    assert len(site.box.list(about="Zoë")) == 2


def test_what_python_refuses_is_refused_by_name(site):
    def nested(levels):
        return HOOK | {"data": {"a": json.loads("[" * (levels - 2) + "]" * (levels - 2))}}

    foreign = site.propose(tenant="other").id
    bad = {
        "key": [" \u2003", "a\nb", "k" * 256],
        "destination": [""],
        "tenant": ["", 7],
        "reason": ["r" * 10_001, []],
        "about": ["order:1", [1], [None], ["x"] * 101],
        "labels": [[], {"a": 1}, {"": "b"}, dict.fromkeys(map(str, range(101)), "x")],
        "after": [["nothing"], [foreign], "a"],
        "not_before": [3600, "tomorrow", "2031-02-03T10:00", "2031-02-31T10:00Z"],
        "expires_in": [0, "30", "1 month", True, "101000d"],
        "hold_repeats": ["true"],
        "abuot": [None],
        "payload": [
            *({"event": "e"}, nested(33), HOOK | {"data": {"a": "x" * 2**20}}),
            HOOK | {"data": {"a": [0] * 200_000}},
        ],
    }
    for name, values in bad.items():
        for value in values:
            for way in (by_sql, by_python):
                with pytest.raises(InvalidInput, match=name):
                    way(site, **{name: value})
    for text in ("secret", "[]", "null", '{"kind": "\\u0000"}', '{"kind": "a", "n": 1e5000}'):
        with pytest.raises(InvalidInput, match=r"^payload: (?!.*secret)"):
            by_sql(site, text)
    with pytest.raises(InvalidInput, match="more digits"):
        by_sql(site, '{"kind": "a", "n": 12345678901234567890.5}')
    assert len(site.box.list()) == 1
    assert by_sql(site, nested(32), tenant=None).created
    assert by_sql(site, HOOK | {"data": {"a": "x" * 2**20}}, max_payload_bytes=2**21).created


def test_a_replay_is_the_same_json_value_by_either_way_for_good(site, sent):
    credit = {"kind": "credit", "account": "a", "points": 25}
    families = [
        ("partner", [HOOK | {"data": {"a": 25, "b": 1}}, HOOK | {"data": {"b": 1, "a": 25.0}}]),
        ("partner", [HOOK, HOOK | {"data": {}}]),
        ("partner", [HOOK | {"data": {"a": 1e23}}, HOOK | {"data": {"a": 10**23}}]),
        ("partner", [MAIL | {"to": "Ana@Example.com", "cc": []}]),
        ("partner", [MAIL | {"to": ['"Li, Bo" <bo@X.org>', "a@x.org"], "cc": "Cy <c@x.org>"}]),
        ("partner", [MAIL | {"to": "a@x.org", "html": "", "cc": "", "bcc": None}]),
        ("partner", [MAIL | {"to": ['"B \\"b\\" Li" <b@x.org>', '"a@x.org" <a@x.org>']}]),
        ("partner", [MAIL | {"to": "=?iso-8859-1?Q?Jos=E9_?= =?utf-8?b?TsO6w7Fleg==?= <j@x.org>"}]),
        ("partner", [REFUND | {"currency": "USD"}]),
        ("partner", [REFUND | {"reason": None}, REFUND | {"metadata": {}}]),
        ("bank", [credit, credit | {"points": 25.0}]),
        ("bank", [credit | {"unit": "mile", "points": 1.5}]),
    ]
    replays = []
    for first in (by_sql, by_python):
        for destination, spellings in families:
            for payload in spellings:
                place = {"destination": destination, "key": uuid4().hex}
                id = first(site, payload, about=["c:1"], **place).id
                replays += [(id, one, place) for one in spellings]
        place = {"destination": "partner", "key": f"held by {first.__name__}"}
        id = first(site, HOOK | {"event": "held"}, about=["c:1"], **place).id
        site.drain()
        site.gate.edit(id, {"event": "edited"}, by="ana")
        site.cancel(id)
        with transaction(site) as connection:
            SQL.reopen(connection, place["key"], HOOK | {"event": "again"})
        site.cancel(id)
        replays += [(id, HOOK | {"event": event}, place) for event in ("held", "again")]

    def check():
        for way in (by_sql, by_python):
            for id, payload, place in replays:
                again = way(site, payload, **place)
                assert (again.id, again.created) == (id, False)
                with pytest.raises(KeyConflict):
                    way(site, HOOK | {"event": "edited"}, **place)
                with pytest.raises(KeyConflict):
                    way(site, payload, **place | {"destination": "elsewhere"})

    check()
    site.drain()
    site.cli("erase", "--about", "c:1", "--yes", "--no-vacuum")
    check()
    with Outbox(site.owner_url).engine.begin() as connection:
        pass_time(connection, timedelta(days=11))
        site.callback(connection.engine.dispose)
    site.cli("prune")
    assert not site.box.list()
    check()
    sent_one, stopped_one = replays[0][0], replays[-1][0]
    assert site.box.get(by_sql(site, after=[sent_one]).id).after == ()
    with pytest.raises(InvalidInput, match="pruned as cancelled"):
        by_sql(site, after=[stopped_one])
    with transaction(site) as connection:
        answers = [SQL.cancel(connection, id) for id in (sent_one, stopped_one)]
    assert answers == ["too_late", "stopped"]


def test_a_users_own_kind_is_read_once_and_judged_like_any_other(site, sent):
    credit = {"kind": "credit", "account": "a", "points": 25}
    spellings = credit, credit | {"unit": "mile"}
    for number, (first, second) in enumerate([(by_sql, by_python), (by_python, by_sql)]):
        for payload, other in (spellings, spellings[::-1]):
            place = {"destination": "bank", "key": uuid4().hex, "tenant": f"t{number}"}
            assert first(site, payload, **place).id == second(site, other, **place).id
    pythons = by_python(site, credit, destination="bank")
    twin = by_sql(site, spellings[1], destination="bank", hold_repeats=True)
    voucher = by_sql(site, {"kind": "voucher"}, destination="bank", key="v")
    site.drain()
    twin, voucher = site.box.get(twin.id), site.box.get(voucher.id)
    assert pythons.id in twin.review.why
    assert twin.ordering_key == pythons.ordering_key is not None
    assert (voucher.state, voucher.revision, len(sent)) == ("delivered", 1, 6)
    assert voucher.payload in sent
    assert not by_sql(site, {"kind": "voucher"}, destination="bank", key="v").created


def test_a_later_write_to_a_record_waits_while_the_earlier_is_being_read(site, sent):
    earlier = by_sql(site, {"kind": "credit", "account": "a", "points": 1}, destination="bank")
    later = by_python(site, {"kind": "credit", "account": "a", "points": 2}, destination="bank")
    put_off = "SELECT 1 FROM outbox_actions WHERE due_at > created_at AND state = 'proposed'"
    with site.daemon.connect() as other_relay:
        lock = sa.text("SELECT FROM outbox_actions WHERE id = :id FOR UPDATE")
        other_relay.execute(lock, {"id": earlier.id})
        with site.running():
            eventually(lambda: site.sql(put_off) or sent)
            other_relay.rollback()
            site.reaches(later, "delivered")
    assert [one.points for one in sent] == [1, 2]


def test_a_write_keeps_its_turn_while_its_tenant_has_no_settings(site, sent):
    tenant_settings("bank")(lambda tenant: None)
    site.configure(destinations={"bank": {"type": "bank", "per_tenant": True}})
    place = {"destination": "bank", "tenant": "t"}
    earlier, later = by_sql(site, CREDIT, **place), by_python(site, CREDIT, **place)
    with site.running():
        eventually(lambda: site.sql("SELECT 1 FROM outbox_actions WHERE error IS NOT NULL"))
    assert site.box.get(earlier.id).ordering_key == later.ordering_key


def test_a_repeat_is_held_although_its_original_is_being_read(site, sent):
    earlier = by_sql(site, CREDIT, destination="bank", ordering_key="a")
    later = by_python(site, CREDIT, destination="bank", ordering_key="b", hold_repeats=True)
    put_off = "SELECT 1 FROM outbox_actions WHERE due_at > created_at AND state = 'proposed'"
    with site.daemon.connect() as other_relay:
        lock = sa.text("SELECT FROM outbox_actions WHERE id = :id FOR UPDATE")
        other_relay.execute(lock, {"id": earlier.id})
        with site.running():
            eventually(lambda: site.sql(put_off) or sent)
            other_relay.rollback()
            assert site.box.wait(later, until="judged").state == "pending"


def test_two_relays_that_each_read_a_twin_dont_approve_both(site, sent):
    is_judging, may_go_on = Event(), Event()

    @predicate
    def dawdles(session, action):
        if action.key == "later":
            is_judging.set()
            may_go_on.wait()
        return True

    rule = {"predicate": "dawdles", "then": "approve"}
    site.configure(rules=[rule], destinations={"bank": {"type": "bank"}})
    place = {"destination": "bank", "hold_repeats": True}
    with site.running(), site.running():
        with transaction(site) as commits_late:
            earlier = SQL.enqueue(commits_late, CREDIT, key="earlier", **place)
            by_sql(site, CREDIT, key="later", **place)
            eventually(is_judging.is_set)
        judged = site.box.wait(earlier.id, until="judged")
        may_go_on.set()
    assert judged.state == "pending"


def test_what_a_person_cancelled_unread_is_remembered(site, sent):
    cancelled = by_sql(site, CREDIT | {"account": " a"}, destination="bank")
    site.cli("cancel", cancelled.id)
    again = by_sql(site, CREDIT | {"account": " a"}, destination="bank")
    site.drain()
    assert not sent
    assert cancelled.id in site.box.get(again.id).review.why


def test_a_payload_that_makes_its_class_raise_is_invalid(site, sent):
    action = by_sql(site, CREDIT | {"account": 7}, destination="bank")
    site.drain()
    stopped = site.box.get(action.id)
    assert (stopped.state, stopped.result.error) == ("cancelled", "invalid_payload")
    assert "AttributeError" in stopped.result.detail


def test_an_invalid_payload_is_stopped_told_of_shown_and_reopened(site):
    problems = {
        "payload.event": HOOK | {"event": 7},
        "did you mean 'webhook'": HOOK | {"kind": "webhok"},
        "minor units": REFUND | {"amount": 25.0},
    }
    ids = {why: by_sql(site, payload, key=why).id for why, payload in problems.items()}
    follower = by_sql(site, after=["payload.event"])
    with Office(site) as office:
        office.configure(rules=APPROVE_ALL)
        site.drain()
        told = [
            (one["occasion"], one["id"]) for notice in office.heard for one in notice["actions"]
        ]
        assert told == [("invalid", id) for id in ids.values()]
        for why, id in ids.items():
            with transaction(site) as connection:
                stopped = SQL.get(id, connection)
            assert (stopped.state, stopped.error) == ("cancelled", "invalid_payload")
            assert why in stopped.detail
            assert why in " ".join(site.cli("show", id).stdout.split())
        assert (site.state(follower.id), site.receiver.events) == ("cancelled", [])
        site.cli("list")
        site.cli("audit")
        with ServedInbox(site) as inbox:
            browser = inbox.sign_in("ana")
            for path in ("/?state=all", *(f"/actions/{id}" for id in ids.values())):
                assert browser.get(path).status_code == 200
        with transaction(site) as connection:
            SQL.reopen(connection, "payload.event", HOOK | {"event": "mended"})
        with site.engine.begin() as connection:
            site.box.reopen(connection, "minor units", Webhook(event="mended"))
        site.drain()
    assert site.receiver.events == ["mended"] * 2


def test_cancel_and_reopen_write_what_python_writes(site):
    total = {"sum": "1", "over": "1d"}
    site.configure(
        rules=REVIEW_HELD, retry=["1h"], dedupe_window="24h", top={"totals": {"all": total}}
    )
    answers = {"failed": Answer(301), "in doubt": drop}
    site.receiver.respond = lambda request: answers.get(request.json["type"], Answer())
    keys = [*answers, "sent", "held", "held, rejected", "held, to change", "held, objected"]
    for tenant in ("sql", "python"):
        for key in keys:
            site.propose(key, key=key, tenant=tenant, reason="first")
        site.propose(key="child", tenant=tenant, after=["held"])
        site.propose(key="grandchild", tenant=tenant, after=["child", "held"])
    site.drain()
    written, gate = [], site.gate
    for tenant in ("sql", "python"):
        ids = {key: site.box.find(key, tenant=tenant).id for key in keys}
        ids["new"] = site.propose(key="new", tenant=tenant).id
        gate.reject(ids["held, rejected"], by="ana", reason="no")
        gate.request_changes(ids["held, to change"], by="ana", reason="less")
        site.cli("cancel", ids["held, objected"], "--reason", "no")
        with transaction(site) as connection:
            asked = SQL.get(ids["held, to change"], connection)
        assert (asked.changes_requested, asked.decision_reason) == (True, "less")

        def call(method, *arguments, tenant=tenant, **options):
            with site.engine.begin() as connection:
                if tenant == "sql":
                    driver = connection.connection.driver_connection
                    return getattr(SQL, method)(driver, *arguments, **options)
                return getattr(site.box, method)(connection, *arguments, **options)

        def reopen(key, tenant=tenant):
            with site.engine.begin() as connection:
                box = SQL if tenant == "sql" else site.box
                handle = connection.connection.driver_connection if box is SQL else connection
                with suppress(NotAllowed):
                    return box.reopen(handle, key, Webhook(event="2"), tenant=tenant).revision

        said = [reopen("held, to change")]
        said += [call("cancel", id, reason=why) for why in ("oops", None) for id in ids.values()]
        said += map(reopen, ids)
        with pytest.raises(NotFound):
            call("cancel", "held")
        written.append((said, as_owner(site, WRITTEN.format(tenant=tenant))))
    assert written[0] == written[1]
    assert set(written[0][0]) == {"stopped", "too_late", None, 2, 3}


WRITTEN = """SELECT to_jsonb(a) - ARRAY['id', 'position', 'tenant', 'after', 'created_at', 'terms',
        'updated_at', 'due_at', 'decided_at', 'first_attempt_at', 'provider_id'],
    ARRAY(SELECT (e.type, e.revision, e.actor, e.from_state, e.to_state, e.code, n.text)::text
        FROM outbox_events e LEFT JOIN outbox_notes n ON n.id = e.note_id
        WHERE e.action_id = a.id ORDER BY e.position),
    ARRAY(SELECT (payload, digest, submission, reason)::text FROM outbox_revisions
        WHERE action_id = a.id ORDER BY revision),
    ARRAY(SELECT (revision, state)::text FROM outbox_outcomes WHERE action_id = a.id ORDER BY 1),
    (SELECT count(*) FROM outbox_recounts WHERE action_id = a.id),
    (SELECT count(*) FROM outbox_unlisted WHERE action_id = a.id)
    FROM outbox_actions a WHERE tenant = '{tenant}' ORDER BY key"""


def test_an_old_snapshot_replays_what_it_sees_and_must_retry_for_what_it_cant(site):
    seen = by_sql(site, key="seen")
    with psycopg.connect(libpq(site.engine.url)) as connection:
        connection.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        connection.execute("SELECT 1")
        by_sql(site, key="unseen")
        site.drain()
        assert SQL.enqueue(connection, HOOK, destination="partner", key="seen").id == seen.id
        with pytest.raises(psycopg.errors.SerializationFailure):
            SQL.enqueue(connection, HOOK, destination="partner", key="unseen")
        connection.rollback()


def test_each_schemas_functions_use_its_own_tables(site):
    migrate(site.owner_url, schema="Acme's")
    enqueue = (
        f"""SELECT created FROM "Acme's".outbox_enqueue('partner', 'k', '{json.dumps(HOOK)}')"""
    )
    assert as_owner(site, enqueue) == [(True,)]
    assert as_owner(site, """SELECT key FROM "Acme's".outbox_actions""") == [("k",)]
    assert as_owner(site, "SELECT * FROM outbox_find('k')") == []


def test_the_guides_examples_run(site):
    examples = [block.text for block in blocks("docs/guides/agents/sql.md", "sql")]
    [trigger] = [text for text in examples if "CREATE TRIGGER" in text]
    table = "CREATE TABLE credits (id int, cents int); GRANT INSERT ON credits TO PUBLIC;"
    run_script(site.owner_url, table + trigger)
    with transaction(site) as connection:
        for text in examples:
            if text != trigger:
                connection.execute(text)
        connection.execute("INSERT INTO credits VALUES (2, 200), (3, 300)")
    site.drain()
    assert [site.box.find(f"credit:{id}").state for id in (1, 2, 3)] == ["delivered"] * 3


def test_the_node_example_commits_its_credit_with_its_action_or_neither(site):
    command = node_command(ROOT / "examples/node/credit.mjs", site.folder)
    environment = os.environ | {"DATABASE_URL": libpq(site.owner_url)}

    def credit(*arguments):
        return subprocess.run([*command, *arguments], env=environment, capture_output=True)

    first, again = (json.loads(credit("o1", "2500").stdout) for _ in range(2))
    assert (first["created"], again) == (True, {"id": first["id"], "created": False})
    site.propose(key="credit:o2")
    assert credit("o2", "100").stderr.startswith(b"OB409: key 'credit:o2'")
    assert as_owner(site, "SELECT * FROM credits") == [("o1", 2500)]
    site.drain()
    assert {"order": "o1", "cents": 2500} in [one.json["data"] for one in site.receiver.requests]
