"""What the agent's role may do with runs: hold them, and add to their journals and memory."""

from gate.grants.access import Access, Guard, Write
from outbox.store.schema import tables


def _its_run(condition: str = "true") -> str:
    return f"""EXISTS (
    SELECT FROM outbox_runs r WHERE r.ref = NEW.run AND NOT r.erased AND {condition})"""


# Changing the run's row in the same transaction is what keeps a write from racing an erasure.
_BY_ITS_HOLDER = Guard(
    "can add only to a run that it is extending", _its_run("outbox_guard_is_ours(r.xmin)")
)

_CREATE = Write(columns=("ref", "tenant", "id", "agent", "version", "state"))

_HOLD_AND_EXTEND = Write(
    columns=(
        *("token", "holder", "lease_seconds", "rolls_back_if_rejected", "updated_at"),
        *("state", "state_since", "length"),
    ),
    guards=(
        Guard("can't open an erased run", "NOT OLD.erased"),
        Guard("can't shorten a journal", "NEW.length >= OLD.length"),
        # A relay works out when each lease ends, so one that makes no sense would trip it.
        Guard(
            "must hold a run under a name, for a time that has an end",
            "NEW.holder IS NOT NULL AND coalesce(NEW.lease_seconds, -1) BETWEEN 0 AND 4e9",
            when="NEW.token IS NOT NULL",
        ),
    ),
    at_commit=(
        # A gap could be filled later, with an entry that seemed to come before a person's.
        Guard(
            "must write each entry that it makes room for",
            """NEW.length - OLD.length = (
    SELECT count(*) FROM outbox_journal j
    WHERE j.run = NEW.ref AND j.number > OLD.length AND j.number <= NEW.length)""",
            when="NEW.length <> OLD.length",
        ),
    ),
)

_APPEND = Write(
    columns=tuple(name for name in tables.journal.c.keys() if name != "at"),  # noqa: SIM118
    rows="actor_type = 'agent' AND number > 0",
    guards=(Guard("can add only at the end of a journal", _its_run("NEW.number <= r.length")),),
)

_REMEMBER = Write(
    columns=("key", "tenant", "version", "origin", "reverses", "run", "step", "value"),
    rows="origin BETWEEN 0 AND version",
    guards=(
        Guard(
            "can add only the next version of a key",
            """NEW.version = 1 + coalesce((
    SELECT max(m.version) FROM outbox_memory m
    WHERE m.key = NEW.key AND m.tenant = NEW.tenant), 0)""",
        ),
    ),
    at_commit=(_BY_ITS_HOLDER,),
)

_SUSPECT = Write(
    columns=("action_id", "earlier_id"),
    guards=(
        Guard(
            "can liken only an action that it has just proposed for review to an earlier one",
            """EXISTS (
    SELECT FROM outbox_actions a, outbox_actions earlier
    WHERE a.id = NEW.action_id AND earlier.id = NEW.earlier_id AND earlier.position < a.position
    AND a.state = 'proposed' AND a.revision = 1 AND a.review_required IS NOT NULL
    AND outbox_guard_is_ours(a.xmin))""",
        ),
    ),
)

RUNS: dict[str, Access] = {
    tables.runs.name: Access(insert=_CREATE, update=_HOLD_AND_EXTEND),
    tables.journal.name: Access(insert=_APPEND),
    tables.chunks.name: Access(insert=Write(("run", "hash", "text"), guards=(_BY_ITS_HOLDER,))),
    tables.run_subjects.name: Access(insert=Write(("subject", "run"), at_commit=(_BY_ITS_HOLDER,))),
    tables.memory.name: Access(insert=_REMEMBER),
    tables.lookalikes.name: Access(insert=_SUSPECT),
}
