"""Mail through an SMTP server."""

import base64
import ssl
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, AnyHttpUrl, Field, PlainValidator, field_validator

from outbox.payloads.email import Email
from outbox.payloads.mail_headers import Mailbox, parse_mailbox
from outbox.payloads.mail_parts import flaw
from outbox.plugins.destination import Destination, LiveAttempt
from outbox.plugins.outcomes import Outcome, Refused
from outbox.text.environment import Secret
from relay import http
from relay.http import oauth
from relay.http.urls import SHORTEST_TOKEN, HttpUrl

_DEFAULT_PORTS = {"starttls": 587, "implicit": 465, "none": 25}
_MICROSOFT_SCOPE = "https://outlook.office365.com/.default"
_CLIENT = ("token_url", "client_id", "client_secret")
_OAUTH = (*_CLIENT, "refresh_token", "scope")


def _normalised(text: str) -> str:
    try:
        parts = urlsplit(text.strip())
        host, port = AnyHttpUrl(f"http://{parts.netloc}").host, parts.port
        is_whole = parts.scheme == "smtp" and parts.path in ("", "/") and not parts.query
    except ValueError:
        is_whole = False
    if not is_whole:
        raise ValueError('must be like smtp://mail.example.com:587; for smtps add tls = "implicit"')
    if "@" in parts.netloc:
        raise ValueError("must not hold a user name or password; set `username` and `password`")
    return f"smtp://{host}" if port is None else f"smtp://{host}:{port}"


class SmtpDestination(Destination):
    payloads = (Email,)
    reports_departure = True

    url: Annotated[str, AfterValidator(_normalised)]
    sender: Annotated[Mailbox, PlainValidator(parse_mailbox)] = Field(alias="from")
    tls: Literal["starttls", "implicit", "none"] = "starttls"
    ca_file: str | None = None
    username: Secret | None = None
    password: Secret | None = None
    token_url: HttpUrl | None = None
    client_id: str | None = None
    client_secret: Secret | None = None
    refresh_token: Secret | None = None
    scope: str | None = None

    @classmethod
    def for_tenant(cls, table: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
        # Only with its own `url` is a tenant kept from our secrets and from private networks.
        if "token_url" in own and "url" not in own:
            raise ValueError("token_url: a tenant that sets it must set `url` too")
        return super().for_tenant(table, own)

    @field_validator("ca_file", "username", "password", *_OAUTH, mode="before")
    @classmethod
    def _unset_if_empty(cls, value: object) -> object:
        return None if value == "" else value

    @field_validator("dedupe_window", mode="before")
    @classmethod
    def _never_dedupes(cls, window: Any) -> None:
        if window is not None:
            raise ValueError("can't be set for SMTP, where a repeat is a second mail")

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    @property
    def port(self) -> int:
        port = urlsplit(self.url).port
        return _DEFAULT_PORTS[self.tls] if port is None else port

    @property
    def takes_proxy(self) -> bool:
        return True

    def receiver(self) -> tuple[str, ...]:
        return (self.host, str(self.port), self.sender.address)

    def check_secrets(self) -> None:
        if any(getattr(self, name) for name in _OAUTH):
            self._check_oauth()
        elif bool(self.username) != bool(self.password):
            missing, given = ("password", "username") if self.username else ("username", "password")
            raise ValueError(f"{missing}: required, since `{given}` is set")
        if self.ca_file and not Path(self.ca_file).is_absolute():
            raise ValueError("ca_file: give its whole path, since relays start in any folder")
        try:
            self._tls_context()
        except OSError:
            raise ValueError("ca_file: must be a readable file of PEM certificates") from None

    def _check_oauth(self) -> None:
        if missing := [name for name in _CLIENT if not getattr(self, name)]:
            raise ValueError(f"{missing[0]}: required for a login by OAuth")
        if self.password:
            raise ValueError("password: can't be set beside `token_url`")
        url = urlsplit(self.token_url or "")
        if url.scheme != "https" and url.hostname not in ("localhost", "127.0.0.1", "::1"):
            raise ValueError("token_url: must start with https://")

    def objection(self, payload: Email) -> str | None:
        return flaw(payload)

    def secrets(self) -> Iterator[str]:
        yield from (one.reveal() for one in (self.client_secret, self.refresh_token) if one)
        if not (login := self._login()):
            return
        username, password = login
        yield password
        # As AUTH LOGIN and AUTH PLAIN send it.
        for sent in (password, f"\0{username}\0{password}"):
            yield base64.b64encode(sent.encode()).decode()
        # Some services' user names are tokens.
        if len(username) >= SHORTEST_TOKEN and "@" not in username:
            yield from (username, base64.b64encode(username.encode()).decode())

    async def send(self, payload: Email, attempt: LiveAttempt) -> Outcome:
        if problem := flaw(payload):
            return Refused("undeliverable", problem)
        # Every command loads this module, and only a relay needs the mail libraries.
        from relay.destinations.smtp.connection import Server
        from relay.destinations.smtp.message import compose
        from relay.destinations.smtp.oauth import submit_with_token
        from relay.destinations.smtp.transaction import Envelope, submit

        server = Server(
            host=self.host,
            port=self.port,
            tls=self._tls_context(),
            tls_is_implicit=self.tls == "implicit",
            login=self._login(),
            greet_as=self.sender.domain,
            guard=self.address_guard,
            proxy=self.proxies.for_url(self.url),
        )
        message_id = f"<{attempt.idempotency_key}@{self.sender.domain}>"
        message = compose(payload, self.sender, message_id, attempt.first_attempt_at)
        envelope = Envelope(
            self.sender.address, payload.to, payload.recipients, message_id, message
        )
        if grant := self._grant():
            username = self.username.reveal() if self.username else self.sender.address
            return await submit_with_token(envelope, server, username, grant, attempt)
        return await submit(envelope, server, attempt)

    def _grant(self) -> http.Request | None:
        if not (self.token_url and self.client_id and self.client_secret):
            return None
        form = {"client_id": self.client_id, "client_secret": self.client_secret.reveal()}
        if self.refresh_token:
            form |= {"grant_type": "refresh_token", "refresh_token": self.refresh_token.reveal()}
        else:
            form |= {"grant_type": "client_credentials", "scope": _MICROSOFT_SCOPE}
        return oauth.grant(self.token_url, form | ({"scope": self.scope} if self.scope else {}), {})

    def _login(self) -> tuple[str, str] | None:
        if self.username and self.password:
            return self.username.reveal(), self.password.reveal()
        return None

    def _tls_context(self) -> ssl.SSLContext | None:
        return None if self.tls == "none" else _trusting(self.ca_file)


@cache
def _trusting(ca_file: str | None) -> ssl.SSLContext:
    return ssl.create_default_context(cafile=ca_file)
