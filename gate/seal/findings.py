"""What verifying found."""

from dataclasses import dataclass, field
from typing import Literal

from gate.seal.leaves import Fields
from outbox.model.record import Record

Fault = Literal["changed", "removed", "inserted", "checkpoint"]
Verdict = Literal["intact", "recovered", "partial", "tampered"]

_MOST_NAMED = 20


@dataclass(frozen=True, slots=True, kw_only=True)
class Problem(Record):
    fault: Fault
    message: str
    number: int | None = None  # of the seal
    record: str | None = None
    position: int | None = None
    action_id: str | None = None


@dataclass(slots=True, kw_only=True)
class Verification(Record):
    verdict: Verdict = "intact"
    sealed: int = 0
    pruned: int = 0  # of those
    unsealed: int = 0
    checkpoints: int = 0  # that the record agrees with
    recoveries: list[str] = field(default_factory=list)  # one for each that a recovery has undone
    problem_count: int = 0
    problems: list[Problem] = field(default_factory=list)  # the first of them

    def add(self, problem: Problem) -> None:
        self.verdict = "tampered"
        self.problem_count += 1
        if len(self.problems) < _MOST_NAMED:
            self.problems.append(problem)

    def blame(self, fault: Fault, entry: Fields, what: str) -> None:
        """Add a problem with an entry, or with as much of one as is known."""
        record, position, action = map(entry.get, ("record", "position", "action_id"))
        number = (entry.get("seal") or {}).get("number")
        if record:
            known = [entry.get("type"), action and f"action {action}"]
            details = ", ".join(str(one) for one in known if one)
            name = f"{record} {position}" + (f" ({details})" if details else "")
        else:
            name = f"action {action}" if action else f"entry {number}"
        place = {"number": number, "record": record, "position": position, "action_id": action}
        self.add(Problem(fault=fault, message=f"{name} {what}", **place))

    def excuse(self, recovery: str) -> None:
        self.recoveries.append(recovery)
        if self.verdict == "intact":
            self.verdict = "recovered"
