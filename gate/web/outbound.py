"""The inbox's own requests, to Slack and to the identity provider."""

from functools import cache

import httpx

from outbox.errors import ConfigError
from outbox.plugins.proxy import Proxies

_tls = cache(httpx.create_ssl_context)  # Reading the certificates takes longer than a request.


def transport_for(url: str, proxies: Proxies) -> httpx.HTTPTransport:
    """A transport that takes the installation's way to this URL. Raises `httpx.HTTPError`."""
    try:
        proxy = proxies.for_url(url)
    except (ConfigError, ValueError) as problem:
        raise httpx.ProxyError("the proxy or the URL is unusable") from problem
    through = httpx.Proxy(proxy.url, headers=proxy.headers) if proxy else None
    return httpx.HTTPTransport(verify=_tls(), proxy=through)
