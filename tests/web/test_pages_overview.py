"""The overview's figures."""

from datetime import UTC, datetime, timedelta

from tests.support.inside.store import events
from tests.support.receiver import Answer
from tests.web.reading import look


def test_deliveries_are_counted_by_when_they_ended(site, serve):
    site.configure(retry=[])
    site.receiver.script = [Answer(400)]
    site.propose_many(3, tenant="acme")
    site.drain()
    earlier = site.propose(tenant="globex")
    site.drain()
    site.cancel(earlier)  # An event in a final state isn't another delivery.
    with site.engine.begin() as connection:
        long_ago = datetime.now(UTC) - timedelta(days=3, hours=12)
        connection.execute(
            events.update().where(events.c.action_id == earlier.id), {"at": long_ago}
        )
    site.propose(tenant="acme")
    inbox = serve()
    ana, cy = inbox.sign_in(), inbox.sign_in("cy", tenants=["globex"])

    def totals(client, **query):
        page = look(client, "/overview", **query)
        heights = [float(bar["height"]) for bar in page.find("rect")]
        bars = [number // 2 for number, height in enumerate(heights) if height]
        return sorted(set(bars)), page.text

    bars, text = totals(ana)
    assert bars == [23]
    assert "Waiting 1 Oldest" in text
    assert "None is running" in text
    assert totals(ana, over="fortnight")[0] == [10, 13]
    assert "3 sent 1 failed or unknown" in totals(ana, over="fortnight")[1]
    assert (totals(cy)[0], totals(cy, over="fortnight")[0]) == ([], [10])
