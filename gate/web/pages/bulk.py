"""Several actions, each in full, above one decision: a selection, or a whole case."""

from typing import Annotated, Any

from fastapi import Form, Query, Response

from gate.review.bulk import BulkVerb
from gate.review.decider import Revisions, Shown, is_news
from gate.web.pages.action import Reason
from gate.web.pages.frame import READS, REFUSALS, Visit, Visiting, typed
from gate.web.routing import page_router
from gate.web.views import lists
from gate.web.views.action_detail import action_detail
from gate.web.views.action_row import MOST_AT_ONCE, Entry, entries, references
from outbox.errors import InvalidInput, NotFound, OutboxError

router = page_router()

Listed = Annotated[list[str], Form(default_factory=list)]


@router.api_route("/selection", methods=READS, name="selection")
def selection(
    visit: Visiting,
    action: Annotated[list[str], Query(default_factory=list)],
    verb: BulkVerb | None = None,
) -> Response:
    seen = {id: Shown(id, revision) for id, revision in references(action).items()}
    return _show(visit, list(seen), seen, verb=verb)


@router.api_route("/case", methods=READS, name="case")
def case(visit: Visiting, name: str, tenant: str = "", after: str = "") -> Response:
    with visit.gate.reading() as reader:
        ids = lists.case_ids(reader, name, tenant, after)
    if not ids:
        raise NotFound("there is no such case, or it isn't yours to see")
    rest = {"tenant": tenant, "after": ids[-2]} if len(ids) > MOST_AT_ONCE else None
    return _show(visit, ids[:MOST_AT_ONCE], None, case=name, rest=rest)


@router.post("/selection")
def decide(
    visit: Visiting,
    verb: Annotated[BulkVerb, Form()],
    action: Listed,
    shown: Listed,
    why: Listed,
    reason: Reason = "",
    case: Annotated[str, Form()] = "",
) -> Response:
    digests = dict(pair.partition(":")[::2] for pair in why)
    seen = {id: Shown(id, at, digests.get(id, "")) for id, at in references(action).items()}
    try:
        if not seen:
            raise InvalidInput("no action was ticked")
        visit.gate.decide(verb, list(seen.values()), typed(reason))
    except REFUSALS as refusal:
        ids = [*references(shown), *seen]
        return _show(
            visit, ids, seen, refusal, verb=None if case else verb, case=case, reason=reason
        )
    return visit.go("queue", seen, **visit.back.parameters())


@router.post("/undo", name="undo")
def undo(visit: Visiting, action: Listed) -> Response:
    """Withdraw each approval separately, so that one already sent doesn't let the others go."""
    seen, refusals = references(action), []
    for id, revision in seen.items():
        try:
            visit.gate.withdraw(id, revision)
        except REFUSALS as refusal:
            refusals.append(refusal)
    if refusals:
        return _show(visit, list(seen), {}, refusals[0], undone=len(seen) - len(refusals))
    return visit.go("queue", seen, **visit.back.parameters())


def _show(
    visit: Visit,
    ids: list[str],
    seen: Revisions | None,
    refusal: OutboxError | None = None,
    verb: BulkVerb | None = None,
    **context: Any,
) -> Response:
    """Render the actions together. `seen` is what was ticked, or None before any choice."""
    with visit.gate.reading() as reader:
        found = entries(reader, ids)
        details = [action_detail(reader, entry) for entry in found]
    changed = {entry.action.id for entry in found if seen and _has_changed(entry, seen)}
    ticked = {
        entry.action.id
        for entry in found
        if _suits(entry, verb) and (seen is None or entry.action.id in seen)
    } - changed
    return visit.show(
        "together.html",
        refusal=refusal,
        known=found,
        details=details,
        records=visit.request.app.state.context.about([entry.action for entry in found]),
        ticked=ticked,
        changed=changed,
        verb=verb,
        **context,
    )


def _has_changed(entry: Entry, seen: Revisions) -> bool:
    if not (shown := seen.get(entry.action.id)):
        return False
    return shown.revision != entry.action.revision or is_news(entry.terms, shown.why_digest)


def _suits(entry: Entry, verb: BulkVerb | None) -> bool:
    if verb == "approve":
        return entry.can_approve
    return entry.is_open and (verb is not None or not entry.obstacle)
