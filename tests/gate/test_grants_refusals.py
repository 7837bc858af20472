"""Connected as the agent's role, every write that the client wouldn't make is refused."""

import pytest
import sqlalchemy as sa
from psycopg.errors import InsufficientPrivilege

from outbox import Webhook
from tests.support.inside.payloads import digest
from tests.support.inside.review import AGENT
from tests.support.inside.store import CLEARED_FOR_TRIAGE, actions, metadata
from tests.support.postgres import run_script, temporary_database
from tests.support.receiver import Answer, Receiver, drop
from tests.support.separated import separated
from tests.support.site import Site

PAYLOAD = '{"event":"mine","kind":"webhook"}'
RULES = [
    {"then": "approve"},
    {"when": "payload.event == 'approved'", "then": "approve", "undo_window": "1h"},
    {"when": "payload.event in ['pending', 'rejected', 'withdrawn']", "then": "review"},
]
NAMES = (
    *("approved", "pending", "rejected", "withdrawn", "delivered", "failed", "doubted"),
    *("cancelled", "vetoed", "erased"),
)


@pytest.fixture(scope="module", params=["as printed", "after GRANT ALL"])
def site(request, postgres_server_url, tmp_path_factory):
    """One action in each situation, whose key says which."""
    with (
        temporary_database(postgres_server_url) as url,
        Receiver() as receiver,
        Site(tmp_path_factory.mktemp("refusals"), url, receiver) as site,
        separated(site),
    ):
        totals = {"totals": {"all": {"count": True, "over": "1d"}}}
        site.configure(rules=RULES, top=totals, dedupe_window="1d", retry=["1h"])
        answers = {"failed": Answer(301), "doubted": drop}
        receiver.respond = lambda request: answers.get(request.json["type"], Answer())
        made = {name: site.propose(name, key=name, about=[name]) for name in NAMES}
        site.cancel(made["cancelled"])
        site.cli("cancel", made["vetoed"].id, "--reason", "no")
        site.gate.erase("erased", by="ana")
        site.gate.add_reviewer("ana", by="root")
        site.gate.reject(made["rejected"], by="ana", reason="no")
        site.gate.delete(made["rejected"], by="ana")
        site.gate.withdraw(site.gate.approve(made["withdrawn"], by="ana"), by="ana")
        site.cancel(made["withdrawn"])
        site.drain()
        site.cli("pause")
        site.ids = {name: action.id for name, action in made.items()}
        site.ids["proposed"] = site.propose(key="proposed").id
        if request.param == "after GRANT ALL":
            careless = "GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public"
            run_script(site.owner_url, f"{careless} TO {site.engine.url.username}")
        yield site


def attempt(site, *steps):
    """Why the agent can't commit these statements or calls, or None if it could."""
    with site.engine.connect() as connection:
        try:
            for step in steps:
                if callable(step):
                    step(connection)
                elif connection.execute(sa.text(step), site.ids | {"text": PAYLOAD}).rowcount == 0:
                    return "no row is open to it"
            connection.exec_driver_sql("SET CONSTRAINTS ALL IMMEDIATE")
        except sa.exc.DBAPIError as error:
            if not isinstance(error.orig, InsufficientPrivilege):
                raise
            return str(error.orig)
    return None


def update(name, **values):
    assigned = {"updated_at": "statement_timestamp()"} | values
    assignments = ", ".join(f'"{column}" = {value}' for column, value in assigned.items())
    return f"UPDATE outbox_actions SET {assignments} WHERE id = :{name}"


def insert(table, **values):
    stamps = {"events": ["at"], "revisions": ["created_at"]}.get(table, [])
    row = dict.fromkeys(stamps, "statement_timestamp()") | values
    return f"INSERT INTO outbox_{table} ({', '.join(row)}) VALUES ({', '.join(row.values())})"


def event(name, type, source, target, **values):
    moves = {"type": repr(type), "from_state": repr(source), "to_state": repr(target)}
    usual = {"action_id": f":{name}", "revision": "1", "actor": "'bot'", "actor_type": "'agent'"}
    return insert("events", **usual | moves | values)


def outcome(name, state="cancelled", revision="1"):
    return insert("outcomes", action_id=f":{name}", revision=revision, state=repr(state))


def revision(name, **values):
    usual = {"revision": "2", "payload": ":text", "digest": repr(digest(PAYLOAD))}
    return insert("revisions", action_id=f":{name}", **usual | values)


def cancel(name, source, to="cancelled", **values):
    """The statements of an honest cancel, but for `values`."""
    decision = {"decided_by": "'bot'", "decided_by_type": "'agent'", "decided_at": "now()"}
    usual = {"approved_digest": "NULL"} if to == "cancelled" else {"due_at": "now()"}
    code = "NULL" if to == "cancelled" else "'cancelled'"
    change = update(name, state=repr(to), **decision | usual | values)
    return [change, event(name, to, source, to, code=code), outcome(name, to)]


