"""Facts from the application's database, and links to its pages."""

import threading

import pytest
import sqlalchemy as sa

from outbox import ConfigError, review_context
from tests.support.inbox import configure_inbox
from tests.support.programs import on_sqlite
from tests.support.waiting import eventually
from tests.web.reading import look, path

pytestmark = pytest.mark.usefixtures("plugins")

TRACE = "0af7651916cd43dd8448eb211c80319c"
LINKS = {
    "about": {
        "order": "https://shop.example/orders/{id}",
        "user": "https://shop.example/{tenant}?u={id}",
    },
    "trace": "https://traces.example/t/{trace_id}",
}


@pytest.fixture
def action(site):
    site.configure(rules=[])
    site.sql("CREATE TABLE stock (status TEXT)")
    site.sql("INSERT INTO stock VALUES ('paid')")
    yield site.propose()
    site.sql("DROP TABLE stock")


def test_facts_are_read_at_each_viewing_and_stay_text(site, action, serve):
    @review_context
    def order_on_file(session, action):
        return {"<i>Status": session.scalar(sa.text("SELECT status FROM stock")), "Disputed": False}

    @review_context
    def silent(session, action):
        return None

    ana = serve().sign_in()
    page = look(ana, path(action))
    assert "isn't the agent's word. Order on file <i>Statuspaid DisputedNo" in page.text
    assert "Silent" not in page.text
    site.sql("UPDATE stock SET status = '<b>refunded'")
    assert "<b>refunded" in look(ana, path(action)).text
    site.gate.delete(action, by="ana")
    assert "From your own records" not in look(ana, path(action)).text


def test_a_plugin_cannot_write_and_its_failure_breaks_no_page(site, action, serve, caplog):
    @review_context
    def writes(session, action):
        session.execute(sa.text("SELECT 1"))
        session.rollback()
        session.execute(sa.text("DELETE FROM stock"))
        session.commit()

    @review_context
    def exits(session, action):
        raise SystemExit("hunter2")

    @review_context
    def misshapen(session, action):
        return ["hunter2"]

    @review_context
    def sound(session, action):
        return {"Orders": 3, "Odd": "\ud800"}

    page = look(serve().sign_in(), path(action))
    assert (page.status, page.text.count("looking them up failed")) == (200, 3)
    assert "Orders3" in page.text
    assert site.sql("SELECT status FROM stock") == [("paid",)]
    assert "the review context writes raised" in caplog.text
    assert "hunter2" not in page.text + caplog.text


def test_each_action_of_a_case_has_its_own_facts(site, action, serve):
    @review_context
    def lookup(session, action):
        table = action.payload.event
        return {"Found": session.scalar(sa.text(f"SELECT status FROM {table}"))}

    for table in ("absent", "stock"):
        site.propose(table, case="ticket-7")
    text = look(serve().sign_in(), "/case", name="ticket-7").text
    assert text.index("looking them up failed") < text.index("Foundpaid")


def test_an_endless_query_is_ended(site, action, serve):
    ended = threading.Event()
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"

    @review_context
    def slow(session, action):
        try:
            session.execute(
                sa.text("SELECT pg_sleep(600)" if "postgres" in str(site.url) else endless)
            )
        finally:
            ended.set()

    assert "These facts are missing" in look(serve().sign_in(), path(action)).text
    eventually(ended.is_set)


@on_sqlite
def test_a_plugin_that_hangs_gets_only_a_few_threads(site, action, serve):
    calls, release = [], threading.Event()
    site.callback(release.set)

    @review_context
    def stuck(session, action):
        calls.append(action.id)
        release.wait()
        return {"Back": True}

    ana = serve().sign_in()
    texts = [look(ana, path(action)).text for _ in range(4)]
    assert ("took too long" in texts[0], "keeps taking too long" in texts[3]) == (True, True)
    assert len(calls) == 3
    release.set()
    eventually(lambda: "BackYes" in look(ana, path(action)).text)


@on_sqlite
def test_an_agents_text_stays_one_value_of_a_link(site, serve):
    site.configure(rules=[])
    configure_inbox(site, links=LINKS)
    about = ["order:42", 'order:../x?a=1#"><b>{tenant}', "order:..", "order:", "user:a&b", "cart:1"]
    action, bare = site.propose(about=about, tenant="acme"), site.propose(about=["user:1"])
    site.sql(f"UPDATE outbox_actions SET traceparent = '00-{TRACE}-b7ad6b7169203331-01'")
    site.sql("UPDATE outbox_actions SET traceparent = '../x' WHERE id = :id", id=bare.id)
    ana = serve().sign_in()
    assert {tag["href"] for tag in look(ana, path(action)).find("a", "target")} == {
        "https://shop.example/orders/42",
        "https://shop.example/orders/..%2Fx%3Fa%3D1%23%22%3E%3Cb%3E%7Btenant%7D",
        "https://shop.example/acme?u=a%26b",
        f"https://traces.example/t/{TRACE}",
    }
    page = look(ana, path(bare))
    assert (page.find("a", "target"), "Trace" in page.text) == ([], False)


@on_sqlite
@pytest.mark.parametrize(
    ("template", "words"),
    [
        ("javascript:alert({id})", "fixed host"),
        ("https://{id}.example.com/", "fixed host"),
        ("https://example.com{id}", "fixed host"),
        ("https://example.com/{order}", "stands for nothing"),
        ("https://example.com/orders", "must contain"),
    ],
)
def test_a_wrong_template_is_refused(site, serve, template, words):
    site.configure(rules=[])
    configure_inbox(site, links={"about": {"order": template}})
    with pytest.raises(ConfigError, match=f"inbox.links.about.order.*{words}"):
        serve()
