"""Salesforce, through its sObject Collections upsert with a collection of one.

The upsert of a single row has the id in its path, where `..` or an address that ends like a file's
name is misread. This one has it in the body.
"""

import base64
import json
import re
from collections.abc import Iterator
from functools import cached_property

from pydantic import Field, JsonValue

from outbox.payloads.crm import CrmUpsert
from outbox.plugins.destination import LiveAttempt
from outbox.plugins.outcomes import Delivered, MayHaveArrived, Outcome, Refused, TryLater
from outbox.text.environment import Secret
from outbox.text.validation import Name, Switch
from relay import http
from relay.destinations.over_http import OverHttp
from relay.http import oauth
from relay.http.urls import BaseUrl

_API_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]*")
# With these, a push could reach another record, or another object, than the one it names.
_NOT_FIELDS = ("id", "attributes")
_PASSING = ("UNABLE_TO_LOCK_ROW", "SERVER_UNAVAILABLE")
_OVER_LIMIT = "REQUEST_LIMIT_EXCEEDED"


class SalesforceDestination(OverHttp):
    payloads = (CrmUpsert,)

    url: BaseUrl  # the org's My Domain, for tokens and records alike
    api_version: str = Field(default="64.0", pattern=r"^[0-9]{2,3}\.0$")
    client_id: Name
    client_secret: Secret
    assignment_rules: Switch = False  # They can change a record's owner.

    def receiver(self) -> tuple[str, ...]:
        return (self.url, self.api_version, *["assignment_rules"] * self.assignment_rules)

    @cached_property
    def receiver_label(self) -> str:
        rules = ", whose assignment rules may change the owner" if self.assignment_rules else ""
        return super().receiver_label + rules

    def secrets(self) -> Iterator[str]:
        yield from super().secrets()
        yield self._basic()

    def objection(self, payload: CrmUpsert) -> str | None:
        for name in (payload.object, payload.id_field, *payload.fields):
            if not _API_NAME.fullmatch(name):
                return f"{name} isn't a Salesforce API name, such as Contact or Customer_Id__c"
        if payload.id_field.lower() in _NOT_FIELDS:
            return f"id_field: must be an external id field, not {payload.id_field}"
        for name, value in payload.fields.items():
            if name.lower() in _NOT_FIELDS:
                return f"fields.{name}: can't be set; object, id_field and id name the record"
            if isinstance(value, list | dict) and not _is_reference(value):
                return (
                    f'fields.{name}: must be one value, choices joined as "a;b", '
                    'or a related record as {"Its_External_Id__c": "7"}'
                )
        return None

    async def send(self, payload: CrmUpsert, attempt: LiveAttempt) -> Outcome:
        grant = oauth.grant(
            f"{self.url}/services/oauth2/token",
            {"grant_type": "client_credentials"},
            {"Authorization": f"Basic {self._basic()}"},
        )
        reply = await oauth.send_with_token(self._upsert(payload), grant, attempt)
        return reply if isinstance(reply, TryLater) else self.as_promised(reply, classify(reply))

    def _upsert(self, payload: CrmUpsert) -> http.Request:
        identity = {"attributes": {"type": payload.object}, payload.id_field: payload.id}
        collection = {"allOrNone": True, "records": [payload.fields | identity]}
        return http.Request(
            "PATCH",
            f"{self.url}/services/data/v{self.api_version}"
            f"/composite/sobjects/{payload.object}/{payload.id_field}",
            {
                "Content-Type": "application/json",
                "Accept": "application/json",
                # Left out, it means TRUE.
                "Sforce-Auto-Assign": "TRUE" if self.assignment_rules else "FALSE",
            },
            json.dumps(collection, ensure_ascii=False).encode(),
        )

    def _basic(self) -> str:
        return base64.b64encode(f"{self.client_id}:{self.client_secret.reveal()}".encode()).decode()


def _is_reference(value: JsonValue) -> bool:
    if not isinstance(value, dict) or len(value) != 1:
        return False
    [(name, id)] = value.items()
    return bool(_API_NAME.fullmatch(name)) and type(id) in (str, int)


def classify(reply: http.Reply) -> Outcome:
    match reply.status, reply.json:
        case 200, [{"success": True, "id": str(id), "errors": [], **rest}] if id:
            return Delivered(id, "created" if rest.get("created") is True else None)
        case 200, [
            {"success": False, "errors": [{"statusCode": str(code), "message": str(why)}, *_]}
        ]:
            return _passing(reply, code, why) or Refused(code, why)
        case status, _ if status < 300:
            return MayHaveArrived("unexpected_reply", f"{status} {reply.text}".strip())
        case 300, _:
            return Refused("DUPLICATE_EXTERNAL_ID", f"several records have this id: {reply.text}")
        case _, [{"errorCode": str(code), "message": str(why)}, *_]:
            return _passing(reply, code, why) or _whole_request(reply, code, why)
    return _whole_request(reply, f"http_{reply.status}", reply.text.strip() or None)


def _passing(reply: http.Reply, code: str, why: str) -> TryLater | None:
    """`TryLater` if the error is temporary. Only its code tells, since statuses vary."""
    if code == _OVER_LIMIT:
        return TryLater(code, why, retry_after=reply.retry_after, trouble="throttled")
    return http.not_taken(reply, code, why) if code in _PASSING else None


def _whole_request(reply: http.Reply, code: str, detail: str | None) -> Outcome:
    if reply.status == 410:  # The API version is retired, so every action would fail.
        return TryLater(code, detail, trouble="gone")
    # Its edge network answers 420 when it has no route to the org.
    return http.by_status(reply, code, detail, not_sent=(420,))
