"""The `request-changes` command."""

import click

from gate.gate import Gate
from outbox.cli.batch import for_each_action
from outbox.cli.options import as_option, configured, ids_argument, json_option
from outbox.config.loader import Config
from outbox.model.action import Action


@click.command("request-changes")
@ids_argument
@click.option("--reason", help="What to change. The agent can read it.")
@click.option("--withdraw", is_flag=True, help="Take the request back, so that it can be approved.")
@as_option
@json_option
@configured
def request_changes(
    config: Config, ids: list[str], reason: str | None, withdraw: bool, by: str, as_json: bool
) -> None:
    """Ask an action's agent for another revision.

    The action stays pending, with no votes. The actions that follow it go on waiting.
    """
    if not (reason or withdraw):
        raise click.UsageError("say what to change, with --reason")
    with Gate(config) as gate:

        def decide(id: str, revision: int | None) -> Action:
            if withdraw:
                return gate.withdraw_request(id, by=by, reason=reason, revision=revision)
            return gate.request_changes(id, by=by, reason=reason or "", revision=revision)

        for_each_action(gate.engine, ids, decide, as_json)
