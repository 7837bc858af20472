"""When to try again."""

import random
from collections.abc import Sequence
from datetime import timedelta

LONGEST_RETRY_AFTER = timedelta(days=1)


def next_gap(
    schedule: Sequence[timedelta],
    attempts: int,
    retry_after: timedelta | None = None,
    room: timedelta | None = None,
) -> timedelta | None:
    """Return the wait after `attempts` attempts, or None if there is to be no other.

    `room` is how long a repeat can still start and be recognised by the receiver.
    """
    if attempts > len(schedule):
        return None
    gap = schedule[max(attempts, 1) - 1] * random.uniform(0.8, 1.2)
    if room is not None:
        gap = min(gap, room // 2)
    if retry_after:
        asked = min(retry_after, LONGEST_RETRY_AFTER)
        # Jitter must not push a repeat that fits out of the room.
        spread = asked / 10 if room is None else min(asked / 10, abs(room - asked) // 2)
        gap = max(gap, asked + spread * random.random())
    return gap if room is None or gap < room else None
