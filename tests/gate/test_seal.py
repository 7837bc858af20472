"""`outbox seal` and `outbox verify`: every alteration is noticed, and nothing else is."""

import base64
import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import datetime, timedelta
from typing import Annotated

import pytest
import sqlalchemy as sa
from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from pydantic import AfterValidator

from outbox import Delivered, Payload, Refused, Webhook, sender
from tests.gate.refunds import APPROVE, above, refund
from tests.gate.test_audit import export
from tests.recovery.backups import back_up, reopen
from tests.support.inside.seals import leaves, read_progress, relay_seals, sealer, verify
from tests.support.inside.store import metadata
from tests.support.plain_sql import as_json
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.separated import separated
from tests.support.stepping import Stepper
from tests.support.waiting import eventually

AT_ONCE = {"retention": {"actions": "1ms"}}
_AT_REST = "state NOT IN ('proposed', 'pending', 'approved', 'sending')"
_HAS_CONTENT = "payload IS NOT NULL"
# The sealed columns of each table, and the rows in which they are.
SEALED = [
    ("events", "position action_id revision at type actor actor_type from_state to_state", "true"),
    ("events", "code policy_version claim login grounds receiver provider_id", "true"),
    ("events", "note_id", "note_id IN (SELECT id FROM outbox_notes)"),
    ("operations", "position at type actor actor_type subject login", "true"),
    ("policies", "version text applied_by", "true"),
    ("notes", "id text", "true"),
    ("results", "value generation state", "true"),
    ("revisions", "payload with_defaults reason editor editors_reason", "true"),
    ("revisions", "digest", _HAS_CONTENT),
    ("actions", "state revision tenant key destination kind agent on_behalf_of case about", "true"),
    ("actions", "labels after created_at not_before erased votes", "true"),
    ("actions", "approved_digest", "state = 'delivered' AND NOT erased"),
    ("actions", "decided_by decided_by_type decided_at decision_reason provider_id", "true"),
    ("actions", "was_reversed in_doubt changes_asked_of traceparent", "true"),
    ("actions", "terms policy_version receiver error detail generation", _AT_REST),
    ("pruned", "was_reversed submissions digests", "true"),
    ("pruned", "state revision tenant key destination kind agent provider_id updated_at", "true"),
    ("seals", "number digest leaf", "true"),
    ("seals", "node", "node IS NOT NULL"),
    ("seals", "event facts", "event IS NOT NULL"),
    ("seals", "operation", "operation IS NOT NULL"),
    ("seals", "salt", """facts LIKE '%"payload"%'"""),
    ("seals", "subjects_salt", """facts LIKE '%"subjects"%'"""),
    ("seals", "pruned_by action_id", "pruned_by IS NOT NULL"),
]


def checkpoint(site):
    earlier = list(site.folder.glob("checkpoint-*.json"))
    site.cli("seal", "-o", file := site.folder / f"checkpoint-{len(earlier)}.json")
    return file


def problems(site, *options):
    return [one["message"] for one in site.cli_json("verify", *options, code=1)["problems"]]


def is_intact(site):
    found = verify(site.engine, {}, lambda *_: None)
    return found.verdict == "intact"


@pytest.fixture
def history(site, plugins):
    """Some of everything, sealed as it goes. Returns a refund that two people approved."""
    receipts = (Delivered(f"re_{n}", "done", value={"n": n}) for n in range(99))
    sender("bank", Webhook)(lambda payload, _: next(receipts))
    sender("closed", Webhook)(lambda *_: Refused("closed", "no such account"))
    destinations = {"partner": {"type": "bank"}, "closed": {"type": "closed"}}
    options = {"rules": [APPROVE, above(100, approvals=2)], "destinations": destinations}
    site.configure(**options)
    site.propose(key="pruned")
    site.drain()
    # Only now, or the relay's own pass could find it unsealed, and add a `content_pruned` event.
    site.configure(**options, top=AT_ONCE)
    eventually(lambda: site.cli("prune") and not site.box.list())
    site.configure(**options)
    context = {"about": ["order:1"], "case": "c", "labels": {"a": "b"}, "on_behalf_of": "eve"}
    big = site.propose(refund(900), reason="broken", tenant="acme", **context)
    failed = site.propose(destination="closed", reason="try")
    waiting, deleted = site.propose(refund(200)), site.propose(refund(300))
    site.propose(about=["customer:9"], reason="private")
    site.propose(after=[big], tenant="acme")
    site.drain()
    big = site.gate.edit(big, {"data": {"dollars": 500, "payment": "p"}}, by="ed", reason="half")
    site.gate.approve_all([big, waiting], by="ana", reason="seen")
    site.gate.approve_all([big], by="bob")
    site.cli("delete", deleted.id)
    site.gate.erase("customer:9", by="dana")
    reopen(site, failed)
    site.drain()
    assert site.state(big) == "delivered"
    return big


