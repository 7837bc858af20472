"""What a run has already done to the world, in words for its model."""

import json

from outbox.runs.journal.storage import Journal
from outbox.runs.model.entries import Entry, Tier
from outbox.runs.model.history import History
from outbox.store.queries.actions import get_actions

_MOST_WRITES = 50
_LONGEST_INPUTS = 300
_FATES = {
    "compensating": "An action to undo it has been proposed.",
    "undone": "It was undone afterwards.",
    "conflict": "An attempt to undo it met a conflict, so it may still stand.",
}


def briefing(journal: Journal) -> str:
    """Describe every action of the run, since none can be taken back, and its latest writes."""
    journal.catch_up()
    history = journal.history
    effects = sorted(history.effects.items())
    writes = [number for number, effect in effects if effect.tier != Tier.EXTERNAL]
    left_out = set(writes[:-_MOST_WRITES])
    lines = [f"({len(left_out)} earlier writes are left out.)"] if left_out else []
    with journal.reading() as connection:
        ids = [effect.action_id for _, effect in effects if effect.action_id]
        explained = {action.id: action.explain() for action in get_actions(connection, ids)}
    lines += [
        f"- Step {json.dumps(effect.step)}, {_call(journal, effect)}: "
        f"{explained.get(effect.action_id or '') or _standing(history, effect)} "
        f"{_fate(history, number)}"
        for number, effect in effects
        if number not in left_out
    ]
    lines += [
        f"- Step {json.dumps(step)} failed with {json.dumps(failure.entry.error)}."
        for step, failure in list(history.failures.items())
    ]
    if not lines:
        return "This run has changed nothing so far."
    opening = "This run has already done the following, whether or not you remember it. "
    return "\n".join([opening + "Do not repeat what stands.", *map(str.rstrip, lines)])


def _call(journal: Journal, effect: Entry) -> str:
    # Written anew, which escapes whatever could pass for a line of ours.
    inputs = json.dumps(json.loads(journal.text(effect.inputs) or "null"))
    cut = inputs if len(inputs) <= _LONGEST_INPUTS else f"{inputs[:_LONGEST_INPUTS]}... (cut)"
    key = f" {json.dumps(effect.facts['key'])} as" if "key" in effect.facts else ""
    return f"{effect.tool}{key} {cut}"


def _standing(history: History, effect: Entry) -> str:
    is_done = effect.type != "began" or effect.number in history.completed
    return "It was done." if is_done else "It was begun, and MAY OR MAY NOT have happened."


def _fate(history: History, number: int) -> str:
    latest = history.fates.get(number) or history.reversals.get(number)
    return _FATES.get(latest.type, "") if latest else ""
