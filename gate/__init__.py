"""Who may send what: the policy, triage, and people's decisions."""

from typing import TYPE_CHECKING, Any

from gate.access.reviewers import Reviewer
from gate.admin.erasure import Erasure, UnsettledAction
from gate.admin.known import KnownValue
from gate.admin.policy_changes import AppliedPolicy
from gate.gate import Gate
from gate.review.bulk import BulkPlan
from gate.review.standing import StandingApproval
from outbox.store.queries.details import Details

if TYPE_CHECKING:
    from gate.web.inbox import Inbox

__all__ = [
    "AppliedPolicy",
    "BulkPlan",
    "Details",
    "Erasure",
    "Gate",
    "Inbox",
    "KnownValue",
    "Reviewer",
    "StandingApproval",
    "UnsettledAction",
]


def __getattr__(name: str) -> Any:
    # Every command imports this package, and few need a web framework.
    if name == "Inbox":
        from gate.web.inbox import Inbox

        return Inbox
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
