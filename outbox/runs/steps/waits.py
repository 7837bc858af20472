"""Waiting for an action, and parking the run when that would take long."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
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
from outbox.store.queries.duplicates import originals


def wait(replay: Replay, action_id: str, park_after: timedelta) -> Action:
    """Wait for an action's outcome and record it, so that a replay takes the same branch."""
    replay.check_open()
    # A failed action can be tried again, and waited for again.
    step = next(name for n in count(1) if replay.reserve(name := f"wait:{action_id}:{n}"))
    replay.awaited.append(action_id)
    try:
        action = _outcome(replay, step, action_id, park_after)
    except Parked:
        raise
    except BaseException:
        replay.release(step)
        replay.awaited.remove(action_id)
        raise
    replay.awaited.remove(action_id)
    return action


def park(replay: Replay) -> None:
    """Park the run. It is done as the block ends, so that no concurrent step undoes it."""
    journal, history = replay.journal, replay.journal.history
    with journal.reading() as connection:
        awaited = set(originals(connection, list(replay.awaited)).values())
    if history.state in ("running", "parked", "finished") and awaited != history.awaited:
        entries = [Entry(type="parked", action_id=id) for id in sorted(awaited)]
        entries[0].state = "parked"
        journal.append(*entries)


def has_an_answer(replay: Replay) -> bool:
    """Whether an action that the run was parked on is final."""
    with replay.journal.reading() as connection:
        awaited = read(connection, list(replay.journal.history.awaited))
    return any(row.state in FINAL for row in awaited)


def _outcome(replay: Replay, step: str, action_id: str, park_after: timedelta) -> Action:
    journal, history = replay.journal, replay.journal.history
    action = _read_action(replay, action_id)
    if recorded := history.steps.get(step):
        return replace(action, state=recorded.facts["state"], waiting_for=None)
    if journal.simulation and action.state not in FINAL:
        return replace(action, state="delivered", waiting_for=None)
    if history.state != "rolling_back" and not (history.rollback and action.state in FINAL):
        replay.check_can_take(step)
    pace = Wait(park_after, "final")
    with suppress(WaitTimeout):
        while action.state != "pending" and (seconds := pace.pause_after(action)) is not None:
            pause(journal.engine, seconds)
            action = _read_action(replay, action_id)
    if action.state not in FINAL:
        raise Parked
    with replay.busy_with("step"):
        if not history.rollback:
            replay.admit(step)
            facts: Facts = {"state": action.state}
            journal.append(Entry(type="waited", step=step, action_id=action.id, facts=facts))
    return action


def _read_action(replay: Replay, action_id: str) -> Action:
    replay.check_open()
    with replay.journal.reading() as connection:
        [action] = get_actions(connection, [action_id])
        if action.state == "rejected":
            [action] = get_actions(connection, [originals(connection, [action_id])[action_id]])
    return action
