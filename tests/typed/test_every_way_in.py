"""The same typed value has the same result by every way in."""

import json
from collections import defaultdict
from datetime import UTC, datetime, timedelta

import pytest

from outbox import ConfigError, InvalidInput, Webhook
from tests.adapters.test_outbox_mcp import talk
from tests.support.finance import refund
from tests.support.inside.config import Config
from tests.support.programs import on_sqlite
from tests.web.reading import look, path, send

pytestmark = on_sqlite

HOOK = {"kind": "webhook", "event": "e"}


PROPOSALS = [
    ("expires_in", "30 days", timedelta(days=30)),
    ("expires_in", "PT1H30M", timedelta(minutes=90)),
    ("expires_in", "1 month", "28 to 31 days"),
    ("not_before", "31 Dec 2126 14:00 +01:00", datetime(2126, 12, 31, 13, tzinfo=UTC)),
    ("not_before", "01/02/2126 14:00 UTC", "day or the month"),
    ("not_before", "2126-12-31 14:00", "without a zone"),
]


def test_a_proposal(site, inbox):
    agent, refusals = inbox.as_agent(), defaultdict(list)

    async def by_mcp(call, tools):
        for option, text, meant in PROPOSALS:
            given = {"key": f"mcp {text}", "payload": {"event": text}, option: text}
            said = await call("propose_partner_webhook", isinstance(meant, str), **given)
            refusals[text].append(said)

    talk(site, by_mcp)
    for option, text, meant in PROPOSALS:
        proposal = {"payload": HOOK, "destination": "partner", option: text}
        try:
            site.propose(**proposal, key=f"python {text}")
        except InvalidInput as refusal:
            refusals[text].append(str(refusal))
        refusals[text].append(
            agent.post("/v1/actions", json=proposal | {"key": f"api {text}"}).text
        )
        line, code = json.dumps(proposal | {"key": f"cli {text}"}), int(isinstance(meant, str))
        refusals[text].append(site.cli("enqueue", "-", input=line, code=code).stderr)

        made = [one for one in site.box.list() if one.key.endswith(text)]
        if isinstance(meant, str):
            assert (made, [meant in said for said in refusals[text]]) == ([], [True] * 4)
        elif option == "not_before":
            assert [one.not_before for one in made] == [meant] * 4
        else:
            lives = [(one.expires_at - one.created_at).total_seconds() for one in made]
            assert lives == [pytest.approx(meant.total_seconds(), abs=1)] * 4


def test_a_duration_in_the_configuration_and_the_policy(site):
    def configure(text):
        rules = [{"then": "review", "expires_in": text}]
        return Config(site.configure(rules=rules, timeout=text, rate=f"10 per {text}"))

    config = configure("1 minute 30 seconds")
    partner = config.destinations["partner"]
    read = {config.policy.rules[0].expires_in, partner.timeout, partner.rate.period}
    assert read == {timedelta(seconds=90)}
    with pytest.raises(ConfigError, match="28 to 31 days"):
        configure("1 month")


def test_since(site, inbox):
    refund(site)
    api, ana = inbox.as_reviewer(roles=["operator"]), inbox.sign_in()
    for text, count in (("2 days ago", 1), ("31 Dec 2126 14:00 +01:00", 0)):
        assert len(site.box.list(since=text)) == count
        assert len(site.cli_json("list", "--since", text)) == count
        assert len(api.get("/v1/actions", params={"since": text}).json()["actions"]) == count
        assert bool(ana.get("/audit", params={"format": "jsonl", "since": text}).text) == count
    text, words = "01/02/2026", "2026-02-01 or 2026-01-02"
    assert words in site.cli("list", "--since", text, code=1).stderr
    assert words in site.cli("audit", "--since", text, code=2).stderr
    assert words in api.get("/v1/actions", params={"since": text}).text
    assert words in look(ana, "/audit", format="csv", since=text).text


@pytest.mark.parametrize(
    ("before", "typed"),
    [
        (
            12,
            {
                **dict.fromkeys(["1000", " 1000 ", "1,000", "1 000", "+1'000"], 1000),
                "12.500": "write 12500 or 12.5",
                **dict.fromkeys(["1.000,50", "2.5", "25.00", "$25", "1e3"], "a whole number"),
            },
        ),
        (
            0.5,
            {
                **dict.fromkeys(["1000.5", "1.000,50", "1,000.50", "1 000,5"], 1000.5),
                "12.500": 12.5,
                "1,000": "write 1000 or 1",
                "€5": "a number",
            },
        ),
    ],
)
def test_an_edited_number(site, inbox, before, typed):
    ana = inbox.sign_in()
    for text, meant in typed.items():
        one, other = (site.propose(Webhook(event=f"e{n}", data={"n": before})) for n in (1, 2))
        is_refused = isinstance(meant, str)
        said = site.cli("edit", one.id, "--set", f"data.n={text}", code=int(is_refused)).stderr
        page = send(ana, look(ana, path(other, "/edit")), "revision", {"value:data.n": text})
        if is_refused:
            assert (meant in said, meant in page.text) == (True, True), text
        else:
            send(ana, page, "revision", step="send")
        saved = [site.box.get(action).payload.data["n"] for action in (one, other)]
        assert saved == [before if is_refused else meant] * 2, text


def test_an_edited_amount_that_names_its_currency(site, inbox):
    ana = inbox.sign_in()
    for number, text in enumerate(
        ["$120.50", "120,50 USD", "usd 120.5", "120.50 dollars", "US$120.50"]
    ):
        one, other = (refund(site, payment=f"pi_{number}{way}") for way in "ab")
        site.cli("edit", one.id, "--set", f"amount={text}")
        page = send(ana, look(ana, path(other, "/edit")), "revision", {"value:amount": text})
        send(ana, page, "revision", step="send")
        assert [site.box.get(action).payload.amount for action in (one, other)] == [12_050] * 2
    for text in ("1,000", "120.50", "€120", "120 euros", "$1.250"):
        site.cli("edit", f"{one.id}@2", "--set", f"amount={text}", code=1)


def test_a_cap_on_money_is_read_as_an_edit_is(site):
    rule = {"name": "all", "then": "review", "standing_for": "1d", "standing_uses": 5}
    stripe = {"type": "stripe", "api_key": "sk_test_1", "url": site.receiver.url}
    site.configure(rules=[rule], destinations={"stripe": stripe})
    give = "standing", "give", refund(site).id, "--for", "1h", "--uses", 1, "--dry-run", "--cap"
    for text in ("40000", "$400", "400,00 USD"):
        assert "at most $400.00" in site.cli(*give, f"amount={text}").stdout
    for text in ("400.00", "€400"):
        assert "name the currency USD" in site.cli(*give, f"amount={text}", code=1).stderr


def test_an_unclear_amount_comes_back_in_its_filter(inbox):
    page = look(inbox.sign_in(), kind="refund", at_least="12.500", at_most="20000")
    assert (page.status, "write 12500 or 12.5" in page.text) == (422, True)
    _, typed = page.form("at_least")
    kept = [typed[name] for name in ("kind", "at_least", "at_most")]
    assert kept == [["refund"], ["12.500"], ["20000"]]
    assert {"class": "filters", "open": None} in page.find("details")
