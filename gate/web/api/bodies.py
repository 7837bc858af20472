"""What requests may say. These classes' names are public, as those of OpenAPI's schemas."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import Field, InstanceOf, StrictBool, WithJsonSchema, field_validator, model_validator

from gate.review.bulk import USUAL_LIMIT
from gate.review.shown import Shown
from outbox.model import proposal
from outbox.payloads.base import Payload
from outbox.payloads.encoding import from_dict
from outbox.text.durations import PositiveDuration
from outbox.text.validation import FreeText, Model, Name

# Other unknown fields are refused, since a misspelt `dry_run` must not make a real edit.
_CLAIMS_OF_IDENTITY = ("by", "as", "actor", "approver", "approved_by", "reviewer", "user")

Revision = Annotated[
    int, Field(strict=True, ge=1, description="The one that you saw. Any other is refused.")
]
WhyDigest = Annotated[
    Annotated[str, Field(max_length=64)] | None,
    Field(description='The `review.why_digest` that you saw, or "" if there was no `review`.'),
]
_Duration = Annotated[
    PositiveDuration,
    WithJsonSchema({"type": ["string", "number"], "description": 'Such as "3d", or seconds.'}),
]


# FastAPI warns of a model whose build is deferred, as ours usually is.
class Body(Model, defer_build=False):
    @model_validator(mode="before")
    @classmethod
    def _identity_comes_from_the_token(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        return {name: value for name, value in data.items() if name not in _CLAIMS_OF_IDENTITY}


class Proposal(proposal.Proposal, defer_build=False):
    """An action to propose. The same key, destination and payload return the same action."""

    payload: Annotated[InstanceOf[Payload], WithJsonSchema({"type": "object"})]
    expires_in: _Duration | None = None


class EnqueueManyRequest(Body):
    actions: list[Proposal] = Field(min_length=1, max_length=proposal.MAX_LIST_LENGTH)


class ReasonRequest(Body):
    reason: FreeText | None = None


class DecisionRequest(ReasonRequest):
    revision: Revision

    def seen(self, id: str) -> list[Shown]:
        return [Shown(id, self.revision)]


class ApproveRequest(DecisionRequest):
    why_digest: WhyDigest = None

    def seen(self, id: str) -> list[Shown]:
        return [Shown(id, self.revision, self.why_digest)]


class RejectRequest(DecisionRequest):
    reason: FreeText


class ChangesRequest(DecisionRequest):
    reason: FreeText = Field(description="What to change. The agent can read it.")


class ReopenRequest(DecisionRequest):
    payload: Annotated[InstanceOf[Payload], WithJsonSchema({"type": "object"})]
    expires_in: _Duration | None = None

    @field_validator("payload", mode="before")
    @classmethod
    def _read_payload(cls, payload: object) -> object:
        return from_dict(payload) if isinstance(payload, Mapping) else payload


class MarkDuplicateRequest(DecisionRequest):
    of: Name = Field(description="The id of an action under `may_repeat` in its details.")


class EditRequest(DecisionRequest):
    changes: dict[str, Any] = Field(description="The fields of the payload to replace.")
    dry_run: StrictBool = False
    only_if_held: StrictBool = Field(
        default=False, description="Refuse the edit if the policy would approve, and so send, it."
    )
    approve: StrictBool = Field(
        default=False, description="Approve it too. Refused unless you could approve both alone."
    )
    why_digest: WhyDigest = None

    @model_validator(mode="after")
    def _one_intent(self) -> Self:
        if self.approve and self.only_if_held:
            raise ValueError("give either approve or only_if_held")
        return self


class SeenAction(Model):
    id: Name
    revision: Revision
    why_digest: WhyDigest = None


class BulkRequest(ReasonRequest):
    actions: list[SeenAction] = Field(min_length=1, max_length=USUAL_LIMIT)
    case: Name | None = Field(
        default=None, description="Refuse unless these are all that is left of this case."
    )

    @property
    def seen(self) -> list[Shown]:
        return [Shown(action.id, action.revision, action.why_digest) for action in self.actions]


class RejectAllRequest(BulkRequest):
    reason: FreeText


class ResolveRequest(ReasonRequest):
    sent: StrictBool


class ResumeRequest(Body):
    """The scope of a pause. With no destination, agent or tenant, it is everything."""

    destination: Name | None = None
    agent: Name | None = None
    tenant: Name | None = None


class PauseRequest(ResumeRequest):
    reason: FreeText | None = None
