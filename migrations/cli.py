"""The commands that set a project up."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

import click
import sqlalchemy as sa

from outbox.cli.options import chosen_path, config_option, configured
from outbox.cli.prompts import choose, has_terminal
from outbox.cli.terminal import print_line
from outbox.config.loader import Config, default_path, django_advice
from outbox.errors import ConfigError
from outbox.store.connections import host
from outbox.store.connections.engines import open_engine, parse_url
from outbox.store.schema.version import stored_version
from outbox.store.sql.home import check_name
from outbox.text.environment import expand, require_variables
from outbox.text.validation import validate

from . import runner

if TYPE_CHECKING:
    from .separation import Logins

_DEFAULT_DATABASE = "sqlite:///outbox.db"
_NEXT_STEP = " Add a destination to it, then run `outbox serve`."
_POLICIES = ("refunds", "mail", "tools")
_CREDENTIALS = ("user", "password", "passfile", "sslcert", "sslkey", "sslpassword")
_DAEMONS_URL = "For relays, the inbox and commands, set OUTBOX_DATABASE_URL to the URL of {!r}."
_progress = partial(print_line, err=True)


@click.command()
@click.option(
    "--database",
    metavar="URL",
    help=f"Your application's database, as SQLAlchemy names it.  [default: {_DEFAULT_DATABASE}]",
)
@click.option(
    "--schema", metavar="NAME", help="A PostgreSQL schema for the tables, made if need be."
)
@click.option(
    "--policy",
    "policies",
    type=click.Choice([*_POLICIES, "none"]),
    multiple=True,
    help="A policy to start from. Repeat it for several. A terminal asks if you give none.",
)
@click.option(
    "--agent-login",
    "agent_logins",
    metavar="NAME",
    multiple=True,
    help="A PostgreSQL login that may propose, but never approve. Repeat it for several.",
)
@click.option("--daemon-login", metavar="NAME", help="The login for relays and the inbox.")
@click.option("--agent", metavar="NAME", help="Bind the agent's login to this agent name.")
@click.option("--tenant", metavar="NAME", help="Bind the agent's login to this tenant.")
@click.option(
    "--all-tenants",
    is_flag=True,
    help="Let it reach every tenant.  [default with --agent: only actions with no tenant]",
)
@config_option
def init(
    database: str | None,
    schema: str | None,
    policies: Sequence[str],
    agent_logins: Sequence[str],
    daemon_login: str | None,
    agent: str | None,
    tenant: str | None,
    all_tenants: bool,
    config_path: Path | None,
    then: str = _NEXT_STEP,
) -> None:
    """Write a commented outbox.toml, and create the tables.

    An existing file is kept as it is. If an environment variable holds the URL, the file names
    the variable instead, so that you can commit it.

    With --agent-login and --daemon-login, PostgreSQL itself keeps agents from approving. The
    tables get a schema of their own, and are moved there if they exist. --database is then their
    owner's URL, which isn't written down.
    """
    path = Path(chosen_path(config_path) or os.environ.get("OUTBOX_CONFIG") or default_path())
    if database == "":
        raise ConfigError("--database is empty; is its variable set?")
    overriding = os.environ.get("OUTBOX_DATABASE_URL")
    is_kept = os.path.lexists(path)
    if is_kept and set(policies) - {"none"}:
        raise ConfigError(
            f"{path} exists, and is kept as it is; "
            "run this in an empty folder, and copy the policy from the file that it writes"
        )
    if logins := _logins(agent_logins, daemon_login, agent, tenant, all_tenants=all_tenants):
        if is_kept:
            _separate_kept(Config(path), database, schema, logins)
        elif owners := database or overriding:
            _separate_new(path, owners, schema, logins, policies, then)
        else:
            raise ConfigError(
                "pass --database, with the URL of the login that is to own the tables"
            )
    elif overriding and database not in (None, overriding):
        raise ConfigError("--database differs from OUTBOX_DATABASE_URL, which would override it")
    elif is_kept:
        _keep(path, None if overriding else database, schema)
    elif database or overriding or host.current.has_database:
        _start(path, database or overriding or "", schema, policies, then)
    elif advice := django_advice(path):
        raise ConfigError(f"pass --database{advice}")
    else:
        _start(path, _DEFAULT_DATABASE, schema, policies, then)


def _keep(path: Path, database: str | None, schema: str | None) -> None:
    config = Config(path)
    if database and config.database != config.locate(database):
        raise ConfigError(f"{path} names another database; edit it, then run `outbox migrate`")
    if schema not in (None, config.schema):
        raise ConfigError(f"{path} doesn't name that schema; edit it, then run `outbox migrate`")
    print_line(f"Kept the existing {path}.")
    _migrate(config)


def _start(
    path: Path, database: str, schema: str | None, policies: Sequence[str], then: str
) -> None:
    if database and (variable := _variable_holding(database)):
        database = f"${{{variable}}}"
    is_secret = bool(database) and "${" not in database and _has_password(parse_url(database))
    with _writing(path, database, schema, policies, then, is_secret=is_secret):
        _migrate(Config(path))
    if is_secret:
        print_line("It holds the password. Before you commit it, replace that with ${A_VARIABLE}.")


@contextmanager
def _writing(
    path: Path,
    database: str,
    schema: str | None,
    policies: Sequence[str],
    then: str,
    *,
    is_secret: bool = False,
) -> Iterator[None]:
    """Write the file, and keep it only if the block succeeds."""
    policies = policies or [_ask_for_policy()]
    starter = _starter(policies)
    written = json.dumps(database, ensure_ascii=False)
    text = starter.replace(json.dumps(_DEFAULT_DATABASE), written)
    if not database:  # Django's settings name it.
        text = re.sub(r'(?m)^(#.*\n)*database = ""\n\n', "", text)
    if schema is not None:
        check_name(schema, "postgresql")
        text = text.replace(
            '# schema = "outbox"', f"schema = {json.dumps(schema, ensure_ascii=False)}"
        )
    try:
        path.touch(0o600 if is_secret else 0o666, exist_ok=False)
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}") from None
    try:
        yield
    except BaseException:
        path.unlink()  # Or a second try, with the URL put right, would find the wrong one kept.
        raise
    print_line(f"Wrote {path}.{then}")
    if "tools" in policies:
        print_line("In its policy, put your own tool and argument for `send_message` and `to`.")


def _logins(
    agents: Sequence[str],
    daemon: str | None,
    agent: str | None,
    tenant: str | None,
    *,
    all_tenants: bool,
) -> "Logins | None":
    is_bound = agent is not None or tenant is not None or all_tenants
    if not agents and daemon is None and not is_bound:
        return None
    if not agents or daemon is None:
        raise ConfigError("give both --agent-login and --daemon-login")
    if tenant is not None and all_tenants:
        raise ConfigError("give --tenant or --all-tenants, not both")
    from .separation import Binding, Logins  # It loads the gate, which `migrate` needn't.

    names = {"agent": agent, "tenant": tenant, "all_tenants": all_tenants}
    return Logins(agents, daemon, validate(Binding, names, error=ConfigError) if is_bound else None)


def _separate_new(
    path: Path,
    database: str,
    schema: str | None,
    logins: "Logins",
    policies: Sequence[str],
    then: str,
) -> None:
    from .separation import separate

    require_variables(database, "database")
    owners = parse_url(expand(database))
    daemons = sa.URL.create(
        owners.drivername, logins.daemon, None, owners.host, owners.port, owners.database
    ).update_query_pairs(
        (key, value) for key, value in owners.query.items() if key not in _CREDENTIALS
    )
    if not owners.database and owners.username:  # PostgreSQL takes the login's name for it.
        daemons = daemons.set(database=owners.username)
    written = "" if host.current.has_database else daemons.render_as_string()
    with _writing(path, written, schema, policies, then):
        for line in separate(owners, logins, source=schema, home=schema, progress=_progress):
            print_line(line)
    print_line(_DAEMONS_URL.format(logins.daemon))


def _separate_kept(
    config: Config, database: str | None, schema: str | None, logins: "Logins"
) -> None:
    from .separation import separate

    if config.schema and schema not in (None, config.schema):
        raise ConfigError(f"{config.path} names another schema; remove that to move the tables")
    owners = config.locate(database) if database else config.database
    try:
        usual = config.database
    except ConfigError:  # Whoever has the owner's URL may lack the daemon's.
        usual = owners
    if (usual.get_backend_name(), usual.database) != (owners.get_backend_name(), owners.database):
        raise ConfigError(f"{config.path} names another database than --database does")
    for line in separate(
        owners, logins, source=config.schema, home=schema or config.schema, progress=_progress
    ):
        print_line(line)
    print_line(f"Kept the existing {config.path}.")
    print_line(_DAEMONS_URL.format(logins.daemon))


def _ask_for_policy() -> str:
    if not has_terminal():
        return "none"
    print_line("A starter policy approves small, familiar actions, up to a daily limit.")
    print_line("With none, every action waits for review until you write a rule.")
    return choose("Start from which?", *_POLICIES, "none")


def _starter(policies: Sequence[str]) -> str:
    """The commented file, with these policies in place of its sample rules."""
    text = files("outbox").joinpath("starter.toml").read_text(encoding="utf-8")
    chosen = [
        files("outbox").joinpath(f"starters/{name}.toml").read_text(encoding="utf-8")
        for name in _POLICIES
        if name in policies
    ]
    return "\n".join([text.partition("#\n# [[rules]]")[0], *chosen]) if chosen else text


def _variable_holding(value: str) -> str | None:
    names = [name for name, held in os.environ.items() if held == value]
    # The shell keeps the last command's last argument in `_`.
    return min((name for name in names if name.isidentifier() and name != "_"), default=None)


def _has_password(url: sa.URL) -> bool:
    return bool(url.password or url.query.get("password"))


@click.command()
@configured
def migrate(config: Config) -> None:
    """Create or upgrade the outbox's tables."""
    _migrate(config)


def _migrate(config: Config) -> None:
    runner.migrate(config.database, progress=_progress)
    # The query can hold a password too.
    place = config.database.set(query={}).render_as_string(hide_password=True)
    if config.schema:
        place = f"the schema {config.schema!r} of {place}"
    with open_engine(config.database, poolclass=sa.NullPool).connect() as connection:
        print_line(f"The outbox tables in {place} are at version {stored_version(connection)}.")
