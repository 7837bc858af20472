"""Setting up separate powers for agents and daemons, in one transaction."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from gate.grants import logins
from gate.grants.access import literal, literals, quoted
from gate.grants.keepalives import set_keepalives
from gate.grants.role_check import loopholes, used_elsewhere
from gate.grants.script import check_role_name, create_role
from outbox.errors import ConfigError
from outbox.store.connections.engines import open_engine
from outbox.store.schema import tables
from outbox.store.schema.rights import HERE, Roles, our_tables, roles_of, run
from outbox.store.schema.version import SCHEMA_VERSION, stored_version
from outbox.store.sql.dialect import take_named_lock
from outbox.store.sql.home import check_name, choosing, home_of
from outbox.text.validation import Model, Name

from . import moving, runner
from .locks import Locks
from .rights import renew_grants, revoke
from .steps import Progress

DEFAULT_SCHEMA = "outbox"


class Binding(Model):
    """What agents' logins are held to. As with a token, no tenant means only what has none."""

    agent: Name | None
    tenant: Name | None
    all_tenants: bool


@dataclass(frozen=True, slots=True)
class Logins:
    agents: Sequence[str]
    daemon: str
    binding: Binding | None  # None leaves them bound as they are.

    def __post_init__(self) -> None:
        for login in self.agents:
            check_role_name("--agent-login", login)
        check_role_name("--daemon-login", self.daemon)
        if self.daemon in self.agents:
            raise ConfigError("the agent and the daemon need different logins")

    @property
    def all(self) -> list[str]:
        return list(dict.fromkeys([*self.agents, self.daemon]))


def separate(
    url: sa.URL, given: Logins, *, source: str | None, home: str | None, progress: Progress
) -> list[str]:
    """Set up the installation in `source`, or else the one that is found, or a new one.

    It ends up in `home`, or else in a schema of its own. Returns what the user should be told.
    """
    if url.get_backend_name() == "sqlite":
        raise ConfigError("SQLite has no logins; to keep an agent from approving, use PostgreSQL")
    if home is not None:
        check_name(home, "postgresql")
    with open_engine(url, poolclass=sa.NullPool).begin() as connection:
        source = source or home_of(connection)
        # The application may own `public`, and none of its functions is to run with our rights.
        _search(connection, "pg_catalog")
        # From PostgreSQL 16, this setting would make the owner a holder of each role that it makes.
        run(
            connection,
            "SELECT set_config(name, '', true) FROM pg_settings "
            "WHERE name = 'createrole_self_grant'",
        )
        home = home or _home_for(connection, source)
        for schema in sorted({source or home, home}):
            with choosing(connection, schema):
                take_named_lock(connection, "migrate")
        with choosing(connection, home):
            return list(_set_up(connection, given, source or home, home, progress))


def _search(connection: sa.Connection, schema: str) -> None:
    run(connection, f"SET LOCAL search_path = {quoted(schema)}, pg_temp")


def _home_for(connection: sa.Connection, source: str | None) -> str:
    if source is None or source == "public":
        return DEFAULT_SCHEMA
    stays = roles_of(connection, literal(source)) or not moving.is_shared(connection, source)
    return source if stays else DEFAULT_SCHEMA


