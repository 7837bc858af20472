"""What HubSpot gets, beside what its own SDK sends, and what its answers lead to."""

from datetime import timedelta
from urllib.parse import parse_qs

import pytest
from hubspot import HubSpot
from hubspot.crm import objects

from outbox import CrmUpsert, Delivered, MayHaveArrived, Refused, TryLater
from tests.providers.http_api import on_one_relay, reply
from tests.providers.hubspot import MOMENT, OAUTH, Provider, batch, error
from tests.support.receiver import Answer

RECORD = {"id": "7", "new": False, "properties": {}, "createdAt": MOMENT, "updatedAt": MOMENT}


@pytest.fixture
def hubspot():
    with Provider() as provider:
        yield provider


def push(id="42", object="contacts", **fields):
    return CrmUpsert(object=object, id_field="customer_id", id=id, fields=fields)


def partial(category, results=()):
    problem = error(category, "It went wrong") | {"context": {}, "links": {}, "errors": []}
    return reply(207, batch(list(results), errors=[problem], numErrors=1))


def sdk_upsert(hubspot, id, **properties):
    api = HubSpot(access_token=hubspot.secret_text, host=hubspot.url).crm.objects.batch_api
    assert api.api_client.configuration.host == hubspot.url
    record = objects.SimplePublicObjectBatchInputUpsert(
        id=id, id_property="customer_id", properties=properties
    )
    return api.upsert("contacts", objects.BatchInputSimplePublicObjectBatchInputUpsert([record]))


def test_the_sdk_works_against_the_fake_and_makes_the_same_call(hubspot):
    [created] = sdk_upsert(hubspot, "a/../b?", name="Zoë 🎁").results
    assert created.new
    assert hubspot.send(push("a/../b?", name="Zoë 🎁"), api_version="v3") == Delivered(created.id)
    theirs, ours = hubspot.requests
    assert (ours.method, ours.path, ours.json) == (theirs.method, theirs.path, theirs.json)
    for name in ("Authorization", "Content-Type"):
        assert ours.headers[name] == theirs.headers[name]
    hubspot.instead = [partial("VALIDATION_ERROR")]
    assert [one.category for one in sdk_upsert(hubspot, "1").errors] == ["VALIDATION_ERROR"]


def test_the_sdk_refreshes_a_token_with_the_same_form(hubspot):
    api = HubSpot(host=hubspot.url).oauth.tokens_api
    assert api.api_client.configuration.host == hubspot.url
    assert api.create(grant_type="refresh_token", **OAUTH).access_token == hubspot.issued[0]
    hubspot.use_oauth()
    assert hubspot.send() == Delivered("101", "created")
    theirs, ours, upsert = hubspot.requests
    assert parse_qs(ours.body) == parse_qs(theirs.body)
    assert ours.headers["Content-Type"] == theirs.headers["Content-Type"]
    assert ours.path == "/oauth/2026-03/token"
    assert upsert.path == "/crm/objects/2026-03/contacts/batch/upsert"


def test_every_value_is_sent_as_text(hubspot):
    hubspot.send(push(a=True, b=False, c=None, d=12, e=0.1, f=1e-7, g=1e22))
    [record] = hubspot.records.values()
    assert list(record.values()) == ["true", "false", "", "12", "0.1", "0.0000001", "1" + "0" * 22]


def test_a_long_record_is_read_back_whole(hubspot):
    assert hubspot.send(push(notes="é" * 200_000)) == Delivered("101", "created")


def test_a_token_is_replaced_when_it_expires_without_waiting_for_a_401(hubspot):
    hubspot.use_oauth()
    hubspot.lifetime = 0

    async def twice():
        await hubspot.attempt()
        await hubspot.attempt()

    on_one_relay(twice())
    assert (len(hubspot.issued), hubspot.effects, len(hubspot.requests)) == (2, 2, 4)


@pytest.mark.parametrize(
    ("answer", "outcome", "trouble"),
    [
        (partial("VALIDATION_ERROR"), Refused, None),
        (partial("RATE_LIMITS"), TryLater, "throttled"),
        (partial("INTERNAL_ERROR"), MayHaveArrived, None),
        (partial("VALIDATION_ERROR", [RECORD]), MayHaveArrived, None),
        (reply(207, batch([RECORD])), MayHaveArrived, None),
        (reply(200, batch([RECORD], numErrors=1)), MayHaveArrived, None),
        (reply(200, batch([RECORD], errors=[{}])), MayHaveArrived, None),
        (reply(200, batch([RECORD], status="PENDING")), MayHaveArrived, None),
        (reply(200, batch([RECORD, RECORD])), MayHaveArrived, None),
        (reply(200, batch([{"id": ""}])), MayHaveArrived, None),
        (reply(200, batch([])), MayHaveArrived, None),
        (reply(200, [1]), MayHaveArrived, None),
        (Answer(204), MayHaveArrived, None),
        (reply(409, error("CONFLICT", "Taken")), Refused, None),
        (reply(403, error("MISSING_SCOPES", "No")), TryLater, "outage"),
        (Answer(401), TryLater, "credentials"),
        (Answer(521), TryLater, "outage"),
        (Answer(503), MayHaveArrived, "outage"),
        (Answer(500), MayHaveArrived, "outage"),
        (Answer(502), MayHaveArrived, "outage"),
        (Answer(504), MayHaveArrived, "outage"),
    ],
)
def test_each_reply_leads_to_its_outcome(hubspot, answer, outcome, trouble):
    hubspot.instead = [answer]
    ending = hubspot.send()
    assert (type(ending), getattr(ending, "trouble", None)) == (outcome, trouble)
    assert len(hubspot.requests) == 1


@pytest.mark.parametrize(
    ("answer", "seconds"),
    [
        (reply(429, {"policyName": "TEN_SECONDLY_ROLLING"}), 10),
        (reply(429, {}, {"X-HubSpot-RateLimit-Interval-Milliseconds": 1000}), 1),
        (reply(429, [], {"X-HubSpot-RateLimit-Interval-Milliseconds": "soon"}), 10),
        (reply(429, {"policyName": "DAILY"}), None),
        (Answer(423), 2),
        (Answer(477, headers={"Retry-After": 3600}), 3600),
    ],
)
def test_a_limit_rests_the_destination_for_as_long_as_it_lasts(hubspot, answer, seconds):
    hubspot.instead = [answer]
    ending = hubspot.send()
    assert (type(ending), ending.trouble) == (TryLater, "throttled")
    assert ending.retry_after == (seconds and timedelta(seconds=seconds))


def test_what_hubspot_cannot_carry_is_objected_to(hubspot):
    objection = hubspot.destination().objection
    assert objection(push(tags=["a"])).startswith("fields.tags:")
    assert objection(push(address={"city": "Porto"})).startswith("fields.address:")
    for other_name in ("contact", "Contacts", "0-1"):
        assert "write contacts" in objection(push(object=other_name))
    assert objection(push(object="2-123456", plan="pro")) is None


@pytest.mark.parametrize(
    "changes", [{"token": None}, OAUTH, {"token": None, "client_id": "a"}, {"token": "a\nb"}]
)
def test_credentials_must_be_of_exactly_one_kind(hubspot, changes):
    with pytest.raises(ValueError, match=r"^token: "):
        hubspot.destination(**changes).check_secrets()


def test_an_approval_binds_the_account_and_version_but_not_the_token(hubspot):
    usual = hubspot.destination().fingerprint
    assert hubspot.destination(token="another", url=f"{hubspot.url}/").fingerprint == usual
    assert hubspot.destination(account="123").fingerprint != usual
    assert hubspot.destination(api_version="v3").fingerprint != usual
