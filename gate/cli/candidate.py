"""What `outbox policy check` and `outbox policy try` work on."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import click
import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from gate.policy.tools import KnownTools, known_tools, tool_destinations
from outbox.cli.options import chosen_path
from outbox.cli.terminal import print_line
from outbox.config.loader import DEFAULT_PATH, Config
from outbox.errors import ConfigError
from outbox.model.policy import PolicyText
from outbox.store.connections.engines import describe_failure, open_engine, reading

T = TypeVar("T")

candidate_argument = click.argument(
    "file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)


def read_candidate(file: Path | None, config_path: Path | None) -> tuple[Config, PolicyText]:
    """Read the candidate. A file with only a policy takes the rest from the configuration."""
    usual = chosen_path(config_path) or os.environ.get("OUTBOX_CONFIG")
    own = Config(file or usual)
    if file and own.holds_only_a_policy and (usual or DEFAULT_PATH.exists()):
        return Config(usual), own.policy
    return own, own.policy


def read_if_possible(config: Config, read: Callable[[sa.Connection], T], loss: str) -> T | None:
    """Read from the database, or note `loss` and return None if it can't be reached."""
    try:
        with reading(open_engine(config.database, poolclass=sa.NullPool)) as connection:
            return read(connection)
    except (ConfigError, DBAPIError) as error:
        print_line(f"Note: {loss} ({describe_failure(error)})", err=True)
        return None


def read_tools(config: Config) -> KnownTools:
    if not tool_destinations(config):
        return {}
    listed = read_if_possible(config, partial(known_tools, config), "no listed tools can be read")
    return listed or known_tools(config, None)
