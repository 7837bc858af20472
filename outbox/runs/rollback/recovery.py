"""Going on after a failed step. A model advises, and the rules here decide."""

from functools import partial

from outbox.errors import NotAllowed
from outbox.runs.journal.briefing import briefing
from outbox.runs.journal.replay import Replay, describe
from outbox.runs.model.advice import Adviser, RecoveryPlan, ask
from outbox.runs.model.entries import Entry, FailureKind, Remedy, RunState, Tier
from outbox.runs.model.history import Failure, History
from outbox.runs.model.invoke import invoke
from outbox.runs.rollback.saga import Saga
from outbox.text.validation import storable

MOST_ATTEMPTS = 3
_LONGEST_EVIDENCE = 4000
_PLAIN_REMEDIES: dict[FailureKind, Remedy] = {
    "TRANSIENT": "RETRY",
    "PERMANENT": "ABORT",
    "UNCLEAR": "ESCALATE",
}
_ROLLED_BACK = RecoveryPlan(failure="PERMANENT", reason="the run was rolled back", remedy="ABORT")


def recover(
    replay: Replay, saga: Saga, advice: Adviser | RecoveryPlan | None, step: str | None
) -> RecoveryPlan:
    journal = replay.journal
    failure = _failure(replay, step)
    is_person = journal.actor.type != "agent" and isinstance(advice, RecoveryPlan)
    if failure.recovery and not (is_person and failure.is_open):
        plan = RecoveryPlan.model_validate_json(journal.text(failure.recovery.output) or "")
    elif journal.history.rollback:
        plan = _ROLLED_BACK
    else:
        plan = advice if isinstance(advice, RecoveryPlan) else _plan(replay, failure, advice)
        objection = None if is_person else _objection(plan, failure.entry, journal.history)
        plan = _record(replay, failure, _escalated(plan, objection) if objection else plan)
    if plan.remedy == "ABORT":
        saga.abort(plan.reason)
        if not journal.history.rollback:
            return _record(replay, failure, _escalated(plan, "the run is past its pivot"))
    return plan


def _failure(replay: Replay, step: str | None) -> Failure:
    history = replay.journal.history
    if step is None:
        met = replay.last_failure and history.failures.get(replay.last_failure.step)
        failure = met or next(iter(history.open_failures()), None)
    else:
        failure = history.failures.get(step)
    if not failure:
        raise NotAllowed("there is no failed step to recover from")
    return failure


def _plan(replay: Replay, failure: Failure, adviser: Adviser | None) -> RecoveryPlan:
    journal, failed = replay.journal, failure.entry
    looks = failed.facts["looks"]
    if adviser is None:
        reason = f"it failed with {failed.error}"
        return RecoveryPlan(failure=looks, reason=reason, remedy=_PLAIN_REMEDIES[looks])
    met = replay.last_failure
    cause = met.__cause__ if met and met.step == failed.step else None
    evidence = {
        "step": failed.step,
        "tool": failed.tool,
        "arguments": (journal.text(failed.inputs) or "")[:_LONGEST_EVIDENCE],
        "error": failed.error,
        "message": storable(str(cause or ""))[:_LONGEST_EVIDENCE],
        "attempts": journal.history.failure_counts[failed.step or ""],
        "destructive": failed.facts["destructive"],
    }
    prompt = RecoveryPlan.prompt(evidence, briefing(journal))
    try:
        return ask(partial(invoke, journal.engine, adviser), prompt, RecoveryPlan)
    except Exception as error:
        return RecoveryPlan(failure="UNCLEAR", reason=describe(error, adviser), remedy="ESCALATE")


def _objection(plan: RecoveryPlan, failed: Entry, history: History) -> str | None:
    if plan.remedy == "ESCALATE":
        return None
    if plan.failure == "UNCLEAR":
        return "the failure is unclear"
    if plan.remedy == "RETRY" and failed.facts["destructive"]:
        return "a destructive step is tried again only if a person says so"
    if plan.remedy == "RETRY" and history.failure_counts[failed.step or ""] >= MOST_ATTEMPTS:
        return f"the step has failed {MOST_ATTEMPTS} times"
    if plan.remedy == "FALLBACK" and failed.tier == Tier.EXTERNAL:
        return "the step may have had its effect, which another way would repeat"
    return None


def _escalated(plan: RecoveryPlan, why: str) -> RecoveryPlan:
    reason = (
        f"{plan.remedy} was overruled, since {why}. Its reason: {plan.reason[:_LONGEST_EVIDENCE]}"
    )
    return plan.model_copy(update={"remedy": "ESCALATE", "reason": reason})


def _record(replay: Replay, failure: Failure, plan: RecoveryPlan) -> RecoveryPlan:
    others = [other for other in replay.journal.history.open_failures() if other is not failure]
    state: RunState = "failed" if others or plan.remedy == "ABORT" else "running"
    decided = {plan.remedy, *(other.recovery.facts["remedy"] for other in others if other.recovery)}
    if "ESCALATE" in decided:
        state = "escalated"
    entry = Entry(type="recovery", step=failure.entry.step, state=state)
    entry.output, entry.facts = plan.model_dump_json(), {"remedy": plan.remedy}
    with replay.busy_with("step"):
        if replay.journal.history.rollback:  # Another branch began it while the model thought.
            return _ROLLED_BACK
        replay.journal.append(entry)
    return plan
