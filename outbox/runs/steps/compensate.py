"""Undoing one effect, and recording what became of it."""

from collections.abc import Mapping
from dataclasses import replace

from outbox.errors import InvalidInput
from outbox.model.states import STOPPED, UNSENT
from outbox.runs.errors import PermanentError, UndoConflict
from outbox.runs.journal import memory
from outbox.runs.journal.replay import describe
from outbox.runs.journal.storage import Batch, Journal
from outbox.runs.model.entries import Entry, EntryType, Tier
from outbox.runs.model.invoke import invoke, invoke_with_session
from outbox.runs.model.tools import stored_call
from outbox.runs.steps.own_actions import watching_compensation
from outbox.store.actions.rows import ActionRow, lock, read
from outbox.store.proposals.cancellations import REOPENABLE, cancel, reopen
from outbox.store.proposals.operations import Operations

_INHERITED = ("destination", "tenant", "about", "case", "on_behalf_of")


def undo(journal: Journal, operations: Operations, effect: Entry) -> None:
    """Undo an effect and record its fate, or park the run if that awaits an action's outcome."""
    try:
        if effect.action_id:
            with journal.writing() as batch, watching_compensation(journal, effect, batch):
                _undo_action(journal, operations, batch, effect)
        elif effect.type == "remembered":
            with journal.writing() as batch:
                facts, conflict = memory.reverse(journal, batch, effect)
                outcome = fate("conflict" if conflict else "undone", effect, conflict)
                batch.entries.append(replace(outcome, facts=facts))
        elif not effect.undo:
            type: EntryType = "too_late" if effect.tier == Tier.EXTERNAL else "conflict"
            journal.append(fate(type, effect, f"{effect.tool} has no compensation"))
        elif effect.type == "began":
            compensate_elsewhere(journal, effect)
        else:
            function, args, kwargs = stored_call(effect.undo)
            with journal.writing() as batch, watching_compensation(journal, effect, batch):
                invoke_with_session(batch.connection, function, *args, **kwargs)
                batch.entries.append(fate("undone", effect))
    except UndoConflict as conflict:
        journal.append(fate("conflict", effect, describe(conflict)))


def compensate_elsewhere(journal: Journal, intent: Entry) -> None:
    """Undo a write to another store. It can't commit with its entry, so a crash repeats it."""
    function, args, kwargs = stored_call(intent.undo or "")
    journal.append()  # A process that has lost the run finds out before it acts.
    with watching_compensation(journal, intent):
        invoke(journal.engine, function, *args, **kwargs)
    journal.append(fate("undone", intent))


def stop(journal: Journal, batch: Batch, effect: Entry, row: ActionRow) -> bool:
    """Cancel this locked action if possible. Return whether it is certain to have no effect."""
    if row.state in STOPPED:
        return True
    if not effect.facts["own"] or row.state in ("delivered", "accepted", "unknown", "reversed"):
        return False
    answer = cancel(batch.connection, journal.actor, row.id, "its run was rolled back")
    if row.was_reversed:  # It is too late for a try that was given back, but that left no effect.
        return read(batch.connection, [row.id])[0].state in STOPPED
    return answer == "stopped"


def leave_out(journal: Journal, batch: Batch, fates: list[Entry]) -> None:
    """Record effects that a person has dealt with, and cancel their queued compensations."""
    for left in fates:
        if reversal := journal.history.reversals.get(left.effect or 0):
            id, why = reversal.action_id or "", "its step was left out of the rollback"
            if cancel(batch.connection, journal.actor, id, why) == "too_late":
                left.error = f"{left.error}; its compensation, action {id}, may have arrived"
    batch.entries += fates


def reopen_reversals(
    journal: Journal, operations: Operations, batch: Batch, effects: list[Entry]
) -> None:
    """Put before the gate again each compensation that certainly wasn't sent, unless rejected."""
    reversals = (journal.history.reversals.get(effect.number) for effect in effects)
    for row in lock(batch.connection, [entry.action_id or "" for entry in reversals if entry]):
        payload = operations.get(batch.connection, row.id).payload
        if payload and row.state in REOPENABLE:
            reopen(
                batch.connection,
                journal.actor,
                row.id,
                payload,
                reason=None,
                expires_in=None,
                max_payload_bytes=operations.max_payload_bytes,
            )


def fate(type: EntryType, effect: Entry, detail: str | None = None) -> Entry:
    return Entry(
        type=type, step=effect.step, action_id=effect.action_id, effect=effect.number, error=detail
    )


def _undo_action(journal: Journal, operations: Operations, batch: Batch, effect: Entry) -> None:
    [row] = lock(batch.connection, [effect.action_id or ""])
    if row.state in UNSENT and stop(journal, batch, effect, row):
        batch.entries.append(fate("stopped", effect))
    elif not effect.facts["own"]:
        batch.entries.append(fate("conflict", effect, "it was proposed outside this run"))
    elif not effect.undo:
        batch.entries.append(fate("too_late", effect))
    elif row.state != "delivered":
        _park(journal, batch, effect, row.id)
    else:
        reversal = journal.history.reversals.get(effect.number)
        reversal = reversal or _propose_reversal(operations, batch, effect)
        _record_reversal(
            journal, batch, effect, read(batch.connection, [reversal.action_id or ""])[0]
        )


def _propose_reversal(operations: Operations, batch: Batch, effect: Entry) -> Entry:
    function, args, kwargs = stored_call(effect.undo or "")
    action = operations.get(batch.connection, effect.action_id or "")
    proposal = invoke_with_session(batch.connection, function, action, *args, **kwargs)
    if not isinstance(proposal, Mapping):
        raise InvalidInput("an action's compensation must return a dict of enqueue's arguments")
    usual = {name: getattr(action, name) for name in _INHERITED}
    usual |= {"key": f"undo:{action.id}", "reason": f"Undoes {action.key}: its run was rolled back"}
    # Whoever rolls back, the rules see the agent that took the step.
    agents = operations.model_copy(update={"agent": action.agent, "tenant": None})
    # It follows the action, so that it doesn't undo what the provider has given back meanwhile.
    others = proposal.get("after") or ()
    after = [*(others if isinstance(others, list | tuple | set) else [others]), action.id]
    checked = agents.check({**usual, **proposal, "after": after})
    [reversal] = agents.enqueue(batch.connection, [checked])
    entry = fate("compensating", effect)
    entry.action_id = reversal.id
    batch.entries.append(entry)
    return entry


def _record_reversal(journal: Journal, batch: Batch, effect: Entry, reversal: ActionRow) -> None:
    if reversal.state in UNSENT:
        raise PermanentError(f"its compensation, action {reversal.id}, is {reversal.state}")
    if reversal.state != "delivered":
        return _park(journal, batch, effect, reversal.id)
    undone = fate("undone", effect)
    undone.action_id = reversal.id
    return batch.entries.append(undone)


def _park(journal: Journal, batch: Batch, effect: Entry, action_id: str) -> None:
    if action_id not in journal.history.awaited:
        parked = Entry(type="parked", step=effect.step, action_id=action_id, state="rolling_back")
        batch.entries.append(parked)
