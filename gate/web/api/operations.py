"""What operators do."""

from gate.admin import brake, operations
from gate.authorized import pauses
from gate.authorized.gate import AuthorizedGate
from gate.web.api import answers, bodies
from gate.web.api.routing import token_router
from gate.web.auth.credentials import ApiGate

router = token_router("operators", AuthorizedGate.require_operator)


@router.post("/actions/{id}/resolve")
def resolve(gate: ApiGate, id: str, body: bodies.ResolveRequest) -> answers.Action:
    """Settle an `unknown` action, once you have checked with the receiver."""
    return answers.Action.of(gate.operate(operations.resolve(body.sent, body.reason), id))


@router.post("/actions/{id}/mark-reversed")
def mark_reversed(
    gate: ApiGate, id: str, body: bodies.ReasonRequest | None = None
) -> answers.Action:
    """Record that the provider took an action, and later gave it back."""
    return answers.Action.of(gate.operate(operations.reverse(body.reason if body else None), id))


@router.post("/actions/{id}/close")
def close(gate: ApiGate, id: str, body: bodies.ReasonRequest | None = None) -> answers.Action:
    """Give up on a `reversed` action, which cancels it and its unsent followers."""
    closing = operations.close(gate.principal.actor, body.reason if body else None)
    return answers.Action.of(gate.operate(closing, id))


@router.post("/actions/{id}/retry")
def retry(gate: ApiGate, id: str, body: bodies.ReasonRequest | None = None) -> answers.Action:
    """Send a `failed` action again through the gate, or a `reversed` one through review."""
    return answers.Action.of(gate.operate(operations.retry(body.reason if body else None), id))


@router.post("/pause")
def pause(gate: ApiGate, body: bodies.PauseRequest) -> answers.Paused:
    """Stop sending. Attempts that are under way finish."""
    names = body.model_dump(exclude={"reason"})
    pauses.pause(gate, body.reason, **names)
    with gate.reading() as reader:
        scope, theirs = brake.checked_scope(**names), gate.principal.conditions()
        holds = brake.count_covered(reader.connection, scope, *theirs)
    miss = pauses.near_miss(gate, **names)
    return answers.Paused(_pauses(gate).pauses, holds, str(miss) if miss else None)


@router.post("/resume")
def resume(gate: ApiGate, body: bodies.ResumeRequest) -> answers.PauseList:
    """Lift the pause with exactly this scope, or have its circuit breaker probe at once."""
    pauses.resume(gate, **body.model_dump())
    return _pauses(gate)


def _pauses(gate: AuthorizedGate) -> answers.PauseList:
    return answers.PauseList(list(map(answers.Pause.of, pauses.their_pauses(gate))))
