"""Keeping a change by subject or case within one tenant, since tenants reuse names."""

from collections.abc import Iterable, Sequence

from outbox.errors import NotAllowed
from outbox.store.queries.actions import Selection

_MOST_NAMED = 10


def require_one_tenant(selection: Selection, tenants: Iterable[str]) -> None:
    """Refuse a selection by subject or case, if the actions that it found have several tenants."""
    name = selection.about or selection.case
    if name and len(found := sorted(set(tenants))) > 1:
        raise NotAllowed(
            f"{name!r} matches in {named_tenants(found)}; "
            "choose one with --tenant, or give the actions' ids"
        )


def named_tenants(tenants: Sequence[str]) -> str:
    """Name several tenants, such as: 2 tenants ('acme', 'globex')."""
    names = [repr(name) if name else "(none)" for name in tenants[:_MOST_NAMED]]
    more = ", ..." if len(tenants) > len(names) else ""
    return f"{len(tenants):,} tenants ({', '.join(names)}{more})"
