"""Several actions, each in full, above one decision: a selection, or a whole case."""

from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import Form, Query, Response

from gate.access.quorum import person
from gate.review.bulk import BulkVerb
from gate.review.shown import Revisions, Shown, approved_first, is_news
from gate.web.html.templates import path_to
from gate.web.pages.action import Reason
from gate.web.pages.frame import READS, REFUSALS, Visit, Visiting, WholeForm, typed
from gate.web.routing import page_router
from gate.web.views import lists
from gate.web.views.action_detail import ActionDetail, action_detail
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
    fields: WholeForm,
    shown: Listed,
    why: Listed,
    reason: Reason = "",
    case: Annotated[str, Form()] = "",
) -> Response:
    # Each tick has a name of its own, since browsers restore those of one name by position.
    action = [str(value) for name, value in fields.multi_items() if name.split(":")[0] == "action"]
    digests = dict(pair.partition(":")[::2] for pair in why)
    seen = {id: Shown(id, at, digests.get(id, "")) for id, at in references(action).items()}
    try:
        if not seen:
            raise InvalidInput("no action was ticked")
        decided = visit.gate.decide(verb, list(seen.values()), typed(reason))
    except REFUSALS as refusal:
        ids = [*references(shown), *seen]
        return _show(
            visit, ids, seen, refusal, verb=None if case else verb, case=case, reason=reason
        )
    late = [one.id for one in decided if approved_first(one, visit.gate.principal.name)]
    if late and typed(reason):
        return _show(visit, late, {}, counted=len(seen) - len(late), late=True, reason=reason)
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
    # A warning could be scrolled past, so what has one is ticked only by hand.
    warned = {
        detail.entry.action.id
        for detail in details
        if verb in (None, "approve") and _has_warning(detail, seen)
    }
    ticked = {
        entry.action.id
        for entry in found
        if _suits(entry, verb) and (seen is None or entry.action.id in seen)
    } - (changed | warned)
    return visit.show(
        "together.html",
        refusal=refusal,
        known=found,
        details=details,
        records=visit.request.app.state.context.about([entry.action for entry in found]),
        ticked=ticked,
        changed=changed,
        warned=warned,
        address=_address(visit, found, verb),
        verb=verb,
        **context,
    )


def _has_changed(entry: Entry, seen: Revisions) -> bool:
    if not (shown := seen.get(entry.action.id)):
        return False
    return shown.revision != entry.action.revision or is_news(entry.terms, shown.why_digest)


def _has_warning(detail: ActionDetail, seen: Revisions | None) -> bool:
    """Whether it calls for a look of its own, and has yet to be ticked beside the reason."""
    shown, me = (seen or {}).get(detail.entry.action.id), person(detail.entry.principal.name)
    if shown is not None and shown.why_digest is not None:
        return False
    if detail.entry.strangers or detail.entry.may_be_duplicate:
        return True
    names = [event.by for event in detail.withdrawals]
    if detail.entry.is_undecided and detail.entry.row.assignee:
        names.append(detail.entry.row.assignee)
    return any(person(name) != me for name in names)


def _address(visit: Visit, found: list[Entry], verb: BulkVerb | None) -> str:
    """Where these can be seen again, when this page is the answer to a form."""
    query = [("action", entry.reference) for entry in found]
    query += [("verb", verb or ""), ("back", visit.back.query())]
    return f"{path_to(visit.request, 'selection')}?{urlencode([one for one in query if one[1]])}"


def _suits(entry: Entry, verb: BulkVerb | None) -> bool:
    if verb == "delete":
        return entry.is_deletable and not entry.roles_to_delete
    if verb == "approve":
        return entry.can_approve
    return entry.is_open and (verb is not None or not entry.obstacle)
