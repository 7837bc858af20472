"""A filter that names nothing known is refused, with the name that was meant."""

import pytest

from tests.support.finance import refund
from tests.support.inbox import answered
from tests.support.programs import on_sqlite
from tests.web.reading import look

SLIPS = {
    "destination": ("Stripe", "stripe"),
    "kind": ("refunds", "refund"),
    "agent": ("BOT", "bot"),
    "tenant": ("acme ", "acme"),
    "case": ("t-7", "T-7"),
    "about": ("Order:42", "order:42"),
}
CHANGES = [
    *(["cancel"], ["approve"], ["reject", "--reason", "No"], ["delete"], ["retry"]),
    ["resolve", "--sent"],
]


@pytest.fixture
def action(site, inbox):
    return refund(site, tenant="acme", case="T-7", about=["order:42"])


def test_every_command_suggests_the_name(site, action):
    commands = [*([*one, "--dry-run"] for one in CHANGES), ["list", "--json"], ["policy", "try"]]
    takes = [
        *((command, SLIPS) for command in commands),
        (["audit"], SLIPS.keys() - {"kind"}),
        (["run", "list"], ["agent", "tenant"]),
        (["policy", "report"], ["tenant"]),
        (["known", "list"], ["tenant"]),
        (["erase", "--about", "order:42", "--yes"], ["tenant"]),
        (["erase", "--yes"], ["about"]),
        (["pause"], ["destination", "agent", "tenant"]),
    ]
    for command, filters in takes:
        for what in filters:
            typed, meant = SLIPS[what]
            said = site.cli(*command, f"--{what}", typed, code=1).stderr
            assert f"did you mean {meant!r}?" in said, (command, what)


@on_sqlite
def test_the_api_and_the_pages_suggest_the_name(inbox, action):
    api, ana = inbox.as_reviewer(roles=["operator"]), inbox.sign_in()
    for what, (typed, meant) in SLIPS.items():
        hint, query = f"did you mean {meant!r}?", {what: typed}
        refused = api.get("/v1/actions", params=query)
        assert (refused.status_code, hint in refused.text) == (422, True)
        assert hint in look(ana, "/operate", deed="cancel", **query).text
        assert what == "about" or hint in look(ana, **query).text
        assert what == "kind" or hint in look(ana, "/audit", format="csv", **query).text


def test_a_known_name_that_matches_nothing_is_no_error(site, inbox, action):
    inbox.as_agent("newcomer", tenant="globex")
    for name in ("destination=mail", "kind=email", "agent=newcomer", "tenant=globex"):
        assert site.cli_json("list", f"--{name}") == []
        assert site.cli("cancel", f"--{name}", "--dry-run").stdout == "No action matches.\n"
    assert site.cli_json("retry", "--case", "T-7", "--dry-run")["count"] == 0
    # "Has anything been done about this order?" has an answer, but there is nothing to cancel.
    assert site.cli_json("list", "--about", "order:43") == []
    site.cli("cancel", "--about", "order:43", "--dry-run", code=1)


def test_nobody_learns_the_names_of_other_tenants(inbox, action):
    for client in (inbox.as_reviewer("gus", tenants=["globex"]), inbox.as_agent(tenant="globex")):
        assert answered(client.get("/v1/actions?tenant=globex"))["actions"] == []
        real, unreal = (client.get(f"/v1/actions?tenant={name}") for name in ("acme", "acne"))
        assert real.status_code == unreal.status_code == 422
        assert real.text == unreal.text.replace("acne", "acme")
        assert answered(client.get("/v1/actions?case=t-7"))["actions"] == []


@pytest.mark.parametrize("command", [["pause"], ["cancel", "--dry-run"], ["policy", "report"]])
def test_an_option_that_takes_one_value_is_refused_if_given_twice(site, command):
    for tenant in ("acme", "beta"):
        site.propose(tenant=tenant)
    refusal = site.cli(*command, "--tenant", "acme", "--tenant=beta", code=2).stderr
    assert "--tenant takes one value" in refusal
    assert "--config takes one" in site.cli("--config", str(site.config), *command, code=2).stderr
    assert site.sql("SELECT * FROM outbox_pauses") == []


@on_sqlite
def test_so_is_a_filter_of_the_api(inbox, action):
    api = inbox.as_reviewer()
    refused = api.get("/v1/actions", params={"tenant": ["other", "acme"]})
    assert (refused.status_code, "tenant: takes one value" in refused.text) == (422, True)
    assert action.id in api.get("/v1/actions", params={"state": ["proposed", "pending"]}).text
