"""What happens when Django loads the app."""

from django.apps import AppConfig
from django.db import connections
from django.db.backends.signals import connection_created
from django.db.models.signals import pre_migrate

from outbox.django import atomic_blocks, databases, orm, tables, testing
from outbox.django.django_host import DjangoHost
from outbox.store.connections import host
from outbox.system import user_calls


class OutboxConfig(AppConfig):
    name = "outbox.django"
    label = "gated_outbox"
    verbose_name = "Gated Outbox"

    def ready(self) -> None:
        if isinstance(host.current, DjangoHost):  # A test may load the apps again.
            return
        connection = connections[databases.alias()]
        if connection.vendor == "sqlite":
            # Otherwise an `atomic` block that reads, then writes, fails if a relay wrote between.
            connection.settings_dict["OPTIONS"].setdefault("transaction_mode", "IMMEDIATE")
        testing.remember(connection)
        host.current = DjangoHost()
        user_calls.at_thread_end.append(connections.close_all)
        pre_migrate.connect(tables.upgrade, sender=self)
        for watch in (orm.guard, atomic_blocks.watch):
            connection_created.connect(watch)
            for each in connections.all(initialized_only=True):
                watch(each)
