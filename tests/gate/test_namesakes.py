"""One subject or case in two tenants is two things, so no command changes both by its name."""

import pytest

from outbox import InvalidInput, NotAllowed

SUBJECT = "customer:9"


@pytest.fixture
def namesakes(site):
    site.configure(rules=[{"then": "review"}])
    return [
        site.propose(about=[SUBJECT], case="ticket-7", tenant=tenant)
        for tenant in (None, "acme", "globex")
    ]


def erased(site, actions):
    return [site.box.get(action).payload is None for action in actions]


def test_erase_refuses_until_it_is_told_which_tenant(site, namesakes):
    erase = "erase", "--about", SUBJECT
    for option in ("--yes", "--dry-run"):
        assert "3 tenants ((none), 'acme', 'globex')" in site.cli(*erase, option, code=1).stderr
    with pytest.raises(InvalidInput, match="only one of"):
        site.gate.erase(SUBJECT, tenant="acme", all_tenants=True, by="dana")
    assert (erased(site, namesakes), site.count("proposed")) == ([False] * 3, 3)

    site.cli(*erase, "--no-tenant", "--yes")
    assert erased(site, namesakes) == [True, False, False]
    site.cli(*erase, "--all-tenants", "--yes")
    assert erased(site, namesakes) == [True] * 3


def test_a_subject_of_one_tenant_needs_none_named_and_runs_count_too(site):
    action = site.propose(about=[SUBJECT], tenant="acme")
    with site.box.run("job", about=[SUBJECT], tenant="globex"):
        pass
    with pytest.raises(NotAllowed, match=r"2 tenants \('acme', 'globex'\)"):
        site.gate.erase(SUBJECT, by="dana")
    assert site.gate.erase(SUBJECT, tenant="globex", by="dana").runs == 1
    assert site.gate.erase(SUBJECT, by="dana").tenants == ["acme"]
    assert erased(site, [action]) == [True]


@pytest.mark.parametrize("name", [("--about", SUBJECT), ("--case", "ticket-7")])
def test_a_decision_by_filter_stays_within_one_tenant(site, namesakes, name):
    site.drain()
    for verb in (["approve"], ["reject", "--reason", "no"], ["delete"], ["cancel"]):
        assert "matches in 3 tenants" in site.cli(*verb, *name, "--dry-run", code=1).stderr
        plan = site.cli_json(*verb, *name, "--tenant", "acme", "--dry-run")
        assert [one["id"] for one in plan["actions"]] == [namesakes[1].id]
    assert site.cli_json("cancel", "--destination", "partner", "--dry-run")["count"] == 3
