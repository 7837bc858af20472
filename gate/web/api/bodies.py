"""What requests may say."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field, InstanceOf, StrictBool, WithJsonSchema, model_validator

from gate import deciding
from gate.bulk import USUAL_LIMIT
from outbox.durations import PositiveDuration
from outbox.payloads.base import Payload
from outbox.proposal import MAX_LIST_LENGTH, Proposal
from outbox.validation import FreeText, Model, Name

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


class NewAction(Proposal, defer_build=False):
    """The same key, destination and payload again return the same action."""

    payload: Annotated[InstanceOf[Payload], WithJsonSchema({"type": "object"})]
    expires_in: _Duration | None = None


class NewActions(Body):
    actions: list[NewAction] = Field(min_length=1, max_length=MAX_LIST_LENGTH)


class Reasoned(Body):
    reason: FreeText | None = None


class Verdict(Reasoned):
    revision: Revision

    def seen(self, id: str) -> list[deciding.Shown]:
        return [deciding.Shown(id, self.revision)]


class Approval(Verdict):
    why_digest: WhyDigest = None

    def seen(self, id: str) -> list[deciding.Shown]:
        return [deciding.Shown(id, self.revision, self.why_digest)]


class Rejection(Verdict):
    reason: FreeText


class Sameness(Verdict):
    of: Name = Field(description="The id of an action under `may_repeat` in its details.")


class Editing(Verdict):
    changes: dict[str, Any] = Field(description="The fields of the payload to replace.")
    dry_run: StrictBool = False
    only_if_held: StrictBool = Field(
        default=False, description="Refuse the edit if the policy would approve, and so send, it."
    )


class Shown(Model):
    id: Name
    revision: Revision
    why_digest: WhyDigest = None


class Verdicts(Reasoned):
    actions: list[Shown] = Field(min_length=1, max_length=USUAL_LIMIT)

    @property
    def seen(self) -> list[deciding.Shown]:
        return [deciding.Shown(one.id, one.revision, one.why_digest) for one in self.actions]


class Resolution(Reasoned):
    sent: StrictBool


class Scope(Body):
    """With none of the three, everything."""

    destination: Name | None = None
    agent: Name | None = None
    tenant: Name | None = None


class NewPause(Scope):
    reason: FreeText | None = None
