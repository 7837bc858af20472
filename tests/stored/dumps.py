"""Databases and a workspace's store as text. Loading uses none of the product's code."""

import hashlib
import json
import sqlite3
from contextlib import closing, contextmanager

import psycopg
import sqlalchemy as sa

# What stands for the installation's folder in a sample
NOWHERE = "/srv/sample"
_CACHES = ("lock", "stamps", "used")


@contextmanager
def noting_schema(engine):
    """The statements that made the tables and functions, which only pg_dump could give back."""
    statements = []

    def note(_connection, _cursor, statement, *_):
        is_schema = statement.split()[0] in ("CREATE", "ALTER", "DROP", "DO")
        if is_schema and "ALTER ROLE" not in statement:  # A dump has no roles, or their settings.
            lines = (line.rstrip() for line in statement.strip().splitlines())
            statements.append("\n".join(lines) + ";")

    sa.event.listen(engine, "before_cursor_execute", note)
    yield statements
    sa.event.remove(engine, "before_cursor_execute", note)


def dump_database(engine, schema):
    with engine.connect() as connection:
        if engine.dialect.name == "sqlite":
            lines = connection.connection.driver_connection.iterdump()
            # The text index's own tables hold its rows, which couldn't be loaded a second time.
            lines = [line for line in lines if not line.startswith('INSERT INTO "outbox_terms" ')]
        else:
            lines = [*schema, *_rows_of_postgresql(connection)]
    return "".join(f"{line}\n" for line in lines)


def _rows_of_postgresql(connection):
    tables = sa.MetaData()
    tables.reflect(connection)
    for table in tables.sorted_tables:
        query = sa.select(*map(sa.func.quote_nullable, table.c)).order_by(*table.primary_key)
        for row in connection.execute(query):
            yield f"INSERT INTO {table.name} VALUES({','.join(row)});"
    sequences = "SELECT sequencename, last_value FROM pg_sequences WHERE last_value > 0 ORDER BY 1"
    for name, value in connection.exec_driver_sql(sequences):
        yield f"SELECT setval('{name}', {value});"


def load_database(url, script):
    url = sa.make_url(url)
    if url.get_backend_name() == "sqlite":
        with closing(sqlite3.connect(url.database)) as database:
            database.executescript(f"PRAGMA journal_mode = WAL; {script}")
    else:
        with psycopg.connect(url.set(drivername="postgresql").render_as_string(False)) as database:
            database.execute(script)


def dump_store(folder):
    """Each file's bytes as Latin-1 text, by its name."""
    store = _store_in(folder)
    paths = (path for path in sorted(store.rglob("*")) if path.is_file())
    files = {str(path.relative_to(store)): path.read_bytes().decode("latin-1") for path in paths}
    return _moved({name: files[name] for name in files if name not in _CACHES}, folder, NOWHERE)


def load_store(folder, files):
    for name, content in _moved(files, NOWHERE, folder).items():
        path = _store_in(folder) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode("latin-1"))


def _store_in(folder):
    return folder / "state/gated-outbox/checkpoints" / _digest(f"{folder}/project")[:16]


def _moved(files, old, new):
    """Manifests hold absolute paths and are named by their hash, which the records hold."""
    old, new = (json.dumps(str(folder))[1:-1] for folder in (old, new))
    moved, renamed = {}, {}
    for name, content in files.items():
        content, before = content.replace(old, new), content
        if name.startswith("objects/") and content != before:
            digest = renamed[_digest(before)] = _digest(content)
            name = f"objects/{digest[:2]}/{digest[2:]}"
        moved[name] = content
    for before, after in renamed.items():
        moved = {name: content.replace(before, after) for name, content in moved.items()}
    return dict(sorted(moved.items()))


def _digest(text):
    return hashlib.sha256(text.encode()).hexdigest()
