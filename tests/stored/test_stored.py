"""What each release wrote, this one still reads and carries on with.

Each folder here is one release's sample, from `python -m tests.stored.write`. Never change one to
make a test pass: users have the same data.
"""

import json
import re
import shutil
import tomllib
from typing import get_args

import pytest
from starlette.testclient import TestClient

import outbox
from gate import Inbox
from outbox.migrations import migrate
from outbox.runs import RunErased, RunState, as_operator
from outbox.workspace import ExpiredCheckpoint, Workspace
from tests.stored import dumps
from tests.stored.installation import SAMPLES, Installation
from tests.stored.reading import narrowed, read_all, read_checkpoints, read_files
from tests.support.inbox import ServedInbox
from tests.support.inside.runs import EntryType
from tests.support.inside.store import STATES, metadata
from tests.web.reading import look

every_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda folder: folder.name)
after_the_first = pytest.mark.parametrize("sample", SAMPLES[1:], ids=lambda folder: folder.name)


def frozen(sample, name, folder):
    text = (sample / name).read_text(encoding="utf-8")
    return text.replace(dumps.NOWHERE, str(folder))


@pytest.fixture
def files(sample):
    return json.loads((sample / "workspace.json").read_bytes())


@pytest.fixture
def expected(sample, backend, tmp_path):
    return json.loads(frozen(sample, f"{backend}.json", tmp_path))


@pytest.fixture
def upgraded(sample, backend, url, tmp_path, files):
    dumps.load_database(url, frozen(sample, f"{backend}.sql", tmp_path))
    dumps.load_store(tmp_path, files["store"])
    migrate(url)
    with Installation(sample, tmp_path, url) as site:
        site.project.mkdir()
        # To PostgreSQL, loading a dump is a move.
        site.cli("recover", "--nothing-lost", "--as", "olga")
        yield site


@every_sample
def test_it_reads_back_whole_and_keeps_its_keys(upgraded, expected):
    site, token = upgraded, expected.pop("next")["token"]
    found = read_all(site)
    for part, records in expected.items():
        assert narrowed(found[part], records) == records, part

    ids = {key: one["id"] for key, one in (expected["actions"] | expected["pruned"]).items()}
    for key in site.shop.PROPOSALS:
        again = site.propose(key)
        assert (again.created, again.id) == (False, ids[key])
    with site.box.engine.begin() as connection:
        options = {"destination": "shop", "key": "reopened"}
        assert not site.box.enqueue(connection, site.shop.REOPENED_AS, **options).created
        with pytest.raises(outbox.KeyConflict):
            site.box.enqueue(connection, outbox.Webhook(event="another"), **options)
    for run in ("pruned", "erased"):
        with pytest.raises(RunErased), site.box.run(run):
            pass

    inbox = Inbox(site.config)
    site.callback(inbox.close)
    client = TestClient(inbox, base_url="https://outbox.example.com")
    assert client.get("/v1/me", headers={"Authorization": f"Bearer {token}"}).json()["name"] == "bo"


@every_sample
def test_its_approvals_hold_and_its_work_goes_on(upgraded, expected):
    site, shop, before = upgraded, upgraded.shop, expected["actions"]
    receivers = "SELECT DISTINCT destination, receiver FROM outbox_actions WHERE state = 'approved'"
    for destination, receiver in site.sql(receivers):
        assert site.gate.config.destinations[destination].fingerprint == receiver, destination

    site.drain()
    assert site.idempotency_keys() == expected["next"]["idempotency_keys"]
    for key in ("approved", "edited", "retried", "try-later", "proposed"):
        assert site[key].state == "delivered", key
    assert site["approved"].decision.by == "Ana"
    assert (before["approved"]["id"], shop.PROPOSALS["approved"]["payload"]) in [
        (action, payload) for action, _, payload in shop.sent
    ]
    held = [site[key].state for key in ("sending", "unknown", "paused", "follower", "pending")]
    assert held == ["unknown", "unknown", "approved", "approved", "pending"]
    assert {"failed", "rejected"} <= set(shop.heard)  # a job that was failing, and a new outcome

    # Ana's stored vote is one of the two that it needs.
    assert site.gate.approve(site["pending"], by="bo").state == "approved"
    site.gate.approve(site["refund:order-1"], by="bo")
    with site.box.engine.begin() as connection:
        site.box.enqueue(connection, key="new", **shop.refund(1))
    site.drain()
    assert [site[key].state for key in ("pending", "follower")] == ["delivered", "delivered"]
    assert site["new"].totals == {"refunded": 1_000 + 4_000 + 25_000 + 1}

    assert "parked" in shop.heard
    shop.refund_agent(site.box)
    assert site.box.run_at("parked").state == "finished"
    assert site.sql("SELECT status FROM orders WHERE id = 1") == [("refunded",)]
    assert "the model was asked" not in shop.heard


