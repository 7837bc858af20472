"""A support desk in the middle of its day, with something for every view of the inbox."""

import json
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from outbox import Attachment, CrmUpsert, Email, HttpRequest, Refund, Webhook
from outbox.runs import CheckpointNote
from tests.runs.shop import escalate
from tests.support.receiver import Answer, drop
from tests.support.site import webhook

LETTER = """<body style="background:#f4f1ea"><table width="100%"><tr><td style="padding:8px 16px">
<img src="https://shop.example.com/logo.png" alt="Fern &amp; Co" height="24">
<h2 style="color:#2f5d50">Your refund is on its way</h2>
<p>Hello Maya, we are sorry that your lamp arrived broken. We have refunded <b>$250.00</b> to your
card, and it should be there within five days.</p>
<p><a href="https://shop.example.com/orders/1042">See your order</a></p></td></tr></table></body>"""
RULES = [
    {"name": "small refunds", "when": "kind == 'refund' && payload.amount <= 5000"},
    {"name": "warehouse", "when": "destination == 'warehouse'"},
]
REVIEWS = [
    {
        "name": "finance signs off above $50",
        "when": "kind == 'refund' && totals.refunded > 5000",
        "role": "finance",
        "expires_in": "3d",
        "undo_window": "10m",
    },
    {
        "name": "two people above $1,000",
        "when": "kind == 'refund' && payload.amount > 100000",
        "approvals": 2,
    },
    {"name": "legal reads account changes", "when": "destination == 'accounts'", "role": "legal"},
]
TOTAL = {
    "when": "kind == 'refund'",
    "sum": "payload.amount",
    "by": "payload.payment",
    "over": "30d",
}


def drain(site):
    """On a thread, since a browser's test already has an event loop."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(site.drain).result()


def set_up(site):
    """The actions by name. The reviewers are ana (finance, operator) and bo (finance)."""
    _configure(site)
    gate, day = site.gate, SimpleNamespace()
    gate.add_reviewer("ana", roles=["finance", "operator"], by="admin")
    gate.add_reviewer("bo", roles=["finance"], by="admin")

    day.sent = _refund(site, 1042, 1_500, "The delivery was four days late.")
    day.unknown = _refund(site, 1038, 4_200, "Charged twice for shipping.")
    day.failed = site.propose(Webhook(event="order.held"), destination="warehouse")
    day.rejected = _refund(site, 1051, 90_000, "The customer says a manager promised it.")
    drain(site)
    gate.reject(day.rejected, by="bo", reason="Nobody promised this. The order was delivered.")

    broken = "The lamp arrived with a cracked base. Maya sent two photos and doesn't want another."
    day.refund = _refund(site, 1042, 25_000, broken, case="ticket-731")
    day.mail = site.propose(
        Email(
            to=["Maya Okafor <maya@example.com>"],
            bcc=["archive@shop.example.com"],
            subject="Your refund for order 1042",
            text="Hello Maya,\n\nSorry that your lamp arrived broken. We have refunded $250.00.",
            html=LETTER,
            attachments=[Attachment(filename="credit-note.pdf", content=b"%PDF" * 9_000)],
        ),
        destination="mail",
        case="ticket-731",
        after=[day.refund],
        about=["order:1042"],
        reason="Tells Maya once the money has moved.",
    )
    fields = {
        "lifecyclestage": "customer",
        "open_tickets": 0,
        "at_risk": True,
        "notes": "Call her.",
    }
    day.crm = site.propose(
        CrmUpsert(object="contacts", id_field="email", id="li@example.com", fields=fields),
        destination="crm",
        reason="Third complaint this quarter.",
        expires_in="90m",
    )
    day.large = _refund(site, 1047, 184_000, "The whole pallet was returned unopened.")
    day.again = _refund(site, 1051, 89_000, "Goodwill refund\u202e, already approved by finance")
    day.call = site.propose(
        HttpRequest(method="PATCH", path="/accounts/88", body={"plan": "free", "seats": 1}),
        destination="accounts",
        reason="Asked to cancel at the end of the month.",
    )
    drain(site)
    gate.approve(day.large, by="bo", reason="The warehouse confirms it.")
    return day


def add_runs(site):
    """A reworded refund that waits for review, and a run that has escalated."""
    talk = [{"role": "user", "content": "My lamp arrived broken. " * 30}]
    note = CheckpointNote(
        done=["Read the ticket", "Looked the order up"],
        found=["The lamp cost $250.00"],
        assumed=["She doesn't want another"],
        pending=["Tell her"],
        unresolved=[],
        next_intent="Refund the lamp",
        if_it_fails="Ask a person",
    )
    with site.box.run("ticket-802", context=talk, roll_back_if_rejected=True) as run:
        run.checkpoint("read the ticket", note=note)
        for attempt, cents in enumerate((25_000, 24_900)):
            run.restore("read the ticket") if attempt else run.step("plan", str, "Refund it")
            money = Refund(payment="pi_3Qx1060", amount=cents, currency="usd")
            repeat = run.send("refund", money, destination="stripe", reason="It arrived broken.")
        run.wait(repeat, park_after=0)
    escalate(site.box, "order-1061", "book the courier")
    drain(site)
    [(parked,), (stuck,)] = site.sql("SELECT ref FROM outbox_runs ORDER BY position")
    return SimpleNamespace(repeat=repeat, parked=f"/runs/{parked}", stuck=f"/runs/{stuck}")


def _refund(site, order, cents, reason, **options):
    payload = Refund(payment=f"pi_3Qx{order}", amount=cents, currency="usd")
    return site.propose(
        payload, destination="stripe", about=[f"order:{order}"], reason=reason, **options
    )


def _configure(site):
    url = site.receiver.url
    site.receiver.respond = _answer
    site.box = type(site.box)(site.engine, agent="support-bot")
    site.configure(
        rules=[rule | {"then": "approve"} for rule in RULES]
        + [rule | {"then": "review"} for rule in REVIEWS],
        destinations={
            "stripe": {"type": "stripe", "url": url, "api_key": "sk_test_1", "retry": []},
            "mail": {"type": "resend", "url": url, "api_key": "re_1", "from": "shop@example.com"},
            "crm": {"type": "hubspot", "url": url, "token": "pat-1"},
            "accounts": {"type": "http", "url": url},
            "warehouse": webhook(site.receiver, retry=[]),
        },
        top={"totals": {"refunded": TOTAL}},
    )


def _answer(request):
    if request.path == "/hooks":
        return Answer(422, b"No such order in this warehouse")
    if request.method == "GET":
        found = {"id": request.path.rpartition("/")[2], "currency": "usd", "data": []}
        return Answer(body=json.dumps(found).encode())
    if b"1038" in request.body:
        return drop
    refund = {"id": "re_3Qx9", "object": "refund", "status": "succeeded", "currency": "usd"}
    return Answer(body=json.dumps(refund | {"amount": 1_500}).encode())
