"""What happens to a sample's installation, so that every table has rows and every state occurs."""

import json
import logging
import multiprocessing
import shutil
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from unittest.mock import patch

import sqlalchemy as sa
from cryptography.hazmat.primitives import serialization as keys
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from outbox import Webhook
from outbox.runs import RecoveryPlan, StepFailed, Undo, as_operator
from outbox.workspace import Workspace
from tests.stored.installation import Installation
from tests.support.inside.destinations import accounts
from tests.support.inside.migrations import separation
from tests.support.inside.notices import clicks
from tests.support.inside.review import assign, give_cover, operator, today
from tests.support.inside.store import NO_TENANT, actions, metadata, pass_time
from tests.workspace.trees import write

FILES = {
    ".gitignore": "*.log\n",
    "notes.txt": "order 1\r\n",
    "bin/tool": b"\x00\xff\n",
    "caf\xe9 menu": "",
    "empty/": None,
    "link": Path("bin/tool"),
    "agent.log": "ignored",
}
MODES = {".": 0o755, "bin": 0o750, "bin/tool": 0o755, "empty": 0o700}
# Time can't pass for what is sealed, or for the database's record of its own place.
_FIXED_TABLES = ("outbox_events", "outbox_operations", "outbox_pruned", "outbox_installation")
_FIXED_OF_ACTIONS = ("created_at", "not_before", "decided_at")


@contextmanager
def anonymous():
    """A sample says nothing of the machine that wrote it."""
    with (
        patch("socket.gethostname", return_value="sample-host"),
        patch("getpass.getuser", return_value="olga"),
    ):
        yield


def lay_out(project):
    shutil.rmtree(project, ignore_errors=True)
    write(project, FILES)
    for name, mode in MODES.items():
        (project / name).chmod(mode)


def take_checkpoints(project):
    """A pinned one, a safety checkpoint and a dropped one. Returns the last one's id."""
    workspace = Workspace(project)
    first = workspace.pin(workspace.create(label="by hand", run="job-1").id)
    write(project, {"draft": "the agent's"})
    workspace.restore(first.id)
    return workspace.drop(workspace.create().id).id


def tell(site):
    """Returns what people keep outside the database: a token's secret, and an auditor's files."""
    site.shop.troubles.update({"receiver", "hook", "compensation"})
    _long_ago(site)
    token = _people(site)
    _tools(site)
    _runs(site)
    _trust(site)
    _deliveries(site)
    crash = multiprocessing.get_context("spawn").Process(
        target=_crash, args=[site.folder, site.url]
    )
    crash.start()
    crash.join()
    kept = _audit(site)
    _decisions(site)
    if site.box.engine.dialect.name == "postgresql":
        _logins_and_sql(site)
    # So that every lease and rest is over from the start, as it will be for later releases.
    _pass(site, days=5 * 365)
    assert site.cli("verify")["verdict"] == "intact"
    site.shop.troubles.clear()
    return {"token": token, "auditor": kept}


def _pass(site, **duration):
    tables = [
        one for one in metadata.sorted_tables if one.name not in (*_FIXED_TABLES, actions.name)
    ]
    rest = (sa.column(one.name, one.type) for one in actions.c if one.name not in _FIXED_OF_ACTIONS)
    tables.append(sa.table(actions.name, *rest))
    with site.box.engine.begin() as connection:
        pass_time(connection, timedelta(**duration), tables)


def _cancel(site, key):
    action = site.propose(key)
    with site.box.engine.begin() as connection:
        site.box.cancel(connection, action, reason="A mistake")


def _long_ago(site):
    site.propose("recovered")
    site.cli("recover", "--as", "olga")
    site.cli("resume", "--as", "olga")
    site.propose("emptied")  # A total still counts it, so only its content goes.
    _cancel(site, "pruned")
    site.call_tool("long-ago")
    with site.box.run("pruned") as run:
        run.step("plan", site.shop.plan, "ticket-1")
    with site.box.engine.begin() as connection:  # Pruning goes by their age, which a seal fixes.
        pass_time(connection, timedelta(days=2), [actions])
    site.drain()
    site.propose("expired")
    _pass(site, days=2)
    site.cli("prune", config=site.stand_ins_only(retention={"actions": "1d", "runs": "1d"}))
    assert site.sql("SELECT * FROM outbox_pruned")


