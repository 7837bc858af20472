"""What an SMTP server's refusals mean, by the step at which they come. Pure functions."""

import re
from collections.abc import Mapping

from outbox.plugins.outcomes import MayHaveArrived, Refused, Trouble, TryLater

Reply = tuple[int, str]

_CLOSING, _LOGIN_REQUIRED, _TOO_MUCH = 421, 530, 552
# Whatever they answer, these are about the server or the account.
_GENERAL: dict[int, Trouble] = {_CLOSING: "throttled", _LOGIN_REQUIRED: "credentials"}
# The enhanced codes of RFC 3463 and 6531 for a message that is too large, or needs UTF-8.
_ABOUT_THE_MESSAGE = ("5.2.3", "5.3.4", "5.6.")
_OTHER_THAN_TOO_MANY = re.compile(r"5\.(?!5\.3)\d")


def not_ready(code: int, text: str, *, is_login: bool = False) -> TryLater:
    """The outcome of a refused greeting, EHLO, STARTTLS or login."""
    trouble: Trouble = "credentials" if is_login and _is_permanent(code) else "outage"
    return TryLater(_name(code), text or None, trouble=_GENERAL.get(code, trouble))


def sender_refused(code: int, text: str) -> TryLater | Refused:
    """The outcome of a refused MAIL FROM. All mail has that sender, so no action is to blame."""
    if code == _TOO_MUCH or (_is_permanent(code) and text.startswith(_ABOUT_THE_MESSAGE)):
        return Refused(_name(code), text or None)
    return not_ready(code, text, is_login=True)


def is_refused_for_good(code: int, text: str) -> bool:
    """Whether this reply to one recipient lets the mail go to the others."""
    # RFC 5321 has clients read 552 here as 452, too many recipients.
    is_too_many = code == _TOO_MUCH and not _OTHER_THAN_TOO_MANY.match(text)
    return _is_permanent(code) and code not in _GENERAL and not is_too_many


def recipient_deferred(address: str, code: int, text: str) -> TryLater:
    return TryLater(_name(code), f"{address}: {text}", trouble=_trouble(code))


def all_recipients_refused(refusals: Mapping[str, Reply]) -> Refused:
    code, _ = next(iter(refusals.values()))
    return Refused(_name(code), describe(refusals))


def describe(refusals: Mapping[str, Reply]) -> str:
    # The addresses first, because a long detail is cut.
    reasons = dict.fromkeys(f"{code} {text}" for code, text in refusals.values())
    return f"{len(refusals)} refused: {', '.join(refusals)} ({'; '.join(reasons)})"


def message_refused(code: int, text: str, *, departed: bool) -> TryLater | Refused | MayHaveArrived:
    """The outcome of a refused DATA or, once `departed`, a refused final dot."""
    if _is_permanent(code) and code not in _GENERAL:
        return Refused(_name(code), text or None)
    is_doubt = departed and not _is_refusal(code)
    return (MayHaveArrived if is_doubt else TryLater)(
        _name(code), text or None, trouble=_trouble(code)
    )


def _is_refusal(code: int) -> bool:
    return 400 <= code < 600


def _is_permanent(code: int) -> bool:
    return 500 <= code < 600


def _trouble(code: int) -> Trouble | None:
    return _GENERAL.get(code) if _is_refusal(code) else "outage"


def _name(code: int) -> str:
    return f"smtp_{code}" if 200 <= code < 600 else "malformed_reply"
