"""The `[inbox]` table of `outbox.toml`."""

import ipaddress
import re
from datetime import timedelta
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, PositiveInt, model_validator

from outbox.config.links import Links
from outbox.text.durations import PositiveDuration
from outbox.text.environment import Secret
from outbox.text.validation import Model, Name, Size

_HOST = r"(?:[A-Za-z0-9_.-]+|\[[0-9A-Fa-f:.]+\])"
_ADDRESS = re.compile(rf"https?://{_HOST}(?::[0-9]{{1,5}})?(?:/[A-Za-z0-9_.~/-]*)?")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _address(url: str) -> str:
    if not _ADDRESS.fullmatch(url) or urlsplit(url).port == 0:
        raise ValueError('write an address with no query, such as "https://outbox.example.com"')
    return url


def _trusted(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme != "https" and not (
        parts.scheme == "http" and is_loopback(parts.hostname or "")
    ):
        raise ValueError("must be an https address, unless it is on this machine")
    return url


def _host_name(name: str) -> str:
    if not re.fullmatch(_HOST, name):
        raise ValueError('write a name alone, such as "outbox.internal"')
    return name.lower()


PublicUrl = Annotated[str, AfterValidator(_address), AfterValidator(lambda url: url.rstrip("/"))]
ProviderUrl = Annotated[str, AfterValidator(_trusted)]
Tenants = Annotated[tuple[Name, ...], Field(min_length=1)]


class Group(Model):
    """What membership of one of the provider's groups gives."""

    roles: tuple[Name, ...] = ()
    tenants: Tenants | None = None


class OidcSettings(Model):
    issuer: ProviderUrl
    client_id: Name
    client_secret: Secret | None = None
    scopes: tuple[Name, ...] = ("openid", "email", "profile")
    name_claim: Name = "email"
    groups_claim: Name = "groups"
    groups: dict[Name, Group] = Field(min_length=1)
    domains: tuple[Name, ...] = ()

    @model_validator(mode="after")
    def _suits_google(self) -> Self:
        if urlsplit(self.issuer).hostname != "accounts.google.com":
            return self
        if self.groups_claim == "groups" or "groups" in self.scopes:
            raise ValueError(
                'there is no groups claim or scope at Google; set groups_claim = "email", '
                "and list people's addresses as the groups"
            )
        if self.groups_claim == "email" and not self.domains:
            raise ValueError(
                "set `domains`, since a private Google account can have an address at your domain"
            )
        return self


class InboxSettings(Model):
    url: PublicUrl | None = None
    host: Name = "127.0.0.1"
    port: int = Field(default=8650, ge=0, le=65_535)
    other_hosts: tuple[Annotated[str, AfterValidator(_host_name)], ...] = ()
    session_lasts: PositiveDuration = timedelta(hours=12)
    link_lasts: PositiveDuration = timedelta(hours=1)
    access_lasts: PositiveDuration = timedelta(days=7)
    max_body_bytes: Size | None = None
    failures_per_minute: PositiveInt = 20
    oidc: OidcSettings | None = None
    links: Links = Links()

    @model_validator(mode="after")
    def _provider_can_call_back(self) -> Self:
        if self.oidc and not self.url:
            raise ValueError("set `url`, to which the OpenID Connect provider sends people back")
        return self

    @property
    def address(self) -> str:
        """What links begin with: `url`, or else where `outbox inbox` listens."""
        return self.url or local_address(self.host, self.port)


def without_secret(table: object) -> object:
    """The table without the OIDC secret, which only the inbox itself needs."""
    if not isinstance(table, dict) or not isinstance(table.get("oidc"), dict):
        return table
    return table | {"oidc": table["oidc"] | {"client_secret": None}}


def local_address(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
