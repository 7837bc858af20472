"""Waiting for an action, and parking the run when that would take long."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count

from outbox.errors import WaitTimeout
from outbox.model.action import Action
from outbox.model.states import FINAL
from outbox.runs.errors import Parked
from outbox.runs.journal.replay import Replay
from outbox.runs.model.entries import Entry, Facts
from outbox.runs.model.invoke import pause
from outbox.store.actions.rows import read
from outbox.store.proposals.operations import Wait
from outbox.store.queries.actions import get_actions
from outbox.store.queries.change_requests import as_when_asked
from outbox.store.queries.duplicates import originals


def wait(replay: Replay, action_id: str, park_after: timedelta, *, revise: bool) -> Action:
    """Wait for an action's outcome and record it, so that a replay takes the same branch."""
    replay.check_open()
    # A failed action can be tried again, and waited for again.
    step = next(name for n in count(1) if replay.reserve(name := f"wait:{action_id}:{n}"))
    replay.awaited.append((action_id, revise))
    try:
        action = _outcome(replay, step, action_id, park_after, revise)
    except Parked:
        raise
    except BaseException:
        replay.release(step)
        replay.awaited.remove((action_id, revise))
        raise
    replay.awaited.remove((action_id, revise))
    return action


def park(replay: Replay) -> None:
    """Park the run. It is done as the block ends, so that no concurrent step undoes it."""
    journal, history = replay.journal, replay.journal.history
    with journal.reading() as connection:
        original = originals(connection, [id for id, _ in replay.awaited])
    awaited = set(original.values())
    revisable = {original[id] for id, revise in replay.awaited if revise}
    is_news = (awaited, revisable) != (history.awaited, history.revisable)
    if history.state in ("running", "parked", "finished") and is_news:
        entries = [
            Entry(type="parked", action_id=id, facts={"revise": True} if id in revisable else {})
            for id in sorted(awaited)
        ]
        entries[0].state = "parked"
        journal.append(*entries)


def has_an_answer(replay: Replay) -> bool:
    """Whether an action that the run was parked on is final, or is one that it was to revise."""
    history = replay.journal.history
    with replay.journal.reading() as connection:
        awaited = read(connection, list(history.awaited))
    return any(
        row.state in FINAL or (row.id in history.revisable and row.changes_asked_of is not None)
        for row in awaited
    )


def _outcome(
    replay: Replay, step: str, action_id: str, park_after: timedelta, revise: bool
) -> Action:
    journal, history = replay.journal, replay.journal.history
    action = _read_action(replay, action_id)
    if recorded := history.steps.get(step):
        return _as_recorded(replay, action, recorded.facts)
    if journal.simulation and action.state not in FINAL:
        return replace(action, state="delivered", waiting_for=None, changes_requested=False)
    if history.state != "rolling_back" and not (history.rollback and action.state in FINAL):
        replay.check_can_take(step)
    pace = Wait(park_after, "final")
    with suppress(WaitTimeout):
        while action.state != "pending" and (seconds := pace.pause_after(action)) is not None:
            pause(journal.engine, seconds)
            action = _read_action(replay, action_id)
    facts: Facts = {"state": action.state}
    if revise and action.changes_requested and action.change_request and not history.rollback:
        facts["asked_at"] = action.change_request.at.isoformat()
    elif action.state not in FINAL:
        raise Parked
    with replay.busy_with("step"):
        if not history.rollback:
            replay.admit(step)
            journal.append(Entry(type="waited", step=step, action_id=action.id, facts=facts))
    return action


def _as_recorded(replay: Replay, action: Action, facts: Facts) -> Action:
    action = replace(action, state=facts["state"], waiting_for=None, changes_requested=False)
    if "asked_at" not in facts:
        return action
    with replay.journal.reading() as connection:
        return as_when_asked(connection, action, datetime.fromisoformat(facts["asked_at"]))


def _read_action(replay: Replay, action_id: str) -> Action:
    replay.check_open()
    with replay.journal.reading() as connection:
        [action] = get_actions(connection, [action_id])
        if action.state == "rejected":
            [action] = get_actions(connection, [originals(connection, [action_id])[action_id]])
    return action
