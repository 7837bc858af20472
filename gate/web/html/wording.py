"""The inbox's words for states, events, errors and times. Its readers aren't programmers."""

import re
from datetime import timedelta

from outbox.model.action import Event
from outbox.model.states import State
from outbox.text.numbers import counted


class _StateWords(dict[State, str]):
    def __missing__(self, state: str) -> str:
        return label(state)  # A later release has added it.


STATES = _StateWords(
    {
        "proposed": "Proposed",
        "pending": "Waiting",
        "approved": "Approved",
        "sending": "Sending",
        "accepted": "In progress",
        "delivered": "Sent",
        "unknown": "Unknown",
        "failed": "Failed",
        "rejected": "Rejected",
        "cancelled": "Cancelled",
        "expired": "Expired",
        "reversed": "Reversed",
    }
)
_EVENTS = {
    "proposed": "Proposed",
    "held_for_review": "Held for review",
    "voted": "Approved in part",
    "withdrawn": "Approval undone",
    "approval_voided": "Approval made invalid",
    "reread": "Changed by a new version of the program",
    "found_invalid": "Stopped as invalid",
    "claimed": "Sending began",
    "released": "Put back before it left",
    "retry_scheduled": "Another attempt will follow",
    "accepted": "In progress at the receiver",
    "delivered": "Sent",
    "unknown": "Outcome unknown",
    "reversed": "Given back by the provider",
    "bounced": "Didn't reach a recipient",
    "reported": "News from the provider",
    "cancel_requested": "Asked to cancel",
    "late_result": "A late answer came",
    "erased": "Content erased",
}
_ERRORS = {
    "timeout": "The receiver didn't answer in time.",
    "connection_lost": "The connection broke before an answer came.",
    "connection_failed": "The receiver couldn't be reached.",
    "host_not_found": "The receiver's address couldn't be found.",
    "tls_failed": "No secure connection to the receiver could be made.",
    "claim_lapsed": "The relay stopped responding while it was sending.",
    "relay_stopped": "The relay was shut down while it was sending.",
    "unexpected_reply": "The receiver's answer made no sense.",
    "payload_changed": "What would be sent is no longer what was approved.",
    "invalid_payload": "What was proposed isn't valid for its kind.",
    "tool_changed": "The tool's definition has changed.",
    "invalid_call": "The call doesn't fit its tool.",
    "tools_not_listed": "No relay has listed the destination's tools.",
    "receiver_changed": "The destination now leads to another receiver.",
    "approval_lapsed": "The approval grew too old before it could be sent.",
    "approver_removed": "Somebody who approved it may no longer do so.",
    "reversed": "The provider reported that it came to nothing.",
    "dispute_lost": "The customer disputed it, and won.",
    "earlier_try_arrived": "The provider says that an earlier try went through.",
    "hold_lapsed": "The hold ran out before it was captured.",
    "bounced": "The mail reached nobody whom it was addressed to.",
    "confirmed": "It confirms that it was sent.",
    "resolved_not_sent": "Somebody checked, and found that it wasn't sent.",
}
_CODED_WAIT = re.compile(
    r"(?:(another attempt at [^,]*), after|(.* to recover) from) ([\w.-]+)(.*)", re.DOTALL
)
_LABELS = {"cc": "Cc", "bcc": "Bcc", "html": "HTML", "id": "ID", "id_field": "ID field"}
_UNITS = {"day": 86_400, "hour": 3_600, "minute": 60}


def span(duration: timedelta) -> str:
    """Word a duration, such as "3 hours". It rounds down, and uses a unit from two of them."""
    seconds = max(int(duration.total_seconds()), 0)
    for unit, size in _UNITS.items():
        if seconds >= (size if unit == "minute" else 2 * size):
            return counted(seconds // size, unit)
    return counted(seconds, "second")


def window(duration: timedelta) -> str:
    """Spell out a total's period exactly, such as "1 day 12 hours"."""
    seconds, parts = int(duration.total_seconds()), []
    for unit, size in (_UNITS | {"second": 1}).items():
        number, seconds = divmod(seconds, size)
        parts += [counted(number, unit)] if number else []
    return " ".join(parts)


def label(name: str) -> str:
    """A name from code, such as `payment_method`, as words."""
    words = name.replace("_", " ")
    return _LABELS.get(name) or words[:1].upper() + words[1:]


def place(path: str) -> str:
    """Word a path in a payload. Only its first step is reworded: the rest is the agent's."""
    top, rest = re.split(r"(?=[.\[])|$", path, maxsplit=1)
    if position := re.match(r"\[(\d+)\]", rest):
        top, rest = f"{top} {int(position[1]) + 1}", rest[position.end() :]
    return label(top) + (f": {rest.removeprefix('.')}" if rest else "")


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", "?", "!")) else ".")


def happening(event: Event) -> str:
    if event.type == "resolved":
        return "Resolved as sent" if event.to_state == "delivered" else "Resolved as not sent"
    if (event.from_state, event.to_state) == ("reversed", "cancelled"):
        return "Closed"
    if event.code == "deleted":
        return "Deleted"
    if (event.type, event.code) == ("rejected", "duplicate"):
        return "Marked as a duplicate"
    return _EVENTS.get(event.type) or label(event.type)


def trouble(code: str) -> str:
    if code.startswith("http_"):
        return f"The receiver answered with error {code.removeprefix('http_')}."
    if code.startswith("smtp_"):
        return f"The mail server answered with error {code.removeprefix('smtp_')}."
    return _ERRORS.get(code) or sentence(label(code))


def wait(words: str) -> str:
    """Word what an action waits for, with a sentence in place of its last error's code."""
    if not (found := _CODED_WAIT.fullmatch(words)):
        return f"{words}."
    start, code, rest = filter(lambda part: part is not None, found.groups())
    return f"{start}{rest}. {trouble(code)}"


def grounds(verdict: str) -> str:
    """Word the policy's stored reason for holding, approving or rejecting."""
    verdict = re.sub(
        r"(^|; )no rule matched$", r"\1no rule covers it, so a person decides", verdict
    )
    return re.sub(r"(^|; )matched (?=['\"])", r"\1it matched the rule ", verdict)
