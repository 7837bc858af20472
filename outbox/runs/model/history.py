"""What a journal's entries add up to. Folding the first N gives the run as it was at entry N.

Concurrent steps add to it while others read, so whatever loops over a dict here copies it first.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from outbox.runs.model.entries import Entry, RunState, Tier

_RESULTS = ("done", "sent", "remembered", "waited", "committed", "checkpoint")
_FATES = ("stopped", "undone", "too_late", "conflict")


@dataclass(slots=True)
class Failure:
    entry: Entry
    recovery: Entry | None = None

    @property
    def is_open(self) -> bool:
        return not self.recovery or self.recovery.facts["remedy"] != "FALLBACK"


class History:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.state: RunState = "running"
        self.length = 0
        self.awaited: set[str] = set()  # the actions that it is parked on
        self.revisable: set[str] = set()  # those of them that it would revise, if asked to
        self.steps: dict[str, Entry] = {}  # what a replay of each name returns
        self.checkpoints: list[Entry] = []
        self.intents: dict[str, Entry] = {}  # begun, with no result
        self.interrupted: set[str] = set()  # begun, with no failure either
        self.completed: set[int | None] = set()  # the intents that have a result
        self.failures: dict[str, Failure] = {}
        self.failure_counts: Counter[str] = Counter()
        self.retried: set[str] = set()
        self.effects: dict[int, Entry] = {}
        self.actions: dict[str, Entry] = {}  # the effect that each action is
        # By the number of the effect.
        self.fates: dict[int, Entry] = {}
        self.reversals: dict[int, Entry] = {}
        self.rollback: Entry | None = None
        self.blocker: Entry | None = None  # what the rollback stopped at
        # What still stands, although the context that was last restored doesn't know of it.
        self.restored_at = 0  # the number of that restore's entry
        self.orphans: dict[str, Entry] = {}  # by action
        self.taken_back: set[str] = set()  # steps that were reversed, and then forgotten
        self._forgotten: defaultdict[str | None, dict[int, Entry]] = defaultdict(dict)  # by tool
        self._adopted_at: dict[int, int] = {}  # by the number of the effect
        self._proposers: dict[str, str | None] = {}  # the step whose own code proposed an action
        self._state_since = 0
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        self.length = max(self.length, entry.number)
        if entry.state and entry.number > self._state_since:  # Threads can report out of order.
            self.state, self._state_since, self.awaited = entry.state, entry.number, set()
            self.revisable = set()
        if entry.facts.get("enlisted"):
            self._add_enlisted(entry)
        elif entry.type in _RESULTS:
            self._add_result(entry.step or "", entry)
        elif entry.type in ("began", "failed", "recovery"):
            self._add_attempt(entry.step or "", entry)
        elif entry.type in _FATES:
            self.fates[entry.effect or 0] = entry
        elif entry.type == "compensating":
            self.reversals[entry.effect or 0] = entry
        elif entry.type == "parked":
            self.awaited.add(entry.action_id or "")
            if entry.facts.get("revise"):
                self.revisable.add(entry.action_id or "")
        elif entry.type == "restored" and entry.facts["context"]:
            self._go_back(entry)
        elif entry.type == "rollback_began":
            self.rollback = entry
        if self.rollback and entry.state:
            self.blocker = entry if entry.type in ("rollback_failed", "parked") else None

    def standing(self, since: int = 0) -> list[Entry]:
        """List the effects made or adopted after that entry that have no fate yet, latest first."""
        numbers = sorted(self.effects.keys() - self.fates.keys(), reverse=True)
        return [
            self.effects[number]
            for number in numbers
            if self._adopted_at.get(number, number) > since
        ]

    def is_reversed(self, entry: Entry) -> bool:
        """Whether the effect that this entry is, or is about, was stopped or undone."""
        effect = self.actions.get(entry.action_id or "", entry)
        fate = self.fates.get(effect.effect or effect.number)
        # A write to memory is taken back even where a later one makes that a conflict.
        return fate is not None and (fate.type in ("stopped", "undone") or "version" in fate.facts)

    def forgotten(self, tool: str | None) -> list[Entry]:
        """The calls of this tool that still stand, and that the restored context doesn't know."""
        return list(self._forgotten.get(tool, {}).values())

    def enlisted(self, step: str | None) -> list[Entry]:
        """The actions that this step's own code proposed."""
        return [self.actions[id] for id, by in list(self._proposers.items()) if by == step]

    def open_failures(self) -> list[Failure]:
        return [failure for failure in list(self.failures.values()) if failure.is_open]

    def _add_enlisted(self, entry: Entry) -> None:
        """Add an action that a step's own code proposed, as an effect and not as its result."""
        if entry.action_id:
            self._add_action(entry.action_id, entry)
            self._proposers[entry.action_id] = entry.step
        else:
            self.effects[entry.number] = entry
            self.completed.add(entry.number)

    def _add_action(self, id: str, entry: Entry) -> None:
        if orphan := self.orphans.pop(id, None):
            self._adopted_at[orphan.number] = entry.number
        earlier = self.actions.get(id)
        if entry.type == "sent" and (not earlier or earlier.number in self.fates):
            self.actions[id] = self.effects[entry.number] = entry

    def _add_attempt(self, step: str, entry: Entry) -> None:
        if entry.type == "began":
            self.intents[step] = entry
            self.interrupted.add(step)
            if entry.tier != Tier.FILES:  # Files go back by checkpoint.
                self.effects[entry.number] = entry
        elif entry.type == "failed":
            self.interrupted.discard(step)
            self.failures[step] = Failure(entry)
            self.failure_counts[step] += 1
        elif entry.facts["remedy"] == "RETRY":
            self.failures.pop(step, None)
            self.retried.add(step)
        elif failure := self.failures.get(step):
            failure.recovery = entry

    def _add_result(self, step: str, entry: Entry) -> None:
        self.steps[step] = entry
        self.intents.pop(step, None)
        self.completed.add(entry.effect)
        self.interrupted.discard(step)
        if adopted := entry.facts.get("adopts"):
            if call := self._forgotten[entry.tool].pop(adopted, None):
                for action in self.enlisted(call.step):
                    self._add_action(action.action_id or "", entry)
                    self._proposers[action.action_id or ""] = step
            self._adopted_at[entry.effect or 0] = entry.number
        if entry.type == "checkpoint":
            self.checkpoints.append(entry)
        elif entry.action_id:
            self._add_action(entry.action_id, entry)
        elif entry.tier == Tier.DATABASE and not (entry.effect or entry.facts.get("skipped")):
            self.effects[entry.number] = entry

    def _go_back(self, restored: Entry) -> None:
        checkpoint = restored.facts["checkpoint"]
        self.restored_at, self.retried = restored.number, set()
        self.rollback = self.blocker = None
        self.failures = {
            step: failure
            for step, failure in self.failures.items()
            if failure.entry.number < checkpoint and not failure.is_open
        }
        for step, entry in list(self.steps.items()):  # A transaction's calls come before its end.
            calls = [call_name(step, call + 1) for call in range(entry.facts.get("calls", 0))]
            is_whole = all(name in self.steps for name in calls)
            if entry.number > checkpoint or self.is_reversed(entry) or not is_whole:
                del self.steps[step]
                if self.is_reversed(entry) or not self.taken_back.isdisjoint(calls):
                    self.taken_back.add(step)
                if entry.tier and not entry.action_id:
                    self._forgotten[entry.tool][entry.number] = entry
        for intent in self.intents.values():
            if intent.tier == Tier.EXTERNAL and intent.number > checkpoint:
                self._forgotten[intent.tool][intent.number] = intent
        for calls_of_tool in self._forgotten.values():
            for number, entry in list(calls_of_tool.items()):
                is_put_back = entry.tier == Tier.FILES and restored.facts["files"]
                if is_put_back or self.is_reversed(entry):
                    del calls_of_tool[number]
        known = {entry.action_id for entry in self.steps.values()}
        known |= {id for id, step in self._proposers.items() if step in self.steps}
        self.orphans = {id: entry for id, entry in self.actions.items() if id not in known}


def call_name(transaction: str, number: int) -> str:
    return f"{transaction}/{number}"
