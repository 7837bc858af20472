"""Any JSON or form API, below the operator's URL and with the operator's credentials."""

import json
import re
import uuid
from collections.abc import Iterator
from typing import Any, Literal, Self
from urllib.parse import quote, urlencode

from pydantic import Field, model_validator

from outbox.payloads.web import HeaderName, HeaderValue, HttpRequest
from outbox.plugins.destination import LiveAttempt
from outbox.plugins.outcomes import Delivered, MayHaveArrived, Outcome, Refused
from outbox.text.environment import Secret
from outbox.text.validation import Name
from relay import http
from relay.destinations.over_http import WithCredentials, check_one_source, plain_name
from relay.http.urls import BaseUrl, private_parts

_LONGEST_URL = 8000
# These are matched without case or signs, since servers drop or change both.
_STEERING = re.compile(
    r"(proxy)?authorization|proxy|cookie|contenttype|x?forwarded.*|x(original|rewrite|envoy).*"
    r"|x(http)?method|xhost|.*override"
)
_STEERING_PARAMETER = re.compile(
    r"x?(httpmethod|(http)?methodoverride|apikey|(access|oauth)token|idempotencykey)"
)


class HttpDestination(WithCredentials):
    payloads = (HttpRequest,)

    url: BaseUrl
    account: Name | None = None  # for when only the credentials tell whose account it is
    token: Secret | None = None
    headers: dict[HeaderName, HeaderValue] = Field(default_factory=dict)
    allowed_headers: tuple[HeaderName, ...] = ()
    idempotency_header: HeaderName = "Idempotency-Key"
    idempotency_format: Literal["quoted", "bare", "uuid"] | None = None
    id_from: str | None = Field(default=None, pattern=r"^(body(\.[^.]+)+|header\.[\w-]+)$")

    @model_validator(mode="after")
    def _each_header_has_one_source(self) -> Self:
        for name in self.allowed_headers:
            if _STEERING.fullmatch(plain_name(name)):
                raise ValueError(f"allowed_headers: {name} would let an agent steer the request")
        for name in self.headers:
            if plain_name(name) in ("authorization", "cookie"):
                raise ValueError(f"headers: {name} belongs in secret_headers")
        agents = (("allowed_headers", name) for name in self.allowed_headers)
        check_one_source((*self._own_headers(), *agents))
        return self

    def _own_headers(self) -> Iterator[tuple[str, str]]:
        """Each header that the operator sets, after the setting that it comes from."""
        yield from ((name, "Authorization") for name in ("token", "basic") if getattr(self, name))
        yield "idempotency_header", self.idempotency_header
        yield from (("secret_headers", name) for name in self.secret_headers)
        yield from (("headers", name) for name in self.headers)

    def receiver(self) -> tuple[str, ...]:
        # Headers choose versions and accounts. A key that is spelt anew wouldn't be recognised.
        headers = sorted(f"{name.lower()}: {value}" for name, value in self.headers.items())
        key = (self.idempotency_header.lower(), self._key_format)
        return (self.url, self.account or "", *key, *headers)

    def secrets(self) -> Iterator[str]:
        yield from super().secrets()
        yield from private_parts(self.url)

    def objection(self, payload: HttpRequest) -> str | None:
        allowed = {name.lower() for name in self.allowed_headers}
        for name in payload.headers:
            if name.lower() not in allowed:
                return f"headers: {name} isn't among this destination's allowed_headers"
        own = {plain_name(name).removeprefix("x") for _, name in self._own_headers()}
        # Many servers read parameters from the query and the body alike.
        for place in ("query", "form", "body"):
            parameters = getattr(payload, place)
            for name in parameters if isinstance(parameters, dict) else ():
                if _steers(name) or (
                    place == "query" and plain_name(name).removeprefix("x") in own
                ):
                    return f"{place}: {name[:80]!r} could replace the method, credentials or key"
        if len(self._url_for(payload)) > _LONGEST_URL:
            return f"the URL would be longer than {_LONGEST_URL:,} characters"
        return None

    async def send(self, payload: HttpRequest, attempt: LiveAttempt) -> Outcome:
        # The operator may have withdrawn a header since triage.
        if objection := self.objection(payload):
            return Refused("undeliverable", objection)
        content_type, body = _content(payload)
        headers = {
            name.lower(): (name, value)
            for source in (content_type, payload.headers, self.headers, self.credentials())
            for name, value in source.items()
        }
        request = http.Request(
            payload.method,
            self._url_for(payload),
            dict(headers.values()) | {self.idempotency_header: self._key(attempt)},
            body,
            max_reply_bytes=1024 * 1024 if self._reads_body else 64 * 1024,
            max_body_seconds=None if self._reads_body else 0.25,
        )
        reply = await http.send(request, attempt)
        return self.as_promised(reply, self.classify(reply))

    def classify(self, reply: http.Reply) -> Outcome:
        code, detail = f"http_{reply.status}", reply.text.strip() or None
        if 200 <= reply.status < 300 and reply.status != 207:
            id = self.id_from and _id_in(reply, self.id_from)
            if not self.id_from and _reports_failure(reply):
                return MayHaveArrived("reported_failure", detail)
            if id or not self.id_from or reply.status == 204:
                return Delivered(id)
            why = f"{reply.status}, with no id at {self.id_from}: {detail or 'no body'}"
            return MayHaveArrived("unexpected_reply", why)
        if reply.status == 409 and self.dedupe_window:
            # An API that knows keys says so while an earlier request with this one is running.
            return http.in_doubt(reply, code, detail)
        return http.by_status(reply, code, detail)

    def _url_for(self, payload: HttpRequest) -> str:
        query = urlencode(payload.query, doseq=True, quote_via=quote)
        return self.url + quote(payload.path, safe="/:,=$'()") + (query and f"?{query}")

    def credentials(self) -> dict[str, str]:
        bearer = {"Authorization": f"Bearer {self.token.reveal()}"} if self.token else {}
        return super().credentials() | bearer

    def _key(self, attempt: LiveAttempt) -> str:
        key = attempt.idempotency_key
        if self._key_format == "uuid":
            return str(uuid.UUID(key[:32], version=4))
        return f'"{key}"' if self._key_format == "quoted" else key

    @property
    def _key_format(self) -> str:
        is_ietf = self.idempotency_header.lower() == "idempotency-key"
        return self.idempotency_format or ("quoted" if is_ietf else "bare")

    @property
    def _reads_body(self) -> bool:
        return (self.id_from or "").startswith("body")


