"""Steps whose effect, if they have one, can't commit together with their entry."""

from typing import Any

from outbox.errors import NotAllowed
from outbox.runs.checkpoints.checkpoint import Checkpoints
from outbox.runs.journal.replay import Replay
from outbox.runs.journal.storage import Journal
from outbox.runs.model.entries import Tier
from outbox.runs.model.history import History
from outbox.runs.steps.calls import Call
from outbox.runs.steps.compensate import compensate_elsewhere


def take_step(
    replay: Replay, checkpoints: Checkpoints, call: Call, *, can_adopt: bool = True
) -> Any:
    journal = replay.journal
    with replay.busy_with("step"), replay.naming(call.step):
        if recorded := replay.recorded(call.entry):
            return call.result_in(recorded)
        replay.admit(call.step)
        if call.tool.tier != Tier.NONE:
            if journal.simulation:
                call.entry.facts["skipped"] = True
                return journal.append(call.entry)
            if can_adopt and (adoption := replay.adoption(call.entry)):
                journal.append(adoption)
                return call.result_in(adoption)
            _begin(journal, checkpoints, call)
        try:
            result = call.make()
        except Exception as error:
            raise call.fail(error) from error
        journal.append(call.entry)
        return result


def _begin(journal: Journal, checkpoints: Checkpoints, call: Call) -> None:
    """Clear up after an earlier attempt, and record the intent before anything can happen."""
    intent, earlier = call.intent(), journal.history.intents.get(call.step)
    try:
        if call.tool.tier == Tier.EXTERNAL:
            _refuse_a_possible_repeat(journal.history, call)
        if earlier and earlier.undo and earlier.number not in journal.history.fates:
            compensate_elsewhere(journal, earlier)
        if earlier and earlier.tier == Tier.FILES:
            checkpoints.files.clear_up_after(earlier)
    except Exception as error:
        raise call.fail(error) from error
    if call.tool.tier == Tier.FILES:
        intent.facts |= checkpoints.files.snapshot(f"before {call.step}")
    journal.append(*checkpoints.automatic(call.step, call.tool.risk), intent)
    call.entry.effect = intent.number


def _refuse_a_possible_repeat(history: History, call: Call) -> None:
    """Fail an external call that may have been made, so that a person decides whether to retry."""
    if call.step in history.interrupted:
        raise NotAllowed("an interruption, so it may have had its effect")
    if (forgotten := history.forgotten(call.entry.tool)) and call.step not in history.retried:
        raise NotAllowed(f"a doubt: it may repeat step {forgotten[0].step!r} from before a restore")
