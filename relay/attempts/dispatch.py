"""Making one attempt, and turning however it ends into something true and safe to store."""

import asyncio
import dataclasses
import time
import traceback
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from types import NoneType
from typing import TypeVar, get_args

from outbox.errors import ConfigError
from outbox.plugins.destination import Destination
from outbox.plugins.outcomes import MayHaveArrived, Outcome, Trouble, TryLater
from outbox.text.validation import storable
from relay.attempts.accounts import Accounts
from relay.attempts.in_flight import Claim, is_too_late_to_start
from relay.attempts.next_state import Ending, Interrupted, Released
from relay.attempts.values import storable_value
from relay.http import HttpFailure, trouble_of
from relay.http.address_guard import ForbiddenAddress
from relay.http.redaction import redacted

_LONGEST_DETAIL = 1000
_LONGEST_CODE = 255
_DEEPEST_CAUSE = 10
_FRAMES_SHOWN = 5
_TROUBLES = (None, *get_args(Trouble))

AnyOutcome = TypeVar("AnyOutcome", bound=Outcome)


async def dispatch(claim: Claim, accounts: Accounts | None = None) -> Ending:
    """Make one attempt, and return how it ended. It never raises, even when cancelled."""
    destination, attempt = claim.attempt.destination, claim.attempt
    if is_too_late_to_start(attempt):
        return Released("claim_too_slow")
    try:
        async with asyncio.timeout(attempt.deadline - time.monotonic()):
            if accounts and (obstacle := await accounts.obstacle(attempt)):
                return (
                    obstacle if isinstance(obstacle, Released) else cleaned(obstacle, destination)
                )
            if is_too_late_to_start(attempt):  # The provider was slow to name the account.
                return Released("claim_too_slow")
            if not destination.reports_departure:
                attempt.depart()
            outcome = await destination.send(claim.payload, attempt)
        return cleaned(outcome, destination)
    except asyncio.CancelledError:
        return Interrupted("relay_stopped") if attempt.departed else Released("relay_stopped")
    except Exception as error:
        ending = MayHaveArrived if attempt.departed else TryLater
        if trouble := _network_trouble(error):
            return ending(failure_code(error), trouble=trouble)
        if trouble := _trouble_in(error):
            return ending(failure_code(error), storable(_origin(error)), trouble=trouble)
        # A bug that one payload sets off says nothing about the destination's health.
        detail = str(error) if isinstance(error, ConfigError) else _origin(error)
        return ending(failure_code(error), storable(detail[:_LONGEST_DETAIL]))


def _network_trouble(error: BaseException | None) -> Trouble | None:
    """The trouble, if the error or a cause of it is the network's. Client libraries wrap those."""
    for _ in range(_DEEPEST_CAUSE):
        if isinstance(error, HttpFailure | OSError):
            return error.trouble if isinstance(error, HttpFailure) else "outage"
        error = error and (error.__cause__ or error.__context__)
    return None


def _trouble_in(error: Exception) -> Trouble | None:
    """Read the destination's trouble from an error of `raise_for_status()`, if it is one."""
    with suppress(Exception):
        return trouble_of(error.response.status_code)  # type: ignore[attr-defined]
    return None


def _origin(error: Exception) -> str:
    frames = list(traceback.walk_tb(error.__traceback__))[::-1][:_FRAMES_SHOWN]
    places = (f"{Path(frame.f_code.co_filename).name}:{line}" for frame, line in frames)
    return f"raised at {', from '.join(places)}"


def failure_code(error: Exception) -> str:
    # Never the exception's text, which can quote a URL or a credential.
    if isinstance(error, HttpFailure):
        return error.code
    if isinstance(error.__cause__, HttpFailure):
        return error.__cause__.code
    if isinstance(error, ForbiddenAddress):
        return "forbidden_address"
    return "timeout" if isinstance(error, TimeoutError) else type(error).__name__


def cleaned(outcome: AnyOutcome, destination: Destination) -> AnyOutcome:
    """Return the outcome with its texts bounded, storable and free of the destination's secrets."""
    if (returned := getattr(outcome, "value", None)) is not None:
        kept, why_not = storable_value(returned, list(destination.secrets()))
        detail = f"{why_not}; {outcome.detail}" if why_not and outcome.detail else why_not
        outcome = dataclasses.replace(outcome, value=kept, detail=detail or outcome.detail)  # type: ignore[arg-type]
    texts = {}
    for name in ("code", "provider_id", "detail"):
        if (value := getattr(outcome, name, None)) is not None:
            text = redacted(str(value), destination.secrets(), may_be_cut=name == "detail")
            texts[name] = storable(text[: _LONGEST_DETAIL if name == "detail" else _LONGEST_CODE])
    if not isinstance(getattr(outcome, "retry_after", None), (NoneType, timedelta)):
        raise TypeError("retry_after must be a timedelta")
    if getattr(outcome, "trouble", None) not in _TROUBLES:
        raise TypeError("unknown trouble")
    return dataclasses.replace(outcome, **texts) if texts else outcome  # type: ignore[arg-type]
