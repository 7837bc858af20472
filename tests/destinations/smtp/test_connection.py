"""Real TLS, logging in, and the settings for both."""

import asyncio
import base64
import subprocess
import sys

import pytest
import uvloop

from outbox import Delivered, InvalidInput, TryLater
from tests.destinations.smtp.calls import claim_for, gist, send
from tests.providers.smtp import PASSWORD, USERNAME
from tests.support.inside.config import validate
from tests.support.inside.destinations import SmtpDestination, dispatch

SETTINGS = {"type": "smtp", "url": "smtp://mail.example.com", "from": "support@example.com"}


class TestSecurity:
    @pytest.mark.parametrize("run", [asyncio.run, uvloop.run], ids=["asyncio", "uvloop"])
    @pytest.mark.parametrize("tls", ["starttls", "implicit", "none"])
    def test_each_kind_of_connection(self, start, tls, run):
        server = start(tls=tls)
        assert isinstance(send(server, run=run), Delivered)
        assert (server.mails[0].over_tls, server.mails[0].logged_in) == (tls != "none", True)

    def test_by_default_a_server_without_tls_gets_no_password_and_no_mail(self, start):
        server = start(tls="none")
        outcome = asyncio.run(dispatch(claim_for(server, tls=None)))
        assert gist(outcome) == (TryLater, "tls_not_offered", "outage")
        assert (server.logins, server.effects) == (0, 0)

    @pytest.mark.parametrize("tls", ["starttls", "implicit"])
    def test_the_certificate_must_be_trusted_and_for_this_host(self, start, tls):
        untrusted, misnamed = start(tls=tls), start(tls=tls, certified_name="other.example")
        for outcome in (send(untrusted, ca_file=None), send(misnamed)):
            assert gist(outcome) == (TryLater, "tls_failed", "outage")
            assert "certificate" in outcome.detail
        assert untrusted.logins == misnamed.logins == 0

    def test_a_server_may_need_no_login(self, server):
        assert isinstance(send(server, username=None, password=None), Delivered)
        assert server.logins == 0

    def test_a_server_may_offer_only_the_login_method(self, start):
        server = start(auth_exclude_mechanism=["PLAIN"])
        assert isinstance(send(server), Delivered)
        assert server.mails[0].logged_in

    def test_a_login_is_never_skipped(self, start):
        server = start(tls="none", auth_require_tls=True)
        assert gist(send(server)) == (TryLater, "login_not_offered", "credentials")

    def test_a_wrong_password_is_not_quoted(self, server):
        outcome = send(server, password="not-the-password")
        assert outcome == TryLater("smtp_535", "5.7.8 *** is wrong", trouble="credentials")

    def test_nor_is_the_password_as_it_was_sent(self, server):
        sent = base64.b64encode(f"\0{USERNAME}\0{PASSWORD}".encode()).decode()
        server.script["MAIL"] = f"503 After AUTH PLAIN {sent}"
        assert send(server).detail.rstrip("=") == "After AUTH PLAIN ***"

    @pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
    def test_a_tenants_url_reaches_only_allowed_networks(self, start, host):
        server = start(certified_name=host)
        tenants = {"url": f"smtp://{host}:{server.port}", "tenants_url": True}
        assert gist(send(server, **tenants)) == (TryLater, "forbidden_address", "outage")
        assert not server.sessions
        assert isinstance(send(server, **tenants, allowed_networks=["127.0.0.1/32"]), Delivered)


class TestSettings:
    @pytest.mark.parametrize(
        ("settings", "complaint"),
        [
            ({"url": "mail.example.com:587"}, "url: must be like"),
            ({"url": "smtps://mail.example.com"}, 'tls = "implicit"'),
            ({"url": "smtp://mail.example.com:99999"}, "url: must be like"),
            ({"url": "smtp://me:secret@mail.example.com"}, "url: must not hold"),
            ({"from": "Support"}, "from: must be one address"),
            ({"tls": "maybe"}, "tls: "),
            ({"dedupe_window": "1h"}, "a repeat is a second mail"),
        ],
    )
    def test_a_mistake_is_named(self, settings, complaint):
        with pytest.raises(InvalidInput, match=complaint):
            validate(SmtpDestination, SETTINGS | settings)

    @pytest.mark.parametrize(
        ("settings", "complaint"),
        [
            ({"username": "me"}, "password: required"),
            ({"password": "secret"}, "username: required"),
            ({"ca_file": __file__}, "ca_file: "),
            ({"ca_file": "/missing.pem"}, "ca_file: must be a readable"),
            ({"ca_file": "ca.pem"}, "ca_file: give its whole path"),
        ],
    )
    def test_a_relay_checks_what_only_it_needs(self, settings, complaint):
        with pytest.raises(ValueError, match=complaint):
            validate(SmtpDestination, SETTINGS | settings).check_secrets()

    def test_an_approval_binds_the_server_and_the_sender_but_no_credential(self):
        def fingerprint(settings):
            return validate(SmtpDestination, SETTINGS | settings).fingerprint

        same = {"url": "smtp://MAIL.example.com:587/", "username": "me", "password": "new"}
        assert fingerprint({}) == fingerprint(same)
        assert fingerprint({}) != fingerprint({"url": "smtp://other.example.com"})
        assert fingerprint({}) != fingerprint({"from": "boss@example.com"})

    def test_an_empty_setting_is_unset(self):
        empty = dict.fromkeys(("username", "password", "ca_file", "token_url", "scope"), "")
        assert validate(SmtpDestination, SETTINGS | empty) == validate(SmtpDestination, SETTINGS)

    def test_reading_the_settings_loads_no_network_library(self):
        script = (
            "import sys, relay.destinations.smtp.destination, relay.destinations.resend;"
            "print(sys.modules.keys() & {'aiosmtplib', 'aiohttp', 'httpx'})"
        )
        assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"set()"
