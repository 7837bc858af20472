"""The `reviewer` commands."""

from collections.abc import Sequence

import click

from gate.access import sessions
from gate.access.covers import running_covers
from gate.access.identities import access_ends
from gate.access.principal import OPERATOR, VIEWER
from gate.access.quorum import person
from gate.access.reviewers import Reviewer
from gate.gate import Gate, operator
from gate.policy.versions import stored_policy
from outbox.cli.options import as_option, configured, json_option
from outbox.cli.terminal import print_json, print_line, print_table
from outbox.config.inbox import InboxSettings
from outbox.config.loader import Config
from outbox.errors import ConfigError
from outbox.store.connections.engines import open_engine, reading, writing
from outbox.store.queries.details import clock
from outbox.text.durations import format_duration
from outbox.text.validation import suggestion, validate


@click.group()
def reviewer() -> None:
    """Say who may use the inbox, and who has the roles that rules ask for."""


@reviewer.command()
@click.argument("name")
@click.option("--role", "roles", multiple=True, metavar="ROLE", help="Repeatable.")
@click.option("--no-roles", is_flag=True, help="Take all of their roles away.")
@click.option(
    "--tenant",
    "tenants",
    multiple=True,
    metavar="NAME",
    help="Repeatable. A new one has all.",
)
@click.option("--all-tenants", is_flag=True, help="Lift a limit to some tenants.")
@as_option
@json_option
@configured
def add(
    config: Config,
    name: str,
    roles: Sequence[str],
    no_roles: bool,
    tenants: Sequence[str],
    all_tenants: bool,
    by: str,
    as_json: bool,
) -> None:
    """Add a reviewer, or change one who is there. What you leave out stays as it is."""
    if roles and no_roles:
        raise click.UsageError("give either --role or --no-roles")
    given = roles if roles or no_roles else None
    with Gate(config) as gate:
        before = next(
            (known for known in gate.reviewers() if person(known.name) == person(name)), None
        )
        added = gate.add_reviewer(
            name, roles=given, tenants=tenants or None, all_tenants=all_tenants, by=by
        )
        asked_for = _roles_in_rules(gate)
    for role in added.roles:
        if role not in (*asked_for, OPERATOR, VIEWER):
            hint = suggestion(role, asked_for)
            print_line(f"Warning: no rule asks for the role {role!r}; {hint}", err=True)
    if as_json:
        print_json(added.to_dict())
    elif before:
        print_line(f"{added.name} now has {_powers(added)}, and had {_powers(before)}.")
    else:
        print_line(f"Added {added.name}, with {_powers(added)}.")


@reviewer.command("list")
@json_option
@configured
def list_reviewers(config: Config, as_json: bool) -> None:
    """List the reviewers, with their roles and tenants."""
    with Gate(config) as gate:
        found = gate.reviewers()
        with reading(gate.engine) as connection:
            ends, covers = access_ends(connection), running_covers(connection)
    if as_json:
        print_json([known.to_dict() for known in found])
    elif found:
        columns = {
            "Name": [known.name for known in found],
            "Roles": [", ".join(known.roles) for known in found],
            "Tenants": [", ".join(known.tenants or ["all"]) for known in found],
        }
        if covers:
            columns["For a time"] = [
                ", ".join(
                    f"{one.role} to {one.last_day}" for one in covers if one.name == known.name
                )
                for known in found
            ]
        if ends:
            until = {name: clock(moment) for name, moment in ends.items()}
            columns["Access until (UTC)"] = [until.get(known.name, "") for known in found]
        print_table(list(columns), zip(*columns.values(), strict=True))
    else:
        print_line("No reviewers.")


@reviewer.command()
@click.argument("name")
@as_option
@json_option
@configured
def remove(config: Config, name: str, by: str, as_json: bool) -> None:
    """Remove a reviewer, with their sessions and tokens. Their votes then count for no role."""
    with Gate(config) as gate:
        gate.remove_reviewer(name, by=by)
    if as_json:
        print_json({"removed": name})
    else:
        print_line(f"Removed {name}.")


@reviewer.command()
@click.argument("name")
@click.option("--url", help="Where the inbox is.  [default: from [inbox] in the configuration]")
@as_option
@json_option
@configured
def link(config: Config, name: str, url: str | None, by: str, as_json: bool) -> None:
    """Print a link with which a reviewer can sign in to the inbox, once."""
    settings = validate(InboxSettings, {"url": url}, error=ConfigError) if url else config.inbox
    lasts = config.inbox.link_lasts
    with writing(open_engine(config.database)) as connection:
        secret = sessions.make_link(connection, operator(by), name, lasts)
    made = sessions.link_url(settings.address, secret)
    if as_json:
        print_json({"link": made, "expires_in_seconds": round(lasts.total_seconds())})
    else:
        print_line(f"This signs {name} in, once, within {format_duration(lasts)}:", err=True)
        print_line(made)
    if not (url or settings.url):
        print_line("If the inbox is elsewhere, pass --url, or set `url` under [inbox].", err=True)


def _roles_in_rules(gate: Gate) -> set[str]:
    """The roles that rules ask for, in the policy in force or in the file."""
    with reading(gate.engine) as connection:
        stored = stored_policy(connection)
    rules = gate.config.policy.rules + (stored.text.rules if stored else ())
    return {role for rule in rules for role in rule.roles}


def _powers(known: Reviewer) -> str:
    return f"{_roles(known.roles)} (for {', '.join(known.tenants or ['all tenants'])})"


def _roles(roles: Sequence[str]) -> str:
    return f"the role{'s' if len(roles) > 1 else ''} {', '.join(roles)}" if roles else "no role"
