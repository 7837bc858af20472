"""`outbox policy try`: what a candidate would decide, beside what the policy in force does."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import asdict
from datetime import timedelta
from pathlib import Path
from typing import IO, Any

import click

from gate.cli.candidate import candidate_argument, read_candidate, read_if_possible, read_tools
from gate.cli.sample_actions import read_actions
from gate.policy.as_toml import exact_duration
from gate.policy.evaluation import Policy
from gate.policy.history import USUAL_LIMIT, Objection, Revision, history
from gate.policy.lint.checks import refuse_errors
from gate.policy.predicates import Predicates
from gate.policy.replay import Comparison, Judgement, compare
from gate.policy.versions import inspect_policy, stored_policy
from outbox.cli.options import config_option, filter_options, json_option, state_option
from outbox.cli.terminal import print_json_array, print_line, print_table
from outbox.store.actions.rows import USUAL_PREFIX
from outbox.store.connections.engines import open_engine, reading
from outbox.store.queries.actions import Selection
from outbox.store.queries.names import require_known
from outbox.text.validation import validate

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
    help=f"Judge only so many of the newest. By default, {USUAL_LIMIT:,} and all that people "
    "turned down.",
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
    tools = read_tools(config)
    text, mistakes = inspect_policy(config, written, tools)
    refuse_errors(mistakes)
    candidate, predicates = Policy(text), None
    with ExitStack() as stack:
        connection = stored = None
        if actions and not candidate.predicates:
            stored = read_if_possible(config, stored_policy, "there is nothing to compare with")
        if stored or candidate.predicates or not actions:
            connection = stack.enter_context(reading(open_engine(config.database)))
            stored = stored_policy(connection)
        in_force = Policy(stored.text, stored.version) if stored else None
        if stored or candidate.predicates:
            predicates = stack.enter_context(closing(Predicates(config.database)))
        series: Iterable[Revision] = ()
        if actions:
            samples = read_actions(config, actions, selection.agent or "cli", tools)
            series = (Revision(action, action.created_at) for action in samples)
        elif connection:
            require_known(connection, selection, config)
            policies = [candidate, in_force] if in_force else [candidate]
            lead_in = max((total.over for one in policies for total in one.measures), default=None)
            with_lessons = any(one.checklists for one in policies)
            series = history(connection, selection, limit, lead_in, with_lessons=with_lessons)
        comparisons = compare(_noting_gaps(series), in_force, candidate, predicates, connection)
        if as_json:
            print_json_array(_records(comparisons))
        else:
            _print(comparisons, in_force, show_all=show_all or bool(actions) or not in_force)


def _noting_gaps(series: Iterable[Revision]) -> Iterator[Revision]:
    left_out, objections = 0, Counter[str]()
    for revision in series:
        if revision.is_wanted and not revision.can_be_judged:
            left_out += 1
            objections.update([revision.objection.decision] if revision.objection else [])
        yield revision
    if left_out:
        print_line(f"Note: {left_out:,} left out, being erased or of an unknown kind", err=True)
    if objections:
        gap = f"the candidate may approve {objections.total():,} of those, which people turned down"
        print_line(f"Warning: {gap}: {_counts(objections)}", err=True)


def _records(comparisons: Iterable[Comparison]) -> Iterator[dict[str, Any]]:
    overruled = Counter[str]()
    for comparison in comparisons:
        action, objection = comparison.revision.action, comparison.revision.objection
        if objection and comparison.overrules:
            overruled[objection.decision] += 1
        yield {
            "id": action.id or None,
            "revision": action.revision,
            "key": action.key,
            "tenant": action.tenant,
            "state": action.state,
            "overrules": comparison.overrules,
            "objection": objection and asdict(objection) | {"at": objection.at.isoformat()},
            "changed": comparison.is_change,
            "before": comparison.before and comparison.before.to_dict(),
            "after": comparison.after.to_dict(),
        }
    if overruled:
        print_line(f"Warning: {_overruling(overruled)}", err=True)


class _Table:
    """The first rows of a list of any length, and how many there are of each sort."""

    def __init__(self) -> None:
        self._rows: list[dict[str, str]] = []
        self.counts = Counter[str]()

    def add(self, sort: str, row: dict[str, str]) -> None:
        self.counts[sort] += 1
        if len(self._rows) < _TABLE_ROWS:
            self._rows.append(row)

    def print(self) -> None:
        rows, listed = self._rows, self.counts.total()
        if rows:
            print_table(list(rows[0]), [list(row.values()) for row in rows])
        if listed > len(rows):
            print_line(f"These are the first {len(rows)} of {listed:,}; --json has them all.")


def _print(comparisons: Iterable[Comparison], in_force: Policy | None, *, show_all: bool) -> None:
    overruled, listed = _Table(), _Table()
    judged, objections, spot_checks, moves = 0, 0, 0.0, Counter[str]()
    for comparison in comparisons:
        judged += 1
        spot_checks += comparison.after.sample
        then = comparison.after.verdict.then
        if comparison.before is None:
            moves[then] += 1
        elif comparison.is_change:
            was = comparison.before.verdict.then
            moves[f"{then} on other terms" if was == then else f"from {was} to {then}"] += 1
        if objection := comparison.revision.objection:
            objections += 1
            if comparison.overrules:
                overruled.add(objection.decision, _row(comparison, objection))
        if show_all or comparison.is_change:
            listed.add(then, _row(comparison))
    if overruled.counts:
        print_line(f"Warning: {_overruling(overruled.counts)}.")
        overruled.print()
        print_line("")
    elif objections:
        print_line(f"The candidate approves none of the {objections:,} that people turned down.")
    listed.print()
    counts = _counts(moves)
    if not judged:
        print_line("No actions to judge.")
    elif in_force:
        changed = f"{moves.total():,} of {judged:,} verdicts would change"
        print_line(f"{changed} from version {in_force.version}{counts and ': '}{counts}.")
    else:
        print_line(f"{judged:,} judged, with no policy in force to compare with: {counts}.")
    if spot_checks:
        expected = f"{spot_checks:,.1f}".removesuffix(".0")
        print_line(f"Chance would hold about {expected} of those approved for a spot check.")
    if overruled.counts:  # A long table pushes the top off the screen.
        print_line(f"It approves {overruled.counts.total():,} that people turned down; see above.")


def _overruling(decisions: Counter[str]) -> str:
    number = f"{decisions.total():,}"
    return f"the candidate approves {number} that people turned down: {_counts(decisions)}"


def _counts(counter: Counter[str]) -> str:
    return ", ".join(f"{count:,} {what}" for what, count in counter.most_common())


def _row(comparison: Comparison, objection: Objection | None = None) -> dict[str, str]:
    action, before, after = comparison.revision.action, comparison.before, comparison.after
    facts = [f"totals.{name} = {value}" for name, value in after.totals.items()]
    facts += [f"known.{name} = {str(value).lower()}" for name, value in after.known.items()]
    id = action.id[:USUAL_PREFIX] + (f"@{action.revision}" if comparison.revision.ended_at else "")
    fate = {"State": str(action.state)}
    if objection:
        fate = {"Decision": f"{objection.decision} by {objection.by}"}
    return {
        **({"ID": id, **fate} if action.id else {}),
        "Key": action.key,
        **({"In force": _in_words(before)} if before else {}),
        "Candidate": _in_words(after),
        "Why": "; ".join([after.verdict.reason, *facts]),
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
    if judgement.sample:
        terms.append(f"{judgement.sample * 100:g}% checked")
    return f"{verdict.then} ({', '.join(terms)})" if terms else verdict.then
