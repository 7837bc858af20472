"""Alembic's entry point. `migrate` hands it a connection whose transaction holds the lock."""

from alembic import context

from outbox.store.schema.tables import VERSION_TABLE

context.configure(context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
