"""Writing the schema before each table's name in our own statements, as they reach the driver.

So no search path or temporary table can redirect them, and we change no setting of the connection:
callers, tools and hooks share it. Our statements are those built from our `Table` objects.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

import sqlalchemy as sa
from sqlalchemy.sql import visitors

from outbox.store.schema.tables import VERSION_TABLE, metadata
from outbox.store.sql.home import forget_if_moved, home_of, quoted

_NAMES = [*metadata.tables, VERSION_TABLE, "outbox__place"]  # The last is a function.
# Where a table is named, and not one of its columns, an alias, or what FOR UPDATE locks.
_TABLE = re.compile(rf"(?<![\w.'\"])(?<!\bOF )(?<!\bAS )(?:{'|'.join(_NAMES)})(?![\w.])")

_watched: WeakSet[sa.Dialect] = WeakSet()
_ours: WeakKeyDictionary[sa.Compiled, bool] = WeakKeyDictionary()


@lru_cache(maxsize=1024)
def qualified(sql: str, schema: str, paramstyle: str) -> str:
    """The statement with our tables in this schema, for a driver with this style of parameters."""
    prefix = quoted(schema)
    if paramstyle in ("format", "pyformat"):
        prefix = prefix.replace("%", "%%")
    return _TABLE.sub(lambda table: f"{prefix}.{table[0]}", sql)


def qualify_on(engine: sa.Engine) -> None:
    """Qualify our statements on this engine, and on every one derived from it."""
    if engine.dialect not in _watched:
        for event in ("do_execute", "do_executemany", "do_execute_no_params"):
            sa.event.listen(engine.dialect, event, _executor(event), insert=True)
        sa.event.listen(engine.dialect, "handle_error", forget_if_moved)
        _watched.add(engine.dialect)


def _executor(event: str) -> Callable[..., bool]:
    def execute(cursor: Any, sql: str, *rest: Any) -> bool:
        context = rest[-1]
        if "outbox_" not in sql or not _is_ours(context):
            return False
        dialect, home = context.dialect, home_of(context.root_connection)
        if home is None:
            return False
        getattr(dialect, event)(cursor, qualified(sql, home, dialect.paramstyle), *rest)
        return True

    return execute


def _is_ours(context: Any) -> bool:
    compiled = getattr(context, "compiled", None)
    if compiled is None or context.isddl:
        return False
    if (known := _ours.get(compiled)) is None:
        known = _ours[compiled] = any(
            getattr(getattr(part, "table", part), "metadata", None) is metadata
            for part in visitors.iterate(compiled.statement)
        )
    return known
