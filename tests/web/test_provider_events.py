"""Stripe's and Resend's signed events, and the later look at a refund."""

import json
import time
from datetime import UTC, datetime, timedelta

import pytest
import resend as resend_sdk
from standardwebhooks import Webhook as Svix
from stripe import WebhookSignature

from outbox import Capture, Email, NotAllowed, tenant_settings
from tests.destinations.stripe.calls import PAYMENT, REFUND, TRANSFER, changed
from tests.providers import resend as fake_resend
from tests.providers import stripe as fake_stripe
from tests.support.clock import pass_time
from tests.support.inside.store import database, metadata
from tests.support.programs import on_sqlite
from tests.support.receiver import drop
from tests.support.site import SECRET

FAILED = {"status": "failed", "failure_reason": "expired_or_canceled_card"}
MAIL = Email(
    to=["Ana@example.com", "bo@example.com"], bcc=["log@example.com"], subject="s", text="t"
)


class Stripe(fake_stripe.Provider):
    def open(self, site, serve, prefix="", **settings):
        self.site = site
        self.table = (
            self.settings | {"events_secret": ["whsec_old", SECRET], "retry": []} | settings
        )
        site.configure(destinations={"partner": self.table})
        self.client = serve(prefix=prefix).client()

    def sent(self, payload=REFUND, **options):
        """The action, and the object that it made."""
        action = self.site.propose(payload, **options)
        self.site.drain()
        return action, dict(list(self.objects.values())[-1])

    def tell(self, found, *, secret=SECRET, at=None, path="/events/partner", **event):
        body = json.dumps({"livemode": False, "data": {"object": found}} | event)
        signature = WebhookSignature.generate_signature_header(body, secret, at)
        headers = {"Stripe-Signature": signature}
        return self.client.post(path, content=body, headers=headers).status_code


@pytest.fixture
def stripe():
    with Stripe() as provider:
        yield provider


def test_a_refund_fails_late_and_old_events_do_no_harm(site, serve, stripe):
    stripe.open(site, serve, prefix="/admin/outbox")
    action, refund = stripe.sent()
    for found in (refund, refund | FAILED, refund | FAILED, refund):
        assert stripe.tell(found) == 204
    result = site.box.get(action).result
    assert (site.state(action), result.error) == ("reversed", "expired_or_canceled_card")
    assert site.history(action)[-2:] == ["delivered", "reversed"]
    site.gate.retry(action, by="ana")
    for state in ("pending", "delivered"):
        site.drain()
        assert (stripe.tell(refund | FAILED), stripe.tell(refund)) == (204, 204)
        assert site.state(action) == state
        if state == "pending":
            site.gate.approve(site.box.get(action), by="bo")


@on_sqlite
def test_only_our_own_signed_events_count(site, serve, stripe):
    stripe.open(site, serve)
    action, refund = stripe.sent()
    history, failed = site.history(action), refund | FAILED
    for wrong in (
        {"secret": "whsec_other"},
        {"at": int(time.time()) - 400},
        {"at": int(time.time()) + 400},
        {"path": "/events/other"},
        {"path": "/events/partner/acme"},
    ):
        assert stripe.tell(failed, **wrong) == 401
    for header in ("", "t=,v1=", b"t=%d,v1=\xe9" % time.time()):
        answer = stripe.client.post("/events/partner", headers={"Stripe-Signature": header})
        assert answer.status_code == 401
    assert stripe.tell(failed, padding="x" * 10_000_000) == 413
    assert stripe.tell(failed, livemode=True) == 204
    assert stripe.tell(failed, account="acct_theirs") == 204
    theirs = {"id": "re_9", "metadata": {"outbox_key": "f" * 40, "outbox_action": action.id}}
    for other in (theirs, {"id": "re_9"}, {"amount": 1}, {"object": "charge"}, {"id": [1]}):
        assert stripe.tell(failed | other) == 204
    assert site.history(action) == history
    assert stripe.tell(failed, secret="whsec_old") == 204
    assert site.state(action) == "reversed"


