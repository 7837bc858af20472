"""How much slower the inbox's pages are over a large outbox than over one of 1,000 actions.

Run it as `python -m benchmarks.inbox`. The two are asked in turns, over HTTP on loopback.
"""

import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import click

from benchmarks.crowd import QUIET_TENANT, action_id, fill
from tests.support.inbox import ServedInbox
from tests.support.postgres import Postgres, temporary_database
from tests.support.receiver import Receiver
from tests.support.site import Site

SMALL = 1_000
# Who asks, for what, and the fewest rows that it must list at either size.
PAGES = {
    "Queue": ("finance", "/", 50),
    "Queue, mine to decide": ("finance", "/?state=mine", 50),
    "Queue, of one quiet tenant": ("tenant", "/", 20),
    "Queue, by amount": ("finance", "/?sort=amount", 50),
    "Queue, by deadline": ("finance", "/?sort=deadline", 50),
    "Queue, of a kind and a rule": ("finance", "/?kind=refund&rule=finance", 50),
    "Queue, of a rule that holds none": ("finance", "/?rule=none", 0),
    "Queue, above every amount": ("finance", "/?at_least=5000", 0),
    "Search by about": ("finance", "/?q=order:10", 3),
    "Search for an old order": ("finance", "/?q=order+20", 3),
    "Search for common words": ("finance", "/?q=broken+photos", 50),
    "Search for absent words": ("finance", "/?q=no+such+words", 0),
    "Search, of one quiet tenant": ("tenant", "/?q=broken", 50),
    "Overview": ("finance", "/overview", 0),
    "Overview, of one quiet tenant": ("tenant", "/overview", 0),
    # The small outbox has only ten of these to show.
    "Search for a word in 1 of 100": ("finance", "/?q=lamp+broken", 10),
    "Mine to decide, when nothing is": ("legal", "/?state=mine", 0),
    "History": ("finance", "/?state=all", 50),
    "A case": ("finance", "/?case=ticket-100", 3),
    "Filter that matches nothing": ("finance", "/?agent=nobody", 0),
    "One action": ("finance", f"/actions/{action_id(300)}", 0),
    "Needs attention": ("finance", "/attention", 0),
}


@click.command()
@click.option("--pending", default=50_000, show_default=True, type=click.IntRange(100))
@click.option("--finished", default=250_000, show_default=True, type=click.IntRange(500))
@click.option("--rounds", default=15, show_default=True, type=click.IntRange(1))
@click.option("--backend", type=click.Choice(["postgresql", "sqlite"]), multiple=True)
def main(pending, finished, rounds, backend):
    total = pending + finished
    for name in backend or ("postgresql", "sqlite"):
        with ExitStack() as stack:
            server = stack.enter_context(Postgres(fsync="off")) if name == "postgresql" else None
            sizes = (SMALL, SMALL * pending // total), (total, pending)
            inboxes = [_reviewers(stack, server, *size) for size in sizes]
            click.echo(f"\n{f'{name}, median ms':34}{SMALL:>10,}{total:>12,}{'ratio':>8}")
            for title, page in PAGES.items():
                small, large = _milliseconds(inboxes, *page, rounds)
                click.echo(f"{title:34}{small:10.1f}{large:12.1f}{large / small:8.2f}")


def _reviewers(stack, server, total, pending):
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    url = f"sqlite:///{folder}/outbox.db"
    if server:
        url = stack.enter_context(temporary_database(server.url))
    site = stack.enter_context(Site(folder, url, stack.enter_context(Receiver())))
    fill(site.engine, total, pending)
    inbox = stack.enter_context(ServedInbox(site))
    return {
        "finance": inbox.sign_in("ana", roles=["finance", "operator"]),
        "legal": inbox.sign_in("bo", roles=["legal"]),
        "tenant": inbox.sign_in("cy", roles=["finance"], tenants=[QUIET_TENANT]),
    }


def _milliseconds(inboxes, who, path, rows, rounds):
    times = [[] for _ in inboxes]
    for _ in range(1 + rounds):
        for reviewers, own in zip(inboxes, times, strict=True):
            start = time.perf_counter()
            answer = reviewers[who].get(path).raise_for_status()
            own.append(1000 * (time.perf_counter() - start))
            # A page that is quick because it is empty proves nothing.
            if (found := answer.text.count('<li class="row"')) < rows:
                raise click.ClickException(f"{path} lists {found} actions, not {rows}")
    return [statistics.median(own[1:]) for own in times]  # The first compiles the templates.


if __name__ == "__main__":
    main()
