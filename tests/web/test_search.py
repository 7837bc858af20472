"""Search, filters, sorting and cases, and the index behind them."""

import sqlite3
import threading
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from benchmarks.crowd import action_id, fill
from outbox import Attachment, Email, Refund, Webhook
from tests.support.finance import mail, refund
from tests.support.inside.search import MOST_WORDS, index, term
from tests.support.inside.store import pass_time
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.waiting import eventually
from tests.web.reading import judge, look

BEHIND = "still being indexed"


def ids(*listed):
    return [action.id for action in listed]


def found(client, words, **filters):
    page = look(client, q=words, **filters)
    assert page.status == 200, page.text
    return page.rows


def every_page(client, **query):
    pages = [look(client, **query)]
    while address := pages[-1].link("next"):
        pages.append(look(client, address))
    if len(pages) > 2:
        assert look(client, pages[-1].link("prev")).rows == pages[-2].rows
    return [id for page in pages for id in page.rows]


def waiting_to_be_listed(site):
    return site.sql("SELECT count(*) FROM outbox_unlisted")[0][0]


def list_all(site):
    while waiting_to_be_listed(site):
        with site.engine.begin() as connection:
            index.list_batch(connection)


def test_it_finds_what_people_type(site, inbox):
    lamp = refund(site, about=["order:1100"], reason="The lamp arrived broken")
    large = refund(
        site, 125_050, "pi_2", reason="Nur ÄRGER mit Bestellung AB7734, 返金してください"
    )
    letter = Email(
        to=["zoe@example.com"],
        subject="Sorry",
        html="<style>p {color: teal}</style><p class='wide'>Gr&uuml;&szlig;e</p>",
        attachments=[Attachment(filename="receipt.pdf", content=b"x")],
    )
    to_zoe = site.propose(letter, destination="mail")
    to_others = Email(to=["zoe@other.com", "al@example.com"], subject="Hi", text="250 chairs")
    other = site.propose(to_others, destination="mail")
    judge(site)
    site.gate.reject(large, by="bo", reason="The card is stolen")
    ana = inbox.sign_in()
    for words, expected in {
        **dict.fromkeys(
            ["order 1100", "#1100", "1,100", "$250", "$250.00", "lamp broken"], (lamp,)
        ),
        **dict.fromkeys(["ärger", "arger", "A\u0308rger", "#7734", "返金"], (large,)),
        **dict.fromkeys(["$1,250.50", "$1250.5", "stolen card"], (large,)),
        **dict.fromkeys(["Zoe@Example.com", "grüsse", "receipt.pdf"], (to_zoe,)),
        "zoe": (other, to_zoe),
        "250": (other, lamp),
        **dict.fromkeys(["teal", "wide", "25000", "lamp stolen", "lamp OR zoe", "$1250"], ()),
        **dict.fromkeys(["*", '"', "' & !", "NEAR(", "\\", "kind refund", "list waiting"], ()),
    }.items():
        assert found(ana, words) == ids(*expected), words


def test_a_name_hides_no_action_that_has_it_as_a_word(site, inbox):
    named, worded = site.propose(case="lamp"), site.propose(reason="A lamp")
    assert found(inbox.sign_in(), "lamp") == ids(worded, named)


