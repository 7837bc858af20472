"""An orders API that follows the IETF's draft on `Idempotency-Key`, and the base of JSON fakes."""

import asyncio
import json
import re

from outbox import HttpRequest
from tests.support.attempts import attempt_at
from tests.support.inside.destinations import Claim, connection_pool, dispatch
from tests.support.inside.plugins import Destinations
from tests.support.receiver import Answer, Receiver, drop, hang


def reply(status, content, headers=None):
    headers = {"Content-Type": "application/json", **(headers or {})}
    return Answer(status, json.dumps(content).encode(), headers)


def on_one_relay(steps):
    async def run():
        async with connection_pool():
            return await steps

    return asyncio.run(run())


class Api(Receiver):
    """`instead` answers the next requests that carry an action, which then have no effect.
    `after` replaces the replies to the next that do have one."""

    def __init__(self):
        super().__init__()
        self.respond = self.route
        self.effects = 0
        self.instead, self.after = [], []

    def misbehave(self, how):
        spoilt = {"lose_reply": drop, "hang": hang, "talk_nonsense": Answer(200, b"<html>Hello")}
        if how in spoilt:
            self.after.append(spoilt[how])
        else:
            self.instead.append(self.refusals()[how])

    def acted(self, answer):
        self.effects += 1
        return self.after.pop(0) if self.after else answer

    def destination(self, **changes):
        """Built afresh each time, as a tenant's is. None leaves a setting out."""
        table = {
            name: value for name, value in (self.settings | changes).items() if value is not None
        }
        return Destinations({"api": table})["api"]

    async def attempt(self, payload=None, seconds=60, **changes):
        attempt = attempt_at(self.destination(timeout=f"{seconds}s", **changes), seconds)
        return await dispatch(Claim("claim", "", 0, payload or self.payload, attempt, None))

    def send(self, payload=None, **changes):
        """How one attempt ends, with no database."""
        return on_one_relay(self.attempt(payload, **changes))


class Provider(Api):
    payload = HttpRequest(path="/orders", body={"sku": "A-1"})
    secret_text = "key-of-the-orders-api"
    dedupes = True

    def __init__(self):
        super().__init__()
        self.settings = {
            "type": "http",
            "url": f"{self.url}/v1",
            "token": self.secret_text,
            "id_from": "body.order.id",
            "dedupe_window": "1h",
        }
        self.keys = {}

    def refusals(self):
        return {
            "refuse": reply(422, {"error": "no such sku"}),
            "throttle": reply(429, {}, {"Retry-After": 1}),
            "deny_credentials": reply(401, {"error": f"{self.secret_text} is wrong"}),
        }

    def route(self, request):
        if self.instead:
            return self.instead.pop(0)
        if request.headers["Authorization"] != f"Bearer {self.secret_text}":
            return reply(401, {})
        if (request.method, request.path) != ("POST", "/v1/orders"):
            return reply(404, {})
        if not re.fullmatch(r'"[^"]+"', key := request.headers.get("Idempotency-Key", "")):
            return reply(400, {"title": "Idempotency-Key must be a quoted string"})
        if key in self.keys:
            body, answer = self.keys[key]
            return answer if body == request.body else reply(422, {"title": "the key is used"})
        answer = reply(201, {"order": {"id": self.effects + 1}})
        self.keys[key] = request.body, answer
        return self.acted(answer)
