"""What our own engines need of a PostgreSQL that has standbys."""

from typing import Any

import sqlalchemy as sa


def ready_for_failover(engine: sa.Engine) -> None:
    if engine.driver != "psycopg":
        return
    _refuse_unreplicated_commits(engine.dialect)
    _start_at_the_last_server(engine)


def _refuse_unreplicated_commits(dialect: Any) -> None:
    """Treat a commit that the synchronous standby hasn't confirmed as one whose fate is unknown.

    If its wait is cancelled, PostgreSQL reports a success and only warns. A failover could then
    lose a claim whose action was sent, or a rejection that the reviewer was told of.
    """
    commit = dialect.do_commit

    def do_commit(connection: Any) -> None:
        driver = connection.driver_connection
        sources = []

        def hear(notice: Any) -> None:
            sources.append(notice.source_function)  # Its code is generic, and its text translated.

        driver.add_notice_handler(hear)
        try:
            commit(connection)
        finally:
            driver.remove_notice_handler(hear)
        if "SyncRepWaitForLSN" in sources:
            raise dialect.loaded_dbapi.OperationalError(
                "the standby hasn't confirmed the commit, so a failover may lose it"
            )

    dialect.do_commit = do_commit


def _start_at_the_last_server(engine: sa.Engine) -> None:
    """Or each new connection would first wait for every silent server that the URL names."""
    last: tuple[str, str] | None = None

    @sa.event.listens_for(engine, "do_connect")
    def reorder(dialect: object, record: object, arguments: object, told: dict[str, Any]) -> None:
        hosts, ports = (str(told.get(name, "")).split(",") for name in ("host", "port"))
        # Addresses pair with hosts by position, and any other choice is the user's own order.
        wants_the_primary = told.get("target_session_attrs") in ("read-write", "primary")
        if wants_the_primary and len(hosts) == len(ports) > 1 and "hostaddr" not in told:
            servers = sorted(
                zip(hosts, ports, strict=True), key=lambda one: (one[0], one[1] or "5432") != last
            )
            told["host"], told["port"] = map(",".join, zip(*servers, strict=True))

    @sa.event.listens_for(engine, "connect")
    def remember(connection: object, record: Any) -> None:
        nonlocal last
        libpq = record.driver_connection.pgconn
        last = libpq.host.decode(), libpq.port.decode() or "5432"
