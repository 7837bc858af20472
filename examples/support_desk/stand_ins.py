"""Just enough of Stripe, Resend, HubSpot and a webhook receiver, on this machine."""

import base64
import hmac
import json
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from aiohttp.web import Application, AppRunner, Request, Response, TCPSite, json_response


class StandIns:
    def __init__(self, *, lose_reply_about: str) -> None:
        self._unlucky_payment = lose_reply_about
        self._webhook_key = secrets.token_bytes(32)
        self.webhook_secret = "whsec_" + base64.b64encode(self._webhook_key).decode()
        self.refunds: dict[str, dict[str, Any]] = {}  # by idempotency key
        self.log: list[tuple[str, str]] = []  # who got what

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[str]:
        app = Application()
        app.router.add_get("/stripe/v1/payment_intents/{id}", self._payment)
        app.router.add_post("/stripe/v1/refunds", self._refund)
        app.router.add_post("/resend/emails", self._email)
        app.router.add_post("/hubspot/crm/objects/{version}/deals/batch/upsert", self._deal)
        app.router.add_post("/warehouse", self._webhook)
        runner = AppRunner(app)
        await runner.setup()
        try:
            await TCPSite(runner, "127.0.0.1", 0).start()
            yield f"http://127.0.0.1:{runner.addresses[0][1]}"
        finally:
            await runner.cleanup()

    def fail_refund(self, provider_id: str) -> tuple[bytes, dict[str, str]]:
        """Have the bank return a refund. Return the event that Stripe sends, and its headers."""
        [refund] = [one for one in self.refunds.values() if one["id"] == provider_id]
        refund |= {"status": "failed", "failure_reason": "expired_or_canceled_card"}
        self.log.append(("Stripe", f"the bank returns {provider_id}, so it sends a signed event"))
        event = {"type": "refund.failed", "livemode": False, "data": {"object": refund}}
        body, now = json.dumps(event).encode(), int(time.time())
        signature = hmac.digest(self.webhook_secret.encode(), b"%d.%b" % (now, body), "sha256")
        return body, {"Stripe-Signature": f"t={now},v1={signature.hex()}"}

    async def _payment(self, request: Request) -> Response:
        return json_response({"id": request.match_info["id"], "currency": "usd"})

    async def _refund(self, request: Request) -> Response:
        form, key = await request.post(), request.headers["Idempotency-Key"]
        payment, cents = str(form["payment_intent"]), int(str(form["amount"]))
        if key in self.refunds:
            self.log.append(("Stripe", "the same key again, so it only repeats its reply"))
            return json_response(self.refunds[key])
        refund = {"object": "refund", "status": "succeeded", "amount": cents, "currency": "usd"}
        self.refunds[key] = refund | {"id": f"re_{len(self.refunds) + 1}"}
        done = f"refund ${cents / 100:.2f} of {payment}"
        if payment == self._unlucky_payment and request.transport:
            request.transport.abort()
            done += ", but its reply is lost"
        self.log.append(("Stripe", done))
        return json_response(self.refunds[key])

    async def _email(self, request: Request) -> Response:
        mail = await request.json()
        self.log.append(("Resend", f'email to {", ".join(mail["to"])}: "{mail["subject"]}"'))
        return json_response({"id": secrets.token_hex(8)})

    async def _deal(self, request: Request) -> Response:
        [deal] = (await request.json())["inputs"]
        fields = ", ".join(f"{name} = {value}" for name, value in deal["properties"].items())
        self.log.append(("HubSpot", f"deal {deal['id']}: {fields}"))
        return json_response({"status": "COMPLETE", "results": [{"id": deal["id"]}]})

    async def _webhook(self, request: Request) -> Response:
        headers, event = request.headers, await request.json()
        signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.{await request.text()}"
        signature = base64.b64encode(hmac.digest(self._webhook_key, signed.encode(), "sha256"))
        if not hmac.compare_digest(headers["webhook-signature"].encode(), b"v1," + signature):
            return Response(status=401)
        order = event["data"]["order"]
        self.log.append(("Warehouse", f"signed webhook: {event['type']}, order {order}"))
        return Response(status=204)
