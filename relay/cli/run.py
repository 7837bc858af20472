"""The `relay` command."""

import click

from outbox.cli.options import configured, json_option
from outbox.cli.terminal import print_json, print_line
from outbox.config.loader import Config
from outbox.plugins.decorators import registry
from outbox.store.actions.pauses import list_pauses
from outbox.store.connections.engines import open_engine, reading
from outbox.store.queries.counts import OUTSTANDING, state_counts
from relay.cli.daemon_options import Address, watched, watching_options
from relay.cli.status import hooks_as_json, print_counts, print_hooks, print_pauses
from relay.monitoring.backlog import hook_backlogs


@click.command()
@click.option("--drain", is_flag=True, help="Exit once nothing is proposed, due or claimed.")
@watching_options
@json_option
@configured
def relay(
    config: Config, drain: bool, metrics: Address | None, log_format: str, as_json: bool
) -> None:
    """Run the daemon that triages, sends and calls hooks."""
    from relay.cli.process import run_as_process  # The other commands start faster without it.

    with watched(config, metrics, log_format) as listener:
        outcomes = run_as_process(config, drain=drain, metrics=listener, bar=log_format == "text")
    if not drain:
        return
    with reading(open_engine(config.database)) as connection:
        remaining, pauses = state_counts(connection, OUTSTANDING), list_pauses(connection)
        hooks = [hook for hook in hook_backlogs(connection) if hook.waiting]
    if as_json:
        summary = {
            "delivered": outcomes["delivered"],
            "remaining": [group.to_dict() for group in remaining],
        }
        print_json(summary | {"hooks": hooks_as_json(hooks)})
        return
    rest = "Remaining:" if remaining or hooks else "Nothing remains."
    print_line(f"Delivered {outcomes['delivered']:,}. {rest}")
    print_counts(remaining, config)
    print_pauses(pauses)
    lacking = [hook.name for hook in hooks if not hook.running and hook.name not in registry.hooks]
    print_hooks(hooks, lacking=lacking)
