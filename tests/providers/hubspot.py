"""HubSpot's batch upsert and its token endpoint."""

import re
from urllib.parse import parse_qsl

from outbox import CrmUpsert
from tests.providers.http_api import Api, reply

UPSERT = re.compile(r"/crm/(?:v3/objects|objects/2026-03)/([\w-]+)/batch/upsert")
OAUTH = {"client_id": "app-1", "client_secret": "the app's secret", "refresh_token": "na1-refresh"}
MOMENT = "2026-12-01T10:00:00.000Z"


def error(category, message):
    return {"status": "error", "category": category, "message": message, "correlationId": "c-1"}


def batch(results, **more):
    times = {"startedAt": MOMENT, "completedAt": MOMENT}
    return {"status": "COMPLETE", "results": results, **times, **more}


class Provider(Api):
    payload = CrmUpsert(object="contacts", id_field="customer_id", id="42", fields={"plan": "pro"})
    secret_text = "pat-for-a-private-app"
    dedupes = False

    def __init__(self):
        super().__init__()
        self.settings = {"type": "hubspot", "url": self.url, "token": self.secret_text}
        self.records = {}
        self.issued, self.valid, self.lifetime = [], {self.secret_text}, 1800
        self.instead_of_token = []
        self.accounts = {}  # by token, where it is not the usual one

    def use_oauth(self):
        self.settings = {"type": "hubspot", "url": self.url, **OAUTH}

    def refusals(self):
        limit = {"message": "Too many", "errorType": "RATE_LIMIT"}
        return {
            "refuse": reply(400, error("VALIDATION_ERROR", "Property values were not valid")),
            "throttle": reply(
                429,
                limit | {"policyName": "TEN_SECONDLY_ROLLING"},
                {"X-HubSpot-RateLimit-Interval-Milliseconds": 100},
            ),
            "deny_credentials": self.unauthorised(self.secret_text),
        }

    def unauthorised(self, token):
        return reply(401, error("INVALID_AUTHENTICATION", f"{token} isn't valid"))

    def route(self, request):
        if re.fullmatch(r"/oauth/(v1|v3|2026-03)/token", request.path):
            return self.instead_of_token.pop(0) if self.instead_of_token else self._issue(request)
        is_about_account = re.fullmatch(r"/account-info/(v3|2026-03)/details", request.path)
        if self.instead and not is_about_account:
            return self.instead.pop(0)
        if (token := request.headers["Authorization"].removeprefix("Bearer ")) not in self.valid:
            return self.unauthorised(token)
        if is_about_account:
            return reply(200, {"portalId": self.accounts.get(token, 12345678)})
        if request.method != "POST" or not (path := UPSERT.fullmatch(request.path)):
            return reply(404, {})
        inputs = request.json["inputs"]
        if any(one["idProperty"] not in ("customer_id", "email") for one in inputs):
            return reply(400, error("VALIDATION_ERROR", "That property isn't unique"))
        return self.acted(reply(200, batch([self._upsert(path[1], one) for one in inputs])))

    def _issue(self, request):
        if dict(parse_qsl(request.body.decode())) != {"grant_type": "refresh_token", **OAUTH}:
            why = f"can't use {request.body.decode()}"
            return reply(400, {"status": "BAD_REFRESH_TOKEN", "error_description": why})
        self.issued.append(token := f"access-token_{len(self.issued) + 1}")
        self.valid.add(token)
        issued = {"access_token": token, "token_type": "bearer", "expires_in": self.lifetime}
        return reply(200, issued | {"refresh_token": OAUTH["refresh_token"]})

    def _upsert(self, object, one):
        is_new = (key := (object, one["idProperty"], one["id"].lower())) not in self.records
        self.records.setdefault(key, {}).update(one["properties"])
        return {
            "id": str(101 + list(self.records).index(key)),
            "new": is_new,
            "properties": self.records[key],
            "createdAt": MOMENT,
            "updatedAt": MOMENT,
        }
