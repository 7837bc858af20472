"""`outbox policy try`: what a candidate would decide, beside what the policy in force does."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from datetime import timedelta
from pathlib import Path
from typing import IO, Any

import click

from gate.cli.candidate import candidate_argument, read_candidate, read_if_possible
from gate.cli.sample_actions import read_actions
from gate.policy.as_toml import exact_duration
from gate.policy.evaluation import Policy
from gate.policy.lint.checks import refuse_errors
from gate.policy.predicates import Predicates
from gate.policy.replay import Comparison, Judgement, can_be_judged, compare, history
from gate.policy.versions import inspect_policy, stored_policy
from outbox.cli.options import config_option, filter_options, json_option, state_option
from outbox.cli.terminal import print_json_array, print_line, print_table
from outbox.model.action import Action
from outbox.store.actions.rows import USUAL_PREFIX
from outbox.store.connections.engines import open_engine, reading
from outbox.store.queries.actions import Selection
from outbox.text.validation import validate

_USUAL_LIMIT = 1000
_TABLE_ROWS = 200


@click.command("try")
@candidate_argument
@click.option(
    "--actions",
    type=click.File("rb"),
    help="Judge these, written as for `outbox enqueue`. --agent then names who proposes them.",
)
@state_option
@filter_options
@click.option(
    "--limit",
    type=click.IntRange(1, 2**62),
    help=f"How many of the newest to judge.  [default: {_USUAL_LIMIT}]",
)
@click.option("--all", "show_all", is_flag=True, help="List the unchanged verdicts too.")
@json_option
@config_option
def try_policy(
    file: Path | None,
    actions: IO[bytes] | None,
    limit: int | None,
    show_all: bool,
    as_json: bool,
    config_path: Path | None,
    **filters: Any,
) -> None:
    """Show which verdicts on past actions a policy would change. It writes nothing.

    FILE is a whole configuration, or only rules and totals. By default it is the configuration.
    """
    selection = validate(Selection, filters)
    if actions and (limit or any((filters | {"agent": None}).values())):
        raise click.UsageError("filters choose among past actions, so they don't go with --actions")
    config, written = read_candidate(file, config_path)
    text, mistakes = inspect_policy(config, written)
    refuse_errors(mistakes)
    candidate, predicates = Policy(text), None
    with ExitStack() as stack:
        if actions and not candidate.predicates:
            stored = read_if_possible(config, stored_policy, "there is nothing to compare with")
        else:
            connection = stack.enter_context(reading(open_engine(config.database)))
            stored = stored_policy(connection)
        in_force = Policy(stored.text, stored.version) if stored else None
        if stored or candidate.predicates:
            predicates = stack.enter_context(closing(Predicates(config.database)))
        if actions:
            series = _all_of(read_actions(config, actions, selection.agent or "cli"))
        else:
            measures = candidate.measures + (in_force.measures if in_force else [])
            lead_in = max((measure.over for measure in measures), default=None)
            series = history(connection, selection, limit or _USUAL_LIMIT, lead_in)
        comparisons = compare(_noting_gaps(series), in_force, candidate, predicates)
        if as_json:
            print_json_array(map(_record, comparisons))
        else:
            _print(comparisons, in_force, show_all=show_all or bool(actions) or not in_force)


def _all_of(actions: Iterable[Action]) -> Iterator[tuple[Action, bool]]:
    return ((action, True) for action in actions)


def _noting_gaps(series: Iterable[tuple[Action, bool]]) -> Iterator[tuple[Action, bool]]:
    left_out = 0
    for action, is_wanted in series:
        left_out += is_wanted and not can_be_judged(action)
        yield action, is_wanted
    if left_out:
        print_line(f"Note: {left_out:,} left out, being erased or of an unknown kind", err=True)


def _record(comparison: Comparison) -> dict[str, Any]:
    action, before = comparison.action, comparison.before
    return {
        "id": action.id or None,
        "key": action.key,
        "tenant": action.tenant,
        "state": action.state,
        "changed": comparison.is_change,
        "before": before and before.to_dict(),
        "after": comparison.after.to_dict(),
    }


def _print(comparisons: Iterable[Comparison], in_force: Policy | None, *, show_all: bool) -> None:
    rows: list[dict[str, str]] = []
    judged, listed, moves = 0, 0, Counter[str]()
    for comparison in comparisons:
        judged += 1
        then = comparison.after.verdict.then
        if comparison.before is None:
            moves[then] += 1
        elif comparison.is_change:
            was = comparison.before.verdict.then
            moves[f"{then} on other terms" if was == then else f"from {was} to {then}"] += 1
        listed += show_all or comparison.is_change
        if len(rows) < min(listed, _TABLE_ROWS):
            rows.append(_row(comparison))
    if rows:
        print_table(list(rows[0]), [list(row.values()) for row in rows])
    if listed > len(rows):
        print_line(f"These are the first {len(rows)} of {listed:,}; --json has them all.")
    counts = ", ".join(f"{count:,} {move}" for move, count in moves.most_common())
    if not judged:
        print_line("No actions to judge.")
    elif in_force:
        changed = f"{moves.total():,} of {judged:,} verdicts would change"
        print_line(f"{changed} from version {in_force.version}{counts and ': '}{counts}.")
    else:
        print_line(f"{judged:,} judged, with no policy in force to compare with: {counts}.")


def _row(comparison: Comparison) -> dict[str, str]:
    action, before, after = comparison.action, comparison.before, comparison.after
    totals = "".join(f"; totals.{name} = {value}" for name, value in after.totals.items())
    return {
        **({"ID": action.id[:USUAL_PREFIX], "State": action.state} if action.id else {}),
        "Key": action.key,
        **({"In force": _in_words(before)} if before else {}),
        "Candidate": _in_words(after),
        "Why": after.verdict.reason + totals,
    }


def _in_words(judgement: Judgement) -> str:
    verdict, roles = judgement.verdict, judgement.effect["roles"]
    terms = [f"{people} in {role}" for role, people in roles.items()]
    if (people := judgement.effect["approvals"]) > max(sum(roles.values()), 1):
        terms.append(f"{people} people")
    if verdict.expires_in:
        terms.append(f"expires in {exact_duration(verdict.expires_in)}")
    for role, seconds in verdict.escalations.items():
        terms.append(f"to {role} after {exact_duration(timedelta(seconds=seconds))}")
    if verdict.undo_window:
        terms.append(f"undo for {exact_duration(verdict.undo_window)}")
    return f"{verdict.then} ({', '.join(terms)})" if terms else verdict.then
