"""What an API gets, what an agent can't change about that, and what the API's answers lead to."""

import base64
import posixpath
import uuid
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from outbox import (
    ConfigError,
    Delivered,
    HttpRequest,
    InvalidInput,
    MayHaveArrived,
    Refused,
    TryLater,
)
from tests.providers.http_api import Provider, reply
from tests.support.inside.destinations import HttpDestination
from tests.support.inside.payloads import from_dict
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer


@pytest.fixture
def api():
    with Provider() as provider:
        yield provider


def received(api, payload=None, **settings):
    api.send(payload, **settings)
    return api.requests[-1]


def test_a_json_request_arrives_as_it_was_proposed(api):
    payload = HttpRequest(
        method="PATCH",
        path="/users/zoë+1@example.com/a b:close",
        query={"tag": ["a&b=c", 2], "note": "x #y"},
        headers={"if-match": '"7"'},
        body={"name": "Zoë\r\n", "seats": [1, None]},
    )
    settings = {"allowed_headers": ["If-Match"], "headers": {"Api-Version": "3"}}
    request = received(api, payload, **settings)
    assert (request.method, request.json) == ("PATCH", payload.body)
    assert request.path == (
        "/v1/users/zo%C3%AB%2B1%40example.com/a%20b:close?tag=a%26b%3Dc&tag=2&note=x%20%23y"
    )
    names = ("Content-Type", "If-Match", "Api-Version")
    assert [request.headers[name] for name in names] == ["application/json", '"7"', "3"]


def test_a_form_arrives_as_it_was_proposed(api):
    request = received(api, HttpRequest(path="", form={"to": ["+1 2", "é&x=1"], "count": 3}))
    assert request.path == "/v1"
    assert request.headers["Content-Type"] == "application/x-www-form-urlencoded"
    assert parse_qs(request.body.decode()) == {"to": ["+1 2", "é&x=1"], "count": ["3"]}


def test_the_operator_can_name_the_content_type(api):
    request = received(api, headers={"content-type": "application/vnd.api+json"})
    assert request.headers.get_all("Content-Type") == ["application/vnd.api+json"]


def test_the_summary_shows_the_call():
    payload = HttpRequest(method="PUT", path="/a", query={"b": 1}, body={"c": "é"})
    assert payload.summary_line() == 'PUT /a?b=1 {"c": "é"}'
    assert HttpRequest(method="DELETE", path="/a").summary_line() == "DELETE /a"


PATHS_OUT = [
    *("/../admin", "/a/..", "/./a", "/a/.. /b", "/a/ ../b", "/.../a", "/..;/admin", "/a;b=c"),
    *("/%2e%2e/admin", "/%252e%252e/admin", "/a%2fb", "/a\\..\\b", "//other/a", "/a//b"),
    *("@other/a", ".other/a", ":1/a", "-admin", "http://other/a", "/a?b=c", "/a#b"),
    *("/a\r\nHost: other", "/a\tb", "/a\0", "/\u202ea", "/\uff0e\uff0e/a", "/a\uff0f\u2025"),
]


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        *(({"path": path}, "payload.path") for path in PATHS_OUT),
        ({"path": "/" + "a" * 2000}, "payload.path"),
        ({"method": "CONNECT"}, "payload.method"),
        ({"headers": {"A": "b\r\nHost: other"}}, "one line"),
        ({"headers": {"Host: other\r\nA": "b"}}, "payload.headers"),
        ({"headers": {"Host ": "b"}}, "payload.headers"),
        ({"headers": {"a": "1", "A": "2"}}, "letter case"),
        ({"query": {"a": True}}, "payload.query.a"),
        ({"form": {"a": {"b": 1}}}, "payload.form.a"),
        ({"form": {}, "body": {}}, "not both"),
        ({"method": "GET", "body": {}}, "a GET has no"),
    ],
)
def test_a_request_that_could_be_misread_is_refused(fields, problem):
    with pytest.raises(InvalidInput, match=problem):
        from_dict({"kind": "http_request", "path": "/orders"} | fields)


PIECES = ["/", "/", ".", "..", "a", "a", " ", "@", ":", "+", "%2e", "\\", ";", "\uff0e", "é"]


