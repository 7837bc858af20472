"""`outbox clear-likeness`."""

import click

from gate.gate import Gate
from outbox.cli.batch import parse_reference
from outbox.cli.options import as_option, configured, reason_option
from outbox.cli.terminal import print_line
from outbox.config.loader import Config
from outbox.store.connections.engines import reading
from outbox.text.numbers import counted


@click.command("clear-likeness")
@click.argument("reference", metavar="REJECTED_ID")
@reason_option()
@as_option
@configured
def clear_likeness(config: Config, reference: str, reason: str | None, by: str) -> None:
    """Stop holding actions for being like a rejected one.

    Those that were held only for that are judged again, so a rule may send them. The rejection
    stands, and its very payload is still held.
    """
    with Gate(config) as gate:
        with reading(gate.engine) as connection:
            id, _ = parse_reference(connection, reference)
        freed = gate.clear_likeness(id, by=by, reason=reason)
    print_line(
        f"Cleared the likeness to {id}; only its very payload is still held. "
        f"The policy will judge {counted(freed, 'action')} again."
    )