@every_sample
def test_the_calls_of_its_gated_tools_are_not_made_again(upgraded):
    site = upgraded

    def rows(*tables):
        return {table: set(site.sql(f"SELECT * FROM {table}")) for table in tables}

    def check(ticket, number=0, **how):
        answer = site.call_tool(ticket, number, **how)
        was_replaced = (ticket, number) == ("reopening", 0)
        assert answer.is_refusal == ("NOT sent" in answer.text) == was_replaced, answer.text
        assert {action.state for action in answer.actions} == {"delivered"}, answer.text

    effects = rows("orders", "outbox_actions", "outbox_keys", "outbox_revisions")
    records = rows("outbox_runs", "outbox_journal")
    keyed = [("list", 0), ("reopening", 0), ("reopening", 1)]

    for call in [("keyless", 0), *keyed]:
        check(*call)
    assert rows(*records) == records

    # These are new to the journal: they are known by their keys, or by their arguments.
    check("long-ago")
    for call in keyed:
        check(*call, conversation="another")
    site.shop.troubles.add("drift")
    check("keyless", id="another")
    assert rows(*effects) == effects


@every_sample
def test_its_runs_roll_back(upgraded, files):
    site = upgraded
    for name in ("parked", "running", "escalated"):
        with as_operator(site.box.engine, name, by="olga") as run:
            report = run.rollback()
        assert (report.state, report.conflicts) == ("rolled_back", ()), name
    assert site.sql("SELECT DISTINCT status FROM orders WHERE id IN (1, 4, 5)") == [("paid",)]
    assert (site["refund:order-1"].state, site.box.recall("mood")) == ("cancelled", None)
    assert read_files(site.project) == files["files"]


