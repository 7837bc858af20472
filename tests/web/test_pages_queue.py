"""The queue: what it lists, in which order, and for whom."""

from itertools import product

import sqlalchemy as sa

from benchmarks.crowd import QUIET_TENANT, fill
from tests.support.finance import mail, refund
from tests.support.inside.review import combined, has_a_say
from tests.support.inside.store import ANYONE, Terms, actions
from tests.support.inside.web import lists
from tests.support.programs import on_sqlite
from tests.support.tenants import moved_to
from tests.web.reading import judge, look, path


def ids(*listed):
    return [action.id for action in listed]


def test_filters_and_search(site, inbox):
    first = refund(site, about=["order:42"], case="t-7", tenant="acme", key="refund:42")
    second = mail(site, 'Über 100% "sorry"', case="t-7", reason="Asked on the phone")
    done = refund(site, payment="pi_2", about=["order:42"])
    judge(site)
    site.gate.reject(done, by="bo", reason="No")
    unjudged = site.propose()
    ana = inbox.sign_in()
    for query, expected in [
        ({}, [first, second, unjudged]),
        ({"state": "all"}, [unjudged, done, second, first]),
        ({"state": "rejected"}, [done]),
        ({"destination": "mail"}, [second]),
        ({"tenant": "acme", "agent": "bot"}, [first]),
        ({"agent": "nobody"}, []),
        ({"case": "t-7"}, [second, first]),
        ({"q": " order:42 "}, [done, first]),
        ({"q": "order:42", "state": "waiting"}, [first]),
        ({"q": "t-7"}, [second, first]),
        ({"q": done.key}, [done]),
        ({"q": second.id[:8]}, [second]),
        ({"q": "refund:42", "tenant": "acme"}, [first]),
        ({"q": "refund 42"}, [done, first]),
        ({"q": "ZOE@example"}, [second]),
        ({"q": "on the phone"}, [second]),
        ({"q": '100% "sorry'}, [second]),
        ({"q": "o%r"}, []),
    ]:
        assert look(ana, **query).rows == ids(*expected), query


@on_sqlite
def test_a_bad_filter_gets_a_message(inbox):
    ana = inbox.sign_in()
    for name, value in {"state": "pendng", "q": "\x00", "case": "x" * 300}.items():
        page = look(ana, **{name: value})
        assert (page.status, f"{name}: " in page.text.lower()) == (422, True)


def test_paging_meets_each_action_once_while_others_are_decided(site, inbox):
    waiting = site.propose_many(110)
    site.gate.approve(waiting.pop(3), by="bo")
    ana = inbox.sign_in()
    first = look(ana)
    site.gate.reject(waiting[49], by="bo", reason="The very one at which the page ended")
    second = look(ana, first.link("next"))
    third = look(ana, second.link("next"))
    assert first.rows + second.rows + third.rows == ids(*waiting)
    assert (first.link("prev"), third.link("next")) == (None, None)
    assert look(ana, third.link("prev")).rows == second.rows
    assert look(ana, second.link("prev")).rows == look(ana).rows


def test_mine_leaves_out_what_i_cannot_move(site, inbox):
    voted, open_to_finance, anybodys = refund(site), refund(site, payment="pi_2"), mail(site)
    judge(site)
    site.gate.approve(voted, by="ana")
    assert look(inbox.sign_in("ana"), state="mine").rows == ids(open_to_finance, anybodys)
    assert look(inbox.sign_in("bo"), state="mine").rows == ids(voted, open_to_finance, anybodys)
    assert look(inbox.sign_in("cy"), state="mine").rows == ids(anybodys)


@on_sqlite
def test_the_shortcut_for_mine_never_hides_what_i_have_a_say_in(site):
    action, names = site.propose(), (ANYONE, "finance", 'pe"ñ%a')
    for counts, roles in product(product((0, 1, 2, 11), repeat=3), [(), names[1:2], names[2:]]):
        needs = combined({ANYONE: 1}, {name: n for name, n in zip(names, counts, strict=True) if n})
        with site.engine.connect() as connection:
            connection.execute(actions.update().values(terms=Terms(needs=needs).written()))
            found = connection.scalar(sa.select(actions.c.id).where(lists._might_ask_for(roles)))
        assert found == action.id or not has_a_say(needs, roles), (needs, roles)


def test_no_page_tells_a_reviewer_of_another_tenant(site, inbox):
    shared = {"about": ["order:42"], "case": "t-7"}
    theirs = mail(site, "private words", tenant="globex", reason="private reason", **shared)
    ours = moved_to(site, "acme", refund(site, tenant="globex", after=[theirs], **shared))
    follower = site.propose("private.event", tenant="acme", after=[ours], **shared)
    moved_to(site, "globex", follower)
    failed = site.propose("private.event", tenant="globex")
    site.sql("UPDATE outbox_actions SET agent = 'private-bot' WHERE tenant = 'globex'")
    judge(site)
    site.sql("UPDATE outbox_actions SET state = 'failed' WHERE id = :id", id=failed.id)
    inbox.sign_in("root", roles=["operator"]).post(
        "/overview", data={"verb": "pause", "tenant": "globex", "reason": "private pause"}
    )
    cy = inbox.sign_in("cy", roles=["finance", "operator"], tenants=["acme"])
    for address in [
        *("/", "/?state=all", "/?state=mine", "/?q=order:42", "/?q=words", "/?case=t-7"),
        *("/attention", "/overview", "/case?name=t-7&tenant=acme", path(ours)),
        f"/?done={theirs.id}",
        f"/selection?action={theirs.id}@1&action={ours.id}@1",
    ]:
        answer = cy.get(address)
        assert answer.status_code == 200, address
        for secret in ("globex", "private", "zoe@", "partner", *ids(theirs, follower, failed)):
            assert secret not in answer.text, (address, secret)
        assert "Inbox 1 Needs attention Overview" in look(cy, address).text
    assert look(cy, tenant="globex").rows == []
    for rest in ("", "/edit", "/preview?revision=1", "/attachment?revision=1&number=1"):
        assert cy.get(path(theirs, rest)).status_code == 404
    assert cy.get("/case?name=t-7&tenant=globex").status_code == 404


@on_sqlite
def test_the_work_for_a_page_does_not_grow_with_the_outbox(site, inbox):
    """Counted in the steps of SQLite's virtual machine, which no busy processor changes."""
    steps = []

    @sa.event.listens_for(inbox.gate.engine, "checkout")
    def count_steps(connection, *_):
        connection.set_progress_handler(lambda: steps.append(1), 100)

    ana, cy = inbox.sign_in(), inbox.sign_in("cy", tenants=[QUIET_TENANT])
    pages = [(ana, "/"), (ana, "/?q=order:100"), (ana, "/?state=mine"), (cy, "/")]
    searches = ("q=order+20", "q=broken", "sort=amount", "sort=deadline", "kind=refund")
    pages += [(cy, "/?q=broken"), *((ana, f"/?{query}") for query in searches)]

    def work(total):
        for table in ("listings", "subjects", "revisions", "keys", "events", "actions"):
            site.sql(f"DELETE FROM outbox_{table}")
        fill(site.engine, total, total // 2)
        for client, address in pages:
            steps.clear()
            assert look(client, address).rows
            yield len(steps)

    for small, large in zip(list(work(2_400)), list(work(6_000)), strict=True):
        assert large < 1.2 * small
    assert "Inbox 999+" in look(ana).text
