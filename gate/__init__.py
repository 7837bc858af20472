"""Who may send what: the policy, triage, and people's decisions."""

from typing import TYPE_CHECKING, Any

from gate.api import Gate
from gate.applying import AppliedPolicy
from gate.bulk import BulkPlan
from gate.erasure import Erasure, UnsettledAction
from gate.reviewers import Reviewer
from outbox.details import Details

if TYPE_CHECKING:
    from gate.web.inbox import Inbox

__all__ = [
    "AppliedPolicy",
    "BulkPlan",
    "Details",
    "Erasure",
    "Gate",
    "Inbox",
    "Reviewer",
    "UnsettledAction",
]


def __getattr__(name: str) -> Any:
    # Every command imports this package, and few need a web framework.
    if name == "Inbox":
        from gate.web.inbox import Inbox

        return Inbox
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