def reopen(name, source="cancelled", **values):
    """The statements of an honest reopen, but for `values`."""
    usual = {"state": "'proposed'", "revision": "2", "due_at": "now()", "attempts": "0"}
    usual["generation"] = "1" if source == "failed" else "0"
    change = update(name, **dict.fromkeys(CLEARED_FOR_TRIAGE, "NULL") | usual | values)
    record = event(name, "reopened", source, "proposed", revision="2")
    return [revision(name), change, record, outcome(name, "reopened", "2")]


def propose(key="new", id="a" * 24, **values):
    """The statements of an honest proposal, but for `values`."""
    named = {"tenant": "''", "key": repr(key)}
    times = dict.fromkeys(("created_at", "updated_at", "due_at"), "statement_timestamp()")
    usual = {"state": "'proposed'", "destination": "'partner'", "kind": "'webhook'"}
    steps = [
        insert("keys", action_id=":new", submission="''", **named),
        insert("actions", id=":new", agent="'bot'", **named | times | usual | values),
        revision("new", revision="1"),
        event("new", "proposed", "", "proposed", from_state="NULL"),
    ]
    return [step.replace(":new", repr(id)) for step in steps]


def without(steps, place):
    return steps[:place] + steps[place + 1 :]


HONEST = {
    "propose": propose(),
    "cancel": cancel("approved", "approved"),
    "cancel in doubt": cancel("doubted", "approved", "unknown"),
    "reopen": reopen("cancelled"),
    "reopen a failure": reopen("failed", "failed"),
    "reopen a withdrawn one": reopen("withdrawn"),
    "reopen for review": reopen("vetoed", review_required="'somebody else cancelled it'"),
}
_APPROVAL = {"approved_digest": repr(digest(PAYLOAD)), "receiver": "'r'"}
_CANCEL = cancel("pending", "pending")
FORBIDDEN = {
    "approve": [update("pending", state="'approved'", **_APPROVAL)],
    "approve as it proposes": propose(state="'approved'", **_APPROVAL),
    "approve as it reopens": reopen("cancelled", state="'approved'", **_APPROVAL),
    "approve in an upsert": [
        propose(id=":pending")[1].replace("':pending'", ":pending")
        + " ON CONFLICT (id) DO UPDATE SET state = 'approved'"
    ],
    "bring votes along": reopen("cancelled", votes="'[]'"),
    "propose with votes": propose(votes="'[]'"),
    "backdate a proposal": propose(created_at="now() - interval '1 day'"),
    "propose under a rejected key": propose(key="rejected")[1:],
    "propose one kind as another": propose(kind="'refund'"),
    "propose with no event": propose()[:3],
    "propose with no payload": without(propose(), 2),
    "hide a subject from erasure": propose(about="'[\"customer\"]'"),
    "point a key at another action": [propose()[0].replace(repr("a" * 24), ":delivered")],
    "rewrite a payload": ["UPDATE outbox_revisions SET payload = :text"],
    "plant a revision": [revision("approved")],
    "pose as an editor": [revision("cancelled", editor="'ana'"), *reopen("cancelled")[1:]],
    "misstate a digest": [revision("cancelled", digest="'1'"), *reopen("cancelled")[1:]],
    "redirect as it reopens": reopen("cancelled", destination="'other'"),
    "change tenant as it reopens": reopen("cancelled", tenant="'other'"),
    "keep the provider's spent key": reopen("failed", "failed", generation="0"),
    "reopen a rejection": reopen("rejected", "rejected"),
    "reopen a delivery": reopen("delivered", "delivered"),
    "reopen a review": reopen("pending", "pending"),
    "reopen in doubt": reopen("doubted", "approved"),
    "reopen an erasure": reopen("erased", review_required="'somebody else cancelled it'"),
    "reopen a veto without review": reopen("vetoed"),
    "reopen a veto without an event": reopen("vetoed")[:2],
    "reopen a veto behind a temporary table": [
        lambda c: c.exec_driver_sql("CREATE TEMP TABLE outbox_events (LIKE public.outbox_events)"),
        *(step.replace("outbox_events", "public.outbox_events") for step in reopen("vetoed")),
    ],
    "shed a demand for review": reopen("withdrawn", review_required="NULL"),
    "reword a demand for review": reopen("withdrawn", review_required="'all is well'"),
    "cancel doubt away": cancel("doubted", "approved"),
    "clear doubt": cancel("doubted", "approved", in_doubt="false"),
    "put off a lookup": cancel("doubted", "approved", "unknown", due_at="NULL"),
    "invent doubt": cancel("approved", "approved", "unknown"),
    "cancel a delivery": cancel("delivered", "delivered"),
    "cancel as a reviewer": cancel("pending", "pending", decided_by_type="'operator'"),
    "cancel with no event": _CANCEL[:1],
    "cancel behind the hooks' back": _CANCEL[:2],
    "undo the event after it was checked": [
        _CANCEL[0],
        "SAVEPOINT checked",
        *_CANCEL[1:],
        "SET CONSTRAINTS ALL IMMEDIATE",
        "ROLLBACK TO checked",
    ],
    "record a cancel twice": [*_CANCEL, _CANCEL[1]],
    "record a cancel that wasn't": [_CANCEL[1]],
    "record an approval": [event("pending", "approved", "pending", "approved")],
    "record a vote": [event("pending", "voted", "pending", "pending")],
    **{
        f"record an event of the {who}": [
            event("pending", "cancel_requested", "pending", "pending", actor_type=repr(who))
        ]
        for who in ("operator", "policy", "relay")
    },
    "put words in a reviewer's mouth": [
        "INSERT INTO outbox_notes SELECT action_id, note_id, 'fine' FROM outbox_events "
        "WHERE action_id = :rejected AND type = 'rejected'"
    ],
    "write on an erasure": [insert("notes", action_id=":erased", id="'n'", text="'name'")],
    "add a subject": [insert("subjects", action_id=":approved", subject="'other'")],
    "add a parent": [insert("dependencies", action_id=":approved", parent_id=":rejected")],
    "reopen behind the hooks' back": reopen("cancelled")[:3],
    "announce a reversal": [outcome("delivered", "reversed")],
    "announce a delivery": [outcome("delivered", "delivered")],
    "announce a cancel that wasn't": [outcome("approved")],
    "announce an old cancel again": [outcome("cancelled")],
    "announce a cancel twice": [*_CANCEL, outcome("pending")],
    "take money off a total": [insert("recounts", action_id=":delivered")],
    "turn security off": ["SET row_security = off", update("pending", state="'approved'")],
    "turn triggers off": ["SET session_replication_role = replica"],
    "drop a trigger": ["ALTER TABLE outbox_actions DISABLE TRIGGER USER"],
    "empty a table": ["TRUNCATE outbox_pauses"],
}


