"""The `token` commands."""

import click

from gate.access import tokens
from outbox.cli.options import as_option, configured, json_option
from outbox.cli.terminal import print_json, print_line, print_table
from outbox.config.loader import Config
from outbox.errors import ConfigError
from outbox.model.actor import Actor
from outbox.store.connections.engines import open_engine, reading, writing
from outbox.store.queries.details import clock
from outbox.text.validation import validate


@click.group()
def token() -> None:
    """Let programs use the HTTP API."""


@token.command()
@click.option("--agent", metavar="NAME", help="It proposes as this agent, and can't decide.")
@click.option("--reviewer", metavar="NAME", help="It decides as this reviewer.")
@click.option("--tenant", metavar="NAME", help="Limit it to this tenant.")
@click.option(
    "--all-tenants",
    is_flag=True,
    help="Let an agent reach every tenant.  [default: only actions with no tenant]",
)
@click.option("--expires-in", metavar="DURATION", help="Such as 90d.  [default: never]")
@as_option
@json_option
@configured
def create(config: Config, by: str, as_json: bool, **options: str | bool | None) -> None:
    """Print a new token. Only its hash is kept, so it can't be shown again."""
    wanted = validate(tokens.TokenRequest, options, error=ConfigError)
    with writing(open_engine(config.database)) as connection:
        created, secret = tokens.create_token(connection, Actor.named("operator", by), wanted)
    if as_json:
        print_json(created.to_dict() | {"token": secret})
        return
    print_line(f"Token {created.id}, for {_holder(created)}. It isn't shown again.", err=True)
    print_line(secret)


@token.command("list")
@json_option
@configured
def list_tokens(config: Config, as_json: bool) -> None:
    """List the tokens, without their secrets."""
    with reading(open_engine(config.database)) as connection:
        found = tokens.list_tokens(connection)
    if as_json:
        print_json([record.to_dict() for record in found])
    elif found:
        rows = [
            (record.id, _holder(record), clock(record.created_at), _expiry(record), record.by)
            for record in found
        ]
        print_table(("ID", "For", "Created (UTC)", "Expires (UTC)", "By"), rows)
    else:
        print_line("No tokens.")


@token.command()
@click.argument("id")
@as_option
@json_option
@configured
def revoke(config: Config, id: str, by: str, as_json: bool) -> None:
    """End a token at once. Give its id, or the token itself."""
    with writing(open_engine(config.database)) as connection:
        revoked = tokens.revoke_token(connection, Actor.named("operator", by), id)
    if as_json:
        print_json({"revoked": revoked.id})
    else:
        print_line(f"Revoked token {revoked.id}, for {_holder(revoked)}.")


def _holder(record: tokens.Token) -> str:
    if record.all_tenants:
        return f"{record.type} {record.name} in all tenants"
    return f"{record.type} {record.name}" + (f" in tenant {record.tenant}" if record.tenant else "")


def _expiry(record: tokens.Token) -> str:
    return clock(record.expires_at) if record.expires_at else "never"
