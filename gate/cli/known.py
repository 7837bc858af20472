"""The `known` commands."""

from collections.abc import Sequence
from typing import IO

import click

from gate.cli.known_values import read_values, typed_values
from gate.gate import Gate, decider_of
from gate.review import queue
from outbox.cli.options import Command, as_option, configured, json_option
from outbox.cli.terminal import print_json, print_line, print_table
from outbox.config.loader import Config
from outbox.errors import NotFound
from outbox.store.queries.details import clock
from outbox.text.numbers import counted


@click.group()
def known() -> None:
    """Keep the lists of payees and recipients that rules know."""


def _change_options(command: Command) -> Command:
    options = (
        click.argument("name", metavar="LIST"),
        click.argument("values", nargs=-1, metavar="[VALUE]..."),
        click.option(
            "--file", type=click.File("rb"), help="Has a value on each line. - is standard input."
        ),
        click.option("--column", metavar="HEADING", help="Read this column of a CSV file."),
        click.option("--tenant", metavar="NAME", help="Whose list.  [default: no tenant's]"),
        as_option,
        json_option,
    )
    for option in reversed(options):
        command = option(command)
    return command


@known.command()
@_change_options
@click.option("--about", help="The subject whose erasure removes them, such as customer:9.")
@configured
def add(
    config: Config,
    name: str,
    values: Sequence[str],
    file: IO[bytes] | None,
    column: str | None,
    tenant: str | None,
    about: str | None,
    by: str,
    as_json: bool,
) -> None:
    """Vouch for values, as if you had approved an action to each."""
    given = _given(typed_values(values), file, column)
    with Gate(config) as gate:
        added = gate.add_known(name, given, tenant=tenant, about=about, by=by)
    if as_json:
        print_json({"added": added})
    else:
        whose = f"tenant {tenant!r}" if tenant else "actions that have no tenant"
        print_line(f"Added {counted(len(added), 'value')} to {name}, for {whose}.")


@known.command("list")
@click.argument("name", metavar="[LIST]", required=False)
@click.option("--tenant", metavar="NAME", help="Only this tenant's.")
@json_option
@configured
def list_values(config: Config, name: str | None, tenant: str | None, as_json: bool) -> None:
    """List the known values, and who vouched for each."""
    with Gate(config) as gate:
        found = gate.known(name, tenant=tenant)
        queue.check_names(decider_of(gate), {"tenant": tenant})
    if as_json:
        print_json([one.to_dict() for one in found])
    elif found:
        columns = {
            "List": [one.list for one in found],
            "Tenant": [one.tenant or "" for one in found],
            "Value": [one.value for one in found],
            "How": [f"{'approved' if one.action_id else 'added'} by {one.by}" for one in found],
            "When (UTC)": [clock(one.at) for one in found],
            "Expires": [
                "expired" if one.expired else f"{one.expires_at:%Y-%m-%d}" if one.expires_at else ""
                for one in found
            ],
        }
        shown = {heading: cells for heading, cells in columns.items() if any(cells)}
        print_table(list(shown), zip(*shown.values(), strict=True))
    else:
        print_line("No known values.")


@known.command()
@_change_options
@click.option("--all-tenants", is_flag=True, help="From every tenant that knows them.")
@configured
def remove(
    config: Config,
    name: str,
    values: Sequence[str],
    file: IO[bytes] | None,
    column: str | None,
    tenant: str | None,
    all_tenants: bool,
    by: str,
    as_json: bool,
) -> None:
    """Make values strangers again. Unsent actions that relied on them go back to review."""
    given = _given(values, file, column)
    with Gate(config) as gate:
        removed = gate.remove_known(name, given, tenant=tenant, all_tenants=all_tenants, by=by)
    absent = sorted(set(given) - set(removed))
    if as_json:
        print_json({"removed": removed, "absent": absent})
    else:
        print_line(f"Removed {counted(len(removed), 'value')} from {name}.")
    if absent:
        more = f" and {len(absent) - 5:,} more" if absent[5:] else ""
        these = ", ".join(map(repr, absent[:5])) + more
        raise NotFound(f"not on the list: {these}; check the spelling and the tenant")


def _given(values: Sequence[str], file: IO[bytes] | None, column: str | None) -> Sequence[str]:
    if bool(values) == bool(file):
        raise click.UsageError("give either some values or --file")
    if column is not None and not (file and column.strip()):
        raise click.UsageError("--column needs a heading, and --file")
    return read_values(file, getattr(file, "name", "<stdin>"), column) if file else values