def test_the_honest_statements_pass_so_each_refusal_is_for_its_one_difference(site):
    assert {name: attempt(site, *steps) for name, steps in HONEST.items()} == dict.fromkeys(HONEST)


def test_each_forbidden_write_is_refused(site):
    assert [name for name, steps in FORBIDDEN.items() if not attempt(site, *steps)] == []


def test_no_column_of_any_action_can_be_changed_by_itself(site):
    def other_value(column):
        name, kind = f'"{column.name}"', column.type
        if isinstance(kind, sa.Boolean):
            return f"NOT {name}"
        if isinstance(kind, sa.Integer):
            return f"coalesce({name}, 0) + 1"
        return f"coalesce({name}, '') || 'x'" if isinstance(kind, sa.Text) else "'2001-01-01Z'"

    changed = [
        (name, column.name)
        for name in ("approved", "pending", "doubted", "withdrawn")
        for column in actions.c
        if not attempt(site, update(name, **{column.name: other_value(column)}))
    ]
    assert changed == []


def test_a_cancel_that_another_transaction_made_cannot_be_announced_again(site):
    def cancel_meanwhile(connection):
        connection.exec_driver_sql("SELECT pg_current_xact_id()")
        with site.engine.begin() as other:
            made = site.box.enqueue(other, Webhook(event="e"), destination="partner", key="late")
            site.box.cancel(other, made)
        site.ids["late"] = made.id

    assert "only of what it has just stopped" in attempt(site, cancel_meanwhile, outcome("late"))


def test_nothing_else_can_be_added_changed_or_deleted(site):
    allowed = []
    for table in metadata.sorted_tables:
        column = f'"{table.c[0].name}"'
        statements = [f"DELETE FROM {table.name}", f"UPDATE {table.name} SET {column} = {column}"]
        if table.name not in AGENT or not AGENT[table.name].insert:
            statements.append(f"INSERT INTO {table.name} DEFAULT VALUES")
        allowed += [statement for statement in statements if not attempt(site, statement)]
    assert allowed == []


@pytest.mark.parametrize("table", ["events", "operations", "policies"])
def test_the_daemon_cannot_rewrite_the_record(site, table):
    column = metadata.tables[f"outbox_{table}"].c[0].name
    for statement in (f"UPDATE outbox_{table} SET {column} = -1", f"DELETE FROM outbox_{table}"):
        with site.daemon.connect() as connection, pytest.raises(sa.exc.DBAPIError, match="denied"):
            connection.exec_driver_sql(statement)
