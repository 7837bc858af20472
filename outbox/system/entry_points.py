"""The commands and the types of destination that this distribution declares.

Most live in `gate` and `relay`, which this package may not import.
"""

from functools import cache
from importlib.metadata import EntryPoint, distribution


@cache
def declared(group: str) -> dict[str, EntryPoint]:
    # Not `entry_points()`, which reads the files of every package that is installed.
    ours = distribution("gated-outbox").entry_points
    return {entry.name: entry for entry in ours.select(group=group)}