def _people(site):
    site.gate.add_reviewer("Ana", roles=["finance"], by="olga")
    site.gate.add_reviewer("bo", roles=["finance", "operator"], by="olga")
    cy = site.gate.add_reviewer("cy", tenants=["acme"], by="olga")
    site.cli("reviewer", "link", "cy", "--as", "olga")
    site.cli("token", "create", "--agent", "far-bot", "--tenant", "acme", "--as", "olga")
    site.cli("token", "create", "--agent", "wide-bot", "--all-tenants", "--as", "olga")
    with site.box.engine.begin() as connection:
        clicks._is_first(connection, "5" * 64)  # What a press in Slack leaves
        give_cover(connection, operator("olga"), cy, "finance", today(connection))
    return site.cli("token", "create", "--reviewer", "bo", "--as", "olga")["token"]


def _tools(site):
    site.call_tool("keyless")
    site.call_tool("list")
    [stopped] = site.call_tool("reopening").actions
    with site.box.engine.begin() as connection:
        site.box.cancel(connection, stopped)
    site.call_tool("reopening", 1)


def _runs(site):
    box, shop = site.box, site.shop

    def send(run, name, **options):
        return run.send(name, Webhook(event=name), destination="shop", **options)

    shop.refund_agent(box)
    for _ in range(2):
        with box.run("finished") as run:
            run.wait(send(run, "greet", labels=shop.ROUTINE), park_after=0)
            run.recall("recall", "mood")
        site.drain()
    with as_operator(box.engine, "finished", by="olga") as run:
        run.rollback()  # refused, being past its pivot
    with box.run("rolled-back") as run:
        run.remember("plan", "plan", "a refund")
        run.do("mark", shop.set_status, 2, "held")
        run.do("overtaken", shop.set_status, 3, "held", "conflict")
        send(run, "hello", labels=shop.ROUTINE, pivot=False)
        site.drain()
        send(run, "unsent")
        run.rollback(reason="out of stock")
    with box.run("rolling-back") as run:
        send(run, "booked", labels=shop.ROUTINE, undo=Undo(shop.take_back))
        site.drain()
        run.rollback()
    with box.run("escalated") as run:
        run.do("mark", shop.set_status, 4, "held", "fail")
        run.rollback()
    with suppress(StepFailed), box.run("failed") as run:
        try:
            run.step("parse", int, "many")
        except StepFailed:
            run.recover(RecoveryPlan(failure="TRANSIENT", reason="A slip", remedy="RETRY"))
        run.step("parse", int, "many")
    with box.run("repeated", context=["hello"]) as run:
        run.checkpoint("start")
        send(run, "first.wording", labels=shop.ROUTINE)
        run.restore("start")
        send(run, "second.wording", labels=shop.ROUTINE)
    with box.run("erased", about=["customer:9"]) as run:
        run.step("plan", shop.plan, "ticket-9")
    with box.run("ready") as run:
        run.wait(send(run, "awaited", labels=shop.ROUTINE), park_after=0)


def _trust(site):
    """What lets later actions through without a review, and what checks on that."""
    gate = site.gate
    gate.add_known("payee", ["acct_1"], by="olga", about="supplier:1")
    gate.approve(site.propose("taught"), by="Ana")
    limits = {"lasts": "30000d", "uses": 10, "caps": {"data.cents": 500}}
    gate.allow_more(site.propose("standing"), by="Ana", **limits)
    site.propose("standing-used")
    site.propose("spot-check")


