"""The `forget-hook` command."""

import click

from outbox.cli.options import as_option, configured, json_option
from outbox.cli.terminal import print_json, print_line
from outbox.config.loader import Config
from outbox.model.actor import Actor
from outbox.store.connections.engines import open_engine, writing
from relay.hooks.subscriptions import forget


@click.command("forget-hook")
@click.argument("name")
@as_option
@json_option
@configured
def forget_hook(config: Config, name: str, by: str, as_json: bool) -> None:
    """Remove a retired hook's subscription, and the jobs that wait for it."""
    with writing(open_engine(config.database)) as connection:
        dropped = forget(connection, Actor.named("operator", by), name)
    if as_json:
        print_json({"hook": name, "jobs_dropped": dropped})
    else:
        print_line(f"Forgot the hook {name}. Jobs dropped: {dropped:,}.")
