"""The command that prints the database roles."""

import click
from click.core import ParameterSource

from gate.grants.access import literal
from gate.grants.script import grants_sql
from outbox.cli.options import configured
from outbox.config.loader import Config
from outbox.errors import NotAllowed
from outbox.store.connections.engines import open_engine, reading
from outbox.store.schema.rights import Roles, roles_of
from outbox.store.sql.home import home_of

_IN_USE = "[default: the one in use, or outbox_%s]"


@click.command()
@click.option("--agent-role", default="outbox_agent", metavar="NAME", help=_IN_USE % "agent")
@click.option("--daemon-role", default="outbox_daemon", metavar="NAME", help=_IN_USE % "daemon")
@click.option(
    "--schema",
    metavar="NAME",
    help="Where the tables are.  [default: ask the database]",
)
@configured
def grants(config: Config, agent_role: str, daemon_role: str, schema: str | None) -> None:
    """Print SQL for PostgreSQL roles with which an agent can propose, but never approve.

    It changes nothing itself. `outbox init --agent-login` does all this for you. By hand:

    \b
        outbox grants | psql -v ON_ERROR_STOP=1 DATABASE
    """
    if config.database.get_backend_name() == "sqlite":
        raise NotAllowed(
            "SQLite has no roles, so there is no such boundary: any process that can write the "
            "file can approve its own actions. To keep an agent from that, use PostgreSQL"
        )
    roles = Roles(agent_role, daemon_role)
    if schema is None:
        with reading(open_engine(config.database)) as connection:
            schema = str(home_of(connection))
            in_use = roles_of(connection, literal(schema)) or roles
        roles = Roles(
            agent_role if _is_given("agent_role") else in_use.agent,
            daemon_role if _is_given("daemon_role") else in_use.daemon,
        )
    click.echo(grants_sql(roles, schema).encode(), nl=False)


def _is_given(option: str) -> bool:
    return click.get_current_context().get_parameter_source(option) != ParameterSource.DEFAULT
