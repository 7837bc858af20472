"""The list of actions."""

from fastapi import Response

from gate.authorized.reader import Reader
from gate.policy.versions import stored_policy
from gate.web.pages.frame import READS, Visit, Visiting
from gate.web.routing import page_router
from gate.web.views import lists
from gate.web.views.filters import AMOUNTS, DUE_OPTIONS, SORT_OPTIONS, STATE_OPTIONS, ListFilter
from outbox.errors import InvalidInput
from outbox.store.queries.actions import Selection
from outbox.store.queries.names import unknown_name
from outbox.store.search.catch_up import catch_up
from outbox.text.validation import validate

router = page_router()


@router.api_route("/", methods=READS, name="queue")
def queue(visit: Visiting) -> Response:
    query, refusal = visit.request.query_params, None
    try:
        choice = ListFilter.read(query)
    except InvalidInput as problem:
        # An amount is typed, so a slip in one comes back in its form, beside the other filters.
        choice = ListFilter.read({name: query[name] for name in query if name not in AMOUNTS})
        refusal = problem
    is_whole = not choice.needs_index or catch_up(visit.gate.engine)
    with visit.gate.reading() as reader:
        page = lists.page(reader, choice)
        suggestions = lists.suggestions(reader, page.entries)
        unknown = (
            None if page.entries else _unknown_name(visit, reader, choice, suggestions["rule"])
        )
    return visit.show(
        "queue.html",
        refusal=refusal,
        choice=choice,
        amounts=AMOUNTS,
        page=page,
        suggestions=suggestions,
        state_options=STATE_OPTIONS,
        sort_options=SORT_OPTIONS,
        due_options=DUE_OPTIONS,
        is_whole=is_whole,
        unknown=unknown,
    )


def _unknown_name(
    visit: Visit, reader: Reader, choice: ListFilter, rules_seen: list[str]
) -> str | None:
    """Say which filter names nothing known, if one does."""
    try:
        visit.gate.require_known(
            reader, validate(Selection, {"kind": choice.kind, **choice.narrowed_by})
        )
    except InvalidInput as refusal:
        return str(refusal)
    if choice.rule and choice.rule not in rules_seen:
        policy = stored_policy(reader.connection)
        titles = [rule.title for rule in policy.text.rules] if policy else []
        if choice.rule not in titles:
            return unknown_name("rule", choice.rule, rules_seen if reader.is_limited else titles)
    return None
