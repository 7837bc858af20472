"""One cache of compiled statements for all the engines of a process.

SQLAlchemy keeps one for each engine. A test opens several and runs most statements once, so it
would spend more time on compiling them than on running them.
"""

from unittest.mock import patch

import sqlalchemy as sa


class _SharedCache:
    """SQLAlchemy's keys begin with the engine's own dialect. Here, like dialects are the same."""

    def __init__(self):
        self._statements = sa.util.LRUCache(2000)

    def get(self, key):
        return self._statements.get(_for_any_engine(*key))

    def __setitem__(self, key, compiled):
        self._statements[_for_any_engine(*key)] = compiled


def _for_any_engine(dialect, *statement):
    json = dialect._json_serializer, dialect._json_deserializer
    return type(dialect), dialect.paramstyle, dialect.server_version_info, json, *statement


def sharing_compiled_statements():
    defaults = sa.util.immutabledict(compiled_cache=_SharedCache())
    return patch.object(sa.Engine, "_execution_options", defaults)
