"""An Alembic plugin that keeps the outbox's tables out of the application's own migrations.

Without it, `alembic revision --autogenerate` would offer to drop them as strays.
"""

from typing import Any


def setup(plugin: Any) -> None:
    """Alembic calls this as it is imported."""
    from alembic.util import DispatchPriority

    plugin.add_autogenerate_comparator(_hide, "schema", priority=DispatchPriority.FIRST)
    plugin.add_autogenerate_comparator(_leave_alone, "schema", priority=DispatchPriority.LAST)


def _hide(context: Any, upgrade: Any, schemas: object) -> Any:
    """Before the comparison, which logs every table that it would drop."""
    from alembic.util import PriorityDispatchResult

    ours, their_filters = _our_tables(context), context.run_name_filters

    def is_compared(name: str | None, kind: str, parents: Any) -> bool:
        return not (kind == "table" and name in ours) and their_filters(name, kind, parents)

    context.run_name_filters = is_compared
    return PriorityDispatchResult.CONTINUE


def _leave_alone(context: Any, upgrade: Any, schemas: object) -> Any:
    """After it, since models that were reflected from the database hold our tables too."""
    from alembic.util import PriorityDispatchResult

    ours = _our_tables(context)
    upgrade.ops[:] = [op for op in upgrade.ops if getattr(op, "table_name", None) not in ours]
    return PriorityDispatchResult.CONTINUE


def _our_tables(context: Any) -> set[str]:
    """Empty, if the history is our own."""
    from outbox.store.schema.search import TEXT_INDEX_TABLES
    from outbox.store.schema.tables import VERSION_TABLE, metadata

    is_theirs = context.migration_context.version_table != VERSION_TABLE
    return {VERSION_TABLE, *metadata.tables, *TEXT_INDEX_TABLES} if is_theirs else set()