@on_sqlite
def test_the_name_of_an_unset_variable_signs_nothing(site, serve, stripe):
    stripe.open(site, serve, events_secret="${NOT_SET_HERE}")
    assert stripe.tell({}, secret="${NOT_SET_HERE}") == 503


@on_sqlite
@pytest.mark.usefixtures("plugins")
def test_a_tenant_signs_only_for_itself(site, serve, stripe):
    tenant_settings("partner")(lambda tenant: {"events_secret": f"whsec_{tenant}"})
    stripe.open(site, serve, per_tenant=True)
    (own, refund), (shared, other) = stripe.sent(tenant="a/1"), stripe.sent(tenant="b")
    assert stripe.tell(refund | FAILED, path="/events/partner/a/1", secret="whsec_b") == 401
    assert stripe.tell(refund | FAILED, path="/events/partner/b", secret="whsec_b") == 204
    assert site.state(own) == "delivered"
    stripe.tell(refund | FAILED, path="/events/partner/a/1", secret="whsec_a/1")
    stripe.tell(other | FAILED)
    assert (site.state(own), site.state(shared)) == ("reversed", "reversed")


@on_sqlite
def test_an_event_that_overtakes_our_result_is_asked_for_again(site, serve, stripe):
    stripe.open(site, serve)
    answers = []

    def tell_first(use):
        answers.append(stripe.tell(json.loads(use.answer.body) | FAILED))
        return use.answer

    stripe.after_post.append(tell_first)
    action, refund = stripe.sent()
    assert (answers, site.state(action)) == ([503], "delivered")
    assert (stripe.tell(refund | FAILED), site.state(action)) == (204, "reversed")


@on_sqlite
@pytest.mark.parametrize(("ending", "state"), [({}, "delivered"), (FAILED, "failed")])
def test_events_settle_what_is_accepted_or_in_doubt(site, serve, stripe, ending, state):
    stripe.open(site, serve, retry=["1h"])
    stripe.refund_status = "pending"
    accepted = stripe.sent()
    stripe.after_post.append(lambda use: drop)
    in_doubt = stripe.sent()
    assert [site.state(accepted[0]), site.state(in_doubt[0])] == ["accepted", "approved"]
    for action, refund in (accepted, in_doubt):
        succeeded = refund | {"status": "succeeded"}
        for found in (succeeded | ending, refund, succeeded):
            assert stripe.tell(found) == 204
        assert site.state(action) == state
        assert site.box.get(action).result.provider_id == refund["id"]
        assert ending or "unknown" not in site.history(action)


def lost(site, stripe, payload=REFUND):
    """An action that took effect and is `unknown`, since its lookups fail too."""

    def lose_reply(use):
        stripe.script += [fake_stripe.error(500)] * 100  # A slow drain looks more than once.
        return drop

    stripe.after_post.append(lose_reply)
    action, found = stripe.sent(payload)
    stripe.script.clear()
    assert site.state(action) == "unknown"
    return action, found


@on_sqlite
@pytest.mark.parametrize("state", ["proposed", "pending", "approved", "cancelled"])
def test_a_retry_is_stopped_if_the_try_before_it_went_through(site, serve, stripe, state):
    stripe.open(site, serve)
    action, refund = lost(site, stripe)
    site.gate.resolve(action, sent=False, by="ana")
    if state == "pending":
        site.configure(rules=[], destinations={"partner": stripe.table})
        site.gate.apply_policy(by="ana")
    site.gate.retry(action, by="ana")
    if state != "proposed":
        site.cli("pause")
        site.drain()
        site.cli("resume")
    if state == "cancelled":
        site.cancel(action)
    assert site.state(action) == state
    for _ in range(2):
        assert stripe.tell(refund) == 204
        site.drain()
        assert site.state(action) == "unknown"
    assert f"{refund['id']} went through" in site.box.get(action).explain()
    assert (site.cancel(action), stripe.effects) == ("too_late", 1)

    site.gate.resolve(action, sent=False, by="ana")
    site.gate.retry(action, by="ana")
    site.drain()
    assert "may do it twice" in site.box.get(action).review.why
    stripe.tell(refund)
    assert site.state(action) == "pending"
    assert site.cli("verify").exit_code == 0


