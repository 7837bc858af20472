"""A person's answer to a run that has failed or escalated."""

import shlex

from outbox.errors import NotAllowed, NotFound
from outbox.runs.model.advice import RecoveryPlan
from outbox.runs.model.history import History
from outbox.runs.model.report import RollbackReport
from outbox.runs.run import Run
from outbox.text.validation import suggestion, validate


def answer(
    run: Run, history: History, *, fallback: str | None, step: str | None, reason: str
) -> RollbackReport | None:
    """Retry a failed step, or record a `fallback` for it.

    If a compensation failed, this resumes the rollback and returns its report.
    """
    if history.rollback and run.state == "escalated":
        if fallback is not None:
            raise NotAllowed(
                f"a compensation of run {run.id!r} failed, and there is no other way back; "
                "try it again, or deal with that step yourself and roll back with --leave"
            )
        return run.rollback(reason=reason)
    failed = [failure.entry.step or "" for failure in history.open_failures()]
    if history.rollback or not failed:
        state = run.state.replace("_", " ")
        raise NotAllowed(f"run {run.id!r} is {state}, and has no failed step to answer for")
    if step is None and len(failed) > 1:
        raise NotAllowed(f"name a failed step with --step: {', '.join(map(repr, failed))}")
    if step is not None and step not in failed:
        raise NotFound(f"no step {step!r} waits for an answer; {suggestion(step, failed)}")
    plan = {"failure": "TRANSIENT", "remedy": "RETRY"}
    if fallback is not None:
        plan = {"failure": "PERMANENT", "remedy": "FALLBACK", "fallback": fallback}
    run.recover(validate(RecoveryPlan, plan | {"reason": reason}), step=step or failed[0])
    return None


def command_for(verb: str, id: str, tenant: str | None, *options: str) -> str:
    """Build an `outbox run` command that is safe to paste into a shell, whatever the run's id."""
    chosen = [f"--tenant={tenant}"] if tenant else []
    words = [*options, *chosen, "--", id] if id.startswith("-") else [id, *options, *chosen]
    return shlex.join(["outbox", "run", verb, *words])
