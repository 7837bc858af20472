"""The Django app. Add "outbox.django" to INSTALLED_APPS."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from outbox.client.sync_client import Outbox
    from outbox.django.clients import client

    box: Outbox

__all__ = ["box", "client"]

if not TYPE_CHECKING:  # Django imports this package before its settings and apps are ready.

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from outbox.django.clients import client

        return globals().setdefault(name, client() if name == "box" else client)