def test_a_payment_that_was_declined_twice_and_then_paid_comes_to_a_person(site, serve, stripe):
    stripe.open(site, serve)
    declined = changed(PAYMENT, payment_method="pm_declined")
    total = {"paid": {"sum": "payload.amount", "over": "1d"}}
    site.configure(destinations={"partner": stripe.table}, top={"totals": total})
    site.gate.apply_policy(by="ana")
    action, first = stripe.sent(declined)
    site.gate.retry(action, by="ana")
    site.drain()
    second = dict(list(stripe.objects.values())[-1])
    assert (site.state(action), second["id"] != first["id"]) == ("failed", True)
    for found in (first | {"status": "succeeded"}, second):
        assert stripe.tell(found) == 204
        assert site.state(action) == "unknown"
    assert site.cancel(action) == "too_late"
    again = site.propose(declined, hold_repeats=True)
    site.drain()
    assert f"may repeat action {action.id}" in site.box.get(again).review.why
    assert site.box.get(again).totals == {"paid": 2 * declined.amount}
    site.gate.resolve(action, sent=True, by="ana")
    assert site.gate.report_reversal("partner", first["id"], by="shop").id == action.id


@pytest.mark.parametrize("change", [{"amount": 900}, {"customer": "cus_other"}])
def test_a_try_that_was_paid_is_told_whatever_the_payload_has_become(site, serve, stripe, change):
    stripe.open(site, serve)
    action, first = stripe.sent(changed(PAYMENT, payment_method="pm_declined"))
    with site.engine.begin() as connection:
        site.box.reopen(connection, action.key, changed(PAYMENT, **change))
    stripe.tell(paid := first | {"status": "succeeded"})
    site.drain()
    assert site.state(action) == "unknown"
    assert "may have had another payload" in site.box.get(action).explain()
    site.gate.resolve(action.id, sent=False, by="ana")
    stripe.tell(paid)
    assert site.state(action) == "failed"


@on_sqlite
def test_a_retry_that_is_under_way_does_not_hide_a_try_that_went_through(site, serve, stripe):
    stripe.open(site, serve)
    action, first = lost(site, stripe)
    site.gate.resolve(action, sent=False, by="ana")
    site.gate.retry(action, by="ana")
    stripe.refund_status = "pending"
    site.drain()
    second = dict(list(stripe.objects.values())[-1])
    assert site.state(action) == "accepted"
    for found in (first, second | FAILED):
        stripe.tell(found)
        assert site.state(action) == "unknown"
    assert f"{second['id']}, may go through too" in site.box.get(action).explain()


@on_sqlite
def test_a_lost_dispute_is_neither_charged_again_unread_nor_told_after_its_appeal(
    site, serve, stripe
):
    def dispute(intent, status):
        found = {"object": "dispute", "id": f"du_{intent['id']}", "payment_intent": intent["id"]}
        stripe.tell(found | {"status": status, "reason": "fraudulent"})

    stripe.open(site, serve)
    action, intent = stripe.sent(PAYMENT)
    dispute(intent, "lost")
    site.gate.close_reversed(action, by="ana")
    with site.engine.begin() as connection:
        site.box.reopen(connection, action.key, PAYMENT)
    site.drain()
    assert "would charge them again" in site.gate.plan("approve", by="ana").left_out[action.id]

    action, intent = stripe.sent(changed(PAYMENT, amount=100))
    dispute(intent, "won")
    dispute(intent, "lost")
    assert site.state(action) == "delivered"


@on_sqlite
def test_what_a_person_resolved_as_sent_learns_its_id(site, serve, stripe):
    stripe.open(site, serve)
    for payload in (PAYMENT, REFUND):
        action, found = lost(site, stripe, payload)
        site.gate.resolve(action, sent=True, by="ana")
        stripe.tell(found) if payload is PAYMENT else looks_after(site, stripe, hours=2)
        assert site.gate.report_reversal("partner", found["id"], by="shop").state == "reversed"


