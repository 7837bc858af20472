"""What holds for every request, whichever route it is for."""

import ipaddress
import re
from urllib.parse import urlsplit

from fastapi import HTTPException
from fastapi.responses import PlainTextResponse
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from outbox.config.inbox import InboxSettings

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; frame-src 'self'; form-action 'self'; "
    "base-uri 'none'; frame-ancestors 'none'"
)
_UNLESS_SET = {
    "X-Content-Type-Options": "nosniff",
    # With "no-referrer", browsers would hide the origin of our own forms.
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+))(?::[0-9]{1,5})?")
_WRONG_HOST = (
    "The inbox doesn't answer to this host name. "
    "Name it in `url` or `other_hosts`, under [inbox] in outbox.toml.\n"
)


class Perimeter:
    """Checks the host and the body's size, and adds the security headers."""

    def __init__(self, app: ASGIApp, settings: InboxSettings, max_body_bytes: int) -> None:
        self.app = app
        self._public = urlsplit(settings.url or "")
        self._names = {"localhost", self._public.hostname, settings.host, *settings.other_hosts}
        self._max_body_bytes = max_body_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        host = Headers(scope=scope).get("host", "").lower()
        scope, app = self._as_the_browser_sees_it(scope, host), self.app
        if not self._answers_to(host) and scope["path"] != f"{scope['root_path']}/healthz":
            app = PlainTextResponse(_WRONG_HOST, 421)
        return await app(scope, self._limited(scope, receive), _with_headers(send))

    def _answers_to(self, host: str) -> bool:
        """Accept our own host names and any IP address, since DNS rebinding needs a name."""
        if not (parts := _HOST.fullmatch(host)):
            return False
        try:
            return bool(ipaddress.ip_address(parts[1] or parts[2]))
        except ValueError:
            return parts[2] in self._names

    def _as_the_browser_sees_it(self, scope: Scope, host: str) -> Scope:
        """Restore the scheme and the root path, which a proxy may have changed."""
        root, path = (scope.get("root_path") or self._public.path).rstrip("/"), scope["path"]
        if not f"{path}/".startswith(f"{root}/"):
            path = root + path
        is_public = self._public.scheme == "https" and host == self._public.netloc.lower()
        scheme = "https" if is_public else scope.get("scheme", "http")
        # A copy without the host application's routes and state, which names would resolve to.
        ours = {name: value for name, value in scope.items() if name != "router"}
        return ours | {
            "root_path": root,
            "app_root_path": root,
            "path": path,
            "scheme": scheme,
            "state": {"principal": None, "csrf": "", "hosts_scope": scope},
        }

    def _limited(self, scope: Scope, receive: Receive) -> Receive:
        declared, received = Headers(scope=scope).get("content-length", ""), 0

        def check(size: int) -> None:
            if size > self._max_body_bytes:
                limit = f"{self._max_body_bytes:,} bytes (`max_body_bytes` under [inbox])"
                raise HTTPException(413, f"the request's body is larger than {limit}")

        async def receive_within_limit() -> Message:
            nonlocal received
            check(int(declared[:20]) if declared.isdecimal() else 0)
            message = await receive()
            check(received := received + len(message.get("body", b"")))
            return message

        return receive_within_limit


def _with_headers(send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            if "content-security-policy" not in headers:
                headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
                headers["X-Frame-Options"] = "DENY"
            if "etag" in headers:  # a static file
                headers.setdefault("Cache-Control", "no-cache")
            for name, value in _UNLESS_SET.items():
                headers.setdefault(name, value)
        await send(message)

    return send_with_headers