def _steers(parameter: str) -> bool:
    plain = plain_name(parameter)
    # `method` is an everyday name. `_method` isn't, and PHP reads `.method` as that.
    if plain == "method":
        return not parameter[0].isalpha()
    return bool(_STEERING_PARAMETER.fullmatch(plain))


def _content(payload: HttpRequest) -> tuple[dict[str, str], bytes | None]:
    if payload.form is not None:
        form = urlencode(payload.form, doseq=True)
        return {"Content-Type": "application/x-www-form-urlencoded"}, form.encode()
    if payload.body is not None:
        text = json.dumps(payload.body, separators=(",", ":"), ensure_ascii=False)
        return {"Content-Type": "application/json"}, text.encode()
    return {}, None


def _reports_failure(reply: http.Reply) -> bool:
    """Whether the body of a 2xx says, in a usual way, that the call failed, perhaps midway."""
    match reply.json:
        case {"ok": False} | {"success": False} | {"errors": [_, *_], "data": None}:
            return True
    return False


def _id_in(reply: http.Reply, place: str) -> str | None:
    part, *steps = place.split(".")
    if part == "header":
        return reply.headers.get(steps[0])
    found: Any = reply.json
    for step in steps:
        if isinstance(found, list):
            found = {str(position): member for position, member in enumerate(found)}
        found = found.get(step) if isinstance(found, dict) else None
    return str(found) if type(found) in (str, int) else None
