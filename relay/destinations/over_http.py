"""What the built-in destinations that speak HTTP have in common."""

import base64
import re
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import Annotated

from pydantic import Field

from outbox.payloads.web import HeaderName
from outbox.plugins.destination import Destination
from outbox.plugins.outcomes import MayHaveArrived, Outcome, Refused
from outbox.text.environment import Secret
from relay import http
from relay.http.urls import SHORTEST_TOKEN

SHORTEST_SECRET = 4
_TRANSPORT = re.compile(
    r"host|connection|keepalive|upgrade|expect|te|trailer|contentlength"
    r"|(transfer|content|accept)encoding"
)


class OverHttp(Destination):
    reports_departure = True

    not_sent_statuses: tuple[Annotated[int, Field(ge=300, le=599)], ...] = ()

    def as_promised(self, reply: http.Reply, outcome: Outcome) -> Outcome:
        """The reply's usual outcome, unless the operator vouches that its status has no effect."""
        if reply.status in self.not_sent_statuses and isinstance(outcome, MayHaveArrived | Refused):
            return http.not_taken(reply, outcome.code, outcome.detail)
        return outcome


class WithCredentials(OverHttp):
    """A destination whose receiver, or a gateway before it, may want a password or a header."""

    basic: Secret | None = None  # "user:password"
    secret_headers: dict[HeaderName, Secret] = Field(default_factory=dict)

    def credentials(self) -> dict[str, str]:
        headers = {name: secret.reveal() for name, secret in self.secret_headers.items()}
        if self.basic:
            pair = base64.b64encode(self.basic.reveal().encode()).decode()
            headers["Authorization"] = f"Basic {pair}"
        return headers

    def check_secrets(self) -> None:
        if self.basic and ":" not in self.basic.reveal():
            raise ValueError('basic: write "user:password", or "key:" if there is no password')
        check_printable(self.credentials(), self.secret_headers)

    def secrets(self) -> Iterator[str]:
        # A reply may quote the key without its scheme, or just the half of a pair that is secret.
        parts = [value.partition(" ")[2] for value in self.credentials().values()]
        if self.basic:
            user, _, password = self.basic.reveal().partition(":")
            # A plain user name is no secret, and striking it would spoil the ids that hold it.
            is_key = len(password) < SHORTEST_SECRET or len(user) >= SHORTEST_TOKEN
            parts += [user, password] if is_key else [password]
        yield from (part for part in parts if len(part) >= SHORTEST_SECRET)
        yield from super().secrets()


def check_printable(credentials: Mapping[str, str], secret_headers: Container[str]) -> None:
    """Refuse a secret that no header can carry, and name its setting."""
    for name, value in credentials.items():
        if not (value.isascii() and value.isprintable()):
            setting = f"secret_headers.{name}" if name in secret_headers else "token"
            raise ValueError(f"{setting}: must be printable ASCII, on one line")


def check_one_source(headers: Iterable[tuple[str, str]]) -> None:
    """Refuse a header that is the relay's, or set twice. Each comes after its setting's name."""
    sources: dict[str, str] = {}
    for setting, name in headers:
        plain = plain_name(name)
        if _TRANSPORT.fullmatch(plain):
            raise ValueError(f"{setting}: only the relay sets {name}")
        if plain in sources:
            raise ValueError(f"{setting}: {name} is already set by {sources[plain]}")
        sources[plain] = setting


def plain_name(name: str) -> str:
    """The name as a lenient server reads it: `Api_Key[]` is `apikey`."""
    return re.sub(r"(?<=\w)\[.*|[^a-z0-9]", "", name.lower())