@every_sample
def test_its_checkpoints_restore_byte_for_byte(files, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    dumps.load_store(tmp_path, files["store"])
    workspace, checkpoints = Workspace(tmp_path / "project"), files["checkpoints"]
    assert narrowed(read_checkpoints(tmp_path / "project"), checkpoints) == checkpoints
    with pytest.raises(ExpiredCheckpoint):
        workspace.restore(*files["dropped"])
    safety, by_hand = checkpoints[:2]
    assert workspace.restore(safety["id"]).skipped == {}
    assert (tmp_path / "project/draft").read_text() == "the agent's"
    shutil.rmtree(tmp_path / "project/bin")
    assert workspace.restore(by_hand["id"]).skipped == {}
    assert read_files(tmp_path / "project") == files["files"]


@pytest.mark.parametrize("backend", ["sqlite", "postgresql"])
def test_the_newest_sample_has_some_of_everything(backend):
    """A release that adds a table, a state or a kind adds a sample."""
    dump = (SAMPLES[-1] / f"{backend}.sql").read_text(encoding="utf-8")
    project = tomllib.loads((SAMPLES[-1].parents[2] / "pyproject.toml").read_text())["project"]
    if ".dev" in project["version"]:  # The next release's sample is written as it is released.
        tables = re.findall(r'^CREATE TABLE "?(?:public\.)?(outbox_\w+)', dump, re.M)
    else:
        assert SAMPLES[-1].name == project["version"]
        tables = metadata.tables
    assert "outbox_actions" in tables
    # An INSERT within a function is indented, or names its columns.
    empty = set(tables) - set(re.findall(r'^INSERT INTO "?(\w+)"? VALUES\(', dump, re.M))
    assert empty == ({"outbox_logins"} if backend == "sqlite" else set())  # It has no logins.
    expected = json.loads((SAMPLES[-1] / f"{backend}.json").read_bytes())
    actions, journals = expected["actions"].values(), expected["journals"].values()
    assert {action["state"] for action in actions} == set(STATES)
    assert {run["state"] for run in expected["runs"].values()} == set(get_args(RunState))
    assert {entry["type"] for one in journals for entry in one} == set(get_args(EntryType))
    exports = (getattr(outbox, name) for name in outbox.__all__)
    kinds = {one.kind for one in exports if outbox.Payload in getattr(one, "__mro__", ())[1:]}
    assert kinds - {action["kind"] for action in actions} == set()


@every_sample
def test_its_record_is_sealed_and_verifies(upgraded):
    before = upgraded.cli("verify")
    size, after = upgraded.cli("seal")["size"], upgraded.cli("verify")
    assert size == before["sealed"] + before["unsealed"] > 100
    assert len(upgraded.cli("audit")) == size - before["pruned"]
    assert (after["verdict"], after["sealed"], after["unsealed"]) == ("intact", size, 0)


@after_the_first
def test_what_its_auditor_kept_still_verifies(upgraded, expected, tmp_path):
    site, kept = upgraded, expected["next"]["auditor"]
    for name, text in kept.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    key = "--public-key", str(tmp_path / "seal.pub")
    site.drain()  # It seals more, onto the stored tree.
    found = site.cli("verify", "--checkpoint", str(tmp_path / "checkpoint.json"), *key)
    assert found["verdict"] == "intact"
    assert found["sealed"] > json.loads(kept["checkpoint.json"])["size"] > 100
    assert site.cli("verify", str(tmp_path / "receipt.txt"), *key)["verdict"] == "intact"


@after_the_first
def test_it_trusts_what_it_trusted_and_no_more(upgraded):
    site, shop = upgraded, upgraded.shop
    new = {
        "taught payee": shop.payout("acct_9"),
        "added payee": shop.payout("acct_1"),
        "within the cap": shop.credit(400),
        "stranger": shop.payout("acct_2"),
        "over the cap": shop.credit(501),
    }
    with site.box.engine.begin() as connection:
        for key, options in new.items():
            site.box.enqueue(connection, key=key, **options)
    site.drain()
    assert [site[key].state for key in new] == 3 * ["delivered"] + 2 * ["pending"]
    held = [site[key].state for key in ("spot-check", "sent-back", "repeat", "reversed")]
    assert held == ["pending", "pending", "pending", "reversed"]
    assert "spot check" in site["spot-check"].review.why
    assert site["sent-back"].changes_requested
    [(destination, receiver)] = site.sql("SELECT destination, receiver FROM outbox_accounts")
    assert site.gate.config.destinations[destination].fingerprint == receiver


@after_the_first
def test_its_calls_keep_their_results_and_approvals(upgraded, backend):
    site = upgraded
    assert site["called"].result.value == {"ticket": 101, "queue": "support"}
    assert site["call-approved"].state == "approved"
    site.drain()
    assert site["call-approved"].result.value == {"ticket": 102, "queue": "support"}
    if backend == "postgresql":
        assert site["from-sql"].state == "delivered"
        payload = json.dumps({"kind": "webhook", "event": "from.sql"})
        replay = f"SELECT id, created FROM outbox_enqueue('shop', 'from-sql', '{payload}')"
        assert site.sql(replay) == [(site["from-sql"].id, False)]


@after_the_first
def test_search_finds_what_it_had_listed(upgraded):
    site = upgraded
    assert (site["taught"].id,) not in site.sql("SELECT action_id FROM outbox_unlisted")
    with ServedInbox(site) as inbox:
        assert look(inbox.sign_in("newcomer"), q="acct_9").rows == [site["taught"].id]
