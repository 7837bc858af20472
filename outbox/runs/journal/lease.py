"""Leasing a run to one process at a time. The token fences writes, and the lease times out."""

import os
import socket
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path
from typing import Protocol

import sqlalchemy as sa

from outbox.errors import NotAllowed, NotFound
from outbox.model.actor import Actor
from outbox.runs.errors import RunBusy, RunChanged, RunErased
from outbox.runs.model.entries import RunState
from outbox.runs.model.options import Opening
from outbox.store.actions.rows import new_id
from outbox.store.schema.tables import NO_TENANT, run_subjects, runs
from outbox.store.sql.batches import insert_absent_rows
from outbox.store.sql.dialect import locking, now
from outbox.text.durations import format_duration

RUNS = sa.select(runs, now().label("now"))


class RunRow(Protocol):
    """A row of `RUNS`."""

    ref: str
    id: str
    tenant: str
    agent: str
    version: str | None
    state: RunState
    position: int
    length: int  # of its journal
    erased: bool
    token: str | None  # None unless it is leased, like `holder`
    holder: str | None
    lease_seconds: float
    updated_at: datetime
    now: datetime  # by the database's clock


def find_run(
    connection: sa.Connection, id: str, tenant: str | None, *, lock: bool = False
) -> RunRow:
    query = RUNS.where(runs.c.id == id, runs.c.tenant == (tenant or NO_TENANT))
    if run := connection.execute(locking(query, runs) if lock else query).first():
        if run.state == "pruned":
            raise RunErased(
                f"run {id!r} has ended and its journal was pruned, so nothing says what it "
                "already did; a new task needs a new id"
            )
        return run
    raise NotFound(f"no run has the id {id!r}" + (f" in tenant {tenant!r}" if tenant else ""))


def take_lease(connection: sa.Connection, opening: Opening, by: Actor, token: str) -> str:
    """Lease the run and return its `ref`. An agent creates the run if it is new."""
    id, is_agent = new_id() if opening.dry_run else opening.id, by.type == "agent"
    if is_agent:
        names = {"ref": new_id(), "id": id, "tenant": opening.tenant or NO_TENANT}
        fresh = {"agent": by.name, "version": opening.version, "state": "running"}
        insert_absent_rows(connection, runs.c.ref, [names | fresh])
    try:
        run = find_run(connection, id, opening.tenant, lock=True)
    except NotFound:
        if not is_agent:
            raise
        # It exists, so only this login's binding can hide it.
        raise NotAllowed(f"run {id!r} is another agent's; choose another id") from None
    _check_free(run, opening)
    lease: dict[str, object] = {"token": token, "holder": f"{_host()}:{os.getpid()}"}
    lease |= {"lease_seconds": opening.lease.total_seconds(), "updated_at": now()}
    if is_agent:  # A person replays none of the code, and doesn't speak for it.
        _check_version(run, opening)
        lease["rolls_back_if_rejected"] = opening.roll_back_if_rejected
    connection.execute(runs.update().filter_by(ref=run.ref).values(lease))
    add_subjects(connection, run.ref, opening.about)
    return run.ref


def add_subjects(connection: sa.Connection, ref: str, about: Iterable[str]) -> None:
    if subjects := [{"subject": subject, "run": ref} for subject in sorted(set(about))]:
        insert_absent_rows(connection, run_subjects.c.run, subjects)


def release_lease(connection: sa.Connection, ref: str, token: str) -> None:
    ours = runs.update().filter_by(ref=ref, token=token)
    connection.execute(ours.values(token=None, holder=None, updated_at=now()))


def lease_left(run: RunRow) -> timedelta:
    if run.token is None or _has_died(run.holder or ""):
        return timedelta(0)
    left = run.updated_at + timedelta(seconds=run.lease_seconds) - run.now
    return max(left, timedelta(0))


def _check_free(run: RunRow, opening: Opening) -> None:
    if run.erased:
        raise RunErased(f"run {run.id!r} was erased, so it can't be opened")
    if (left := lease_left(run)) and not opening.take_over:
        raise RunBusy(
            f"run {run.id!r} is leased to {run.holder}, whose lease has {format_duration(left)} "
            "left; try again later, or pass take_over=True if that process is gone"
        )


def _check_version(run: RunRow, opening: Opening) -> None:
    if run.version != opening.version and not opening.allow_changes:
        raise RunChanged(
            f"run {run.id!r} began under version {run.version!r} of the code, and this is "
            f'{opening.version!r}; pass allow_changes="version" if its steps still mean the same'
        )


def _has_died(holder: str) -> bool:
    """Whether the holder was a process of this machine that is gone, so that none need wait."""
    host, _, process = holder.rpartition(":")
    if host != _host() or os.name != "posix":
        return False
    try:
        os.kill(int(process), 0)
    except (OSError, ValueError, OverflowError) as error:
        return isinstance(error, ProcessLookupError)
    return False


def _host() -> str:
    """Name this host and its PID namespace, since containers can share a host name."""
    try:
        return f"{socket.gethostname()}/{Path('/proc/self/ns/pid').stat().st_ino}"
    except OSError:
        return socket.gethostname()
