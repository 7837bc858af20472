"""The commands with which people decide."""

from collections.abc import Sequence
from functools import partial
from typing import Any, cast

import click

from gate.cli.confirmation import bulk_options, check_usage, has_filter
from gate.cli.in_bulk import decide_in_bulk, late_stop_warning
from gate.gate import Gate, decider_of, operator
from gate.review import bulk, queue
from gate.review.shown import Shown
from gate.review.withdrawals import unseen_withdrawal, warning
from outbox.cli.batch import for_each_action, parse_reference
from outbox.cli.options import (
    as_option,
    configured,
    ids_argument,
    json_option,
    reason_option,
    state_option,
)
from outbox.cli.prompts import choose, has_terminal
from outbox.cli.terminal import print_line
from outbox.config.loader import Config
from outbox.errors import NotAllowed
from outbox.model.action import Action
from outbox.store.connections.engines import reading
from outbox.store.queries.actions import Filters, get_actions, times_held

_FILTERS_HELP = """

    Name them by id, or choose them with filters or --all. Then a terminal shows the list and asks.
    Without one, run it with --dry-run, and again with the --confirm that the dry run prints.
    """


def _decision_command(verb: bulk.BulkVerb, summary: str) -> click.Command:
    @click.command(verb, help=summary + _FILTERS_HELP.replace("\n    ", "\n"))
    @reason_option(required=verb == "reject")
    @state_option
    @click.option("--all", "everything", is_flag=True, help="Every action that can be decided.")
    @click.option(
        "--limit",
        type=click.IntRange(1, 10**6),
        metavar="N",
        help=f"The most that filters choose, the oldest first.  [default: {bulk.USUAL_LIMIT}]",
    )
    @bulk_options
    @configured
    def command(
        config: Config,
        ids: Sequence[str],
        reason: str | None,
        everything: bool,
        limit: int | None,
        dry_run: bool,
        token: str | None,
        by: str,
        as_json: bool,
        why_digest: str | None = None,
        **filters: Any,
    ) -> None:
        is_bulk = everything or has_filter(filters)
        if ids and (is_bulk or limit or token is not None):
            raise click.UsageError("ids don't go with filters, --all, --limit or --confirm")
        if not (ids or is_bulk):
            raise click.UsageError("name the actions, by id or with a filter such as --case")
        if why_digest is not None and not ids:
            raise click.UsageError("--why-digest goes with ids; --confirm covers the reasons too")
        with Gate(config) as gate:
            decider, who = decider_of(gate), operator(by)
            decide = partial(
                decider.decide, bulk.VERBS[verb], by=who, reason=reason, dry_run=dry_run
            )
            asks = verb == "approve" and has_terminal() and not (as_json or dry_run)

            def decide_one(id: str, revision: int | None) -> Action:
                seen = _why_seen(gate, id, by) if asks and why_digest is None else why_digest
                [action] = decide([Shown(id, revision, seen)])
                if too_late := late_stop_warning(action):
                    raise NotAllowed(too_late)
                return action

            if ids:
                for_each_action(gate.engine, ids, decide_one, as_json, dry_run=dry_run)
                return
            check_usage(dry_run, token, can_ask=has_terminal() and not as_json)
            chosen, limit = cast(Filters, filters), limit or bulk.USUAL_LIMIT
            queue.check_names(decider, chosen, to_change=True)
            plan = bulk.make_plan(decider, verb, chosen, who, reason, limit, with_payloads=False)
            decide_all = partial(decide, with_payloads=False)
            decide_in_bulk(
                gate, verb, plan, decide_all, dry_run=dry_run, token=token, as_json=as_json
            )

    return command


approve = _decision_command("approve", "Vote for actions to be sent.")
approve.params.append(
    click.Option(
        ["--why-digest"],
        metavar="DIGEST",
        help="The review.why_digest that `show --json` gave. Refuse if a new reason has come.",
    )
)
reject = _decision_command("reject", "Stop actions for good, with a reason for the agent.")
delete = _decision_command("delete", "Reject actions and erase their content. Their keys stay.")


@click.command()
@ids_argument
@reason_option()
@as_option
@json_option
@configured
def withdraw(config: Config, ids: list[str], reason: str | None, by: str, as_json: bool) -> None:
    """Take back your vote, or an approval that is still unsent.

    The action then waits for review.
    """
    with Gate(config) as gate:
        for_each_action(
            gate.engine,
            ids,
            lambda id, revision: gate.withdraw(id, by=by, reason=reason, revision=revision),
            as_json,
        )


@click.command("mark-duplicate")
@click.argument("reference", metavar="ID[@REVISION]")
@click.option("--of", required=True, metavar="ID", help="The earlier action.")
@reason_option()
@as_option
@json_option
@configured
def mark_duplicate(
    config: Config, reference: str, of: str, reason: str | None, by: str, as_json: bool
) -> None:
    """Say that an action repeats an earlier one, so that it isn't sent.

    `show` lists the earlier ones beside it. If it is a deed of its own, approve it instead.
    """
    with Gate(config) as gate:
        with reading(gate.engine) as connection:
            earlier, _ = parse_reference(connection, of)
        mark = partial(gate.mark_duplicate, of=earlier, by=by, reason=reason)
        for_each_action(gate.engine, [reference], lambda id, at: mark(id, revision=at), as_json)


def _why_seen(gate: Gate, id: str, by: str) -> str | None:
    """Return the `why_digest` to approve. Ask first if it has changed since they could look."""
    with reading(gate.engine) as connection:
        [action] = get_actions(connection, [id])
        was_held_again = times_held(connection, action) > 1
        undone = unseen_withdrawal(connection, action, by)
    if action.state != "pending" or action.review is None:
        return None
    if was_held_again:
        print_line(f"Action {id} was held again after it reached reviewers: {action.review.why}")
    if undone:
        print_line(warning(id, undone.by, undone.note))
    if (was_held_again or undone) and choose("Approve it?", "yes", "no") == "no":
        raise NotAllowed(f"action {id} is unchanged")
    return action.review.why_digest