@given(st.lists(st.sampled_from(PIECES), max_size=5))
def test_no_accepted_path_leaves_the_base_however_often_it_is_decoded(pieces):
    path = "/" + "".join(pieces)
    try:
        payload = HttpRequest(path=path)
    except ValueError:
        assume(False)
    destination = HttpDestination(type="http", url="https://api.example.com/v1/")
    url = urlsplit(destination._url_for(payload))
    assert (url.netloc, url.query, url.fragment) == ("api.example.com", "", "")
    assert unquote(unquote(url.path)) == f"/v1{path}"
    assert posixpath.normpath(unquote(url.path)) == f"/v1{path}".rstrip("/")


@pytest.mark.parametrize(
    "fields",
    [
        *({"headers": {name: "x"}} for name in ("Host", "authorization", "X-Anything", "If_Match")),
        *({"query": {name: "x"}} for name in ("_method", ".method", "_method[]", "$httpMethod")),
        *({"query": {name: "x"}} for name in ("access_token", "Api-Key", "shop_key", "request-id")),
        {"form": {"_METHOD": "DELETE"}},
        {"body": {"_method": "DELETE"}},
        {"body": {"idempotency_key": "mine"}},
        {"query": {"a": "b" * 8000}},
    ],
)
def test_an_agent_cannot_replace_the_method_credentials_or_key(api, fields):
    settings = {
        "secret_headers": {"X-Shop-Key": "the shop's key"},
        "idempotency_header": "Request-Id",
        "allowed_headers": ["If-Match"],
    }
    objection = api.destination(**settings).objection
    assert objection(HttpRequest(path="/a", query={"method": "x"}, body={"method": "x"})) is None
    payload = HttpRequest(path="/orders", **fields)
    assert api.send(payload, **settings) == Refused("undeliverable", objection(payload))
    assert api.requests == []


@on_sqlite
def test_a_header_that_is_not_allowed_is_rejected_before_review(site, api):
    site.configure(destinations={"partner": api.settings}, rules=[])
    action = site.propose(HttpRequest(path="/orders", headers={"X-User": "root"}))
    site.drain()
    assert site.state(action) == "rejected"
    assert "X-User isn't among" in site.cli("show", action.id).stdout


NEVER_AN_AGENTS = [
    *("Host", "Content-Length", "Transfer-Encoding", "Content-Type", "Authorization", "Cookie"),
    *("X-HTTP-Method-Override", "X_HTTP_Method", "X-Original-URL", "X-Rewrite-URL", "Forwarded"),
    *("X-Forwarded-Host", "idempotency_key"),
]


@pytest.mark.parametrize(
    ("settings", "problem"),
    [
        *(({"allowed_headers": [name]}, f"allowed_headers: .*{name}") for name in NEVER_AN_AGENTS),
        ({"allowed_headers": ["x-key"], "secret_headers": {"X-Key": "k"}}, "by secret_headers"),
        ({"basic": "a:b"}, "already set by token"),
        ({"token": None, "headers": {"Authorization": "k"}}, "belongs in secret_headers"),
        ({"url": "https://api.example.com/?key=1"}, "must not have a query"),
        ({"id_from": "order.id"}, "id_from"),
        ({"not_sent_statuses": [200]}, "not_sent_statuses"),
    ],
)
def test_unsafe_or_conflicting_settings_are_refused(api, settings, problem):
    with pytest.raises(ConfigError, match=problem):
        api.destination(**settings)


@pytest.mark.parametrize(
    "settings", [{"token": "é"}, {"token": None, "basic": "a"}, {"secret_headers": {"K": "a\nb"}}]
)
def test_a_credential_that_cannot_be_sent_is_named(api, settings):
    with pytest.raises(ValueError, match=f"^{list(settings)[-1]}"):
        api.destination(**settings).check_secrets()


@pytest.mark.parametrize(
    ("settings", "header", "value"),
    [
        ({"token": "s3cret"}, "Authorization", "Bearer s3cret"),
        (
            {"basic": "me:s3cret"},
            "Authorization",
            f"Basic {base64.b64encode(b'me:s3cret').decode()}",
        ),
        ({"basic": "s3cret:"}, "Authorization", f"Basic {base64.b64encode(b's3cret:').decode()}"),
        ({"secret_headers": {"X-Key": "Token s3cret"}}, "X-Key", "Token s3cret"),
    ],
)
def test_credentials_are_sent_and_struck_from_the_reply(api, settings, header, value):
    api.instead = [Answer(401, f"neither {value.split()[1]} nor s3cret".encode())]
    detail = api.send(**{"token": None} | settings).detail
    assert api.requests[0].headers.get_all(header) == [value]
    assert detail.replace("=", "") == "neither *** nor ***"


