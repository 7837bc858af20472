"""An application as a user of this release wrote it. Its stored names are in the dumps."""

import os
from pathlib import Path

import sqlalchemy as sa

import outbox
from outbox import runs

NOTES = Path(__file__).parent / "project/notes.txt"
ROUTINE, LARGE = {"routine": "yes"}, {"large": "yes"}

sent = []  # each attempt's action, idempotency key and payload
heard = []  # what the hooks were called with
troubles = set()  # what goes wrong, while the sample is written


class Sms(outbox.Payload):
    to: str
    text: str
    sender: str = "Shop"


def event(name, **options):
    return {"payload": outbox.Webhook(event=name), "destination": "shop", **options}


def refund(amount, **options):
    payload = outbox.Refund(payment="pi_1", amount=amount, currency="usd")
    return {"payload": payload, "destination": "shop", **options}


def payout(payee):
    payload = outbox.Webhook(event="payout", data={"payee": payee})
    return {"payload": payload, "destination": "shop", "labels": {"payee": "yes"}}


def credit(cents):
    payload = outbox.Webhook(event="credit", data={"cents": cents})
    return {"payload": payload, "destination": "shop", "labels": {"credit": "yes"}}


def ticket(order, **options):
    payload = outbox.ToolCall(tool="open_ticket", arguments={"order": order})
    return {"payload": payload, "destination": "tools", **options}


def open_ticket(order: int, queue: str = "support") -> dict:
    """Open a ticket about an order."""
    return {"ticket": order + 100, "queue": queue}


MAIL = outbox.Email(
    to=["Zoë <zoe@example.com>"],
    cc=["bo@example.com"],
    subject="Your refund: 250 €",
    text="It's on its way.\nC:\\100%",
    html="<p>Thanks</p>",
    attachments=[outbox.Attachment(filename="receipt.bin", content=b"\x00\xff")],
)
RECORD = {"id_field": "customer_id", "id": "42", "fields": {"plan": "pro"}}
MONEY = {"amount": 700, "currency": "eur"}
FOR_PROVIDERS = [
    ("webhook", outbox.Webhook(event="odd", data={"z": [1.5, None, 2**53 - 1], "a": "\x00é"})),
    ("smtp", MAIL),
    ("resend", MAIL),
    ("stripe", outbox.Payment(**MONEY, customer="cus_1", payment_method="pm_1", hold=True)),
    ("stripe", outbox.Capture(**MONEY, payment="pi_2", metadata={"order": "42"})),
    ("stripe", outbox.Transfer(**MONEY, recipient="acct_1")),
    ("hubspot", outbox.CrmUpsert(object="contacts", **RECORD)),
    ("salesforce", outbox.CrmUpsert(object="Contact", **RECORD)),
    ("http", outbox.HttpRequest(method="PUT", path="/orders/1", query={"a": "b"}, body={"n": 1})),
    ("slack", outbox.SlackMessage(channel="#ops", text="Refunded")),
]

# The arguments of `enqueue`, by key
PROPOSALS = {
    "pruned": event("pruned"),
    "emptied": event("emptied", labels=ROUTINE),
    "recovered": event("recovered"),
    "delivered": refund(
        1_000,
        labels=ROUTINE,
        tenant="acme",
        about=["order:42"],
        case="ticket-7",
        reason="Arrived broken",
        on_behalf_of="zoe",
        ordering_key="order:42",
    ),
    "accepted": event("accepted", labels=ROUTINE),
    "unknown": event("unknown", labels=ROUTINE),
    "failed": event("failed", labels=ROUTINE),
    "retried": event("failed.once", labels=ROUTINE),
    "try-later": event("busy", labels=ROUTINE),
    "breaker": event("gone", labels=ROUTINE, destination="gone"),
    "sending": event("crash", labels=ROUTINE),
    "forbidden": event("forbidden", labels={"forbidden": "yes"}),
    "expired": event("expired", expires_in="1h"),
    "erased": event("erased", labels=ROUTINE, about=["customer:9"], reason="Asked for it"),
    "rejected": event("rejected"),
    "deleted": event("deleted"),
    "cancelled": event("cancelled"),
    "reopened": event("reopened"),
    "edited": refund(9_000),
    "pending": refund(25_000, labels=LARGE, expires_in="36000d"),
    "approved": {"payload": Sms(to="+15550100", text="Refunded"), "destination": "shop"},
    "follower": event("follower", labels=ROUTINE),
    "paused": event("paused", labels=ROUTINE, tenant="globex"),
    "proposed": event("proposed", labels=ROUTINE),
    "reversed": event("reversed", labels=ROUTINE),
    "bounced": {"payload": MAIL, "destination": "shop", "labels": ROUTINE},
    "resolved": event("unknown", about=["order:43"]),
    "called": ticket(1, labels=ROUTINE),
    "call-approved": ticket(2),
    "taught": payout("acct_9") | {"about": ["supplier:9"]},
    "standing": credit(500),
    "standing-used": credit(300),
    "spot-check": event("sampled", labels={"sampled": "yes"}),
    "sent-back": event("sent.back"),
    "repeat": event("unknown", labels=ROUTINE, hold_repeats=True),
    **{
        f"{destination}:{payload.kind}": {"payload": payload, "destination": destination}
        for destination, payload in FOR_PROVIDERS
    },
}
REOPENED_AS = outbox.Webhook(event="reopened.otherwise")

