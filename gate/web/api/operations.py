"""What operators do."""

from gate.authorized.gate import Desk
from gate.web.api import answers, bodies
from gate.web.api.routing import token_router
from gate.web.auth.credentials import ApiDesk

router = token_router("operators", Desk.require_operator)


@router.post("/actions/{id}/resolve")
def resolve(desk: ApiDesk, id: str, body: bodies.ResolveRequest) -> answers.Action:
    """Settle an `unknown` action, once you have checked with the receiver."""
    return answers.Action.of(desk.resolve(id, sent=body.sent, reason=body.reason))


@router.post("/actions/{id}/retry")
def retry(desk: ApiDesk, id: str, body: bodies.ReasonRequest | None = None) -> answers.Action:
    """Send a `failed` action again, through the gate."""
    return answers.Action.of(desk.retry(id, body.reason if body else None))


@router.post("/pause")
def pause(desk: ApiDesk, body: bodies.PauseRequest) -> answers.PauseList:
    """Stop sending. Attempts that are under way finish."""
    desk.pause(**body.model_dump())
    return _pauses(desk)


@router.post("/resume")
def resume(desk: ApiDesk, body: bodies.ResumeRequest) -> answers.PauseList:
    """Lift the pause with exactly this scope, or have its circuit breaker probe at once."""
    desk.resume(**body.model_dump())
    return _pauses(desk)


def _pauses(desk: Desk) -> answers.PauseList:
    return answers.PauseList(list(map(answers.Pause.of, desk.pauses())))
