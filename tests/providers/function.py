"""A user's own function, and the service that it calls."""

from outbox import Delivered, Refused, TryLater, Webhook, sender
from tests.providers import webhook
from tests.support.plugins import isolated_plugins


async def send(payload, attempt):
    reply = await attempt.http().post(
        attempt.url,
        json={"type": payload.event},
        headers={"Authorization": f"Bearer {attempt.secret}"},
    )
    if trouble := {401: "credentials", 429: "throttled"}.get(reply.status_code):
        return TryLater(f"http_{reply.status_code}", reply.text, trouble=trouble)
    if reply.is_redirect:
        return Refused("moved")
    reply.raise_for_status()
    return Delivered()


class Provider(webhook.Provider):
    def __init__(self):
        super().__init__()
        self.settings |= {"type": "own"}
        self._plugins = isolated_plugins()

    def __enter__(self):
        self._plugins.__enter__()
        sender("own", Webhook)(send)
        return super().__enter__()

    def __exit__(self, *error):
        super().__exit__(*error)
        self._plugins.__exit__(*error)
