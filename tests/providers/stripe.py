"""As much of Stripe as the destination uses: intents, refunds, transfers and idempotency keys."""

import re
import time
from dataclasses import dataclass
from functools import partial
from itertools import count
from urllib.parse import parse_qsl, urlsplit

from outbox import Refund
from tests.providers.http_api import reply
from tests.support.receiver import Answer, Receiver, drop, hang

API_KEY = "sk_test_notARealKeyOnlyForTheFake"
DAY = 24 * 3600
_PREFIXES = {"payment_intent": "pi", "refund": "re", "transfer": "tr"}


def error(status, type="invalid_request_error", headers=None, **fields):
    return reply(status, {"error": {"type": type, "message": "It failed.", **fields}}, headers)


def parameters_of(request):
    """The form or query, with `a[b]=c` as `{"a": {"b": "c"}}`."""
    parameters = {}
    for name, value in parse_qsl(request.body.decode() or urlsplit(request.path).query):
        if nested := re.fullmatch(r"(\w+)\[(.+)\]", name):
            parameters.setdefault(nested[1], {})[nested[2]] = value
        else:
            parameters[name] = value
    return parameters


@dataclass
class _KeyUse:
    call: tuple
    at: float
    answer: Answer | None  # None while the request runs


class Provider(Receiver):
    """The payment methods `pm_declined` and `pm_bank` are declined, and left `processing`."""

    payload = Refund(payment="pi_1", amount=25_000, currency="usd")
    secret_text = API_KEY
    dedupes = True
    offers_lookup = True

    def __init__(self):
        super().__init__()
        self.settings = {"type": "stripe", "url": self.url, "api_key": API_KEY}
        self.respond = self._respond
        self.accounts = {API_KEY: "acct_ours"}  # by key
        self.objects = {}
        self.effects = 0
        self.refund_status = "succeeded"
        self.before_post = []  # answers that the next POSTs get instead of running
        self.after_post = []  # what replaces the answers of the next POSTs that run
        self._keys = {}
        self._numbers = count(1)
        self._seconds_skipped = 0
        self.add("payment_intent", amount=100_000, currency="usd", amount_received=100_000)

    @property
    def posts(self):
        return [request for request in self.requests if request.method == "POST"]

    def add(self, kind, **fields):
        made = {"id": f"{_PREFIXES[kind]}_{next(self._numbers)}", "object": kind, "metadata": {}}
        made |= {"created": int(self._now())}
        made |= {} if kind == "transfer" else {"status": "succeeded"}
        self.objects[made["id"]] = made | fields
        return self.objects[made["id"]]

    def add_hold(self, amount=100_000, currency="usd"):
        fields = {"amount": amount, "currency": currency, "amount_received": 0}
        return self.add("payment_intent", status="requires_capture", **fields)

    def skip(self, seconds):
        self._seconds_skipped += seconds

    def misbehave(self, how):
        refusals = {
            "refuse": error(400, code="charge_disputed"),
            "throttle": error(429, code="rate_limit"),
            "deny_credentials": error(401, message=f"Invalid API Key provided: {API_KEY}"),
        }
        if how in refusals:
            self.before_post.append(refusals[how])
        else:
            nonsense = Answer(200, b"<html>Welcome</html>")
            spoilt = {"lose_reply": drop, "hang": hang, "talk_nonsense": nonsense}[how]
            self.after_post.append(lambda use: spoilt)

    def crash_after_acting(self, headers=None):
        """The next POST has its effect, and a 500 is what Stripe keeps for its key."""

        def crash(use):
            use.answer = error(500, "api_error", headers)
            return use.answer

        self.after_post.append(crash)

    def keep_running(self):
        """The next POST loses its connection and stays in flight. Returns what ends it."""
        endings = []

        def keep(use):
            endings.append(partial(setattr, use, "answer", use.answer))
            use.answer = None
            return drop

        self.after_post.append(keep)
        return lambda: endings.pop()()

    def _now(self):
        return time.time() + self._seconds_skipped

    def _respond(self, request):
        api_key = request.headers["Authorization"].removeprefix("Bearer ")
        if api_key not in self.accounts:
            return error(401)
        if request.path == "/v1/account":
            return self._account(api_key, request.headers["Stripe-Account"])
        path, parameters = urlsplit(request.path).path.split("/")[1:], parameters_of(request)
        if request.method == "GET":
            return self._get(path, parameters)
        if self.before_post:
            return self.before_post.pop(0)
        if "Idempotency-Key" not in request.headers:
            return self._post(path, parameters)
        account = request.headers["Stripe-Account"] or self.accounts[api_key]
        key = account, request.headers["Idempotency-Key"]
        if (use := self._keys.get(key)) and self._now() - use.at < DAY:
            return self._replay(use, (path, parameters))
        use = self._keys[key] = _KeyUse((path, parameters), self._now(), None)
        use.answer = self._post(path, parameters)
        return self.after_post.pop(0)(use) if self.after_post else use.answer

    def _account(self, api_key, acting_as):
        account = acting_as or self.accounts[api_key]
        if api_key.startswith("sk_"):
            return reply(200, {"id": account, "object": "account"})
        where = f" on account '{account}'" if account else ""
        return error(403, message=f"The key '{api_key}' lacks the permissions{where}.")

    def _replay(self, use, call):
        if use.answer is None:
            return error(409, code="idempotency_key_in_use")
        if use.call != call:
            return error(400, "idempotency_error")
        headers = use.answer.headers | {"Idempotent-Replayed": "true"}
        return Answer(use.answer.status, use.answer.body, headers)

    def _get(self, path, parameters):
        match path:
            case ["v1", collection]:
                return self._list(collection.removesuffix("s"), **parameters)
            case ["v1", collection, name] if self._has(collection.removesuffix("s"), name):
                return reply(200, self.objects[name])
        return error(404, code="resource_missing")

    def _has(self, kind, name):
        return self.objects.get(name, {}).get("object") == kind

    def _list(self, kind, limit="10", starting_after=None, created=None, **filters):
        found = [
            one
            for one in reversed(self.objects.values())
            if one["object"] == kind
            and one["created"] >= int((created or {}).get("gte", 0))
            and all(one.get(field) == value for field, value in filters.items())
        ]
        if starting_after:
            found = found[found.index(self.objects[starting_after]) + 1 :]
        size = min(int(limit), 100)
        page = {"object": "list", "url": f"/v1/{kind}s", "has_more": len(found) > size}
        return reply(200, page | {"data": found[:size]})

    def _post(self, path, parameters):
        match path:
            case ["v1", "payment_intents"]:
                return self._pay(**parameters)
            case ["v1", "payment_intents", name, "capture"] if self._has("payment_intent", name):
                return self._capture(self.objects[name], **parameters)
            case ["v1", "refunds"] if self._has("payment_intent", parameters["payment_intent"]):
                return self._refund(**parameters)
            case ["v1", "transfers"]:
                amount = int(parameters["amount"])
                return self._done(self.add("transfer", **parameters | {"amount": amount}))
        return error(404, code="resource_missing")

    def _pay(self, amount, payment_method, capture_method=None, **fields):
        kept = {name: fields[name] for name in ("currency", "customer", "metadata") & fields.keys()}
        intent = self.add("payment_intent", amount=int(amount), amount_received=0, **kept)
        if payment_method == "pm_declined":
            decline = {"code": "card_declined", "decline_code": "insufficient_funds"}
            intent["status"] = "requires_payment_method"
            intent["last_payment_error"] = {"type": "card_error", **decline}
            return error(402, "card_error", payment_intent=intent, **decline)
        if payment_method == "pm_bank":
            intent["status"] = "processing"
        elif capture_method == "manual":
            intent["status"] = "requires_capture"
        else:
            intent["amount_received"] = intent["amount"]
        return self._done(intent)

    def _capture(self, intent, amount_to_capture, metadata=()):
        if intent["status"] != "requires_capture":
            return error(400, code="payment_intent_unexpected_state")
        if int(amount_to_capture) > intent["amount"]:
            return error(400, code="amount_too_large")
        intent["metadata"] = intent["metadata"] | dict(metadata)
        intent.update(status="succeeded", amount_received=int(amount_to_capture))
        return self._done(intent)

    def _refund(self, payment_intent, amount, metadata=(), **options):
        intent = self.objects[payment_intent]
        refunded = sum(
            one["amount"]
            for one in self.objects.values()
            if one.get("payment_intent") == payment_intent and one["status"] != "failed"
        )
        if refunded + int(amount) > intent["amount_received"]:
            return error(400, code="amount_too_large")
        fields = {"amount": int(amount), "currency": intent["currency"], "metadata": dict(metadata)}
        return self._done(
            self.add("refund", payment_intent=payment_intent, status=self.refund_status, **fields)
        )

    def _done(self, made):
        self.effects += 1
        return reply(200, made)
