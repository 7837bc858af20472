"""Hooks in real processes: those that die, that compete, and that never loaded the plugin."""

import signal

from outbox import Email, Refund
from tests.hooks.shop import cancelled, jobs, make_jobs_due, notes
from tests.support.clock import make_due
from tests.support.forking import fork
from tests.support.programs import on_sqlite
from tests.support.waiting import eventually

IMPORTS = """
import os, pathlib, signal, time
from sqlalchemy import text
from outbox import Email, Refund, on_outcome, sender

def note(session, words):
    session.execute(text("INSERT INTO noted VALUES (:words)"), {"words": words})
"""


def install(site, source, **settings):
    """A configuration with this plugin. The site's own stays without."""
    (site.folder / "shop_hooks.py").write_text(IMPORTS + source)
    top = {"plugins": ["shop_hooks"]}
    return site.configure(path=site.folder / "with-plugin.toml", top=top, **settings)


def finish(process):
    assert process.wait() == 0, process.log.read_text()


def test_a_relay_killed_inside_a_hook_leaves_no_write_and_the_next_makes_it_once(site):
    config = install(
        site,
        """
@on_outcome("cancelled", timeout="1h")
def release(session, action):
    note(session, action.key)
    session.commit()
    if not (mark := pathlib.Path(__file__ + ".killed")).exists():
        mark.touch()
        os.kill(os.getpid(), signal.SIGKILL)
""",
    )
    cancelled(site, "a")
    assert fork(site, "relay", config=config).wait() == -signal.SIGKILL
    assert (notes(site), [job.attempts for job in jobs(site)]) == ([], [1])
    make_jobs_due(site)  # As when the claim lapses.
    site.drain(config)
    assert (notes(site), jobs(site)) == (["a"], [])


def test_two_relays_share_the_jobs_and_each_write_is_made_once(site):
    config = install(
        site,
        """
@on_outcome("delivered", timeout="1m")
def record(session, action):
    pathlib.Path(f"called-in-{os.getpid()}").touch()
    while len(list(pathlib.Path().glob("called-in-*"))) < 2:
        time.sleep(0.01)
    note(session, action.key)
""",
    )
    keys = sorted(action.key for action in site.propose_many(20))
    for relay in [fork(site, "relay", "--drain", config=config) for _ in range(2)]:
        finish(relay)
    assert len(list(site.folder.glob("called-in-*"))) == 2
    assert (notes(site), jobs(site)) == (keys, [])


@on_sqlite
def test_a_rejection_by_a_process_without_the_plugin_reaches_the_hook(site):
    config = install(
        site,
        """
@on_outcome("rejected")
def release(session, action):
    note(session, f"{action.decision.by}: {action.decision.reason}")
""",
        rules=[],
    )
    site.configure(rules=[])
    action = site.propose()
    site.drain(config)
    finish(fork(site, "reject", action.id, "--reason", "Too much", "--as", "kim"))
    site.drain(config)
    assert notes(site) == ["kim: Too much"]


@on_sqlite
def test_a_refund_expires_unapproved_so_its_email_is_cancelled_and_the_order_released(site):
    config = install(
        site,
        """
sender("world", Refund, Email)(lambda payload, attempt: pathlib.Path(__file__ + ".sent").touch())

@on_outcome("rejected", "cancelled", "expired", "failed", kind="refund")
def release_order(session, action):
    release = text("UPDATE orders SET status = 'paid', releases = releases + 1 WHERE id = :id")
    session.execute(release, {"id": action.about[0]})
""",
        destinations={"world": {"type": "world"}},
        rules=[
            {"when": "kind == 'refund'", "then": "review", "expires_in": "3d"},
            {"when": "kind == 'email'", "then": "approve"},
        ],
    )
    site.sql("CREATE TABLE orders (id TEXT, status TEXT, releases INTEGER)")
    site.sql("INSERT INTO orders VALUES ('order:42', 'refund_pending', 0)")
    options = {"destination": "world", "about": ["order:42"]}
    refund = site.propose(Refund(payment="pi_1", amount=25_000, currency="usd"), **options)
    email = Email(to=["ana@example.com"], subject="Your refund", text="It is on its way.")
    email = site.propose(email, after=[refund], **options)
    with site.running(config):
        site.reaches(refund, "pending")
        site.reaches(email, "approved")
        make_due(site)
        site.reaches(email, "cancelled")
        eventually(lambda: site.sql("SELECT status FROM orders") == [("paid",)])
    site.drain(config)
    assert site.state(refund) == "expired"
    assert site.sql("SELECT releases FROM orders") == [(1,)]
    assert not list(site.folder.glob("*.sent"))
