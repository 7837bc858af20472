"""Which outbound proxy a request goes through: its destination's, the file's or the system's."""

import base64
import os
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network
from typing import Annotated, Literal
from urllib.parse import unquote, urlsplit

from pydantic import BeforeValidator

from outbox.errors import ConfigError
from outbox.text.environment import Secret, expand, require_variables

_PORTS = {"http": 80, "https": 443}
_FORM = 'must be like "http://user:password@host:3128", with signs in the password percent-encoded'


def _text_or_false(value: object) -> object:
    if value is False or (isinstance(value, str) and value.strip()):
        return value
    raise ValueError("must be the proxy's URL, or false for none")


# A secret, since it can hold a password. None leaves the choice to the next wider setting.
ProxySetting = Annotated[Secret | Literal[False] | None, BeforeValidator(_text_or_false)]


@dataclass(frozen=True, slots=True)
class Proxy:
    url: str  # without the credentials
    source: str  # the setting or variable that names it
    login: tuple[str, str] | None = field(repr=False)

    @classmethod
    def parse(cls, text: str, source: str) -> "Proxy":
        """Raises `ConfigError`, which never quotes the text."""
        with suppress(ValueError):
            parts = urlsplit(text if "://" in text else f"http://{text}")
            address = parts.netloc.rpartition("@")[2]
            is_bare = not (parts.path.strip("/") or parts.query or parts.fragment)
            is_host = parts.hostname and address.isascii() and " " not in address
            if parts.scheme in _PORTS and is_host and parts.port != 0 and is_bare:
                login = unquote(parts.username or ""), unquote(parts.password or "")
                return cls(f"{parts.scheme}://{address}", source, login if any(login) else None)
        raise ConfigError(f"{source}: {_FORM}")

    @property
    def headers(self) -> dict[str, str]:
        if not self.login:
            return {}
        pair = base64.b64encode(":".join(self.login).encode()).decode()
        return {"Proxy-Authorization": f"Basic {pair}"}


@dataclass(frozen=True, slots=True)
class Proxies:
    """The settings that choose a proxy. Variables are read only by a process that connects."""

    installation: Secret | Literal[False] | None = None
    own: Secret | Literal[False] | None = None  # a destination's

    def written(self, where: str = "proxy") -> Proxy | None:
        """The proxy that the configuration names. Raises `ConfigError`."""
        if not (setting := self.installation if self.own is None else self.own):
            return None
        require_variables(setting.reveal(), where)
        return Proxy.parse(expand(setting.reveal()).strip(), where)

    def offered(self, scheme: str) -> Proxy | None:
        """The proxy for hosts that aren't exempt. Raises `ConfigError`."""
        # The environment's is meant for the web, and seldom tunnels to a mail server's port.
        if self.own is not None or self.installation is not None or scheme not in _PORTS:
            return self.written()
        name, value = _variable(f"{scheme}_proxy", "all_proxy")
        return Proxy.parse(value, name) if value else None

    def for_url(self, url: str) -> Proxy | None:
        """Raises `ConfigError`."""
        parts = urlsplit(url)
        host, port = parts.hostname or "", parts.port or _PORTS.get(parts.scheme)
        if self.own is None and (is_loopback(host) or _is_exempt(host, port)):
            return None
        return self.offered(parts.scheme)


def is_loopback(host: str) -> bool:
    """Whether the host is this machine, which to a proxy would mean the proxy's own."""
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return f".{host}".endswith(".localhost")


def _variable(*names: str) -> tuple[str, str]:
    """The first that is set, and its value. Lower case wins, as it does for curl."""
    spellings = (spelling for name in names for spelling in (name, name.upper()))
    values = ((name, os.environ.get(name, "").strip()) for name in spellings)
    return next((pair for pair in values if pair[1]), ("", ""))


def _is_exempt(host: str, port: int | None) -> bool:
    """Whether NO_PROXY has the host. Python's own reading of it knows no networks."""
    for entry in _variable("no_proxy")[1].lower().replace(",", " ").split():
        with suppress(ValueError):
            if ip_address(host) in ip_network(entry.strip("[]"), strict=False):
                return True
        domain = entry.removesuffix(f":{port}").lstrip("*.")
        if entry == "*" or f".{host}".endswith(f".{domain}"):
            return True
    return False
