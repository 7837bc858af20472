"""What one reviewer may do about standing approvals."""

from gate.authorized import digests
from gate.authorized.gate import AuthorizedGate
from gate.review import standing
from gate.review.shown import Shown
from gate.review.standing import StandingApproval, Wanted
from outbox.store.connections.engines import writing


def give(
    gate: AuthorizedGate,
    shown: Shown,
    wanted: Wanted,
    reason: str | None,
    *,
    confirm: str | None = None,
    dry_run: bool = False,
) -> StandingApproval:
    by = gate._reviewer_of(shown.id)
    with gate._redacting_refusals():
        pinned = gate._pinned(shown, digests.for_approval)
        return standing.give(
            gate._decider, pinned, wanted, by, reason, confirm=confirm, dry_run=dry_run
        )


def listed(gate: AuthorizedGate, *, ended: bool) -> list[StandingApproval]:
    gate.require_reviewer()
    with gate.reading() as reader:
        return standing.listed(reader.connection, gate.principal.tenants, ended=ended)


def revoke(gate: AuthorizedGate, id: str) -> StandingApproval:
    """Anybody who works on its tenant may, since that only asks for more review."""
    by = gate._reviewer_of()
    with writing(gate.engine) as connection:
        return standing.revoke(connection, id, by, gate.principal.tenants)
