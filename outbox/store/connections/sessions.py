"""The sessions that we lend to users' functions: of their kind, and held to our connection."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, Literal
from weakref import WeakKeyDictionary

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import Session

from outbox.errors import UnsafeTransaction
from outbox.store.connections.joining import all_joining
from outbox.store.connections.session_kinds import maker_for
from outbox.store.sql.dialect import forbid_writes

LENT = "outbox_connection"  # in a lent session's `info`
Joining = Literal["rollback_only", "create_savepoint", "conditional_savepoint"]

_IDENTITY = sa.text("""SELECT current_database() AS name, current_schemas(false)::text AS schemas,
    pg_is_in_recovery() AS is_standby, extract(epoch FROM pg_postmaster_start_time()) AS started""")
_SYSTEM_ID = sa.text("SELECT system_identifier FROM pg_control_system()")
_TRANSACTION_OPTIONS = {"isolation_level", "postgresql_readonly"}  # These are ours to set.
_known_aliases: WeakKeyDictionary[sa.Engine, sa.URL] = WeakKeyDictionary()


class UnfitSession(UnsafeTransaction):
    """The function's kind of session can't work in our transaction. The text holds no data."""


def lend(function: Callable[..., Any], connection: sa.Connection, joining: Joining) -> Session:
    """Make the session that the function's first parameter declares, on this connection."""
    made = _make(function)
    session = made.sync_session if isinstance(made, AsyncSession) else made
    _hold(session, connection, joining)
    return session


def lend_async(
    function: Callable[..., Any], connection: sa.Connection, joining: Joining
) -> AsyncSession:
    """`lend` for an async function. Call it in SQLAlchemy's greenlet, since it may query."""
    made = _make(function)
    if isinstance(made, Session):
        existing: Any = lambda **options: made  # noqa: E731
        session = AsyncSession(sync_session_class=existing)
    else:
        session = made
    _hold(session.sync_session, connection, joining)
    return session


@contextmanager
def lend_read_only(function: Callable[..., Any], connection: sa.Connection) -> Iterator[Session]:
    """Lend a session that can't write, whatever it commits or rolls back first."""
    if connection.dialect.name == "postgresql":
        connection.execution_options(postgresql_readonly=True)
    else:
        forbid_writes(connection)
    try:
        session = lend(function, connection, "conditional_savepoint")
        connection.rollback()  # So that the session begins, and ends, transactions of its own.
        with session, all_joining(connection, session):
            yield session
    finally:
        connection.rollback()


def _make(function: Callable[..., Any]) -> Session | AsyncSession:
    try:
        return maker_for(function)()
    except TypeError as error:
        raise UnfitSession(
            "its kind of session can't be made without arguments; "
            "declare it as Annotated[YourSession, your_sessionmaker]"
        ) from error


def _hold(session: Session, connection: sa.Connection, joining: Joining) -> None:
    """Send all that the session does through our connection, or refuse it."""
    if session.in_transaction():
        session.close()
        raise _elsewhere("begins a transaction of its own when it is made")
    route = session.get_bind

    def get_bind(*arguments: Any, **options: Any) -> sa.Connection:
        _require_ours(route(*arguments, **options), connection)
        return connection

    def refuse_another(session: Session, transaction: object, begun: sa.Connection) -> None:
        if begun is not connection:
            begun.invalidate()  # Or a second try would find it open.
            raise _elsewhere("opened another connection")

    _require_ours(session.bind or connection, connection)
    session.bind = session.info[LENT] = connection
    session.get_bind = get_bind  # type: ignore[method-assign]
    sa.event.listen(session, "after_begin", refuse_another)
    session.join_transaction_mode = joining
    session.autobegin, session.twophase, session.expire_on_commit = True, False, False
    if options := getattr(session, "execution_options", None):  # SQLAlchemy 2.1 has them.
        kept = {name: options[name] for name in options.keys() - _TRANSACTION_OPTIONS}
        session.execution_options = sa.util.immutabledict(kept)


def _require_ours(bind: sa.Engine | sa.Connection, connection: sa.Connection) -> None:
    if bind is connection:
        return
    if not _is_same_database(bind.engine, connection):
        raise _elsewhere("uses another database or search path")
    theirs, ours = (
        each.get_execution_options().get("schema_translate_map") or {}
        for each in (bind, connection)
    )
    if not theirs.items() <= ours.items():
        raise _elsewhere("uses an engine with a schema_translate_map that our connection lacks")


def _is_same_database(engine: sa.Engine, connection: sa.Connection) -> bool:
    """Whether our connection can stand in for the engine, which may reach a pooler or a standby."""
    theirs, ours = engine.url, connection.engine.url
    if engine.pool is connection.engine.pool or _known_aliases.get(engine) == ours:
        return True
    if theirs.get_backend_name() != ours.get_backend_name():
        return False
    if ours.get_backend_name() == "sqlite":
        return os.path.realpath(theirs.database or "") == os.path.realpath(ours.database or "")
    with engine.connect() as other:
        there = other.execute(_IDENTITY).one()
        system_id = _system_id(other) if there.is_standby else None
        other.invalidate()  # An async one must not wait in their pool, tied to our event loop.
    here = connection.execute(_IDENTITY).one()
    # A server that was cloned from ours has our identifier, and data of its own.
    is_same = there[:2] == here[:2] and (
        there.started == here.started or (system_id and system_id == _system_id(connection))
    )
    if is_same:
        _known_aliases[engine] = ours
    return bool(is_same)


def _system_id(connection: sa.Connection) -> int | None:
    """None where a managed service refuses to tell it."""
    is_autocommit = getattr(connection.connection.dbapi_connection, "autocommit", False)
    try:
        with nullcontext() if is_autocommit else connection.begin_nested():
            return int(connection.execute(_SYSTEM_ID).scalar_one())
    except sa.exc.DBAPIError as error:
        if error.connection_invalidated:
            raise
        return None


def _elsewhere(what: str) -> UnfitSession:
    return UnfitSession(
        f"its session {what}, so its work wouldn't share the outbox's transaction; "
        "declare a session that uses only the outbox's database"
    )
