"""What Salesforce gets, beside what simple-salesforce sends, and what its answers lead to."""

import pytest
import requests
from simple_salesforce import Salesforce, SalesforceRefusedRequest

from outbox import CrmUpsert, Delivered, MayHaveArrived, Refused, TryLater
from tests.providers.http_api import reply
from tests.providers.salesforce import Provider, error, record_error
from tests.support.receiver import Answer

SAVED = {"id": "003A", "success": True, "errors": []}


@pytest.fixture
def salesforce():
    with Provider() as provider:
        yield provider


def push(id="42", object="Contact", id_field="Customer_Id__c", **fields):
    return CrmUpsert(object=object, id_field=id_field, id=id, fields=fields)


def sdk_for(salesforce):
    class ToTheFake(requests.adapters.HTTPAdapter):
        """The SDK has no setting for its login's host."""

        def send(self, request, **options):
            request.url = salesforce.url + request.path_url
            return super().send(request, **options)

    session = requests.Session()
    session.trust_env = False
    session.adapters.clear()
    session.mount("https://", ToTheFake())
    credentials = {"consumer_key": "app-1", "consumer_secret": salesforce.secret_text}
    return Salesforce(domain="example.my", version="64.0", session=session, **credentials)


def test_the_sdk_works_against_the_fake_and_makes_the_same_calls(salesforce):
    fields = {"LastName": "Zoë", "Fax": None, "Seats__c": 3, "Account": {"Number__c": "7"}}
    record = {"attributes": {"type": "Contact"}, "Customer_Id__c": "42", **fields}
    sdk = sdk_for(salesforce)

    def upsert():
        path, body = "composite/sobjects/Contact/Customer_Id__c", {"records": [record]}
        return sdk.restful(path, method="PATCH", json=body | {"allOrNone": True})

    [created] = upsert()
    assert salesforce.send(push(**fields)) == Delivered(created["id"])
    their_login, theirs, our_login, ours = salesforce.requests
    assert (our_login.path, our_login.body) == (their_login.path, their_login.body)
    for name in ("Authorization", "Content-Type"):
        assert our_login.headers[name] == their_login.headers[name]
    assert (ours.method, ours.path, ours.json) == (theirs.method, theirs.path, theirs.json)

    salesforce.valid.clear()
    assert upsert() == [created | {"created": False}]  # It took our 401 for a session's end.
    salesforce.misbehave("throttle")
    with pytest.raises(SalesforceRefusedRequest):
        upsert()


@pytest.mark.parametrize("id", ["..", "a/b", "ana@example.inc", "50%?x#y", "Zoë \\ 🎁"])
def test_an_id_arrives_as_it_is_and_never_in_the_path(salesforce, id):
    assert salesforce.send(push(id)) == Delivered("003000000000001AAA", "created")
    upsert = salesforce.requests[-1]
    assert upsert.path == "/services/data/v64.0/composite/sobjects/Contact/Customer_Id__c"
    assert upsert.json["records"][0]["Customer_Id__c"] == id


def test_a_token_reply_cannot_send_the_record_elsewhere(salesforce, receiver):
    salesforce.instance_url = receiver.url
    assert isinstance(salesforce.send(), Delivered)
    assert (salesforce.effects, receiver.requests) == (1, [])


@pytest.mark.parametrize(
    ("answer", "outcome", "trouble"),
    [
        (record_error("DUPLICATE_EXTERNAL_ID"), Refused, None),
        (record_error("UNABLE_TO_LOCK_ROW"), TryLater, None),
        (error(400, "UNABLE_TO_LOCK_ROW"), TryLater, None),
        (error(500, "UNABLE_TO_LOCK_ROW"), TryLater, "outage"),
        (error(403, "REQUEST_LIMIT_EXCEEDED"), TryLater, "throttled"),
        (error(403, "API_DISABLED_FOR_ORG"), TryLater, "outage"),
        (error(400, "INVALID_FIELD"), Refused, None),
        (error(404, "NOT_FOUND"), Refused, None),
        (error(410, "UNSUPPORTED_API_VERSION"), TryLater, "gone"),
        (reply(300, ["/a", "/b"]), Refused, None),
        (Answer(420), TryLater, None),
        (error(503, "SERVER_UNAVAILABLE"), TryLater, "outage"),
        (Answer(503), MayHaveArrived, "outage"),
        (error(500, "UNKNOWN_EXCEPTION"), MayHaveArrived, "outage"),
        (Answer(502), MayHaveArrived, "outage"),
        (Answer(302), MayHaveArrived, "outage"),
        (Answer(204), MayHaveArrived, None),
        (error(200, "UNABLE_TO_LOCK_ROW"), MayHaveArrived, None),
        (reply(200, []), MayHaveArrived, None),
        (reply(200, SAVED), MayHaveArrived, None),
        (reply(200, [SAVED, SAVED]), MayHaveArrived, None),
        (reply(200, [SAVED | {"success": 1}]), MayHaveArrived, None),
        (reply(200, [SAVED | {"success": False}]), MayHaveArrived, None),
        (reply(200, [SAVED | {"errors": [{}]}]), MayHaveArrived, None),
        (reply(200, [SAVED | {"id": None}]), MayHaveArrived, None),
    ],
)
def test_each_reply_leads_to_its_outcome(salesforce, answer, outcome, trouble):
    salesforce.instead = [answer]
    ending = salesforce.send()
    assert (type(ending), getattr(ending, "trouble", None)) == (outcome, trouble)


def test_a_refusal_gives_salesforces_code_and_words(salesforce):
    salesforce.instead = [record_error("STRING_TOO_LONG", "Last Name: data value too large")]
    assert salesforce.send() == Refused("STRING_TOO_LONG", "Last Name: data value too large")


@pytest.mark.parametrize(
    ("payload", "named"),
    [
        (push(object="2-123"), "2-123"),
        (push(id_field="Id"), "id_field"),
        (push(**{"Account.Name": "x"}), "Account.Name"),
        (push(ID="003B"), "fields.ID"),
        (push(attributes={"type": "User"}), "fields.attributes"),
        (push(Tags__c=["a"]), "fields.Tags__c"),
        (push(Cases={"records": [{}]}), "fields.Cases"),
    ],
)
def test_what_salesforce_cannot_carry_is_objected_to(salesforce, payload, named):
    objection = salesforce.destination().objection
    assert objection(payload).startswith(named)
    assert objection(push(Account={"Number__c": "7"}, Fax=None)) is None


def test_assignment_rules_change_no_owner():
    with Provider() as provider:
        provider.send()
    assert provider.requests[-1].headers["Sforce-Auto-Assign"] == "FALSE"


def test_assignment_rules_run_only_by_a_setting_that_approvals_bind(salesforce):
    salesforce.send(assignment_rules=True)
    assert salesforce.requests[-1].headers["Sforce-Auto-Assign"] == "TRUE"
    usual, assigning = salesforce.destination(), salesforce.destination(assignment_rules=True)
    assert usual.receiver() == (salesforce.url, "64.0")  # which stored approvals bind
    assert assigning.fingerprint != usual.fingerprint
    assert "may change the owner" in assigning.receiver_label
