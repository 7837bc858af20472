"""What the model knows of one action. Times are minutes on the model's clock."""

from collections import Counter
from dataclasses import dataclass, field

from tests.gate.model.rules import NEVER
from tests.gate.refunds import refund

JUDGED = ("pending", "approved")
QUEUED = ("proposed", *JUDGED)
UNDER_WAY = ("sending", "accepted", "unknown", "reversed")
STOPPED = ("rejected", "cancelled", "expired")
UNSENT = ("failed", *STOPPED)


@dataclass
class Round:
    """From one triage to the next. None of this may carry over."""

    total: int | None = None
    receiver: int | None = None
    concerns: set = field(default_factory=set)
    needs: Counter = field(default_factory=Counter)
    votes: set = field(default_factory=set)
    has_news: bool = False  # The look that came with this very decision found a new concern.
    is_cleared: bool = False  # It has an approval that answers all that was ever asked.
    is_disowned: bool = False  # Its approval fell short when an approver lost their standing.
    is_questioned: bool = False  # It has the payload of another that was sent back.
    approved_at: int | None = None
    undo_minutes: int = 0
    review_minutes: float = NEVER
    review_ends: float = NEVER
    attempts: int = 0
    rests_until: int = 0


@dataclass(eq=False)
class Record:
    key: str
    dollars: int
    payment: str
    about: str | None
    on_behalf_of: str | None
    parents: list
    line: str | None
    expires_at: float
    id: str | None = None
    state: str | None = None
    revision: int = 1
    editor: str | None = None
    submitted: list = field(default_factory=list)  # every amount that the agent gave this key
    round: Round = field(default_factory=Round)
    in_doubt: bool = False
    is_erased: bool = False
    is_forgotten: bool = False  # Its subject was erased, which takes more than its content.
    rejected_as: set = field(default_factory=set)  # its marks when a person rejected it
    cancelled_as: set = field(default_factory=set)  # its amounts when a person cancelled it
    sent_back_as: set = field(default_factory=set)  # likewise, until people approve that payload
    outlived: set = field(default_factory=set)  # reversed grandparents that have stopped since
    was_reversed: bool = False
    needs_a_person: bool = False
    others_cancelled: bool = False
    was_stopped_late: bool = False
    cancel_is_owed: bool = False
    live_claim: object = None
    lease_is_over: bool = False

    def __repr__(self):
        return f"<{self.key}: {self.state}>"

    @property
    def payload(self):
        return None if self.is_erased else refund(self.dollars, self.payment)

    @property
    def marks(self):
        """What a later proposal may have in common with this one."""
        return {self.about, (self.dollars, self.payment)} - {None}

    @property
    def edits_above(self):
        edits = {f"{one.id}@{one.revision}" for one in self.parents if one.editor}
        return edits.union(*(one.edits_above for one in self.parents if not one.is_forgotten))

    @property
    def ancestors(self):
        return set(self.parents).union(*(one.ancestors for one in self.parents))

    @property
    def is_orphan(self):
        return any(parent.state in STOPPED for parent in (*self.parents, *self.outlived))

    @property
    def amounts(self):
        """After an edit, the agent would still repeat the amount that it gave."""
        return set() if self.is_erased else {self.dollars, self.submitted[-1]}

    def has_expired(self, now):
        review_ends = self.round.review_ends if self.state == "pending" else NEVER
        return now >= min(self.expires_at, review_ends)

    def is_barred_by(self, other):
        """Whether what a person did to the other keeps any rule from approving this one."""
        is_repeat = other.payment == self.payment and self.dollars in other.cancelled_as
        return bool(self.marks & other.rejected_as) or (is_repeat and other is not self)

    def is_questioned_by(self, other):
        is_repeat = other.payment == self.payment and self.dollars in other.sent_back_as
        return is_repeat and other is not self

    def remember_cancel(self):
        self.cancelled_as |= self.amounts

    def forget(self):
        self.is_erased = self.is_forgotten = True
        self.about, self.rejected_as, self.cancelled_as = None, set(), set()
        self.sent_back_as = set()
        self.cancel_is_owed |= self.state == "sending"

    def revise(self, dollars, editor):
        self.dollars, self.editor = dollars, editor
        self.revision += 1
        self.others_cancelled = self.was_stopped_late = False
