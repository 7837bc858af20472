"""The inbox as users mount it."""

import os

from starlette.types import Receive, Scope, Send

from gate.gate import Gate
from gate.web.app import build_app
from gate.web.auth.credentials import Identify
from outbox.config.loader import Config


class Inbox:
    """The pages and the HTTP API. Serve it as it is, or mount it under any path of your own app.

    With `identify`, your app's sign-in is the only way to the pages. It is called for each one with
    your app's request, and returns the person with all their roles and tenants, or None to refuse.
    For every tenant, it has to say `tenants=None`.
    """

    def __init__(
        self,
        config: Config | str | os.PathLike[str] | None = None,
        *,
        identify: Identify | None = None,
    ) -> None:
        self._gate = Gate(config)
        self._app = build_app(self._gate, identify=identify)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)

    def close(self) -> None:
        """Close its connections. A mounted application isn't told when its host stops."""
        self._gate.close()