@on_sqlite
@pytest.mark.parametrize("id", ["shop_order_7", "/api/v1/orders/7"])
def test_an_id_is_kept_whole_though_it_quotes_the_user_name_or_the_path(site, id):
    settings = {"url": f"{site.receiver.url}/api/v1/orders", "basic": "shop:s3cret"}
    site.configure(destinations={"partner": {"type": "http", "id_from": "header.Id", **settings}})
    site.receiver.script = [Answer(201, headers={"Id": id})]
    action = site.propose(HttpRequest(path=""))
    site.drain()
    assert site.box.get(action).result.provider_id == id


@pytest.mark.parametrize("basic", ["s3cret:", "s3cret:X", "a-long-s3cret-key:api_token"])
def test_a_key_in_place_of_the_user_name_is_a_secret(api, basic):
    assert basic.partition(":")[0] in api.destination(token=None, basic=basic).secrets()


def test_the_key_is_spelt_as_the_api_wants_it(api):
    bare = received(api, idempotency_header="Request-Id").headers["Request-Id"]
    assert received(api).headers["Idempotency-Key"] == f'"{bare}"'
    assert received(api, idempotency_format="bare").headers["Idempotency-Key"] == bare
    [spelt] = {received(api, idempotency_format="uuid").headers["Idempotency-Key"] for _ in "12"}
    assert (str(uuid.UUID(spelt)), uuid.UUID(spelt).version) == (spelt, 4)


def test_an_approval_binds_all_that_chooses_the_receiver_but_no_credential(api):
    usual = api.destination().fingerprint
    assert api.destination(token="new", secret_headers={"K": "v"}).fingerprint == usual
    changes = {
        "url": f"{api.url}/v2",
        "account": "eu",
        "headers": {"Api-Version": "3"},
        "idempotency_header": "Request-Id",
        "idempotency_format": "bare",
    }
    for name, value in changes.items():
        assert api.destination(**{name: value}).fingerprint != usual


def test_each_status_leads_to_its_outcome(api):
    table = {
        Delivered: [200, 201, 202, 204],
        Refused: [301, 307, 308, 400, 404, 409, 410, 412, 422, 451],
        TryLater: [401, 403, 421, 423, 425, 429],
        MayHaveArrived: [207, 302, 303, 304, 408, 460, 499, 500, 502, 503, 504, 600],
    }
    for outcome, statuses in table.items():
        for status in statuses:
            api.instead = [Answer(status)]
            assert type(api.send(id_from=None, dedupe_window=None)) is outcome, status


def test_settings_change_what_a_status_proves(api):
    api.instead = [Answer(409), Answer(409), Answer(503)]
    assert type(api.send(dedupe_window="1h")) is MayHaveArrived
    assert type(api.send(not_sent_statuses=[409])) is TryLater
    assert type(api.send(not_sent_statuses=[503])) is TryLater


@pytest.mark.parametrize(
    ("place", "answer", "id"),
    [
        ("body.id", reply(200, {"id": 0}), "0"),
        ("body.data.1.id", reply(200, {"data": [{}, {"id": "b"}]}), "b"),
        ("body.id", reply(200, {"padding": "x" * 200_000, "id": "late"}), "late"),
        ("header.X-Id", Answer(202, headers={"x-id": "7"}), "7"),
        ("body.id", Answer(204), None),
    ],
)
def test_the_providers_id_is_read_from_where_the_operator_says(api, place, answer, id):
    api.instead = [answer]
    assert api.send(id_from=place) == Delivered(id)


@pytest.mark.parametrize("body", [b"", b"[]", b'{"ok": false}', b'{"id": true}', b'{"id": ""}'])
def test_a_success_without_the_id_is_doubt(api, body):
    api.instead = [Answer(200, body)]
    ending = api.send(id_from="body.id")
    assert (type(ending), ending.code) == (MayHaveArrived, "unexpected_reply")


@pytest.mark.parametrize(
    ("body", "ending"),
    [
        ({"ok": False}, MayHaveArrived),
        ({"success": False}, MayHaveArrived),
        ({"errors": [{"message": "no"}], "data": None}, MayHaveArrived),
        ({"ok": True, "errors": []}, Delivered),
    ],
)
def test_a_success_whose_body_reports_failure_is_doubt(api, body, ending):
    api.instead = [reply(200, body)]
    assert type(api.send(id_from=None)) is ending
