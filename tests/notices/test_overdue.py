"""Telling the role to which a rule escalates."""

from tests.notices.office import FOR_FINANCE
from tests.support.clock import age_reviews


def test_the_other_role_is_told_once_when_the_time_has_come(site, office):
    rule = FOR_FINANCE | {"escalate_after": "4h", "escalate_to": "managers"}
    office.configure({"name": "all"}, {"name": "managers", "role": "managers"}, rules=[rule])
    site.gate.add_reviewer("fay", roles=["finance"], by="admin")
    slow, quick = site.propose("refund"), site.propose("refund", tenant="acme")
    assert office.later() == sorted(("all", "pending", one.id) for one in (slow, quick))
    site.gate.approve(quick, by="fay")
    office.bring_news_forward()
    assert office.later() == []
    age_reviews(site, hours=4)
    office.bring_news_forward()
    assert office.later() == [("all", "overdue", slow.id), ("managers", "overdue", slow.id)]
    assert office.heard[-1]["text"] == "1 action is overdue for review"
    assert office.later() == []
    assert site.sql("SELECT count(*) FROM outbox_news") == [(0,)]
