"""Checkpoints as notices: on a schedule, and in a form that `verify` reads."""

import json

import pytest
from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from tests.providers import smtp
from tests.support.programs import on_sqlite

CHECKPOINTS = {"on": ["checkpoint"]}


def verify(site, text):
    (file := site.folder / "kept.json").write_text(text)
    return site.cli_json("verify", "--checkpoint", file)["checkpoints"]


def test_a_signed_one_goes_at_once_and_then_each_period_whatever_happens(site, office, monkeypatch):
    form = pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption()
    monkeypatch.setenv("SEAL_KEY", Ed25519PrivateKey.generate().private_bytes(*form).decode())
    office.configure(CHECKPOINTS, seal={"key": "${SEAL_KEY}"})
    for _ in range(2):
        site.propose()
        site.drain()
    assert len(office.heard) == 1
    for _ in range(2):
        office.end_quiet()
        site.drain()
    first, second, third = office.heard
    assert 0 < first["size"] < second["size"] < third["size"]
    assert third["signature"]
    assert verify(site, json.dumps(third)) == 1
    monkeypatch.delenv("SEAL_KEY")
    assert "SEAL_KEY" in site.cli("doctor", code=2).stdout


@on_sqlite
def test_mail_and_slack_carry_it_too(site, office):
    mail = site.enter_context(smtp.Provider())
    office.destinations["mail"] = mail.settings
    office.configure(
        CHECKPOINTS | {"destination": "mail", "to": ["audit@example.com"]},
        CHECKPOINTS | {"destination": "slack", "channel": "#refunds"},
    )
    site.drain()
    sent = {one.destination: one for one in office.notices if one.state == "delivered"}
    assert verify(site, sent["mail"].payload.attachments[0].content.decode()) == 1
    assert verify(site, sent["slack"].payload.text) == 1


@on_sqlite
@pytest.mark.parametrize("more", [{"on": ["checkpoint", "pending"]}, {"tenants": ["acme"]}])
def test_it_takes_a_table_of_its_own(site, office, more):
    office.configure(CHECKPOINTS | more)
    assert "a table of its own" in site.cli("doctor", code=2).stdout