def test_it_finds_the_oldest_and_pages_through_the_rest(site, inbox, monkeypatch):
    for module in ("benchmarks.crowd", "gate.web.views.listing_scans"):
        monkeypatch.setattr(f"{module}.STRETCH", 256)
    fill(site.engine, 12_000, 6_000)
    ana, cy = inbox.sign_in(), inbox.sign_in("cy", tenants=["shop-2"])
    lamps = range(7, 12_000, 100)
    assert found(ana, "order 0") == [action_id(2), action_id(1)]
    assert every_page(ana, q="lamp broken") == [action_id(n) for n in reversed(lamps)]
    waiting = [n for n in lamps if n > 6_000]
    assert every_page(ana, q="lamp", state="waiting") == [*map(action_id, waiting)]
    by_amount = sorted(waiting, key=lambda n: -(n % 900))
    assert every_page(ana, q="lamp", state="waiting", sort="amount") == [*map(action_id, by_amount)]
    assert found(cy, "lamp") == [action_id(n) for n in reversed(lamps) if n // 3 % 50 == 2]
    assert every_page(ana, at_least="999") == [action_id(n) for n in range(6_299, 12_000, 900)]


def test_the_benchmark_lists_what_the_daemon_would(site):
    def listed():
        rows = site.sql("SELECT * FROM outbox_listings ORDER BY position")
        return [(*row[:-1], set(row.terms.split())) for row in rows]

    fill(site.engine, 120, 80)
    filled = listed()
    site.sql("DELETE FROM outbox_listings")
    site.sql("INSERT INTO outbox_unlisted (action_id) SELECT id FROM outbox_actions")
    list_all(site)
    assert listed() == filled


def test_it_follows_an_edit_and_a_cancellation(site, inbox):
    action, unjudged = refund(site), site.propose("early.bird")
    with site.engine.begin() as connection:
        site.box.cancel(connection, unjudged, reason="Ordered twice")
    judge(site)
    ana = inbox.sign_in()
    assert (found(ana, "$250"), found(ana, "bird twice")) == (ids(action), ids(unjudged))
    site.gate.edit(action, Refund(payment="pi_1", amount=20_000, currency="usd"), by="bo")
    assert (found(ana, "$250"), found(ana, "$200")) == ([], ids(action))


def test_an_enqueue_and_a_delivery_leave_the_index_no_work(site):
    action = site.propose(reason="A lamp")
    assert waiting_to_be_listed(site) == 0
    judge(site)
    assert waiting_to_be_listed(site) == 1
    list_all(site)
    site.sql("ALTER TABLE outbox_unlisted RENAME COLUMN action_id TO out_of_reach")
    with site.running():
        site.reaches(action, "delivered")


def test_the_relay_clears_a_backlog_and_until_then_the_page_says_so(site, serve):
    oldest = site.propose(reason="A lamp")
    site.propose_many(450)
    judge(site)
    ana = serve().sign_in()
    assert BEHIND in look(ana, q="lamp").text
    with site.running():
        eventually(lambda: not waiting_to_be_listed(site))
    page = look(ana, q="lamp")
    assert (page.rows, BEHIND in page.text) == (ids(oldest), False)


@on_sqlite
def test_search_answers_while_another_writer_has_the_file(site, inbox):
    action, ana = site.propose(reason="A lamp"), inbox.sign_in()
    with closing(sqlite3.connect(site.engine.url.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert BEHIND in look(ana, q="lamp").text
    assert found(ana, "lamp") == ids(action)


def test_a_huge_or_unreadable_action_takes_only_its_share(site, inbox):
    data = {"body": " ".join(f"w{n}" for n in range(50_000)), "to": "zoe@example.com"}
    huge = site.propose(Webhook(event="big", data=data), reason="A lamp")
    broken = site.propose(reason="Another lamp")
    site.sql("UPDATE outbox_revisions SET payload = '[' WHERE action_id = :id", id=broken.id)
    assert found(inbox.sign_in(), "lamp zoe@example.com") == ids(huge)
    sizes = [len(terms.split()) for (terms,) in site.sql("SELECT terms FROM outbox_listings")]
    assert len(sizes) == 2
    assert max(sizes) < MOST_WORDS + 10


@pytest.mark.parametrize("how", ["erase", "delete", "content", "actions"])
def test_removing_content_reaches_the_index(site, inbox, how):
    gone = mail(site, "Dear Quetzal", about=["customer:9"], reason="Xylophone")
    kept = site.propose(reason="A lamp")
    judge(site)
    ana = inbox.sign_in()
    assert found(ana, "quetzal xylophone") == ids(gone)
    site.gate.reject(gone, by="bo", reason="Zeppelin")
    assert found(ana, "zeppelin") == ids(gone)
    if how == "erase":
        site.gate.erase("customer:9", by="bo")
    elif how == "delete":
        site.gate.delete(gone, by="bo")
    else:
        site.configure(top={"retention": {how: "40d"}})
        site.sql("DELETE FROM outbox_outcomes")  # as a relay would, with no hook to tell
        with site.engine.begin() as connection:
            pass_time(connection, timedelta(days=400))
        site.cli("prune")
        ana = inbox.sign_in()
    words = ("quetzal", "xylophone", "zeppelin", "zoe@example.com")
    listed = str(site.sql("SELECT terms FROM outbox_listings"))
    assert not [word for word in words if term(word) in listed]
    assert [found(ana, word) for word in (*words, "lamp")] == [[], [], [], [], ids(kept)]
    if site.engine.dialect.name == "sqlite":
        if how == "delete":
            site.gate.erase("nobody", by="bo")  # which merges the index, as a relay does each hour
        site.sql("PRAGMA wal_checkpoint(TRUNCATE)")
        stored = b"".join(path.read_bytes() for path in database_files(site))
        # FTS5 leaves out the start that a term shares with the one before it.
        assert term("lamp")[4:].encode() in stored
        assert not [word for word in words if term(word)[4:].encode() in stored]


def database_files(site):
    file = Path(site.engine.url.database)
    return file.parent.glob(f"{file.name}*")


@on_postgresql
def test_an_erasure_removes_what_was_being_indexed(site):
    mail_to = site.propose(reason="Quetzal", about=["customer:9"])
    site.drain()
    site.sql("DELETE FROM outbox_listings")
    site.sql("INSERT INTO outbox_unlisted (action_id) VALUES (:id)", id=mail_to.id)
    erasing = threading.Thread(target=site.gate.erase, args=["customer:9"], kwargs={"by": "bo"})
    with site.engine.begin() as connection:
        index.list_batch(connection)
        erasing.start()
        eventually(
            lambda: site.sql("SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted")
        )
    erasing.join()
    assert term("quetzal") not in str(site.sql("SELECT terms FROM outbox_listings"))


def test_filters_and_sorts(site, inbox):
    letter = mail(site, expires_in=timedelta(days=3))
    middling = refund(site, 25_000)
    large = refund(site, 120_000, "pi_2", expires_in=timedelta(minutes=30))
    sent = refund(site, 500, "pi_3")
    judge(site)
    ana = inbox.sign_in()
    for query, expected in [
        ({"kind": "refund"}, [middling, large]),
        ({"rule": "finance", "state": "mine"}, [middling, large]),
        ({"rule": "small", "state": "all"}, [sent]),
        ({"at_least": "$1,200"}, [large]),
        ({"at_most": "250", "state": "all"}, [sent, middling]),
        ({"due": "hour"}, [large]),
        ({"due": "week"}, [letter, large]),
        ({"sort": "amount"}, [large, middling, letter]),
        ({"sort": "deadline"}, [large, letter, middling]),
        ({"sort": "kind"}, [letter, middling, large]),
        ({"sort": "rule", "after": letter.id}, [middling, large]),
        ({"sort": "amount", "state": "all"}, [sent, large, middling, letter]),
    ]:
        assert look(ana, **query).rows == ids(*expected), query
    site.gate.reject(large, by="bo", reason="No")
    for sort, expected in {"deadline": [letter, middling], "amount": [middling, letter]}.items():
        assert look(ana, sort=sort, after=large.id).rows == ids(*expected)
    for name, value in {"at_least": "1.250", "at_most": "nan", "sort": "x", "due": "1"}.items():
        assert look(ana, **{name: value}).status == 422


def test_a_case_is_one_row_on_whichever_page_its_actions_fall(site, inbox):
    first = mail(site, case="t-7", tenant="acme")
    others = site.propose_many(110)
    last = refund(site, case="t-7", tenant="acme")
    namesake = mail(site, case="t-7", tenant="globex")
    judge(site)
    list_all(site)
    ana = inbox.sign_in()
    assert every_page(ana) == ids(first, *others, namesake)
    assert "Case t-7 Email to zoe@example.com, $250.00 refund" in look(ana).text
    assert every_page(ana, sort="amount") == ids(last, *others, namesake)
    assert look(ana, kind="refund").rows == ids(last)
    assert "Case t-7" not in look(inbox.sign_in("cy"), state="mine").text
    site.gate.reject(first, by="bo", reason="No")
    assert every_page(ana) == ids(*others, last, namesake)


@on_sqlite
def test_a_name_that_a_flood_shares_is_no_case(site, inbox):
    flood = site.propose_many(501, case="import")
    assert look(inbox.sign_in()).rows == ids(*flood[:50])
