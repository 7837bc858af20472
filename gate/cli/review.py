"""The `review` command."""

from collections import Counter
from contextlib import suppress
from typing import Any, cast

import click

from gate.cli.editor import edit_in_editor
from gate.cli.in_bulk import late_stop_warning
from gate.gate import Gate, decider_of
from gate.review import queue
from gate.review.edits import editable
from outbox.cli.options import as_option, configured, filter_options
from outbox.cli.prompts import ask, choose, has_terminal
from outbox.cli.terminal import print_fields, print_heading, print_line
from outbox.cli.views import print_details, print_standing
from outbox.config.loader import Config
from outbox.errors import InvalidInput, NotAllowed
from outbox.model.action import Action
from outbox.payloads.display import summary
from outbox.store.connections.engines import reading
from outbox.store.queries.actions import Filters

_DONE = {
    "approve": "approved",
    "reject": "rejected",
    "changes": "sent back for changes",
    "delete": "deleted",
    "mark": "marked as the same",
}


@click.command()
@filter_options
@as_option
@configured
def review(config: Config, by: str, **filters: Any) -> None:
    """Walk through the actions that wait for you, the oldest first."""
    if not has_terminal():
        raise click.UsageError(
            "review needs a terminal; without one, use list, show, approve, reject and edit"
        )
    with Gate(config) as gate:
        queue.check_names(decider_of(gate), cast(Filters, filters), to_change=True)
        session = _ReviewSession(gate, by)
        # Each decision is committed as it is made, so Ctrl-C and Ctrl-D are ways to quit.
        with suppress(click.Abort, KeyboardInterrupt):
            for action in gate.walk(by=by, **filters):
                session.consider(action)
        left = gate.count(**filters)
    done = ", ".join(f"{count:,} {what}" for what, count in session.tally.items())
    if session.shown:
        print_line("")
        print_line(f"{by}: {done or 'nothing decided'}. Still undecided: {left:,}.")
    else:
        print_line(f"Nothing waits for {by}. Undecided, and waiting for others: {left:,}.")


class _ReviewSession:
    def __init__(self, gate: Gate, by: str) -> None:
        self._gate = gate
        self._by = by
        self.shown = 0
        self.tally = Counter[str]()

    def consider(self, action: Action) -> None:
        """Show the action until it is dealt with. A decision names the revision on the screen."""
        self.shown += 1
        while (details := self._gate.show(action)).action.state == "pending":
            action = details.action
            print_heading(f"Action {self.shown:,}, reviewed by {self._by}")
            print_details(details)
            # After a long payload, the top is out of sight.
            print_line("")
            print_fields([("What", summary(action.payload)), ("Goes to", action.destination)])
            try:
                if self._deal_with(action, details.may_repeat):
                    return
            except NotAllowed as refusal:
                print_line(f"Refused: {refusal}", err=True)

    def _deal_with(self, action: Action, may_repeat: list[Action]) -> bool:
        """Ask for a decision and make it. Return False if the action must be shown again."""
        first = ("approve as separate", "mark as the same") if may_repeat else ("approve",)
        while True:
            answer = choose(
                "Decide:", *first, "reject", "changes", "edit", "delete", "skip", "quit"
            )
            if answer == "quit":
                raise click.Abort
            if answer == "skip":
                self.tally["skipped"] += 1
                return True
            try:
                if answer == "edit" and self._edit(action):
                    self.tally["edited"] += 1
                    return False
                if answer != "edit" and (decided := self._decide(answer, action, may_repeat)):
                    self.tally[_DONE[answer]] += 1
                    print_standing(decided, decided.id)
                    if warning := late_stop_warning(decided):
                        print_line(f"Warning: {warning}", err=True)
                    return True
            except (InvalidInput, click.ClickException) as problem:
                print_line(f"Error: {problem}", err=True)

    def _edit(self, action: Action) -> bool:
        with reading(self._gate.engine) as connection:
            _, original = editable(connection, action.id, action.revision)
        return edit_in_editor(self._gate, action, original, by=self._by)

    def _decide(self, verb: str, action: Action, may_repeat: list[Action]) -> Action | None:
        """Make the decision, or return None if the reviewer goes back."""
        if verb == "approve":
            return self._gate.approve(action, by=self._by)
        if verb == "mark":
            earlier = _which(may_repeat)
            return earlier and self._gate.mark_duplicate(action, of=earlier, by=self._by)
        if verb == "reject":
            reason = ask("Reason, for the agent (empty to go back)")
            return self._gate.reject(action, by=self._by, reason=reason) if reason else None
        if verb == "changes":
            reason = ask("What should the agent change? (empty to go back)")
            return (
                self._gate.request_changes(action, by=self._by, reason=reason) if reason else None
            )
        is_sure = choose("Erase its content for good?", "yes", "no") == "yes"
        return self._gate.delete(action, by=self._by) if is_sure else None


def _which(earlier: list[Action]) -> Action | None:
    by_number = {str(number): action for number, action in enumerate(earlier, start=1)}
    question = f"The same as which earlier action, 1 to {len(earlier)}? (empty to go back)"
    typed = ask(question) if len(earlier) > 1 else "1"
    if typed and typed not in by_number:
        raise InvalidInput(f"no earlier action has the number {typed[:20]!r}")
    return by_number.get(typed)
