"""The command that prints the database roles."""

import click

from gate.grants.script import grants_sql, schema_of_tables
from outbox.cli.options import configured
from outbox.config.loader import Config
from outbox.errors import NotAllowed
from outbox.store.connections.engines import open_engine, reading


@click.command()
@click.option("--agent-role", default="outbox_agent", show_default=True, metavar="NAME")
@click.option("--daemon-role", default="outbox_daemon", show_default=True, metavar="NAME")
@click.option("--schema", metavar="NAME", help="Where the tables are.  [default: ask the database]")
@configured
def grants(config: Config, agent_role: str, daemon_role: str, schema: str | None) -> None:
    """Print SQL for PostgreSQL roles with which an agent can propose, but never approve.

    It changes nothing itself. Read it, then run it, and again after each migration:

    \b
        outbox grants | psql -v ON_ERROR_STOP=1 DATABASE
    """
    if config.database.get_backend_name() == "sqlite":
        raise NotAllowed(
            "SQLite has no roles, so there is no such boundary: any process that can write the "
            "file can approve its own actions. To keep an agent from that, use PostgreSQL"
        )
    if schema is None:
        with reading(open_engine(config.database)) as connection:
            schema = schema_of_tables(connection)
    script = grants_sql(agent=agent_role, daemon=daemon_role, schema=schema)
    click.echo(script.encode(), nl=False)