@on_sqlite
def test_after_a_restore_an_old_success_does_not_undo_a_reversal(site, serve, stripe):
    stripe.open(site, serve)
    action, refund = stripe.sent()
    stripe.tell(refund | FAILED)
    site.cli("recover")
    assert (stripe.tell(refund), site.state(action)) == (204, "unknown")


@on_sqlite
def test_transfers_and_payments_that_come_back(site, serve, stripe):
    stripe.open(site, serve)
    action, transfer = stripe.sent(TRANSFER)
    for _ in range(2):
        stripe.tell(transfer | {"amount_reversed": 100, "reversed": False})
    assert site.history(action)[-2:] == ["delivered", "reported"]
    stripe.tell(transfer | {"amount_reversed": 25_000, "reversed": True})
    assert site.state(action) == "reversed"

    action, intent = stripe.sent(changed(PAYMENT, payment_method="pm_declined"))
    assert site.state(action) == "failed"
    stripe.tell(intent | {"status": "succeeded"})
    stripe.tell(intent)
    dispute = {"object": "dispute", "id": "du_1", "payment_intent": intent["id"], "amount": 25_000}
    stripe.tell(dispute | {"status": "needs_response"})
    stripe.tell(dispute | {"status": "lost", "amount": 1})
    assert site.state(action) == "delivered"
    stripe.tell(dispute | {"status": "lost"})
    with pytest.raises(NotAllowed, match="charge them again"):
        site.gate.retry(action, by="ana")
    stripe.tell(dispute | {"status": "won"})
    assert [one.code for one in site.box.events(action)[-2:]] == ["dispute_lost", "dispute_won"]

    action, debit = stripe.sent(PAYMENT)
    returned = {"payment_intent": debit["id"], "status": "lost", "reason": "insufficient_funds"}
    stripe.tell(dispute | returned)
    site.gate.retry(action, by="ana")

    _, hold = stripe.sent(changed(PAYMENT, hold=True))
    capture, _ = stripe.sent(Capture(payment=hold["id"], amount=25_000, currency="usd"))
    assert site.gate.report_reversal("partner", hold["id"], by="shop").id == capture.id

    action, hold = stripe.sent(changed(PAYMENT, hold=True))
    stripe.tell(hold | {"status": "canceled", "cancellation_reason": "automatic"})
    assert site.box.get(action).result.error == "hold_lapsed"


def test_a_mail_is_reversed_once_every_to_has_bounced(site, serve):
    def tell(type, to, secret=SECRET, **more):
        email_id, mail = list(resend.mails.items())[-1]
        tags = {tag["name"]: tag["value"] for tag in mail["tags"]}
        data = {"email_id": email_id, "to": [to], "tags": tags} | more
        body, now = json.dumps({"type": f"email.{type}", "data": data}), datetime.now(UTC)
        signed = {"id": "msg_1", "timestamp": str(int(now.timestamp()))}
        signed["signature"] = Svix(secret).sign("msg_1", now, body)
        resend_sdk.Webhooks.verify({"payload": body, "headers": signed, "webhook_secret": secret})
        headers = {f"svix-{name}": value for name, value in signed.items()}
        return client.post("/events/partner", content=body, headers=headers).status_code

    hard = {"bounce": {"type": "Permanent", "message": "no such user"}}
    with fake_resend.Provider() as resend:
        site.configure(
            destinations={"partner": resend.settings | {"events_secret": SECRET, "retry": []}}
        )
        client, action = serve().client(), site.propose(MAIL)
        resend.misbehave("lose_reply")
        site.drain()
        assert tell("sent", "bo@example.com", secret="whsec_b3RoZXI=") == 401
        assert site.state(action) == "unknown"
        for _ in range(2):
            tell("bounced", "ana@example.com", **hard)
            tell("bounced", "log@example.com", **hard)
            tell("bounced", "bo@example.com", bounce={"type": "Transient"})
            tell("complained", "bo@example.com")
        expected = ["unknown", "bounced", "delivered", "bounced", "reported", "reported"]
        assert site.history(action)[-6:] == expected
        tell("suppressed", "Bo <bo@example.com>")
        tell("delivered", "bo@example.com")
        assert site.state(action) == "reversed"

        site.gate.retry(action, by="ana")
        site.drain()
        site.gate.approve(site.box.get(action), by="bo")
        site.drain()
        tell("bounced", "ana@example.com", bounce={"type": "Transient", "subType": "MailboxFull"})
        assert site.history(action)[-1] == "bounced"
        for to, state in (("ana", "delivered"), ("log", "delivered"), ("bo", "reversed")):
            bounce = {"recipient": f"{to.title()} <{to}@EXAMPLE.com>", "by": "shop"}
            assert (
                site.gate.report_bounce("partner", list(resend.mails)[-1], **bounce).state == state
            )
        assert site.history(action)[-5:] == ["delivered", *["bounced"] * 3, "reversed"]


