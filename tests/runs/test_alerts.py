"""People hear of the runs that escalate, and of those that a refusal rolled back."""

import pytest

from outbox import ConfigError
from tests.notices.office import INBOX, Office
from tests.runs.shop import escalate
from tests.runs.test_tending import park
from tests.support.inside.config import Audience
from tests.support.inside.notices import Digest, RunItem, payload_for
from tests.support.programs import on_postgresql, on_sqlite


@pytest.fixture
def office(shop):
    with Office(shop.site) as office:
        yield office


def told(office):
    before = len(office.heard)
    office.later()
    notices = office.heard[before:]
    return sorted((x["name"], run["occasion"], run["id"]) for x in notices for run in x["runs"])


@on_postgresql
def test_each_escalation_is_told_once(shop, office):
    escalate(shop.box, tenant="acme")
    assert told(office) == [("alerts", "escalated", "job")]
    [notice] = office.heard
    assert (notice["text"], notice["url"]) == ("1 run needs a person", f"{INBOX}/attention")
    assert (notice["runs"][0]["step"], notice["runs"][0]["tenant"]) == ("charge", "acme")
    assert told(office) == []
    shop.site.cli("run", "recover", "job", "--retry", "--tenant=acme")
    escalate(shop.box, tenant="acme")
    assert told(office) == [("alerts", "escalated", "job")]


def test_a_rollback_is_told_only_if_a_refusal_led_to_it(shop, office):
    office.later()
    shop.gate.reject(park(shop, "refused", roll_back_if_rejected=True), by="ana", reason="no")
    park(shop, "by hand")
    shop.site.cli("run", "rollback", "by hand")
    assert told(office) == [("alerts", "rolled_back", "refused")]
    assert told(office) == []


@on_sqlite
def test_each_audience_hears_only_its_share_of_what_still_holds(shop, office):
    office.configure({"name": "all"})
    for id, tenant in (("a", "acme"), ("g", "globex")):
        escalate(shop.box, id, tenant=tenant)
    assert len(told(office)) == 2
    escalate(shop.box, "answered in time")
    shop.site.drain()
    shop.site.cli("run", "recover", "answered in time", "--retry")
    office.configure(
        {"name": "all"},
        {"name": "acme", "tenants": ["acme"]},
        {"name": "reviews", "on": ["pending"]},
        {"name": "partner", "destinations": ["partner"]},
    )
    assert told(office) == [("acme", "escalated", "a")]
    office.configure({"on": ["escalated"], "destinations": ["partner"]})
    with pytest.raises(ConfigError, match="runs have no `role` or `destinations`"):
        shop.site.drain()


@pytest.mark.parametrize("where", [{"to": ["a@example.com"]}, {"channel": "#review"}])
def test_mail_and_slack_name_the_run_as_text(where):
    run = RunItem("escalated", "job\u202e", "bot", None, "charge", f"{INBOX}/runs/x")
    digest = Digest("id", "all", {"escalated": 2, "pending": 1}, [], INBOX, [run])
    payload = payload_for(Audience(destination="any", **where), digest, with_buttons=False)
    text = payload.model_dump_json()
    for words in ("2 runs need a person, 1 action waits", "Run: job\\\\u202e", run.url, "2 more"):
        assert words in text