_OUTCOMES = {
    "accepted": outbox.Accepted("op_1"),
    "unknown": outbox.MayHaveArrived("timeout"),
    "failed": outbox.Refused("declined", detail="No such order"),
    "failed.once": outbox.Refused("declined"),
    "busy": outbox.TryLater("busy"),
    "gone": outbox.TryLater("http_410", trouble="gone"),
}


def look_up(payload, attempt):
    return outbox.Accepted(attempt.provider_id) if attempt.provider_id else None


@outbox.sender("stand_in", outbox.Webhook, outbox.Refund, outbox.Email, Sms, lookup=look_up)
def send(payload, attempt):
    name = getattr(payload, "event", None)
    if name == "crash" and "crash" in troubles:
        os._exit(0)
    sent.append((attempt.action_id, attempt.idempotency_key, payload))
    if name in _OUTCOMES and "receiver" in troubles:
        return _OUTCOMES[name]
    return outbox.Delivered(f"id_{len(sent)}")


@outbox.on_outcome("failed", "rejected")
def release_order(session, action):
    if "hook" in troubles:
        raise ConnectionError
    heard.append(action.key)


@outbox.on_run_ready
def wake(session, run):
    heard.append(run.id)


def _set(session, order, status):
    session.execute(
        sa.text("UPDATE orders SET status = :status WHERE id = :id"),
        {"id": order, "status": status},
    )


@runs.undoable
def set_status(session, order, status, undo="restore"):
    _set(session, order, status)
    return runs.Undo(restore_status, order, to="paid", how=undo)


@runs.compensation
def restore_status(session, order, to, how):
    if how == "conflict":
        raise runs.UndoConflict("somebody has changed the order")
    if how == "fail" and "compensation" in troubles:
        raise runs.PermanentError("the order is locked")
    _set(session, order, to)


@runs.compensation
def take_back(session, action):
    return {"payload": outbox.Webhook(event="taken.back")}


@runs.edits_files
def add_note(text):
    NOTES.write_text(NOTES.read_text() + text)


def gated_tool(session, events: list[str], ticket: str):
    session.execute(sa.text("INSERT INTO orders SELECT max(id) + 1, 'asked' FROM orders"))
    suffix = ".otherwise" if "drift" in troubles else ""
    return [event(name + suffix, labels=ROUTINE) for name in events]


# By conversation: the options of `gated`, and the `events` of each call that the model made
CONVERSATIONS = {
    "long-ago": ({}, [["keyless.pruned"]]),
    "keyless": ({}, [["keyless"]]),
    "list": ({"key": "tool-{ticket}"}, [["list.first", "list.second"]]),
    "reopening": ({"key": "tool-{ticket}", "reopen": True}, [["stopped"], ["instead"]]),
}


def plan(ticket):
    heard.append("the model was asked")
    return {"cents": 500, "why": f"{ticket} arrived late"}


def refund_agent(box):
    """Parks until somebody has decided its refund."""
    options = {"about": ["order:1"], "version": "v1", "trace_id": "1" * 32}
    context = [{"role": "user", "content": "Where is my order? " * 60}]
    with box.run("parked", context=context, workspace=NOTES.parent, **options) as run:
        run.checkpoint("start")
        cents = run.step("plan", plan, "ticket-7")["cents"]
        run.do("note", add_note, "refund asked for\n")
        with run.transaction("request") as tx:
            tx.do(set_status, 1, "refund_pending")
            tx.remember("mood", {"customer": "upset"})
            money = outbox.Refund(payment="pi_3", amount=cents, currency="usd")
            action = tx.send(money, destination="shop", key="refund:order-1")
        if run.wait(action, park_after=0).state == "delivered":
            run.do("done", set_status, 1, "refunded")
