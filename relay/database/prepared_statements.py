"""Sparing PostgreSQL the parsing and planning of the same few statements, where that is safe."""

import math
import time
from typing import Any

import sqlalchemy as sa

# PostgreSQL keeps a plan however a table grows, and one made for an empty queue may read all of it.
_KEEP_PLANS_SECONDS = 2
_PLANS_EXPIRE = "outbox_plans_expire"

ASK_FOR_PROCESS = "SELECT pg_backend_pid()"


def is_direct(driver: Any, process: int) -> bool:
    """Whether the session is ours alone. A pooler greets its clients with a made-up process id."""
    return bool(driver.info.backend_pid == process)


def keep_plans_fresh(connection: sa.Connection) -> None:
    """Prepare statements where that is safe, and renew old plans. Call it as work begins."""
    expiry = connection.info.get(_PLANS_EXPIRE)
    if expiry is not None and time.monotonic() < expiry:
        return
    driver: Any = connection.connection.driver_connection
    if expiry is not None:
        connection.exec_driver_sql("DISCARD PLANS")
    elif is_direct(driver, connection.exec_driver_sql(ASK_FOR_PROCESS).scalar_one()):
        driver.prepare_threshold = 1
    else:
        connection.info[_PLANS_EXPIRE] = math.inf
        return
    connection.info[_PLANS_EXPIRE] = time.monotonic() + _KEEP_PLANS_SECONDS
