"""The check of outbound proxies: what the environment decides, and what goes round a proxy."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from outbox.errors import ConfigError
from outbox.plugins.destination import Destination
from outbox.plugins.proxy import Proxies, is_loopback
from relay.doctor.finding import Finding

_CHOOSE = "Set `proxy` to a URL or to false, so that every process takes the same way."
ANY_HOST = "https://any.invalid"  # stands for a URL that only a tenant or a function knows


def examine_destination(name: str, destination: Destination) -> Iterator[Finding]:
    where, proxies = f"destinations.{name}", destination.proxies
    url = getattr(destination, "url", None) or ANY_HOST
    if token_url := getattr(destination, "token_url", None):
        yield from examine_route(f"{where}.token_url", token_url, proxies)
    # Mail takes only a proxy that the configuration names.
    if destination.takes_proxy and (url.startswith("http") or proxies.written()):
        yield from examine_route(where, url, proxies)
        return
    try:
        proxy = proxies.offered("https")
    except ConfigError:
        return  # It isn't used here.
    if proxy and not is_loopback(urlsplit(url).hostname or ""):
        message = f"{where} makes its own connections, and isn't sent through {proxy.url}"
        advice = "See that it reaches its receiver. If it needs no proxy, give it `proxy = false`."
        yield Finding("warning", "proxy", message, _CHOOSE if destination.takes_proxy else advice)


def examine_route(where: str, url: str, proxies: Proxies) -> Iterator[Finding]:
    parts = urlsplit(url)
    if is_loopback(parts.hostname or ""):
        return
    try:
        proxy = proxies.for_url(url)
    except ConfigError as problem:
        yield Finding("error", "proxy", f"{where}: {problem}", _CHOOSE)
        return
    if proxy and proxy.source != "proxy":
        message = f"{where} goes through {proxy.url}, because {proxy.source} is set"
        yield Finding("warning", "proxy", message, _CHOOSE)
    elif not proxy and proxies.own is None and proxies.installation:
        message = f"{where} doesn't go through `proxy`, because NO_PROXY has its host"
        yield Finding("warning", "proxy", message, "Set `proxy` in its table, or change NO_PROXY.")