def looks_after(site, stripe, **duration):
    before = len(stripe.requests)
    with site.engine.begin() as connection:
        database.pass_time(connection, timedelta(**duration), [metadata.tables["outbox_watches"]])
    site.drain()
    return len(stripe.requests) - before


def test_without_events_a_refund_is_looked_at_again_for_five_weeks(site, serve, stripe):
    stripe.open(site, serve, events_secret=[])
    (sound, _), (returned, refund) = stripe.sent(), stripe.sent()
    stripe.sent(TRANSFER)
    assert [looks_after(site, stripe, minutes=40) for _ in range(3)] == [0, 2, 0]
    stripe.objects[refund["id"]].update(FAILED)
    assert [looks_after(site, stripe, days=days) for days in (20, 16, 99)] == [2, 1, 0]
    assert (site.state(sound), site.state(returned)) == ("delivered", "reversed")
    assert site.sql("SELECT * FROM outbox_watches") == []


@on_sqlite
@pytest.mark.parametrize("days", [1, 60])
def test_a_look_finds_what_no_event_told_however_long_no_relay_ran(site, serve, stripe, days):
    stripe.open(site, serve)
    action, refund = stripe.sent()
    stripe.objects[refund["id"]].update(FAILED)
    stripe.script.append(fake_stripe.error(500))
    assert (looks_after(site, stripe, days=days), site.state(action)) == (1, "delivered")
    assert (looks_after(site, stripe, hours=7), site.state(action)) == (1, "reversed")


@on_sqlite
def test_the_looks_go_on_while_a_refund_is_unfinished(site, serve, stripe):
    stripe.open(site, serve)
    action, refund = lost(site, stripe)
    site.sql("UPDATE outbox_actions SET due_at = NULL")  # as when lookups have given up
    assert [looks_after(site, stripe, days=30) for _ in range(2)] == [0, 0]
    stripe.tell(refund)
    stripe.objects[refund["id"]].update(status="requires_action")
    assert looks_after(site, stripe, days=36) == 1
    stripe.objects[refund["id"]].update(FAILED)
    assert (looks_after(site, stripe, days=2), site.state(action)) == (1, "reversed")


@on_sqlite
def test_doctor_says_how_late_failures_are_heard_of(site, serve, stripe):
    stripe.open(site, serve, events_secret=[])
    assert "refunds are looked at again" in site.cli("doctor").stdout
    stripe.open(site, serve)
    assert "takes its provider's events at" in site.cli("doctor").stdout


@on_sqlite
def test_a_pruned_refund_still_comes_to_a_person(site, serve, stripe):
    stripe.open(site, serve)
    (told, refund), (looked_at, other) = stripe.sent(), stripe.sent()
    site.config.write_text(site.config.read_text() + '\n[retention]\nactions = "1d"\n')
    pass_time(site, days=2)
    site.cli("prune")
    assert site.count("delivered") == 0
    stripe.objects[other["id"]].update(FAILED)
    assert (stripe.tell(refund), stripe.tell(refund | FAILED)) == (204, 204)
    assert looks_after(site, stripe, days=36) == 1
    assert (site.state(told), site.state(looked_at)) == ("reversed", "reversed")
