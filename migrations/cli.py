"""The commands that set a project up."""

import json
import os
from importlib.resources import files
from pathlib import Path

import click
import sqlalchemy as sa

from outbox.cli.options import chosen_path, config_option, configured
from outbox.cli.terminal import print_line
from outbox.config.loader import DEFAULT_PATH, Config
from outbox.errors import ConfigError
from outbox.store.connections.engines import parse_url
from outbox.store.schema.version import SCHEMA_VERSION

from . import runner

_DEFAULT_DATABASE = "sqlite:///outbox.db"


@click.command()
@click.option(
    "--database",
    metavar="URL",
    help=f"Your application's database, as SQLAlchemy names it.  [default: {_DEFAULT_DATABASE}]",
)
@config_option
def init(database: str | None, config_path: Path | None) -> None:
    """Write a commented outbox.toml, and create the tables.

    An existing file is kept as it is. If an environment variable holds the URL, the file names
    the variable instead, so that you can commit it.
    """
    path = Path(chosen_path(config_path) or os.environ.get("OUTBOX_CONFIG") or DEFAULT_PATH)
    if database == "":
        raise ConfigError("--database is empty; is its variable set?")
    overriding = os.environ.get("OUTBOX_DATABASE_URL")
    if overriding and database not in (None, overriding):
        raise ConfigError("--database differs from OUTBOX_DATABASE_URL, which would override it")
    if os.path.lexists(path):
        _keep(path, None if overriding else database)
    else:
        _start(path, database or overriding or _DEFAULT_DATABASE)


def _keep(path: Path, database: str | None) -> None:
    config = Config(path)
    if database and config.database != config.locate(database):
        raise ConfigError(f"{path} names another database; edit it, then run `outbox migrate`")
    print_line(f"Kept the existing {path}.")
    _migrate(config)


def _start(path: Path, database: str) -> None:
    if variable := _variable_holding(database):
        database = f"${{{variable}}}"
    is_secret = "${" not in database and _has_password(parse_url(database))
    starter = files("outbox").joinpath("starter.toml").read_text(encoding="utf-8")
    written = json.dumps(database, ensure_ascii=False)
    try:
        path.touch(0o600 if is_secret else 0o666, exist_ok=False)
        path.write_text(starter.replace(json.dumps(_DEFAULT_DATABASE), written), encoding="utf-8")
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}") from None
    try:
        _migrate(Config(path))
    except BaseException:
        path.unlink()  # Or a second try, with the URL put right, would find the wrong one kept.
        raise
    print_line(f"Wrote {path}. Add a destination to it, then run `outbox serve`.")
    if is_secret:
        print_line("It holds the password. Before you commit it, replace that with ${A_VARIABLE}.")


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
    runner.migrate(config.database)
    # The query can hold a password too.
    place = config.database.set(query={}).render_as_string(hide_password=True)
    print_line(f"The outbox tables in {place} are at version {SCHEMA_VERSION}.")
