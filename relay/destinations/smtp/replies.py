"""What an SMTP server's refusals mean, by their codes and the step at which they come.

The step alone doesn't tell whose fault one is: Postfix reports a refused sender at RCPT, and Gmail
its quota at DATA. Where a mail is wrongly excused, the breaker finds out as others succeed.
"""

import re
from collections.abc import Mapping

from outbox.plugins.outcomes import MayHaveArrived, Refused, Trouble, TryLater

Reply = tuple[int, str]

_CLOSING, _NO_ROOM, _TOO_MUCH = 421, 452, 552
# Whatever they answer, these are about the server or the account.
_GENERAL: dict[int, Trouble] = {
    _CLOSING: "throttled",
    432: "throttled",
    **dict.fromkeys((530, 534, 535, 538), "credentials"),
}
# The enhanced codes of RFC 3463 and 6531 for a message that is too large, or needs UTF-8.
_ABOUT_THE_MESSAGE = ("5.2.3", "5.3.4", "5.6.")
_STATUS = re.compile(r"[45]\.\d{1,3}\.\d{1,3}\b")

# Each has enhanced codes, and words for the servers that give one code to many causes.
_QUOTA = re.compile(
    r"""^([45]\.4\.5 | 4\.7\.28 | 5\.1\.90 | 5\.7\.23[236])\b  # Gmail's, then Microsoft's
    | SubmissionQuotaExceeded | Submission\.Exception:QuotaExceeded  # the sender's full mailbox
    | sending\ (quota|limit) | throttling\ failure | too\ much\ mail\ from
    | too\ many\ recipients\ (from|.{0,20}\b(minute|hour|day|today)\b)""",
    re.IGNORECASE | re.VERBOSE,
)
_ACCOUNT = re.compile(
    r"""^[45]\.(1\.[78] | 7\.(8|9|1[1-4])  # the sender's address, and the login
        | 7\.(2[3-79]|30|40|509|515)  # the sender's SPF, DKIM, DMARC, reverse DNS or TLS
        | 2\.25[1-5] | 7\.(57|60|64|50[1-3]|511|70[058]|750)  # Microsoft's bars on a sender
    )\b
    | SendAsDenied | sender\ verify | sending\ (paused|suspended|denied)
    | (sender\ address|client\ host|helo\ command)\ rejected | client\ host\ \S+\ blocked
    | relay(ing)?\ (access\ )?(denied|not\ permitted|not\ allowed)
    | unable\ to\ relay | credentials\ for\ relay""",
    re.IGNORECASE | re.VERBOSE,
)
_SYSTEM = re.compile(
    r"""^(4\.3\.[0-35] | 5\.3\.[125])\b | insufficient\ system\ storage
    | (data\ command|end-of-data)\ rejected  # Postfix's policies, which haven't read the mail""",
    re.IGNORECASE | re.VERBOSE,
)
_TOO_MANY = re.compile(r"^[45]\.5\.3\b|too many recipients", re.IGNORECASE)


def not_ready(code: int, text: str, *, is_login: bool = False) -> TryLater:
    """The outcome of a refused greeting, EHLO, STARTTLS or login."""
    trouble: Trouble = "credentials" if is_login and _is_permanent(code) else "outage"
    return TryLater(_name(code), text or None, trouble=_trouble(code, text) or trouble)


def sender_refused(code: int, text: str) -> TryLater | Refused:
    """The outcome of a refused MAIL FROM. All mail has that sender, so no action is to blame."""
    is_too_large = code == _TOO_MUCH and not _trouble(code, text)
    if is_too_large or (_is_permanent(code) and text.startswith(_ABOUT_THE_MESSAGE)):
        return Refused(_name(code), text or None)
    return not_ready(code, text, is_login=True)


def recipient_refused(
    address: str, code: int, text: str, *, taken: int
) -> TryLater | Refused | None:
    """The outcome of a refused RCPT after `taken` others, or None if the rest may have the mail."""
    trouble = _trouble(code, text)
    if code == _CLOSING and "too many errors" in text:
        return Refused(_name(code), f"the server refused too many of the recipients: {text}")
    if not trouble and _TOO_MANY.search(text):
        if taken:
            advice = f"the server takes {taken} for one mail, so send several"
            return Refused("too_many_recipients", f"{advice} ({code} {text})")
        trouble = "throttled"  # No mail has fewer than one.
    # RFC 5321 has clients read a bare 552 here as 452.
    if trouble or not _is_permanent(code) or (code == _TOO_MUCH and not _STATUS.match(text)):
        # Everyone waits: once the others have the mail, it can never be tried again.
        return TryLater(_name(code), f"{address}: {text}", trouble=trouble)
    return None


def addressees_refused(refusals: Mapping[str, Reply]) -> TryLater | Refused:
    """The outcome of a mail that nobody in `to` would get."""
    for code, text in refusals.values():
        # A policy may bar this address or all of them. Only several mails in a row can tell.
        if text.startswith("5.7."):
            return TryLater(_name(code), describe(refusals), trouble="outage")
    code, _ = next(iter(refusals.values()))
    return Refused(_name(code), describe(refusals))


def describe(refusals: Mapping[str, Reply]) -> str:
    # The addresses first, because a long detail is cut.
    reasons = dict.fromkeys(f"{code} {text}" for code, text in refusals.values())
    return f"{len(refusals)} refused: {', '.join(refusals)} ({'; '.join(reasons)})"


def message_refused(code: int, text: str, *, departed: bool) -> TryLater | Refused | MayHaveArrived:
    """The outcome of a refused DATA or, once `departed`, a refused final dot."""
    trouble = _trouble(code, text)
    if not trouble and code == _NO_ROOM and _TOO_MANY.search(text):
        return Refused("too_many_recipients", f"{code} {text}")
    if not trouble and _is_permanent(code):
        return Refused(_name(code), text or None)
    is_doubt = departed and not _is_refusal(code)
    return (MayHaveArrived if is_doubt else TryLater)(_name(code), text or None, trouble=trouble)


def _is_refusal(code: int) -> bool:
    return 400 <= code < 600


def _is_permanent(code: int) -> bool:
    return 500 <= code < 600


def _trouble(code: int, text: str) -> Trouble | None:
    """The fault of the destination that a reply shows, or None if it is about this mail."""
    if not _is_refusal(code):
        return "outage"
    # Servers quote addresses, and an agent chooses those.
    words = " ".join(word for word in text.split() if "@" not in word)
    if _QUOTA.search(words):
        return "throttled"
    if code in _GENERAL:
        return _GENERAL[code]
    if _ACCOUNT.search(words):
        return "credentials" if _is_permanent(code) else "outage"
    return "outage" if _SYSTEM.search(words) else None


def _name(code: int) -> str:
    return f"smtp_{code}" if 200 <= code < 600 else "malformed_reply"
