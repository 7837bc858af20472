"""What holds for both CRMs: the payload, the order of pushes, and tokens."""

import asyncio

import pytest

from outbox import CrmUpsert, Delivered, InvalidInput, MayHaveArrived, TryLater
from tests.providers import hubspot, salesforce
from tests.providers.http_api import on_one_relay, reply
from tests.support.inside.payloads import from_dict
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, drop, hang

PUSH = {"object": "contacts", "id_field": "customer_id", "id": "42", "fields": {"plan": "pro"}}


@pytest.fixture(params=[hubspot, salesforce], ids=["hubspot", "salesforce"])
def crm(request):
    with request.param.Provider() as provider:
        if request.param is hubspot:
            provider.use_oauth()
        yield provider


def push(crm, id, plan):
    return crm.payload.model_copy(update={"id": id, "fields": {"plan": plan}})


def plans(crm):
    return {id: record["plan"] for (_, _, id), record in crm.records.items()}


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        *(({"object": name}, "payload.object") for name in ("..", "a/b", "a?b", "a%2f", "a\n", "")),
        ({"id_field": "../Id"}, "payload.id_field"),
        ({"id": 42}, "payload.id"),
        ({"id": " 42"}, "space"),
        ({"fields": {"customer_id": "43"}}, "can't change the id"),
        ({"fields": {"Customer_ID": "43"}}, "letter case"),
        ({"fields": {"plan": "a", "Plan": "b"}}, "letter case"),
    ],
)
def test_a_push_that_could_be_misread_is_refused(change, problem):
    with pytest.raises(InvalidInput, match=problem):
        from_dict({"kind": "crm_upsert"} | PUSH | change)


def test_a_record_is_its_object_field_and_id_in_any_letter_case():
    def identity(**change):
        return CrmUpsert(**PUSH | {"id": "ana"} | change).record_identity()

    assert identity(object="Contacts", id_field="CUSTOMER_ID", id="Ana", fields={}) == identity()
    others = {identity(object="deals"), identity(id_field="email"), identity(id="bo"), identity()}
    assert len(others) == 4


def test_the_summary_names_the_record_and_the_change():
    assert CrmUpsert(**PUSH).summary_line() == 'contacts customer_id=42 {"plan": "pro"}'


@on_sqlite
def test_what_a_crm_cannot_carry_is_rejected_before_review(site, crm):
    site.configure(destinations={"partner": crm.settings}, rules=[])
    action = site.propose(push(crm, "42", ["a", "b"]))
    site.drain()
    assert (site.state(action), crm.requests) == ("rejected", [])
    assert "fields.plan" in site.cli("show", action.id).stdout


@pytest.mark.parametrize(
    ("backend", "mishap"), [("sqlite", "not_sent"), ("postgresql", "lost_reply")]
)
def test_a_newer_push_waits_for_an_older_ones_retry(site, crm, mishap):
    settings = crm.settings | {"retry": ["1h"], "dedupe_window": "1d"}
    site.configure(destinations={"partner": settings})
    crm.instead, crm.after = ([Answer(425)], []) if mishap == "not_sent" else ([], [drop])
    older = site.propose(push(crm, "ana", "old"))
    site.drain()
    newer = site.propose(push(crm, "ANA", "new"))
    other = site.propose(push(crm, "bo", "free"))
    site.drain()
    assert [site.state(one) for one in (older, newer, other)] == ["approved"] * 2 + ["delivered"]
    site.sql("UPDATE outbox_actions SET due_at = created_at")
    with site.running():
        site.reaches(older, "delivered")
        site.reaches(newer, "delivered")
    assert plans(crm) == {"ana": "new", "bo": "free"}


@on_sqlite
def test_a_failed_push_cannot_be_retried_over_a_newer_one(site, crm):
    site.configure(destinations={"partner": crm.settings})
    crm.misbehave("refuse")
    older, newer = (site.propose(push(crm, "ana", plan)) for plan in ("old", "new"))
    with site.running():
        site.reaches(newer, "delivered")
        site.cli("retry", older.id)
        site.reaches(older, "cancelled")
    assert (plans(crm), crm.effects) == ({"ana": "new"}, 1)


@on_sqlite
def test_an_unknown_push_holds_the_next_until_it_is_resolved(site, crm):
    site.configure(destinations={"partner": crm.settings})
    crm.misbehave("lose_reply")
    older, newer = (site.propose(push(crm, "ana", plan)) for plan in ("old", "new"))
    site.drain()
    assert (site.state(older), site.state(newer)) == ("unknown", "approved")
    site.cli("resolve", older.id, "--sent")
    site.drain()
    assert site.state(newer) == "delivered"
    assert plans(crm) == {"ana": "new"}


def test_attempts_share_one_token_and_one_refresh_across_rebuilt_destinations(crm):
    async def two_bursts():
        first = await asyncio.gather(*(crm.attempt() for _ in range(8)))
        crm.valid.clear()
        return first + await asyncio.gather(*(crm.attempt() for _ in range(8)))

    assert {type(ending) for ending in on_one_relay(two_bursts())} == {Delivered}
    assert (len(crm.issued), crm.effects) == (2, 16)


def test_wrong_credentials_do_not_get_anothers_token_and_are_not_quoted(crm):
    async def both():
        return await crm.attempt(), await crm.attempt(client_secret="not the secret")

    right, wrong = on_one_relay(both())
    assert (type(right), crm.effects) == (Delivered, 1)
    assert (type(wrong), wrong.code, wrong.trouble) == (TryLater, "token_refused", "credentials")
    assert wrong.detail.startswith("can't use")
    assert wrong.detail.rstrip("=").endswith("***")
    assert "not+the+secret" not in wrong.detail


def test_a_401_gets_one_fresh_token_and_neither_is_quoted(crm):
    crm.instead = [lambda handler: crm.unauthorised(" and ".join(crm.issued))(handler)] * 3
    ending = crm.send()
    assert (type(ending), ending.trouble) == (TryLater, "credentials")
    assert (len(crm.issued), len(crm.instead)) == (2, 1)
    assert ending.detail == "*** and *** isn't valid"


@pytest.mark.parametrize("after_a_401", [False, True])
@pytest.mark.parametrize(
    ("answer", "trouble"),
    [
        (drop, "outage"),
        (Answer(504), "outage"),
        (Answer(429), "throttled"),
        (Answer(401), "credentials"),
        (Answer(200, b'{"access_token": "half-a-tok'), "outage"),
        (reply(200, {"access_token": "half-a-tok\r\nHost: x"}), "outage"),
    ],
)
def test_failing_to_get_a_token_is_never_doubt(crm, answer, trouble, after_a_401):
    crm.instead_of_token = [answer]
    if after_a_401:
        crm.instead_of_token.insert(0, reply(200, {"access_token": "revoked-token"}))
    ending = crm.send()
    assert (type(ending), ending.trouble, crm.effects) == (TryLater, trouble, 0)
    assert "half-a-tok" not in repr(ending)


def test_a_token_endpoint_that_hangs_is_not_doubt_and_blocks_no_later_attempt(crm):
    crm.instead_of_token = [hang]

    async def both():
        return await crm.attempt(seconds=1), await crm.attempt()

    first, second = on_one_relay(both())
    assert (first, type(second)) == (TryLater("timeout", trouble="outage"), Delivered)


def test_a_reply_lost_after_a_refresh_is_doubt(crm):
    crm.instead, crm.after = [crm.unauthorised("it")], [drop]
    assert (type(crm.send()), crm.effects) == (MayHaveArrived, 1)
