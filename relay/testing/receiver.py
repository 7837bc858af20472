"""The outside world as a test sees it: what arrived, what took effect, and what goes wrong."""

from dataclasses import dataclass
from itertools import count

from outbox.errors import InvalidInput
from outbox.payloads.base import Payload
from outbox.plugins.outcomes import Delivered, MayHaveArrived, Outcome, Refused, TryLater


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    """One attempt of the relay's."""

    destination: str
    payload: Payload
    action_id: str
    idempotency_key: str
    tenant: str | None


@dataclass(slots=True)
class _Fault:
    name: str
    destination: str | None
    times: int
    takes_effect: bool
    heard: Outcome | None  # by the relay; None if it dies first
    met: int = 0


class Receiver:
    """Stands in for every destination. Faults meet the next requests, in the order given."""

    def __init__(self) -> None:
        self.requests: list[Request] = []
        self.effects: list[Request] = []
        # Whether it knows a key again. None: each destination as configured, and otherwise not.
        self.deduplicates: bool | None = None
        self._faults: list[_Fault] = []
        self._receipts: dict[tuple[str, str], Delivered] = {}
        self._numbers = count(1)

    def lose_reply(self, destination: str | None = None, *, times: int = 1) -> None:
        """The action takes effect, and the relay hears nothing."""
        self._add(_Fault("lose_reply", destination, times, True, MayHaveArrived("timeout")))

    def lose_request(self, destination: str | None = None, *, times: int = 1) -> None:
        """It takes no effect, which the relay can't tell from a lost reply."""
        self._add(_Fault("lose_request", destination, times, False, MayHaveArrived("timeout")))

    def crash_relay(self, destination: str | None = None, *, times: int = 1) -> None:
        """It takes effect, and the relay dies before it has recorded that."""
        self._add(_Fault("crash_relay", destination, times, True, None))

    def be_busy(self, destination: str | None = None, *, times: int = 1) -> None:
        """It takes no effect, and the relay is told to try later."""
        self._add(_Fault("be_busy", destination, times, False, TryLater("busy")))

    def refuse(
        self,
        destination: str | None = None,
        *,
        code: str = "refused",
        detail: str | None = None,
        times: int = 1,
    ) -> None:
        """It takes no effect, and the relay is told not to try again."""
        self._add(_Fault("refuse", destination, times, False, Refused(code, detail)))

    def _carry_out(self, request: Request, deduplicates: bool) -> Delivered:
        key = request.destination, request.idempotency_key
        if not (deduplicates and key in self._receipts):
            self.effects.append(request)
            self._receipts[key] = Delivered(f"test_{next(self._numbers)}")
        return self._receipts[key]

    def _add(self, fault: _Fault) -> None:
        if type(fault.times) is not int or fault.times < 1:
            raise InvalidInput("times: must be a whole number, 1 or more")
        self._faults.append(fault)


def receive(receiver: Receiver, request: Request, *, deduplicates: bool) -> Outcome | None:
    """Record the request. Return what the relay hears, or None if it is to die."""
    receiver.requests.append(request)
    for fault in receiver._faults:
        if fault.met < fault.times and fault.destination in (None, request.destination):
            fault.met += 1
            if fault.takes_effect:
                receiver._carry_out(request, deduplicates)
            return fault.heard
    return receiver._carry_out(request, deduplicates)


def take_back(receiver: Receiver, action_id: str) -> None:
    """Undo the action's latest effect."""
    for effect in [one for one in receiver.effects if one.action_id == action_id][-1:]:
        receiver.effects.remove(effect)


def unused_faults(receiver: Receiver) -> list[str]:
    """The faults that never happened, so that a test hasn't shown what it meant to."""
    unused = ((fault.name, fault.destination) for fault in receiver._faults if not fault.met)
    return [f"{name}({repr(where) if where else ''})" for name, where in unused]