@contextmanager
def altered(site, change, undo):
    with site.engine.begin() as connection:
        connection.execute(change)
    try:
        yield
    finally:
        with site.engine.begin() as connection:
            connection.execute(undo)


def other_values(column, value, rows):
    """Another row's, none, and one that is slightly off."""
    values = [row[column.key] for row in rows] + [None] * column.nullable
    if isinstance(value, bool):
        values.append(not value)
    elif isinstance(value, int):
        values.append(value + 1000)
    elif isinstance(value, datetime):
        values.append(value + timedelta(milliseconds=1))
    elif value:
        places = [n for n, letter in enumerate(value) if letter.isalnum()]
        for n in {places[0], places[len(places) // 2], places[-1]}:
            values.append(f"{value[:n]}{'1' if value[n] != '1' else '2'}{value[n + 1 :]}")
    elif column.key == "not_before":
        values.append(rows[0]["created_at"])
    else:
        values.append(7 if isinstance(column.type, sa.Integer) else "mallory")
    return [one for one in dict.fromkeys(values) if one != value]


def test_any_change_to_a_sealed_field_or_row_is_noticed(site, history):
    def rows_of(name, where):
        table = metadata.tables[f"outbox_{name}"]
        query = sa.select(table).where(sa.text(where)).order_by(*table.primary_key)
        with site.engine.connect() as connection:
            found = [
                dict(zip(table.c.keys(), row, strict=True)) for row in connection.execute(query)
            ]
        return table, found

    def the(table, row):
        return sa.and_(*(column == row[column.key] for column in table.primary_key))

    def is_noticed(change, undo):
        try:
            with altered(site, change, undo):
                return not is_intact(site)
        except sa.exc.IntegrityError:
            return True  # The database itself refuses it.

    assert [one for one in SEALED if not rows_of(one[0], one[2])[1]] == []

    @given(st.randoms(use_true_random=True))
    @settings(
        max_examples=int(os.environ.get("OUTBOX_TEST_HISTORIES", 1)),
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    def check(dice):
        for name, columns, where in SEALED:
            table, rows = rows_of(name, where)
            for column in table.c[tuple(columns.split())]:
                key = column.key
                choices = [
                    (row, new) for row in rows for new in other_values(column, row[key], rows)
                ]
                assert choices, (name, key)
                row, new = dice.choice(choices)
                change = table.update().where(the(table, row)).values({key: new})
                undo = table.update().where(the(table, row | {key: new})).values({key: row[key]})
                assert is_noticed(change, undo), (name, key, new, row)
        for name in dict.fromkeys(name for name, _, _ in SEALED):
            table, rows = rows_of(name, "true")
            row = dice.choice(rows)
            assert is_noticed(table.delete().where(the(table, row)), table.insert().values(row)), (
                row
            )
        for name, key in {
            "events": "position",
            "operations": "position",
            "seals": "number",
        }.items():
            table, rows = rows_of(name, "true")
            row = dice.choice(rows) | {key: -1}
            assert is_noticed(table.insert().values(row), table.delete().where(the(table, row))), (
                row
            )
        assert is_intact(site)

    check()


@on_sqlite
def test_the_two_lies_are_named(site, history):
    assert site.cli_json("verify")["unsealed"] == 0
    site.sql("UPDATE outbox_actions SET decided_by = 'cfo' WHERE decided_by = 'bob'")
    site.cli("cancel", history.id, code=1)  # A later event covers nothing up.
    assert problems(site) == [
        f"action {history.id} names 'cfo' as having decided, and no event does"
    ]
    site.sql("UPDATE outbox_events SET actor = 'cfo' WHERE actor = 'bob'")
    site.sql("UPDATE outbox_revisions SET payload = replace(payload, '500', '50')")
    found = [message.partition(" (")[2] for message in problems(site)]
    assert found[:3] == [
        f"edited, action {history.id}) no longer matches in its payload",
        f"approved, action {history.id}) was changed",
        f"delivered, action {history.id}) no longer matches in its payload",
    ]
    assert "has a vote by 'bob'" in site.cli("verify", code=1).stdout


@on_sqlite
def test_a_later_event_covers_up_no_change_of_a_receipt(site, history):
    site.sql("UPDATE outbox_actions SET provider_id = 're_x' WHERE id = :id", id=history.id)
    site.gate.erase("order:1", by="dana")
    site.cli("seal")
    assert problems(site) == [
        f"action {history.id} has the provider's id 're_x', and no event does"
    ]


@on_sqlite
def test_a_pruned_action_that_a_reversal_brings_back_raises_no_false_alarm(site, history):
    def check():
        kept = checkpoint(site)
        site.cli("verify", "--checkpoint", kept, "--checkpoint", first)
        site.cli("audit", "-o", site.folder / "all.jsonl")
        site.cli("verify", site.folder / "all.jsonl", "--checkpoint", kept)

    first = checkpoint(site)
    back = site.gate.report_reversal("partner", "re_0", by="shop", reason="Card closed")
    assert (back.key, back.state) == ("pruned", "reversed")
    check()
    site.gate.close_reversed(back, by="ops")
    check()
    site.cli("receipt", back.id, "-o", site.folder / "receipt.txt")
    site.cli("verify", site.folder / "receipt.txt")


@on_sqlite
def test_content_that_goes_without_an_erasure_is_missed(site):
    action = site.propose(reason="why")
    site.drain()
    site.sql("UPDATE outbox_revisions SET payload = NULL, reason = NULL")
    site.sql("UPDATE outbox_seals SET salt = NULL")
    site.cli("cancel", action.id, code=1)
    assert problems(site) == [
        f"action {action.id} has lost its payload, and no erasure explains that"
    ]


@on_sqlite
def test_a_forged_pruning_cannot_remove_single_entries(site, history):
    site.cli("pause")
    site.cli("seal")
    entry = next(one for one in export(site) if one["type"] == "paused")
    [(action,)], number = site.sql("SELECT id FROM outbox_pruned"), entry["seal"]["number"]
    [(subject,)] = site.sql("SELECT subject FROM outbox_operations WHERE type = 'pruned'")
    [(position,)] = site.sql(
        "INSERT INTO outbox_operations (at, type, actor, actor_type, subject) "
        "VALUES (:at, 'pruned', 'r', 'relay', :subject) RETURNING position",
        at=entry["at"],
        subject=json.dumps(json.loads(subject) | {"entries": [[number, number]]}),
    )
    site.sql(f"DELETE FROM outbox_{entry['record']}s WHERE position = {entry['position']}")
    site.sql(
        f"UPDATE outbox_seals SET {entry['record']} = NULL, pruned_by = {position}, "
        f"action_id = '{action}' WHERE number = {number}"
    )
    assert problems(site)[0] == f"entry {number} is gone, and no pruning explains that"


@on_sqlite
def test_a_made_up_action_cannot_pass_for_a_pruned_one(site, history):
    rest = "position, state, revision, created_at, updated_at, tenant, destination, kind, agent"
    site.sql(
        f"INSERT INTO outbox_pruned (id, key, {rest}) SELECT 'a', 'paid', {rest} FROM outbox_pruned"
    )
    assert problems(site) == ["pruned actions number 2, but prunings account for 1"]


@on_sqlite
def test_a_row_with_an_old_time_is_noticed_before_and_after_it_is_sealed(site):
    kept = checkpoint(site)
    site.cli("pause")
    site.sql("UPDATE outbox_operations SET at = '2020-01-01T00:00:00.000000+00:00'")
    late = ["operation 1 (paused) was inserted long after the time that it bears"]
    assert problems(site) == late
    site.cli("seal")
    assert problems(site) == late
    seal_afresh(site)
    assert is_intact(site)
    assert problems(site, "--checkpoint", kept) == late


def seal_afresh(site):
    site.sql("DELETE FROM outbox_seals")
    site.sql("DELETE FROM outbox_sealer")
    site.cli("seal")


@on_sqlite
def test_no_checkpoint_takes_the_place_of_an_earlier_one(site):
    (kept := site.folder / "kept.json").touch()  # as `mktemp` leaves it
    site.cli("seal", "-o", kept)
    written = kept.read_bytes()
    site.propose()
    assert "choose a new name" in site.cli("seal", "-o", kept, code=1).output
    assert kept.read_bytes() == written


@on_sqlite
def test_a_rebuilt_tree_or_a_lost_tail_disagrees_with_a_checkpoint(site):
    site.cli("pause")
    site.cli("resume")
    kept = checkpoint(site)
    seal_afresh(site)
    assert is_intact(site)
    assert "from 0 to 1 was replaced" in problems(site, "--checkpoint", kept)[0]
    site.sql("DELETE FROM outbox_operations WHERE type = 'resumed'")
    site.sql("DELETE FROM outbox_seals WHERE number = 1")
    assert problems(site) == ["entry 1 was removed, with all that came after it"]
    seal_afresh(site)
    assert "has 2 entries, and the database only 1" in problems(site, "--checkpoint", kept)[0]


@pytest.mark.parametrize("how", [(), ("--clone",)])
def test_a_recovery_is_told_from_tampering(site, how):
    site.propose()
    before = checkpoint(site)
    site.propose()
    restore = back_up(site)
    site.drain()
    after = checkpoint(site)
    site.engine.dispose()
    restore()
    assert "run `outbox recover`" in problems(site, "--checkpoint", after)[0]
    site.cli("recover", *how, "--as", "olga")
    site.propose_many(5)
    site.drain()
    found = site.cli_json("verify", "--checkpoint", before, "--checkpoint", after, code=3)
    assert (found["verdict"], found["checkpoints"], found["problems"]) == ("recovered", 1, [])
    assert "olga recorded a recovery" in found["recoveries"][0]
    later = checkpoint(site)
    site.cli("verify", "--checkpoint", before, "--checkpoint", later)
    seal_afresh(site)  # That recovery excuses nothing that comes after it.
    assert "was replaced" in problems(site, "--checkpoint", later)[0]


def test_erasing_pruning_and_several_relays_raise_no_false_alarm(site, monkeypatch):
    monkeypatch.setattr(sealer, "BATCH", 7)
    kept = [checkpoint(site)]
    is_over = threading.Event()

    def seal_and_verify():
        while not is_over.wait(0.05):
            sealer.seal_all(site.engine)
            assert verify(site.engine, {}, lambda *_: None).problems == []

    site.configure(top=AT_ONCE)
    with site.running(), site.running(), ThreadPoolExecutor() as pool:
        auditors = [pool.submit(seal_and_verify) for _ in range(2)]
        try:
            for round, what in enumerate(["content", "actions", "content"]):
                site.configure(top={"retention": {what: "1ms"}})
                site.propose_many(4, about=[f"customer:{round}"], reason="private")
                last = site.propose_many(3, reason="kept")[-1]
                if round:
                    site.reaches(last, "delivered")
                site.gate.erase(f"customer:{round}", by="dana", vacuum=False)
                site.cli("prune")
        finally:
            is_over.set()
        for auditor in auditors:
            auditor.result()
    site.drain()
    kept.append(checkpoint(site))
    site.configure(top=AT_ONCE)
    eventually(lambda: site.cli("prune") and not site.box.list())
    site.propose()  # SQLite gives it a position that was sealed before.
    site.cli("seal")
    found = site.cli_json("verify", *(f"--checkpoint={one}" for one in kept))
    assert (found["checkpoints"], found["unsealed"], found["pruned"] >= 21 * 2) == (2, 0, True)


@on_sqlite
def test_an_erased_entry_keeps_its_leaf_and_nothing_to_test_a_guess_with(site):
    site.propose(about=["customer:9"], reason="private")
    site.drain()
    before = export(site, "--agent", "bot")
    site.gate.erase("customer:9", by="dana")
    after = export(site, "--agent", "bot")[: len(before)]
    assert list(map(leaves.leaf_of, after)) == list(map(leaves.leaf_of, before))
    stored = (site.folder / "app.db").read_bytes()
    for entry in before:
        assert entry["digest"] not in json.dumps(after)
        assert [name for name in leaves.SALTS if entry["seal"][name].encode() in stored] == []
    # The erasure's own seal keeps its salt, so it must not depend on the payload.
    site.cli("seal")
    site.sql("UPDATE outbox_revisions SET digest = 'another'")
    site.sql("UPDATE outbox_actions SET approved_digest = 'another'")
    assert is_intact(site)


@on_postgresql
def test_a_row_that_commits_late_is_sealed_and_a_gap_is_forgotten(site):
    def sealed():
        site.cli("seal")
        return site.cli_json("verify")["sealed"]

    with site.engine.connect() as late, site.engine.connect() as undone:
        site.box.enqueue(undone, Webhook(event="e"), destination="partner", key="undone")
        site.box.enqueue(late, Webhook(event="e"), destination="partner", key="late")
        site.propose()
        assert (sealed(), sealed(), sealed()) == (1, 1, 1)
        late.commit()
        assert site.cli_json("verify")["unsealed"] == 1
        assert sealed() == 2
        undone.rollback()
        assert (sealed(), read_progress(late).reach["event"].gaps) == (2, [])
    site.sql(
        "INSERT INTO outbox_events (position, action_id, revision, at, type, actor, actor_type, "
        "to_state) SELECT 1, action_id, 1, at, type, actor, actor_type, to_state "
        "FROM outbox_events LIMIT 1"
    )
    site.cli("seal")
    assert "was inserted" in problems(site)[0]


@on_postgresql
def test_a_payload_from_sql_is_sealed_before_and_after_triage_reads_it(site, plugins):
    class Shout(Payload):
        words: Annotated[str, AfterValidator(str.upper)]

    sender("hall", Shout)(lambda *_: Delivered())
    with separated(site):
        site.configure(destinations={"partner": {"type": "hall"}})
        text = as_json({"kind": Shout.kind, "words": "hi"})
        site.sql("SELECT outbox_enqueue('partner', 'k', :text, '{\"agent\": \"a\"}')", text=text)
        kept, [before] = checkpoint(site), export(site)
        site.drain()
        proposed, *_, delivered = export(site, "--agent", "a")
        del proposed["proof"], before["proof"]  # The tree has grown.
        assert (proposed, delivered["payload"]["words"]) == (before, "HI")
        assert site.cli_json("verify", "--checkpoint", kept)["unsealed"] == 0
        with pytest.raises(sa.exc.ProgrammingError), site.daemon.begin() as connection:
            connection.exec_driver_sql("UPDATE outbox_seals SET leaf = ''")


@on_postgresql
def test_a_proposal_that_is_read_and_not_yet_judged_raises_no_false_alarm(site, plugins):
    class Shout(Payload):
        words: Annotated[str, AfterValidator(str.upper)]

    text = as_json({"kind": Shout.kind, "words": "hi"})
    options = as_json({"agent": "a", "hold_repeats": True})
    site.sql("SELECT outbox_enqueue('partner', 'k', :text, :options)", text=text, options=options)
    site.cli("seal")
    with closing(Stepper(site.config)) as daemon:
        daemon.store_policy()
        daemon.triage()
    assert site.sql(
        "SELECT state, unchecked FROM outbox_actions JOIN outbox_revisions ON action_id = id"
    ) == [("proposed", False)]
    assert is_intact(site)


@on_sqlite
def test_an_outsider_checks_the_signature_with_the_public_key_alone(site, monkeypatch):
    def written(key, name):
        public = pem.PublicFormat.SubjectPublicKeyInfo
        (site.folder / name).write_bytes(key.public_key().public_bytes(pem.Encoding.PEM, public))
        return site.folder / name

    def refusal(*options):
        return site.cli("verify", *options, code=1).stderr

    key, unsigned = Ed25519PrivateKey.generate(), checkpoint(site)
    secret = key.private_bytes(
        pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption()
    ).decode()
    site.configure(top={"seal": {"key": "${SEAL_KEY}"}})
    site.propose()
    site.drain()
    assert "SEAL_KEY is not set" in site.cli("seal", code=2).stderr
    monkeypatch.setenv("SEAL_KEY", broken := secret.splitlines()[1][:-4])
    assert broken[-12:] not in site.cli("seal", code=2).output
    for spelling in (secret, secret.splitlines()[1]):
        monkeypatch.setenv("SEAL_KEY", spelling)
        site.cli("verify", "--checkpoint", signed := checkpoint(site))
    fields = json.loads(signed.read_text())
    signature = base64.b64decode(fields.pop("signature"))
    key.public_key().verify(
        signature, json.dumps(fields, sort_keys=True, separators=(",", ":")).encode()
    )

    site.configure()
    ours, theirs = written(key, "ours.pub"), written(Ed25519PrivateKey.generate(), "theirs.pub")
    site.cli("verify", "--checkpoint", signed, "--public-key", ours)
    assert "--public-key" in refusal("--checkpoint", signed)
    assert "another key" in refusal("--checkpoint", signed, "--public-key", theirs)
    assert "isn't signed" in refusal("--checkpoint", unsigned, "--public-key", ours)
    assert "as a checkpoint" in refusal("--checkpoint", ours)
    assert "not an Ed25519 public key" in refusal("--checkpoint", signed, "--public-key", signed)


def test_a_busy_relay_catches_up_once_any_process_has_long_been_behind(site, plugins, monkeypatch):
    def behind():
        with site.engine.connect() as connection:
            return read_progress(connection).behind_since

    def seal_one():
        with site.engine.begin() as connection:
            assert sealer.seal_batch(connection)
        return behind()

    has_begun, may_end = threading.Event(), threading.Event()

    @sender("slow", Webhook)
    def send(*_):
        has_begun.set()
        may_end.wait()
        return Delivered()

    site.configure(destinations={"partner": {"type": "slow"}})
    site.propose_many(40)
    monkeypatch.setattr(sealer, "BATCH", 1)
    assert seal_one() == seal_one() is not None
    [(text,)] = site.sql("SELECT progress FROM outbox_sealer")
    earlier = {"behind_since": (behind() - timedelta(minutes=5)).isoformat()}
    site.sql("UPDATE outbox_sealer SET progress = :to", to=as_json(json.loads(text) | earlier))
    monkeypatch.setattr(relay_seals, "_REST_FROM_SEALING", 10**6)  # A rest would take minutes.
    with site.running():
        try:
            eventually(has_begun.is_set)
            eventually(lambda: behind() is None)
        finally:
            may_end.set()


def test_the_bytes_of_a_leaf_never_change():
    names = (*leaves.PLAIN, *(name for _, names in leaves.CONTENT.values() for name in names))
    entry = {name: f"é {name}" for name in names} | {"code": None}
    digests = {part: leaves.content_digest(entry, part, "salt") for part in leaves.CONTENT}
    entry["seal"] = {"number": 1, "at": "then", "salt": "salt", **digests}
    assert (
        leaves.leaf_of(entry) == "57afc93aeca488f1824a64ea13f59a3f69bdf38a0aa09c5b4196ccb8ebd33771"
    )
