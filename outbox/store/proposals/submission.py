"""A proposal on its way into the store."""

from dataclasses import dataclass, field
from typing import NoReturn

from outbox.errors import InvalidInput, KeyConflict
from outbox.model.proposal import Proposal
from outbox.payloads.encoding import encode, submission_and_likeness
from outbox.store.actions.revisions import Content, revision_content
from outbox.store.actions.rows import ActionRow, new_id
from outbox.store.schema.tables import NO_TENANT

Key = tuple[str, str]  # a tenant, and a key of theirs


@dataclass(slots=True)
class Submission:
    """A checked proposal. `enqueue` fills in which action it turned out to be."""

    proposal: Proposal
    text: str
    digest: str
    likeness: str
    id: str = field(default_factory=new_id)
    created: bool = False
    parents: tuple[str, ...] = ()
    position: int = 0
    review_required: str | None = None  # why no policy may approve it
    row: ActionRow | None = None  # as written, where that is known without reading it back

    @classmethod
    def of(cls, proposal: Proposal, max_payload_bytes: int) -> "Submission":
        text = encode(proposal.payload, max_payload_bytes)
        return cls(proposal, text, *submission_and_likeness(proposal.destination, proposal.payload))

    @property
    def content(self) -> Content:
        """The columns of its first revision."""
        return revision_content(self.proposal.payload, self.text) | {"reason": self.proposal.reason}

    @property
    def key(self) -> Key:
        return self.proposal.tenant or NO_TENANT, self.proposal.key

    def refuse(self, error: InvalidInput | KeyConflict) -> NoReturn:
        error.position = self.position
        raise error
