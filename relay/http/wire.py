"""A request as the bytes of HTTP/1.1. No text in it can become a line of its own."""

import re
from collections.abc import Mapping
from functools import lru_cache

from yarl import URL

from relay.http import Request

_TOKEN = re.compile(r"[!#$%&'*+.^_`|~0-9A-Za-z-]+")
_TARGET = re.compile(r"[!-~]+")
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")
_USUAL_HEADERS = {"User-Agent": "gated-outbox", "Accept": "*/*", "Accept-Encoding": "identity"}
# Only the true length may say where the request ends.
_FRAMING = ("content-length", "transfer-encoding")
_USUALLY_EMPTY = ("GET", "HEAD", "OPTIONS", "TRACE")


def on_the_wire(request: Request, url: URL, *, for_proxy: bool = False) -> bytes:
    """The request's bytes. Raises ValueError, which quotes nothing, if HTTP can't carry it."""
    headers, body = request.headers, request.body
    start, names = _opening(request.method, url, tuple(headers), bool(body), for_proxy)
    if _CONTROL.search("".join(headers.values())):
        raise ValueError("a header holds a control character")
    lines = "".join([f"{name}: {headers[name]}\r\n" for name in names])
    if body or request.method not in _USUALLY_EMPTY:
        lines += f"Content-Length: {len(body or b'')}\r\n"
    return f"{start}{lines}\r\n".encode() + (body or b"")


def tunnel_request(url: URL, headers: Mapping[str, str]) -> bytes:
    """The request that asks a proxy for a tunnel to the URL's host."""
    target = f"{url.host_subcomponent}:{url.port}"
    lines = "".join(f"{name}: {value}\r\n" for name, value in {"Host": target, **headers}.items())
    return f"CONNECT {target} HTTP/1.1\r\n{lines}\r\n".encode()


@lru_cache(maxsize=1024)
def _opening(
    method: str, url: URL, names: tuple[str, ...], has_body: bool, for_proxy: bool
) -> tuple[str, tuple[str, ...]]:
    """The lines that like requests share, and the names of the headers that are still to come."""
    target, host = url.raw_path_qs, url.host_port_subcomponent or ""
    if not all(map(_TOKEN.fullmatch, (method, *names))):
        raise ValueError("a method or a header's name holds a character that HTTP forbids")
    if not _TARGET.fullmatch(host + target):
        raise ValueError("the URL isn't percent-encoded")
    if for_proxy:
        target = f"{url.scheme}://{host}{target}"
    usual = {"Host": host, **_USUAL_HEADERS}
    if has_body:
        usual["Content-Type"] = "application/octet-stream"
    given = {name.lower() for name in names}
    lines = (f"{name}: {value}\r\n" for name, value in usual.items() if name.lower() not in given)
    kept = tuple(name for name in names if name.lower() not in _FRAMING)
    return f"{method} {target} HTTP/1.1\r\n{''.join(lines)}", kept
