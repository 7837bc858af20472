"""XOAUTH2, as Microsoft 365 and Gmail ask for it."""

from urllib.parse import parse_qsl

import pytest

from outbox import Delivered, TryLater
from tests.destinations.smtp.calls import claim_for, gist
from tests.providers.http_api import on_one_relay, reply
from tests.support.inside.destinations import SmtpDestination, dispatch
from tests.support.receiver import Receiver

CLIENT = {"client_id": "app", "client_secret": "the-clients-secret"}


@pytest.fixture
def issuer(server):
    def issue(request):
        token = f"access-token-{len(issuer.requests)}"
        server.tokens.add(token)
        return reply(200, {"access_token": token, "expires_in": 3599})

    with Receiver() as issuer:
        issuer.respond = issue
        server.settings |= CLIENT | {"token_url": issuer.url, "username": None, "password": None}
        yield issuer


def send(server, times=1, between=lambda: None, **settings):
    async def attempts():
        for _ in range(times):
            outcome = await dispatch(claim_for(server, **settings))
            between()
        return outcome

    return on_one_relay(attempts())


@pytest.mark.parametrize(
    ("settings", "form"),
    [
        (
            {},
            {"grant_type": "client_credentials", "scope": "https://outlook.office365.com/.default"},
        ),
        ({"refresh_token": "1//r"}, {"grant_type": "refresh_token", "refresh_token": "1//r"}),
    ],
    ids=["microsoft", "gmail"],
)
def test_one_token_serves_many_mails(server, issuer, settings, form):
    assert isinstance(send(server, times=2, **settings), Delivered)
    assert [dict(parse_qsl(one.body.decode())) for one in issuer.requests] == [CLIENT | form]
    assert [mail.logged_in for mail in server.mails] == [True, True]


def test_an_expired_token_is_replaced_within_the_attempt(server, issuer):
    assert isinstance(send(server, times=2, between=server.tokens.clear), Delivered)
    assert (len(issuer.requests), server.logins, server.effects) == (2, 3, 2)


def test_a_refused_token_rests_the_destination_and_is_not_quoted(server, issuer):
    outcome = send(server, username="other@example.com")
    assert gist(outcome) == (TryLater, "smtp_535", "credentials")
    assert outcome.detail.rstrip("=") == "5.7.8 *** is wrong in ***"
    assert (server.logins, server.effects) == (2, 0)


def test_a_refused_grant_quotes_no_secret(server, issuer):
    issuer.script.append(reply(400, {"error_description": "the-clients-secret, 1//revoked"}))
    outcome = send(server, refresh_token="1//revoked")
    assert outcome == TryLater("token_refused", "***, ***", trouble="credentials")
    assert not server.sessions


def test_a_server_without_xoauth2_gets_no_token(start, server, issuer):
    other = start(auth_exclude_mechanism=["XOAUTH2"])
    outcome = send(server, url=other.settings["url"], ca_file=other.settings["ca_file"])
    assert (gist(outcome), other.logins) == ((TryLater, "login_not_offered", "credentials"), 0)


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"client_secret": None}, "client_secret: required"),
        ({"token_url": None}, "token_url: required"),
        ({"password": "secret"}, "password: can't be set"),
        ({"token_url": "http://login.example.com"}, "must start with https"),
    ],
)
def test_a_mistake_is_named(server, issuer, settings, complaint):
    with pytest.raises(ValueError, match=complaint):
        claim_for(server, **settings).attempt.destination.check_secrets()


def test_a_tenant_cannot_redirect_our_secret():
    with pytest.raises(ValueError, match="must set `url` too"):
        SmtpDestination.for_tenant(CLIENT, {"token_url": "https://tenant.example"})
