"""Whether the promises held. It shares no code with the product, and restates the rules."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from tests.drill.evidence import gather
from tests.drill.terms import LIMIT, MEMORY, RETRY_AFTER, TIMEOUT

_STOPPED = ("cancelled", "rejected")
# Nobody in a drill reopens, resolves, reverses or retries, and nothing expires.
_MOVES = {
    None: {"proposed"},
    "proposed": {"pending", "approved", *_STOPPED},
    "pending": {"proposed", "approved", *_STOPPED},
    "approved": {"proposed", "pending", "sending", "delivered", "unknown", *_STOPPED},
    "sending": {"approved", "delivered", "unknown", "failed"},
    "unknown": {"delivered"},
    "failed": {"cancelled"},
}


@dataclass
class Verdict:
    broken: dict = field(default_factory=lambda: defaultdict(list))  # the cases, by rule
    states: Counter = field(default_factory=Counter)
    faults: Counter = field(default_factory=Counter)
    told: Counter = field(default_factory=Counter)
    unknown: Counter = field(default_factory=Counter)  # by cause
    interrupted: int = 0  # attempts

    def __str__(self):
        lines = [
            f"{self.states.total():,} actions: {_listed(self.states)}",
            f"{self.faults.total():,} faults: {_listed(self.faults)}",
            f"journals: {_listed(self.told)}",
            f"{self.states['unknown']:,} unknown after {self.interrupted:,} interrupted attempts: "
            f"{_listed(self.unknown)}",
        ]
        for rule, cases in self.broken.items():
            lines += [f"BROKEN, {len(cases):,} times: {rule}", *(f"  {one}" for one in cases[:5])]
        return "\n".join(lines if self.broken else [*lines, "Every promise held."])


def _listed(counts):
    return ", ".join(f"{count:,} {name}" for name, count in sorted(counts.items())) or "none"


def check(folder, url):
    dossiers, others = gather(folder, url)
    faults = others["fault"]
    verdict = Verdict(faults=Counter(one["kind"] for one in faults if one["met_work"]))
    for entry in others["halt"]:
        verdict.broken["the drill halted"].append(entry["why"])
    turns = _turns(dossiers)
    for one in dossiers:
        for rule, breaches in _RULES.items():
            verdict.broken[rule] += [f"{one.key}: {breach}" for breach in breaches(one)]
        verdict.states.update([one.state] if one.state else [])
        verdict.told.update(entry["what"] for entry in one.entries)
        _account_for_doubt(one, faults, others["starved"], turns, verdict)
    verdict.broken = {rule: cases for rule, cases in verdict.broken.items() if cases}
    return verdict


def _not_atomic(one):
    if one.has_order != bool(one.state):
        yield "only one of the order and its action exists"
    if not one.noted("proposing") and (one.state or one.events or one.noted("request")):
        yield "it left a trace, though nobody tried to commit it"
    told = one.noted("committed")
    if sum(entry["created"] for entry in told) > 1 or len({entry["id"] for entry in told}) > 1:
        yield "a replay made a second action"


def _lost(one):
    if any(entry["id"] != one.id for entry in one.noted("committed")):
        yield "its commit was confirmed, and it is gone"
    if one.state == "delivered":
        if not one.effects:
            yield "delivered, but it had no effect"
    elif one.state in _STOPPED:
        if not one.asked("stopping"):
            yield f"{one.state}, though nobody asked"
    elif one.state not in (None, "unknown"):
        yield f"left {one.state}"


def _unapproved(one):
    written = one.noted("proposing") + one.asked("editing")
    approvals = one.asked("approving") + [ask for ask in written if ask["data"]["amount"] <= LIMIT]
    for request in one.noted("request"):
        data = request["data"]
        if not any(ask["data"] == data and ask["at"] <= request["at"] for ask in approvals):
            yield f"{data} was sent, which nobody had approved"
        if not any(ask.get("destination") == request["receiver"] for ask in written):
            yield f"it went to {request['receiver']}"
        if data != one.data and (request["effect"] or not _was_current(one, request)):
            yield f"{data} was sent, but its last revision is {one.data}"


def _was_current(one, request):
    """An action that a receiver has turned away can still be edited. Each edit has its number."""
    edits = [event.at for event in one.events if event.type == "edited"]
    before = sum(at <= request["at"] for at in edits)
    return request["data"].get("edit", 0) == before < len(edits)


def _sent_though_stopped(one):
    for answer in one.noted("stopped"):
        if one.effects or any(request["at"] > answer["at"] for request in one.noted("request")):
            yield f"{answer['who']} was told that it was stopped"
        elif one.state not in _STOPPED:
            yield f"{answer['who']} was told that it was stopped, but it is {one.state}"
    if one.effects and one.state in (*_STOPPED, "failed"):
        yield f"{one.state}, but it had its effect"
    if one.noted("too_late") and not any(event.type == "claimed" for event in one.events):
        yield "too late to cancel, though no relay ever had it"


def _twice(one):
    if len(one.effects) > 1:
        yield f"{len(one.effects)} effects"


def _inconsistent(one):
    state = claim = None
    for event in one.events:
        if event.from_state != state:
            yield f"it was {state}, but the next event starts from {event.from_state}"
        elif event.to_state != state and event.to_state not in _MOVES.get(state, ()):
            yield f"it went from {state} to {event.to_state}"
        if event.type == "claimed":
            claim = event.claim
        elif _ends_attempt(event) and event.code != "claim_lapsed" and event.claim != claim:
            yield "an earlier attempt's result settled a newer attempt"
        state = event.to_state
    if state != one.state:
        yield f"it is {one.state}, but its events end at {state}"
    if one.is_claimed != (one.state == "sending"):
        yield f"its claim doesn't match its being {one.state}"
    if len(one.noted("request")) > sum(event.type == "claimed" for event in one.events):
        yield "more requests arrived than it has claims"
    edits = Counter(event.actor for event in one.events if event.type == "edited")
    granted = {entry["ask"] for entry in one.noted("decided")}
    if Counter(ask["who"] for ask in one.noted("editing") if ask["ask"] in granted) - edits:
        yield "an edit that was confirmed has no event"


def _ends_attempt(event):
    return event.from_state == "sending" != event.to_state


_RULES = {
    "not atomic": _not_atomic,
    "lost": _lost,
    "sent unapproved": _unapproved,
    "sent though stopped": _sent_though_stopped,
    "effect twice": _twice,
    "events inconsistent": _inconsistent,
}


def _turns(dossiers):
    """For each relay and destination, when it made each of its claims."""
    turns = defaultdict(dict)
    for one in dossiers:
        for event in one.events:
            if event.type == "claimed":
                turns[event.actor, one.destination][event.claim] = event.at
    return turns


def _account_for_doubt(one, faults, starved, turns, verdict):
    """Each `unknown` action must have an interrupted attempt of its own, so they are no more."""
    starts = [event for event in one.events if event.type == "claimed"]
    attempts = zip(starts, filter(_ends_attempt, one.events), strict=False)
    in_vain = [(start, end) for start, end in attempts if end.to_state != "delivered"]
    interrupted = sum(_was_interrupted(one, start, end, faults, turns) for start, end in in_vain)
    verdict.interrupted += interrupted
    if one.state != "unknown":
        return
    cause = _cause_of_unknown(one, starts)
    if cause and interrupted:
        verdict.unknown[cause] += 1
    elif cause and any(_was_starved(one, start, end, starved) for start, end in in_vain):
        verdict.unknown["because the machine was too busy"] += 1
    else:
        why = "no fault interrupted it" if cause else "its receiver still knew the key"
        verdict.broken["needlessly unknown"].append(f"{one.key}: {why}; {one.events}")


def _was_interrupted(one, start, end, faults, turns):
    requests = [request for request in one.noted("request") if start.at <= request["at"] <= end.at]
    if any(request["fault"] for request in requests):
        return True
    too_late = start.at + TIMEOUT * 3 / 4
    if end.code == "timeout" and any(too_late <= hold["at"] for hold in one.noted("let_go")):
        return True
    pid, held_until = _pid_of(start), _held_until(end, turns[start.actor, one.destination])
    return any(
        (fault["pid"] == pid and fault["began"] <= held_until)
        # Trouble with the database may keep a claim from its relay. It never excuses a lost result.
        or (fault["stalls"] and fault["began"] <= end.at and not requests)
        for fault in faults
        if start.at <= fault["ended"]
    )


def _held_until(end, turns):
    """A relay may still hold the result of a lapsed claim, and lose it to a later signal.

    But it records results whenever it claims. The first turn may have begun before it had this one.
    """
    if end.code != "claim_lapsed":
        return end.at
    later = sorted(at for at in turns.values() if at > end.at)
    return later[1] if len(later) > 1 else math.inf


def _was_starved(one, start, end, starved):
    """Whether its relay, or the receivers, lost a quarter of the timeout during this attempt."""
    lost = Counter()
    for spell in starved:
        inside = min(spell["ended"], end.at) - max(spell["began"], start.at)
        lost[spell["pid"]] += spell["late"] * max(inside, 0) / (spell["ended"] - spell["began"])
    # The receivers can fall behind with new connections while their other threads run on time.
    unread = [
        request["waited"]
        for request in one.noted("request")
        if start.at <= request["at"] - request["waited"] <= end.at
    ]
    most = max(lost[_pid_of(start)], lost[None], *unread)
    return end.code in ("timeout", "claim_lapsed") and most > TIMEOUT / 4


def _pid_of(event):
    return int(event.actor.split(":")[-2])


def _cause_of_unknown(one, starts):
    memory = MEMORY[one.destination]
    doubted = next(event for event in one.events if event.to_state == "unknown")
    if not memory:
        return "at a receiver that doesn't deduplicate"
    if doubted.code in _STOPPED and one.asked("stopping"):
        return "stopped by a caller while in doubt"
    # A repeat must wait as long as it is asked to, with jitter, and end inside the window.
    if starts and doubted.at + 1.1 * RETRY_AFTER + TIMEOUT >= starts[0].at + memory:
        return "past the receiver's window"
    return None
