"""The example agent, killed before and after each of its commits."""

import os
import signal
import subprocess
import sys
from collections import Counter
from itertools import count, product

import sqlalchemy as sa

from outbox import Email, Outbox, Payment, sender
from tests.support.inside.examples import Base, Order, Stock, handle
from tests.support.programs import on_sqlite

SHOP = {
    "destinations": {"cards": {"type": "recorded"}, "mail": {"type": "recorded"}},
    "rules": [{"when": "kind == 'email'", "then": "approve"}],
}


def run_until_killed(url, victims):
    """Handle each order in a fork that dies at its (commit, moment). Returns those that lived."""
    box, lived = Outbox(url, agent="bot"), []
    with box.run("warm up", dry_run=True):  # so that each fork starts with less to load
        pass
    box.engine.dispose()
    for order, fatal in victims:
        if not (child := os.fork()):
            die_at(box.engine.dialect, fatal)
            try:
                handle(box, order)
                os._exit(0)
            finally:
                os._exit(1)
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert code in (0, -signal.SIGKILL)
        lived += [order.id] if code == 0 else []
    return lived


def die_at(dialect, fatal):
    commit, commits = dialect.do_commit, count(1)

    def do_commit(connection):
        number = next(commits)
        if fatal == (number, "before"):
            os.kill(os.getpid(), signal.SIGKILL)
        commit(connection)
        if fatal == (number, "after"):
            os.kill(os.getpid(), signal.SIGKILL)

    dialect.do_commit = do_commit


def points(commits):
    """One more than there should be, whose survival shows that every commit had its turn."""
    return [*product(range(1, commits + 1), ("before", "after")), (commits + 1, "before")]


def test_it_ends_finished_or_fully_compensated_with_no_effect_twice(shop, plugins):
    site, arrived = shop.site, Counter()

    @sender("recorded", Payment, Email)
    def record(payload, attempt):  # It doesn't deduplicate.
        arrived[payload.kind, payload.customer if payload.kind == "payment" else payload.to[0]] += 1

    site.configure(**SHOP)
    cases = {}
    for verdict, life, commits in (
        *(("yes", "first", 6), ("no", "first", 6)),
        *(("yes", "second", 6), ("no", "second", 7)),
    ):
        for point in points(commits):
            id = f"{verdict}_{life}_{point[0]}_{point[1]}"
            cases[Order(id, 3, item=id, customer=f"cus_{id}", email=f"{id}@example.com")] = point
    with site.engine.begin() as connection:
        Base.metadata.drop_all(connection)
        Base.metadata.create_all(connection)
        connection.execute(sa.insert(Stock), [{"item": one.id, "available": 10} for one in cases])

    def live(life):
        victims = [(order, point) for order, point in cases.items() if life in order.id]
        lived = shop.in_another_process(run_until_killed, site.url, victims)
        return lived, {order.id: handle(site.box, order) for order in cases}

    lived, states = live("first")
    assert lived == ["yes_first_7_before", "no_first_7_before"]
    assert set(states.values()) == {"parked"}
    charges = {one.key.removeprefix("charge:"): one for one in site.box.list(limit=None)}
    gate = site.gate
    gate.approve_all([one for id, one in charges.items() if "yes" in id], by="ana")
    gate.reject_all([one for id, one in charges.items() if "no" in id], by="ana", reason="no")
    site.drain()
    assert shop.ready() == sorted(states)
    lived, states = live("second")
    site.drain()

    assert lived == ["yes_second_7_before", "no_second_8_before"]
    paid = [order for order in cases if "yes" in order.id]
    assert states == {one.id: "finished" if one in paid else "rolled_back" for one in cases}
    assert dict(site.sql("SELECT * FROM stock")) == {o.id: 7 if o in paid else 10 for o in cases}
    assert arrived == Counter(
        [("payment", one.customer) for one in paid] + [("email", one.email) for one in paid]
    )
    assert shop.ready() == []


@on_sqlite
def test_an_order_without_stock_is_rolled_back_and_charges_nothing(shop):
    Base.metadata.create_all(shop.site.engine)
    assert [handle(shop.box, Order("1", 3)) for _ in range(2)] == ["rolled_back"] * 2
    assert shop.box.list() == []


def test_it_runs_from_a_shell_in_an_empty_folder(tmp_path):
    command = [sys.executable, "-m", "outbox.examples.order_agent", "a", "2"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "Order a: parked. Lamps left: 18.\n", done.stderr
