"""Clients on Django's database."""

from typing import TypedDict, Unpack

from django.apps import apps

from outbox.client.sync_client import Outbox
from outbox.django.engines import following_settings
from outbox.errors import ConfigError


class ClientOptions(TypedDict, total=False):
    agent: str
    tenant: str | None
    schema: str | None
    max_payload_bytes: int


def client(**options: Unpack[ClientOptions]) -> Outbox:
    """An `Outbox` on the database in Django's settings. All of them share one pool."""
    if not apps.is_installed("outbox.django"):
        raise ConfigError('add "outbox.django" to INSTALLED_APPS')
    return Outbox(following_settings(), **options)