def _deliveries(site):
    site.gate.pause(tenant="globex", by="olga", reason="An audit")
    first = ("delivered", "accepted", "unknown", "failed", "retried", "try-later", "breaker")
    for key in (*first, "forbidden", "erased", "paused", "reversed", "bounced"):
        site.propose(key)
    site.gate.approve(site.propose("resolved"), by="Ana")  # Only a person's yes leaves a lesson.
    site.propose("called")
    site.propose("call-approved")
    site.drain()
    stripe = site.gate.config.destinations["stripe"].fingerprint
    with site.box.engine.begin() as connection:  # What a first attempt at Stripe leaves
        place = {"destination": "stripe", "tenant": NO_TENANT, "receiver": stripe}
        accounts._first_account(place, "acct_shop", connection)
    site.gate.erase("customer:9", by="olga")


def _crash(folder, url):
    """The process dies with a run and a claim in its hands."""
    logging.disable()
    (folder / "crash").mkdir(exist_ok=True)
    with anonymous(), Installation(folder, folder / "crash", url) as site:
        site.shop.troubles.update({"crash", "receiver", "hook", "compensation"})
        with site.box.run("running") as run:
            run.do("mark", site.shop.set_status, 5, "held")
            site.propose("sending")
            site.drain()


def _audit(site):
    """A signed checkpoint and a receipt, with the key that checks them. Later entries wait."""
    key, pem = Ed25519PrivateKey.generate(), keys.Encoding.PEM
    private = key.private_bytes(pem, keys.PrivateFormat.PKCS8, keys.NoEncryption()).decode()
    public = key.public_key().public_bytes(pem, keys.PublicFormat.SubjectPublicKeyInfo).decode()
    config = site.stand_ins_only(seal={"key": private})
    checkpoint, receipt = site.folder / "checkpoint.json", site.folder / "receipt.txt"
    for path, words in ((checkpoint, ["seal"]), (receipt, ["receipt", site["taught"].id])):
        path.unlink(missing_ok=True)
        site.run(*words, "-o", str(path), config=config)
    kept = {path.name: path.read_text(encoding="utf-8") for path in (checkpoint, receipt)}
    return kept | {"seal.pub": public}


def _decisions(site):
    """With no relay running, so that what they leave for one stays."""
    gate, box = site.gate, site.box
    gate.retry(site["retried"], by="olga", reason="The order exists now")
    gate.report_reversal("shop", site["reversed"].result.provider_id, by="shop", reason="Returned")
    mail = site["bounced"].result.provider_id
    gate.report_bounce("shop", mail, recipient="bo@example.com", by="shop")
    gate.request_changes(site.propose("sent-back"), by="Ana", reason="Name the order")
    gate.approve(site["call-approved"], by="Ana")
    gate.reject(site.propose("rejected"), by="Ana", reason="Not ours")
    gate.delete(site.propose("deleted"), by="Ana", reason="Prompt injection")
    _cancel(site, "reopened")
    with box.engine.begin() as connection:
        box.reopen(connection, "reopened", site.shop.REOPENED_AS)
    edited = gate.edit(site.propose("edited"), {"amount": 4_000}, by="Ana", reason="Only a part")
    gate.approve(edited, by="bo")
    pending = gate.approve(site.propose("pending"), by="Ana", reason="Saw the photos")
    with box.engine.begin() as connection:
        assign(connection, operator("olga"), {pending.id: None}, "bo")
    site.propose("follower", after=[pending])
    for key in ("approved", *(key for key in site.shop.PROPOSALS if ":" in key)):
        gate.approve(site.propose(key), by="Ana")
    # Last, or a decision would take up the lesson and the recount that these leave.
    gate.resolve(site["resolved"], sent=True, by="olga", reason="They have it")
    _cancel(site, "cancelled")
    site.propose("proposed")
    site.propose("repeat")


def _logins_and_sql(site):
    """The binding alone, since roles belong to a server and no dump of a database has them."""
    binding = separation.Binding(agent="far-bot", tenant="acme", all_tenants=False)
    call = sa.text("SELECT outbox_enqueue('shop', 'from-sql', :payload, :options)")
    payload, options = {"kind": "webhook", "event": "from.sql"}, {"labels": site.shop.ROUTINE}
    with site.box.engine.begin() as connection:
        separation._bind(connection, "acme_bot", binding)
        connection.execute(call, {"payload": json.dumps(payload), "options": json.dumps(options)})
