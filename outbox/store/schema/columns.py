"""What the modules that declare tables share."""

from functools import cached_property
from typing import Any

import sqlalchemy as sa

from outbox.store.sql.dialect import Moment, now

metadata = sa.MetaData(
    naming_convention={
        "pk": "%(table_name)s_pk",
        "fk": "%(table_name)s_%(column_0_name)s_fk",
        "uq": "%(table_name)s_%(column_0_name)s_unique",
        "ck": "%(table_name)s_%(constraint_name)s",
    }
)


@sa.event.listens_for(sa.Table, "after_parent_attach")
def _ignore_translate_maps(table: sa.Table, parent: sa.MetaData) -> None:
    """A `schema_translate_map` is for the application's tables. `sa.table()` opts out like this."""
    if parent is metadata:
        table._use_schema_map = False


class PartialIndex(sa.Index):
    def __init__(self, name: str, *columns: Any, where: sa.ColumnElement[bool]) -> None:
        self._where = where
        super().__init__(name, *columns)

    @cached_property
    def dialect_options(self) -> Any:
        """Add the WHERE when DDL asks: `postgresql_where=` would import that on SQLite too."""
        options = super().dialect_options
        for dialect in ("postgresql", "sqlite"):
            options[dialect]["where"] = self._where
        return options


def required(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def counter(name: str, start: int = 0) -> sa.Column[int]:
    return required(name, sa.Integer, server_default=sa.text(str(start)))


def flag(name: str, key: str | None = None) -> sa.Column[bool]:
    return required(name, sa.Boolean, key=key, server_default=sa.false())


def stamp(name: str) -> sa.Column[Any]:
    return required(name, Moment, default=now())
