"""What one attempt came to. A destination reports one of these five, and nothing else."""

from dataclasses import KW_ONLY, dataclass
from datetime import timedelta
from typing import Literal

# A fault of the destination as a whole, which no action should be charged an attempt for:
# - outage: several in a row open its circuit breaker;
# - throttled, credentials: the breaker opens at once;
# - gone: it is paused until an operator resumes it.
Trouble = Literal["outage", "throttled", "credentials", "gone"]


@dataclass(frozen=True, slots=True)
class Delivered:
    """It happened."""

    provider_id: str | None = None
    detail: str | None = None
    _: KW_ONLY
    value: object = None  # what it returned, for `action.result.value`


@dataclass(frozen=True, slots=True)
class Accepted:
    """The provider has it and isn't done. The relay follows it up through `lookup`."""

    provider_id: str
    detail: str | None = None


@dataclass(frozen=True, slots=True)
class TryLater:
    """This attempt certainly had no effect, and another might succeed."""

    code: str
    detail: str | None = None
    _: KW_ONLY
    retry_after: timedelta | None = None
    trouble: Trouble | None = None


@dataclass(frozen=True, slots=True)
class Refused:
    """This attempt certainly had no effect, and another would fare no better."""

    code: str
    detail: str | None = None
    _: KW_ONLY
    value: object = None  # the receiver's own account of the error


@dataclass(frozen=True, slots=True)
class MayHaveArrived:
    """Nobody knows. It is repeated only while the receiver would recognise the key."""

    code: str
    detail: str | None = None
    _: KW_ONLY
    retry_after: timedelta | None = None
    trouble: Trouble | None = None
    # False where no repeat could clear the doubt: it becomes `unknown` at once, and is looked up.
    repeat: bool = True
    value: object = None  # the receiver's own account of the error


Outcome = Delivered | Accepted | TryLater | Refused | MayHaveArrived
# What a lookup found at the provider. Finding nothing proves nothing, and is None.
Finding = Delivered | Accepted | Refused | None
