"""The `standing` commands."""

from collections.abc import Sequence
from functools import partial

import click

from gate.gate import Gate
from gate.review.field_paths import minor_units
from gate.review.standing import StandingApproval
from outbox.cli.batch import parse_reference
from outbox.cli.options import (
    as_option,
    configured,
    dry_run_option,
    json_option,
    parsed_by,
    reason_option,
)
from outbox.cli.prompts import choose, has_terminal
from outbox.cli.terminal import print_fields, print_json, print_line
from outbox.config.loader import Config
from outbox.payloads.base import Payload
from outbox.payloads.money import Money
from outbox.store.connections.engines import reading
from outbox.store.queries.details import clock
from outbox.text.numbers import Ambiguous, parse_count, parse_plain_number


@click.group()
def standing() -> None:
    """Allow more actions like one that you approve."""


@standing.command()
@click.argument("reference", metavar="ID[@REVISION]")
@click.option("--for", "lasts", required=True, metavar="DURATION", help="Such as 8h.")
@click.option(
    "--uses",
    required=True,
    callback=parsed_by(parse_count),
    metavar="N",
    help="How many more it approves.",
)
@click.option(
    "--cap",
    multiple=True,
    metavar="FIELD=N",
    help="Let a number vary. Money is in minor units, unless it names its currency.",
)
@click.option("--free", multiple=True, metavar="FIELD", help="Let a field be anything.")
@click.option("--confirm", metavar="TOKEN", help="What --dry-run printed.")
@dry_run_option
@reason_option()
@as_option
@json_option
@configured
def give(
    config: Config,
    reference: str,
    lasts: str,
    uses: int,
    cap: Sequence[str],
    free: Sequence[str],
    confirm: str | None,
    dry_run: bool,
    reason: str | None,
    by: str,
    as_json: bool,
) -> None:
    """Approve an action, and allow more like it. Every other field is fixed.

    A terminal shows what that covers, and asks. Without one, run it with --dry-run, and again with
    the --confirm that the dry run prints.
    """
    asks = not dry_run and confirm is None
    if asks and (as_json or not has_terminal()):
        raise click.UsageError("run it with --dry-run, then with the --confirm that that prints")
    with Gate(config) as gate:
        with reading(gate.engine) as connection:
            id, revision = parse_reference(connection, reference)
        payload = gate.show(id).action.payload
        caps = dict(_cap(text, payload) for text in cap)
        allow = partial(gate.allow_more, id, by=by, reason=reason, revision=revision)
        allow = partial(allow, lasts=lasts, uses=uses, caps=caps, free=free)
        result = allow(confirm=confirm, dry_run=dry_run or asks)
        if as_json:
            print_json(result.to_dict())
            return
        _show(result)
        if dry_run:
            print_line(f"To allow this, replace --dry-run with --confirm {result.confirm}")
        elif asks and choose("Approve it, and allow these?", "yes", "no") == "yes":
            print_line(f"Gave standing approval {allow(confirm=result.confirm).id}.")


@standing.command("list")
@click.option("--ended", is_flag=True, help="Also those that ended in the last 30 days.")
@json_option
@configured
def list_standing(config: Config, ended: bool, as_json: bool) -> None:
    """List the standing approvals in force."""
    with Gate(config) as gate:
        found = gate.standing_approvals(ended=ended)
    if as_json:
        print_json([one.to_dict() for one in found])
        return
    for one in found:
        _show(one)
    if not found:
        print_line("No standing approvals.")


@standing.command()
@click.argument("id")
@as_option
@json_option
@configured
def revoke(config: Config, id: str, by: str, as_json: bool) -> None:
    """End one, and return to review what it approved that is still unsent."""
    with Gate(config) as gate:
        revoked = gate.revoke_standing_approval(id, by=by)
    if as_json:
        print_json(revoked.to_dict())
    else:
        print_line(f"Revoked standing approval {revoked.id}.")


def _cap(text: str, payload: Payload | None) -> tuple[str, int | float]:
    path, _, number = text.rpartition("=")
    if isinstance(payload, Money) and path == "amount":
        return path, minor_units(number, path, payload.currency)
    try:
        return path, parse_plain_number(number)
    except Ambiguous as problem:
        raise click.UsageError(f"--cap: {problem}") from None
    except ValueError:
        raise click.UsageError("--cap takes a field and a number, as in amount=5000") from None


def _show(one: StandingApproval) -> None:
    lines = [
        ("ID", one.id),
        ("Approves", f"up to {one.uses:,} more {one.what}, with nobody looking"),
        *((f"  {path}", words) for path, words in one.fields.items()),
        ("Most in all", one.most),
        ("In place of", ", ".join(f"review under {rule!r}" for rule in one.rules)),
        ("Until", f"{clock(one.ends_at)} UTC"),
        ("Given by", one.by),
        ("Used", f"{one.used:,}" if one.used else None),
        ("Ended", one.ended),
    ]
    print_fields((name, words) for name, words in lines if words)
    print_line("")
