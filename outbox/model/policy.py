"""How a policy is written. The gate compiles and runs it."""

import zlib
from collections import Counter
from datetime import timedelta
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from outbox.text.durations import Duration, PositiveDuration
from outbox.text.percentages import Percentage, as_fraction
from outbox.text.validation import FreeText, Model, Name, Switch

Then = Literal["approve", "review", "reject"]

_LONGEST_TITLE = 120


def _usable_in_rules(name: str) -> str:
    if not (name.isascii() and name.isidentifier()):
        raise ValueError("rules read it by this name, so use only letters, digits and _")
    return name


NameInRules = Annotated[Name, AfterValidator(_usable_in_rules)]


class _Stored(Model):
    model_config = ConfigDict(ser_json_timedelta="float")


class Rule(_Stored):
    """One `[[rules]]` table."""

    name: Name | None = None
    when: FreeText = "true"
    predicate: Name | None = None
    then: Then
    role: Name | None = None
    approvals: int = Field(default=1, ge=1, le=20, strict=True)
    expires_in: PositiveDuration | None = None
    escalate_after: PositiveDuration | None = None
    escalate_to: Name | None = None
    undo_window: Duration = timedelta(0)
    standing_for: PositiveDuration | None = None
    standing_uses: int | None = Field(default=None, ge=1, le=100_000, strict=True)
    sample: Percentage | None = None

    @property
    def share(self) -> float:
        """How much of what it approves is held for a spot check, from 0 to 1."""
        return as_fraction(self.sample) if self.sample else 0

    @property
    def roles(self) -> tuple[str, ...]:
        """The roles that it names."""
        return tuple(filter(None, (self.role, self.escalate_to)))

    @property
    def title(self) -> str:
        """The rule's name, or its condition. Its number would change when rules are added."""
        condition = " ".join(self.when.split())
        if len(condition) > _LONGEST_TITLE:  # It is written into the event of every verdict.
            condition = f"{condition[:_LONGEST_TITLE]}... ({zlib.crc32(condition.encode()):08x})"
        return self.name or self.predicate or ("always" if condition == "true" else condition)

    @model_validator(mode="after")
    def _no_idle_settings(self) -> Self:
        if self.then != "review" and (self.role or self.approvals > 1 or self.expires_in):
            raise ValueError('role, approvals and expires_in need then = "review"')
        if self.then == "reject" and self.undo_window:
            raise ValueError("a rule that rejects has no undo_window")
        if self.then != "approve" and self.sample:
            raise ValueError('sample needs then = "approve"')
        return self

    @model_validator(mode="after")
    def _can_stand(self) -> Self:
        if bool(self.standing_for) != bool(self.standing_uses):
            raise ValueError('give both standing_for = "1d" and standing_uses = 20')
        if self.standing_for and (self.then != "review" or self.approvals > 1):
            raise ValueError('standing_for needs then = "review", by one person')
        return self

    @model_validator(mode="after")
    def _can_escalate(self) -> Self:
        if not (self.escalate_after or self.escalate_to):
            return self
        if self.then != "review":
            raise ValueError('escalate_after and escalate_to need then = "review"')
        if not (self.escalate_after and self.escalate_to):
            raise ValueError('give both escalate_after = "4h" and escalate_to = "ROLE"')
        if self.escalate_to == self.role:
            raise ValueError("escalate_to must be another role than the rule's own")
        if self.expires_in and self.expires_in <= self.escalate_after:
            raise ValueError("escalate_after must be shorter than expires_in, or it never comes")
        return self


def rule_label(rule: Rule, number: int) -> str:
    """How messages about the file name a rule."""
    return f"rule {rule.name or number!r}"


class Total(_Stored):
    """One `[totals.NAME]` table."""

    when: FreeText = "true"
    sum: FreeText | None = None
    count: Switch = False
    by: FreeText | None = None
    currency: FreeText | None = None
    over: PositiveDuration

    @property
    def expressions(self) -> dict[str, str]:
        """The settings that are CEL, `when` first."""
        return self.model_dump(include={"when", "sum", "by", "currency"}, exclude_none=True)

    @model_validator(mode="after")
    def _sums_or_counts(self) -> Self:
        if (self.sum is not None) == self.count:
            raise ValueError('give either sum = "EXPRESSION" or count = true')
        if self.count and self.currency is not None:
            raise ValueError("a count has no currency; to count each one apart, name it in `by`")
        return self


class KnownList(_Stored):
    """One `[known.NAME]` table."""

    when: FreeText = "true"
    values: FreeText
    expires_in: PositiveDuration | None = None

    @property
    def expressions(self) -> dict[str, str]:
        """The settings that are CEL, `when` first."""
        return {"when": self.when, "values": self.values}


class PolicyText(_Stored):
    """All of a policy. The database keeps each version of it as JSON."""

    rules: tuple[Rule, ...] = ()
    totals: dict[NameInRules, Total] = Field(default_factory=dict)
    known: dict[NameInRules, KnownList] = Field(default_factory=dict)
    remember_rejections: Duration = timedelta(days=30)
    approvals_last: PositiveDuration = timedelta(days=14)

    def sampling_rule(self, titles: tuple[str, ...]) -> Rule | None:
        """Of the rules with these titles, the one with the largest `sample`."""
        sampling = (rule for rule in self.rules if rule.share and rule.title in titles)
        return max(sampling, key=lambda rule: rule.share, default=None)

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        for name, uses in Counter(rule.name for rule in self.rules if rule.name).items():
            if uses > 1:
                raise ValueError(f"rules: {uses} are named {name!r}; verdicts must tell them apart")
        return self