def _set_up(
    connection: sa.Connection, given: Logins, source: str, home: str, progress: Progress
) -> Iterator[str]:
    locks = Locks(connection, progress)
    earlier = roles_of(connection, literal(source))
    owners = run(connection, _owner_of(source))
    is_settled = earlier is not None and source == home
    owner = owners[0][0] if is_settled else run(connection, "SELECT current_user::text")[0][0]
    logins.refuse_powerful(connection, given.all, owner)
    if source != home and run(connection, _owner_of(home)):
        raise ConfigError(f"the schema {home!r} has another outbox; name a new one with --schema")
    if not is_settled:
        _require_rights(connection)
        moving.take_over(connection, source, home, locks)
    _search(connection, home)
    # Before the migration, which would take them too, and with a warning.
    theirs = f"pg_get_userbyid(grantee) IN ({literals(given.all)})"
    revoke(connection, theirs)
    runner.migrate(connection, schema=home, progress=progress)
    if (version := stored_version(connection)) != SCHEMA_VERSION:
        raise ConfigError(f"the tables are at version {version}; run this with the newer release")

    roles = earlier
    if not roles or run(connection, used_elsewhere(HERE, roles)):
        suffix = secrets.token_hex(4)
        roles = Roles(f"outbox_agent_{suffix}", f"outbox_daemon_{suffix}")
        for role in roles:
            run(connection, create_role(role))
    is_gone = sa.func.to_regrole(sa.func.quote_ident(tables.logins.c.login)).is_(None)
    if given.binding:
        connection.execute(tables.logins.delete().where(is_gone))
    created = logins.create_missing(connection, given.all)
    for login in given.agents:
        logins.enrol(connection, login, roles.agent)
        _bind(connection, login, given.binding)
    logins.enrol(connection, given.daemon, roles.daemon)
    logins.fix_search_path(connection, given.daemon, home)
    losers = ""
    if not is_settled:
        losers = revoke(
            connection, f"pg_get_userbyid(grantee) NOT IN ({literals(earlier or roles)})"
        )
    if earlier and earlier != roles:
        revoke(connection, f"pg_get_userbyid(grantee) IN ({literals(earlier)})")
    always = _has_first_binding(connection)
    locks.retry(lambda: renew_grants(connection, roles, locks, always=always))
    for (loophole,) in run(connection, loopholes(HERE, roles)):
        raise ConfigError(f"{loophole}; take that away, or give the agent another login")
    set_keepalives(connection, HERE)

    if owners and source != home:
        yield f"Moved the tables from the schema {source!r}. Restart what uses them."
        yield f"In SQL, call the functions by their schema: {quoted(home)}.outbox_enqueue(...)."
    yield f"The outbox tables in the schema {home!r} are at version {version}."
    yield from _describe(connection, roles)
    if losers:
        yield f"The tables are private, so {losers} lost all rights on them."
    if earlier and earlier != roles:
        yield (
            f"Another outbox has the roles {earlier.agent!r} and {earlier.daemon!r}, so this one "
            "got its own. Run this again for any login that isn't listed above."
        )
    for login in created:
        yield f"Created the login {login!r}. Give it a password in psql: \\password {quoted(login)}"


def _owner_of(schema: str) -> str:
    return f"SELECT pg_get_userbyid(relowner)::text FROM ({our_tables(literal(schema))}) t LIMIT 1"


def _require_rights(connection: sa.Connection) -> None:
    [(me, database, makes_roles, makes_schemas)] = run(
        connection,
        """SELECT quote_ident(rolname), quote_ident(current_database()), rolsuper OR rolcreaterole,
            has_database_privilege(current_database(), 'CREATE')
        FROM pg_roles WHERE rolname = current_user""",
    )
    needed = [] if makes_roles else [f"`ALTER ROLE {me} CREATEROLE`"]
    needed += [] if makes_schemas else [f"`GRANT CREATE ON DATABASE {database} TO {me}`"]
    if needed:
        raise ConfigError(
            f"the login {me} can't set this up; give --database the owner's URL, "
            f"or have a superuser run {' and '.join(needed)}"
        )


def _bind(connection: sa.Connection, login: str, binding: Binding | None) -> None:
    if binding is None:
        return
    connection.execute(tables.logins.delete().filter_by(login=login))
    tenant = None if binding.all_tenants else binding.tenant or tables.NO_TENANT
    if binding.agent is not None or tenant is not None:
        row = {"login": login, "agent": binding.agent, "tenant": tenant}
        connection.execute(tables.logins.insert(), row)


def _has_first_binding(connection: sa.Connection) -> bool:
    """Whether a login is bound, and the policies that hold it have yet to be made."""
    [(answer,)] = run(
        connection,
        """SELECT EXISTS (SELECT FROM outbox_logins) AND NOT EXISTS (SELECT FROM pg_policy
        WHERE polrelid = 'outbox_actions'::regclass AND polname = 'outbox_bound')""",
    )
    return bool(answer)


def _describe(connection: sa.Connection, roles: Roles) -> Iterator[str]:
    for login in logins.members(connection, roles.agent):
        own = literal(login)  # A login that has no binding of its own has that of its roles.
        binding = f"""SELECT agent, tenant FROM outbox_logins
            WHERE pg_has_role({own}, to_regrole(quote_ident(login)), 'MEMBER')
            ORDER BY login = {own} DESC, login LIMIT 1"""
        [(agent, tenant)] = run(connection, binding) or [(None, None)]
        name = "any agent" if agent is None else f"the agent {agent!r}"
        place = {None: "any tenant", tables.NO_TENANT: "no tenant"}.get(tenant, repr(tenant))
        yield f"{login!r} can propose as {name}, for {place}, and can't approve."
    for login in logins.members(connection, roles.daemon):
        yield f"{login!r} can judge, approve and send."
